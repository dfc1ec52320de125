//! What a game is. Nothing here holds words: refusals and descriptions are data.
//!
//! A [`Design`] is a rule as it is edited, and a [`Spec`] is one that has been checked. Screens follow a game with a
//! [`Replay`]. Analyses step through it with a [`Position`], or, where every nanosecond counts, with the family's own
//! [`Rules`] from [`with_rules!`]. docs/families.md describes the families and their limits.
//!
//! ```
//! use asobi_rules::{Replay, Seats, Spec, Turn};
//!
//! let spec: Spec = "board_line-3_rows-3.3.3".parse()?;
//! let game = Replay::new(&spec, &["a1", "a2", "b1", "b2", "c1"])?;
//! assert_eq!(game.position().turn(), Turn::Over(Seats::only(0)));
//! # Ok::<(), asobi_common::Problem>(())
//! ```

#![deny(missing_docs)]

pub mod board;
mod design;
mod dice;
mod ending;
mod event;
mod fingerprint;
mod moves;
mod plain_stones;
mod position;
pub mod race;
mod replay;
pub mod reversi;
mod rules;
mod seating;
mod spec;
pub mod stones;
mod take;

pub use board::{Board, Placing};
pub use design::{Design, Family};
pub use dice::Dice;
pub use ending::Ending;
pub use event::{Content, Event, Layout, Log};
pub use moves::{Cell, Move};
pub use position::Position;
pub use race::{Choice, Overshoot, Race};
pub use replay::{Ply, Replay};
pub use reversi::Reversi;
pub use rules::{Candidate, Outcome, Rules, Turn};
pub use seating::{Goal, MAX_SEATS, Order, Seats};
pub use spec::{AnyRules, Spec};
pub use stones::{MAX_PILES, Stones};
pub use take::{MAX_STEPS, MAX_STONES, Shape, TakeRule};
