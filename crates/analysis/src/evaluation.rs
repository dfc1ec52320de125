//! The worth of positions and moves, however it was found.

use crate::graph::TIE;
use asobi_common::ranked;
use asobi_rules::{Family, Move, Position, Seats, Spec};

/// What an [`Evaluation`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A seat's expected part of the game's one point.
    Share,
    /// A side's final lead in the Reversi lab's game, komi included.
    Discs,
}

impl Unit {
    /// The unit of a game's evaluations.
    pub fn of(spec: &Spec) -> Self {
        if matches!(spec.family(), Family::Reversi(_)) { Self::Discs } else { Self::Share }
    }
}

/// How a position stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// Each seat's value, in the game's [`Unit`]. More is better.
    pub seats: Vec<f64>,
    /// Whether it is the value under perfect play, and not an estimate.
    pub exact: bool,
}

impl Evaluation {
    pub(crate) fn won_by(winners: Seats, seats: usize) -> Self {
        Self { seats: (0..seats).map(|seat| winners.share(seat)).collect(), exact: true }
    }
}

/// A legal move and what it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveValue {
    /// The move.
    pub played: Move,
    /// The position after it.
    pub after: Evaluation,
}

/// A position and its moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    /// The position itself.
    pub position: Evaluation,
    /// The legal moves, best for the mover first. Empty if the dice are next or the game is over.
    pub moves: Vec<MoveValue>,
}

impl Values {
    /// Ranks the moves of `seat`, keeping equal ones in their order. The position is worth the mean of the best.
    pub(crate) fn of_moves(seat: usize, moves: Vec<MoveValue>) -> Self {
        let moves = ranked(moves, |value| (-value.after.seats[seat] / TIE).round() as i64);
        let best = &moves[..moves.partition_point(|value| value.after.seats[seat] >= moves[0].after.seats[seat] - TIE)];
        let mean = |seat: usize| best.iter().map(|value| value.after.seats[seat]).sum::<f64>() / best.len() as f64;
        let seats = (0..best[0].after.seats.len()).map(mean).collect();
        let exact = moves.iter().all(|value| value.after.exact);
        Self { position: Evaluation { seats, exact }, moves }
    }

    pub(crate) fn without_moves(position: Evaluation) -> Self {
        Self { position, moves: Vec::new() }
    }

    /// The moves that tie for best in the position that these are the values of.
    pub fn best(&self, position: &Position) -> Vec<Move> {
        let own = |value: &MoveValue| position.turn().seat().map_or(0.0, |seat| value.after.seats[seat]);
        self.moves
            .iter()
            .take_while(|value| own(value) >= own(&self.moves[0]) - TIE)
            .map(|value| value.played)
            .collect()
    }
}
