//! Rows typed or corrected by hand, and names put right.

use super::hand_out::rename_author;
use super::history::Cause;
use super::sheet::{ID, SOURCE};
use super::{RecordSheet, StudyRecord};
use crate::activities::{Context, not_now};
use crate::labs::Row;
use crate::view::{Draft, Field, Filled, Role};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A row being corrected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Correction {
    /// The row's id.
    pub id: String,
    /// What was typed over its cells.
    pub cells: Draft,
}

/// What to do with a typed row whose game is on the sheet already.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Clash {
    /// It is the same game, and the typed row is right.
    Replace,
    /// It is another game, which gets the next free number.
    Add,
}

/// A name to change. The same name in another group is someone else.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Rename {
    source: String,
    from: String,
    to: String,
}

/// The row in the form.
pub struct Typed<'a> {
    pub filled: Filled,
    /// The row that it corrects.
    pub old: Option<&'a Row>,
    /// Another row about the same game.
    pub clash: Option<&'a Row>,
}

impl StudyRecord {
    pub(super) fn typed_cells(&mut self) -> &mut Draft {
        self.correction.as_mut().map_or(&mut self.new_row, |correction| &mut correction.cells)
    }

    pub(super) fn edit_row(&mut self, id: Option<String>) -> Result<()> {
        if id.as_ref().is_some_and(|id| self.progress.rows.iter().all(|row| row.id != *id)) {
            return Err(not_now());
        }
        if self.correction.as_ref().map(|correction| &correction.id) != id.as_ref() {
            self.correction = id.map(|id| Correction { id, cells: Draft::new() });
        }
        Ok(())
    }

    pub(super) fn typed(&self, sheet: &RecordSheet) -> Result<Typed<'_>> {
        let rows = &self.progress.rows;
        let corrected = self.correction.as_ref().and_then(|own| Some((rows.iter().find(|row| row.id == own.id)?, own)));
        let (mut cells, typed) = match corrected {
            Some((row, correction)) => (sheet.cells(row)?, &correction.cells),
            None => (sheet.study.next_row(rows)?, &self.new_row),
        };
        cells.extend(typed.clone().into_iter().filter(|(key, _)| key != ID));
        let (filled, old) = (sheet.check_typed(&cells), corrected.map(|(row, _)| row));
        let game = sheet.game_in(&filled.clean[SOURCE], &filled.clean);
        let game = game.filter(|game| old.is_none_or(|old| sheet.game(old).as_ref() != Some(game)));
        let clash = game.and_then(|game| rows.iter().find(|row| sheet.game(row).as_ref() == Some(&game)));
        Ok(Typed { filled, old, clash })
    }

    pub(super) fn save_row(&mut self, choice: Option<Clash>, sheet: &RecordSheet, context: &mut Context) -> Result<()> {
        let Typed { filled, old, clash } = self.typed(sheet)?;
        let is_doubtful = clash.is_some() || sheet.sheet.excess(&filled.clean).is_some();
        context.focus.study.saved = filled.problem.is_some() || (is_doubtful && choice.is_none());
        if context.focus.study.saved {
            return Ok(());
        }
        let mut cells = filled.clean;
        let displaced = clash.filter(|_| matches!(choice, Some(Clash::Replace)));
        if clash.is_some() && displaced.is_none() {
            self.renumber(&mut cells, sheet);
        }
        let row = sheet.row(&cells, old)?;
        let mut rows = self.progress.rows.clone();
        match old.or(displaced).and_then(|old| rows.iter_mut().find(|own| own.id == old.id)) {
            Some(own) => *own = Row { id: own.id.clone(), ..row },
            None => rows.push(row),
        }
        rows.retain(|row| old.is_none() || displaced.is_none_or(|displaced| displaced.id != row.id));
        self.change(Cause::Correction, rows, context)?;
        if self.correction.take().is_none() {
            self.new_row.clear();
        }
        Ok(())
    }

    /// Gives the cells the first game number above theirs that is not on the sheet.
    fn renumber(&self, cells: &mut Draft, sheet: &RecordSheet) {
        let taken: BTreeSet<_> = self.progress.rows.iter().filter_map(|row| sheet.game(row)).collect();
        while sheet.game_in(&cells[SOURCE], cells).is_some_and(|game| taken.contains(&game))
            && let Some(Ok(number)) = cells.get("number").map(|number| number.parse::<u32>())
        {
            cells.insert("number".to_owned(), (number + 1).to_string());
        }
    }

    /// Everyone in the set-up or on the sheet, as group and name.
    pub(super) fn people(&self, sheet: &RecordSheet, context: &Context) -> Result<BTreeSet<(String, String)>> {
        let mut people: BTreeSet<_> = name_fields(context).map(|field| (String::new(), field.shown())).collect();
        for row in &self.progress.rows {
            people.extend(sheet.people(row)?.into_iter().map(|name| (row.source.clone(), name)));
        }
        people.retain(|(_, name)| !name.is_empty());
        Ok(people)
    }

    /// The set-up's people who are gone from these rows, each with the one newcomer who always has their place.
    /// Their places are those on the present sheet or, for someone who is not on it, in the plan.
    pub(super) fn new_names(&self, rows: &[Row], sheet: &RecordSheet, context: &Context) -> Result<Draft> {
        let known: BTreeMap<_, _> = self.progress.rows.iter().map(|row| (&row.id, row)).collect();
        let (plan, mut present) = (sheet.study.plan(), BTreeSet::new());
        // Each is whether only the plan says so, whose place it was, and who has it now.
        let mut places = BTreeSet::new();
        for (index, row) in rows.iter().filter(|row| row.source.is_empty()).enumerate() {
            let (old, game) = (known.get(&row.id), sheet.game(row));
            let old = old.map(|old| sheet.study.cells(&old.data)).transpose()?;
            let planned = match game {
                Some(_) => plan.iter().find(|cells| sheet.game_in("", cells) == game),
                None => plan.get(index),
            };
            for (key, name) in sheet.keys(|column| column.person).zip(sheet.people(row)?) {
                let was = old.as_ref().and_then(|cells| Some((false, cells.get(key)?)));
                let was = was.or_else(|| Some((true, planned?.get(key)?))).filter(|_| !name.is_empty());
                places.extend(was.map(|(is_planned, was)| (is_planned, was.clone(), name.clone())));
                present.insert(name);
            }
        }
        let mut taken: BTreeSet<String> = name_fields(context).map(Field::shown).collect();
        let mut names = Draft::new();
        for field in name_fields(context).filter(|field| !present.contains(&field.shown())) {
            let mut own = places.iter().filter(|place| place.1 == field.shown());
            if let Some((is_planned, _, name)) = own.next()
                && own.all(|other| other.0 != *is_planned)
                && taken.insert(name.clone())
            {
                names.insert(field.key.clone(), name.clone());
            }
        }
        Ok(names)
    }

    /// Renames the people under these keys of the set-up, and gives the names that they had.
    pub(super) fn take_names(&mut self, names: &Draft, context: &mut Context) -> Result<Draft> {
        let mut before = Draft::new();
        for (key, to) in names {
            let from = Field::find(&context.setup.fields, key).ok_or_else(not_now)?.shown();
            before.insert(key.clone(), from.clone());
            self.rename(&Rename { source: String::new(), from, to: to.clone() }, context)?;
        }
        Ok(before)
    }

    /// Two spellings of one name may be made one, but not two people who share a game.
    pub(super) fn rename(&mut self, rename: &Rename, context: &mut Context) -> Result<()> {
        let (Rename { source, from, .. }, to) = (rename, rename.to.trim());
        if to.is_empty() {
            return Err(problem!("missing"));
        }
        let fields = name_fields(context).filter(|field| source.is_empty() && field.shown() == *from);
        context.edit(fields.map(|field| (field.key.clone(), to.to_owned())).collect());
        // The rows are read against the new set-up, which knows the new spelling.
        let study = super::study(context)?;
        let sheet = RecordSheet::new(study.as_ref());
        let renamed = |row: &Row| -> Result<Row> {
            if row.source != *source || !sheet.people(row)?.contains(from) {
                return Ok(row.clone());
            }
            let mut cells = study.cells(&row.data)?;
            for key in sheet.keys(|column| column.person) {
                if let Some(name) = cells.get_mut(key).filter(|name| *name == from) {
                    to.clone_into(name);
                }
            }
            Ok(row.with(study.read_row(&cells)?))
        };
        let games = |rows: &[Row]| rows.iter().filter_map(|row| sheet.game(row)).collect::<BTreeSet<_>>().len();
        let rows = self.progress.rows.iter().map(renamed).collect::<Result<Vec<_>>>()?;
        if games(&rows) < games(&self.progress.rows) {
            return Err(problem!("name-taken"));
        }
        self.progress.rows = rows;
        if source.is_empty() {
            rename_author(&mut context.writing, from, to);
        }
        for (_, row) in self.history.iter_mut().flat_map(|change| &mut change.before) {
            *row = renamed(row).unwrap_or_else(|_| row.clone());
        }
        Ok(())
    }
}

fn name_fields(context: &Context) -> impl Iterator<Item = &Field> {
    let fields = &context.setup.fields;
    context.setup.clean.keys().filter_map(|key| Field::find(fields, key)).filter(|field| field.role == Role::Name)
}
