//! A record sheet as spreadsheet text, out and in.

use super::{Draft, Filled, Form};
use crate::say;
use crate::text::{Language, list, spellings};
use asobi_common::input::{self, fold};
use asobi_common::{Problem, Result, problem};

/// The most rows in one sheet. A class of forty fills about 800.
pub const MOST_ROWS: usize = 10_000;
const MOST_CHARACTERS: usize = 4_000_000;
const SEPARATORS: [char; 4] = [',', '\t', ';', '|'];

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
}

impl Column {
    /// A column of text that may be missing.
    pub fn text(key: &str) -> Self {
        Self { key: key.to_owned(), needed: false, numeric: false, planned: false }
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

    /// Rows of [`shown`](Self::shown) cells under their headings, as text that a spreadsheet opens.
    /// Cells past the last column count as text.
    pub fn write(&self, table: &super::Table, separator: u8) -> String {
        let mut writer =
            csv::WriterBuilder::new().delimiter(separator).terminator(csv::Terminator::CRLF).from_writer(Vec::new());
        for row in [&table.columns].into_iter().chain(&table.rows) {
            let cells = row.iter().enumerate().map(|(index, cell)| {
                match input::number(cell).filter(|_| self.columns.get(index).is_some_and(|column| column.numeric)) {
                    Some(number) => number.to_string(),
                    None if could_be_formula(cell) => format!("'{cell}"),
                    None => cell.clone(),
                }
            });
            writer.write_record(cells).expect("rows as long as the headings");
        }
        String::from_utf8(writer.into_inner().expect("writing to memory")).expect("text went in")
    }

    /// Reads a pasted or saved sheet. The heading row says which separator and which columns it has.
    pub fn read(&self, text: &str) -> Result<Vec<Draft>> {
        let text = input::at_most(text, MOST_CHARACTERS)?.trim_start_matches('\u{FEFF}');
        let names: Vec<Vec<String>> = self.columns.iter().map(|column| self.heading_names(column)).collect();
        let columns_of = |cells: &[String]| -> Vec<Option<usize>> {
            cells
                .iter()
                .map(|cell| bare(cell))
                .map(|cell| names.iter().position(|known| known.contains(&cell)))
                .collect()
        };
        let mut best = (0, ',', 0, Vec::new());
        for separator in SEPARATORS {
            for (line, cells) in records(text, separator).take(50) {
                let columns = columns_of(&cells);
                let found = columns.iter().flatten().count();
                if found > best.0 {
                    best = (found, separator, line, columns);
                }
            }
        }
        let (_, separator, heading_line, columns) = best;
        self.check_headings(&columns)?;

        let mut rows = Vec::new();
        for (line, cells) in records(text, separator).filter(|(line, _)| *line > heading_line) {
            if cells.iter().all(|cell| is_ruling(cell)) || columns_of(&cells) == columns {
                continue;
            }
            if rows.len() == MOST_ROWS {
                return Err(problem!("too-many-rows", max = MOST_ROWS));
            }
            match self.read_cells(&columns, &cells, separator) {
                Ok(row) => rows.push(row),
                Err(problem) if is_summary(&cells) || self.is_unplayed(&columns, &cells, &problem) => {}
                Err(problem) => return Err(problem.within(say!("sheet-line", line = line))),
            }
        }
        Ok(rows)
    }

    /// Whether a refused row holds the plan's cells, each valid, and nothing else.
    fn is_unplayed(&self, columns: &[Option<usize>], cells: &[String], problem: &Problem) -> bool {
        let is_planned =
            |index: usize| columns.get(index).copied().flatten().is_some_and(|at| self.columns[at].planned);
        cells.iter().enumerate().all(|(index, cell)| is_planned(index) || is_ruling(cell))
            && self.columns.iter().any(|column| !column.planned && problem.field() == Some(&column.key))
    }

    fn check_headings(&self, columns: &[Option<usize>]) -> Result<()> {
        let headings = self.headings();
        if columns.is_empty() {
            return Err(problem!("no-headings", headings = list(&headings)));
        }
        for (index, (column, heading)) in self.columns.iter().zip(&headings).enumerate() {
            match columns.iter().filter(|found| **found == Some(index)).count() {
                0 if column.needed => return Err(problem!("missing-column", heading = heading)),
                2.. => return Err(problem!("repeated-column", heading = heading)),
                _ => {}
            }
        }
        Ok(())
    }

    fn read_cells(&self, columns: &[Option<usize>], cells: &[String], separator: char) -> Result<Draft> {
        if cells.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
            return Err(problem!("extra-cells"));
        }
        if cells
            .last()
            .is_some_and(|cell| cell.lines().skip(1).any(|line| line.matches(separator).count() + 1 >= columns.len()))
        {
            return Err(problem!("open-quote"));
        }
        let mut given = Draft::new();
        for (column, cell) in columns.iter().zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            let Some(column) = column.map(|index| &self.columns[index]) else { continue };
            let unguarded = cell.strip_prefix('\'').filter(|rest| could_be_formula(rest)).unwrap_or(cell);
            let negative = accountants_negative(unguarded).filter(|_| column.numeric);
            given.insert(column.key.clone(), negative.unwrap_or_else(|| unguarded.to_owned()));
        }
        let filled = self.check(&given);
        let Some(problem) = filled.problem else { return Ok(filled.clean) };
        // A cell is easier to search for than a row is to count to. An unknown choice quotes it already.
        let field = problem.field().and_then(|key| super::Field::find(&filled.fields, key).zip(given.get(key)));
        Err(match field.filter(|_| problem.code() != "unknown-choice") {
            Some((field, cell)) => {
                problem.labelled(&field.key, &say!("sheet-cell", heading = &field.label, cell = input::excerpt(cell)))
            }
            None => problem,
        })
    }

    fn spellings(&self, column: &Column, language: Language) -> Vec<String> {
        let id = Form::new(self.lab, "column", &Draft::new()).message(&column.key);
        let number = column.key.trim_start_matches(|c: char| !c.is_ascii_digit());
        spellings(language, &id).iter().map(|spelling| spelling.replace('#', number)).collect()
    }

    fn heading_names(&self, column: &Column) -> Vec<String> {
        let worded = Language::ALL.into_iter().flat_map(|language| self.spellings(column, language));
        worded.chain([column.key.clone()]).map(|name| bare(&name)).collect()
    }
}

/// A spreadsheet would run such a cell. One that already starts with the guarding `'` is guarded again, to read back.
fn could_be_formula(cell: &str) -> bool {
    fold(cell).trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Empty, or part of a line that is only drawn: a Markdown table's rule or the fence around it.
fn is_ruling(cell: &str) -> bool {
    fold(cell).chars().all(|c| "-:=`".contains(c))
}

/// Whether the row begins with a word such as "Total".
fn is_summary(cells: &[String]) -> bool {
    let first = cells.iter().find(|cell| !cell.is_empty()).map(|cell| bare(cell)).unwrap_or_default();
    Language::ALL.into_iter().flat_map(|language| spellings(language, "sheet-summary")).any(|word| bare(&word) == first)
}

/// `(24)`, `24-`, `▲24` or `△24`, as spreadsheets can show −24, with a minus sign instead.
fn accountants_negative(cell: &str) -> Option<String> {
    let cell = fold(cell);
    let bracketed = cell.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
    let digits = bracketed.or(cell.strip_suffix('-')).or(cell.strip_prefix(['▲', '△']))?.trim();
    digits.starts_with(|c: char| c.is_ascii_digit()).then(|| format!("-{digits}"))
}

/// A heading without its case, spacing or bracketed remark.
fn bare(heading: &str) -> String {
    fold(heading).chars().take_while(|c| !"([".contains(*c)).filter(|c| c.is_alphanumeric()).collect()
}

/// Each record's trimmed cells with its row number as a spreadsheet counts it.
fn records(text: &str, separator: char) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(separator as u8);
    let mut line = 0;
    builder.from_reader(text.as_bytes()).into_records().map_while(|record| record.ok()).map(move |record| {
        // The reader passes over empty lines, which still count as rows.
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let skipped =
            text[start..].bytes().take_while(|byte| b"\r\n".contains(byte)).filter(|byte| *byte == b'\n').count();
        line += 1 + skipped - usize::from(text[..start].ends_with('\r') && text[start..].starts_with('\n'));
        (line, record.iter().map(|cell| cell.trim().to_owned()).collect())
    })
}
