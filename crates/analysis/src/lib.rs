//! What can be found out about a game. docs/analysis.md describes the methods and their limits.
//!
//! The functions here take any [`Spec`](asobi_rules::Spec) and pick the method themselves: a graph of every position,
//! a solver tuned to the game, a search, or robots. Each returns [`Work`](asobi_common::stats::Work), which is done
//! slice by slice. All budgets count effort and never time, so an answer is the same on every machine.
//!
//! ```
//! use asobi_analysis::{Player, odds};
//! use asobi_common::stats::Step;
//!
//! let noughts_and_crosses = "board_line-3_rows-3.3.3".parse()?;
//! let odds = Step::finish(odds(&noughts_and_crosses, &[Player::Random; 2]))?;
//! assert!((odds.wins[0] - 737.0 / 1260.0).abs() < 1e-12);
//! # Ok::<(), asobi_common::Problem>(())
//! ```

#![deny(missing_docs)]

pub mod balance;
mod choosing;
mod evaluation;
mod exact;
mod graph;
mod note;
mod odds;
mod player;
pub mod playout;
mod review;
pub mod robot;
mod sampling;
pub mod search;
pub mod stones;
mod tuned;
mod values;
pub mod verdict;

pub use choosing::choose;
pub use evaluation::{Evaluation, MoveValue, Unit, Values};
pub use exact::{check_line_up, odds};
pub use odds::Odds;
pub use player::Player;
pub use review::{Judged, Review, review};
pub use sampling::Sampler;
pub use values::values;
pub use verdict::{Verdict, has_no_choices, verdict};

/// How long an answer may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// A fraction of a second.
    Quick,
    /// Some seconds.
    Full,
}
