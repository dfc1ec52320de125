//! Reads a pasted or saved sheet. Every cell is read, named as not read, or the reason for a refusal.

use super::cells::{self, Line, is_blank, is_ditto};
use super::headings::{Headings, Names};
use super::remarks::{Aside, Markers, PassedOver};
use super::{Column, MOST_ROWS, Sheet};
use crate::say;
use crate::text::list;
use crate::view::{Draft, Field};
use asobi_common::{Problem, Result, input, problem};

const MOST_CHARACTERS: usize = 4_000_000;
/// How many rows a note names before it only counts them.
const MOST_NAMED: usize = 5;

/// What a sheet held.
#[derive(Debug, Default)]
pub struct Imported {
    /// Its records, each cell in its plain spelling.
    pub rows: Vec<Draft>,
    /// The keys of the columns that it has.
    pub keys: Vec<String>,
    /// The headings of the columns that were not read.
    pub ignored: Vec<String>,
    /// The text that was not read as a record, from the top down.
    pub passed_over: Vec<PassedOver>,
    /// The rows in which an empty cell was read as merged with the one above.
    pub merged: Vec<usize>,
    /// The empty cells that were filled from the plan, in words.
    pub assumed: Vec<String>,
    /// The rows that hold more than the plan leads to, in words.
    pub excessive: Vec<String>,
}

impl Imported {
    /// What the user should know about the reading, a sentence for each kind.
    pub fn notes(&self) -> Vec<String> {
        let some = |mut all: Vec<String>| {
            let more = all.split_off(all.len().min(MOST_NAMED)).len();
            list(all.into_iter().chain((more > 0).then(|| say!("sheet-more", count = more))))
        };
        let mut notes = vec![("sheet-ignored", list(&self.ignored))];
        for (kind, message) in Aside::MESSAGES {
            let own = self.passed_over.iter().filter(|passed| passed.kind == kind);
            let named = own.map(|own| say!("sheet-cell", heading = row_name(own.line), cell = &own.text));
            notes.push((message, some(named.collect())));
        }
        notes.push(("sheet-merged", some(self.merged.iter().copied().map(row_name).collect())));
        notes
            .extend([("sheet-assumed", some(self.assumed.clone())), ("sheet-excessive", some(self.excessive.clone()))]);
        notes.into_iter().filter(|(_, items)| !items.is_empty()).map(|(id, items)| say!(id, items = items)).collect()
    }

    fn pass_over(&mut self, line: &Line, kind: Aside, written: &[&str]) {
        if !written.is_empty() {
            self.passed_over.push(PassedOver { line: line.number, kind, text: input::excerpt(&written.join(" ")) });
        }
    }
}

fn row_name(number: usize) -> String {
    say!("sheet-line", line = number)
}

/// The cells that hold something, among those whose place passes.
fn written(line: &Line, passes: impl Fn(usize) -> bool) -> Vec<&str> {
    let cells = line.cells.iter().enumerate().filter(|(place, cell)| passes(*place) && !is_blank(cell));
    cells.map(|(_, cell)| cell.as_str()).collect()
}

impl Sheet<'_> {
    /// Reads a pasted or saved sheet. An impossible row refuses the whole of it.
    pub fn import(&self, text: &str) -> Result<Imported> {
        let text = input::at_most(input::undamaged(text)?, MOST_CHARACTERS)?.trim_start_matches('\u{FEFF}');
        let names = Names::of(self);
        let (separator, headings) = names.find(text)?;
        let mut imported = Imported::default();
        let (top, bottom) = (headings.top, headings.line.number);
        let mut tables = vec![Block { sheet: self, separator, headings, lines: Vec::new() }];
        for line in cells::lines(text, separator).filter(|line| !written(line, |_| true).is_empty()) {
            if line.number < top {
                imported.pass_over(&line, Aside::Remark, &written(&line, |_| true));
            } else if line.number > bottom {
                match names.again(&line) {
                    Some(headings) => tables.push(Block { sheet: self, separator, headings, lines: Vec::new() }),
                    None => tables.last_mut().expect("the first table").lines.push(line),
                }
            }
        }
        let markers = Markers::new();
        for table in &tables {
            table.read(&markers, &mut imported)?;
        }
        Ok(imported)
    }
}

/// A heading row and the rows under it.
struct Block<'a> {
    sheet: &'a Sheet<'a>,
    separator: char,
    headings: Headings,
    lines: Vec<Line>,
}

impl Block<'_> {
    fn read(&self, markers: &Markers, into: &mut Imported) -> Result<()> {
        for heading in self.headings.unknown() {
            if !into.ignored.contains(&heading) {
                into.ignored.push(heading);
            }
        }
        into.keys.extend(self.headings.columns.iter().flatten().map(|&index| self.sheet.columns[index].key.clone()));
        let merged: Vec<bool> =
            (0..self.headings.columns.len()).map(|place| self.may_be_merged(place, markers)).collect();
        let mut above: Option<Line> = None;
        for line in &self.lines {
            let own = self.own_cells(line);
            let aside = markers.kind(&own);
            let in_row = |problem: Problem| problem.within(row_name(line.number));
            if aside != Some(Aside::Remark) {
                self.check_shape(line).map_err(in_row)?;
            }
            let upper = above.take().filter(|above| above.number + 1 == line.number);
            let whole = Self::filled(line, upper.as_ref(), |place| aside.is_none() && merged.get(place) == Some(&true));
            if !own.is_empty() {
                match (self.record(&whole), aside) {
                    (Ok(_), _) if into.rows.len() == MOST_ROWS => {
                        return Err(problem!("too-many-rows", max = MOST_ROWS));
                    }
                    (Ok(row), _) => {
                        let took = |(typed, read): (&String, &String)| typed.is_empty() && !read.is_empty();
                        into.merged.extend(line.cells.iter().zip(&whole.cells).any(took).then_some(line.number));
                        self.note_guesswork(&whole, &row, into);
                        into.rows.push(row);
                        above = Some(whole);
                    }
                    (Err(_), Some(kind)) => {
                        into.pass_over(line, kind, &written(line, |_| true));
                        continue;
                    }
                    (Err(problem), None) if self.is_unplayed(line, &problem) => {
                        into.pass_over(line, Aside::Unplayed, &own);
                        above = Some(whole);
                    }
                    (Err(problem), None) => return Err(in_row(problem)),
                }
            }
            into.pass_over(line, Aside::Beside, &written(line, |place| self.headings.line.cell(place).is_empty()));
        }
        Ok(())
    }

    /// Notes where the row that was read says more than the line did, or more than the plan.
    fn note_guesswork(&self, line: &Line, row: &Draft, into: &mut Imported) {
        let named = |what: String| say!("sheet-cell", heading = row_name(line.number), cell = what);
        for place in (0..self.headings.columns.len()).filter(|&place| line.cell(place).trim().is_empty()) {
            if let Some(index) = self.headings.column(place)
                && let Column { key, assumed: true, .. } = &self.sheet.columns[index]
                && !row[key].is_empty()
            {
                into.assumed.push(match into.assumed.len() {
                    ..MOST_NAMED => {
                        named(format!("{} {}", self.headings.line.cell(place), self.sheet.shown(row)[index]))
                    }
                    _ => String::new(),
                });
            }
        }
        into.excessive.extend(self.sheet.excess(row).map(named));
    }

    fn column(&self, place: usize) -> Option<&Column> {
        self.headings.column(place).map(|index| &self.sheet.columns[index])
    }

    fn own_cells<'l>(&self, line: &'l Line) -> Vec<&'l str> {
        written(line, |place| self.column(place).is_some())
    }

    /// A spreadsheet saves merged cells as one cell with empty ones below it. Where a cell may also be left empty,
    /// the whole column must have that look: several values, the first at the top, each with room below it.
    fn may_be_merged(&self, place: usize, markers: &Markers) -> bool {
        let Some(column) = self.column(place).filter(|column| !column.numeric) else { return false };
        if column.needed || !column.planned {
            return column.needed;
        }
        let records = self.lines.iter().filter(|line| markers.kind(&self.own_cells(line)).is_none());
        let held: Vec<bool> = records.map(|line| !line.cell(place).is_empty()).collect();
        let runs: Vec<&[bool]> = held.chunk_by(|_, next| !next).collect();
        runs.len() > 1 && runs.iter().all(|run| run[0] && run.len() > 1)
    }

    /// The row with its merged cells and ditto marks replaced by the cells above them.
    fn filled(line: &Line, above: Option<&Line>, is_merged: impl Fn(usize) -> bool) -> Line {
        let mut whole = line.clone();
        for (place, (cell, upper)) in
            whole.cells.iter_mut().zip(above.map_or(&[][..], |above| &above.cells)).enumerate()
        {
            if is_ditto(cell) || (cell.is_empty() && is_merged(place)) {
                cell.clone_from(upper);
            }
        }
        whole
    }

    /// Whether the row holds the plan's cells, none of them refused, and nothing else.
    fn is_unplayed(&self, line: &Line, problem: &Problem) -> bool {
        let is_planned = |place| self.column(place).is_some_and(|own| own.planned && problem.field() != Some(&own.key));
        written(line, |place| !is_planned(place) && !self.headings.line.cell(place).is_empty()).is_empty()
    }

    /// Refuses a row whose cells have slipped. A spreadsheet pads the headings to the widest row, and people leave
    /// a gap before what they write beside a table, so a cell right past the headings comes from a stray separator.
    fn check_shape(&self, line: &Line) -> Result<()> {
        let width = self.headings.columns.len();
        let holds_rows =
            |cell: &String| cell.lines().skip(1).any(|row| row.matches(self.separator).count() + 1 >= width);
        if line.cells.last().is_some_and(holds_rows) {
            Err(problem!("open-quote"))
        } else if self.separator != '\t'
            && !self.headings.line.cell(width - 1).is_empty()
            && !line.cell(width).is_empty()
        {
            Err(problem!("extra-cells"))
        } else {
            Ok(())
        }
    }

    fn record(&self, line: &Line) -> Result<Draft> {
        let mut given = Draft::new();
        for (place, cell) in line.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let Some(column) = self.column(place) else { continue };
            let text = cells::unguarded(cell);
            let negative = cells::accountants_negative(text).filter(|_| column.numeric);
            given.insert(column.key.clone(), negative.unwrap_or_else(|| text.to_owned()));
        }
        let mut filled = self.sheet.check(&given);
        // A program that takes a column of seats or games for numbers saves `2` as `2.0`.
        while let Some(problem) = filled.problem.as_ref().filter(|problem| problem.code() == "unknown-choice")
            && let Some(cell) = problem.field().and_then(|key| given.get_mut(key))
            && let Some(whole) = input::number(cell).map(|number| number.to_string()).filter(|whole| whole != cell)
        {
            *cell = whole;
            filled = self.sheet.check(&given);
        }
        let Some(problem) = filled.problem else { return Ok(filled.clean) };
        let Some(field) = problem.field().and_then(|key| Field::find(&filled.fields, key)) else { return Err(problem) };
        let is_headed =
            (0..self.headings.columns.len()).filter_map(|place| self.column(place)).any(|own| own.key == field.key);
        Err(match given.get(&field.key) {
            // A cell is easier to search for than a row is to count to. An unknown choice quotes it already.
            Some(cell) if problem.code() != "unknown-choice" => {
                problem.labelled(&field.key, &say!("sheet-cell", heading = &field.label, cell = input::excerpt(cell)))
            }
            None if !is_headed && !self.headings.unknown().is_empty() => self.headings.missing(&field.label),
            _ => problem,
        })
    }
}
