//! The takes that each player picks from, looked up once for each position that comes up.

use super::{LineUp, Odds, Player};
use crate::stats::Generator;
use rand::RngExt;
use std::ops::Range;

/// The most takes that are remembered: 32 MB.
const MAX_REMEMBERED: usize = 1 << 23;

pub struct Menus {
    pub line_up: LineUp,
    /// Only built if some player needs it.
    odds: Option<Odds>,
    /// Every legal take, followed by the remembered menus.
    takes: Vec<u32>,
    /// By count and seat. Empty until first needed.
    menus: Vec<Range<u32>>,
    /// Steps spent since the caller last reset it.
    pub effort: usize,
}

impl Menus {
    pub fn new(line_up: &LineUp) -> Self {
        Self {
            line_up: line_up.clone(),
            odds: line_up.looks_ahead().then(|| Odds::build(line_up)),
            takes: line_up.legal(line_up.stones()).to_vec(),
            menus: vec![0..0; (line_up.stones() as usize + 1) * line_up.seats()],
            effort: 0,
        }
    }

    /// What `seat` picks evenly from unless it slips. A take must be possible.
    #[inline]
    pub fn get(&mut self, stones: u32, seat: usize) -> &[u32] {
        let index = stones as usize * self.line_up.seats() + seat;
        if self.menus[index].is_empty() {
            self.menus[index] = self.look_up(stones, seat);
        }
        let Range { start, end } = self.menus[index];
        &self.takes[start as usize..end as usize]
    }

    #[cold]
    fn look_up(&mut self, stones: u32, seat: usize) -> Range<u32> {
        let player = self.line_up.players()[seat];
        let Some(odds) = self.odds.as_ref().filter(|_| player.looks_ahead()) else {
            let Range { start, end } = self.line_up.candidates(player, stones);
            return start as u32..end as u32;
        };
        let (choices, legal) = (odds.choices(stones, seat), self.line_up.legal(stones).len());
        self.effort += legal;
        if choices.len() == legal {
            return 0..legal as u32;
        }
        if self.takes.len() + choices.len() > MAX_REMEMBERED {
            self.takes.truncate(self.line_up.legal(self.line_up.stones()).len());
            self.menus.fill(0..0);
        }
        self.takes.extend(&choices);
        (self.takes.len() - choices.len()) as u32..self.takes.len() as u32
    }

    /// Plays one game and gives the seat that moved last.
    #[inline(never)]
    pub fn play(&mut self, generator: &mut Generator) -> usize {
        let (mut stones, mut seat) = (self.line_up.stones(), 0);
        let smallest = self.line_up.rule().smallest();
        loop {
            let takes = match self.line_up.players()[seat] {
                Player::Slip(share) if generator.random_range(0..Player::SLIP_SCALE) < share => {
                    self.line_up.legal(stones)
                }
                _ => self.get(stones, seat),
            };
            stones -= takes[generator.random_range(0..takes.len() as u32) as usize];
            self.effort += 1;
            if stones < smallest {
                return seat;
            }
            seat = if seat + 1 == self.line_up.seats() { 0 } else { seat + 1 };
        }
    }
}
