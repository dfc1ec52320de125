//! What a game is. Nothing here holds words: refusals and descriptions are data.

#![deny(missing_docs)]

mod take;

pub use take::{MAX_STEPS, MAX_STONES, Shape, TakeRule};
