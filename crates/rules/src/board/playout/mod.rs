//! Random games on a board, faster than move by move, and at much the same speed a move on any size of board.
//!
//! Pieces are kept line by line, so that a move touches only its row, its column and its two diagonals.

mod flanking;
mod lines;

use super::bits::Bits;
use super::{BoardRules, MAX_SIDE, State};
use crate::{Outcome, Seats};
use asobi_common::stats::Generator;

/// A set of cells with a word for each row, column and diagonal. The words of the four axes are interleaved, which
/// keeps those of a small board together.
type Words = [u16; 128];

/// Where a cell is among [`Words`]: its word along each axis, and its bit in that word.
#[derive(Clone, Copy)]
pub struct Slot {
    words: [u8; 4],
    bits: [u16; 4],
}

impl Slot {
    /// The slot of every cell number.
    #[inline(never)]
    pub fn all(width: usize) -> [Self; 256] {
        std::array::from_fn(|index| {
            let (row, column) = ((index / width) as u8, (index % width) as u8);
            let falling = row.wrapping_add(width as u8 - 1).wrapping_sub(column);
            let lines = [row, column, falling, row.wrapping_add(column)];
            let bits = [column, row, row, row].map(|place| 1 << (usize::from(place) % MAX_SIDE));
            Self { words: std::array::from_fn(|axis| lines[axis] % 32 * 4 + axis as u8), bits }
        })
    }

    #[inline(always)]
    fn word(&self, words: &Words, axis: usize) -> u16 {
        words[usize::from(self.words[axis]) % 128]
    }

    /// Adds or removes the cell, and returns its four words side by side.
    #[inline(always)]
    fn toggle(&self, words: &mut Words) -> u64 {
        side_by_side(|axis| {
            let word = &mut words[usize::from(self.words[axis]) % 128];
            *word ^= self.bits[axis];
            *word
        })
    }
}

/// The top bit of each word is clear, so no run of bits crosses from one to the next.
#[inline(always)]
fn side_by_side(mut word: impl FnMut(usize) -> u16) -> u64 {
    (0..4).fold(0, |all, axis| all | u64::from(word(axis)) << (16 * axis))
}

/// Finds runs of bits of one length, by shifts that double each time.
#[derive(Clone, Copy)]
struct RunFinder([u32; 4]);

impl RunFinder {
    fn new(length: usize) -> Self {
        Self([1, 2, 4, 8].map(|covered: u32| covered.min((length as u32).saturating_sub(covered))))
    }

    /// Whether `bits` has a long enough run through one of the bits that `through` gives.
    #[inline(always)]
    fn finds(self, bits: u64, through: impl FnOnce() -> u64) -> bool {
        let starts = self.0.iter().fold(bits, |starts, shift| starts & starts >> shift);
        starts != 0 && self.0.iter().fold(starts, |runs, shift| runs | runs << shift) & through() != 0
    }
}

impl<const N: usize> BoardRules<N> {
    pub(super) fn random_games(
        &self,
        state: &State<N>,
        games: u32,
        generator: &mut Generator,
        ended: &mut dyn FnMut(Outcome),
    ) {
        match self.plain_line() {
            _ if state.winners != Seats::NONE => {
                (0..games).for_each(|_| ended(Outcome { winners: state.winners, turns: 0 }))
            }
            Some(length) => lines::play(self, state, length, games, generator, ended),
            None => flanking::play(self, state, games, generator, ended),
        }
    }

    #[inline(never)]
    fn words(&self, set: Bits<N>) -> Words {
        let mut words = [0; 128];
        for index in set.iter() {
            self.slots[index].toggle(&mut words);
        }
        words
    }
}
