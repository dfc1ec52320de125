//! Every family, through the crate's public face.

mod board;
mod designs;
mod labs;
mod race;
mod random_play;
mod refusals;
mod stones;

use asobi_rules::{Replay, Spec};

/// The game with a rule written as in a link, and moves between spaces.
fn game(rule: &str, moves: &str) -> Replay {
    Replay::new(&rule.parse::<Spec>().unwrap(), &moves.split_whitespace().collect::<Vec<_>>()).unwrap()
}

fn legal(game: &Replay) -> String {
    game.position().legal().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}
