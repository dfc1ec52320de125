//! A row of the study's record sheet.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One game on the sheet.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NimRow {
    pub number: Option<u32>,
    /// The person in each seat.
    pub seats: [String; 3],
    pub result: Outcome,
    /// Whether talking was allowed, if that was written down.
    pub talk: Option<bool>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// What is known of how a game went.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Every take, from which the loser follows.
    Takes(Vec<u32>),
    /// Only the seat that lost, from 0.
    Loser(usize),
}

impl Outcome {
    pub fn loser(&self) -> usize {
        match self {
            Self::Takes(takes) => (takes.len() + 2) % 3,
            Self::Loser(seat) => *seat,
        }
    }
}

/// The takes of a whole game, or none where only the loser was written down.
pub struct Takes(pub Vec<u32>);

impl fmt::Display for Takes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Commas or dashes would let a spreadsheet read the cell as a number or a date.
        out.write_str(&self.0.iter().map(u32::to_string).collect::<Vec<_>>().join(" "))
    }
}
