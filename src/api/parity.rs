//! Take-away requests.

use super::nim::here_if;
use super::request::{Fields, Given};
use super::{Job, Request, spec};
use asobi_analysis::stones::{Ending, MAX_PILES, Move, Position, Solver, Table};
use asobi_common::{Result, problem};
use asobi_rules::{MAX_STONES, Shape, TakeRule};
use serde_json::json;

/// With takes and counts up to these, a table takes about a millisecond, less than a trip to a worker.
const QUICK_TAKE: u32 = 12;
const QUICK_COUNT: u32 = 100_000;

fn count(given: Given) -> Result<u32> {
    Ok(given.integer(0..=MAX_STONES.into())? as u32)
}

fn game(request: &mut Request) -> Result<(TakeRule, Ending)> {
    Ok((spec::take(request, None)?, request.required("last", Given::named)?))
}

fn position(given: Given) -> Result<Position> {
    Position::new(&given.list(1..=MAX_PILES, count)?, 2)
}

fn one_move(fields: &mut Fields) -> Result<Move> {
    let pile = fields.required("pile", |given| given.integer(0..=MAX_PILES as i64 - 1))?;
    Ok(Move { pile: pile as usize, take: fields.required("take", count)? })
}

pub fn play(request: &mut Request) -> Result<Job> {
    let (rule, ending) = game(request)?;
    let start = request.required("piles", position)?;
    let moves = request.optional("moves", |given| given.list(0..=MAX_STONES as usize, |item| item.object(one_move)))?;
    let position = start.replay(&rule, moves.unwrap_or_default())?;
    let quick = position.stones() <= QUICK_COUNT / 10;
    here_if(quick, move || {
        Ok(Played {
            piles: position.piles().to_vec(),
            turn: position.turn(),
            legal: position.legal(&rule),
            winner: position.winner(&rule, ending),
        })
    })
}

#[derive(serde::Serialize)]
struct Played {
    piles: Vec<u32>,
    turn: usize,
    legal: Vec<Move>,
    winner: Option<usize>,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Solved {
    win: bool,
    winning_moves: Vec<Move>,
    grundy: Option<Vec<u32>>,
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let (rule, ending) = game(request)?;
    match (request.optional("upTo", count)?, request.optional("piles", position)?) {
        (Some(up_to), None) => table(rule, ending, up_to),
        (None, Some(position)) => piles(rule, ending, position),
        _ => Err(problem!("count-or-piles").in_field("upTo")),
    }
}

fn table(rule: TakeRule, ending: Ending, up_to: u32) -> Result<Job> {
    let quick = up_to <= QUICK_COUNT && matches!(rule.shape(), Shape::Finite { largest: ..=QUICK_TAKE });
    here_if(quick, move || {
        let table = Table::new(&rule, ending, up_to)?;
        Ok(json!({
            "wins": table.marks(),
            "period": table.period(),
            "parity": table.parity_decides(),
            "losingRemainders": table.losing_remainders(),
            "alternationBreaks": table.alternation_breaks(),
            "searched": table.searched(),
        }))
    })
}

fn piles(rule: TakeRule, ending: Ending, position: Position) -> Result<Job> {
    let quick = Solver::cost(&rule, ending, &position)?.max(position.stones().into()) <= u64::from(QUICK_COUNT / 20);
    here_if(quick, move || {
        let solver = Solver::new(&rule, ending, &position)?;
        let piles = position.piles();
        let winning_moves = solver.winning_moves(&position);
        let grundy = match (piles, ending) {
            (&[stones], Ending::LastMoverWins) => solver.grundy_of_pile(stones).map(|value| vec![value]),
            _ => solver.grundy(piles),
        };
        Ok(Solved { win: solver.wins(piles), winning_moves, grundy })
    })
}
