//! Piles, turns and checked moves.

use super::SEATS;
use asobi_common::input::Named;
use asobi_common::{Result, phrase, problem};
use asobi_rules::{MAX_STONES, TakeRule};
use serde::{Deserialize, Serialize};

/// The most piles in one game.
pub const MAX_PILES: usize = 5;

/// Who wins a two-player game once no take is possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Whoever moved last wins, even if stones remain.
    LastMoverWins,
    /// Whoever moved last loses, even if stones remain.
    LastMoverLoses,
    /// The prototype's reading: taking the very last stone loses, and so does being stuck with stones left.
    StuckLoses,
}

impl Named for Ending {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::LastMoverWins, "wins"), (Self::LastMoverLoses, "loses"), (Self::StuckLoses, "stuck")];
}

impl Ending {
    /// Whether a player who cannot move has won.
    pub fn stuck_player_wins(self, stones_remain: bool) -> bool {
        match self {
            Self::LastMoverWins => false,
            Self::LastMoverLoses => true,
            Self::StuckLoses => !stones_remain,
        }
    }
}

/// Taking some stones from one pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Move {
    /// The pile, counted from 0.
    pub pile: usize,
    /// How many stones.
    pub take: u32,
}

/// The piles and whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    piles: Vec<u32>,
    seats: usize,
    turn: usize,
}

impl Position {
    /// The start of a game, with seat 0 to move.
    pub fn new(piles: &[u32], seats: usize) -> Result<Self> {
        if !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(problem!("list-length", min = 1, max = MAX_PILES).in_field("piles"));
        }
        if piles.iter().any(|&pile| pile > MAX_STONES) {
            return Err(problem!("out-of-range", min = 0, max = MAX_STONES).in_field("piles"));
        }
        if !SEATS.contains(&seats) {
            return Err(problem!("out-of-range", min = *SEATS.start(), max = *SEATS.end()).in_field("seatCount"));
        }
        Ok(Self { piles: piles.to_vec(), seats, turn: 0 })
    }

    /// The stones in each pile.
    pub fn piles(&self) -> &[u32] {
        &self.piles
    }

    /// The stones in all piles.
    pub fn stones(&self) -> u32 {
        self.piles.iter().sum()
    }

    /// The seat to move, or the seat that is stuck at the end.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// Every possible move, by pile and then by take.
    pub fn legal(&self, rule: &TakeRule) -> Vec<Move> {
        let from = |(pile, &stones)| rule.takes(stones).into_iter().map(move |take| Move { pile, take });
        self.piles.iter().enumerate().flat_map(from).collect()
    }

    /// Whether no take is possible.
    pub fn is_over(&self, rule: &TakeRule) -> bool {
        self.piles.iter().all(|&pile| pile < rule.smallest())
    }

    /// The position after a move.
    pub fn play(&self, rule: &TakeRule, Move { pile, take }: Move) -> Result<Self> {
        if self.is_over(rule) {
            return Err(problem!("stones-game-over"));
        }
        let stones = *self.piles.get(pile).ok_or_else(|| problem!("no-such-pile", piles = self.piles.len()))?;
        if take > stones {
            return Err(problem!("too-few-stones", take = take, stones = stones));
        }
        if !rule.allows(take) {
            return Err(problem!("take-not-allowed", take = take, rule = rule.describe()));
        }
        let mut next = Self { turn: (self.turn + 1) % self.seats, ..self.clone() };
        next.piles[pile] -= take;
        Ok(next)
    }

    /// The position after several moves. A refusal says which move is at fault.
    pub fn replay(&self, rule: &TakeRule, moves: impl IntoIterator<Item = Move>) -> Result<Self> {
        moves.into_iter().enumerate().try_fold(self.clone(), |position, (index, next)| {
            let located = |problem: asobi_common::Problem| problem.within(phrase!("stones-move", number = index + 1));
            position.play(rule, next).map_err(|problem| located(problem.in_field("moves")))
        })
    }

    /// The seat that moved last, once the game is over.
    pub fn last_taker(&self, rule: &TakeRule) -> Option<usize> {
        self.is_over(rule).then_some((self.turn + self.seats - 1) % self.seats)
    }

    /// The winner of a two-player game, once it is over.
    pub fn winner(&self, rule: &TakeRule, ending: Ending) -> Option<usize> {
        let last = self.last_taker(rule)?;
        Some(if ending.stuck_player_wins(self.stones() > 0) { self.turn } else { last })
    }
}
