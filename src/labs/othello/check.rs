//! The rule check in words and boards.

use super::board;
use super::fields::{self, side_name};
use crate::say;
use crate::view::{Link, Section};
use asobi_common::stats::{Seed, Step};
use asobi_reversi::wipe_out::{self, QUICK_NODES, WipeOut};
use asobi_reversi::{Game, Position, Rule, Side, When, engine};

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

/// Is the result forced, do choices matter, can a player be stuck?
pub fn rule_check(rule: Rule) -> Section {
    if let Some(games) = foregone(rule) {
        return Section { next: vec![replay_link(&games[0])], ..foregone_section(&games) };
    }
    let mut section = Section::default();
    match wipe_out::check(rule, QUICK_NODES) {
        WipeOut::Forced { side, turn, line } => {
            section.finding = say!("othello-forced", side = side_name(side), turn = turn);
            section.figures.push(board::figure(&line, line.plies().len()));
            section.next.push(replay_link(&line));
        }
        WipeOut::NoneByTurn(turn) => {
            section.finding = say!("othello-none-by-turn", turn = turn);
            let is_later = rule.double_move.is_some_and(|double| matches!(double.when, When::Turn(due) if due > turn));
            section.notes.push(say!(if is_later { "othello-double-unsearched" } else { "othello-rest-unsearched" }));
        }
        WipeOut::Never => section.finding = say!("othello-never-forced"),
    }
    // Only the smallest board is open to an exact answer from its start.
    if let Ok(work) = engine::solve(Position::start(rule), Seed(0)) {
        let score = Step::finish(work).score;
        let id = if score == 0.0 { "othello-solved-draw" } else { "othello-solved" };
        section.notes.push(say!(id, side = side_name(fields::favoured(score)), lead = score.abs()));
    }
    section.notes.push(say!("othello-never-stuck"));
    section
}
