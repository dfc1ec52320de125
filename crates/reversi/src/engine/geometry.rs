//! Facts about the board that speed up the endgame: regions, the last move, and discs that can never turn.

use crate::board::{RAYS, ROWS};
use crate::{Board, Rule, Square};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Masks for one board size.
pub struct Geometry {
    pub squares: u64,
    pub area: i32,
    pub corners: u64,
    /// The quarter of the board that each square lies in.
    pub quarter: [u64; 64],
    /// The row, rising diagonal, column and falling diagonal through each square.
    lines: [[u64; 4]; 64],
    /// The squares at an end of each of those lines.
    ends: [u64; 4],
}

impl Geometry {
    pub fn new(rule: Rule) -> Self {
        let (squares, last, half) = (rule.squares(), usize::from(rule.size - 1), usize::from(rule.size / 2));
        let sides = (FIRST_COLUMN << last | FIRST_COLUMN) & squares;
        let top_and_bottom = (0xFF << (8 * last) | 0xFF) & squares;
        let first_quarter = Rule { size: rule.size / 2, ..rule }.squares();
        Self {
            squares,
            area: squares.count_ones() as i32,
            corners: corners(rule.size),
            quarter: std::array::from_fn(|i| {
                first_quarter << (half * (usize::from(i % 8 >= half) + 8 * usize::from(i / 8 >= half)))
            }),
            lines: std::array::from_fn(|i| std::array::from_fn(|line| RAYS[i][line] | RAYS[i][line + 4])),
            ends: [sides, sides | top_and_bottom, top_and_bottom, sides | top_and_bottom],
        }
    }

    /// The quarters that hold an odd number of the `empty` squares.
    pub fn odd_quarters(&self, empty: u64) -> u64 {
        Square::each(empty).fold(0, |odd, at| odd ^ self.quarter[at.index()])
    }

    /// The number of `moves`, with corners counted twice.
    #[inline(always)]
    pub fn freedom(&self, moves: u64) -> i32 {
        (moves.count_ones() + (moves & self.corners).count_ones()) as i32
    }

    /// How many discs turn when the owner of `own` fills `at`, the last empty square.
    #[inline(always)]
    pub fn last_flips(&self, own: u64, at: Square) -> i32 {
        let (column, row) = (at.index() % 8, at.index() / 8 % 8);
        let [_, rising, _, falling] = self.lines[at.index() % 64];
        // Each multiplication gathers the eight squares of a line in the top byte.
        let slanted = |line: u64| ((own & line).wrapping_mul(FIRST_COLUMN) >> 56) as usize;
        let upright = ((own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize;
        let level = usize::from((own >> (8 * row)) as u8);
        // With no other empty square, all that lies between the move and the mover's discs turns.
        let turned = |place: usize, line: usize| ROWS[place].between[line].count_ones() as i32;
        turned(column, level)
            + turned(column, slanted(rising))
            + turned(column, slanted(falling))
            + turned(row, upright)
    }

    /// The most that the mover can lead by, if the other side's safe discs keep that to `alpha` or less.
    #[inline(always)]
    pub fn ceiling(&self, board: Board, alpha: i32) -> Option<i32> {
        let ceiling = |safe: u64| self.area - 2 * safe.count_ones() as i32;
        // Each move still to come leaves a few more discs unsafe, so the count is seldom worth making.
        if ceiling(board.other) + 3 * (self.area - board.occupied().count_ones() as i32) > alpha {
            return None;
        }
        Some(ceiling(self.safe(board))).filter(|&ceiling| ceiling <= alpha)
    }

    /// The other side's discs that along every line lie in a full line, at its end, or next to a safe disc.
    fn safe(&self, board: Board) -> u64 {
        let mut open = [0; 4];
        for at in Square::each(self.squares & !board.occupied()) {
            open = std::array::from_fn(|line| open[line] | self.lines[at.index()][line]);
        }
        let held: [u64; 4] = std::array::from_fn(|line| !open[line] | self.ends[line]);
        let mut safe = 0;
        loop {
            let along = |line: usize, step: u32| held[line] | safe << step | safe >> step;
            let grown = board.other & along(0, 1) & along(1, 7) & along(2, 8) & along(3, 9);
            if grown == safe {
                return safe;
            }
            safe = grown;
        }
    }
}

/// The corners of a board with `size` squares along a side.
pub fn corners(size: u8) -> u64 {
    let ends = 1 << (size - 1) | 1;
    ends << (8 * (size - 1)) | ends
}

/// The squares that touch a square of the set.
#[inline(always)]
pub fn around(set: u64) -> u64 {
    let beside = set << 1 & 0xFEFE_FEFE_FEFE_FEFE | set >> 1 & 0x7F7F_7F7F_7F7F_7F7F;
    beside | (beside | set) << 8 | (beside | set) >> 8
}

/// Narrows a set to each of the `wishes` in turn, except where that would leave nothing.
#[inline(always)]
pub fn preferring<const N: usize>(set: u64, wishes: [u64; N]) -> u64 {
    wishes.into_iter().fold(set, |set, wish| if set & wish != 0 { set & wish } else { set })
}
