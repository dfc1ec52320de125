//! How often chance alone would give a result at least this striking.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, DiscreteCDF};

/// A result that chance gives less often than this counts as a real difference.
pub const SIGNIFICANT: f64 = 0.05;

/// The chance of `hits` or more in `trials`, each with the given `chance`.
pub fn at_least(hits: u32, trials: u32, chance: f64) -> f64 {
    let binomial = Binomial::new(chance, trials.into()).expect("a chance from 0 to 1");
    hits.checked_sub(1).map_or(1.0, |below| binomial.sf(below.into()))
}

/// The chance of counts at least this uneven if every outcome were equally likely.
///
/// Pearson's statistic is used throughout. Its distribution is enumerated while that is cheap,
/// because the chi-squared approximation misleads for a handful of games.
pub fn evenness(counts: &[u32]) -> f64 {
    let (total, kinds) = (counts.iter().map(|&count| f64::from(count)).sum::<f64>(), counts.len() as f64);
    if total == 0.0 || counts.len() < 2 {
        return 1.0;
    }
    let squares: f64 = counts.iter().map(|&count| f64::from(count).powi(2)).sum();
    if total.powi(4) * kinds <= 2e7 {
        return squares_at_least(squares as usize, total as usize, counts.len());
    }
    let statistic = squares * kinds / total - total;
    ChiSquared::new(kinds - 1.0).expect("two outcomes or more").sf(statistic.max(0.0))
}

/// The chance that `total` trials spread over `kinds` outcomes give squared counts that add up to `target` or more.
fn squares_at_least(target: usize, total: usize, kinds: usize) -> f64 {
    // chances[trials left][squares so far, capped at the target]
    let blank = vec![vec![0.0; target + 1]; total + 1];
    let mut chances = blank.clone();
    chances[total][0] = 1.0;
    for kinds_left in (2..=kinds).rev() {
        let (mut next, odds) = (blank.clone(), 1.0 / (kinds_left - 1) as f64);
        for (left, row) in chances.iter().enumerate() {
            let mut chance = (1.0 + odds).powi(-(left as i32));
            for count in 0..=left {
                for (squares, so_far) in row.iter().enumerate() {
                    next[left - count][(squares + count * count).min(target)] += so_far * chance;
                }
                chance *= odds * (left - count) as f64 / (count + 1) as f64;
            }
        }
        chances = next;
    }
    chances.iter().enumerate().flat_map(|(left, row)| &row[target.saturating_sub(left * left)..]).sum::<f64>().min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::Seed;
    use rand::RngExt;

    #[test]
    fn coin_tails_match_the_othello_article() {
        assert!((at_least(7, 10, 0.5) - 176.0 / 1024.0).abs() < 1e-12);
        assert!((at_least(8, 10, 0.5) - 56.0 / 1024.0).abs() < 1e-12);
        assert_eq!(at_least(0, 10, 0.5), 1.0);
    }

    #[test]
    fn few_games_match_listing_every_result() {
        let squares = |counts: &[u32]| counts.iter().map(|count| count * count).sum::<u32>();
        let results: Vec<[u32; 3]> = (0..3usize.pow(6))
            .map(|code| {
                let mut counts = [0; 3];
                (0..6).for_each(|game| counts[code / 3usize.pow(game) % 3] += 1);
                counts
            })
            .collect();
        for seen in [[2, 2, 2], [3, 2, 1], [4, 1, 1], [5, 0, 1], [0, 6, 0]] {
            let as_uneven = results.iter().filter(|other| squares(&other[..]) >= squares(&seen)).count();
            assert!((evenness(&seen) - as_uneven as f64 / 729.0).abs() < 1e-12, "{seen:?}");
        }
    }

    #[test]
    fn fair_seats_raise_a_false_alarm_one_time_in_twenty() {
        let mut generator = Seed(1).stream(0);
        let alarms = (0..4000).filter(|_| {
            let mut losses = [0; 3];
            (0..2000).for_each(|_| losses[generator.random_range(0..3)] += 1);
            evenness(&losses) < SIGNIFICANT
        });
        assert!((160..240).contains(&alarms.count()));
    }
}
