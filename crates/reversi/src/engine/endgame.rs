//! The last squares of a game in which the sides simply alternate, solved exactly and in whole discs.
//!
//! Every search here asks one question, whether the mover's final lead exceeds `alpha`, and answers with a bound:
//! a lead above `alpha` that the mover can reach, or one at most `alpha` that it cannot beat.
//! For the other side, the same question is about `-alpha - 1`, which is `!alpha`.

use super::geometry::{Geometry, around, preferring};
use super::table::hash;
use crate::{Board, Empties, Rule, Square};
use wide::i16x8;

/// The most empty squares that [`Endgame::bound`] takes.
const MAX_EMPTIES: usize = 15;
const OUTCOMES: usize = (MAX_EMPTIES + 1) * 64;
/// Below any lead.
const NO_MOVE: i32 = -100;

/// What earlier searches proved about a board.
#[derive(Clone, Copy)]
struct Proof {
    board: Board,
    lower: i8,
    upper: i8,
    /// The square of the move that did best, as a number below 64, or 64.
    best: u8,
}

impl Proof {
    const fn blank(board: Board) -> Self {
        Self { board, lower: -64, upper: 64, best: 64 }
    }
}

/// The solver of the last squares.
pub struct Endgame {
    pub geometry: Geometry,
    counting: Empties,
    /// By hash. These searches are so short that the latest proof simply replaces the one before.
    proofs: Vec<Proof>,
    /// The flips and replies of each move being weighed, by empty squares left and by square.
    outcomes: Box<[(u64, u64); OUTCOMES]>,
    /// Positions visited so far.
    pub nodes: u64,
}

impl Endgame {
    pub fn new(rule: Rule, table_entries: usize) -> Self {
        Self {
            geometry: Geometry::new(rule),
            counting: rule.empties,
            proofs: vec![Proof::blank(Board { mover: 0, other: 0 }); table_entries.next_power_of_two()],
            outcomes: Box::new([(0, 0); OUTCOMES]),
            nodes: 0,
        }
    }

    /// A bound on the mover's final lead that shows whether it exceeds `alpha`.
    pub fn bound(&mut self, board: Board, alpha: i32) -> i32 {
        let empty = self.geometry.squares & !board.occupied();
        debug_assert!(empty.count_ones() as usize <= MAX_EMPTIES);
        let (legal, odd) = (board.moves() & empty, self.geometry.odd_quarters(empty));
        match empty.count_ones() {
            0 => self.result(board, 0),
            1 => self.last(board, empty),
            2 => self.few::<2>(board, legal, alpha, empty, odd),
            3 => self.few::<3>(board, legal, alpha, empty, odd),
            4 => self.few::<4>(board, legal, alpha, empty, odd),
            5 => self.few::<5>(board, legal, alpha, empty, odd),
            _ => self.many(board, legal, alpha, empty, odd),
        }
    }

    /// Tries first the moves that leave the fewest replies, which keeps the tree narrow.
    fn many(&mut self, board: Board, legal: u64, alpha: i32, empty: u64, odd: u64) -> i32 {
        self.nodes += 1;
        let empties = empty.count_ones();
        if legal == 0 {
            return match board.swapped().moves() & empty {
                0 => self.result(board, empties),
                replies => -self.many(board.swapped(), replies, !alpha, empty, odd),
            };
        }
        if let Some(ceiling) = self.geometry.ceiling(board, alpha) {
            return ceiling;
        }
        let mut proof = self.proof(board).unwrap_or(Proof::blank(board));
        if i32::from(proof.lower) > alpha {
            return proof.lower.into();
        } else if i32::from(proof.upper) <= alpha {
            return proof.upper.into();
        }

        // A rank is positive and ends in its move's square.
        let (mut ranks, mut top) = ([[0; 8]; 2], 0);
        let slot = |at: Square| (empties as usize * 64 + at.index()) % OUTCOMES;
        let isolated = empty & !around(empty);
        for (index, at) in Square::each(legal).enumerate() {
            let flips = board.flips(at);
            let child = board.placed(at, flips).swapped();
            // Another order of moves may have shown this one to be good enough.
            if empties > 6
                && let Some(known) = self.proof(child)
                && -i32::from(known.upper) > alpha
            {
                return -i32::from(known.upper);
            }
            let replies = child.moves() & empty;
            self.outcomes[slot(at)] = (flips, replies);
            let is = |set: u64| (set >> at.index() & 1) as i32;
            let merit = 200 * i32::from(at.index() == usize::from(proof.best))
                + 3 * is(odd)
                + 3 * is(isolated)
                + 2 * is(self.geometry.corners);
            let rank = ((200 + merit - 8 * self.geometry.freedom(replies)) << 6 | at.index() as i32) as i16;
            ranks.as_flattened_mut()[index % 16] = rank;
            top = top.max(rank);
        }

        let (mut best, mut untried) = (NO_MOVE, legal);
        loop {
            let at = Square::from_index(top as u32);
            let (flips, replies) = self.outcomes[slot(at)];
            let (child, left) = (board.placed(at, flips).swapped(), empty ^ at.bit());
            let odd = odd ^ self.geometry.quarter[at.index()];
            let lead = -match empties {
                6 => self.few::<5>(child, replies, !alpha, left, odd),
                _ => self.many(child, replies, !alpha, left, odd),
            };
            if lead > best {
                (best, proof.best) = (lead, at.index() as u8);
            }
            untried ^= at.bit();
            if best > alpha || untried == 0 {
                break;
            }
            // Sorting would mispredict branches; vectors find the next rank with none.
            let [first, second] = ranks.map(i16x8::from_array).map(|ranks| ranks & ranks.simd_lt(i16x8::splat(top)));
            top = first.max(second).reduce_max();
        }
        *if best > alpha { &mut proof.lower } else { &mut proof.upper } = best as i8;
        let place = self.place(board);
        self.proofs[place] = proof;
        best
    }

    #[inline(always)]
    fn place(&self, board: Board) -> usize {
        hash(board) & (self.proofs.len() - 1)
    }

    #[inline(always)]
    fn proof(&self, board: Board) -> Option<Proof> {
        Some(self.proofs[self.place(board)]).filter(|proof| proof.board == board)
    }

    /// With so few squares, trying each of `untried` costs less than listing the moves.
    /// First come those where the mover can hope to place last: lone squares and odd quarters. Then corners.
    fn few<const EMPTIES: u32>(&mut self, board: Board, mut untried: u64, alpha: i32, empty: u64, odd: u64) -> i32 {
        self.nodes += 1;
        let mut best = NO_MOVE;
        while untried != 0 {
            let preferred = match EMPTIES {
                2 => untried,
                3 => preferring(untried, [!around(empty), odd]),
                _ => preferring(untried, [!around(empty), odd, self.geometry.corners]),
            };
            let at = Square::from_index(preferred.trailing_zeros());
            untried ^= at.bit();
            let flips = board.flips(at);
            if flips == 0 {
                continue;
            }
            let (child, left) = (board.placed(at, flips).swapped(), empty ^ at.bit());
            let (tries, odd) = (left & around(child.other), odd ^ self.geometry.quarter[at.index()]);
            best = best.max(-match EMPTIES {
                2 => self.last(child, left),
                3 => self.few::<2>(child, tries, !alpha, left, odd),
                4 => self.few::<3>(child, tries, !alpha, left, odd),
                _ => self.few::<4>(child, tries, !alpha, left, odd),
            });
            if best > alpha {
                return best;
            }
        }
        if best == NO_MOVE { self.pass::<EMPTIES>(board, alpha, empty, odd) } else { best }
    }

    #[inline(never)]
    fn pass<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, empty: u64, odd: u64) -> i32 {
        match board.swapped().moves() & empty {
            0 => self.result(board, EMPTIES),
            replies => -self.few::<EMPTIES>(board.swapped(), replies, !alpha, empty, odd),
        }
    }

    #[inline(always)]
    fn last(&mut self, board: Board, empty: u64) -> i32 {
        self.nodes += 1;
        let at = Square::from_index(empty.trailing_zeros());
        let lead = 2 * board.mover.count_ones() as i32 - self.geometry.area + 1;
        match self.geometry.last_flips(board.mover, at) {
            0 => match self.geometry.last_flips(board.other, at) {
                0 => self.counting.settle(lead, 1),
                lost => lead - 2 * lost - 1,
            },
            won => lead + 2 * won + 1,
        }
    }

    fn result(&self, board: Board, empties: u32) -> i32 {
        self.counting.settle(board.mover.count_ones() as i32 - board.other.count_ones() as i32, empties as i32)
    }
}
