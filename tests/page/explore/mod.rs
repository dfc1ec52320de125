//! The experiments.

mod nim;
mod othello;
mod parity;
