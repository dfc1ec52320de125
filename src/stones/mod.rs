//! Games of taking stones from piles. Nim for several seats and the parity puzzle are one game.
//!
//! Players move in turn, each taking an allowed number of stones from one pile. Nobody passes. The game ends when
//! no take is possible, even if stones remain, and whoever moved last counts as the last taker.

mod duel;
mod nim;
mod position;
mod rule;
mod runs;

pub use duel::{CounterExample, Period, Solver, Stuck, Survey, Table};
pub use nim::{Forcing, Goal, LineUp, MAX_NIM_STONES, Odds, Player, SEATS, Simulation, check_game};
pub use position::{Ending, MAX_PILES, Move, Position};
pub use rule::{Shape, TakeRule};

use crate::problem;
use crate::text::{Problem, Result};

/// The most stones in one pile, and the largest number that a rule may name.
pub const MAX_STONES: u32 = 1_000_000;
/// The most steps spent on one answer: a second or two. A step is about 10 ns of work.
const MAX_STEPS: u64 = 150_000_000;

/// Passes on a cost that is within the limit, or blames `field` for it.
pub fn affordable(steps: u64, field: &str) -> Result<u64> {
    if steps <= MAX_STEPS { Ok(steps) } else { Err(too_costly(field)) }
}

fn too_costly(field: &str) -> Problem {
    problem!("stones-too-costly", max = MAX_STEPS).in_field(field)
}
