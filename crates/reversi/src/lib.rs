//! Othello and its variants.

#![deny(missing_docs)]

pub mod board;
pub mod diagram;
pub mod engine;
mod game;
mod playout;
mod position;
mod results;
mod rule;
pub mod transcript;
mod turn;
pub mod typed;
pub mod wipe_out;

pub use board::{Board, Square};
pub use game::{Game, Ply, Sequel};
pub use playout::RandomGames;
pub use position::{Move, Position};
pub use results::Results;
pub use rule::{Count, DoubleMove, Empties, Rule, Side, When};
pub use turn::Turn;
