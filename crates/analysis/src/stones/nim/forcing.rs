//! Who can force what, whoever the players are.

use super::LineUp;
use crate::stones::runs::{Merge, Reach, Runs};
use crate::stones::{STEPS_PER_EFFORT, affordable};
use asobi_common::Result;
use asobi_common::pace::Pace;
use asobi_rules::Goal;
use std::ops::Range;

/// The seats that are safe after some take, and after every take. Bit 0 is the seat that then moves.
#[derive(Clone, Copy)]
struct Prospects {
    some: u8,
    every: u8,
}

impl Merge for Prospects {
    const NONE: Self = Self { some: 0, every: u8::MAX };

    fn merge(self, other: Self) -> Self {
        Self { some: self.some | other.some, every: self.every & other.every }
    }
}

/// For each count and seat to move, the seats that are *safe*: able to avoid losing even if all the others combine.
/// Its methods take any count up to the one it was built for, and panic beyond it.
pub struct Forcing {
    seats: usize,
    /// By count. Bit `i` is the seat `i` places after the mover.
    safe: Vec<u8>,
    /// By count: the other seats whose safety hangs on this move. Bit 0 is the seat after the mover.
    at_stake: Vec<u8>,
}

impl Forcing {
    /// Builds the map of a line-up's game, or refuses at once if it would cost too much.
    pub async fn new(game: &LineUp, pace: &Pace) -> Result<Self> {
        let (stones, rule, goal, seats) = (game.stones(), game.rule(), game.goal(), game.seats());
        let runs = Runs::new(game.legal(stones), rule);
        // A step here is a few times quicker than a step of the odds.
        let effort = affordable(runs.cost(stones) / 4, "stones")? / u64::from(stones) / STEPS_PER_EFFORT + 1;
        let just_moved = 1 << (seats - 1);
        let others = just_moved - 1;
        let finished = rule.smallest() as usize;
        let mut safe = vec![if goal == Goal::Wins { just_moved } else { others }; finished];
        let mut at_stake = vec![0; finished];
        let mut reach = Reach::new(&runs);
        let mut add_counts = |batch: Range<usize>| {
            for count in batch {
                let Prospects { some, every } =
                    reach.from(count, |left| Prospects { some: safe[left], every: safe[left] });
                safe.push((every & others) << 1 | u8::from(some & just_moved != 0));
                at_stake.push(some & !every & others);
            }
        };
        pace.batches(finished..stones as usize + 1, effort, &mut add_counts).await;
        Ok(Self { seats, safe, at_stake })
    }

    fn seats_in(&self, bits: u8, first: usize) -> Vec<usize> {
        (0..self.seats)
            .filter(|seat| bits >> ((seat + self.seats - first % self.seats) % self.seats) & 1 == 1)
            .collect()
    }

    /// The seats that can save themselves when `mover` faces `stones`, lowest first.
    pub fn safe(&self, stones: u32, mover: usize) -> Vec<usize> {
        self.seats_in(self.safe[stones as usize], mover)
    }

    /// Whether whoever faces `stones` cannot save itself, yet decides which of the others can.
    pub fn is_kingmaker(&self, stones: u32) -> bool {
        self.safe[stones as usize] & 1 == 0 && self.at_stake[stones as usize] != 0
    }

    /// The other seats that a legal `take` makes safe and some other take would not.
    pub fn favoured(&self, stones: u32, mover: usize, take: u32) -> Vec<usize> {
        self.seats_in(self.safe[(stones - take) as usize] & self.at_stake[stones as usize], mover + 1)
    }
}
