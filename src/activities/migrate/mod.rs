//! Reads what earlier versions stored. In format 1, every kind of activity shared one set of fields.

mod comments;
mod experiment;
mod game;
mod rolls;
mod study;

pub use comments::mark_comments;

use super::{Body, Prediction, Record, Start};
use crate::view::Draft;
use asobi_common::stats::{Seed, Tally};
use asobi_rules::TakeRule;
use serde::Deserialize;

/// A record as format 1 wrote it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct OldRecord {
    activity: String,
    setup: Draft,
    seed: Seed,
    #[serde(default)]
    guesses: Draft,
    #[serde(default)]
    prediction: String,
    start: Option<Start>,
    tallies: Option<Vec<Tally>>,
    #[serde(default)]
    stopped: bool,
    #[serde(default)]
    game: OldGame,
    #[serde(default)]
    rolls: Vec<rolls::OldRoll>,
    #[serde(default)]
    progress: study::OldProgress,
    #[serde(default)]
    pool: bool,
    #[serde(default)]
    answers: Draft,
    #[serde(default)]
    typed_row: Draft,
    #[serde(default)]
    writing: Draft,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
struct OldGame {
    moves: Vec<String>,
    notes: Draft,
    /// In a study, the set-up that the first move was made under.
    setup: Option<Draft>,
}

impl OldRecord {
    fn take_prediction(&mut self) -> Prediction {
        Prediction { guesses: std::mem::take(&mut self.guesses), text: std::mem::take(&mut self.prediction) }
    }
}

/// A few take rules, such as `1-3, primes`, are now asked about. The first reading is the one that format 1 took.
fn respell_takes(setup: &mut Draft) {
    for (_, rule) in setup.iter_mut().filter(|(key, _)| key.rsplit('.').next() == Some("take")) {
        if let Some(reading) = TakeRule::parse(rule).err().as_ref().and_then(|problem| problem.readings().first()) {
            rule.clone_from(&reading.text);
        }
    }
}

impl From<OldRecord> for Record {
    /// Each kind takes its own fields, and may rewrite the activity's path and set-up.
    fn from(mut old: OldRecord) -> Self {
        rolls::respell_notation(&mut old);
        respell_takes(&mut old.setup);
        let body = match Body::blank(&old.activity) {
            Body::Game(_) => Body::Game(game::migrate(&mut old)),
            Body::Rolls(_) => Body::Rolls(rolls::migrate(&mut old)),
            Body::Experiment(_) => Body::Experiment(experiment::migrate(&mut old)),
            Body::Study(_) | Body::Pool(_) => study::migrate(&mut old),
            blank @ (Body::Design(_) | Body::Project(_)) => blank,
        };
        Self { activity: old.activity, setup: old.setup, seed: old.seed, start: old.start, writing: old.writing, body }
    }
}
