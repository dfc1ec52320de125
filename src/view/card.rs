//! The verdict on a rule, as a card.

use super::{Colour, Fact};
use serde::Serialize;

/// Is it fair, does skill count, how long is it, and how sure is that?
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts", rename = "VerdictCard"))]
pub struct Card {
    /// The answer to "is it fair?".
    pub headline: String,
    /// `even`, `leaning` or `lopsided`.
    pub tone: &'static str,
    /// What the bars count: wins or losses.
    pub measure: String,
    /// Who plays in each column of bars, and where its numbers come from.
    pub columns: Vec<Fact>,
    /// Each seat, and then any draws.
    pub rows: Vec<CardRow>,
    /// Skill, length and, where games were played, how sure.
    pub facts: Vec<Fact>,
    /// What only some rules need said.
    pub notes: Vec<String>,
    /// Whether more time would change nothing.
    pub settled: bool,
}

/// One seat, or the draws.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts", rename = "VerdictRow"))]
pub struct CardRow {
    /// Whose bars these are.
    pub name: String,
    /// The seat's colour.
    pub colour: Colour,
    /// A chance for each column, and that chance in words.
    pub bars: Vec<(f64, String)>,
}
