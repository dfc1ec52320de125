//! The workshop: any twist on any game.

// Until the editor joins them, some of these modules' functions have no caller.
#![allow(dead_code)]

mod bridge;
mod grid;
mod order;
mod words;

pub use bridge::{edit_link, fair_link, race_link};
pub use words::rule_sentences;

/// The editor's path, under which the notebook keeps made games.
pub const EDIT: &str = "make/edit";
