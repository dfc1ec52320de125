//! A game as the page's moves and as the page's board.

use super::fields::{self, SIDES, side_name};
use crate::say;
use crate::view::{self, Board, Draft, Figure, Offer, Surface};
use asobi_common::input::{self, Named};
use asobi_common::{Result, problem};
use asobi_reversi::{Count, Game, Rule, Sequel, Square, empty_regions, transcript};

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

/// Move number `index + 1` in words.
pub fn move_name(game: &Game, index: usize) -> String {
    let ply = game.plies()[index];
    say!("othello-move", number = index + 1, side = side_name(ply.side), square = ply.played.at.to_string())
}

/// The board after the first `plies` moves.
pub fn board(game: &Game, plies: usize, advised: Option<Square>) -> Board {
    let (position, last) = (game.position_after(plies), game.plies()[..plies].last());
    let (rule, regions) = (game.rule(), empty_regions(&position));
    let place = |at: Square| at.index() / 8 * usize::from(rule.size) + at.index() % 8;
    let square = |at: Square| {
        let disc = SIDES.into_iter().find(|&side| position.discs(side) & at.bit() != 0);
        let moves = position.moves().filter(|played| played.at == at);
        let offers: Vec<Offer> = moves.map(|played| Offer { play: played.to_string() }).collect();
        let flips = if offers.is_empty() { 0 } else { position.board().flips(at) };
        let mark = match last {
            _ if advised == Some(at) => "advised",
            Some(ply) if ply.played.at == at => "placed",
            Some(ply) if ply.flips & at.bit() != 0 => "turned",
            _ => "",
        };
        let content = match disc {
            Some(side) if mark == "placed" => say!("othello-square-last", side = side_name(side)),
            Some(side) => side_name(side),
            None if flips == 0 => say!("othello-square-empty"),
            None => say!("othello-square-legal", count = flips.count_ones()),
        };
        let region = regions.iter().find(|region| region.squares & at.bit() != 0);
        view::Square {
            name: at.to_string(),
            label: format!("{at} {content}"),
            disc: disc.map_or("", Named::name),
            mark,
            offers,
            flips: Square::each(flips).map(place).collect(),
            region: region.map_or(0, |region| region.size()),
            heads: region.is_some_and(|region| Square::each(region.squares).next() == Some(at)),
        }
    };
    Board {
        label: say!("othello-board", score = score(position.count())),
        size: rule.size,
        squares: Square::each(rule.squares()).map(square).collect(),
        mover: position.side().map_or("", Named::name),
        second: last.is_some_and(|ply| ply.sequel == Sequel::SecondMove),
        call: match last {
            Some(ply) if ply.sequel == Sequel::Pass => say!("othello-call-pass", side = side_name(!ply.side)),
            Some(ply) if ply.sequel == Sequel::SecondMoveLost => say!("othello-call-lost"),
            _ => String::new(),
        },
        counts: false,
    }
}

/// The board after the first `plies` moves, captioned by the last of them.
pub fn figure(game: &Game, plies: usize) -> Figure {
    let moment = plies.checked_sub(1).map_or_else(|| say!("othello-start"), |last| move_name(game, last));
    let title = say!("fact", label = moment, value = score(game.position_after(plies).count()));
    Figure::Position { title, surface: Surface::Board(board(game, plies, None)) }
}
