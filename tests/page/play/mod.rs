//! The Play tabs.

mod nim;
mod othello;
mod parity;
