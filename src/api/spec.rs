//! Reads each game's fields into the [`Spec`] that the screens use.

use super::Request;
use super::request::Given;
use asobi_analysis::stones::{MAX_NIM_STONES, check_game};
use asobi_common::input::choice;
use asobi_common::{Problem, Result, problem};
use asobi_reversi::{Game, Position, Rule, Side, diagram, transcript};
use asobi_rules::{Ending, Goal, MAX_PILES, MAX_SEATS, MAX_STONES, Replay, Reversi, Spec, TakeRule};

/// The `rule` of a user's own game, as an object or as the text of a link.
pub fn custom(request: &mut Request) -> Result<Spec> {
    request.required("rule", |given| given.text().map_or_else(|_| Spec::from_json(given.0.clone()), str::parse))
}

/// The game that `game` names. What a lab's request leaves out is as its Play tab opens.
pub fn of_any_game(request: &mut Request) -> Result<Spec> {
    match request.required("game", |given| choice(given.text()?, &["custom", "nim", "parity", "othello"]))? {
        0 => custom(request),
        1 => NimFields::read(request, Some((21, "1-3")))?.spec(request.optional("seatCount", seat_count)?.unwrap_or(3)),
        2 => {
            let (take, ending) = parity_rule(request, Some(("odd", Ending::LastMoverWins)))?;
            Spec::parity(&request.optional("piles", piles)?.unwrap_or(vec![3, 5, 7]), take.spelling(), ending)
        }
        _ => reversi(request),
    }
}

/// The `take` field, which is needed unless it has a default.
fn take(request: &mut Request, default: Option<&str>) -> Result<TakeRule> {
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
pub struct NimFields {
    pub stones: u32,
    pub take: TakeRule,
    pub goal: Goal,
}

impl NimFields {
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

/// The parity lab's `take` and `last`, which are needed unless they have defaults.
pub fn parity_rule(request: &mut Request, defaults: Option<(&str, Ending)>) -> Result<(TakeRule, Ending)> {
    let (takes, ending) = defaults.unzip();
    Ok((take(request, takes)?, request.optional("last", Given::named)?.or(ending).ok_or_else(|| missing("last"))?))
}

pub fn pile_count(given: Given) -> Result<u32> {
    Ok(given.integer(0..=MAX_STONES.into())? as u32)
}

pub fn piles(given: Given) -> Result<Vec<u32>> {
    given.list(1..=MAX_PILES, pile_count)
}

/// The Reversi lab's game from its opening. Whatever `rule` leaves out is as in the standard game.
pub fn reversi(request: &mut Request) -> Result<Spec> {
    Spec::reversi(&Position::start(reversi_rule(request)?))
}

fn reversi_rule(request: &mut Request) -> Result<Rule> {
    Ok(request.optional("rule", |given| given.object(Reversi::read_rule))?.unwrap_or(Rule::STANDARD))
}

/// The game of Reversi that `rule` and either `moves` or `board` with `turn` describe; with neither, the opening.
pub fn reversi_game(request: &mut Request) -> Result<Replay> {
    let rule = reversi_rule(request)?;
    let played = request.optional("moves", |given| transcript::read(rule, given.text()?))?;
    let side: Option<Side> = request.optional("turn", Given::named)?;
    let set_up =
        request.optional("board", |given| diagram::read(rule, given.text()?, side.ok_or_else(|| missing("turn"))?))?;
    Replay::of_reversi(&match (played, set_up) {
        (Some(_), Some(_)) => return Err(problem!("othello-moves-or-board").in_field("board")),
        (_, None) if side.is_some() => return Err(problem!("othello-moves-or-board").in_field("turn")),
        (None, Some(position)) => Game::from_position(position),
        (played, None) => played.unwrap_or_else(|| Game::new(rule)),
    })
}
