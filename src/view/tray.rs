//! Rolled dice, as the page shows them.

use super::Fact;
use serde::Serialize;

/// The latest roll and the ones before it. Until the set-up has been rolled, its dice lie blank.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Tray {
    /// What is rolled.
    pub notation: String,
    /// The lowest and highest possible totals.
    pub range: String,
    /// Which roll lies in the tray, counted from 1; 0 for blank dice.
    pub number: usize,
    /// The dice, term by term.
    pub handfuls: Vec<Handful>,
    /// The dice that are too many to draw, as text.
    pub rest: Option<Fact>,
    /// What the signs on the dice mean.
    pub legend: Vec<Fact>,
    /// The arithmetic, with the modifier last.
    pub sum: String,
    /// The result.
    pub total: Option<Fact>,
    /// The roll in one sentence, for a screen reader.
    pub spoken: String,
    /// Runs of one expression with their totals, newest first.
    pub history: Vec<Fact>,
}

/// The dice of one term.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Handful {
    /// Its name, where there are several to tell apart.
    pub label: String,
    /// The sides of the solid to draw; 0 where there is no usual one.
    pub solid: u32,
    /// Every throw, in order.
    pub throws: Vec<Throw>,
}

/// One face that came up.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Throw {
    /// What it shows.
    pub face: String,
    /// Whether that is drawn as pips.
    pub pips: bool,
    /// Whether it is left out of the total.
    pub out: bool,
    /// Signs from the tray's legend.
    pub signs: String,
}
