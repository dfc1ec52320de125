//! Compares a pasted or saved sheet with a study's own, and joins the two in the way that the user chose.

use super::RecordSheet;
use super::sheet::{GameKey, ID, NOTES, SOURCE};
use crate::labs::Row;
use crate::say;
use crate::text::list;
use crate::view::{Draft, Field, Form, Imported, Sheet};
use asobi_common::input::{at_most, excerpt, number};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// How many changed or missing rows a preview names.
const MOST_NAMED: usize = 5;

/// What two rows must have in common to stand for each other.
type Pairing<'a> = &'a dyn Fn(&Row) -> Option<GameKey>;

/// A sheet to import, and how.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct ImportRequest {
    pub(super) text: String,
    #[serde(default)]
    way: Way,
    /// The group to compare it with, if it names none. The study's own rows are the group `""`.
    #[cfg_attr(test, ts(optional))]
    pub(super) against: Option<String>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts", rename = "ImportWay"))]
#[serde(rename_all = "camelCase")]
enum Way {
    /// Adds and corrects rows, and keeps those that the text lacks.
    #[default]
    Merge,
    /// Also removes those that it lacks.
    Replace,
    /// Adds every row under this group's name.
    Group(String),
}

/// Counts of rows against a study's sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Changes {
    added: usize,
    changed: usize,
    missing: usize,
}

/// What an import would do.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts", rename = "ImportPreview"))]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    changes: Changes,
    /// How many rows are on the sheet just so.
    same: usize,
    /// The first changed and missing rows, in words.
    details: Vec<String>,
    /// What was not read, and other things to look at.
    warnings: Vec<String>,
    /// Whether ids show that the text was exported from this sheet, and so is not another group's.
    is_own: bool,
    /// A free name for another group.
    group: String,
    /// The groups that the text could be compared with, unless it says whose it is.
    groups: Vec<String>,
    /// The one that it was compared with.
    against: Option<String>,
}

/// A text that was read against a sheet.
pub struct Import<'a> {
    sheet: &'a RecordSheet<'a>,
    own: &'a [Row],
    /// The text's rows, and what was not read.
    pub read: Imported,
    /// For each of those rows, the index of the sheet's row that it stands for, and what it becomes.
    matched: Vec<(Option<usize>, Row)>,
    /// The indices of the sheet's rows that the text lacks.
    missing: Vec<usize>,
    /// The group that the text is compared with, if it names none.
    against: Option<String>,
}

impl<'a> Import<'a> {
    /// Reads `text` against the rows `own`. If it names no groups, it is the group `against`, or else the likeliest.
    pub fn read(sheet: &'a RecordSheet<'a>, own: &'a [Row], text: &str, against: Option<&str>) -> Result<Self> {
        let by_id: BTreeMap<&str, usize> =
            own.iter().enumerate().map(|(index, row)| (row.id.as_str(), index)).collect();
        let read_row = Box::new(|form: &mut Form| {
            if let Some(&index) = form.given(ID).and_then(|id| by_id.get(id)) {
                forget_stale(sheet, &own[index], form);
            }
            (sheet.sheet.read_row)(form);
        });
        let read = Sheet { lab: sheet.sheet.lab, columns: sheet.sheet.columns.clone(), read_row }.import(text)?;
        let mut import = Self { sheet, own, read, matched: Vec::new(), missing: Vec::new(), against: None };
        import.pair(against)?;
        Ok(import)
    }

    fn has(&self, key: &str) -> bool {
        self.read.keys.iter().any(|own| own == key)
    }

    /// Pairs rows by id, then by the game that they are about, then by all that they say.
    fn pair(&mut self, against: Option<&str>) -> Result<()> {
        let (sheet, own) = (self.sheet, self.own);
        let mut fresh = self.read.rows.iter().map(|cells| sheet.row(cells, None)).collect::<Result<Vec<_>>>()?;
        let whole = |row: &Row| Some(vec![row.source.clone(), format!("{:?}", sheet.study.cells(&row.data).ok()?)]);
        if fresh.iter().all(|row| row.source.is_empty()) {
            let group = against.map_or_else(|| self.likeliest_group(&fresh), |group| Ok(group.to_owned()))?;
            fresh.iter_mut().for_each(|row| row.source.clone_from(&group));
            // A group's own export has the column, but leaves it empty.
            self.read.keys.retain(|key| key != SOURCE || group.is_empty());
            self.against = Some(group);
        }
        let id = |row: &Row| Some(vec![row.id.clone()]);
        // A row that was copied in a spreadsheet has its original's id, so the one about the same game goes first.
        let id_and_game = |row: &Row| Some([id(row)?, sheet.game(row).or_else(|| whole(row))?].concat());
        let keys: [Pairing; 4] = [&id_and_game, &id, &whole, &|row| sheet.game(row)];
        let (mut partners, mut free) = (vec![None; fresh.len()], (0..own.len()).collect::<BTreeSet<_>>());
        for key in keys {
            let mut candidates = BTreeMap::<GameKey, Vec<usize>>::new();
            for (key, index) in free.iter().rev().filter_map(|&index| Some((key(&own[index])?, index))) {
                candidates.entry(key).or_default().push(index);
            }
            for (partner, row) in partners.iter_mut().zip(&fresh).filter(|(partner, _)| partner.is_none()) {
                *partner =
                    if candidates.is_empty() { None } else { key(row).and_then(|key| candidates.get_mut(&key)?.pop()) };
                partner.map(|index| free.remove(&index));
            }
        }
        let sources: BTreeSet<&String> = fresh.iter().map(|row| &row.source).collect();
        self.missing =
            free.into_iter().filter(|&index| self.has(SOURCE) || sources.contains(&own[index].source)).collect();
        for ((partner, row), cells) in partners.into_iter().zip(fresh).zip(&self.read.rows) {
            let row = partner.map_or(Ok(row), |index| self.corrected(&own[index], cells))?;
            self.matched.push((partner, row));
        }
        Ok(())
    }

    /// The group that has the most of the text's ids, or else whose cells agree most with it, game by game.
    /// Cells that differ count against a group, and a tie goes to the study's own rows.
    fn likeliest_group(&self, fresh: &[Row]) -> Result<String> {
        let mut scores: BTreeMap<_, _> = self.groups().into_iter().map(|group| (group, (0, 0))).collect();
        if scores.len() == 1 {
            return Ok(String::new());
        }
        let placed = |row: &Row| -> Result<_> {
            let cells = self.sheet.study.cells(&row.data)?;
            let game = self.sheet.game_in("", &cells);
            Ok(cells.into_iter().map(move |(key, cell)| (format!("{game:?}{key}"), cell)))
        };
        let (mut places, mut cells) = (BTreeSet::new(), BTreeSet::new());
        for row in fresh {
            for (place, cell) in placed(row)? {
                cells.insert(format!("{place} {cell}"));
                places.insert(place);
            }
        }
        let ids: BTreeSet<&String> = fresh.iter().map(|row| &row.id).collect();
        for row in self.own {
            let (identified, agreement) = scores.entry(&row.source).or_default();
            *identified += i32::from(ids.contains(&row.id));
            for (place, cell) in placed(row)?.filter(|(place, _)| places.contains(place)) {
                *agreement += if cells.contains(&format!("{place} {cell}")) { 1 } else { -1 };
            }
        }
        Ok(scores.into_iter().rev().max_by_key(|(_, score)| *score).map_or("", |(group, _)| group).to_owned())
    }

    fn groups(&self) -> BTreeSet<&str> {
        self.own.iter().map(|row| row.source.as_str()).chain([""]).collect()
    }

    /// The row as the text has it. A column that the text lacks keeps its cell, unless that contradicts the rest.
    fn corrected(&self, old: &Row, cells: &Draft) -> Result<Row> {
        let before = self.sheet.cells(old)?;
        let kept: Vec<_> = before.iter().filter(|(key, _)| !self.has(key) && *key != ID).collect();
        let keeping = |passes: &dyn Fn(&str) -> bool| {
            let mut cells = cells.clone();
            cells.extend(kept.iter().filter(|(key, _)| passes(key)).map(|&(key, cell)| (key.clone(), cell.clone())));
            self.sheet.row(&cells, Some(old))
        };
        let row = keeping(&|_| true).or_else(|_| {
            let without_one = kept.iter().find_map(|(dropped, _)| keeping(&|key| key != *dropped).ok());
            without_one.map_or_else(|| keeping(&|key| [NOTES, SOURCE].contains(&key)), Ok)
        })?;
        Ok(if self.sheet.cells(&row)? == before { old.clone() } else { row })
    }

    fn changed(&self) -> impl Iterator<Item = (&Row, &Row)> {
        let pairs = self.matched.iter().filter_map(|(partner, row)| Some((&self.own[(*partner)?], row)));
        pairs.filter(|(old, new)| old != new)
    }

    /// How the text differs from the sheet.
    pub fn changes(&self) -> Changes {
        let added = self.matched.iter().filter(|(partner, _)| partner.is_none()).count();
        Changes { added, changed: self.changed().count(), missing: self.missing.len() }
    }

    pub(super) fn preview(&self) -> Result<Preview> {
        let (sheet, changes) = (self.sheet, self.changes());
        if self.matched.is_empty() {
            return Err(problem!("no-rows"));
        }
        let identity = |row: &Row| sheet.name(row, |column| column.identifying || column.key == SOURCE);
        let mut details = Vec::new();
        for (old, new) in self.changed().take(MOST_NAMED) {
            details.push(say!("import-changed-row", row = identity(old)?, cells = self.differences(old, new)?));
        }
        for &index in self.missing.iter().take(MOST_NAMED) {
            details.push(say!("import-missing-row", row = sheet.name(&self.own[index], |column| column.brief)?));
        }
        let (mut warnings, mut seen) = (self.read.notes(), BTreeSet::new());
        if let Some((_, twin)) =
            self.matched.iter().find(|(_, row)| sheet.game(row).is_some_and(|game| !seen.insert(game)))
        {
            warnings.push(say!("import-repeated-game", row = identity(twin)?));
        }
        warnings.extend(self.assumptions()?);
        let is_identified = |((partner, _), cells): (&(Option<usize>, Row), &Draft)| {
            partner.is_some_and(|index| self.own[index].id == cells[ID])
        };
        let (groups, is_own) = (self.groups(), self.matched.iter().zip(&self.read.rows).any(is_identified));
        let mut names = (2..).map(|number| say!("import-group-name", number = number));
        let group = names.find(|name| !groups.contains(name.as_str()));
        Ok(Preview {
            changes,
            same: self.matched.len() - changes.added - changes.changed,
            details,
            warnings,
            is_own,
            group: group.expect("a free number"),
            groups: groups.into_iter().filter(|_| !is_own && self.against.is_some()).map(str::to_owned).collect(),
            against: self.against.clone(),
        })
    }

    /// Names the columns that the text lacks and whose cells are assumed, each with its first cell.
    fn assumptions(&self) -> Result<Option<String>> {
        let (sheet, mut items) = (&self.sheet.sheet, Vec::new());
        for (place, column) in sheet.columns.iter().enumerate().filter(|(_, own)| own.assumed && !self.has(&own.key)) {
            for (_, row) in &self.matched {
                let cells = self.sheet.cells(row)?;
                if cells.contains_key(&column.key) {
                    items.push(say!(
                        "sheet-cell",
                        heading = &sheet.headings()[place],
                        cell = &sheet.shown(&cells)[place]
                    ));
                    break;
                }
            }
        }
        Ok((!items.is_empty()).then(|| say!("import-assumed", items = list(items))))
    }

    fn differences(&self, old: &Row, new: &Row) -> Result<String> {
        let sheet = &self.sheet.sheet;
        let shown = |row| Ok(sheet.shown(&self.sheet.cells(row)?).into_iter().map(|cell| excerpt(&cell)));
        let cells = sheet.headings().into_iter().zip(shown(old)?.zip(shown(new)?));
        let worded = |cell: String| if cell.is_empty() { say!("import-empty-cell") } else { cell };
        let differing = cells.filter(|(_, (old, new))| old != new);
        Ok(list(differing.map(|(heading, (old, new))| format!("{heading} {} → {}", worded(old), worded(new)))))
    }

    /// The sheet after the import.
    pub(super) fn rows(self, request: &ImportRequest) -> Result<Vec<Row>> {
        if self.matched.is_empty() {
            return Err(problem!("no-rows"));
        }
        let (mut rows, mut added) = (self.own.to_vec(), Vec::new());
        if let Way::Group(name) = &request.way {
            let name = at_most(name.trim(), 40)?;
            if name.is_empty() || rows.iter().any(|row| row.source == name) {
                return Err(problem!("import-group-taken"));
            }
            for cells in &self.read.rows {
                let row = self.sheet.row(cells, None)?;
                added.push(Row { source: format!("{name} {}", row.source).trim().to_owned(), ..row });
            }
        } else {
            for (partner, row) in self.matched {
                match partner {
                    Some(index) => rows[index] = row,
                    None => added.push(row),
                }
            }
        }
        if matches!(request.way, Way::Replace) {
            self.missing.iter().rev().for_each(|&index| drop(rows.remove(index)));
        }
        let mut ids: BTreeSet<String> = self.own.iter().map(|row| row.id.clone()).collect();
        added.iter_mut().filter(|row| !ids.insert(row.id.clone())).for_each(|row| row.id.clear());
        Ok([rows, added].concat())
    }
}

/// Someone who corrects one cell in a spreadsheet leaves those that say the same in other words as they were exported.
/// Where that makes the row impossible, the cells that were not touched give way.
fn forget_stale(sheet: &RecordSheet, old: &Row, form: &mut Form) {
    let given: Draft =
        sheet.keys(|_| true).filter_map(|key| Some((key.clone(), form.given(key)?.to_owned()))).collect();
    if sheet.study.read_row(&given).is_ok() {
        return;
    }
    let before = sheet.sheet.check(&sheet.cells(old).unwrap_or_default());
    let is_untouched = |key: &&String| {
        let (cell, shown) = (given.get(*key), Field::find(&before.fields, key).map(Field::shown));
        cell == shown.as_ref()
            || cell.and_then(|cell| number(cell)).is_some_and(|cell| Some(cell) == number(&before.clean[*key]))
    };
    let derived = sheet.derived(&before).map(|field| &field.key).filter(is_untouched).collect();
    let optional =
        sheet.keys(|column| column.numeric && !column.needed && !column.identifying).filter(is_untouched).collect();
    let reads_without = |stale: &Vec<&String>| {
        sheet.study.read_row(&given.clone().into_iter().filter(|(key, _)| !stale.contains(&key)).collect()).is_ok()
    };
    [derived, optional].into_iter().find(reads_without).into_iter().flatten().for_each(|key| form.set(key, &""));
}
