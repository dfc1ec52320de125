//! Nim requests.

use super::spec::{self, NimFields};
use super::{Job, Reply, Request};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable, MAX_NIM_STONES, SEATS, Simulation};
use asobi_common::Result;
use asobi_common::stats::Series;
use asobi_rules::{Goal, Move};
use serde_json::json;
use std::rc::Rc;

/// Tables of up to this many steps take a few milliseconds, less than a trip to a worker.
const QUICK_STEPS: u64 = 100_000;

fn line_up(request: &mut Request) -> Result<LineUp> {
    let rule = NimFields::read(request, None)?;
    let players =
        request.required("seats", |given| given.list(SEATS, |seat| Player::parse_among(seat.text()?, &[])))?;
    LineUp::of(&rule.spec(players.len())?, &players).expect("a game of Nim")
}

pub fn play(request: &mut Request) -> Result<Job> {
    let rule = NimFields::read(request, None)?;
    let seats = request.required("seatCount", spec::seat_count)?;
    let take = |given| Ok(Move::take(0, spec::nim_count(given)?));
    let takes = request.optional("moves", |given| given.list(0..=MAX_NIM_STONES as usize, take))?.unwrap_or_default();
    let position = rule.spec(seats)?.after_takes(&takes)?;
    // At the end, `turn` is the seat that is stuck, and the one before it took last.
    let last_taker = position.turn().seat().is_none().then(|| (takes.len() - 1) % seats);
    Ok(Job::ready(&json!({
        "stones": position.piles()[0],
        "turn": takes.len() % seats,
        "legal": position.legal().iter().map(|take| take.taken().1).collect::<Vec<_>>(),
        "loser": last_taker.filter(|_| rule.goal == Goal::Loses),
        "winner": last_taker.filter(|_| rule.goal == Goal::Wins),
    })))
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let line_up = line_up(request)?;
    Ok(Job::paced(LossTable::cost(&line_up)? <= QUICK_STEPS, async move |pace| {
        let table = LossTable::new(&line_up, pace).await?;
        Ok(Reply::of(&json!({ "lossProbability": table.loss(line_up.stones(), 0) })))
    }))
}

pub fn simulate(request: &mut Request) -> Result<Job> {
    let simulation = Rc::new(Simulation::new(&line_up(request)?)?);
    let series = Series::new(simulation.clone(), request.games()?);
    let seed = request.seed()?;
    Ok(Job::sampled(vec![series], seed, move |tallies| {
        Reply::of(&json!({ "games": tallies[0].total(), "losses": simulation.losses(&tallies[0]), "seed": seed }))
    }))
}
