//! The games themselves: rules, solvers, playouts and the engine, with the statistics and words that they use.
//!
//! This is the root of the crate `asobi-games`, which is compiled for speed. `lib.rs` re-exports its modules.

#![deny(missing_docs)]

pub mod dice;
pub mod input;
pub mod othello;
pub mod stats;
pub mod stones;
pub mod text;
