//! Take-away requests.

use super::request::Fields;
use super::{Job, Reply, Request, spec};
use asobi_analysis::stones::{Solver, WinTable};
use asobi_common::pace::{Pace, unpaced};
use asobi_common::{Result, problem};
use asobi_rules::{Ending, MAX_PILES, MAX_STONES, Move, Position, Shape, Spec, TakeRule, Turn};
use serde::Serialize;
use serde_json::json;

/// With takes and counts up to these, a table takes about a millisecond, less than a trip to a worker.
const QUICK_TAKE: u32 = 12;
const QUICK_COUNT: u32 = 100_000;

#[derive(Serialize)]
struct PileTake {
    pile: usize,
    take: u32,
}

fn written(moves: Vec<Move>) -> Vec<PileTake> {
    moves.into_iter().map(Move::taken).map(|(pile, take)| PileTake { pile, take }).collect()
}

fn read_move(fields: &mut Fields) -> Result<Move> {
    let pile = fields.required("pile", |given| given.integer(0..=MAX_PILES as i64 - 1))?;
    Ok(Move::take(pile as u8, fields.required("take", spec::pile_count)?))
}

#[derive(Serialize)]
struct Played {
    piles: Vec<u32>,
    turn: usize,
    legal: Vec<PileTake>,
    winner: Option<usize>,
}

pub fn play(request: &mut Request) -> Result<Job> {
    let (take, ending) = spec::parity_rule(request, None)?;
    let start = request.required("piles", spec::piles)?;
    let moves =
        request.optional("moves", |given| given.list(0..=MAX_STONES as usize, |item| item.object(read_move)))?;
    let moves = moves.unwrap_or_default();
    let quick = start.iter().sum::<u32>() <= QUICK_COUNT / 10;
    let replay =
        async move |pace: &Pace| Ok((game(&start, &take, ending, pace).await?.after_takes(&moves)?, moves.len() % 2));
    let reply = |(position, turn): (Position, usize)| {
        let winner = if let Turn::Over(winners) = position.turn() { winners.iter().next() } else { None };
        Played { piles: position.piles(), turn, legal: written(position.legal()), winner }
    };
    if quick {
        return unpaced(replay).map(|played| Job::ready(&reply(played)));
    }
    Ok(Job::paced(false, async move |pace| replay(pace).await.map(|played| Reply::of(&reply(played)))))
}

/// A spec lists its takes, which for a long formula and a large pile is too slow to do in one go.
async fn game(piles: &[u32], take: &TakeRule, ending: Ending, pace: &Pace) -> Result<Spec> {
    TakeRule::parse(take.spelling())?.prepare(piles.iter().copied().max().unwrap_or(0), pace).await;
    Spec::parity_position(piles, take.spelling(), ending)
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let (take, ending) = spec::parity_rule(request, None)?;
    match (request.optional("upTo", spec::pile_count)?, request.optional("piles", spec::piles)?) {
        (Some(up_to), None) => Ok(table(take, ending, up_to)),
        (None, Some(piles)) => {
            let steps = Solver::cost(&take, ending, &piles)?.max(piles.iter().sum::<u32>().into());
            Ok(position(piles, take, ending, steps <= u64::from(QUICK_COUNT / 20)))
        }
        _ => Err(problem!("count-or-piles").in_field("upTo")),
    }
}

/// A table is about every count of stones, so it has no start and needs no spec.
fn table(take: TakeRule, ending: Ending, up_to: u32) -> Job {
    let quick = up_to <= QUICK_COUNT && matches!(take.shape(), Shape::Finite { largest: ..=QUICK_TAKE });
    Job::paced(quick, async move |pace| {
        let table = WinTable::new(&take, ending, up_to, pace).await?;
        Ok(Reply::of(&json!({
            "wins": table.marks(),
            "period": table.period(),
            "parity": table.parity_decides(),
            "losingRemainders": table.losing_remainders(),
            "alternationBreaks": table.alternation_breaks(),
            "searched": table.searched(),
        })))
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    win: bool,
    winning_moves: Vec<PileTake>,
    grundy: Option<Vec<u32>>,
}

fn position(piles: Vec<u32>, take: TakeRule, ending: Ending, quick: bool) -> Job {
    Job::paced(quick, async move |pace| {
        let spec = game(&piles, &take, ending, pace).await?;
        let (solver, start) = (Solver::new(&spec, pace).await?, spec.start());
        let grundy = match (&piles[..], ending) {
            (&[stones], Ending::LastMoverWins) => solver.grundy_of_pile(stones).map(|value| vec![value]),
            _ => solver.grundy(&piles),
        };
        Ok(Reply::of(&Solved {
            win: solver.wins(&piles),
            winning_moves: written(solver.winning_moves(&start)),
            grundy,
        }))
    })
}
