//! Discs as two bit sets. Bit 0 is a1 and bit 63 is h8; smaller boards use the corner at a1.

use std::fmt;
use std::ops::{BitAnd, BitOr};
use wide::u64x2;

/// A square of the 8×8 grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square in `column` and `row`, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Self {
        debug_assert!(column < 8 && row < 8);
        Self(row * 8 + column)
    }

    /// The square of a bit number.
    pub const fn from_index(index: u32) -> Self {
        Self(index as u8 & 63)
    }

    /// The square's bit number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The set that holds only this square.
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// The squares of a set, from a1 to h8.
    pub fn each(mut set: u64) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let square = (set != 0).then(|| Self::from_index(set.trailing_zeros()));
            set &= set.wrapping_sub(1);
            square
        })
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}", char::from(b'a' + self.0 % 8), self.0 / 8 + 1)
    }
}

/// The discs, seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: u64,
    /// The other side's discs.
    pub other: u64,
}

/// Columns b to g: a run of turned discs that is not vertical never touches a side edge.
const INNER_COLUMNS: u64 = 0x7E7E_7E7E_7E7E_7E7E;

/// The squares beyond each square in steps of 1, 7, 8 and 9 bits: first upwards, then downwards.
pub(super) static RAYS: [[u64; 8]; 64] = {
    let steps = [(1, 0), (-1, 1), (0, 1), (1, 1), (-1, 0), (1, -1), (0, -1), (-1, -1)];
    let mut rays = [[0; 8]; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (square, direction) = (index / 8, index % 8);
        let (right, down) = steps[direction];
        let (mut column, mut row) = (square as i32 % 8 + right, square as i32 / 8 + down);
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            rays[square][direction] |= 1 << (row * 8 + column);
            (column, row) = (column + right, row + down);
        }
        index += 1;
    }
    rays
};

/// The three rays from each square into later rows, each beside the same ray in the mirror image.
static RAYS_ACROSS_ROWS: [[u64x2; 3]; 64] = {
    let mut rays = [[u64x2::ZERO; 3]; 64];
    let mut index = 0;
    while index < 64 * 3 {
        let (square, direction) = (index / 3, index % 3);
        rays[square][direction] = u64x2::from_array([RAYS[square][direction + 1], RAYS[square ^ 56][direction + 1]]);
        index += 1;
    }
    rays
};

/// What a move in one column does to its row.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// By the other side's discs: the nearest square on each side that is not one of them.
    pub ends: [u8; 256],
    /// By the mover's discs: the squares up to the nearest of them on each side that has one.
    pub between: [u8; 256],
}

pub(super) static ROWS: [Row; 8] = {
    let mut rows = [Row { ends: [0; 256], between: [0; 256] }; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (column, discs): (usize, usize) = (index / 256, index % 256);
        let (at, left, right) = (1 << column, discs % (1 << column), discs >> (column + 1) << (column + 1));
        let (mut to_left, mut to_right) = (0, 0);
        if left != 0 {
            to_left = at - (2 << left.ilog2());
        }
        if right != 0 {
            to_right = (1 << right.trailing_zeros()) - 2 * at;
        }
        rows[column].between[discs] = (to_left | to_right) as u8;
        let run = to_left | at | to_right;
        rows[column].ends[255 - discs] = ((run << 1 | run >> 1) & discs & !at) as u8;
        index += 1;
    }
    rows
};

impl Board {
    /// The same discs from the other side's view.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { mover: self.other, other: self.mover }
    }

    /// The squares that hold a disc.
    #[inline(always)]
    pub fn occupied(self) -> u64 {
        self.mover | self.other
    }

    /// Where the mover may place on an 8×8 board. Smaller boards mask the result.
    #[inline(always)]
    pub fn moves(self) -> u64 {
        let inner = self.other & INNER_COLUMNS;
        // A step down the board is a step up its mirror image, so one vector shift takes both.
        let (mover, other) = (with_mirror(self.mover), with_mirror(self.other));
        let slanted = other & u64x2::splat(INNER_COLUMNS);
        let upwards = |through, step| beyond_runs(mover, through, step, |set, bits| set << bits);
        let across_rows = upwards(slanted, 7) | upwards(other, 8) | upwards(slanted, 9);
        // Towards higher bits, an addition's carry runs along the row by itself.
        let rightwards = inner.wrapping_add(self.mover << 1 & inner);
        let leftwards = beyond_runs(self.mover, inner, 1, |set, bits| set >> bits);
        (without_mirror(across_rows) | rightwards | leftwards) & !self.occupied()
    }

    /// The [`moves`](Self::moves) of two boards, for the price of one.
    #[inline(always)]
    pub fn moves_of_both(boards: [Self; 2]) -> [u64; 2] {
        let (mover, other) =
            (u64x2::from_array(boards.map(|board| board.mover)), u64x2::from_array(boards.map(|board| board.other)));
        let inner = other & u64x2::splat(INNER_COLUMNS);
        let up = |through, step| beyond_runs(mover, through, step, |set, bits| set << bits);
        let down = |through, step| beyond_runs(mover, through, step, |set, bits| set >> bits);
        // Towards higher bits, an addition's carry runs along the row by itself.
        let along_rows: u64x2 = (inner + (mover << 1 & inner)) | down(inner, 1);
        let across_rows = up(inner, 7) | down(inner, 7) | up(other, 8) | down(other, 8) | up(inner, 9) | down(inner, 9);
        ((along_rows | across_rows) & !(mover | other)).to_array()
    }

    /// The discs that turn when the mover places on the empty square `at`.
    #[inline(always)]
    pub fn flips(self, at: Square) -> u64 {
        let (mover, other) = (with_mirror(self.mover), with_mirror(self.other));
        let mut across_rows = u64x2::ZERO;
        // Along each ray, the nearest square that is not the other side's must be the mover's.
        for &ray in &RAYS_ACROSS_ROWS[at.index() % 64] {
            let stops = ray & !other;
            let run = (stops + u64x2::splat(u64::MAX)) & ray;
            let end = ray & mover & !run;
            across_rows |= run & other & !end.simd_eq(u64x2::ZERO);
        }
        let (row, first) = (&ROWS[at.index() % 8], at.index() & 56);
        let ends = row.ends[usize::from((self.other >> first) as u8)] & (self.mover >> first) as u8;
        without_mirror(across_rows) | u64::from(row.between[usize::from(ends)]) << first
    }

    /// The discs after placing on `at` and turning `flips`, still from the mover's view.
    #[inline(always)]
    pub fn placed(self, at: Square, flips: u64) -> Self {
        Self { mover: self.mover | at.bit() | flips, other: self.other ^ flips }
    }
}

/// The squares one `step` beyond any part of an unbroken run of `through` that begins next to `from`.
#[inline(always)]
fn beyond_runs<Set>(from: Set, through: Set, step: u32, shift: impl Fn(Set, u32) -> Set) -> Set
where
    Set: Copy + BitAnd<Output = Set> + BitOr<Output = Set>,
{
    let pairs = through & shift(through, step);
    let mut runs = through & shift(from, step);
    runs = runs | through & shift(runs, step);
    runs = runs | pairs & shift(runs, 2 * step);
    shift(runs | pairs & shift(runs, 2 * step), step)
}

/// A set beside its image with the rows in reverse order.
#[inline(always)]
fn with_mirror(set: u64) -> u64x2 {
    mirror_second(u64x2::splat(set))
}

/// The union of a set and one that was mirrored.
#[inline(always)]
fn without_mirror(sets: u64x2) -> u64 {
    let [plain, restored] = mirror_second(sets).to_array();
    plain | restored
}

#[inline(always)]
fn mirror_second(sets: u64x2) -> u64x2 {
    // WebAssembly has no instruction that swaps the bytes of an integer.
    #[cfg(target_arch = "wasm32")]
    {
        use std::arch::wasm32::i8x16_shuffle;
        i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 15, 14, 13, 12, 11, 10, 9, 8>(sets.into(), sets.into()).into()
    }
    #[cfg(not(target_arch = "wasm32"))]
    {
        let [first, second] = sets.to_array();
        u64x2::from_array([first, second.swap_bytes()])
    }
}
