//! Seeded sampling in blocks, integer tallies, intervals and tests.

mod effect;
mod estimate;
mod ranks;
mod sampling;
mod significance;
mod tally;

pub use effect::Effect;
pub use estimate::{Estimate, Summary, Z_95};
pub use ranks::{MOST_RANKED_EXACTLY, RankTest};
pub use sampling::{Generator, Seed, Series, Step, Trial, Work};
pub use significance::{SIGNIFICANT, at_least, evenness};
pub use tally::Tally;
