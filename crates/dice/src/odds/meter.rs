//! Counts a calculation's work against its forecast, so that it can pause and say how far it has come.

use asobi_common::pace::{Pace, Pause};
use std::cell::Cell;

/// A pace's unit of effort, in the rough nanoseconds that costs are counted in.
const COST_PER_EFFORT: f64 = 80.0;

pub struct Meter<'a> {
    pace: &'a Pace,
    forecast: f64,
    spent: Cell<f64>,
}

impl<'a> Meter<'a> {
    pub fn new(pace: &'a Pace, forecast: f64) -> Self {
        Self { pace, forecast, spent: Cell::new(0.0) }
    }

    /// Counts work that was just done, and pauses if it has filled a slice.
    pub fn spend(&self, cost: f64) -> Pause {
        self.spent.set(self.spent.get() + cost);
        self.pace.step((cost / COST_PER_EFFORT) as u64 + 1, (self.spent.get() / self.forecast).min(1.0))
    }
}
