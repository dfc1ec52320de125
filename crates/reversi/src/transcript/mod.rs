//! Transcripts out, and in as people paste them. What cannot be read for certain is refused, never skipped.

mod prose;
mod records;
mod set_up;

use super::{Game, Move, Position, Rule, Sequel, Side, Square, diagram};
use asobi_common::input::{self, Named};
use asobi_common::{Problem, Result, phrase, problem};

/// The longest text that is read, in characters.
pub const MAX_LENGTH: usize = 20_000;

/// One thing that a transcript says happened.
#[derive(Clone, Debug)]
enum Entry {
    Move { played: Move, side: Option<Side>, capital: bool },
    Pass,
    Unreadable(String),
}

/// A transcript taken apart, before the rules have seen it.
#[derive(Default)]
struct Script {
    /// The starting board, and who is to move if that is said.
    board: Option<(String, Option<Side>)>,
    entries: Vec<Entry>,
}

/// The moves as `f5d6c3`, after the board and the side to move if the game starts from one. Passes go unwritten.
pub fn write(game: &Game) -> String {
    let moves: String = game.plies().iter().map(|ply| ply.played.to_string()).collect();
    if !game.starts_from_board() {
        return moves;
    }
    let start = game.position_after(0);
    format!("{} {} {moves}", diagram::write(&start), diagram::letter(Some(start.turn().side()))).trim_end().to_owned()
}

/// The game that a text records. Blank text is a game that has not begun.
pub fn read(rule: Rule, text: &str) -> Result<Game> {
    // U+FE0F follows ⚫ and ⚪ where they are shown as emoji.
    let text: String =
        input::at_most(text, MAX_LENGTH)?.chars().filter(|&c| c != '\u{FE0F}').map(input::narrow).collect();
    let script = match records::ggf(&text).or_else(|| records::quest(&text, rule)) {
        Some(script) => script?,
        None => prose::read(&text, rule)?,
    };
    match &script.board {
        None => play(Position::start(rule), false, &script.entries),
        Some((board, None)) if *board == diagram::write(&Position::start(rule)) => {
            play(Position::start(rule), false, &script.entries)
        }
        Some((board, side)) => {
            let from = |side| {
                let start = diagram::read(rule, board, side)?;
                play(start, start.side() != Some(side), &script.entries)
            };
            side.map_or_else(|| Err(whose_turn(&from)), from)
        }
    }
}

/// The refusal of a board that does not say who is to move, with each side for which the moves can be played.
fn whose_turn(from: &dyn Fn(Side) -> Result<Game>) -> Problem {
    [Side::Black, Side::White].into_iter().fold(problem!("othello-whose-turn"), |question, side| match from(side) {
        Ok(game) => question.or_read_as(write(&game), phrase!("othello-side-to-move", side = side.name())),
        Err(_) => question,
    })
}

/// `passed` says whether the side that was named to move had to pass.
fn play(start: Position, passed: bool, entries: &[Entry]) -> Result<Game> {
    // Case is only a hint: where it does not fit the whole game, it meant nothing.
    let by_case = coloured_by_case(entries, start.turn().side());
    by_case.and_then(|entries| replay(start, passed, &entries).ok()).map_or_else(|| replay(start, passed, entries), Ok)
}

/// The entries with each move's side taken from its case, if the case changes by more than a capital at the start.
fn coloured_by_case(entries: &[Entry], first: Side) -> Option<Vec<Entry>> {
    let (mut entries, mut first_case, mut moves) = (entries.to_vec(), None, [0, 0]);
    for entry in &mut entries {
        if let Entry::Move { side, capital, .. } = entry {
            let changed = *first_case.get_or_insert(*capital) != *capital;
            side.get_or_insert(if changed { !first } else { first });
            moves[usize::from(changed)] += 1;
        }
    }
    (moves[0] > 1 && moves[1] > 0).then_some(entries)
}

/// Plays the entries. `pass_due` says whether a pass may be written before the first move.
fn replay(start: Position, mut pass_due: bool, entries: &[Entry]) -> Result<Game> {
    let mut game = Game::from_position(start);
    for entry in entries {
        let number = game.plies().len() + 1;
        match *entry {
            Entry::Unreadable(ref word) => {
                return Err(problem!("othello-unreadable-move", number = number, given = input::excerpt(word)));
            }
            Entry::Pass if game.position().side().is_none() => {}
            Entry::Pass if pass_due || choose_double_move(&mut game) => pass_due = false,
            Entry::Pass => return Err(problem!("othello-needless-pass", number = number)),
            Entry::Move { played, side, .. } => {
                let out_of_turn = |game: &Game| game.position().side().filter(|&next| side == Some(!next));
                if let Some(next) = out_of_turn(&game).filter(|_| !choose_double_move(&mut game)) {
                    return Err(problem!("othello-out-of-turn", number = number, side = next.name()));
                }
                pass_due = game.play(played).ok_or_else(|| illegal(&game, played))?.sequel != Sequel::Reply;
            }
        }
    }
    Ok(game)
}

/// Makes the last move the first half of a chosen double move, if that lets its side place again.
fn choose_double_move(game: &mut Game) -> bool {
    let mut chosen = game.clone();
    let ply = chosen.undo().filter(|ply| ply.sequel == Sequel::Reply);
    let ply = ply.and_then(|ply| chosen.play(Move { again: true, ..ply.played }));
    let places_again = ply.is_some_and(|ply| ply.sequel == Sequel::SecondMove);
    if places_again {
        *game = chosen;
    }
    places_again
}

fn illegal(game: &Game, played: Move) -> Problem {
    let (position, number, square) = (game.position(), game.plies().len() + 1, played.at.to_string());
    match position.side() {
        None => problem!("othello-move-after-end", number = number, square = square),
        Some(_) if position.legal() & played.at.bit() != 0 => {
            problem!("othello-no-double-move", number = number, square = square)
        }
        Some(side) => problem!("othello-illegal-move", number = number, square = square, side = side.name()),
    }
}

/// The moves and passes of an unbroken word such as `g7e8--h8`, ending with the rest if that is unreadable.
fn entries_of(word: &str, side: Option<Side>) -> Vec<Entry> {
    let (mut entries, mut rest) = (Vec::new(), word);
    while !rest.is_empty() {
        let spells = |pass: &&str| rest.get(..pass.len()).is_some_and(|start| start.eq_ignore_ascii_case(pass));
        let length = if let Some((played, capital)) = leading_move(rest.as_bytes()) {
            entries.push(Entry::Move { played, side, capital });
            2 + usize::from(played.again)
        } else if let Some(pass) = ["--", "pass", "pa", "ps"].into_iter().find(spells) {
            entries.push(Entry::Pass);
            pass.len()
        } else if rest.starts_with('-') {
            1
        } else {
            entries.push(Entry::Unreadable(rest.to_owned()));
            rest.len()
        };
        rest = &rest[length..];
    }
    entries
}

/// The move that a text begins with, and whether its letter is a capital.
fn leading_move(text: &[u8]) -> Option<(Move, bool)> {
    match *text {
        [_, _, b'0'..=b'9', ..] => None,
        [column @ (b'a'..=b'h' | b'A'..=b'H'), row @ b'1'..=b'8', ref rest @ ..] => {
            let at = Square::new(column.to_ascii_lowercase() - b'a', row - b'1');
            Some((Move { at, again: rest.first() == Some(&b'+') }, column.is_ascii_uppercase()))
        }
        _ => None,
    }
}
