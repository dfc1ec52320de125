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
        let sizes: [usize; 2] = [first.iter().sum(), second.iter().sum()];
        let (mut below, mut score) = (0, 0);
        for (ones, others) in first.iter().zip(second) {
            score += others * (2 * below + ones);
            below += ones;
        }
        let even = sizes[0] * sizes[1];
        let ties: Vec<usize> = first.iter().zip(second).map(|(ones, others)| ones + others).collect();
        let chance = if sizes[0] + sizes[1] <= MOST_RANKED_EXACTLY {
            let ways = ways_by_score(&ties, sizes);
            let as_far = ways.iter().enumerate().filter(|(other, _)| other.abs_diff(even) >= score.abs_diff(even));
            as_far.map(|(_, ways)| ways).sum::<f64>() / ways.iter().sum::<f64>()
        } else {
            approximate(&ties, even as f64, score.abs_diff(even) as f64)
        };
        Self { second_larger: score as f64 / (2 * even) as f64, chance }
    }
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

/// The normal approximation, corrected for ties.
fn approximate(ties: &[usize], pairs: f64, distance: f64) -> f64 {
    let total = ties.iter().sum::<usize>() as f64;
    let cubes: f64 = ties.iter().map(|&tied| (tied as f64).powi(3)).sum();
    let variance = pairs * (total.powi(3) - cubes) / (3.0 * total * (total - 1.0));
    if distance == 0.0 { 1.0 } else { ChiSquared::new(1.0).expect("one degree").sf(distance * distance / variance) }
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
    fn the_approximation_takes_over_smoothly() {
        let exact = RankTest::new(&[30, 25, 25, 20], &[20, 22, 28, 30]).chance;
        let approximate = RankTest::new(&[30, 25, 25, 20], &[20, 23, 28, 30]).chance;
        assert!((0.02..0.05).contains(&exact) && (exact - approximate).abs() < 0.004, "{exact} {approximate}");
        assert_eq!(RankTest::new(&[0, 150], &[0, 150]).chance, 1.0);
    }
}
