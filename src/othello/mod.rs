//! Othello and its variants.

pub mod board;
pub mod diagram;
pub mod engine;
mod game;
mod position;
mod rule;
pub mod transcript;
mod turn;
pub mod typed;

pub use board::{Board, Square};
pub use game::{Game, Ply, Sequel};
pub use position::{Move, Position};
pub use rule::{Count, DoubleMove, Empties, Rule, Side, When};
pub use turn::Turn;
