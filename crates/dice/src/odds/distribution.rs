//! A computed distribution and what can be read from it.

use super::chances::{ALMOST_CERTAIN, Chances, Contest};
use num_integer::gcd;
use serde::Serialize;
use std::fmt;
use std::ops::Range;

/// An endless tail is listed until this much of it is left.
const UNLISTED_TAIL: f64 = 1e-15;
/// Up to this many outcomes, rounding recovers each chance's numerator with room to spare.
const MOST_OUTCOMES: f64 = 1e11;
/// Chances this close, relatively, differ only by rounding.
const ROUNDING: f64 = 1e-11;

/// An exact chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    /// The ways that count.
    pub numerator: i64,
    /// All the ways.
    pub denominator: i64,
}

impl fmt::Display for Fraction {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.numerator, self.denominator)
    }
}

/// Where one total stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    /// The total.
    pub total: i64,
    /// The chance of exactly this total.
    pub probability: f64,
    /// The chance of this total or more.
    pub at_least: f64,
    /// The chance of this total or less.
    pub at_most: f64,
}

/// The chance of every total of an expression.
#[derive(Clone, Debug)]
pub struct Distribution {
    /// The lowest possible total, however unlikely; `None` if there is no lowest.
    pub min: Option<i64>,
    /// The highest possible total, however unlikely; `None` if there is no highest.
    pub max: Option<i64>,
    /// The average total.
    pub mean: f64,
    /// The square of the standard deviation.
    pub variance: f64,
    /// Smaller chances may be inexact, and are not listed.
    pub smallest: f64,
    chances: Chances,
    /// `before[i]` sums the entries before `i`, and `onward[i]` the rest.
    before: Vec<f64>,
    onward: Vec<f64>,
    listed: Range<usize>,
    outcomes: f64,
}

impl Distribution {
    pub(super) fn new(mut chances: Chances, min: Option<i64>, max: Option<i64>, outcomes: f64, smallest: f64) -> Self {
        let whole = running_sums(chances.0.iter())[chances.0.len()];
        chances.0.iter_mut().for_each(|entry| entry.1 /= whole);
        let entries = &chances.0;
        let (before, mut onward) = (running_sums(entries.iter()), running_sums(entries.iter().rev()));
        onward.reverse();
        // Measuring from the middle keeps a large modifier from costing precision.
        let middle = entries[before.partition_point(|&sum| sum < 0.5) - 1].0;
        let average = |of: &dyn Fn(f64) -> f64| entries.iter().map(|it| of((it.0 - middle) as f64) * it.1).sum::<f64>();
        let shift = average(&|gap| gap);
        let (mean, variance) = (middle as f64 + shift, average(&|gap| (gap - shift).powi(2)));
        let is_listed = |index: usize, tail: f64| tail > UNLISTED_TAIL && entries[index].1 >= smallest;
        let first = (0..entries.len()).find(|&index| min.is_some() || is_listed(index, before[index + 1]));
        let last = (0..entries.len()).rfind(|&index| max.is_some() || is_listed(index, onward[index]));
        let (start, end) = (first.unwrap_or(0), last.map_or(entries.len(), |last| last + 1));
        Self { min, max, mean, variance, smallest, chances, before, onward, listed: start..end, outcomes }
    }

    /// The totals worth listing, lowest first.
    pub fn rows(&self) -> impl Iterator<Item = Row> + '_ {
        let rows = self.listed.clone().map(|index| self.row(self.chances.0[index].0, index..index + 1));
        rows.filter(|row| row.probability >= self.smallest)
    }

    /// Where any total falls, possible or not.
    pub fn standing(&self, total: i64) -> Row {
        let entries = &self.chances.0;
        self.row(total, entries.partition_point(|it| it.0 < total)..entries.partition_point(|it| it.0 <= total))
    }

    fn row(&self, total: i64, entry: Range<usize>) -> Row {
        let (from_lowest, to_highest) = (entry.start == 0, entry.end == self.chances.0.len());
        let share = |chance: f64, is_all: bool| if is_all { 1.0 } else { chance.min(ALMOST_CERTAIN) };
        let (at_least, at_most) =
            (share(self.onward[entry.start], from_lowest), share(self.before[entry.end], to_highest));
        let probability = share(self.chances.0[entry].first().map_or(0.0, |it| it.1), from_lowest && to_highest);
        Row { total, probability, at_least, at_most }
    }

    /// The chance of a total from `low` to `high`, to within rounding of 1.
    pub fn between(&self, low: i64, high: i64) -> f64 {
        let outside = self.standing(low - 1).at_most + self.standing(high + 1).at_least;
        if outside > 0.0 { (1.0 - outside).clamp(0.0, ALMOST_CERTAIN) } else { 1.0 }
    }

    /// The chance of a total beyond the rows, where there is no lowest or no highest.
    pub fn tail_left_out(&self) -> f64 {
        self.before[self.listed.start] + self.onward[self.listed.end]
    }

    /// The lowest total that at least half of all rolls do not exceed.
    pub fn median(&self) -> i64 {
        self.quantile(0.5)
    }

    /// The likeliest totals, lowest first.
    pub fn modes(&self) -> Vec<i64> {
        let peak = self.chances.0.iter().map(|entry| entry.1).fold(0.0, f64::max);
        self.chances.0.iter().filter(|entry| entry.1 >= peak * (1.0 - ROUNDING)).map(|entry| entry.0).collect()
    }

    /// The lowest total that at least this share of all rolls do not exceed.
    pub fn quantile(&self, share: f64) -> i64 {
        let below = self.before.partition_point(|&sum| sum < share - ROUNDING);
        self.chances.0[below.clamp(1, self.chances.0.len()) - 1].0
    }

    /// One of this distribution's chances as so many of all the ways that the dice can fall,
    /// unless they explode or fall in too many ways.
    pub fn ways(&self, chance: f64) -> Option<Fraction> {
        let (numerator, denominator) = ((chance * self.outcomes).round() as i64, self.outcomes as i64);
        (self.outcomes <= MOST_OUTCOMES).then_some(Fraction { numerator, denominator })
    }

    /// The same in lowest terms.
    pub fn fraction(&self, chance: f64) -> Option<Fraction> {
        let Fraction { numerator, denominator } = self.ways(chance)?;
        let common = gcd(numerator, denominator);
        Some(Fraction { numerator: numerator / common, denominator: denominator / common })
    }

    /// When each of `all` is rolled once: the chance that each alone is the highest.
    pub fn chances_of_winning(all: &[Self]) -> Vec<f64> {
        let wins = |own: usize| {
            let others = || all.iter().enumerate().filter(move |(index, _)| *index != own).map(|(_, other)| other);
            let beats_all = |total: i64| others().map(|other| other.standing(total - 1).at_most).product::<f64>();
            all[own].chances.0.iter().map(|&(total, chance)| chance * beats_all(total)).sum::<f64>().min(1.0)
        };
        (0..all.len()).map(wins).collect()
    }

    /// The chances that a roll of this beats, ties or loses to a roll of the other.
    pub fn against(&self, other: &Self) -> Contest {
        self.chances.against(&other.chances)
    }
}

/// The sums of the first 0, 1, 2… chances, with Kahan's correction for a million small terms.
fn running_sums<'a>(entries: impl Iterator<Item = &'a (i64, f64)>) -> Vec<f64> {
    let (mut sums, mut sum, mut lost) = (vec![0.0], 0.0, 0.0);
    for (_, chance) in entries {
        let next: f64 = sum + (chance + lost);
        (lost, sum) = ((chance + lost) - (next - sum), next);
        sums.push(sum);
    }
    sums
}
