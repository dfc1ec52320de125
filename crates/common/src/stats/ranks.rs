//! Compares two groups by the order of their values, so "never" can take part as the largest value.

use statrs::distribution::{ChiSquared, ContinuousCDF};

/// The most values whose every regrouping is counted. The work grows with the fourth power of their number.
pub const MOST_RANKED_EXACTLY: usize = 200;

/// Mann and Whitney's comparison of two groups.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RankTest {
    /// The share of pairs, one from each group, in which the second group's value is larger. Ties count half.
    pub second_larger: f64,
    /// The share of all regroupings that are at least this far from even, in either direction.
    pub chance: f64,
}

impl RankTest {
    /// Compares two groups, given how many of each have each value, smallest value first. Neither may be empty.
    pub fn new(first: &[usize], second: &[usize]) -> Self {
        Self::stratified(&[[first, second]])
    }

    /// Compares only values of the same stratum, so that differences between strata neither hide nor fake an effect.
    /// Each stratum holds counts as for [`new`](Self::new), and some of both groups.
    pub fn stratified(strata: &[[&[usize]; 2]]) -> Self {
        let is_exact = strata.iter().flatten().copied().flatten().sum::<usize>() <= MOST_RANKED_EXACTLY;
        let (mut score, mut even, mut variance, mut ways) = (0, 0, 0.0, vec![1.0]);
        for [first, second] in strata {
            let sizes: [usize; 2] = [first.iter().sum(), second.iter().sum()];
            let mut below = 0;
            for (ones, others) in first.iter().zip(*second) {
                score += others * (2 * below + ones);
                below += ones;
            }
            even += sizes[0] * sizes[1];
            let ties: Vec<usize> = first.iter().zip(*second).map(|(ones, others)| ones + others).collect();
            variance += score_variance(&ties, sizes);
            if is_exact {
                ways = convolve(&ways, &ways_by_score(&ties, sizes));
            }
        }
        let distance = score.abs_diff(even);
        let chance = if distance == 0 {
            1.0
        } else if is_exact {
            let as_far = ways.iter().enumerate().filter(|(other, _)| other.abs_diff(even) >= distance);
            as_far.map(|(_, ways)| ways).sum::<f64>() / ways.iter().sum::<f64>()
        } else {
            ChiSquared::new(1.0).expect("one degree").sf((distance as f64).powi(2) / variance)
        };
        Self { second_larger: score as f64 / (2 * even) as f64, chance }
    }
}

/// The ways to reach each sum of two independent scores.
fn convolve(first: &[f64], second: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; first.len() + second.len() - 1];
    for (score, ways) in first.iter().enumerate() {
        sums[score..].iter_mut().zip(second).for_each(|(sum, others)| *sum += ways * others);
    }
    sums
}

/// How many regroupings give each score, where a pair scores 2 if the second group's value is larger and 1 if tied.
fn ways_by_score(ties: &[usize], [first, second]: [usize; 2]) -> Vec<f64> {
    // ways[how many of the values so far went to the second group][score so far]
    let (mut ways, mut seen) = (vec![vec![1.0]], 0);
    for &tied in ties {
        let mut next = vec![Vec::new(); second + 1];
        for (chosen, scores) in ways.iter().enumerate().filter(|(_, scores)| !scores.is_empty()) {
            let (below, mut picks) = (seen - chosen, 1.0);
            for more in 0..=tied.min(second - chosen) {
                let level = tied - more;
                if below + level <= first {
                    let row = &mut next[chosen + more];
                    row.resize(2 * (chosen + more) * (below + level) + 1, 0.0);
                    for (sum, so_far) in row[more * (2 * below + level)..].iter_mut().zip(scores) {
                        *sum += so_far * picks;
                    }
                }
                picks *= level as f64 / (more + 1) as f64;
            }
        }
        (ways, seen) = (next, seen + tied);
    }
    ways.swap_remove(second)
}

/// The score's variance over all regroupings, corrected for ties.
fn score_variance(ties: &[usize], [first, second]: [usize; 2]) -> f64 {
    let total = (first + second) as f64;
    let cubes: f64 = ties.iter().map(|&tied| (tied as f64).powi(3)).sum();
    first as f64 * second as f64 * (total.powi(3) - cubes) / (3.0 * total * (total - 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_that_do_not_overlap_give_the_smallest_chance() {
        for (first, second, chance) in [(2, 3, 0.2), (3, 3, 0.1), (4, 4, 2.0 / 70.0)] {
            let ones: Vec<usize> = (0..first + second).map(|value| usize::from(value < first)).collect();
            let test = RankTest::new(&ones, &ones.iter().map(|one| 1 - one).collect::<Vec<_>>());
            assert!((test.chance - chance).abs() < 1e-12 && test.second_larger == 1.0, "{test:?}");
        }
    }

    #[test]
    fn ties_agree_with_trying_every_regrouping() {
        let values = [0, 0, 1, 2, 2, 0, 1, 2, 3, 3, 3];
        let distance = |second: u32| {
            let side = |wanted| (0..11).filter(move |index| second >> index & 1 == wanted).map(|index| values[index]);
            side(1).flat_map(|other: i32| side(0).map(move |one| (other - one).signum())).sum::<i32>().abs()
        };
        let as_far = (0..1u32 << 11).filter(|set| set.count_ones() == 6 && distance(*set) >= distance(0b111_1110_0000));
        let chance = RankTest::new(&[2, 1, 2, 0], &[1, 1, 1, 3]).chance;
        assert!((chance - as_far.count() as f64 / 462.0).abs() < 1e-12);
    }

    #[test]
    fn strata_of_one_pair_each_make_the_sign_test() {
        let (up, down): ([&[usize]; 2], [&[usize]; 2]) = ([&[1, 0], &[0, 1]], [&[0, 1], &[1, 0]]);
        let test = RankTest::stratified(&[&[up; 8][..], &[down; 2]].concat());
        assert!((test.chance - 112.0 / 1024.0).abs() < 1e-12 && test.second_larger == 0.8, "{test:?}");
    }

    #[test]
    fn the_approximation_takes_over_smoothly() {
        let exact = RankTest::new(&[30, 25, 25, 20], &[20, 22, 28, 30]).chance;
        let approximate = RankTest::new(&[30, 25, 25, 20], &[20, 23, 28, 30]).chance;
        assert!((0.02..0.05).contains(&exact) && (exact - approximate).abs() < 0.004, "{exact} {approximate}");
        assert_eq!(RankTest::new(&[0, 150], &[0, 150]).chance, 1.0);
    }
}
