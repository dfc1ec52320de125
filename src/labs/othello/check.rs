//! Foregone games and forced wipe-outs, in words and boards.

use super::board;
use super::fields::side_name;
use crate::say;
use crate::view::{Link, Section};
use asobi_reversi::wipe_out::{self, QUICK_NODES, WipeOut};
use asobi_reversi::{Game, Rule, Side};

/// A rule with more games than this is taken to leave the players a choice.
const FEW_GAMES: usize = 100;

/// Every game of a rule, if they all end with the same count.
pub fn foregone(rule: Rule) -> Option<Vec<Game>> {
    let count = |game: &Game| game.position().count();
    Game::all(rule, FEW_GAMES).filter(|games| games.iter().all(|game| count(game) == count(&games[0])))
}

/// Why nothing that the players do matters, on boards.
pub fn foregone_section(games: &[Game]) -> Section {
    let (game, moves) = (&games[0], games[0].plies().len());
    let finding = say!("othello-foregone", games = games.len(), score = board::score(game.position().count()));
    let mut section = Section::new(String::new(), finding);
    section.figures.extend((moves.saturating_sub(1)..=moves).map(|plies| board::figure(game, plies)));
    let is_two_by_black = |game: &Game| game.plies().iter().map(|ply| ply.side).eq([Side::Black; 2]);
    section.notes.extend(games.iter().all(is_two_by_black).then(|| say!("othello-foregone-why")));
    section
}

/// Warns of a forced wipe-out, which sampled games may hide, and links to its line.
pub fn warn(rule: Rule, section: &mut Section) {
    if let WipeOut::Forced { side, turn, line } = wipe_out::check(rule, QUICK_NODES) {
        section.warnings.push(say!("othello-forced", side = side_name(side), turn = turn));
        section.next.push(replay_link(&line));
    }
}

pub fn replay_link(line: &Game) -> Link {
    let mut settings = board::settings(line, usize::MAX);
    settings.insert("ply".to_owned(), "0".to_owned());
    Link::new(say!("othello-next-line"), "othello/play", settings)
}
