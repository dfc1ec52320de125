//! Exact chances for every count of stones and every seat to move, worked out from the end of the game backwards.

use super::LineUp;
use crate::Player;
use crate::stones::runs::{Merge, Reach, Runs};
use crate::stones::{STEPS_PER_EFFORT, affordable};
use asobi_common::Result;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use asobi_rules::{Goal, MAX_SEATS};
use rand::RngExt;
use std::ops::Range;

/// Chances below this count as 0, which keeps clear of slow and inexact subnormal floats.
const NEGLIGIBLE: f64 = 1e-280;
/// The bits of a chance that comparisons ignore, so that rounding errors do not break ties. Ten digits remain.
const NOISY_BITS: u32 = 18;

/// Each seat's chance of moving last.
type Chances = [f64; MAX_SEATS];
/// How much a player dislikes a position: by its first concern, then by its second.
pub(super) type Rank = (u64, u64);

/// The positions that tie for the lowest rank.
#[derive(Clone, Copy)]
struct Favourites {
    rank: Rank,
    count: f64,
    sum: Chances,
}

impl Merge for Favourites {
    const NONE: Self = Self { rank: (u64::MAX, 0), count: 0.0, sum: [0.0; MAX_SEATS] };

    #[inline]
    fn merge(self, other: Self) -> Self {
        if self.rank != other.rank {
            return if self.rank < other.rank { self } else { other };
        }
        Self { count: self.count + other.count, sum: std::array::from_fn(|i| self.sum[i] + other.sum[i]), ..self }
    }
}

impl Favourites {
    fn mean(self) -> Chances {
        self.sum.map(|sum| sum / self.count)
    }
}

/// The table of one line-up. Its methods take any count up to the line-up's own, and panic beyond it.
///
/// ```
/// use asobi_analysis::Player;
/// use asobi_analysis::stones::{LineUp, LossTable};
/// use asobi_common::pace::unpaced;
/// use asobi_rules::{Goal, TakeRule};
/// let line_up = LineUp::new(21, &TakeRule::parse("1-3")?, Goal::Loses, &[Player::Random; 3])?;
/// assert_eq!(unpaced(async |pace| LossTable::new(&line_up, pace).await)?.loss(2, 0), [0.5, 0.5, 0.0]);
/// # Ok::<(), asobi_common::Problem>(())
/// ```
pub struct LossTable {
    line_up: LineUp,
    /// For each seat to move, by count.
    last_taker: Vec<Vec<Chances>>,
    /// For each seat, how it ranks leaving each count.
    ranks: Vec<Vec<Rank>>,
}

impl LossTable {
    /// The steps that the table takes to build, or a refusal if they are too many. A million take about 10 ms.
    pub fn cost(line_up: &LineUp) -> Result<u64> {
        Self::steps(line_up, &Runs::new(line_up.legal(line_up.stones()), line_up.rule()))
    }

    fn steps(line_up: &LineUp, runs: &Runs) -> Result<u64> {
        let pass = runs.cost(line_up.stones());
        let steps = line_up.players().iter().map(|player| match player {
            Player::Mod4 | Player::Fewest | Player::Most => u64::from(line_up.stones()),
            Player::Slip(_) => 2 * pass,
            _ => pass,
        });
        affordable(steps.sum(), "stones")
    }

    /// Builds the table, or refuses at once if it would cost too much.
    pub async fn new(line_up: &LineUp, pace: &Pace) -> Result<Self> {
        let (seats, counts) = (line_up.seats(), line_up.stones() as usize + 1);
        let runs = Runs::new(line_up.legal(line_up.stones()), line_up.rule());
        // A step here takes about twice as long as a usual one.
        let effort = Self::steps(line_up, &runs)? / counts as u64 * 2 / STEPS_PER_EFFORT + seats as u64;
        let mut reaches: Vec<_> = (0..seats).map(|_| [Reach::new(&runs), Reach::new(&runs)]).collect();
        let mut odds = Self {
            line_up: line_up.clone(),
            last_taker: (0..seats).map(|_| Vec::with_capacity(counts)).collect(),
            ranks: (0..seats).map(|_| Vec::with_capacity(counts)).collect(),
        };
        let mut add_rows = |batch: Range<usize>| {
            for stones in batch {
                reaches.iter_mut().enumerate().for_each(|(seat, reaches)| odds.add_row(stones as u32, seat, reaches));
            }
        };
        pace.batches(0..counts, effort, &mut add_rows).await;
        Ok(odds)
    }

    #[inline(never)]
    fn add_row(&mut self, stones: u32, seat: usize, reaches: &mut [Reach<Favourites>; 2]) {
        let previous = (seat + self.line_up.seats() - 1) % self.line_up.seats();
        let over = stones < self.line_up.rule().smallest();
        let chances = if over {
            std::array::from_fn(|other| (other == previous).into())
        } else {
            self.after_own_move(stones, seat, reaches).map(|chance| if chance < NEGLIGIBLE { 0.0 } else { chance })
        };
        let rank = self.rank_of(previous, &chances, over);
        self.last_taker[seat].push(chances);
        self.ranks[previous].push(rank);
    }

    fn after_own_move(&self, stones: u32, seat: usize, [ranked, blind]: &mut [Reach<Favourites>; 2]) -> Chances {
        let player = self.line_up.players()[seat];
        let (next, ranks) = (&self.last_taker[(seat + 1) % self.line_up.seats()], &self.ranks[seat]);
        if matches!(player, Player::Mod4 | Player::Fewest | Player::Most) {
            let take = self.line_up.legal(stones)[self.line_up.candidates(player, stones).start];
            return next[(stones - take) as usize];
        }
        let mean = |reach: &mut Reach<Favourites>, choosy: bool| {
            let rank = |left: usize| if choosy { ranks[left] } else { (0, 0) };
            reach.from(stones as usize, |left| Favourites { rank: rank(left), count: 1.0, sum: next[left] }).mean()
        };
        let (chosen, slip) = (mean(ranked, true), player.slip_chance());
        if slip == 0.0 {
            return chosen;
        }
        let slipped = mean(blind, false);
        std::array::from_fn(|other| chosen[other] * (1.0 - slip) + slipped[other] * slip)
    }

    fn rank_of(&self, seat: usize, chances: &Chances, over: bool) -> Rank {
        let last_loses = self.line_up.goal() == Goal::Loses;
        // Summing the other seats, not subtracting from 1, keeps tiny risks apart.
        let risk = |group: [usize; 2], of_losing: bool| {
            let counted = (0..MAX_SEATS).filter(|last| group.contains(last) == (last_loses == of_losing));
            (counted.map(|last| chances[last]).sum::<f64>().abs().to_bits() + (1 << (NOISY_BITS - 1))) >> NOISY_BITS
        };
        match self.line_up.players()[seat] {
            Player::Careful => ((over == last_loses).into(), 0),
            Player::Best | Player::Slip(_) => (risk([seat; 2], true), 0),
            Player::Aim(target) => (risk([seat; 2], true), risk([target; 2], false)),
            Player::Ally(partner) => (risk([seat, partner], true), 0),
            _ => (0, 0),
        }
    }

    /// The game that the table describes.
    pub fn line_up(&self) -> &LineUp {
        &self.line_up
    }

    /// Each seat's chance of moving last when `mover` faces `stones`. The chances add up to 1.
    pub fn last_taker(&self, stones: u32, mover: usize) -> &[f64] {
        &self.last_taker[mover][stones as usize][..self.line_up.seats()]
    }

    /// Each seat's chance of losing when `mover` faces `stones`. A finished game gives 0s and 1s.
    pub fn loss(&self, stones: u32, mover: usize) -> Vec<f64> {
        let last_loses = self.line_up.goal() == Goal::Loses;
        self.last_taker(stones, mover).iter().map(|&last| if last_loses { last } else { 1.0 - last }).collect()
    }

    /// The takes that `mover` picks evenly from unless it slips. None at the end of the game.
    pub fn choices(&self, stones: u32, mover: usize) -> Vec<u32> {
        let legal = self.line_up.legal(stones);
        if legal.is_empty() {
            return Vec::new();
        }
        let candidates = legal[self.line_up.candidates(self.line_up.players()[mover], stones)].iter().copied();
        let rank = |take: u32| self.ranks[mover][(stones - take) as usize];
        let lowest = candidates.clone().map(rank).min();
        candidates.filter(|&take| Some(rank(take)) == lowest).collect()
    }

    /// The computer's take in a live game. None at the end of the game.
    pub fn choose(&self, stones: u32, mover: usize, generator: &mut Generator) -> Option<u32> {
        let slips = generator.random_bool(self.line_up.players()[mover].slip_chance());
        let takes = if slips { self.line_up.legal(stones).to_vec() } else { self.choices(stones, mover) };
        (!takes.is_empty()).then(|| takes[generator.random_range(0..takes.len() as u32) as usize])
    }
}
