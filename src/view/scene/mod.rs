//! A moment of a game. The page draws what it is told and knows no rules.

mod surface;

pub use surface::*;

use super::{Colour, Handful};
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
    /// At the end, the author's line for a win or a loss.
    pub remark: String,
    /// What to call out over the table for a moment, such as a pass.
    pub call: String,
    /// How long the last move takes to act out, in milliseconds.
    pub acting: u32,
    /// How long a robot waits before it moves, in milliseconds, so that the last move can be followed.
    pub wait: u32,
    /// The sound of the last move, then of what came of it.
    pub sounds: Vec<Sound>,
    /// The stones, the board or the track.
    pub surface: Surface,
    /// The dice, in a game that has some.
    pub dice: Option<Dice>,
    /// The moves that are buttons of their own, such as rolling or stopping.
    pub buttons: Vec<Offer>,
    /// Who acts next.
    pub mover: Mover,
}

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Mover {
    /// Someone at the screen.
    Person,
    /// A robot.
    Computer,
    /// The game is over.
    Nobody,
}

/// What a move sounds like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Sound {
    /// Stones are taken.
    Take,
    /// A piece is put down.
    Place,
    /// Dice are rolled.
    Roll,
    /// A turn or some progress is lost.
    Setback,
    /// A person has won.
    Win,
    /// Only robots have won.
    Loss,
    /// The game is drawn.
    Draw,
}

/// One player.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Player {
    /// The name.
    pub name: String,
    /// The seat's number or its count of pieces, shown on its piece.
    pub badge: String,
    /// The seat, the robot's strength or the square reached, in words.
    pub detail: String,
    /// The seat's piece.
    pub piece: Piece,
    /// A robot's face; empty for a person.
    pub face: String,
    /// How things stand for this player.
    pub standing: Standing,
    /// Games won in this match.
    pub wins: u32,
}

/// What a seat plays with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Piece {
    /// The seat's colour, which also has a shape.
    pub colour: Colour,
    /// An emoji or a sign that stands in for the shape, or empty.
    pub sign: String,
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

/// The dice as they lie.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Dice {
    /// The latest roll, or the two to pick from. Before the first roll the dice are blank.
    pub handfuls: Vec<Handful>,
    /// How many rolls the game has had.
    pub rolls: usize,
}

/// A move with its name.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Offer {
    /// The button's name.
    pub label: String,
    /// The move.
    pub play: String,
}
