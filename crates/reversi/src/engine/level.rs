//! The ten levels. Each is limited by nodes and never by time, so a seed repeats on any machine.

use super::node::{DISC, Score};
use asobi_common::{Result, input};
use std::ops::RangeInclusive;

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What a search may spend on a move, and how carelessly it chooses.
#[derive(Clone, Copy)]
pub struct Strength {
    /// The typical effort for a move.
    pub nodes: u64,
    /// From this many empty squares on, it tries to play perfectly.
    pub exact_empties: u32,
    /// The most by which a chosen move may seem worse than the best.
    pub noise: Score,
    /// Whether it always looks past an early double move.
    pub sees_wipe_outs: bool,
}

/// Nodes, exactly solved empty squares and noise for each level. With one node, a level only glances at each move.
const LEVELS: [(u64, u32, Score); 10] = [
    (1, 1, 400 * DISC),
    (1, 2, 60 * DISC),
    (1, 4, 20 * DISC),
    (60, 6, 12 * DISC),
    (150, 8, 7 * DISC),
    (1_000, 12, 4 * DISC),
    (5_000, 14, DISC),
    (40_000, 16, DISC / 2),
    (400_000, 18, DISC / 2),
    (9_000_000, 22, DISC / 4),
];

impl Level {
    /// The numbers of the levels.
    pub const NUMBERS: RangeInclusive<i64> = 1..=LEVELS.len() as i64;
    /// The weakest level that never misses the forced wipe-out of an early double move.
    pub const SEES_WIPE_OUTS: Self = Self(4);

    /// The level with this number, if there is one.
    pub fn new(number: i64) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number as u8))
    }

    /// The level whose number was typed.
    pub fn read(text: &str) -> Result<Self> {
        Ok(Self(input::integer(text, Self::NUMBERS)? as u8))
    }

    /// Every level, weakest first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::NUMBERS.filter_map(Self::new)
    }

    /// The level's number.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn strength(self) -> Strength {
        let (nodes, exact_empties, noise) = LEVELS[usize::from(self.0 - 1)];
        Strength { nodes, exact_empties, noise, sees_wipe_outs: self >= Self::SEES_WIPE_OUTS }
    }
}
