//! The transposition table. Entries hold the whole position, so a hit is never a coincidence.

use super::node::{INFINITE, Score, decode, encode};
use crate::{Board, Move, Turn};

/// What a table knows a position by.
#[derive(Clone, Copy)]
pub struct Key {
    board: Board,
    turn: u8,
}

impl Key {
    /// The turn matters only while a double move is to come.
    #[inline(always)]
    pub fn new(board: Board, turn: Turn) -> Self {
        let code = || 128 | turn.number() << 2 | (turn.side() as u8) << 1 | u8::from(turn.is_second());
        Self { board, turn: turn.pending().map_or(0, |_| code()) }
    }
}

/// What an earlier search found out about a position.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    mover: u64,
    other: u64,
    lower: i16,
    upper: i16,
    /// How thorough that search was. Its bounds serve any search that is no more thorough.
    quality: u16,
    turn: u8,
    best: u8,
}

impl Entry {
    /// The move that did best.
    #[inline(always)]
    pub fn best(&self) -> Move {
        decode(self.best)
    }

    /// A bound that puts the score outside the window, if there is one of this quality.
    #[inline(always)]
    pub fn cut_off(&self, quality: u16, alpha: Score, beta: Score) -> Option<Score> {
        let (lower, upper) = (Score::from(self.lower), Score::from(self.upper));
        if self.quality < quality {
            None
        } else if lower >= beta {
            Some(lower)
        } else {
            (upper <= alpha || upper == lower).then_some(upper)
        }
    }

    #[inline(always)]
    fn is_for(&self, key: Key) -> bool {
        (self.mover ^ key.board.mover) | (self.other ^ key.board.other) | u64::from(self.turn ^ key.turn) == 0
    }
}

/// Pairs of entries: the first keeps the most thorough result, the second the latest.
pub struct Table {
    pairs: Vec<[Entry; 2]>,
}

impl Table {
    /// An empty table of at least `entries` entries, 24 bytes each.
    pub fn new(entries: usize) -> Self {
        Self { pairs: vec![Default::default(); (entries / 2).next_power_of_two()] }
    }

    #[inline(always)]
    fn place(&self, Key { board, .. }: Key) -> usize {
        hash(board) & (self.pairs.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<&Entry> {
        self.pairs[self.place(key)].iter().find(|entry| entry.is_for(key))
    }

    /// Records that a search of the window from `alpha` to `beta` came to `score`.
    #[inline(always)]
    pub fn put(&mut self, key: Key, quality: u16, (alpha, beta): (Score, Score), score: Score, best: Move) {
        let mut new = Entry {
            mover: key.board.mover,
            other: key.board.other,
            lower: if score > alpha { score } else { -INFINITE } as i16,
            upper: if score < beta { score } else { INFINITE } as i16,
            quality,
            turn: key.turn,
            best: encode(best),
        };
        let place = self.place(key);
        let pair = &mut self.pairs[place];
        if let Some(old) = pair.iter_mut().find(|entry| entry.is_for(key)) {
            if old.quality == quality && old.lower <= new.upper && new.lower <= old.upper {
                (new.lower, new.upper) = (new.lower.max(old.lower), new.upper.min(old.upper));
            }
            // When every move fails, their bounds say little about which is best.
            if score <= alpha {
                new.best = old.best;
            }
            if old.quality <= quality {
                *old = new;
            }
        } else if quality >= pair[0].quality {
            *pair = [new, pair[0]];
        } else {
            pair[1] = new;
        }
    }
}

/// A board scrambled into 24 bits.
#[inline(always)]
pub fn hash(board: Board) -> usize {
    let mixed = board.mover.wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(32) ^ board.other;
    (mixed.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 40) as usize
}
