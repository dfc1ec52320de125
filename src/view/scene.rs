//! A moment of a game. The page draws what it is told and knows no rules.

use super::Colour;
use serde::Serialize;

/// A position with everything that is said about it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Scene {
    /// Who plays, in seat order.
    pub players: Vec<Player>,
    /// Whose turn it is, or how the game ended.
    pub status: String,
    /// What has just happened; at the start, the rule in a line.
    pub news: String,
    /// Whether the news needs a moment to sink in before the next move, as a pass does.
    pub pause: bool,
    /// The stones or the board.
    pub surface: Surface,
    /// Who acts next.
    pub mover: Mover,
    /// Each move so far, in words, for labelling notes. The page has no use for it.
    #[serde(skip)]
    pub log: Vec<String>,
}

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Mover {
    /// Someone at the screen.
    Person,
    /// A computer player.
    Computer,
    /// The game is over.
    Nobody,
}

/// One player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Player {
    /// The name.
    pub name: String,
    /// The seat's number or the disc count, shown in the seat's own shape.
    pub badge: String,
    /// The seat or colour in words.
    pub detail: String,
    /// The seat's colour.
    pub colour: Colour,
    /// How things stand for this player.
    pub standing: Standing,
}

/// How things stand for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// Not their turn, or a draw.
    Waiting,
    /// Their turn.
    Moving,
    /// Won.
    Won,
    /// Lost.
    Lost,
}

/// What lies on the table.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Surface {
    /// Piles of stones.
    Stones {
        /// The piles.
        piles: Vec<Pile>,
        /// `plain`, `coloured` or `scattered`.
        look: &'static str,
    },
    /// A board of discs.
    Board(Board),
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
    /// What the rule lets a player take from the pile as it began.
    pub takes: Vec<Take>,
}

/// One way to take from a pile.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Take {
    /// How many stones.
    pub count: u32,
    /// The button's name.
    pub label: String,
    /// The move, if it is legal now.
    pub play: Option<String>,
}

/// A square board of discs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Board {
    /// The position in a few words.
    pub label: String,
    /// Squares along a side.
    pub size: u8,
    /// The squares, row by row.
    pub squares: Vec<Square>,
    /// `black` or `white`; empty when the game is over.
    pub mover: &'static str,
    /// Whether the mover is placing the second disc of a double move.
    pub second: bool,
    /// What to call out over the board for a moment, such as a pass.
    pub call: String,
    /// Whether the players may have the regions of empty squares counted.
    pub counts: bool,
}

/// One square of a [`Board`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Square {
    /// Such as `f5`.
    pub name: String,
    /// Its name and what is on it, in words.
    pub label: String,
    /// `black`, `white` or empty.
    pub disc: &'static str,
    /// `placed` or `turned` by the last move, `advised`, or empty.
    pub mark: &'static str,
    /// The legal moves here: the plain one, then the one that spends a double move.
    pub offers: Vec<Offer>,
    /// The places in [`Board::squares`] of the discs that a move here turns.
    pub flips: Vec<usize>,
    /// How many squares its region of empty squares has; 0 under a disc.
    pub region: u32,
    /// Whether it is the square that shows that number.
    pub heads: bool,
}

/// One way to play on a square.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Offer {
    /// The move.
    pub play: String,
}
