//! How many of several dice do something.
//!
//! Each list is built outwards from its peak and then normalised, so that nothing overflows or starts from an underflow.

/// Smaller chances are treated as 0, before they turn subnormal and slow.
pub const NEGLIGIBLE: f64 = 1e-305;
pub const MOST_EXPLOSIONS: usize = 50_000;

/// The chance of each number of hits among `dice`, where the odds of a hit are `hit` to `miss`.
pub fn binomial(dice: usize, hit: f64, miss: f64) -> Vec<f64> {
    let peak = (((dice + 1) as f64 * hit / (hit + miss)) as usize).min(dice);
    around_peak(dice + 1, peak, &|hits| (dice - hits) as f64 * hit / ((hits + 1) as f64 * miss))
}

/// The chance of each number of explosions that `dice` dice set off, until less than `cut` is left.
pub fn explosions(dice: usize, explodes: f64, ends: f64, cut: f64) -> Option<Vec<f64>> {
    let ratio = |count: usize| explodes * (dice + count) as f64 / (count + 1) as f64;
    let peak = (dice.saturating_sub(1) as f64 * explodes / ends) as usize;
    let (mut last, mut weight) = (peak, 1.0);
    // The ratios only fall, so a geometric series bounds what is left.
    while last <= MOST_EXPLOSIONS && weight * ratio(last) > cut * (1.0 - ratio(last)) {
        weight *= ratio(last);
        last += 1;
    }
    (last <= MOST_EXPLOSIONS).then(|| around_peak(last + 1, peak, &ratio))
}

/// `ratio` leads from one entry to the next.
fn around_peak(length: usize, peak: usize, ratio: &dyn Fn(usize) -> f64) -> Vec<f64> {
    let mut weights = vec![0.0; length];
    weights[peak] = 1.0;
    for index in peak + 1..length {
        weights[index] = weights[index - 1] * ratio(index - 1);
        if weights[index] < NEGLIGIBLE {
            break;
        }
    }
    for index in (0..peak).rev() {
        weights[index] = weights[index + 1] / ratio(index);
        if weights[index] < NEGLIGIBLE {
            break;
        }
    }
    let scale = 1.0 / weights.iter().sum::<f64>();
    weights.iter_mut().for_each(|weight| *weight *= scale);
    weights
}
