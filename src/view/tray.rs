//! Rolled dice, as the page shows them.

use super::{Fact, Field, Section};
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
    /// The latest page of the history.
    pub log: Log,
    /// What was cleared away, if it can be brought back.
    pub cleared: Option<String>,
    /// The count of these dice's rolls, once rolling may begin.
    pub counting: Option<Counting>,
}

/// One page of the history, newest first.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Log {
    /// Its rolls.
    pub runs: Vec<LoggedRun>,
    /// How many pages there are.
    pub pages: usize,
}

/// Rolls of the same dice, one after another.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct LoggedRun {
    /// The notation.
    pub dice: String,
    /// The rolls.
    pub rolls: Vec<LoggedRoll>,
}

/// One roll, or a tally that was written down.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct LoggedRoll {
    /// Which roll it is, counted from 1.
    pub number: u32,
    /// The faces, with dropped ones in brackets.
    pub dice: String,
    /// What it came to; empty for a tally.
    pub total: String,
}

/// One's own rolls, counted, and the ways to add more.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Counting {
    /// The commonest total and the histogram.
    pub counted: Section,
    /// How many rolls there are.
    pub rolls: u32,
    /// How many to begin with.
    pub goal: u32,
    /// How many are still to roll, in words.
    pub advice: String,
    /// Buttons that roll on the screen many times.
    pub many: Vec<ManyRolls>,
    /// Whether the user chooses between the screen's dice and real ones.
    pub has_choice: bool,
    /// Where real rolls are entered, while they are.
    pub pad: Option<Pad>,
    /// The name of the button that asks for the answer.
    pub check: Option<String>,
}

/// A button that rolls many times.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct ManyRolls {
    /// Its name.
    pub label: String,
    /// How many times; 0 once there is nothing left for it to do.
    pub rolls: u32,
}

/// Where real rolls are entered.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Pad {
    /// A button for each total.
    pub keys: Vec<PadKey>,
    /// The box to type or paste into.
    pub fields: Vec<Field>,
    /// Whether what is in the box can be added.
    pub can_add: bool,
    /// Whether the latest roll can be taken back.
    pub can_take_back: bool,
}

/// The button for one total.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct PadKey {
    /// The total.
    #[cfg_attr(test, ts(type = "number"))]
    pub total: i64,
    /// How it is drawn.
    pub face: Throw,
    /// How often it has come up.
    pub count: u32,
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
