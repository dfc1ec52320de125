//! Random games, 128 at a time: one vector for each square, one bit of it for each game.
//!
//! Every step is the same Boolean logic whatever the discs are, so no game waits on a branch of another.

mod batch;
mod counter;
mod lines;
#[cfg(test)]
mod tests;

use super::{Count, Rule};
use asobi_common::stats::{Generator, Step, Tally, Trial, Work};
use batch::Batch;
use std::rc::Rc;

/// One bit for each game of a batch.
type Lanes = wide::u64x2;
type Grid = [Cell; 64];

/// One square in every game of a batch.
#[derive(Clone, Copy, Default)]
struct Cell {
    mover: Lanes,
    other: Lanes,
    /// Where the mover may place, and then where it does.
    moves: Lanes,
    /// By axis: where `other` is in a run that ends at a mover's disc. Placing at the run's other end turns it.
    runs: [Lanes; 4],
    /// Where the move turns this square's disc.
    gained: Lanes,
    /// The bit of the counter's adder of this number, between its inputs. Where it is set, only the second can carry.
    between: Lanes,
}

const LANES: usize = 128;
const NONE: Lanes = Lanes::ZERO;

/// Games in which both sides choose evenly among their legal squares. The outcome is [`Count::outcome`].
pub struct RandomGames(pub Rule);

impl Trial for RandomGames {
    fn block_size(&self) -> u32 {
        128 * LANES as u32
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        Box::new(move || {
            // A plain table, because a tally's tree is too slow to visit once a game.
            let mut games = vec![[0; 65]; 65];
            for played in (0..count as usize).step_by(LANES) {
                let mut batch = Batch::new(self.0, &mut generator);
                while batch.step(&mut generator) {}
                for Count { black, white } in batch.counts().take(count as usize - played) {
                    games[usize::from(black)][usize::from(white)] += 1;
                }
            }
            let mut tally = Tally::default();
            for (black, row) in (0..).zip(&games) {
                (0..).zip(row).for_each(|(white, &times)| tally.add(Count { black, white }.outcome(), times));
            }
            Step::Done(tally)
        })
    }
}
