//! Games of taking stones from piles. Nim for several seats and the parity puzzle are one game.
//!
//! Players move in turn, each taking an allowed number of stones from one pile. Nobody passes. The game ends when
//! no take is possible, even if stones remain, and whoever moved last counts as the last taker.

mod nim;
mod position;
mod rule;
mod runs;

pub use nim::{Forcing, Goal, LineUp, MAX_NIM_STONES, Odds, Player, SEATS, Simulation, check_game};
pub use position::{Ending, MAX_PILES, Move, Position};
pub use rule::{Shape, TakeRule};

/// The most stones in one pile, and the largest number that a rule may name.
pub const MAX_STONES: u32 = 1_000_000;
