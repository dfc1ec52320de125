//! Seeded sampling in blocks, integer tallies, intervals and tests.

mod estimate;
mod sampling;
mod significance;
mod tally;

pub use estimate::{Estimate, Summary, Z_95};
pub use sampling::{Generator, Seed, Series, Step, Trial, Work};
pub use significance::{SIGNIFICANT, at_least, evenness};
pub use tally::Tally;
