//! Reads a record of format 1, in which every kind of activity shared one set of fields.

mod experiment;
mod game;
mod rolls;
mod study;

use super::{Body, Prediction, Record, Start};
use crate::view::Draft;
use asobi_common::stats::{Seed, Tally};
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

impl From<OldRecord> for Record {
    /// Each kind takes its own fields, and may rewrite the activity's path and set-up.
    fn from(mut old: OldRecord) -> Self {
        rolls::respell_notation(&mut old);
        let body = match Body::blank(&old.activity) {
            Body::Game(_) => Body::Game(game::migrate(&mut old)),
            Body::Rolls(_) => Body::Rolls(rolls::migrate(&mut old)),
            Body::Experiment(_) => Body::Experiment(experiment::migrate(&mut old)),
            Body::Study(_) | Body::Pool(_) => study::migrate(&mut old),
            design @ Body::Design(_) => design,
        };
        Self { activity: old.activity, setup: old.setup, seed: old.seed, start: old.start, writing: old.writing, body }
    }
}
