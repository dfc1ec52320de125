//! Reads each game's fields into the [`Spec`] that the screens use.

use super::Request;
use super::request::Given;
use asobi_analysis::stones::{Ending, MAX_NIM_STONES, MAX_PILES, check_game};
use asobi_common::input::choice;
use asobi_common::{Problem, Result, problem};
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
        1 => NimRule::read(request, Some((21, "1-3")))?.spec(request.optional("seatCount", seat_count)?.unwrap_or(3)),
        2 => parity(request),
        _ => Spec::reversi(&Position::start(super::othello::rule(request)?)),
    }
}

/// The `take` field, which is needed unless it has a default.
pub fn take(request: &mut Request, default: Option<&str>) -> Result<TakeRule> {
    let given = request.optional("take", |given| TakeRule::parse(&given.typed()))?;
    given.map_or_else(|| TakeRule::parse(default.ok_or_else(|| missing("take"))?), Ok)
}

fn missing(field: &str) -> Problem {
    problem!("missing").in_field(field)
}

pub fn nim_count(given: Given) -> Result<u32> {
    Ok(given.integer(1..=MAX_NIM_STONES.into())? as u32)
}

pub fn seat_count(given: Given) -> Result<usize> {
    Ok(given.integer(2..=MAX_SEATS as i64)? as usize)
}

/// Nim's fields apart from its seats, which some functions count and others list.
pub struct NimRule {
    pub stones: u32,
    pub take: TakeRule,
    pub goal: Goal,
}

impl NimRule {
    /// `stones` and `take` are needed unless they have defaults.
    pub fn read(request: &mut Request, defaults: Option<(u32, &str)>) -> Result<Self> {
        let (stones, takes) = defaults.unzip();
        Ok(Self {
            stones: request.optional("stones", nim_count)?.or(stones).ok_or_else(|| missing("stones"))?,
            take: take(request, takes)?,
            goal: request.optional("last", Given::named)?.unwrap_or(Goal::Loses),
        })
    }

    pub fn spec(&self, seats: usize) -> Result<Spec> {
        check_game(self.stones, &self.take, seats)?;
        Spec::nim(self.stones, self.take.spelling(), seats, self.goal)
    }
}

fn parity(request: &mut Request) -> Result<Spec> {
    let take = take(request, Some("odd"))?;
    let ending = request.optional("last", Given::named)?.unwrap_or(Ending::LastMoverWins);
    let pile = |pile: Given| Ok(pile.integer(0..=MAX_STONES.into())? as u32);
    let piles = request.optional("piles", |given| given.list(1..=MAX_PILES, pile))?.unwrap_or(vec![3, 5, 7]);
    let goal = if ending == Ending::LastMoverWins { Goal::Wins } else { Goal::Loses };
    Spec::parity(&piles, take.spelling(), goal, ending == Ending::StuckLoses)
}
