//! Cuts totals into equal stretches, so that any distribution fits one chart.

use super::words::{chance, result, span};
use crate::say;
use crate::view::{Axis, Chart, Layer, Point, Unit};
use asobi_dice::{Distribution, Expression};
use num_integer::gcd;

/// About as many bars as a phone can tell apart.
pub const MOST_BARS: i64 = 120;
/// A distribution of at most this many totals is drawn from end to end.
const DRAWN_WHOLE: usize = 64;
/// Otherwise this share at either end, which would be too low to see, is not drawn.
pub const UNSEEN_TAIL: f64 = 5e-4;

/// Stretches of `width` totals that begin at `low` and cover `high`.
#[derive(Clone, Copy)]
pub struct Bins {
    pub low: i64,
    pub high: i64,
    pub width: i64,
    /// The totals differ by multiples of this.
    step: i64,
}

impl Bins {
    /// At most `most` stretches from `low` to `high`, each a round multiple of `step` wide.
    pub fn new(low: i64, high: i64, step: i64, most: i64) -> Self {
        let step = step.max(1);
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)));
        let steps = round.find(|steps| (high - low) / step / steps < most).expect("round numbers never end");
        Self { low, high, width: steps * step, step }
    }

    /// Stretches over all that can be seen of these distributions.
    pub fn showing(all: &[&Distribution]) -> Self {
        let (mut low, mut high, mut step, first) = (i64::MAX, i64::MIN, 0, all[0].median());
        for odds in all {
            let (from, to) = visible(odds);
            (low, high) = (low.min(from), high.max(to));
            step = odds.rows().fold(step, |step, row| if step == 1 { 1 } else { gcd(step, row.total - first) });
        }
        Self::new(low, high, step, MOST_BARS)
    }

    pub fn index(self, total: i64) -> i64 {
        (total - self.low).div_euclid(self.width)
    }

    /// The first total of a stretch.
    pub fn start(self, index: i64) -> i64 {
        self.low + index * self.width
    }

    /// Whether a stretch holds more than one possible total.
    pub fn are_wide(self) -> bool {
        self.width > self.step
    }

    pub fn label(self, index: i64) -> String {
        span(self.start(index), self.start(index + 1) - self.step)
    }

    /// Where a total's bar stands.
    pub fn centre(self, total: i64) -> f64 {
        self.start(self.index(total)) as f64 + (self.width - self.step) as f64 / 2.0
    }

    /// The share of each stretch, from the shares of totals.
    pub fn points(self, shares: &mut dyn Iterator<Item = (i64, f64)>) -> Vec<Point> {
        let mut points: Vec<Point> =
            (0..=self.index(self.high)).map(|index| Point::new(self.centre(self.start(index)), 0.0)).collect();
        for (total, share) in shares {
            if let Some(point) = usize::try_from(self.index(total)).ok().and_then(|index| points.get_mut(index)) {
                point.y += share;
            }
        }
        points
    }

    pub fn exact(self, odds: &Distribution) -> Vec<Point> {
        self.points(&mut odds.rows().map(|row| (row.total, row.probability)))
    }

    /// Says how much of `odds` lies outside the stretches, if any does.
    pub fn caveat(self, odds: &Distribution) -> Option<String> {
        let beyond = odds.standing(self.start(self.index(self.high) + 1)).at_least;
        let outside = odds.standing(self.low - 1).at_most + beyond;
        (outside >= odds.smallest).then(|| say!("dice-off-chart", chance = chance(outside)))
    }

    /// A chart of chances against the totals of `expression`.
    pub fn chart(self, title: String, expression: &Expression, layers: Vec<Layer>) -> Chart {
        let x = match expression.is_test() && self.low >= 0 && self.high <= 1 {
            true => Axis::categories(String::new(), vec![result(expression, 0), result(expression, 1)]),
            false if self.are_wide() => Axis::new(say!("dice-grouped", width = self.width), Unit::Whole),
            false => Axis::new(say!("dice-total"), Unit::Whole),
        };
        Chart { title, x, y: Axis::new(say!("dice-chance"), Unit::Percent), layers }
    }
}

/// The lowest and highest totals worth drawing.
pub fn visible(odds: &Distribution) -> (i64, i64) {
    let is_short = odds.rows().nth(DRAWN_WHOLE).is_none();
    let (low, high) = (odds.quantile(UNSEEN_TAIL), odds.quantile(1.0 - UNSEEN_TAIL));
    let end = |end: Option<i64>, seen: i64| end.filter(|end| is_short || (end - seen).abs() <= (high - low) / 8);
    (end(odds.min, low).unwrap_or(low), end(odds.max, high).unwrap_or(high))
}
