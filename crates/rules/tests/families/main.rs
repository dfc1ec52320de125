//! Every family, through the crate's public face.

mod designs;
mod random_play;
