//! Steps of a calculation, each knowing its cost and the shape of its result before it runs.
//!
//! A step that would not fit in time or memory is `None`.

use super::chances::{Chances, PAIR_COST, SORT_COST};
use super::dense::{COPY_COST, Dense, Size};
use super::meter::Meter;
use crate::limits;
use crate::operator::Operator;
use crate::support::hull;
use crate::term::Span;
use asobi_common::pace::Paced;
use num_integer::gcd;
use std::cmp::Ordering;

/// The most entries in any list or table along the way.
pub const MOST_ENTRIES: f64 = 4e6;
/// Costs are rough nanoseconds in a browser, and err on the high side.
pub const MOST_COST: f64 = 8e9;
/// What any step costs, and each entry of its result.
const STEP_COST: f64 = 200.0;
const ENTRY_COST: f64 = 10.0;
/// By Hoeffding's inequality, a sum of n dice is negligible outside a stretch of this many times √n dice.
const UNDERFLOW_SPREAD: f64 = 38.0;

/// Bounds on a result.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub low: i64,
    pub high: i64,
    /// Any two totals differ by a multiple of this; 0 if there is only one.
    pub step: i64,
    pub size: Size,
}

impl Shape {
    pub fn new((low, high): Span, step: i64, count: f64) -> Self {
        let (width, step) = (high as f64 - low as f64 + 1.0, if low == high { 0 } else { step });
        Self { low, high, step, size: Size::ragged(width, count.min((width - 1.0) / step.max(1) as f64 + 1.0)) }
    }

    /// Narrows the forecast to where chances do not underflow.
    fn no_wider_than(self, width: f64) -> Self {
        let count = self.size.count.min((width - 1.0) / self.step.max(1) as f64 + 1.0);
        Self { size: Size::ragged(self.size.width.min(width), count), ..self }
    }

    /// The shape of a sum of `count` such values.
    pub fn times(self, count: usize) -> Self {
        let (ends, dice) = ([self.low, self.high].map(|end| end.saturating_mul(count as i64)), count as f64);
        Self::new(ends.into(), self.step, self.size.count.powf(dice))
            .no_wider_than((self.size.width - 1.0) * UNDERFLOW_SPREAD * dice.sqrt() + 1.0)
    }
}

pub struct Plan {
    pub shape: Shape,
    pub cost: f64,
    run: Run<Chances>,
}

/// The work of a step.
pub type Run<T> = Box<dyn for<'a> FnOnce(&'a Meter) -> Paced<'a, T>>;

pub fn run<T>(work: impl AsyncFnOnce(&Meter) -> T + 'static) -> Run<T> {
    Box::new(move |meter| Box::pin(async move { work(meter).await }))
}

impl Plan {
    pub fn new(shape: Shape, cost: f64, run: Run<Chances>) -> Option<Self> {
        let fits = shape.size.count <= MOST_ENTRIES && -limits::TOTAL <= shape.low && shape.high <= limits::TOTAL;
        (fits && cost <= MOST_COST).then(|| Self { shape, cost: cost + ENTRY_COST * shape.size.count + STEP_COST, run })
    }

    /// A step that works on a table of consecutive totals.
    pub fn dense(shape: Shape, cost: f64, work: Run<Dense>) -> Option<Self> {
        Self::new(shape, cost, run(async move |meter| Chances::listed(&work(meter).await, 1)))
            .filter(|_| shape.size.width <= MOST_ENTRIES)
    }

    pub fn run<'a>(self, meter: &'a Meter) -> Paced<'a, Chances> {
        Box::pin(async move {
            let chances = (self.run)(meter).await;
            meter.spend(ENTRY_COST * chances.0.len() as f64 + STEP_COST).await;
            chances
        })
    }

    pub fn certain(total: i64) -> Option<Self> {
        Self::even(vec![((total, total), 1.0)])
    }

    /// Spans, each sharing its weight evenly among its totals.
    pub fn even(spans: Vec<(Span, f64)>) -> Option<Self> {
        let (length, whole) = (|(low, high): Span| (high - low + 1) as f64, spans.iter().map(|it| it.1).sum::<f64>());
        let ends = hull(spans.iter().flat_map(|&((low, high), _)| [low, high]));
        let mut shape = Shape::new(ends, 1, spans.iter().map(|it| length(it.0)).sum());
        shape.size.runs = shape.size.runs.min(spans.len() as f64);
        let entries = move |&(span, weight): &(Span, f64)| {
            (span.0..=span.1).map(move |total| (total, weight / whole / length(span)))
        };
        Self::new(
            shape,
            20.0 * shape.size.count,
            run(async move |meter| Chances::gathered(spans.iter().flat_map(entries).collect(), meter).await),
        )
    }

    pub fn mapped(self, shape: Shape, map: Box<dyn Fn(i64) -> i64>) -> Option<Self> {
        let cost = self.cost + 20.0 * self.shape.size.count;
        let work = run(async move |meter| {
            let mut entries = self.run(meter).await.0;
            entries.iter_mut().for_each(|entry| entry.0 = map(entry.0));
            Chances::gathered(entries, meter).await
        });
        Self::new(shape, cost, work)
    }

    pub fn negated(self) -> Option<Self> {
        let shape = Shape { low: -self.shape.high, high: -self.shape.low, ..self.shape };
        self.mapped(shape, Box::new(|total| -total))
    }

    /// One of several plans, each with its chance.
    pub fn mixture(parts: Vec<(f64, Self)>) -> Option<Self> {
        let ends = hull(parts.iter().flat_map(|(_, part)| [part.shape.low, part.shape.high]));
        let entries: f64 = parts.iter().map(|(_, part)| part.shape.size.count).sum();
        let cost = parts.iter().map(|(_, part)| part.cost).sum::<f64>() + entries * SORT_COST;
        let work = run(async move |meter| {
            let mut all = Vec::new();
            for (weight, part) in parts {
                all.extend(part.run(meter).await.0.into_iter().map(|(total, chance)| (total, chance * weight)));
            }
            Chances::gathered(all, meter).await
        });
        Self::new(Shape::new(ends, 1, entries), cost, work).filter(|_| entries <= MOST_ENTRIES)
    }

    pub fn combine(self, operator: Operator, other: Self) -> Option<Self> {
        let (left, right) = (self.shape, other.shape);
        let count = left.size.count * right.size.count;
        let corners = |rights: &[i64]| {
            hull(rights.iter().flat_map(|&right| [left.low, left.high].map(|left| operator.apply(left, right))))
        };
        match operator {
            Operator::Add => self.plus(other),
            Operator::Subtract => self.plus(other.negated()?),
            Operator::Multiply => {
                let step = match (left.step, right.step) {
                    (0, step) => step.saturating_mul(left.low.abs()),
                    (step, 0) => step.saturating_mul(right.low.abs()),
                    (a, b) => gcd(a, left.low).saturating_mul(gcd(b, right.low)),
                };
                self.paired(operator, other, Shape::new(corners(&[right.low, right.high]), step, count))
            }
            Operator::Divide(_) => {
                let mut divisors = vec![right.low, right.high, -1, 1];
                divisors.retain(|&divisor| divisor != 0 && (right.low..=right.high).contains(&divisor));
                self.paired(operator, other, Shape::new(corners(&divisors), 1, count))
            }
            Operator::Compare(comparison) => {
                let cost = self.cost + other.cost + 10.0 * (left.size.count + right.size.count);
                let work = run(async move |meter| {
                    let odds = self.run(meter).await.against(&other.run(meter).await);
                    let orders =
                        [(Ordering::Less, odds.losses), (Ordering::Equal, odds.ties), (Ordering::Greater, odds.wins)];
                    Chances::gathered(
                        orders.map(|(order, chance)| (comparison.accepts(order).into(), chance)).into(),
                        meter,
                    )
                    .await
                });
                Self::new(Shape::new((0, 1), 1, 2.0), cost, work)
            }
        }
    }

    fn paired(self, operator: Operator, other: Self, shape: Shape) -> Option<Self> {
        let (pairs, width) = (self.shape.size.count * other.shape.size.count, shape.high as f64 - shape.low as f64);
        let table = (width <= MOST_ENTRIES && width <= 16.0 * pairs).then_some((shape.low, shape.high));
        let own = if table.is_some() { pairs * PAIR_COST + 2.0 * width } else { pairs * SORT_COST };
        let cost = self.cost + other.cost + own;
        let work =
            run(async move |meter| self.run(meter).await.pairs(operator, &other.run(meter).await, table, meter).await);
        Self::new(shape, cost, work).filter(|_| table.is_some() || pairs <= MOST_ENTRIES)
    }

    pub fn plus(self, other: Self) -> Option<Self> {
        let (left, right) = (self.shape, other.shape);
        let (step, pairs) = (gcd(left.step, right.step).max(1), left.size.count * right.size.count);
        let mut shape = Shape::new((left.low + right.low, left.high + right.high), step, pairs)
            .no_wider_than(left.size.width + right.size.width - 1.0);
        if left.step == 0 || right.step == 0 {
            shape.size.runs = left.size.runs * right.size.runs;
        }
        let [a, b] = [left.size, right.size].map(|size| Size { width: size.width / step as f64 + 1.0, ..size });
        let own = a.spreading_cost(b.width).min(b.spreading_cost(a.width));
        if own > pairs * SORT_COST || a.width + b.width > MOST_ENTRIES {
            return self.paired(Operator::Add, other, shape);
        }
        let cost = self.cost + other.cost + own;
        let work = run(async move |meter| {
            let (left, right) = (self.run(meter).await.dense(step), other.run(meter).await.dense(step));
            Chances::listed(&left.plus(&right, meter).await, step)
        });
        Self::new(shape, cost, work)
    }

    /// The sum of `count` such values: one at a time where the chances come in a few runs, otherwise by doubling.
    pub fn times(self, count: usize) -> Option<Self> {
        if count == 1 {
            return Some(self);
        }
        let (shape, half) = (self.shape.times(count), self.shape.times(count / 2).size.width);
        let one_more = self.shape.size.spreading_cost(shape.size.width);
        let (singly, doubling) = (0.6 * count as f64 * one_more, 1.6 * half * half * COPY_COST + 2.0 * one_more);
        let cost = self.cost + singly.min(doubling);
        let work = run(async move |meter| {
            let (die, mut sum) = (self.run(meter).await.dense(1), Dense::certain(0));
            if doubling < singly {
                return die.doubled_to(count, meter).await;
            }
            for _ in 0..count {
                sum = sum.plus(&die, meter).await;
            }
            sum
        });
        if count == 0 { Self::certain(0) } else { Self::dense(shape, cost, work) }
    }

    /// The sum of `n` such values with chance `weights[n]`.
    pub fn mixed_sums(self, weights: Vec<f64>) -> Option<Self> {
        let most = weights.len() - 1;
        let Shape { low, high, size, .. } = self.shape.times(most);
        let step = if self.shape.step == 0 { self.shape.low.abs() } else { 1 };
        let shape = Shape::new((low.min(0), high.max(0)), step, size.count * weights.len() as f64);
        let cost = self.cost + most as f64 * self.shape.size.spreading_cost(shape.size.width / 2.0);
        let work =
            run(async move |meter| self.run(meter).await.dense(1).mixed_sums(&weights, 0, i64::MAX, meter).await);
        Self::dense(shape, cost, work)
    }
}
