//! The Othello engine's request.

use super::othello::position;
use super::{Job, Reply, Request};
use asobi_common::Result;
use asobi_common::stats::Seed;
use asobi_reversi::engine::{self, Level};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    r#move: Option<String>,
    score: f64,
    exact: bool,
    ends_early: bool,
    nodes: u64,
    seed: Seed,
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let position = position(request)?;
    let level = request.optional("level", |given| Level::read(&given.typed()))?;
    let seed = request.seed()?;
    let mut search = match level {
        Some(level) => engine::choose(position, level, seed),
        None => engine::solve(position, seed).map_err(|problem| problem.in_field("level"))?,
    };
    Ok(Job::sliced(move || {
        search().map(|engine::Verdict { choice, score, exact, ends_early, nodes }| {
            let r#move = choice.map(|choice| choice.to_string());
            Ok(Reply::of(&Solved { r#move, score, exact, ends_early, nodes, seed }))
        })
    }))
}
