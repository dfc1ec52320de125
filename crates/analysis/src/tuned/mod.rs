//! Solvers that know one kind of game, for what the graph cannot hold: long piles of stones, and Reversi in discs.
//! tests/facade/tuned.rs holds them equal to the graph on small games.

mod reversi;
mod stones;

use crate::note::Note;
use crate::playout::Agent;
use crate::{Depth, Odds, Player, Values};
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Work;
use asobi_common::{Problem, Result, problem};
use asobi_rules::{Position, Spec};

/// Each answer is none where the solver has no better way than the generic one.
pub trait Tuned {
    /// Refuses a seat's player, which only some games have, unless this is such a game.
    fn check(&self, players: &[Player], seat: usize) -> Result<()>;

    /// How a seat's player moves.
    fn agent<'a>(&'a self, players: &'a [Player], seat: usize, pace: &'a Pace) -> Paced<'a, Option<Agent>>;

    /// A good player that is quick enough to play hundreds of games.
    fn skilled(&self, depth: Depth) -> Player;

    /// The exact odds from the start, if they take about `effort` or less.
    fn odds<'a>(&'a self, players: &'a [Player], effort: u64, pace: &'a Pace) -> Paced<'a, Option<Odds>>;

    /// The position and every legal move.
    fn values<'a>(&'a self, position: &'a Position, depth: Depth, pace: &'a Pace) -> Paced<'a, Option<Values>>;

    /// The position and its best move alone, where that is much quicker than all of them.
    fn best_move(&self, _position: &Position) -> Option<Work<Values>> {
        None
    }

    /// What else a verdict should say.
    fn notes(&self) -> Vec<Note>;

    /// Whether the rule alone proves that every game has the same winner.
    fn is_foregone(&self) -> bool {
        false
    }
}

/// The solver for a game, if it has one. It does no work until it is asked.
pub fn of(spec: &Spec) -> Option<Box<dyn Tuned>> {
    let stones = || stones::StonesSolvers::of(spec).map(|stones| Box::new(stones) as _);
    reversi::ReversiEngine::of(spec).map(|reversi| Box::new(reversi) as _).or_else(stones)
}

pub fn not_here(player: Player) -> Problem {
    problem!("player-not-here", player = player.spelling())
}
