//! A question that is guessed at, then answered by the computer.

use super::Guesses;
use crate::say;
use crate::view::{Draft, Form, Report, RulesNote};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Series, Tally};

/// Something to guess at beforehand.
pub trait Predictable {
    /// Adds the guesses. Each may be left empty, so choices have no default.
    fn ask(&self, form: &mut Form);
}

/// A question that the computer answers.
pub trait Experiment: Predictable {
    /// The game that it is about, which is shown before the guess and heads a printed report.
    fn rules(&self) -> Option<RulesNote> {
        None
    }

    /// The simple set-up that a bare address opens on. The fields' defaults are the article's, which links rely on.
    fn opening(&self) -> Draft {
        Draft::new()
    }

    /// What to sample. An experiment that samples nothing redraws as its set-up is edited.
    fn series(&self) -> Vec<Series> {
        Vec::new()
    }

    /// The findings, from one tally for each series. While the run lasts the tallies are partial, but none is empty.
    /// It runs on a worker.
    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>>;
}

/// How often luck alone gives a difference with this `chance`, as a sentence.
pub fn certainty(chance: f64) -> String {
    match (chance * 100.0).round() {
        _ if chance < 0.01 => say!("luck-hardly-ever"),
        100.0 => say!("luck-always"),
        times => say!("luck-gives", times = times),
    }
}
