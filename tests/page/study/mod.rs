//! The studies with people.

mod class;
mod model;
mod nim;
mod othello;
mod parity;
mod records;
