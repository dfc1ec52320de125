//! Samples dice into a tally that is small enough for the notebook.

use super::bins::Bins;
use asobi_common::stats::{Generator, Seed, Series, Tally, Trial, Work};
use asobi_dice::{Expression, limits};
use num_integer::gcd;
use std::cell::OnceCell;
use std::rc::Rc;

/// Trial rolls that choose the stretches, and how many stretches span them.
const PILOT_ROLLS: u32 = 256;
const PILOT_BINS: i64 = 50;
/// Further than this many stretches from the trial rolls' lowest, stretches are joined ever more coarsely.
pub const FINE_BINS: i64 = 128;

/// Rolls whose tally stays small however many totals there are.
pub struct Binned {
    pub expression: Rc<Expression>,
    bins: OnceCell<Bins>,
}

impl Binned {
    pub fn new(expression: Rc<Expression>) -> Self {
        Self { expression, bins: OnceCell::new() }
    }

    /// The stretches. They come from fixed trial rolls, so every worker finds the same ones.
    pub fn bins(&self) -> Bins {
        *self.bins.get_or_init(|| {
            let pilot = Series::new(self.expression.clone(), PILOT_ROLLS).run(Seed(0));
            let (low, high) = pilot.iter().fold((i64::MAX, 0), |(low, _), (total, _)| (low.min(total), total));
            let low = self.expression.min().filter(|min| low - min <= (high - low) / 8).unwrap_or(low);
            Bins::new(low, high, pilot.iter().fold(0, |step, (total, _)| gcd(step, total - low)), PILOT_BINS)
        })
    }

    /// Moves each total to one end of its stretch. What that adds or takes is carried on to the next total,
    /// so both the histogram and the mean survive.
    fn squeezed(&self, tally: &Tally) -> Tally {
        let (bins, mut squeezed, mut carried) = (self.bins(), Tally::default(), 0.0);
        for (total, count) in tally.iter() {
            let index = bins.index(total);
            let joined = if index.abs() < FINE_BINS { 1 } else { 1 << (index.abs().ilog2() - 3) };
            let first = index.div_euclid(joined) * joined;
            let (low, high) = (bins.start(first), bins.start(first + joined) - 1);
            let (low, high) = (low.max(-limits::TOTAL), high.min(self.expression.max().unwrap_or(limits::TOTAL)));
            carried += (total - low) as f64 * f64::from(count);
            let raised = ((carried / (high - low).max(1) as f64).round() as u32).min(count);
            carried -= f64::from(raised) * (high - low) as f64;
            squeezed.add(low, count - raised);
            squeezed.add(high, raised);
        }
        squeezed
    }
}

impl Trial for Binned {
    fn block_size(&self) -> u32 {
        self.expression.block_size()
    }

    fn start(self: Rc<Self>, count: u32, generator: Generator) -> Work<Tally> {
        let mut work = self.expression.clone().start(count, generator);
        Box::new(move || work().map(|tally| self.squeezed(&tally)))
    }
}
