//! Othello and its variants.

pub mod board;
mod position;
mod rule;
mod turn;

pub use board::{Board, Square};
pub use position::{Move, Position};
pub use rule::{Count, DoubleMove, Empties, Rule, Side, When};
pub use turn::Turn;
