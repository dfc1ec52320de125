//! What stands in a sheet without being one of its records: titles, footnotes and sums.

use super::cells::{SEPARATORS, bare};
use crate::text::{Language, spellings};
use asobi_common::input::{self, fold};
use serde::Serialize;

/// Text that was not read as a record.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PassedOver {
    /// Its row, as a spreadsheet counts.
    pub line: usize,
    /// What it was taken for.
    pub kind: Aside,
    /// How it begins.
    pub text: String,
}

/// What a sheet holds besides records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Aside {
    /// A title or a footnote.
    Remark,
    /// A row of totals or means.
    Summary,
    /// Cells under no heading.
    Beside,
    /// A planned game with no result yet.
    Unplayed,
}

impl Aside {
    /// Each kind with the message that reports it.
    pub(super) const MESSAGES: [(Self, &str); 4] = [
        (Self::Remark, "sheet-passed-remark"),
        (Self::Summary, "sheet-passed-summary"),
        (Self::Beside, "sheet-passed-beside"),
        (Self::Unplayed, "sheet-passed-unplayed"),
    ];
}

/// The words, in both languages, that mark a row as a sum or a footnote.
pub struct Markers {
    summary: Vec<String>,
    footnote: Vec<String>,
}

impl Markers {
    pub fn new() -> Self {
        let words = |id| Language::ALL.into_iter().flat_map(move |language| spellings(language, id)).map(|w| fold(&w));
        Self { summary: words("sheet-summary").collect(), footnote: words("sheet-footnote").collect() }
    }

    /// What a row's written cells look like, if not a record. It decides only for a row that is no valid record as it stands.
    pub fn kind(&self, written: &[&str]) -> Option<Aside> {
        let first = fold(written.first()?);
        let is_named = |word: &String| match word.is_ascii() {
            true => first.split(|c: char| !c.is_alphanumeric()).any(|own| own == word),
            false => word.chars().count() > 1 && first.contains(word),
        };
        if self.summary.iter().any(is_named) || written.iter().any(|cell| self.summary.contains(&bare(cell))) {
            return Some(Aside::Summary);
        }
        let is_marked = self.footnote.iter().any(|mark| first.starts_with(mark));
        // One cell that holds a whole row with another separator is a slip, not a remark.
        let is_alone = written.len() == 1 && first.split(SEPARATORS).flat_map(|part| part.split('、')).count() < 3;
        let has_number = written.iter().any(|cell| input::number(cell).is_some());
        ((is_marked || is_alone) && !has_number).then_some(Aside::Remark)
    }
}
