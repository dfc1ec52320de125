//! What a screen needs to show a game without knowing its rule: where everything lies, and what just happened.

use crate::{Cell, Seats};

/// One thing that a move brought about. All but passes and rests concern the seat that moved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Event {
    /// Stones left a pile. A take from two piles gives two of these.
    Took { pile: usize, count: u32 },
    /// A piece was put down.
    Placed(Cell),
    /// These pieces became the mover's.
    Turned(Vec<Cell>),
    /// The cells of the line, or lines, that ended the game.
    Line(Vec<Cell>),
    /// The dice gave this total. [`Replay::faces`](crate::Replay::faces) shows them.
    Rolled(i16),
    /// The piece went square by square, backwards if `to` is less.
    Hopped { from: u8, to: u8 },
    /// Having hopped to the goal with some of the roll left, the piece went back.
    Bounced { from: u8, to: u8 },
    /// The piece landed on a jump and took it.
    Jumped { from: u8, to: u8 },
    /// The roll was too large to land on the goal, so the piece did not move.
    Stayed,
    /// A bust sent the piece back to where its turn began.
    Bust { from: u8, to: u8 },
    /// The mover chose not to roll again.
    Stopped,
    /// The piece ended on a rest, and will miss its next turn.
    MustRest,
    /// This seat missed its turn because of a rest.
    Rested(usize),
    /// This seat had no move.
    Passed(usize),
}

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Nothing yet.
    Empty,
    /// Nothing can go here.
    Hole,
    /// A piece of this seat. In the Reversi lab, Black is seat 0.
    Piece(usize),
}

/// A position as plain data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Stones.
    Piles {
        /// The stones in each pile.
        piles: Vec<u32>,
        /// The roll that limits the coming take.
        roll: Option<i16>,
    },
    /// A board, top row first.
    Grid(Vec<Vec<Content>>),
    /// A race. The track itself is in the spec's [`Race`](crate::Race).
    Track {
        /// Each seat's square.
        squares: Vec<u8>,
        /// The seats that will miss their next turn.
        resting: Seats,
        /// Where a bust would send the mover back to, in a game that has busts.
        turn_start: Option<u8>,
        /// The rolls made so far to pick from.
        rolls: Vec<i16>,
    },
}

/// Counts the turns that moves use up and, for a replay, keeps their events.
#[derive(Debug, Default)]
pub struct Log {
    /// Turns that have ended, passes and rests included.
    pub turns: u32,
    pub(crate) events: Option<Vec<Event>>,
}

impl Log {
    /// Builds the event only if events are kept.
    #[inline(always)]
    pub(crate) fn note(&mut self, event: impl FnOnce() -> Event) {
        if let Some(events) = &mut self.events {
            keep(events, event());
        }
    }
}

#[cold]
#[inline(never)]
fn keep(events: &mut Vec<Event>, event: Event) {
    events.push(event);
}
