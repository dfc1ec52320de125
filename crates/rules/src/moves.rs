//! Moves, and how they are written.

use asobi_common::input;
use std::fmt;

/// A cell of a board. `a1` is the top left one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the top, counted from 0.
    pub row: u8,
    /// From the left, counted from 0.
    pub column: u8,
}

/// What a seat chooses or the dice give. `to_string` is the spelling that games are stored in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// `b3`, or `ab3` for three from each of two piles. With one pile, `3` is read too.
    Take {
        /// Counted from 0.
        pile: u8,
        /// A later pile that loses as many.
        also: Option<u8>,
        /// The stones taken from each.
        count: u32,
    },
    /// `f5`, or `f5+`.
    Place {
        /// Where the piece goes.
        cell: Cell,
        /// Whether the Reversi lab's double move by choice is spent on it.
        again: bool,
    },
    /// `r7`: the dice gave this total.
    Roll(i16),
    /// `use4`: of two rolls, move by this total.
    Use(i16),
    /// `stop`: end the turn.
    Stop,
    /// `again`: roll again. The roll itself follows.
    Again,
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", letter(self.column), self.row + 1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Take { pile, also: None, count } => write!(out, "{}{count}", letter(pile)),
            Self::Take { pile, also: Some(also), count } => write!(out, "{}{}{count}", letter(pile), letter(also)),
            Self::Place { cell, again } => write!(out, "{cell}{}", if again { "+" } else { "" }),
            Self::Roll(total) => write!(out, "r{total}"),
            Self::Use(total) => write!(out, "use{total}"),
            Self::Stop => out.write_str("stop"),
            Self::Again => out.write_str("again"),
        }
    }
}

fn letter(index: u8) -> char {
    char::from(b'a' + index)
}

impl Move {
    /// Every move that the text could spell, in any case or width: `b3` is a take in one game and a cell in another.
    pub(crate) fn readings(text: &str, one_pile: bool) -> [Option<Self>; 2] {
        let folded = input::fold(text);
        let text = folded.trim();
        let (letters, number) = text.split_at(text.bytes().take_while(u8::is_ascii_lowercase).count());
        let take = |pile: u8, also| Some(Self::Take { pile, also, count: number.parse().ok()? });
        let place = |column: u8| {
            let (row, again) = number.strip_suffix('+').map_or((number, false), |row| (row, true));
            Some(Self::Place { cell: Cell { row: row.parse::<u8>().ok()?.checked_sub(1)?, column }, again })
        };
        match *letters.as_bytes() {
            _ if text == "stop" => [Some(Self::Stop), None],
            _ if text == "again" => [Some(Self::Again), None],
            [b'u', b's', b'e'] => [number.parse().ok().map(Self::Use), None],
            [b'r'] => [number.parse().ok().map(Self::Roll), None],
            [] if one_pile => [take(0, None), None],
            [only] => [take(only - b'a', None), place(only - b'a')],
            [one, other] => [take(one.min(other) - b'a', Some(one.max(other) - b'a')), None],
            _ => [None, None],
        }
    }
}
