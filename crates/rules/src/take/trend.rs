//! Proves from a formula's structure that it repeats for ever.

use super::MAX_STONES;
use super::formula::{BLOCK, Binary, Formula, Unary};
use num_integer::lcm;

const MAX_PERIOD: u64 = 20_000;
/// How far a formula without a proof is checked for division by zero, at the least.
const CHECKED_ANYWAY: usize = 2_000;
/// Small enough that values stay exact as floats.
const MAX_VALUE: f64 = 1e9;

/// From `start` on, adding `period` to the take adds `slope * period` to the value. With a slope, values are whole.
#[derive(Clone, Copy)]
struct Trend {
    start: usize,
    period: usize,
    slope: f64,
}

/// The start and length of a proven cycle, and the take up to which the formula must be evaluated.
pub fn analyse(formula: &Formula) -> (Option<(usize, usize)>, usize) {
    let mut check_to = 0;
    let cycle = trend(formula, &mut check_to).map(|trend| (trend.start, trend.period));
    (cycle, check_to.max(cycle.map_or(CHECKED_ANYWAY, |(start, period)| start + period)))
}

impl Trend {
    fn values(self, formula: &Formula) -> impl Iterator<Item = f64> {
        (self.start..).step_by(BLOCK).flat_map(|first| formula.block(first).0).take(self.period)
    }

    fn is_whole(self, formula: &Formula) -> bool {
        self.slope != 0.0 || self.values(formula).all(|value| value.fract() == 0.0 && value.abs() <= MAX_VALUE)
    }

    fn beside(self, other: Self, slope: f64) -> Option<Self> {
        let period = lcm(self.period as u64, other.period as u64);
        let trend = Self { start: self.start.max(other.start), period: period as usize, slope };
        (period <= MAX_PERIOD && slope.abs() <= MAX_VALUE).then_some(trend)
    }

    /// The trend of a sloping value's sign, which stops changing once the value has passed zero.
    fn settled(self, formula: &Formula) -> Option<Self> {
        let furthest = self.values(formula).map(|value| -value / self.slope).fold(-1.0, f64::max);
        let start = (self.start + self.period) as f64 + furthest.floor();
        (start <= f64::from(MAX_STONES) + 2.0).then_some(Self { start: start as usize, period: 1, slope: 0.0 })
    }
}

fn trend(formula: &Formula, check_to: &mut usize) -> Option<Trend> {
    match formula {
        Formula::Take => Some(Trend { start: 1, period: 1, slope: 1.0 }),
        Formula::Number(_) => Some(Trend { start: 1, period: 1, slope: 0.0 }),
        Formula::Unary(operator, operand) => match (operator, trend(operand, check_to)?) {
            (_, inner) if inner.slope == 0.0 => Some(inner),
            (Unary::Negate, inner) => Some(Trend { slope: -inner.slope, ..inner }),
            (Unary::Not, inner) => inner.settled(operand),
            (Unary::Abs, inner) => inner.beside(inner.settled(operand)?, inner.slope.abs()),
            _ => None,
        },
        Formula::Binary(operator, operands, _) => binary(*operator, operands, check_to),
    }
}

fn binary(operator: Binary, [left, right]: &[Formula; 2], check_to: &mut usize) -> Option<Trend> {
    use Binary::*;
    let (first, second) = (trend(left, check_to), trend(right, check_to));
    if let (Divide | Remainder, Some(divisor)) = (operator, second) {
        let steady = if divisor.slope == 0.0 { Some(divisor) } else { divisor.settled(right) };
        *check_to = (*check_to).max(steady.map_or(0, |steady| steady.start + steady.period));
    }
    if matches!(operator, And | Or) && (first.is_none() || second.is_none()) {
        // One side can settle the matter alone, as in "primes up to 10".
        let (side, formula) = if first.is_some() { (first?, left) } else { (second?, right) };
        return side.values(formula).all(|value| value == f64::from(operator == Or)).then_some(side);
    }
    let (first, second) = (first?, second?);
    if first.slope == 0.0 && second.slope == 0.0 {
        return first.beside(second, 0.0);
    }
    if !first.is_whole(left) || !second.is_whole(right) {
        return None;
    }
    let constant =
        |side: Trend, formula: &Formula| (side.slope == 0.0 && side.period == 1).then(|| formula.value(side.start));
    match operator {
        Add => first.beside(second, first.slope + second.slope),
        Subtract => first.beside(second, first.slope - second.slope),
        Multiply => {
            let scaled = constant(second, right).map(|factor| factor * first.slope);
            first.beside(second, scaled.or(constant(first, left).map(|factor| factor * second.slope))?)
        }
        Remainder | BitAnd => {
            let number = constant(second, right).filter(|&number| number >= 1.0)? as u64;
            let modulus = if operator == BitAnd { (number + 1).next_power_of_two() } else { number };
            let period = Some(modulus * first.period as u64).filter(|&period| period <= MAX_PERIOD)? as usize;
            Trend { period, ..first.settled(left)? }.beside(second, 0.0)
        }
        Equal | Unequal | Less | AtMost | Greater | AtLeast => {
            let gap = first.beside(second, first.slope - second.slope)?;
            if gap.slope == 0.0 { Some(gap) } else { gap.settled(&left.clone().join(Subtract, right.clone())) }
        }
        _ => None,
    }
}
