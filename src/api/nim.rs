//! Nim requests.

use super::spec::{self, NimRule};
use super::{Job, Reply, Request};
use asobi_analysis::stones::{LineUp, MAX_NIM_STONES, Move, Odds, Player, Position, SEATS, Simulation, check_game};
use asobi_common::Result;
use asobi_common::stats::Series;
use asobi_rules::Goal;
use serde::Serialize;
use serde_json::json;
use std::rc::Rc;

/// Tables of up to this many steps take a few milliseconds, less than a trip to a worker.
const QUICK_STEPS: u64 = 100_000;

/// Answers on the page's thread if that is `quick`, and otherwise on a worker.
pub fn here_if<T: Serialize>(quick: bool, answer: impl Fn() -> Result<T> + 'static) -> Result<Job> {
    Ok(if quick { Job::ready(&answer()?) } else { Job::slow(move || Ok(Reply::of(&answer()?))) })
}

fn line_up(request: &mut Request) -> Result<LineUp> {
    let rule = NimRule::read(request, None)?;
    let players =
        request.required("seats", |given| given.list(SEATS, |seat| Player::parse_among(seat.text()?, &[])))?;
    LineUp::of(&rule.spec(players.len())?, &players).expect("a game of Nim")
}

pub fn play(request: &mut Request) -> Result<Job> {
    let NimRule { stones, take, goal } = NimRule::read(request, None)?;
    let seats = request.required("seatCount", spec::seat_count)?;
    let takes = request.optional("moves", |given| given.list(0..=MAX_NIM_STONES as usize, spec::nim_count))?;
    check_game(stones, &take, seats)?;
    // This replay has the refusals that the function was released with, such as `take-not-allowed`.
    let moves = takes.unwrap_or_default().into_iter().map(|take| Move { pile: 0, take });
    let position = Position::new(&[stones], seats)?.replay(&take, moves)?;
    let last_taker = position.last_taker(&take);
    Ok(Job::ready(&json!({
        "stones": position.stones(),
        "turn": position.turn(),
        "legal": take.takes(position.stones()),
        "loser": last_taker.filter(|_| goal == Goal::Loses),
        "winner": last_taker.filter(|_| goal == Goal::Wins),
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
