//! The score of some of the dice in a sorted pool of like dice.

use super::chances::Chances;
use super::dense::{COPY_COST, Dense, Size};
use super::meter::Meter;
use super::plan::{MOST_ENTRIES, Plan, Shape, run};
use super::weights::binomial;
use crate::term::Term;
use std::ops::Range;

const WEIGHT_COST: f64 = 8.0;

/// A value that a die can take.
struct Level {
    score: i64,
    chance: f64,
    /// The chance of all the levels after this one.
    beyond: f64,
}

/// The places `skipped..end` of `dice` dice, counted from the first level.
#[derive(Clone, Copy)]
struct Keep {
    dice: usize,
    skipped: usize,
    end: usize,
    ceiling: i64,
}

/// Scores the `window` of `dice` dice sorted by `ranks`, lowest first. Totals above `ceiling` are negligible.
pub fn plan(term: &Term, ranks: Plan, dice: usize, window: Range<usize>, ceiling: i64) -> Option<Plan> {
    let (kept, term) = (window.len(), term.clone());
    let scores = if term.success.is_some() { Shape::new((-1, 1), 1, 3.0) } else { ranks.shape };
    if kept == 0 {
        return Plan::certain(0);
    }
    if kept == dice {
        return ranks.mapped(scores, Box::new(move |rank| term.score(rank)))?.times(dice);
    }
    let from_top = dice - window.end <= window.start;
    let (skipped, end) = if from_top { (dice - window.end, dice - window.start) } else { (window.start, window.end) };
    let keep = Keep { dice, skipped, end, ceiling };
    let whole = scores.times(kept);
    let shape = Shape::new((whole.low, whole.high.min(ceiling).max(whole.low)), 1, f64::INFINITY);
    let (levels, width) = (ranks.shape.size.count, shape.size.width);
    let (kept, places) = (kept as f64, end as f64);

    let weights = levels * places * (dice as f64 * WEIGHT_COST + 100.0);
    let state = ((kept - 1.0) * scores.size.width / 6.0).min(width / 2.0);
    let by_levels = weights + levels * places * (places + 6.0) / 2.0 * (state * COPY_COST * 1.5 + 20.0);
    let by_levels = if places * state > MOST_ENTRIES { f64::INFINITY } else { by_levels };
    let thresholds = if from_top { levels.min(ceiling as f64 / kept + 1.0) } else { levels };
    let before = Size { width: scores.size.width / 2.0, count: scores.size.count / 2.0, ..scores.size };
    let sums = before.spreading_cost((kept * scores.size.width / 4.0).min(width));
    let by_thresholds = if skipped == 0 { weights + thresholds * kept * sums } else { f64::INFINITY };

    let cost = ranks.cost + by_levels.min(by_thresholds);
    let work = run(async move |meter| {
        let (levels, totals) =
            (levels_of(&term, ranks.run(meter).await, from_top), Dense::blank(shape.low, shape.high));
        if by_levels < by_thresholds {
            keep.by_levels(&levels, totals, meter).await
        } else {
            keep.by_thresholds(&levels, totals, meter).await
        }
    });
    Plan::dense(shape, cost, work)
}

fn levels_of(term: &Term, ranks: Chances, from_top: bool) -> Vec<Level> {
    let (mut ranks, mut sum) = (ranks.0, 0.0);
    if !from_top {
        ranks.reverse();
    }
    let level = |(rank, chance)| {
        let beyond = sum;
        sum += chance;
        Level { score: term.score(rank), chance, beyond }
    };
    let mut levels: Vec<Level> = ranks.into_iter().map(level).collect();
    levels.reverse();
    levels
}

impl Keep {
    /// Goes through the levels, tracking the score so far for each number of dice already placed.
    async fn by_levels(self, levels: &[Level], mut totals: Dense, meter: &Meter<'_>) -> Dense {
        let mut placed = vec![Dense::default(); self.end];
        placed[0] = Dense::certain(0);
        for level in levels {
            for before in (0..self.end).rev() {
                meter.spend(self.place(level, before, &mut placed, &mut totals)).await;
            }
        }
        totals
    }

    /// Puts each number of dice on this level, after `before` dice on earlier ones. Gives the cost of that.
    #[inline(never)]
    fn place(self, level: &Level, before: usize, placed: &mut [Dense], totals: &mut Dense) -> f64 {
        let Some((from, later)) = placed[before..].split_first_mut().filter(|it| !it.0.chances.is_empty()) else {
            return 0.0;
        };
        let weights = binomial(self.dice - before, level.chance, level.beyond);
        let gain = |after: usize| after.saturating_sub(before.max(self.skipped)) as i64 * level.score;
        for (to, after) in later.iter_mut().zip(before + 1..) {
            to.add(from.lowest + gain(after), &from.chances, weights[after - before], self.ceiling);
        }
        let filled = weights[self.end - before..].iter().sum();
        totals.add(from.lowest + gain(self.end), &from.chances, filled, self.ceiling);
        let copies = (later.len() + 3) as f64 * (from.chances.len() as f64 * COPY_COST + 20.0);
        from.scale(weights[0]);
        self.dice as f64 * WEIGHT_COST + copies
    }

    /// Goes through the levels that the last kept die may be on. The dice before that level are independent.
    async fn by_thresholds(self, levels: &[Level], mut totals: Dense, meter: &Meter<'_>) -> Dense {
        let (mut earlier, mut earlier_chance, mut least) = (Dense::default(), 0.0, i64::MAX);
        for level in levels {
            least = least.min(level.score);
            if least * self.end as i64 <= self.ceiling {
                let mut weights = binomial(self.dice, earlier_chance, level.chance + level.beyond);
                weights.truncate(self.end);
                for (before, weight) in weights.iter_mut().enumerate().filter(|entry| *entry.1 > 0.0) {
                    let on_level = binomial(self.dice - before, level.chance, level.beyond);
                    *weight *= on_level[self.end - before..].iter().sum::<f64>();
                    meter.spend(self.dice as f64 * WEIGHT_COST).await;
                }
                let mut die = earlier.clone();
                die.scale(1.0 / earlier_chance.max(f64::MIN_POSITIVE));
                let sums = die.mixed_sums(&weights, level.score, self.ceiling, meter).await;
                totals.add(sums.lowest + level.score, &sums.chances, 1.0, self.ceiling);
            }
            earlier.add(level.score, &[1.0], level.chance, i64::MAX);
            earlier_chance += level.chance;
        }
        totals
    }
}
