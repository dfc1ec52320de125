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

    /// The discs that turn when the mover places on the empty square `at`.
    #[inline(always)]
    pub fn flips(self, at: Square) -> u64 {
        let (up, down) = RAYS[at.index() % 64].split_at(4);
        let mut flips = 0;
        // Along each ray, the nearest square that is not the other side's must be the mover's.
        for ray in up {
            let stops = ray & !self.other;
            let before = (stops & stops.wrapping_neg() & self.mover).wrapping_sub(1);
            flips |= before.wrapping_add(before >> 63) & ray;
        }
        for ray in down {
            let nearest = (1u64 << 63).wrapping_shr((ray & !self.other).leading_zeros());
            flips |= (nearest & self.mover).wrapping_neg() << 1 & ray;
        }
        flips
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
