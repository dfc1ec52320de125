//! Dice notation, rolls and exact distributions, all driven by one parsed [`Expression`].
//!
//! docs/dice.md describes the notation, the methods and the limits.

#![deny(missing_docs)]

mod expression;
pub mod limits;
mod luck;
mod notation;
mod odds;
mod operator;
mod pairs;
mod parts;
mod roll;
mod roller;
mod support;
mod tally;
mod term;

pub use expression::Expression;
pub use luck::{Fairness, Outlier, Verdict, streak_of_any_face, streak_of_outcome};
pub use odds::{Calculation, Contest, Distribution, Fraction, Row};
pub use pairs::Pair;
pub use parts::{Parts, Variation};
pub use roll::{Die, Roll, RolledTerm};
pub use tally::read_tally;
