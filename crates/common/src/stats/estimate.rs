//! Means and shares with their 95% intervals.

use statrs::distribution::{ChiSquared, ContinuousCDF, StudentsT};

/// The standard normal value that leaves 2.5% in each tail.
pub const Z_95: f64 = 1.959_963_984_540_054;

/// A measured value with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    /// The best guess.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// The interval's upper end.
    pub high: f64,
}

impl Estimate {
    /// The share `hits / trials` with Wilson's interval, which stays sound near 0 and 1.
    pub fn share(hits: f64, trials: f64) -> Self {
        let (value, z2) = (hits / trials, Z_95 * Z_95 / trials);
        let centre = (value + z2 / 2.0) / (1.0 + z2);
        let half = (z2 * value * (1.0 - value) + z2 * z2 / 4.0).sqrt() / (1.0 + z2);
        Self { value, low: (centre - half).clamp(0.0, value), high: (centre + half).clamp(value, 1.0) }
    }

    /// The median of values given lowest first with how often each came up, and the sign test's interval.
    pub fn median(counts: &[(f64, u32)]) -> Option<Self> {
        let (highest, total) = (counts.last()?.0, counts.iter().map(|(_, times)| f64::from(*times)).sum());
        let at = |share: f64| {
            let mut below = 0.0;
            let reached = counts.iter().find(|(_, times)| {
                below += f64::from(*times);
                below > share * total
            });
            reached.map_or(highest, |(value, _)| *value)
        };
        let half = Self::share(total / 2.0, total);
        Some(Self { value: at(half.value), low: at(half.low), high: at(half.high) })
    }

    /// The difference of two independent estimates, by Newcombe's square-and-add rule.
    pub fn minus(self, other: Self) -> Self {
        let value = self.value - other.value;
        Self {
            value,
            low: value - (self.value - self.low).hypot(other.high - other.value),
            high: value + (self.high - self.value).hypot(other.value - other.low),
        }
    }

    /// How often luck alone gives a gap this far from 0, taking the interval for a normal one.
    pub fn chance(self) -> f64 {
        if self.value == 0.0 {
            return 1.0;
        }
        let margin = if self.value > 0.0 { self.value - self.low } else { self.high - self.value };
        match (Z_95 * self.value / margin).powi(2) {
            f64::INFINITY => 0.0,
            square => ChiSquared::new(1.0).expect("one degree").sf(square),
        }
    }

    /// Whether `value` lies within the interval.
    pub fn allows(self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

/// The count, mean, spread and extremes of a sample.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// How many values there are.
    pub count: f64,
    /// Their mean.
    pub mean: f64,
    /// Their sample variance; 0 for a single value.
    pub variance: f64,
    /// The lowest.
    pub min: f64,
    /// The highest.
    pub max: f64,
}

impl Summary {
    /// Summarises values given with how often each came up. An empty sample has no summary.
    pub fn of(counts: impl IntoIterator<Item = (f64, u32)>) -> Option<Self> {
        let (mut count, mut mean, mut squares) = (0.0, 0.0, 0.0);
        let (mut min, mut max) = (f64::INFINITY, f64::NEG_INFINITY);
        for (value, times) in counts.into_iter().filter(|(_, times)| *times > 0) {
            let (times, gap) = (f64::from(times), value - mean);
            count += times;
            mean += gap * (times / count);
            squares += times * gap * (value - mean);
            (min, max) = (min.min(value), max.max(value));
        }
        (count > 0.0).then(|| Self { count, mean, variance: squares / (count - 1.0).max(1.0), min, max })
    }

    /// The mean with Student's interval. One value says nothing of the spread, so its interval is infinite.
    pub fn estimate(&self) -> Estimate {
        let half = match StudentsT::new(0.0, 1.0, (self.count - 1.0).min(1e4)) {
            Ok(student) => student.inverse_cdf(0.975) * (self.variance / self.count).sqrt(),
            Err(_) => f64::INFINITY,
        };
        Estimate { value: self.mean, low: self.mean - half, high: self.mean + half }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ends(estimate: Estimate) -> [f64; 2] {
        [estimate.low, estimate.high].map(|end| (end * 1e4).round() / 1e4)
    }

    #[test]
    fn shares_match_worked_examples() {
        assert_eq!(ends(Estimate::share(81.0, 263.0)), [0.2553, 0.3662]);
        assert_eq!(ends(Estimate::share(0.0, 20.0)), [0.0, 0.1611]);
        assert_eq!(ends(Estimate::share(56.0, 70.0).minus(Estimate::share(48.0, 80.0))), [0.0524, 0.3339]);
    }

    #[test]
    fn a_gap_whose_interval_just_reaches_zero_has_a_chance_of_one_in_twenty() {
        let chance = |value, low, high| Estimate { value, low, high }.chance();
        assert!((chance(-2.0, -5.0, 0.0) - 0.05).abs() < 1e-9);
        assert_eq!(
            [chance(3.0, 3.0, 3.0), chance(0.0, 0.0, 0.0), chance(3.0, f64::NEG_INFINITY, 9.0)],
            [0.0, 1.0, 1.0]
        );
    }

    #[test]
    fn a_median_has_the_sign_tests_interval() {
        // Of 100 values, the 41st and the 60th bound the median.
        let values: Vec<(f64, u32)> = (1..=100).map(|value| (value.into(), 1)).collect();
        assert_eq!(Estimate::median(&values), Some(Estimate { value: 51.0, low: 41.0, high: 60.0 }));
        assert_eq!(Estimate::median(&[(-2.0, 900), (60.0, 100)]).map(ends), Some([-2.0, -2.0]));
        assert_eq!(Estimate::median(&[]), None);
    }

    #[test]
    fn a_mean_has_students_interval() {
        let summary = Summary::of([(1.0, 2), (4.0, 1), (9.0, 0)]).unwrap();
        assert_eq!((summary.mean, summary.variance, summary.max), (2.0, 3.0, 4.0));
        assert_eq!(ends(summary.estimate()), [-2.3027, 6.3027]);
        assert!(Summary::of([(5.0, 1)]).unwrap().estimate().allows(1e9));
        assert_eq!(Summary::of([]), None);
    }
}
