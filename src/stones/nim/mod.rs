//! One pile and two to six seats. The last taker alone loses, or alone wins.

mod forcing;
mod line_up;
mod odds;
mod player;
mod simulation;

pub use forcing::Forcing;
pub use line_up::{Goal, LineUp, check_game};
pub use odds::Odds;
pub use player::Player;
pub use simulation::Simulation;

use crate::problem;
use crate::text::Result;
use std::ops::RangeInclusive;

/// The most stones in a game of Nim.
pub const MAX_NIM_STONES: u32 = 100_000;
/// How many seats a game may have.
pub const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
const MAX_SEATS: usize = 6;
/// The most steps spent on one table: a second or two.
const MAX_COST: u64 = 150_000_000;

fn affordable(steps: u64) -> Result<()> {
    if steps <= MAX_COST {
        return Ok(());
    }
    Err(problem!("nim-too-costly", steps = steps, max = MAX_COST).in_field("stones"))
}
