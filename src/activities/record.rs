//! Everything that was done in one activity. This is what the notebook stores; `docs/notebook.md` describes it.

use crate::labs::{Progress, Roll};
use crate::view::Draft;
use asobi_common::stats::{Seed, Tally};
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970, UTC.
pub type Time = u64;

/// One experiment, game, study or run of rolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Record {
    /// The activity's path.
    pub activity: String,
    /// The set-up as typed. From the start on it is whole, so a later change of defaults cannot alter it.
    pub setup: Draft,
    /// The seed of its samples and its computer players.
    pub seed: Seed,
    /// The guesses.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub guesses: Draft,
    /// The prediction in the user's own words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub prediction: String,
    /// When it began, which locks the set-up and dates the prediction.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// What a finished run sampled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tallies: Option<Vec<Tally>>,
    /// Whether the run was stopped before its end.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stopped: bool,
    /// The game on the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: Played,
    /// The rolls, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rolls: Vec<Roll>,
    /// A study's sheet and state.
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: Progress,
    /// Whether the sheet is a pool as it stood when a report was written on it. It joins no pool itself.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pool: bool,
    /// Answers to a study's present stage, not yet handed in.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub answers: Draft,
    /// A row being typed, not yet on the sheet.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub typed_row: Draft,
    /// What the user wrote for the report.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub writing: Draft,
}

/// When and with what an activity began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// When.
    pub time: Time,
    /// The version of the core.
    pub core: String,
}

/// A game's moves and the notes on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Played {
    /// The moves.
    pub moves: Vec<String>,
    /// Keys are `<move's number>.<field>`.
    #[serde(skip_serializing_if = "Draft::is_empty")]
    pub notes: Draft,
    /// In a study, the set-up that the first move was made under. Rows added meanwhile cannot change it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setup: Option<Draft>,
}

impl Record {
    /// Whether anything was predicted.
    pub fn has_prediction(&self) -> bool {
        !self.prediction.trim().is_empty() || self.guesses.values().any(|guess| !guess.trim_matches('-').is_empty())
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
