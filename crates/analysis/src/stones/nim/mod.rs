//! One pile and two to six seats. The last taker alone loses, or alone wins.

mod choices;
mod forcing;
mod line_up;
mod loss_table;
mod move_table;
mod simulation;

pub use forcing::Forcing;
pub use line_up::{LineUp, check_game};
pub use loss_table::LossTable;
pub use simulation::Simulation;

use asobi_rules::MAX_SEATS;
use std::ops::RangeInclusive;

/// The most stones in a game of Nim.
pub const MAX_NIM_STONES: u32 = 100_000;
/// How many seats a game may have.
pub const SEATS: RangeInclusive<usize> = 2..=MAX_SEATS;
