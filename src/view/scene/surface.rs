//! What lies on the table: piles of stones, a board or a race track.

use super::Piece;
use crate::view::Colour;
use serde::Serialize;

/// What lies on the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Surface {
    /// Piles of stones.
    Stones(Stones),
    /// A board of squares.
    Board(Board),
    /// A race track.
    Track(Track),
}

/// Piles of stones.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Stones {
    /// The piles.
    pub piles: Vec<Pile>,
    /// `plain`, `coloured` or `scattered`.
    pub look: &'static str,
    /// How many stones lie together between gaps; 0 for no gaps.
    pub group: u32,
    /// An emoji or a sign that stands in for a stone, or empty.
    pub sign: String,
}

/// One pile of stones.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Pile {
    /// Its name and what is left, in words.
    pub label: String,
    /// Stones still on the table.
    pub left: u32,
    /// Who took each stone that is gone, in the order of taking.
    pub taken_by: Vec<Colour>,
    /// The legal takes. Where a game has only a few takes in all, those that are not legal now stay in the list.
    pub takes: Vec<Take>,
}

/// One way to take from a pile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Take {
    /// How many stones.
    pub count: u32,
    /// A later pile that loses as many.
    pub also: Option<usize>,
    /// The button's name.
    pub label: String,
    /// The move, if it is legal now.
    pub play: Option<String>,
}

/// A board of squares.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Board {
    /// The position in a few words.
    pub label: String,
    /// Squares in a row.
    pub columns: usize,
    /// The squares, row by row.
    pub squares: Vec<Square>,
    /// Each seat's piece.
    pub pieces: Vec<Piece>,
    /// The seat to move.
    pub mover: Option<usize>,
    /// `anywhere`, `drop` or `flank`.
    pub place: &'static str,
    /// Whether the mover has just moved and moves again.
    pub second: bool,
    /// Whether the players may have the regions of empty squares counted.
    pub counts: bool,
}

/// One square of a [`Board`].
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Square {
    /// Such as `f5`.
    pub name: String,
    /// Its name and what is on it, in words.
    pub label: String,
    /// The seat whose piece is on it.
    pub seat: Option<usize>,
    /// `hole`, `placed` or `turned` by the last move, `advised`, or empty.
    pub mark: &'static str,
    /// Whether it is part of the winning line.
    pub lit: bool,
    /// The legal moves here: the plain one, then the one that spends a double move.
    pub plays: Vec<String>,
    /// The places in [`Board::squares`] of the pieces that a move here turns.
    pub flips: Vec<usize>,
    /// Where a piece that is let go here comes to rest: the square itself, unless pieces drop.
    pub lands: usize,
    /// How many squares its region of empty squares has; 0 if it is not empty or regions are not counted.
    pub region: usize,
    /// Whether it is the square that shows that number.
    pub heads: bool,
}

/// A race track, from square 0 to the goal.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Track {
    /// The track and where everyone stands, in words.
    pub label: String,
    /// The goal's number.
    pub length: u32,
    /// Each jump's first and last square.
    pub jumps: Vec<(u32, u32)>,
    /// The squares that cost a turn.
    pub rests: Vec<u32>,
    /// Each seat's piece.
    pub runners: Vec<Runner>,
    /// The squares that the mover can choose between.
    pub targets: Vec<Target>,
}

/// A piece on a [`Track`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Runner {
    /// What it looks like.
    pub piece: Piece,
    /// The squares that it has just passed through, ending where it stands.
    pub path: Vec<u32>,
    /// Where a bad roll would send it back to.
    pub safe: Option<u32>,
    /// Whether it misses its next turn.
    pub resting: bool,
    /// Whether it is its turn.
    pub moving: bool,
}

/// A square of a [`Track`] that a move leads to.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Target {
    /// The square.
    pub square: u32,
    /// The move.
    pub play: String,
}
