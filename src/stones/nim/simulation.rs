//! Plays games out move by move.

use super::{Goal, LineUp, Odds};
use crate::stats::{Generator, Step, Tally, Trial, Work};
use crate::text::Result;
use std::cell::OnceCell;
use std::rc::Rc;

/// Repeated games of one line-up. The outcome of a game is the seat that moved last.
pub struct Simulation {
    line_up: LineUp,
    odds: OnceCell<Odds>,
}

impl Simulation {
    /// Refuses at once a line-up whose players would need too costly a table.
    pub fn new(line_up: &LineUp) -> Result<Self> {
        Odds::cost(line_up)?;
        Ok(Self { line_up: line_up.clone(), odds: OnceCell::new() })
    }

    /// How many of the tallied games each seat lost.
    pub fn losses(&self, tally: &Tally) -> Vec<u32> {
        let moved_last = (0..self.line_up.seats()).map(|seat| tally.count(seat as i64));
        moved_last
            .map(|last| if self.line_up.goal() == Goal::LastLoses { last } else { tally.total() - last })
            .collect()
    }
}

impl Trial for Simulation {
    fn block_size(&self) -> u32 {
        (200_000 / self.line_up.stones()).max(1)
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        Box::new(move || {
            let odds = self.odds.get_or_init(|| Odds::build(&self.line_up));
            let seats = self.line_up.seats();
            let mut tally = Tally::default();
            for _ in 0..count {
                let (mut stones, mut seat) = (self.line_up.stones(), 0);
                while let Some(take) = odds.choose(stones, seat, &mut generator) {
                    (stones, seat) = (stones - take, (seat + 1) % seats);
                }
                tally.add(((seat + seats - 1) % seats) as i64, 1);
            }
            Step::Done(tally)
        })
    }
}
