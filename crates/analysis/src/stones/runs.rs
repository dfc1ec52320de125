//! A rule's takes as evenly spaced runs, so that a wide rule costs little more than a narrow one.

use asobi_common::ranked;
use asobi_rules::{Shape, TakeRule};

/// Spacings that are tried beside the rule's own period.
const SMALL_STRIDES: usize = 12;
/// Up to this many takes are quicker to visit one by one than through a window.
const SHORT_RUN: usize = 4;
/// A run needs a window for each remainder by the stride, so a long stride may have only few runs.
const MAX_WINDOWS: usize = 50_000;

/// The takes `first`, `first + stride`, … `last`.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: usize,
    pub last: usize,
}

/// Every take up to some count, each in one run. Runs are ordered by their first take.
pub struct Runs {
    pub stride: usize,
    pub runs: Vec<Run>,
}

impl Runs {
    /// Splits a rule's takes up to some count by whichever stride gives the fewest runs.
    pub fn new(takes: &[u32], rule: &TakeRule) -> Self {
        let mut allowed = vec![false; takes.last().map_or(0, |&take| take as usize + 1)];
        takes.iter().for_each(|&take| allowed[take as usize] = true);
        let has = |take: usize| allowed.get(take) == Some(&true);
        let firsts = |stride| takes.iter().map(|&take| take as usize).filter(move |k| !has(k.wrapping_sub(stride)));
        let own = match (rule.shape(), takes) {
            (Shape::Periodic { length, .. }, _) => length,
            (_, [.., before, last]) => last - before,
            _ => 1,
        };
        let strides = (1..=SMALL_STRIDES).chain([own as usize]);
        let counted = strides.map(|stride| (firsts(stride).count(), stride));
        let fitting = counted.filter(|&(runs, stride)| runs <= MAX_WINDOWS / stride);
        let stride = fitting.min().map_or(1, |(_, stride)| stride);
        let last = |first: usize| (first..).step_by(stride).take_while(|&take| has(take)).last().unwrap_or(first);
        Self { stride, runs: firsts(stride).map(|first| Run { first, last: last(first) }).collect() }
    }

    /// The steps that a [`Reach`] takes over every count up to `stones`.
    pub fn cost(&self, stones: u32) -> u64 {
        let steps = |run: &Run| ((run.last - run.first) / self.stride + 1).min(SHORT_RUN) as u64;
        self.runs.iter().map(|run| steps(run) * (u64::from(stones) + 1 - run.first as u64)).sum()
    }
}

/// A summary of some positions that can be joined with another in any order.
pub trait Merge: Copy {
    /// The summary of no positions.
    const NONE: Self;

    fn merge(self, other: Self) -> Self;
}

/// Summarises the counts that one take can reach, for each count in rising order.
pub struct Reach<T> {
    stride: usize,
    singles: Vec<usize>,
    /// A window for each remainder by the stride.
    long: Vec<(Run, Vec<Window<T>>)>,
}

/// A queue made of two stacks. It never subtracts, so tiny chances stay accurate and minima work as sums do.
#[derive(Clone)]
struct Window<T> {
    /// The older counts, oldest on top, each merged with all below it.
    older: Vec<T>,
    newer: T,
    length: usize,
}

impl<T: Merge> Reach<T> {
    pub fn new(Runs { stride, runs }: &Runs) -> Self {
        let mut reach = Self { stride: *stride, singles: Vec::new(), long: Vec::new() };
        for &run in runs {
            if (run.last - run.first) / stride < SHORT_RUN {
                reach.singles.extend((run.first..=run.last).step_by(*stride));
            } else {
                reach.long.push((run, vec![Window { older: Vec::new(), newer: T::NONE, length: 0 }; *stride]));
            }
        }
        Self { singles: ranked(reach.singles, |&take| take as i64), ..reach }
    }

    /// Merges `value` over the counts that can be left from `stones`. Call it for every count that has a take.
    pub fn from(&mut self, stones: usize, value: impl Fn(usize) -> T) -> T {
        let singles = self.singles.iter().take_while(|&&take| take <= stones);
        let mut all = singles.fold(T::NONE, |all, take| all.merge(value(stones - take)));
        for (run, windows) in self.long.iter_mut().take_while(|(run, _)| run.first <= stones) {
            let window = &mut windows[stones % self.stride];
            let newest = stones - run.first;
            window.newer = window.newer.merge(value(newest));
            if stones < run.last + self.stride {
                window.length += 1;
            } else if window.older.pop().is_none() {
                let mut merged = T::NONE;
                for age in 0..window.length {
                    merged = merged.merge(value(newest - age * self.stride));
                    window.older.push(merged);
                }
                window.newer = T::NONE;
            }
            all = all.merge(window.older.last().map_or(window.newer, |older| older.merge(window.newer)));
        }
        all
    }
}
