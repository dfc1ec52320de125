//! What can be found out about a game.

#![deny(missing_docs)]

pub mod playout;
pub mod robot;
pub mod search;
pub mod stones;
