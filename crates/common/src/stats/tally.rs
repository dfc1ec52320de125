//! Counts of integer outcomes.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How often each outcome came up. Merging is exact, so its order never matters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(i64, u32)>", into = "Vec<(i64, u32)>")]
pub struct Tally(BTreeMap<i64, u32>);

impl Tally {
    /// Counts `outcome` another `count` times.
    pub fn add(&mut self, outcome: i64, count: u32) {
        if count > 0 {
            let sum = self.0.entry(outcome).or_default();
            *sum = sum.saturating_add(count);
        }
    }

    /// Adds another tally's counts.
    pub fn merge(&mut self, other: &Self) {
        other.iter().for_each(|(outcome, count)| self.add(outcome, count));
    }

    /// How often `outcome` came up.
    pub fn count(&self, outcome: i64) -> u32 {
        self.0.get(&outcome).copied().unwrap_or(0)
    }

    /// The number of trials.
    pub fn total(&self) -> u32 {
        self.0.values().fold(0, |sum, count| sum.saturating_add(*count))
    }

    /// Each outcome that came up with its count, lowest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (i64, u32)> + Clone + '_ {
        self.0.iter().map(|(outcome, count)| (*outcome, *count))
    }
}

impl FromIterator<(i64, u32)> for Tally {
    fn from_iter<I: IntoIterator<Item = (i64, u32)>>(counts: I) -> Self {
        let mut tally = Self::default();
        counts.into_iter().for_each(|(outcome, count)| tally.add(outcome, count));
        tally
    }
}

impl From<Vec<(i64, u32)>> for Tally {
    fn from(counts: Vec<(i64, u32)>) -> Self {
        counts.into_iter().collect()
    }
}

impl From<Tally> for Vec<(i64, u32)> {
    fn from(tally: Tally) -> Self {
        tally.iter().collect()
    }
}
