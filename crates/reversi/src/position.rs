//! A game in progress: the plain rules that every faster routine is tested against.

use super::{Board, Count, Rule, Side, Square, Turn};
use std::fmt;

/// One placed disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// Where it goes.
    pub at: Square,
    /// Whether the mover spends a double move of their choosing on it, written `f5+`.
    pub again: bool,
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", self.at, if self.again { "+" } else { "" })
    }
}

/// Discs and turn under a rule. Forced passes are already made, so the mover can place unless the game is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    rule: Rule,
    board: Board,
    turn: Turn,
}

impl Position {
    /// The start of a game.
    pub fn start(rule: Rule) -> Self {
        let (mover, other) = rule.opening();
        Self::new(rule, Board { mover, other }, Turn::first(rule.double_move))
    }

    /// `board`, seen from the side whose `turn` it is.
    pub fn new(rule: Rule, board: Board, turn: Turn) -> Self {
        let position = Self { rule, board, turn };
        let passed = Self { rule, board: board.swapped(), turn: turn.after_pass() };
        if position.legal() == 0 && passed.legal() != 0 { passed } else { position }
    }

    /// The rule being played.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The discs, seen from the side of [`turn`](Self::turn).
    pub fn board(&self) -> Board {
        self.board
    }

    /// Where the game stands in the order of turns.
    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Who places next, or nobody when the game is over.
    pub fn side(&self) -> Option<Side> {
        (self.legal() != 0).then(|| self.turn.side())
    }

    /// The squares where the mover may place.
    pub fn legal(&self) -> u64 {
        self.board.moves() & self.rule.squares()
    }

    /// Every legal move, with and without a double move where the mover may choose.
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let choices: &[bool] = if self.turn.may_choose() { &[false, true] } else { &[false] };
        Square::each(self.legal()).flat_map(move |at| choices.iter().map(move |&again| Move { at, again }))
    }

    /// The position after a move, if the move is legal.
    pub fn play(&self, Move { at, again }: Move) -> Option<Self> {
        if self.legal() & at.bit() == 0 || (again && !self.turn.may_choose()) {
            return None;
        }
        let (board, turn) = (self.board.placed(at, self.board.flips(at)), self.turn.after_move(again));
        Some(Self::new(self.rule, if turn.is_second() { board } else { board.swapped() }, turn))
    }

    /// The discs of one colour.
    pub fn discs(&self, side: Side) -> u64 {
        if side == self.turn.side() { self.board.mover } else { self.board.other }
    }

    /// The empty squares.
    pub fn empty(&self) -> u64 {
        self.rule.squares() & !self.board.occupied()
    }

    /// How many discs each colour has.
    pub fn count(&self) -> Count {
        Count { black: self.discs(Side::Black).count_ones() as u8, white: self.discs(Side::White).count_ones() as u8 }
    }
}
