//! The last squares of a game in which the sides simply alternate, solved exactly and in whole discs.
//!
//! Every search here asks one question, whether the mover's final lead exceeds `alpha`, and answers with a bound:
//! a lead above `alpha` that the mover can reach, or one at most `alpha` that it cannot beat.
//! For the other side, the same question is about `-alpha - 1`, which is `!alpha`.

use super::geometry::{Geometry, around};
use super::node::Ranked;
use super::table::{Key, Table};
use crate::{Board, Empties, Move, Rule, Square};

/// The most empty squares that [`Endgame::bound`] takes.
const MAX_EMPTIES: u32 = 15;
const OUTCOMES: usize = (MAX_EMPTIES as usize + 1) * 64;
/// Below any lead.
const NO_MOVE: i32 = -100;

/// The solver of the last squares.
pub struct Endgame {
    pub geometry: Geometry,
    counting: Empties,
    table: Table,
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
            table: Table::new(table_entries),
            outcomes: Box::new([(0, 0); OUTCOMES]),
            nodes: 0,
        }
    }

    /// A bound on the mover's final lead that shows whether it exceeds `alpha`.
    pub fn bound(&mut self, board: Board, alpha: i32) -> i32 {
        let empty = self.geometry.squares & !board.occupied();
        debug_assert!(empty.count_ones() <= MAX_EMPTIES);
        let odd = self.geometry.odd_quarters(empty);
        match empty.count_ones() {
            0 => self.result(board, 0),
            1 => self.last(board, empty),
            2 => self.few::<2>(board, alpha, empty, odd),
            3 => self.few::<3>(board, alpha, empty, odd),
            4 => self.few::<4>(board, alpha, empty, odd),
            5 => self.few::<5>(board, alpha, empty, odd),
            _ => self.many(board, board.moves() & empty, alpha, empty, odd),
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
        let key = Key::plain(board);
        let mut favourite = 0;
        if let Some(entry) = self.table.get(key) {
            if let Some(bound) = entry.cut_off(0, alpha, alpha + 1) {
                return bound;
            }
            favourite = entry.best().at.bit();
        }

        let mut ranked = Ranked::<16>::new();
        let slot = |at: Square| (empties as usize * 64 + at.index()) % OUTCOMES;
        for at in Square::each(legal) {
            let flips = board.flips(at);
            let (child, left) = (board.placed(at, flips).swapped(), empty ^ at.bit());
            let replies = child.moves() & left;
            self.outcomes[slot(at)] = (flips, replies);
            let is = |set: u64| (set >> at.index() & 1) as i32;
            let rank = 1000 * is(favourite) + 6 * is(odd) + 4 * is(self.geometry.corners)
                - 16 * self.geometry.freedom(replies)
                - 4 * (around(child.other) & left).count_ones() as i32;
            ranked.push(Move { at, again: false }, rank);
        }

        let (mut best, mut best_at) = (NO_MOVE, Square::from_index(0));
        for Move { at, .. } in ranked {
            let (flips, replies) = self.outcomes[slot(at)];
            let (child, left) = (board.placed(at, flips).swapped(), empty ^ at.bit());
            let odd = odd ^ self.geometry.quarter[at.index()];
            let lead = -match empties {
                6 => self.few::<5>(child, !alpha, left, odd),
                _ => self.many(child, replies, !alpha, left, odd),
            };
            if lead > best {
                (best, best_at) = (lead, at);
                if best > alpha {
                    break;
                }
            }
        }
        self.table.put(key, empties as u16, (alpha, alpha + 1), best, Move { at: best_at, again: false });
        best
    }

    /// With so few squares, trying each costs less than listing the moves.
    /// Odd quarters come first, where the mover can hope to place last, and within them corners.
    fn few<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, empty: u64, odd: u64) -> i32 {
        self.nodes += 1;
        let best = self.best_of_few::<EMPTIES>(board, alpha, empty, odd);
        if best != NO_MOVE {
            best
        } else if board.swapped().moves() & empty != 0 {
            -self.few::<EMPTIES>(board.swapped(), !alpha, empty, odd)
        } else {
            self.result(board, EMPTIES)
        }
    }

    #[inline(always)]
    fn best_of_few<const EMPTIES: u32>(&mut self, board: Board, alpha: i32, empty: u64, odd: u64) -> i32 {
        let mut best = NO_MOVE;
        let mut untried = empty & around(board.other);
        while untried != 0 {
            let narrowed = |set: u64, to: u64, from| if EMPTIES >= from && set & to != 0 { set & to } else { set };
            let preferred = narrowed(narrowed(untried, odd, 3), self.geometry.corners, 4);
            let at = Square::from_index(preferred.trailing_zeros());
            untried ^= at.bit();
            let flips = board.flips(at);
            if flips == 0 {
                continue;
            }
            let (child, left) = (board.placed(at, flips).swapped(), empty ^ at.bit());
            let odd = odd ^ self.geometry.quarter[at.index()];
            best = best.max(-match EMPTIES {
                2 => self.last(child, left),
                3 => self.few::<2>(child, !alpha, left, odd),
                4 => self.few::<3>(child, !alpha, left, odd),
                _ => self.few::<4>(child, !alpha, left, odd),
            });
            if best > alpha {
                break;
            }
        }
        best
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
