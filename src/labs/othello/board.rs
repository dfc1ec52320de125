//! A game as the page's moves and as the page's board.

use super::fields::{self, side_name};
use crate::labs::game;
use crate::say;
use crate::view::{Draft, Figure, Surface};
use asobi_common::input;
use asobi_common::{Result, problem};
use asobi_reversi::{Count, Game, Rule, transcript};
use asobi_rules::Replay;

/// The first `plies` moves, a word each. A game that starts from a board has that board as its first word.
pub fn words(game: &Game, plies: usize) -> Vec<String> {
    let start = || transcript::write(&Game::from_position(game.position_after(0))).replace(' ', ":");
    let moves = game.plies().iter().take(plies).map(|ply| ply.played.to_string());
    game.starts_from_board().then(start).into_iter().chain(moves).collect()
}

/// The game that [`words`] wrote.
pub fn replay(rule: Rule, moves: &[String]) -> Result<Game> {
    let game = transcript::read(rule, &moves.join(" ").replace(':', " "))?;
    // The reader is lenient, but undo and replay count on each word being exactly one move.
    let written = words(&game, usize::MAX);
    match (0..moves.len()).find(|&index| written.get(index) != Some(&moves[index])) {
        Some(index) => {
            Err(problem!("othello-unreadable-move", number = index + 1, given = input::excerpt(&moves[index])))
        }
        None => Ok(game),
    }
}

/// The Play tab's set-up with a game's first `plies` moves made.
pub fn settings(game: &Game, plies: usize) -> Draft {
    let mut settings = fields::settings(game.rule(), "");
    settings.insert("moves".to_owned(), words(game, plies).join(" "));
    settings
}

pub fn score(count: Count) -> String {
    say!("othello-score", black = count.black, white = count.white)
}

/// The board after the first `plies` moves.
fn surface(game: &Game, plies: usize) -> Surface {
    let replay = Replay::of_reversi(game).expect("a game that was played has a rule");
    game::Game::among_people(replay.spec().clone()).surface(&replay, plies)
}

/// Move number `index + 1` in words.
fn move_name(game: &Game, index: usize) -> String {
    let ply = game.plies()[index];
    say!("othello-move", number = index + 1, side = side_name(ply.side), square = ply.played.at.to_string())
}

/// The board after the first `plies` moves, captioned by the last of them.
pub fn figure(game: &Game, plies: usize) -> Figure {
    let moment = plies.checked_sub(1).map_or_else(|| say!("othello-start"), |last| move_name(game, last));
    let title = say!("fact", label = moment, value = score(game.position_after(plies).count()));
    Figure::Position { title, surface: surface(game, plies) }
}
