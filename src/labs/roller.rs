//! Dice to roll.

use super::{Playable, Predictable};
use crate::view::{Report, Tray};
use asobi_common::stats::Generator;
use serde::{Deserialize, Serialize};

/// One roll, kept as what repeats it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    /// What was rolled.
    pub expression: String,
    /// The generator's whole seed, in base64: 32 bits could not reach every way that a handful of dice can fall.
    pub seed: String,
    /// What it came to, so that the history need not roll it again.
    pub total: i64,
}

/// Dice to roll. Unlike a game's moves, the history outlives a change of set-up.
pub trait Roller: Playable + Predictable {
    /// Rolls the dice of this set-up.
    fn roll(&self, generator: &mut Generator) -> Roll;

    /// The latest roll and the history.
    fn tray(&self, rolls: &[Roll]) -> Tray;

    /// Where the latest roll falls among all that could have come up. It runs on a worker.
    fn review(&self, rolls: &[Roll]) -> Report;
}
