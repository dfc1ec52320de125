//! What can be found out about a game.

#![deny(missing_docs)]

pub mod stones;
