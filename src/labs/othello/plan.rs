//! What a study compares: two rules under their letters, and the pair who play them.

use super::fields;
use crate::say;
use asobi_reversi::{Count, Rule};

pub const LAST_LETTER: usize = 7;

/// A rule under its letter on the sheet.
pub struct Condition {
    pub letter: String,
    pub rule: Rule,
    /// The count, if every game ends with the same one.
    pub foregone: Option<Count>,
}

pub struct OthelloStudy {
    /// A, then the rule under test.
    pub conditions: [Condition; 2],
    /// The place in the alphabet of the second condition's letter, from 0.
    pub letter: usize,
    pub names: [String; 2],
    /// What a draw counts towards Black's wins.
    pub draw: f64,
    /// Games under each condition.
    pub games: usize,
}

impl Condition {
    pub fn name(&self) -> String {
        say!("fact", label = &self.letter, value = fields::rule_name(self.rule))
    }
}

impl OthelloStudy {
    /// The condition with this letter, if the set-up defines one.
    pub fn condition(&self, letter: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.letter == letter)
    }
}
