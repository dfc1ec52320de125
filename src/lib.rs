//! The core of Asobi Lab: what the page shows and stores. The games themselves are in `crates/`.
//!
//! Imports run one way: `browser → api → class → {notebook, publish} → activities → labs → view → text`.

#![deny(missing_docs)]

pub mod activities;
pub mod api;
#[cfg(target_arch = "wasm32")]
mod browser;
pub mod class;
pub mod labs;
pub mod notebook;
pub mod publish;
pub mod text;
pub mod view;
