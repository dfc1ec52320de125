//! The takes that each player picks from, looked up once for each position that comes up.

use super::{LineUp, Odds, Player};
use asobi_common::stats::Generator;
use rand::Rng;
use std::ops::Range;

/// The most takes that are remembered: 32 MB.
const MAX_REMEMBERED: usize = 1 << 23;

pub struct Choices {
    pub line_up: LineUp,
    /// Only built if some player needs it.
    odds: Option<Odds>,
    /// Every legal take, followed by the remembered lists.
    takes: Vec<u32>,
    /// By count and seat. Empty until first needed.
    lists: Vec<Range<u32>>,
    /// Steps spent since the caller last reset it.
    pub effort: usize,
}

impl Choices {
    pub fn new(line_up: &LineUp) -> Self {
        Self {
            line_up: line_up.clone(),
            odds: line_up.looks_ahead().then(|| Odds::build(line_up)),
            takes: line_up.legal(line_up.stones()).to_vec(),
            lists: vec![0..0; (line_up.stones() as usize + 1) * line_up.seats()],
            effort: 0,
        }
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
        self.effort += legal;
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
        self.effort += games.len();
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
