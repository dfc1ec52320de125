//! A study's rows as cells: on screen, on paper and in a spreadsheet.

use super::notes::{LOOSE, NotedGame};
use crate::labs::{Guesses, Row, Study, Totals};
use crate::say;
use crate::text::list;
use crate::view::{Column, Control, Draft, Field, Filled, Form, Report, Sheet, Table};
use asobi_common::Result;
use asobi_common::stats::Effect;

/// The keys of the columns that every sheet has.
pub const NOTES: &str = "moveNotes";
pub const SOURCE: &str = "source";
pub const ID: &str = "rowId";

/// A protocol's sheet, with the columns for a row's notes, group and id.
pub struct RecordSheet<'a> {
    pub(super) study: &'a dyn Study,
    /// Every column, and the check of a row.
    pub sheet: Sheet<'a>,
}

/// Which game a row is about: its group, then its identifying cells.
pub type GameKey = Vec<String>;

fn text(cells: &Draft, key: &str) -> String {
    cells.get(key).cloned().unwrap_or_default()
}

impl<'a> RecordSheet<'a> {
    /// The sheet of a study.
    pub fn new(study: &'a dyn Study) -> Self {
        let Sheet { lab, mut columns, read_row } = study.sheet();
        columns.extend([Column::text(NOTES).rare(), Column::text(SOURCE).brief().rare(), Column::text(ID)]);
        let read_row = Box::new(move |form: &mut Form| {
            read_row(form);
            form.advanced(|form| {
                form.paragraph(NOTES, "", 100_000);
                form.line(SOURCE, "", 300);
                form.line(ID, "", 40);
            });
        });
        Self { study, sheet: Sheet { lab, columns, read_row } }
    }

    /// A row's cells, without those that follow from others.
    pub(super) fn cells(&self, row: &Row) -> Result<Draft> {
        let mut cells = self.study.cells(&row.data)?;
        let notes = if row.notes.is_empty() { String::new() } else { self.noted_game(row)?.write(&row.notes) };
        let own = [(NOTES, notes), (SOURCE, row.source.clone()), (ID, row.id.clone())];
        cells.extend(own.into_iter().filter(|(_, cell)| !cell.is_empty()).map(|(key, cell)| (key.to_owned(), cell)));
        Ok(cells)
    }

    /// The row that checked cells give. As a correction of `old` it has that row's id, and its notes follow the game.
    pub(super) fn row(&self, cells: &Draft, old: Option<&Row>) -> Result<Row> {
        let id = old.map_or_else(|| text(cells, ID), |old| old.id.clone());
        let mut row = Row { id, source: text(cells, SOURCE), ..Row::new(self.study.read_row(cells)?) };
        let (cell, noted) = (text(cells, NOTES), old.filter(|old| !old.notes.is_empty()));
        if cell.is_empty() {
            return Ok(row);
        }
        let game = self.noted_game(&row)?;
        row.notes = game.read(&cell);
        if let Some(old) = noted {
            let old_game = self.noted_game(old)?;
            let as_written = old_game.read(&cell);
            // Exports of format 1 had no ids, and worded the notes in a way that cannot be read back.
            let is_old_wording = text(cells, ID).is_empty() && as_written.keys().eq([LOOSE]);
            if is_old_wording || old_game.write(&as_written) == old_game.write(&old.notes) {
                row.notes = old_game.carry(&old.notes, &game);
            }
        }
        Ok(row)
    }

    /// Checks cells that someone is typing. What follows from other cells gives way to them.
    pub(super) fn check_typed(&self, cells: &Draft) -> Filled {
        let mut cells = cells.clone();
        self.derived(&self.sheet.check(&cells)).for_each(|field| drop(cells.remove(&field.key)));
        self.sheet.check(&cells)
    }

    pub(super) fn derived<'f>(&self, filled: &'f Filled) -> impl Iterator<Item = &'f Field> + use<'f> {
        filled.fields.iter().filter(|field| matches!(field.control, Control::Derived))
    }

    /// The keys of the columns that pass.
    pub(super) fn keys(&self, passes: fn(&Column) -> bool) -> impl Iterator<Item = &String> {
        self.sheet.columns.iter().filter(move |column| passes(column)).map(|column| &column.key)
    }

    /// Which game the cells are about, if they say.
    pub(super) fn game_in(&self, source: &str, cells: &Draft) -> Option<GameKey> {
        let own = self.keys(|column| column.identifying).map(|key| cells.get(key).filter(|cell| !cell.is_empty()));
        let key: GameKey =
            [Some(source.to_owned())].into_iter().chain(own.map(Option::<&_>::cloned)).collect::<Option<_>>()?;
        (key.len() > 1).then_some(key)
    }

    /// Which game a row is about, if it says.
    pub(super) fn game(&self, row: &Row) -> Option<GameKey> {
        self.game_in(&row.source, &self.study.cells(&row.data).ok()?)
    }

    /// The people on a row, in the order of their columns.
    pub(super) fn people(&self, row: &Row) -> Result<Vec<String>> {
        let cells = self.study.cells(&row.data)?;
        Ok(self.keys(|column| column.person).map(|key| text(&cells, key)).collect())
    }

    fn noted_game(&self, row: &Row) -> Result<NotedGame> {
        let moves = self.study.game_of_row(&row.data).map(|(_, moves)| moves).unwrap_or_default();
        Ok(NotedGame { moves, seats: self.people(row)? })
    }

    /// A row in a few words, such as "Game: 3, Loser: A". `passes` picks the columns.
    pub(super) fn name(&self, row: &Row, passes: fn(&Column) -> bool) -> Result<String> {
        let fields = self.sheet.check(&self.cells(row)?).fields;
        let named = self.keys(passes).filter_map(|key| Field::find(&fields, key).cloned());
        Ok(list(Field::facts(&named.collect::<Vec<_>>()).iter().map(|fact| format!("{} {}", fact.label, fact.value))))
    }

    fn worded<'r>(&self, rows: impl IntoIterator<Item = &'r Row>) -> Result<Table> {
        let rows = rows.into_iter().map(|row| Ok(self.sheet.shown(&self.cells(row)?))).collect::<Result<_>>()?;
        Ok(Table::new(say!("sheet-title"), self.sheet.headings(), rows))
    }

    /// The table without the ids, and without the empty columns among those that may go. Also gives its columns.
    fn narrowed(&self, mut table: Table, may_go: fn(&Column) -> bool) -> (Table, Vec<&Column>) {
        let mut columns: Vec<&Column> = self.sheet.columns.iter().collect();
        for (place, column) in self.sheet.columns.iter().enumerate().rev() {
            if column.key == ID || (may_go(column) && table.rows.iter().all(|row| row[place].is_empty())) {
                table.rows.iter_mut().chain([&mut table.columns]).for_each(|cells| drop(cells.remove(place)));
                columns.remove(place);
            }
        }
        (table, columns)
    }

    /// Rows for the screen, with whether a phone shows each column.
    pub(super) fn shown(&self, rows: &[&Row]) -> Result<(Table, Vec<bool>)> {
        let (table, columns) = self.narrowed(self.worded(rows.iter().copied())?, |column| column.rare);
        Ok((table, columns.iter().map(|column| column.brief).collect()))
    }

    /// Rows for a report.
    pub(super) fn printed(&self, rows: &[Row]) -> Result<Table> {
        Ok(self.narrowed(self.worded(rows)?, |column| !column.identifying).0)
    }

    /// The plan, to fill in by hand.
    pub(super) fn blank(&self) -> Table {
        let rows = self.study.plan().iter().map(|cells| self.sheet.shown(cells)).collect();
        self.narrowed(Table::new(say!("sheet-title"), self.sheet.headings(), rows), |column| column.rare).0
    }

    /// The rows as a CSV file, and as text to paste into a spreadsheet.
    pub fn export<'r>(&self, rows: impl IntoIterator<Item = &'r Row>) -> Result<[String; 2]> {
        Ok(self.sheet.export(&self.worded(rows)?))
    }

    /// The rows that can be counted, each group's together. An imported notebook may hold rows that no form has seen.
    fn valid<'r>(&self, rows: impl IntoIterator<Item = &'r Row>) -> (Vec<Row>, usize) {
        let is_valid = |row: &&Row| self.study.cells(&row.data).and_then(|cells| self.study.read_row(&cells)).is_ok();
        let (mut valid, invalid): (Vec<&Row>, Vec<&Row>) = rows.into_iter().partition(is_valid);
        valid.sort_by_key(|row| &row.source);
        (valid.into_iter().cloned().collect(), invalid.len())
    }

    /// The findings.
    pub fn report<'r>(
        &self,
        rows: impl IntoIterator<Item = &'r Row>,
        totals: &[Totals],
        guesses: &Guesses,
    ) -> Result<Report> {
        let (rows, invalid) = self.valid(rows);
        let is_empty = rows.is_empty() && totals.is_empty();
        let mut report = if is_empty { Report::default() } else { self.study.report(&rows, totals, guesses)? };
        if let Some(first) = report.sections.first_mut() {
            first.warnings.extend((invalid > 0).then(|| say!("sheet-invalid-rows", count = invalid)));
            first.notes.extend((!totals.is_empty()).then(|| say!("totals-only", count = totals.len())));
        }
        Ok(report)
    }

    /// What the findings' headline claims of rows that were just read.
    pub fn effect(&self, rows: &[Draft]) -> Result<Effect> {
        let mut rows = rows.iter().map(|cells| self.row(cells, None)).collect::<Result<Vec<_>>>()?;
        rows.sort_by(|one, other| one.source.cmp(&other.source));
        self.study.effect(&rows)
    }
}
