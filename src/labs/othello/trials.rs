//! Trials that keep only what an experiment reads, so that a run stays small in the notebook.

use asobi_common::stats::{Generator, Seed, Series, Step, Summary, Tally, Trial, Work};
use asobi_reversi::engine::PairedMatch;
use asobi_reversi::{Count, RandomGames, Results, Rule};
use rand::RngExt;
use std::rc::Rc;

/// Games of which only the result is kept: 1 for Black's win, 0 for a draw and −1 for White's.
pub struct Winners(pub Rule, pub Rc<dyn Trial>);

impl Trial for Winners {
    fn block_size(&self) -> u32 {
        self.1.block_size()
    }

    fn start(self: Rc<Self>, count: u32, generator: Generator) -> Work<Tally> {
        let mut work = Rc::clone(&self.1).start(count, generator);
        Box::new(move || {
            work().map(|tally| {
                let results = Results::of(self.0, &tally);
                vec![(1, results.black_wins), (0, results.draws), (-1, results.white_wins)].into()
            })
        })
    }
}

/// Short runs of random games. The outcome is how many of a run Black won.
pub struct Runs {
    pub rule: Rule,
    pub games: u32,
}

impl Trial for Runs {
    fn block_size(&self) -> u32 {
        32
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        Box::new(move || {
            let (run, mut tally) = (Series::new(Rc::new(RandomGames(self.rule)), self.games), Tally::default());
            for _ in 0..count {
                tally.add(Results::of(self.rule, &run.run(Seed(generator.random()))).black_wins.into(), 1);
            }
            Step::Done(tally)
        })
    }
}

/// Pairs of games. Nearly every pair is unique, so each is tallied as two trials that do repeat:
/// the variant's count, and below zero the gain over the baseline.
pub struct Pairs(pub PairedMatch);

impl Pairs {
    /// The outcome for no gain. Gains are in half discs.
    const NO_GAIN: i64 = -1000;

    pub fn series(self, pairs: u32) -> Series {
        Series::new(Rc::new(self), 2 * pairs)
    }

    /// The games under `variant`, and the gains.
    pub fn read(variant: Rule, tally: &Tally) -> Option<(Results, Summary)> {
        let (mut counts, mut gains) = (Tally::default(), Vec::new());
        for (outcome, pairs) in tally.iter() {
            match outcome {
                0.. => counts.add(outcome, pairs),
                _ => gains.push(((outcome - Self::NO_GAIN) as f64 / 2.0, pairs)),
            }
        }
        Some((Results::of(variant, &counts), Summary::of(gains)?)).filter(|(results, _)| results.games > 0)
    }
}

impl Trial for Pairs {
    fn block_size(&self) -> u32 {
        2 * self.0.block_size()
    }

    fn start(self: Rc<Self>, count: u32, generator: Generator) -> Work<Tally> {
        let mut work = Rc::new(self.0).start(count / 2, generator);
        Box::new(move || {
            work().map(|pairs| {
                let mut tally = Tally::default();
                for (outcome, times) in pairs.iter() {
                    tally.add(Count::outcome(PairedMatch::counts(outcome).0), times);
                    tally.add(Self::NO_GAIN + (2.0 * self.0.gain(outcome)) as i64, times);
                }
                tally
            })
        })
    }
}
