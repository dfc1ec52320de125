//! Reads each game's fields into the [`Spec`] that the screens use.

use super::Request;
use super::request::Given;
use asobi_analysis::stones::{Ending, MAX_NIM_STONES, MAX_PILES, check_game};
use asobi_common::Result;
use asobi_common::input::choice;
use asobi_reversi::Position;
use asobi_rules::{Goal, MAX_SEATS, MAX_STONES, Spec, TakeRule};

/// The `rule` of a user's own game, as an object or as the text of a link.
pub fn custom(request: &mut Request) -> Result<Spec> {
    request.required("rule", |given| given.text().map_or_else(|_| Spec::from_json(given.0.clone()), str::parse))
}

/// The game that `game` names. What a lab's request leaves out is as its Play tab opens.
pub fn of_any_game(request: &mut Request) -> Result<Spec> {
    match request.required("game", |given| choice(given.text()?, &["custom", "nim", "parity", "othello"]))? {
        0 => custom(request),
        1 => nim(request),
        2 => parity(request),
        _ => Spec::reversi(&Position::start(super::othello::rule(request)?)),
    }
}

fn take(request: &mut Request, default: &str) -> Result<TakeRule> {
    request.optional("take", |given| TakeRule::parse(&given.typed()))?.map_or_else(|| TakeRule::parse(default), Ok)
}

fn nim(request: &mut Request) -> Result<Spec> {
    let stones = request.optional("stones", |given| given.integer(1..=MAX_NIM_STONES.into()))?.unwrap_or(21) as u32;
    let take = take(request, "1-3")?;
    let goal = request.optional("last", Given::named)?.unwrap_or(Goal::Loses);
    let seats = request.optional("seatCount", |given| given.integer(2..=MAX_SEATS as i64))?.unwrap_or(3) as usize;
    check_game(stones, &take, seats)?;
    Spec::nim(stones, take.spelling(), seats, goal)
}

fn parity(request: &mut Request) -> Result<Spec> {
    let take = take(request, "odd")?;
    let ending = request.optional("last", Given::named)?.unwrap_or(Ending::LastMoverWins);
    let pile = |pile: Given| Ok(pile.integer(0..=MAX_STONES.into())? as u32);
    let piles = request.optional("piles", |given| given.list(1..=MAX_PILES, pile))?.unwrap_or(vec![3, 5, 7]);
    let goal = if ending == Ending::LastMoverWins { Goal::Wins } else { Goal::Loses };
    Spec::parity(&piles, take.spelling(), goal, ending == Ending::StuckLoses)
}
