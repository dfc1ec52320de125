//! Facts about the board that speed up the endgame: regions and discs that can never turn.

use crate::othello::board::RAYS;
use crate::othello::{Board, Rule, Square};

/// Masks for one board size.
pub struct Geometry {
    pub squares: u64,
    pub corners: u64,
    /// The squares that touch a corner.
    pub beside_corners: u64,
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
        let sides = (0x0101_0101_0101_0101 << last | 0x0101_0101_0101_0101) & squares;
        let top_and_bottom = (0xFF << (8 * last) | 0xFF) & squares;
        let corners = sides & top_and_bottom;
        let first_quarter = Rule { size: rule.size / 2, ..rule }.squares();
        Self {
            squares,
            corners,
            beside_corners: around(corners) & !corners,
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

    /// The most that the mover can lead by, if the other side's safe discs keep that to `alpha` or less.
    #[inline(always)]
    pub fn ceiling(&self, board: Board, alpha: i32) -> Option<i32> {
        let ceiling = |safe: u64| self.squares.count_ones() as i32 - 2 * safe.count_ones() as i32;
        if ceiling(board.other) > alpha {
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

/// A set with every square that touches it.
#[inline(always)]
pub fn around(set: u64) -> u64 {
    let wide = set | set << 1 & 0xFEFE_FEFE_FEFE_FEFE | set >> 1 & 0x7F7F_7F7F_7F7F_7F7F;
    wide | wide << 8 | wide >> 8
}
