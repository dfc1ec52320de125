//! The fields of a board game, and their checks.

use super::{BoardRules, MAX_SIDE};
use crate::seating::Seating;
use crate::{AnyRules, Content, Log, Rules};
use asobi_common::input::{self, Named};
use asobi_common::{Result, problem};
use std::rc::Rc;

/// The fields of a board game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    /// The rows, top first: `.` empty, `#` a hole, `1` to `4` a seat's piece.
    pub rows: Vec<String>,
    /// Where a piece may go.
    pub place: Placing,
    /// The length of line that finishes. Only [`Placing::Flank`] can do without one.
    pub line: Option<u32>,
}

/// Where a piece may go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placing {
    /// In any empty cell.
    #[default]
    Anywhere,
    /// On the floor, a hole or a piece.
    Drop,
    /// Where it closes a run of other seats' pieces, which turn.
    Flank,
}

impl Named for Placing {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Anywhere, "anywhere"), (Self::Drop, "drop"), (Self::Flank, "flank")];
}

impl Content {
    /// The character that stands for this in [`Board::rows`].
    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Hole => '#',
            Self::Piece(seat) => char::from(b'1' + seat as u8),
        }
    }

    /// What a character of [`Board::rows`] stands for, in either width.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match input::narrow(symbol) {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Hole),
            digit @ '1'..='4' => Some(Self::Piece(digit as usize - '1' as usize)),
            _ => None,
        }
    }
}

impl Board {
    /// An empty board.
    pub fn new(width: usize, height: usize, place: Placing, line: Option<u32>) -> Self {
        Self { rows: vec![".".repeat(width); height], place, line }
    }

    /// What each cell holds at the start, or why the rows cannot be read.
    pub fn contents(&self) -> Result<Vec<Vec<Content>>> {
        let width = self.rows.first().map_or(0, |row| row.trim().chars().count());
        if [width, self.rows.len()].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
            return Err(problem!("board-size", max = MAX_SIDE).in_field("rows"));
        }
        let read = |(index, row): (usize, &String)| {
            let unknown = |symbol: char| problem!("board-symbol", given = symbol.to_string(), row = index + 1);
            let cells = row.trim().chars().map(|symbol| Content::from_symbol(symbol).ok_or_else(|| unknown(symbol)));
            let cells: Vec<Content> = cells.take(width + 1).collect::<Result<_>>()?;
            if cells.len() == width { Ok(cells) } else { Err(problem!("board-uneven", row = index + 1, width = width)) }
        };
        self.rows.iter().enumerate().map(read).collect::<Result<_>>().map_err(|problem| problem.in_field("rows"))
    }

    pub(crate) fn rules(&mut self, seating: Seating) -> Result<AnyRules> {
        let rows = self.contents()?;
        self.rows = rows.iter().map(|row| row.iter().map(|content| content.symbol()).collect()).collect();
        let cells = rows.concat();
        if let Some(seat) = (seating.count..super::MAX_SEATS).find(|&seat| cells.contains(&Content::Piece(seat))) {
            return Err(problem!("board-unknown-seat", seat = seat + 1, seats = seating.count).in_field("rows"));
        }
        let line = self.line.map(|line| line as usize);
        if line.is_some_and(|line| !(2..=MAX_SIDE).contains(&line)) {
            return Err(problem!("out-of-range", min = 2, max = MAX_SIDE).in_field("line"));
        }
        if line.is_none() && self.place != Placing::Flank {
            return Err(problem!("board-needs-line").in_field("line"));
        }
        let rules = if cells.len() <= 64 {
            AnyRules::SmallBoard(self.playable(BoardRules::new(&rows, self.place, line, seating))?)
        } else {
            AnyRules::LargeBoard(self.playable(BoardRules::new(&rows, self.place, line, seating))?)
        };
        Ok(rules)
    }

    fn playable<const N: usize>(&self, rules: BoardRules<N>) -> Result<Rc<BoardRules<N>>> {
        match rules.turn(&rules.start(&mut Log::default())).seat() {
            Some(_) => Ok(Rc::new(rules)),
            None if self.place == Placing::Flank => Err(problem!("board-nothing-to-flank").in_field("rows")),
            None => Err(problem!("board-full").in_field("rows")),
        }
    }
}
