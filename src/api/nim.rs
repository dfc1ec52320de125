//! Nim requests.

use super::request::Given;
use super::{Job, Reply, Request};
use asobi_analysis::stones::{
    Goal, LineUp, MAX_NIM_STONES, Move, Odds, Player, Position, SEATS, Simulation, check_game,
};
use asobi_common::Result;
use asobi_common::stats::Series;
use asobi_rules::TakeRule;
use serde::Serialize;
use serde_json::json;
use std::rc::Rc;

/// Tables of up to this many steps take a few milliseconds, less than a trip to a worker.
const QUICK_STEPS: u64 = 100_000;

/// Answers on the page's thread if that is `quick`, and otherwise on a worker.
pub fn here_if<T: Serialize>(quick: bool, answer: impl Fn() -> Result<T> + 'static) -> Result<Job> {
    Ok(if quick { Job::ready(&answer()?) } else { Job::slow(move || Ok(Reply::of(&answer()?))) })
}

pub fn take_rule(request: &mut Request) -> Result<TakeRule> {
    request.required("take", |given| TakeRule::parse(&given.typed()))
}

fn count(given: Given) -> Result<u32> {
    Ok(given.integer(1..=MAX_NIM_STONES.into())? as u32)
}

fn game(request: &mut Request) -> Result<(u32, TakeRule, Goal)> {
    let stones = request.required("stones", count)?;
    let rule = take_rule(request)?;
    Ok((stones, rule, request.optional("last", Given::named)?.unwrap_or_default()))
}

fn line_up(request: &mut Request) -> Result<LineUp> {
    let (stones, rule, goal) = game(request)?;
    let players = request.required("seats", |given| given.list(SEATS, |seat| Player::parse(seat.text()?)))?;
    LineUp::new(stones, &rule, goal, &players)
}

pub fn play(request: &mut Request) -> Result<Job> {
    let (stones, rule, goal) = game(request)?;
    let seats = request.required("seatCount", |given| given.integer(*SEATS.start() as i64..=*SEATS.end() as i64))?;
    let takes = request.optional("moves", |given| given.list(0..=MAX_NIM_STONES as usize, count))?.unwrap_or_default();
    check_game(stones, &rule, seats as usize)?;
    let moves = takes.into_iter().map(|take| Move { pile: 0, take });
    let position = Position::new(&[stones], seats as usize)?.replay(&rule, moves)?;
    let last_taker = position.last_taker(&rule);
    Ok(Job::ready(&json!({
        "stones": position.stones(),
        "turn": position.turn(),
        "legal": rule.takes(position.stones()),
        "loser": last_taker.filter(|_| goal == Goal::LastLoses),
        "winner": last_taker.filter(|_| goal == Goal::LastWins),
    })))
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let line_up = line_up(request)?;
    let quick = Odds::cost(&line_up)? <= QUICK_STEPS;
    here_if(quick, move || Ok(json!({ "lossProbability": Odds::new(&line_up)?.loss(line_up.stones(), 0) })))
}

pub fn simulate(request: &mut Request) -> Result<Job> {
    let simulation = Rc::new(Simulation::new(&line_up(request)?)?);
    let series = Series::new(simulation.clone(), request.games()?);
    let seed = request.seed()?;
    Ok(Job::sampled(vec![series], seed, move |tallies| {
        Reply::of(&json!({ "games": tallies[0].total(), "losses": simulation.losses(&tallies[0]), "seed": seed }))
    }))
}
