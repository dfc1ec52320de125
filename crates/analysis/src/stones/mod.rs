//! Games of taking stones from piles. Nim for several seats and the parity puzzle are one game.
//!
//! Players move in turn, each taking an allowed number of stones from one pile. Nobody passes. The game ends when
//! no take is possible, even if stones remain, and whoever moved last counts as the last taker.

mod duel;
mod nim;
mod position;
mod runs;

pub use duel::{CounterExample, Period, Solver, Stuck, Survey, Table};
pub use nim::{Forcing, Goal, LineUp, MAX_NIM_STONES, Odds, Player, SEATS, Simulation, check_game};
pub use position::{Ending, MAX_PILES, Move, Position};

use asobi_common::{Problem, Result, problem};
use asobi_rules::MAX_STEPS;

/// Passes on a cost that is within the limit, or blames `field` for it.
pub fn affordable(steps: u64, field: &str) -> Result<u64> {
    if steps <= MAX_STEPS { Ok(steps) } else { Err(too_costly(field)) }
}

fn too_costly(field: &str) -> Problem {
    problem!("stones-too-costly", max = MAX_STEPS).in_field(field)
}
