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
mod roll;
mod roller;
mod simple;
mod support;
mod term;

pub use expression::Expression;
pub use luck::{Fairness, Verdict, streak_of_any_face, streak_of_outcome};
pub use odds::{Calculation, Contest, Distribution, Fraction, Row};
pub use roll::{Die, Roll, RolledTerm};
pub use simple::Simple;
pub use term::Selection;
