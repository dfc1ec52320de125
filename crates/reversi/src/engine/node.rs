//! Positions and moves in the compact form that searches use.

use crate::{Board, Move, Position, Square, Turn};

/// A lead for the side to move, in fractions of a disc and without komi.
pub type Score = i32;
/// One disc as a [`Score`].
pub const DISC: Score = 32;
/// The largest lead.
pub const FULL_BOARD: Score = 64 * DISC;
/// Added to the lead of a game won before the horizon, so that a sure win outranks any estimate.
/// Only level 1 has noise wide enough to overlook it.
pub const WON: Score = 160 * DISC;
/// Beyond every score, even with the noise of a level that searches added.
pub const INFINITE: Score = 400 * DISC;

/// A position without its rule. Unlike a [`Position`], its mover may have to pass.
#[derive(Clone, Copy)]
pub struct Node {
    pub board: Board,
    pub turn: Turn,
}

impl Node {
    pub fn of(position: &Position) -> Self {
        Self { board: position.board(), turn: position.turn() }
    }

    /// The node after a legal move.
    #[inline(always)]
    pub fn after(self, choice: Move) -> Self {
        self.after_turning(choice, self.board.flips(choice.at))
    }

    /// The node after a move that turns `flips`.
    #[inline(always)]
    pub fn after_turning(self, Move { at, again }: Move, flips: u64) -> Self {
        let (board, turn) = (self.board.placed(at, flips), self.turn.after_move(again));
        Self { board: if turn.is_second() { board } else { board.swapped() }, turn }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { board: self.board.swapped(), turn: self.turn.after_pass() }
    }

    /// The `squares` where the mover may place, and those where the other side could.
    #[inline(always)]
    pub fn legal_for_both(self, squares: u64) -> [u64; 2] {
        Board::moves_of_both([self.board, self.board.swapped()]).map(|legal| legal & squares)
    }

    /// The moves onto `legal`, with and without a double move where the mover may choose.
    #[inline(always)]
    pub fn moves(self, legal: u64) -> impl Iterator<Item = Move> {
        let (mut single, mut double) = (legal, if self.turn.may_choose() { legal } else { 0 });
        std::iter::from_fn(move || {
            let again = single == 0;
            let left = if again { &mut double } else { &mut single };
            let at = Square::each(*left).next()?;
            *left ^= at.bit();
            Some(Move { at, again })
        })
    }

    /// Turns this node's score into the score for whoever just moved, who is the same side within a double move.
    #[inline(always)]
    pub fn for_parent(self, score: Score) -> Score {
        if self.turn.is_second() { score } else { -score }
    }

    /// The window of whoever just moved, as this node's mover sees it.
    #[inline(always)]
    pub fn window(self, alpha: Score, beta: Score) -> (Score, Score) {
        if self.turn.is_second() { (alpha, beta) } else { (-beta, -alpha) }
    }
}

/// Moves that come out with their ranks, highest first. A cut-off usually comes early, so they are never fully sorted.
pub struct Ranked<const CAPACITY: usize> {
    entries: [i32; CAPACITY],
    length: usize,
}

/// Room for every move of any position.
pub type RankedMoves = Ranked<128>;

impl<const CAPACITY: usize> Ranked<CAPACITY> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { entries: [0; CAPACITY], length: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, choice: Move, rank: i32) {
        self.entries[self.length % CAPACITY] = rank << 8 | i32::from(encode(choice));
        self.length += 1;
    }
}

impl<const CAPACITY: usize> Iterator for Ranked<CAPACITY> {
    type Item = (Move, i32);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.length = self.length.checked_sub(1)?;
        let mut best = self.entries[self.length % CAPACITY];
        for entry in &mut self.entries[..self.length % CAPACITY] {
            (best, *entry) = (best.max(*entry), best.min(*entry));
        }
        Some((decode(best as u8), best >> 8))
    }
}

/// A move in seven bits.
#[inline(always)]
pub fn encode(Move { at, again }: Move) -> u8 {
    at.index() as u8 | u8::from(again) << 6
}

/// The move that [`encode`] gave `code` for.
#[inline(always)]
pub fn decode(code: u8) -> Move {
    Move { at: Square::from_index(code.into()), again: code & 64 != 0 }
}
