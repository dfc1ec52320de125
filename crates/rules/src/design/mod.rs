//! A rule as it is edited: typed, but not yet checked.

mod json;
mod link;

use crate::{Board, Goal, Order, Placing, Race, Reversi, Stones};

/// A game's rule, open to any change. [`check`](Self::check) turns it into a [`Spec`](crate::Spec).
///
/// Its JSON is the `rule` of the API ([`from_json`](Self::from_json), [`to_json`](Self::to_json) and serde).
/// `to_string` and `parse` give and read a compact text for links. Both keep a design that would be refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    /// How many play.
    pub seats: usize,
    /// Who moves when.
    pub order: Order,
    /// Whether finishing wins or loses.
    pub goal: Goal,
    /// What is played.
    pub family: Family,
}

/// A kind of game, with its own fields.
#[derive(Clone, Debug, PartialEq)]
pub enum Family {
    /// Taking stones from piles.
    Stones(Stones),
    /// Placing pieces on a grid.
    Board(Board),
    /// Rolling along a track.
    Race(Race),
    /// The Reversi lab's game, which has two seats and its own order and goal.
    Reversi(Reversi),
}

impl Family {
    /// The value of the `family` field.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Stones(_) => "stones",
            Self::Board(_) => "board",
            Self::Race(_) => "race",
            Self::Reversi(_) => "reversi",
        }
    }

    /// How pieces are put down, in a family that places them on a board.
    pub fn placing(&self) -> Option<Placing> {
        match self {
            Self::Board(board) => Some(board.place),
            Self::Reversi(_) => Some(Placing::Flank),
            _ => None,
        }
    }

    /// Whether the game is decided by counting pieces.
    pub fn counts_pieces(&self) -> bool {
        matches!(self, Self::Board(Board { line: None, .. }) | Self::Reversi(_))
    }
}

impl Design {
    /// A game for two who take turns, won by whoever finishes.
    pub fn new(family: Family) -> Self {
        Self { seats: 2, order: Order::default(), goal: Goal::Wins, family }
    }
}
