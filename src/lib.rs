//! The core of Asobi Lab: everything on the page that can be right or wrong.
//!
//! Imports run one way:
//! `browser → api → {notebook, publish} → session → labs → {stones, othello, dice, report} → {input, stats} → text`.

#![deny(missing_docs)]

pub mod api;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod dice;
pub mod input;
pub mod labs;
pub mod notebook;
pub mod othello;
pub mod publish;
pub mod report;
pub mod session;
pub mod stats;
pub mod stones;
pub mod text;
