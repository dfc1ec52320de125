//! Finds where a table of wins repeats, and whether that is certain to go on. docs/stones.md has the proofs.

use asobi_rules::Shape;
use num_integer::lcm;
use serde::Serialize;

/// A repetition in the table of wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Period {
    /// The least count from which the table repeats.
    pub start: u32,
    /// The shortest length of the repetition.
    pub length: u32,
    /// Whether it holds for every count, not only those searched.
    pub proven: bool,
}

/// The shortest repetition that the table proves or, failing that, one that fills its last three quarters four times.
pub fn find(wins: &[bool], shape: Shape) -> Option<Period> {
    let mut seen = None;
    let matches = suffix_matches(wins);
    for (length, &matched) in matches.iter().enumerate().skip(1) {
        let (span, start) = (length + matched as usize, wins.len() - length - matched as usize);
        let period = |proven| Period { start: start as u32, length: length as u32, proven };
        let proven = match shape {
            Shape::Finite { largest } => matched >= largest,
            Shape::Periodic { start: settled, length: cycle } => {
                matched as usize >= length && span as u64 > u64::from(settled) + 2 * lcm(length as u64, cycle.into())
            }
            Shape::Irregular => false,
        };
        if proven {
            return Some(period(true));
        }
        if start <= wins.len() / 4 && span >= 4 * length {
            seen = seen.or(Some(period(false)));
        }
    }
    seen
}

/// For each shift, how many of the last entries equal those that far before them: the Z algorithm, run backwards.
fn suffix_matches(wins: &[bool]) -> Vec<u32> {
    let back = |distance: usize| wins[wins.len() - 1 - distance];
    let mut matches = vec![0; wins.len()];
    let (mut from, mut to) = (0, 0);
    for shift in 1..wins.len() {
        let mut matched = if shift < to { (to - shift).min(matches[shift - from] as usize) } else { 0 };
        while shift + matched < wins.len() && back(matched) == back(shift + matched) {
            matched += 1;
        }
        if shift + matched > to {
            (from, to) = (shift, shift + matched);
        }
        matches[shift] = matched as u32;
    }
    matches
}
