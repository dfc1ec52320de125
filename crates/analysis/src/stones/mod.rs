//! Solvers for [plain stones](asobi_rules::Spec::plain_stones), which reach piles far beyond the graph and give the
//! result for every count at once. tests/facade/tuned.rs holds them equal to the graph.

mod duel;
mod nim;
mod runs;

pub use duel::{CounterExample, Period, Solver, Stuck, Survey, WinTable};
pub use nim::{Forcing, LineUp, LossTable, MAX_NIM_STONES, SEATS, Simulation, check_game};

use asobi_common::{Problem, Result, problem};
use asobi_rules::MAX_STEPS;

/// The steps of these solvers that take as long as one unit of a pace's effort.
pub(crate) const STEPS_PER_EFFORT: u64 = 8;

/// Passes on a cost that is within the limit, or blames `field` for it.
pub fn affordable(steps: u64, field: &str) -> Result<u64> {
    if steps <= MAX_STEPS { Ok(steps) } else { Err(too_costly(field)) }
}

fn too_costly(field: &str) -> Problem {
    problem!("stones-too-costly", max = MAX_STEPS).in_field(field)
}
