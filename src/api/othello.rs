//! Othello requests.

use super::{Job, Reply, Request};
use asobi_common::input::Named;
use asobi_common::stats::{Seed, Series, Trial};
use asobi_common::{Result, problem};
use asobi_reversi::engine::{Match, Player};
use asobi_reversi::{Game, Position, Results, Rule, Side, Square, diagram, transcript};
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
    let game = game(request)?;
    let position = game.position();
    let (side, count) = (position.side(), position.count());
    Ok(Job::ready(&Played {
        board: diagram::write(&position),
        turn: side.map(Side::name),
        legal: Square::each(position.legal()).map(|at| at.to_string()).collect(),
        black: count.black,
        white: count.white,
        second_move: side.is_some() && position.turn().is_second(),
        may_choose: side.is_some() && position.turn().may_choose(),
        difference: side.is_none().then(|| game.rule().difference(count)),
        moves: transcript::write(&game),
        from_board: game.starts_from_board(),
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
    let rule = rule(request)?;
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

/// The position that `rule` and either `moves` or `board` with `turn` describe; with neither, the opening.
pub(super) fn position(request: &mut Request) -> Result<Position> {
    Ok(game(request)?.position())
}

fn game(request: &mut Request) -> Result<Game> {
    let rule = rule(request)?;
    let played = request.optional("moves", |given| transcript::read(rule, given.text()?))?;
    let side: Option<Side> = request.optional("turn", |given| given.named())?;
    let set_up = request.optional("board", |given| {
        diagram::read(rule, given.text()?, side.ok_or_else(|| problem!("missing").in_field("turn"))?)
    })?;
    match (played, set_up) {
        (Some(_), Some(_)) => Err(problem!("othello-moves-or-board").in_field("board")),
        (_, None) if side.is_some() => Err(problem!("othello-moves-or-board").in_field("turn")),
        (None, Some(position)) => Ok(Game::from_position(position)),
        (played, None) => Ok(played.unwrap_or_else(|| Game::new(rule))),
    }
}

/// The `rule` field; whatever is left out is as in the standard game.
pub(super) fn rule(request: &mut Request) -> Result<Rule> {
    Ok(request.optional("rule", |given| given.object(asobi_rules::Reversi::read_rule))?.unwrap_or(Rule::STANDARD))
}
