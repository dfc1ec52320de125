//! Sets of cells, and steps across a grid of any shape.

use crate::Cell;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr, Not};

/// A set of up to 64 × `N` cells, numbered row by row from a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bits<const N: usize>(pub [u64; N]);

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    pub fn only(index: usize) -> Self {
        Self(from_fn(|word| u64::from(N == 1 || word == index / 64) << (index % 64)))
    }

    /// The numbers below `count` that pass a test.
    #[inline(never)]
    pub fn matching(count: usize, test: &dyn Fn(usize) -> bool) -> Self {
        (0..count).filter(|&index| test(index)).fold(Self::EMPTY, |set, index| set | Self::only(index))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64 % N] >> (index % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, lowest first.
    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word + bit)
        })
    }

    /// The member with `rank` members below it.
    #[inline(always)]
    pub fn nth(self, rank: usize) -> usize {
        let (mut rank, mut word) = (rank as u32, 0);
        while word + 1 < N && rank >= self.0[word].count_ones() {
            rank -= self.0[word].count_ones();
            word += 1;
        }
        let mut bit = 0;
        for half in [32, 16, 8, 4, 2, 1] {
            let lower = (self.0[word] >> bit & ((1 << half) - 1)).count_ones();
            (rank, bit) =
                std::hint::select_unpredictable(rank >= lower, (rank.wrapping_sub(lower), bit + half), (rank, bit));
        }
        64 * word + bit
    }

    /// Every member plus `step`, which is from 1 to 63.
    #[inline(always)]
    fn raised(self, step: u32) -> Self {
        Self(from_fn(|word| self.0[word] << step | if word > 0 { self.0[word - 1] >> (64 - step) } else { 0 }))
    }

    /// Every member minus `step`.
    #[inline(always)]
    fn lowered(self, step: u32) -> Self {
        Self(from_fn(|word| self.0[word] >> step | if word + 1 < N { self.0[word + 1] << (64 - step) } else { 0 }))
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// The four axes of a board, as steps in rows and columns. Each leads to a higher cell number.
pub const AXES: [(i32, i32); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
/// The axis along which pieces fall.
pub const DOWN: usize = 1;

/// A rectangle of cells.
pub struct Grid<const N: usize> {
    pub width: usize,
    pub height: usize,
    /// Each cell number's row and column.
    cells: [Cell; 256],
    steps: [u32; 4],
    /// For each axis, the cells that have a neighbour behind them, and those that have one ahead.
    has_behind: [Bits<N>; 4],
    has_ahead: [Bits<N>; 4],
}

impl<const N: usize> Grid<N> {
    pub fn new(width: usize, height: usize) -> Self {
        let cells = from_fn(|index| Cell { row: (index / width) as u8, column: (index % width) as u8 });
        let with_neighbour = |down: i32, right: i32| {
            let has_one = |index: usize| {
                let Cell { row, column } = cells[index];
                (0..height as i32).contains(&(i32::from(row) + down))
                    && (0..width as i32).contains(&(i32::from(column) + right))
            };
            Bits::matching(width * height, &has_one)
        };
        Self {
            width,
            height,
            cells,
            steps: AXES.map(|(down, right)| (down * width as i32 + right) as u32),
            has_behind: AXES.map(|(down, right)| with_neighbour(-down, -right)),
            has_ahead: AXES.map(|(down, right)| with_neighbour(down, right)),
        }
    }

    #[inline(always)]
    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index % 256]
    }

    #[inline(always)]
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.width + usize::from(cell.column)
    }

    /// How much the cell number grows with a step along an axis.
    #[inline(always)]
    pub fn step(&self, axis: usize) -> u32 {
        self.steps[axis]
    }

    pub fn cells(&self, set: Bits<N>) -> Vec<Cell> {
        set.iter().map(|index| self.cell(index)).collect()
    }

    /// The set moved one step along an axis. What leaves the board is dropped.
    #[inline(always)]
    pub fn ahead(&self, set: Bits<N>, axis: usize) -> Bits<N> {
        set.raised(self.steps[axis]) & self.has_behind[axis]
    }

    /// The set moved one step back along an axis.
    #[inline(always)]
    pub fn behind(&self, set: Bits<N>, axis: usize) -> Bits<N> {
        set.lowered(self.steps[axis]) & self.has_ahead[axis]
    }

    /// The neighbours of a set's cells.
    #[inline]
    pub fn around(&self, set: Bits<N>) -> Bits<N> {
        let beside = self.ahead(set, 0) | self.behind(set, 0);
        beside | self.ahead(set | beside, DOWN) | self.behind(set | beside, DOWN)
    }

    /// The first cells of the runs of `length` along an axis.
    #[inline(always)]
    pub fn run_starts(&self, set: Bits<N>, axis: usize, length: usize) -> Bits<N> {
        (1..length).fold(set, |starts, _| set & self.behind(starts, axis))
    }

    /// For each axis, ahead and behind: the unbroken runs of `through` that begin next to a cell of `from`.
    #[inline(always)]
    pub fn runs(&self, from: Bits<N>, through: Bits<N>) -> [[Bits<N>; 2]; 4] {
        let (mut tips, mut runs) = ([[from; 2]; 4], [[Bits::EMPTY; 2]; 4]);
        loop {
            let mut growing = Bits::EMPTY;
            for axis in 0..4 {
                let [ahead, behind] = tips[axis];
                tips[axis] = [self.ahead(ahead, axis) & through, self.behind(behind, axis) & through];
                runs[axis] = [runs[axis][0] | tips[axis][0], runs[axis][1] | tips[axis][1]];
                growing = growing | tips[axis][0] | tips[axis][1];
            }
            if growing.is_empty() {
                return runs;
            }
        }
    }
}
