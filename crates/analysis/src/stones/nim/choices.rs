//! The takes that each player picks from, looked up once for each position that comes up.

use super::{LineUp, LossTable};
use crate::Player;
use crate::stones::STEPS_PER_EFFORT;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use rand::Rng;
use std::ops::Range;

/// The most takes that are remembered: 32 MB.
const MAX_REMEMBERED: usize = 1 << 23;

pub struct Choices {
    pub line_up: LineUp,
    /// Only built if some player needs it.
    odds: Option<LossTable>,
    /// Every legal take, followed by the remembered lists.
    takes: Vec<u32>,
    /// By count and seat. Empty until first needed.
    lists: Vec<Range<u32>>,
    /// Steps that are not yet counted as effort.
    steps: usize,
}

impl Choices {
    /// The cost of the line-up's table must have been checked.
    pub async fn new(line_up: &LineUp, pace: &Pace) -> Self {
        Self {
            line_up: line_up.clone(),
            odds: if line_up.looks_ahead() { LossTable::new(line_up, pace).await.ok() } else { None },
            takes: line_up.legal(line_up.stones()).to_vec(),
            lists: vec![0..0; (line_up.stones() as usize + 1) * line_up.seats()],
            steps: 0,
        }
    }

    /// The effort since this was last called.
    pub fn effort(&mut self) -> u64 {
        std::mem::take(&mut self.steps) as u64 / STEPS_PER_EFFORT + 1
    }

    /// Whether one look-up goes through so many takes that a turn of many games would be a long slice.
    pub fn is_slow(&self) -> bool {
        self.odds.is_some() && self.line_up.legal(self.line_up.stones()).len() > 2000
    }

    /// What `seat` picks evenly from unless it slips. A take must be possible.
    #[inline]
    pub fn get(&mut self, stones: u32, seat: usize) -> &[u32] {
        let index = stones as usize * self.line_up.seats() + seat;
        if self.lists[index].is_empty() {
            self.lists[index] = self.look_up(stones, seat);
        }
        let Range { start, end } = self.lists[index];
        &self.takes[start as usize..end as usize]
    }

    #[cold]
    fn look_up(&mut self, stones: u32, seat: usize) -> Range<u32> {
        let player = self.line_up.players()[seat];
        let Some(odds) = self.odds.as_ref().filter(|_| player.looks_ahead()) else {
            let Range { start, end } = self.line_up.candidates(player, stones);
            return start as u32..end as u32;
        };
        let (chosen, legal) = (odds.choices(stones, seat), self.line_up.legal(stones).len());
        self.steps += legal;
        if chosen.len() == legal {
            return 0..legal as u32;
        }
        if self.takes.len() + chosen.len() > MAX_REMEMBERED {
            self.takes.truncate(self.line_up.legal(self.line_up.stones()).len());
            self.lists.fill(0..0);
        }
        self.takes.extend(&chosen);
        (self.takes.len() - chosen.len()) as u32..self.takes.len() as u32
    }

    /// Plays the turn of `seat` in every game, given by its stones, and drops the games that this ends.
    #[inline(never)]
    pub fn play_turn(&mut self, games: &mut Vec<u32>, seat: usize, generator: &mut Generator) {
        let smallest = self.line_up.rule().smallest();
        let slip = u32::from(self.line_up.players()[seat].slip_share());
        let mut going_on = 0;
        for game in 0..games.len() {
            let stones = games[game];
            let slips = slip > 0 && below(Player::SLIP_SCALE.into(), generator) < slip;
            let takes = if slips { self.line_up.legal(stones) } else { self.get(stones, seat) };
            let left = stones - takes[below(takes.len() as u32, generator) as usize];
            games[going_on] = left;
            going_on += usize::from(left >= smallest);
        }
        self.steps += games.len();
        games.truncate(going_on);
    }
}

/// An exactly uniform draw by Lemire's method. `random_range` is slower and very slightly biased.
#[inline(always)]
fn below(bound: u32, generator: &mut Generator) -> u32 {
    loop {
        let product = u64::from(generator.next_u32()) * u64::from(bound);
        if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}
