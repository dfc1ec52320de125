//! What every other crate builds on: refusals as data, typed input, sliced work, seeded sampling and statistics.

#![deny(missing_docs)]

pub mod input;
pub mod json;
pub mod pace;
mod phrase;
mod problem;
mod ranking;
pub mod stats;

pub use phrase::{Argument, Phrase, Value};
pub use problem::{Problem, Result};
pub use ranking::ranked;
