//! Chances listed total by total, however far apart the totals are.

use super::dense::Dense;
use super::meter::Meter;
use super::weights::NEGLIGIBLE;
use crate::operator::Operator;
use crate::term::Span;

/// The most that a chance may be if anything else can happen, so that rounding never makes it certain.
pub const ALMOST_CERTAIN: f64 = 1.0 - f64::EPSILON;

/// The cost of entering one pair's result in a table, and of sorting one entry.
pub const PAIR_COST: f64 = 8.0;
pub const SORT_COST: f64 = 80.0;
/// The most entries that are sorted without a pause.
const SORTED_AT_ONCE: usize = 1 << 18;

/// Totals in rising order, each with a chance above 0.
#[derive(Clone, Debug)]
pub struct Chances(pub Vec<(i64, f64)>);

/// How one total compares with another, rolled apart.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contest {
    /// The chance that the first is higher.
    pub wins: f64,
    /// The chance that they are equal.
    pub ties: f64,
    /// The chance that the first is lower.
    pub losses: f64,
}

impl Chances {
    /// The totals of a table whose places are `step` apart.
    pub fn listed(dense: &Dense, step: i64) -> Self {
        let totals = dense.chances.iter().zip(0..).map(|(&chance, place)| (dense.lowest + place * step, chance));
        Self(totals.filter(|entry| entry.1 >= NEGLIGIBLE).collect())
    }

    /// A table with places `step` apart, starting from the lowest total.
    pub fn dense(&self, step: i64) -> Dense {
        let (lowest, highest) = self.ends();
        let mut dense = Dense { lowest, ..Dense::blank(0, (highest - lowest) / step) };
        self.0.iter().for_each(|(total, chance)| dense.chances[((total - lowest) / step) as usize] = *chance);
        dense
    }

    /// Sorts entries and merges those of one total.
    pub async fn gathered(entries: Vec<(i64, f64)>, meter: &Meter<'_>) -> Self {
        // As pairs of integers they share their sorting code with spans.
        let entries = entries.into_iter().filter(|entry| entry.1 >= NEGLIGIBLE);
        let mut entries: Vec<_> = entries.map(|(total, chance)| (total, chance.to_bits() as i64)).collect();
        let mut parts = vec![&mut entries[..]];
        while let Some(part) = parts.pop() {
            let cost = part.len() as f64 * SORT_COST;
            if part.len() > SORTED_AT_ONCE && !part.is_sorted() {
                parts.extend(halves(part));
                meter.spend(cost / 8.0).await;
            } else {
                part.sort_unstable();
                meter.spend(cost).await;
            }
        }
        let sum = |same: &[(i64, i64)]| (same[0].0, same.iter().map(|entry| f64::from_bits(entry.1 as u64)).sum());
        Self(entries.chunk_by(|a, b| a.0 == b.0).map(sum).collect())
    }

    pub fn ends(&self) -> Span {
        self.0.first().zip(self.0.last()).map_or((0, 0), |(first, last)| (first.0, last.0))
    }

    /// Applies the operator to every pair. Given a `table` that spans the results, it needs no sorting.
    pub async fn pairs(&self, operator: Operator, other: &Self, table: Option<Span>, meter: &Meter<'_>) -> Self {
        let row = |&(left, weight): &(i64, f64)| {
            other.0.iter().map(move |&(right, chance)| (operator.apply(left, right), weight * chance))
        };
        let Some((low, high)) = table else {
            return Self::gathered(self.0.iter().flat_map(row).collect(), meter).await;
        };
        let mut table = Dense::blank(low, high);
        for entry in &self.0 {
            enter(&mut table, row(entry));
            meter.spend(other.0.len() as f64 * PAIR_COST).await;
        }
        Self::listed(&table, 1)
    }

    pub fn against(&self, other: &Self) -> Contest {
        let ((wins, ties), (losses, _)) = (self.above_and_level(other), other.above_and_level(self));
        let share = |own: f64, rest: f64| if rest > 0.0 { own.min(ALMOST_CERTAIN) } else { 1.0 };
        Contest {
            wins: share(wins, ties + losses),
            ties: share(ties, wins + losses),
            losses: share(losses, wins + ties),
        }
    }

    fn above_and_level(&self, other: &Self) -> (f64, f64) {
        let (mut others, mut below, mut above, mut level) = (other.0.iter().peekable(), 0.0, 0.0, 0.0);
        for &(total, chance) in &self.0 {
            while let Some(lower) = others.next_if(|entry| entry.0 < total) {
                below += lower.1;
            }
            above += chance * below;
            level += others.peek().filter(|entry| entry.0 == total).map_or(0.0, |entry| chance * entry.1);
        }
        (above, level)
    }
}

#[inline(never)]
fn enter(table: &mut Dense, entries: impl Iterator<Item = (i64, f64)>) {
    entries.for_each(|(total, chance)| table.chances[(total - table.lowest) as usize] += chance);
}

/// One step of quicksort (Hoare's partition): two parts, neither empty, with no entry of the first above the second's.
fn halves(entries: &mut [(i64, i64)]) -> [&mut [(i64, i64)]; 2] {
    let (pivot, mut low, mut high) = (entries[(entries.len() - 1) / 2], 0, entries.len() - 1);
    loop {
        low += entries[low..].iter().take_while(|&&entry| entry < pivot).count();
        high -= entries[..=high].iter().rev().take_while(|&&entry| entry > pivot).count();
        if low >= high {
            return entries.split_at_mut(high + 1).into();
        }
        entries.swap(low, high);
        (low, high) = (low + 1, high - 1);
    }
}
