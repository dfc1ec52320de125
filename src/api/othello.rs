//! Reversi requests.

use super::{Job, Reply, Request, spec};
use asobi_common::Result;
use asobi_common::input::Named;
use asobi_common::stats::{Seed, Series, Trial};
use asobi_reversi::engine::{self, Level, Match, Player};
use asobi_reversi::{Position, Results, Rule, Side, Square, diagram};
use serde::Serialize;
use std::rc::Rc;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Played {
    board: String,
    turn: Option<&'static str>,
    legal: Vec<String>,
    black: u8,
    white: u8,
    second_move: bool,
    may_choose: bool,
    difference: Option<f64>,
    moves: String,
    from_board: bool,
}

pub fn play(request: &mut Request) -> Result<Job> {
    let game = spec::reversi_game(request)?;
    let position = for_engine(game.position());
    let (side, count) = (position.side(), position.count());
    Ok(Job::ready(&Played {
        board: diagram::write(&position),
        turn: side.map(Side::name),
        legal: Square::each(position.legal()).map(|at| at.to_string()).collect(),
        black: count.black,
        white: count.white,
        second_move: side.is_some() && position.turn().is_second(),
        may_choose: side.is_some() && position.turn().may_choose(),
        difference: side.is_none().then(|| position.rule().difference(count)),
        moves: game.transcript().unwrap_or_default(),
        from_board: for_engine(game.position_after(0)) != Position::start(position.rule()),
    }))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Simulated {
    games: u32,
    black_wins: u32,
    draws: u32,
    white_wins: u32,
    wipe_outs: u32,
    mean_difference: Option<f64>,
    min_difference: Option<f64>,
    max_difference: Option<f64>,
    histogram: Vec<Bar>,
    seed: Seed,
}

#[derive(Serialize)]
struct Bar {
    difference: f64,
    count: u32,
}

pub fn simulate(request: &mut Request) -> Result<Job> {
    let rule = for_engine(&spec::reversi(request)?.start()).rule();
    let series = Series::new(trial(request, rule)?, request.games()?);
    let seed = request.seed()?;
    Ok(Job::sampled(vec![series], seed, move |tallies| {
        let results = Results::of(rule, &tallies[0]);
        Reply::of(&Simulated {
            games: results.games,
            black_wins: results.black_wins,
            draws: results.draws,
            white_wins: results.white_wins,
            wipe_outs: results.wipe_outs,
            mean_difference: results.difference.map(|summary| summary.mean),
            min_difference: results.difference.map(|summary| summary.min),
            max_difference: results.difference.map(|summary| summary.max),
            histogram: results.histogram.into_iter().map(|(difference, count)| Bar { difference, count }).collect(),
            seed,
        })
    }))
}

/// The games between the players that `black` and `white` name.
fn trial(request: &mut Request, rule: Rule) -> Result<Rc<dyn Trial>> {
    let mut player = |side| request.optional(side, |given| Player::read(&given.typed()));
    let (black, white) = (player("black")?.unwrap_or(Player::Random), player("white")?.unwrap_or(Player::Random));
    Ok(Match { rule, black, white }.trial())
}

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
    let position = for_engine(spec::reversi_game(request)?.position());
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

fn for_engine(position: &asobi_rules::Position) -> Position {
    position.reversi().expect("a game of Reversi")
}
