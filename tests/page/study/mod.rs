//! The studies with people.

mod class;
mod lessons;
mod model;
mod nim;
mod othello;
mod parity;
mod records;
mod totals;
