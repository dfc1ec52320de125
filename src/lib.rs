//! The core of Asobi Lab: everything on the page that can be right or wrong.
//!
//! Imports run one way:
//! `browser → api → {notebook, publish} → session → labs → {stones, othello, dice, report} → {input, stats} → text`.

#![deny(missing_docs)]

pub mod api;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod labs;
pub mod notebook;
pub mod publish;
pub mod report;
pub mod session;

// Compiled for speed, where the modules above are compiled for size.
pub use asobi_games::{dice, input, othello, problem, say, stats, stones, text};
