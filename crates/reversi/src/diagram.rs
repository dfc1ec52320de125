//! A board as text, row by row from a1: `X` black, `O` white, `-` empty.

use super::{Board, Position, Rule, Side, Square, Turn};
use asobi_common::input::narrow;
use asobi_common::{Result, problem};

/// The disc that a character stands for, `Some(None)` for an empty square, or `None` if it is no board symbol.
pub(super) fn symbol(character: char) -> Option<Option<Side>> {
    match narrow(character) {
        'X' | 'x' | '*' => Some(Some(Side::Black)),
        'O' | 'o' => Some(Some(Side::White)),
        '-' | '.' => Some(None),
        _ => None,
    }
}

/// The character for a disc or an empty square.
pub(super) fn letter(disc: Option<Side>) -> char {
    match disc {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None => '-',
    }
}

/// The board of a position, in size × size characters.
pub fn write(position: &Position) -> String {
    let disc = |at: Square| [Side::Black, Side::White].into_iter().find(|&side| position.discs(side) & at.bit() != 0);
    Square::each(position.rule().squares()).map(disc).map(letter).collect()
}

/// The position with this board and `side` to move. Spaces and line breaks are ignored.
pub fn read(rule: Rule, text: &str, side: Side) -> Result<Position> {
    let malformed = || problem!("othello-board", squares = rule.size * rule.size);
    let mut squares = Square::each(rule.squares());
    let mut board = Board { mover: 0, other: 0 };
    for (place, character) in text.chars().enumerate().filter(|(_, character)| !character.is_whitespace()) {
        let (at, disc) = squares.next().zip(symbol(character)).ok_or_else(|| malformed().at(place))?;
        board.mover |= if disc == Some(side) { at.bit() } else { 0 };
        board.other |= if disc == Some(!side) { at.bit() } else { 0 };
    }
    if squares.next().is_some() {
        return Err(malformed());
    }
    let placed = board.occupied().count_ones().saturating_sub(4 + u32::from(rule.corners));
    Ok(Position::new(rule, board, Turn::inferred(rule.double_move, side, placed)))
}
