//! A record sheet as spreadsheet text, out and in.

mod cells;
mod headings;
mod import;
mod remarks;

pub use import::Imported;
pub use remarks::{Aside, PassedOver};

use super::{Draft, Filled, Form};
use crate::text::{Language, spellings};
use asobi_common::input;

/// The most rows in one sheet. A class of forty fills about 800.
pub const MOST_ROWS: usize = 10_000;

/// One column of a sheet. Its heading is the message `<lab>-column-<key>`; `…-also` lists other spellings.
#[derive(Clone, Debug)]
pub struct Column {
    /// The key of its cell in a row.
    pub key: String,
    /// Whether a sheet without it is refused.
    pub needed: bool,
    /// Whether its cells are numbers.
    pub numeric: bool,
    /// Whether the plan fills it in before the game. A row with no other cell is yet to be played, and is passed over.
    pub planned: bool,
    /// Whether it tells rows apart. Two rows of one group that agree in all such columns are about the same game.
    pub identifying: bool,
    /// Whether its cells name people. A game's seats come in order.
    pub person: bool,
    /// Whether a phone shows it in the list of rows.
    pub brief: bool,
    /// Whether it is filled in where nobody wrote anything, which an import must point out.
    pub assumed: bool,
    /// Whether it stays off the screen and off paper while it is empty.
    pub rare: bool,
    /// The largest number that the plan leads to. A larger one may be true, but is more often a slip.
    pub most_planned: Option<u32>,
}

impl Column {
    /// A column of text that may be missing.
    pub fn text(key: &str) -> Self {
        let [needed, numeric, planned, identifying, person, brief, assumed, rare] = [false; 8];
        Self {
            key: key.to_owned(),
            needed,
            numeric,
            planned,
            identifying,
            person,
            brief,
            assumed,
            rare,
            most_planned: None,
        }
    }

    /// A column of numbers that may be missing.
    pub fn number(key: &str) -> Self {
        Self { numeric: true, ..Self::text(key) }
    }

    /// The same column, which every sheet must have.
    pub fn needed(self) -> Self {
        Self { needed: true, ..self }
    }

    /// The same column, which the plan fills in.
    pub fn planned(self) -> Self {
        Self { planned: true, ..self }
    }

    /// The same column, which tells rows apart and so is always on show.
    pub fn identifying(self) -> Self {
        Self { identifying: true, ..self.brief() }
    }

    /// The same column, which names people.
    pub fn person(self) -> Self {
        Self { person: true, ..self }
    }

    /// The same column, whose cells are assumed where it is missing.
    pub fn assumed(self) -> Self {
        Self { assumed: true, ..self }
    }

    /// The same column, which is hidden while it is empty.
    pub fn rare(self) -> Self {
        Self { rare: true, ..self }
    }

    /// The same column, which a phone shows too.
    pub fn brief(self) -> Self {
        Self { brief: true, ..self }
    }
}

/// A lab's columns and its check of one row.
pub struct Sheet<'a> {
    /// The lab, for the headings.
    pub lab: &'static str,
    /// The columns, in order.
    pub columns: Vec<Column>,
    /// Adds a field for every column and refuses an impossible row.
    pub read_row: Box<dyn Fn(&mut Form) + 'a>,
}

impl Sheet<'_> {
    /// Checks one row.
    pub fn check(&self, cells: &Draft) -> Filled {
        let mut form = Form::new(self.lab, "column", cells);
        (self.read_row)(&mut form);
        form.finish()
    }

    /// The headings in the page's language.
    pub fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|column| self.spellings(column, crate::text::language()).swap_remove(0)).collect()
    }

    /// A row's cells in words.
    pub fn shown(&self, cells: &Draft) -> Vec<String> {
        let fields = self.check(cells).fields;
        let shown = |column: &Column| super::Field::find(&fields, &column.key).map(super::Field::shown);
        self.columns.iter().map(|column| shown(column).unwrap_or_default()).collect()
    }

    /// Says so if checked cells hold more than the plan leads to.
    pub fn excess(&self, cells: &Draft) -> Option<String> {
        self.columns.iter().find_map(|column| {
            let (most, count) = (column.most_planned?, cells.get(&column.key)?.parse::<u32>().ok()?);
            (count > most).then(|| crate::say!("problem-over-plan", count = count, most = most))
        })
    }

    /// Rows of [`shown`](Self::shown) cells as a CSV file, and as text to paste into a spreadsheet.
    pub fn export(&self, table: &super::Table) -> [String; 2] {
        // Without the byte order mark, Japanese Excel reads the file as Shift_JIS.
        [format!("\u{FEFF}{}", self.write(table, b',')), self.write(table, b'\t')]
    }

    /// The table as text with this separator. Cells past the last column count as text.
    pub fn write(&self, table: &super::Table, separator: u8) -> String {
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for row in [&table.columns].into_iter().chain(&table.rows) {
            let cells = row.iter().enumerate().map(|(index, cell)| {
                match input::number(cell).filter(|_| self.columns.get(index).is_some_and(|column| column.numeric)) {
                    Some(number) => number.to_string(),
                    None => cells::guarded(cell),
                }
            });
            writer.write_record(cells).expect("rows as long as the headings");
        }
        String::from_utf8(writer.into_inner().expect("writing to memory")).expect("text went in")
    }

    fn spellings(&self, column: &Column, language: Language) -> Vec<String> {
        let id = Form::new(self.lab, "column", &Draft::new()).message(&column.key);
        let number = column.key.trim_start_matches(|c: char| !c.is_ascii_digit());
        spellings(language, &id).iter().map(|spelling| spelling.replace('#', number)).collect()
    }
}
