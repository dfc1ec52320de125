//! A board as text, row by row from a1: `X` black, `O` white, `-` empty.

use super::{Board, Position, Rule, Side, Square, Turn};
use asobi_common::input::narrow;
use asobi_common::{Result, problem};

const BARS: [char; 3] = ['|', '│', '┃'];

/// The disc that a character stands for, `Some(None)` for an empty square, or `None` if it is no board symbol.
pub(super) fn symbol(character: char) -> Option<Option<Side>> {
    match narrow(character) {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' | '黒' => Some(Some(Side::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' | '白' => Some(Some(Side::White)),
        '-' | '.' | '_' | '+' | '・' | '·' | '□' | '🟩' => Some(None),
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

/// A board that is drawn a row to a line, and the text around it.
pub(super) struct Drawn {
    pub board: String,
    pub above: String,
    /// Also the remarks beside the rows that say who is to move.
    pub below: String,
}

/// One line of a drawing.
struct Row<'a> {
    number: Option<u32>,
    squares: String,
    remark: &'a str,
}

/// A line such as `4 - - - O X - - - 4` or `4 |   | O | X |   |`.
fn row(line: &str, size: usize) -> Option<Row<'_>> {
    let line = line.trim();
    let number = line.chars().next()?.to_digit(10);
    let rest = if number.is_some() { line[1..].trim_start_matches([':', ' ']) } else { line };
    let (drawn, remark) =
        rest.split_once(|c: char| c.is_ascii_digit() && c.to_digit(10) == number).unwrap_or((rest, ""));
    let cells: Vec<&str> = drawn.trim().split(BARS).collect();
    let squares: Vec<char> = match &cells[..] {
        ["", inner @ .., ""] if inner.len() == size && inner.iter().all(|cell| cell.trim().chars().count() <= 1) => {
            inner.iter().map(|cell| cell.trim().chars().next().unwrap_or('-')).collect()
        }
        _ => drawn.chars().filter(|c| !c.is_whitespace() && !BARS.contains(c)).collect(),
    };
    let squares: String = squares.into_iter().map(|square| symbol(square).map(letter)).collect::<Option<_>>()?;
    (squares.len() == size).then_some(Row { number, squares, remark })
}

/// The first `size` rows that follow one another, with rulings and the columns' letters between and around them.
/// Numbered rows may run upwards.
pub(super) fn drawn(text: &str, size: u8) -> Option<Drawn> {
    let size = usize::from(size);
    let is_frame = |line: &&str| {
        let signs = line.chars().filter(|&c| !c.is_whitespace() && !"+-=|".contains(c) && !('─'..='╿').contains(&c));
        let signs = signs.collect::<String>().to_ascii_lowercase();
        row(line, size).is_none() && (signs.is_empty() || signs == "abcdefgh"[..size])
    };
    let lines: Vec<&str> = text.lines().filter(|line| !is_frame(line)).collect();
    let first = lines.iter().position(|line| row(line, size).is_some())?;
    let mut rows: Vec<Row> = lines[first..].iter().map_while(|line| row(line, size)).collect();
    if rows[0].number == Some(size as u32) {
        rows.reverse();
    }
    let is_in_order = rows.iter().zip(1..).all(|(row, number)| row.number == rows[0].number.and(Some(number)));
    (rows.len() == size && is_in_order).then(|| {
        let remarks = rows.iter().map(|row| row.remark).filter(|remark| remark.contains("to move"));
        let below: Vec<&str> = remarks.chain(lines[first + size..].iter().copied()).collect();
        let board = rows.iter().map(|row| row.squares.as_str()).collect();
        Drawn { board, above: lines[..first].join("\n"), below: below.join("\n") }
    })
}

/// The position with this board and `side` to move. Spaces, line breaks and a drawing's frame are ignored.
pub fn read(rule: Rule, text: &str, side: Side) -> Result<Position> {
    let narrowed: String = text.chars().map(narrow).collect();
    let drawn = drawn(&narrowed, rule.size).filter(|drawn| drawn.above.is_empty() && drawn.below.is_empty());
    let text = drawn.as_ref().map_or(text, |drawn| &drawn.board);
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
