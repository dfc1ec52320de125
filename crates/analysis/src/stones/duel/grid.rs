//! Searches every position below some piles, with the counts of the largest pile as a row of bits.

use crate::stones::{STEPS_PER_EFFORT, affordable};
use asobi_common::pace::Pace;
use asobi_common::{Result, problem};
use asobi_rules::{Ending, TakeRule};
use std::ops::Range;

/// 64 MB.
const MAX_WORDS: u64 = 1 << 23;
const WORDS_PER_STEP: u64 = 4;
const WORDS_PER_PAUSE: usize = 32;

pub struct PileGrid {
    /// For each pile, how far apart in `losses` the bits of neighbouring counts are.
    strides: Vec<usize>,
    losses: Vec<u64>,
}

/// The largest pile, and the words in a row of its counts.
fn row_shape(piles: &[u32]) -> (usize, usize) {
    let widest = (0..piles.len()).max_by_key(|&pile| piles[pile]).unwrap_or(0);
    (widest, piles[widest] as usize / 64 + 1)
}

impl PileGrid {
    pub fn cost(rule: &TakeRule, piles: &[u32]) -> Result<u64> {
        let (widest, words) = row_shape(piles);
        let others = || (0..piles.len()).filter(|&pile| pile != widest).map(|pile| piles[pile]);
        let rows = others().fold(1_u64, |rows, stones| rows.saturating_mul(u64::from(stones) + 1));
        let too_large = || problem!("piles-too-large").in_field("piles");
        if rows > MAX_WORDS / words as u64 {
            return Err(too_large());
        }
        let mean_moves: usize = others().map(|stones| rule.takes(stones / 2).len()).sum();
        let take_words = rule.takes(piles[widest]).last().map_or(1, |&take| u64::from(take) / 64 + 1);
        let per_row = mean_moves as u64 * words as u64 + u64::from(piles[widest]) * take_words / 2;
        affordable(rows * per_row / WORDS_PER_STEP, "piles").map_err(|_| too_large())
    }

    /// `steps` is the checked [`cost`](Self::cost).
    pub async fn new(rule: &TakeRule, ending: Ending, piles: &[u32], steps: u64, pace: &Pace) -> Self {
        let (widest, words) = row_shape(piles);
        let mut strides = vec![1; piles.len()];
        let mut others = Vec::new();
        let mut size = words;
        for pile in (0..piles.len()).filter(|&pile| pile != widest) {
            strides[pile] = size * 64;
            others.push(OtherPile { stride: size, counts: piles[pile] as usize + 1 });
            size *= piles[pile] as usize + 1;
        }
        let takes = rule.takes(piles[widest]);
        let mut take_bits = vec![0; takes.last().map_or(0, |&take| take as usize / 64 + 1)];
        takes.iter().for_each(|&take| take_bits[take as usize / 64] |= 1 << (take % 64));
        let search =
            RowSolver { others, takes, take_bits, ending, stuck_below: rule.smallest().min(piles[widest] + 1) };
        let (mut losses, effort) = (vec![0; size], steps / (size as u64 * STEPS_PER_EFFORT) + 1);
        for start in (0..size).step_by(words) {
            let (solved, rest) = losses.split_at_mut(start);
            let row = &mut rest[..words];
            search.mark_wins_by_other_piles(solved, row);
            for first in (0..words).step_by(WORDS_PER_PAUSE) {
                let part = first..words.min(first + WORDS_PER_PAUSE);
                search.finish_row(row, part.clone(), piles[widest] as usize);
                pace.step(effort * part.len() as u64, start as f64 / size as f64).await;
            }
        }
        Self { strides, losses }
    }

    pub fn wins(&self, piles: &[u32]) -> bool {
        let bit: usize = piles.iter().zip(&self.strides).map(|(&stones, stride)| stones as usize * stride).sum();
        self.losses[bit / 64] >> (bit % 64) & 1 == 0
    }
}

/// A pile other than the largest. Its stride is in words.
struct OtherPile {
    stride: usize,
    counts: usize,
}

struct RowSolver {
    others: Vec<OtherPile>,
    takes: Vec<u32>,
    take_bits: Vec<u64>,
    ending: Ending,
    stuck_below: u32,
}

impl RowSolver {
    /// Sets the bits of positions that are won without touching the largest pile.
    #[inline(never)]
    fn mark_wins_by_other_piles(&self, solved: &[u64], row: &mut [u64]) {
        let mut can_move = false;
        for axis in &self.others {
            let stones = solved.len() / axis.stride % axis.counts;
            for &take in self.takes.iter().take_while(|&&take| take as usize <= stones) {
                let reached = &solved[solved.len() - take as usize * axis.stride..];
                row.iter_mut().zip(reached).for_each(|(wins, losses)| *wins |= losses);
                can_move = true;
            }
        }
        if !can_move {
            for stones in 0..self.stuck_below as usize {
                let stones_remain = stones > 0 || !solved.is_empty();
                row[stones / 64] |= u64::from(self.ending.stuck_player_wins(stones_remain)) << (stones % 64);
            }
        }
    }

    /// Adds the wins by a take from the largest pile, and turns these words of the row from wins into losses.
    #[inline(never)]
    fn finish_row(&self, row: &mut [u64], words: Range<usize>, largest: usize) {
        for word in words {
            let mut unseen = if word == largest / 64 { u64::MAX >> (63 - largest % 64) } else { u64::MAX };
            while let shift @ ..64 = (unseen & !row[word]).trailing_zeros() {
                unseen &= !(1 << shift);
                let mut carry = 0;
                for (wins, takes) in row[word..].iter_mut().zip(self.take_bits.iter().chain(&[0])) {
                    *wins |= takes << shift | carry;
                    carry = takes >> 1 >> (63 - shift);
                }
            }
            row[word] = !row[word];
        }
    }
}
