//! Splits long runs into fixed, separately seeded blocks, so one seed gives one answer on any number of workers.

use super::Tally;
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// The one random generator of the product. It gives the same numbers on every platform.
pub type Generator = rand::rngs::Xoshiro256PlusPlus;

/// The number that makes a run repeatable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u32);

impl Seed {
    /// The generator of one numbered stream, such as a block or a move.
    pub fn stream(self, number: u32) -> Generator {
        Generator::seed_from_u64(u64::from(self.0) << 32 | u64::from(number))
    }
}

/// What one short slice of work came to.
#[derive(Debug, PartialEq)]
pub enum Step<T> {
    /// Call again. The value is the share done so far, from 0 to 1.
    Working(f64),
    /// The result.
    Done(T),
}

/// Work that is called slice by slice, so that it can share a thread with the page.
pub type Work<T> = Box<dyn FnMut() -> Step<T>>;

impl<T> Step<T> {
    /// Calls `work` until it is done.
    pub fn finish(mut work: impl FnMut() -> Self) -> T {
        loop {
            if let Self::Done(result) = work() {
                return result;
            }
        }
    }

    /// Converts the result, if there is one yet.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Step<U> {
        match self {
            Self::Working(share) => Step::Working(share),
            Self::Done(result) => Step::Done(convert(result)),
        }
    }
}

/// A game or roll that can be repeated, each time giving one integer outcome.
///
/// The page builds a trial just to count its blocks, so costly preparation waits for the first block.
pub trait Trial {
    /// Trials in one block: a few milliseconds of work. It may depend on the set-up, never on the machine.
    fn block_size(&self) -> u32;

    /// Begins one block of `count` trials.
    fn start(self: Rc<Self>, count: u32, generator: Generator) -> Work<Tally>;
}

/// A trial and how often to repeat it.
#[derive(Clone)]
pub struct Series {
    trial: Rc<dyn Trial>,
    count: u32,
}

impl Series {
    /// `count` repeats of `trial`.
    pub fn new(trial: Rc<dyn Trial>, count: u32) -> Self {
        Self { trial, count }
    }

    /// How many trials the series has.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// How many blocks the series has.
    pub fn blocks(&self) -> u32 {
        self.count.div_ceil(self.trial.block_size())
    }

    /// Begins the series' block number `block`; the last one may be short.
    pub fn start(&self, block: u32, generator: Generator) -> Work<Tally> {
        let size = self.trial.block_size();
        Rc::clone(&self.trial).start(size.min(self.count - block * size), generator)
    }

    /// Runs the whole series on this thread.
    pub fn run(&self, seed: Seed) -> Tally {
        let mut tally = Tally::default();
        for block in 0..self.blocks() {
            tally.merge(&Step::finish(self.start(block, seed.stream(block))));
        }
        tally
    }
}
