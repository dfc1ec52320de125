//! Finds a sheet's heading row, which says what separates its cells and which columns it has.

use super::Sheet;
use super::cells::{Line, SEPARATORS, bare, lines};
use crate::text::{Language, list};
use asobi_common::{Problem, Result, problem};

/// How far down the headings are looked for.
const MOST_TITLE_ROWS: usize = 50;

/// A heading row and the column that each of its cells names.
pub struct Headings {
    /// The row. For headings on two rows, it has the lower one's number.
    pub line: Line,
    /// The number of its upper row.
    pub top: usize,
    /// For each cell, its index in the sheet's columns.
    pub columns: Vec<Option<usize>>,
}

impl Headings {
    /// The column whose cells stand at `place`.
    pub fn column(&self, place: usize) -> Option<usize> {
        self.columns.get(place).copied().flatten()
    }

    /// The headings that name no column.
    pub fn unknown(&self) -> Vec<String> {
        let unknown = self.line.cells.iter().zip(&self.columns).filter(|(cell, at)| at.is_none() && !cell.is_empty());
        unknown.map(|(cell, _)| cell.clone()).collect()
    }

    /// Says that there is no column `heading`, and which headings might have been meant for it.
    pub fn missing(&self, heading: &str) -> Problem {
        match self.unknown() {
            unknown if unknown.is_empty() => problem!("missing-column", heading = heading),
            unknown => problem!("misnamed-column", heading = heading, unknown = list(unknown)),
        }
    }

    fn known(&self) -> usize {
        self.columns.iter().flatten().count()
    }
}

/// Every way to head each of a sheet's columns.
pub struct Names<'a> {
    sheet: &'a Sheet<'a>,
    spellings: Vec<Vec<String>>,
}

impl<'a> Names<'a> {
    pub fn of(sheet: &'a Sheet) -> Self {
        let spellings = sheet.columns.iter().map(|column| {
            let worded = Language::ALL.into_iter().flat_map(|language| sheet.spellings(column, language));
            worded.chain([column.key.clone()]).map(|name| bare(&name)).collect()
        });
        Self { sheet, spellings: spellings.collect() }
    }

    /// The separator and the row that between them name the most columns.
    pub fn find(&self, text: &str) -> Result<(char, Headings)> {
        let mut best: Option<(char, Headings)> = None;
        for separator in SEPARATORS {
            let mut above = None;
            for line in lines(text, separator).take(MOST_TITLE_ROWS) {
                let stacked = above.replace(line.clone()).map(|above| self.stacked(&above, &line));
                for headings in [self.read(line)].into_iter().chain(stacked) {
                    if headings.known() > best.as_ref().map_or(0, |(_, best)| best.known()) {
                        best = Some((separator, headings));
                    }
                }
            }
        }
        let (separator, headings) =
            best.ok_or_else(|| problem!("no-headings", headings = list(self.sheet.headings())))?;
        self.check(&headings)?;
        Ok((separator, headings))
    }

    /// The row as headings, if it begins a further table.
    pub fn again(&self, line: &Line) -> Option<Headings> {
        Some(self.read(line.clone())).filter(|headings| headings.known() > 1 && self.check(headings).is_ok())
    }

    fn read(&self, line: Line) -> Headings {
        let column = |cell: String| self.spellings.iter().position(|known| known.contains(&cell));
        let mut columns: Vec<_> = line.cells.iter().map(|cell| column(bare(cell))).collect();
        // Past an empty column, a heading that comes again belongs to another table, such as the means by condition.
        let repeat =
            (0..columns.len()).find(|&place| columns[place].is_some() && columns[..place].contains(&columns[place]));
        let gap = repeat.and_then(|place| line.cells[..place].iter().rposition(String::is_empty));
        if let Some(gap) = gap.filter(|&gap| columns[..gap].iter().any(Option::is_some)) {
            columns[gap..].fill(None);
        }
        Headings { top: line.number, line, columns }
    }

    /// Headings on two rows, as merged cells leave them: "Discs" above "Black" and "White".
    fn stacked(&self, above: &Line, below: &Line) -> Headings {
        let cell = |place| if below.cell(place).is_empty() { above.cell(place) } else { below.cell(place) }.to_owned();
        let cells = (0..above.cells.len().max(below.cells.len())).map(cell).collect();
        Headings { top: above.number, ..self.read(Line { number: below.number, cells }) }
    }

    fn check(&self, headings: &Headings) -> Result<()> {
        for (index, (column, heading)) in self.sheet.columns.iter().zip(self.sheet.headings()).enumerate() {
            match headings.columns.iter().filter(|found| **found == Some(index)).count() {
                0 if column.needed => return Err(headings.missing(&heading)),
                2.. => return Err(problem!("repeated-column", heading = heading)),
                _ => {}
            }
        }
        Ok(())
    }
}
