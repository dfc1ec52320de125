//! The computer player, for every rule. docs/engine.md describes how it works and how well it plays.
//!
//! All of its work comes in slices ([`Work`](asobi_common::stats::Work)), and none depends on what was searched before.
//!
//! ```
//! use asobi_reversi::{Position, Rule, engine};
//! use asobi_common::stats::{Seed, Step};
//!
//! let start = Position::start(Rule { size: 4, ..Rule::STANDARD });
//! let verdict = Step::finish(engine::solve(start, Seed(1))?);
//! assert_eq!((verdict.score, verdict.exact), (-8.0, true));
//! # Ok::<(), asobi_common::Problem>(())
//! ```

mod analysis;
mod caution;
mod endgame;
mod evaluation;
mod geometry;
mod level;
mod lookahead;
mod matches;
mod node;
mod patterns;
mod root;
mod search;
mod table;
pub mod training;
mod weights;

pub use analysis::{MAX_EXACT_EMPTIES, MAX_EXACT_EMPTIES_DOUBLE, assess, choose, solve};
pub use level::Level;
pub use matches::{Match, PairedMatch, Player};
pub use root::Verdict;
