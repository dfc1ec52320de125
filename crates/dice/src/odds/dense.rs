//! Chances of consecutive totals, and the convolution that adds two of them.

use super::meter::Meter;
use super::weights::NEGLIGIBLE;

/// Scaling by 2^1015 keeps the product of two tiny chances out of the slow subnormal range.
const LIFT: f64 = f64::from_bits((1023 + 1015) << 52);
/// The cost for each entry of adding a scaled copy, and of adding a sliding sum.
pub const COPY_COST: f64 = 0.5;
const SLIDE_COST: f64 = 3.0;
/// The cost of each place of a sum, whatever is added there.
const PLACE_COST: f64 = 6.0;
/// Runs can be so short that counting the cost of each would be felt.
const COUNTED_AT_ONCE: f64 = 1e5;

/// How much there is of a distribution, measured or forecast.
#[derive(Clone, Copy, Debug)]
pub struct Size {
    /// Places from the lowest total to the highest.
    pub width: f64,
    /// Totals that have a chance.
    pub count: f64,
    /// Stretches of equal chances.
    pub runs: f64,
}

impl Size {
    pub fn ragged(width: f64, count: f64) -> Self {
        Self { width, count: count.min(width), runs: count.min(width) }
    }

    /// The cost of convolving with `width` places, going run by run through this one.
    pub fn spreading_cost(self, width: f64) -> f64 {
        (self.count * COPY_COST).min(self.runs * SLIDE_COST) * width + PLACE_COST * (self.width + width) + 100.0
    }
}

#[derive(Clone, Debug, Default)]
pub struct Dense {
    pub lowest: i64,
    pub chances: Vec<f64>,
}

impl Dense {
    pub fn certain(total: i64) -> Self {
        Self { lowest: total, chances: vec![1.0] }
    }

    pub fn blank(lowest: i64, highest: i64) -> Self {
        Self { lowest, chances: vec![0.0; (highest - lowest + 1).max(0) as usize] }
    }

    fn runs(&self) -> impl Iterator<Item = &[f64]> {
        self.chances.chunk_by(|a, b| a == b)
    }

    fn size(&self) -> Size {
        let mut size = Size { width: self.chances.len() as f64, count: 0.0, runs: 0.0 };
        for run in self.runs().filter(|run| run[0] > 0.0) {
            (size.count, size.runs) = (size.count + run.len() as f64, size.runs + 1.0);
        }
        size
    }

    /// Adds `chances`, which start at the total `lowest`, times `weight`. Totals above `ceiling` are left out.
    pub fn add(&mut self, lowest: i64, chances: &[f64], weight: f64, ceiling: i64) {
        let length = (chances.len() as i64).min(ceiling.saturating_sub(lowest).saturating_add(1));
        if length <= 0 || weight < NEGLIGIBLE {
            return;
        }
        if self.chances.is_empty() {
            self.lowest = lowest;
        } else if lowest < self.lowest {
            let room = vec![0.0; (self.lowest - lowest) as usize];
            (self.lowest, self.chances) = (lowest, [&room[..], &self.chances].concat());
        }
        let (start, length) = ((lowest - self.lowest) as usize, length as usize);
        self.chances.resize(self.chances.len().max(start + length), 0.0);
        add_scaled(&mut self.chances[start..], &chances[..length], weight);
    }

    /// Multiplies every chance, and drops the negligible ones at either end.
    pub fn scale(&mut self, factor: f64) {
        let least = NEGLIGIBLE / factor;
        self.chances.iter_mut().for_each(|chance| *chance = if *chance < least { 0.0 } else { *chance } * factor);
        let end = self.chances.iter().rposition(|&chance| chance > 0.0).map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        self.chances.drain(..start);
        self.lowest += start as i64;
    }

    /// The distribution of the sum.
    pub async fn plus(&self, other: &Self, meter: &Meter<'_>) -> Self {
        if self.chances.is_empty() || other.chances.is_empty() {
            return Self::default();
        }
        let (short, long) = if self.chances.len() <= other.chances.len() { (self, other) } else { (other, self) };
        let size = short.size();
        let swaps = size.runs > 4.0 && {
            let long = long.size();
            long.spreading_cost(size.width) < size.spreading_cost(long.width)
        };
        let (outer, inner) = if swaps { (long, &short.chances) } else { (short, &long.chances) };
        let (mut chances, mut start) = (vec![0.0; outer.chances.len() + inner.len() - 1], 0);
        let mut uncounted = 0.0;
        for run in outer.runs() {
            if run[0] > 0.0 && run.len() as f64 * COPY_COST > SLIDE_COST {
                add_sliding_sums(&mut chances[start..], inner, run.len(), run[0] * LIFT);
                uncounted += inner.len() as f64 * SLIDE_COST;
            } else if run[0] > 0.0 {
                (start..start + run.len()).for_each(|place| add_scaled(&mut chances[place..], inner, run[0] * LIFT));
                uncounted += (run.len() * inner.len()) as f64 * COPY_COST;
            }
            start += run.len();
            if uncounted > COUNTED_AT_ONCE {
                meter.spend(std::mem::take(&mut uncounted)).await;
            }
        }
        meter.spend(uncounted + PLACE_COST * chances.len() as f64).await;
        let mut sum = Self { lowest: self.lowest + other.lowest, chances };
        sum.scale(1.0 / LIFT);
        sum
    }

    /// The sum of `count` copies, by doubling.
    pub async fn doubled_to(&self, count: usize, meter: &Meter<'_>) -> Self {
        let mut sum = Self::certain(0);
        for bit in (0..usize::BITS - count.leading_zeros()).rev() {
            sum = sum.plus(&sum, meter).await;
            if count >> bit & 1 == 1 {
                sum = sum.plus(self, meter).await;
            }
        }
        sum
    }

    /// The sum of `n` copies with chance `weights[n]`, by Horner's rule. Each copy short of the most adds `filler`.
    pub async fn mixed_sums(&self, weights: &[f64], filler: i64, ceiling: i64, meter: &Meter<'_>) -> Self {
        let mut sums = Self::default();
        for (&weight, missing) in weights.iter().rev().zip(0..) {
            sums = sums.plus(self, meter).await;
            let room = ceiling.saturating_sub(sums.lowest).saturating_add(1);
            sums.chances.truncate(room.clamp(0, sums.chances.len() as i64) as usize);
            sums.add(missing * filler, &[1.0], weight, ceiling);
        }
        sums
    }
}

// The two kernels stay out of line: a browser optimises a function only between calls.
#[inline(never)]
fn add_scaled(sums: &mut [f64], chances: &[f64], weight: f64) {
    sums.iter_mut().zip(chances).for_each(|(sum, chance)| *sum += chance * weight);
}

/// Adds each sum of `length` neighbours. A window is the end of one block and the start of the next,
/// so nothing has to be subtracted as it slides.
#[inline(never)]
fn add_sliding_sums(sums: &mut [f64], chances: &[f64], length: usize, weight: f64) {
    for (index, block) in chances.chunks(length).enumerate() {
        let (own, next) = sums[index * length..].split_at_mut(length);
        let (mut start, mut end) = (0.0, 0.0);
        for (sum, chance) in own.iter_mut().zip(block) {
            start += chance;
            *sum += start * weight;
        }
        own[block.len()..].iter_mut().for_each(|sum| *sum += start * weight);
        for (sum, chance) in next.iter_mut().zip(&block[1..]).rev() {
            end += chance;
            *sum += end * weight;
        }
    }
}
