//! Trains the Othello engine's evaluation and measures its play. See docs/engine.md.

mod fit;
mod measure;
mod parallel;
mod self_play;
mod weights;

use asobi::text::{Explain, Language, set_language};
use asobi_common::input::{choice, integer};
use asobi_reversi::Rule;
use asobi_reversi::engine::{Level, Player};
use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../crates/reversi/src/engine/weights");
const USAGE: &str = "\
cargo xtask train                               train the weights from nothing and rewrite their files
cargo xtask train ladder SIZE OPENINGS FROM TO  play each of these levels against the one below
cargo xtask train worth PLAYER PAIRS            weigh Black's double move; PLAYER is `random` or a level";

fn main() -> ExitCode {
    set_language(Language::English);
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let games = |text| read(integer(text, 2..=10_000_000)).map(|games| games as u32);
    match *arguments {
        [] => weights::train(Path::new(WEIGHTS))?,
        ["ladder", size, openings, from, to] => {
            let size = Rule::SIZES[read(choice(size, &["4", "6", "8"]))?];
            measure::ladder(size, games(openings)?, read(Level::read(from))?..=read(Level::read(to))?);
        }
        ["worth", player, pairs] => measure::worth(read(Player::read(player))?, games(pairs)?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn read<T>(argument: asobi_common::Result<T>) -> Result<T, String> {
    argument.map_err(|problem| problem.message())
}
