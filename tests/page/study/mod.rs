//! The studies with people.

mod nim;
mod othello;
mod parity;
