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
    /// Each move so far, in words.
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
