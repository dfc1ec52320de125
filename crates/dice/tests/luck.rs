//! Streaks, and how often the verdict on a real die is wrong.

use asobi_common::stats::Seed;
use asobi_dice::{Fairness, Verdict, streak_of_any_face, streak_of_outcome};
use rand::RngExt;

#[track_caller]
fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-10 * want.abs(), "got {got:e}, want {want:e}");
}

#[test]
fn streaks_match_listing_every_sequence() {
    let sequences: Vec<Vec<u32>> =
        (0..3u32.pow(7)).map(|code| (0..7).map(|at| code / 3u32.pow(at) % 3).collect()).collect();
    for length in 1..=8 {
        let share = |is_streak: fn(&[u32]) -> bool| {
            sequences.iter().filter(|rolls| rolls.windows(length as usize).any(is_streak)).count() as f64 / 2187.0
        };
        assert_close(streak_of_any_face(3, length, 7).unwrap(), share(|run| run.iter().all(|&face| face == run[0])));
        assert_close(streak_of_outcome(2.0 / 3.0, length, 7).unwrap(), share(|run| !run.contains(&0)));
    }
    assert!((streak_of_any_face(6, 3, 30).unwrap() - 0.5).abs() < 0.005);
}

#[test]
fn a_verdict_goes_as_far_as_the_tally_does() {
    let judged = |counts: &[u32]| {
        let Fairness { verdict, outlier, .. } = Fairness::of(counts).unwrap();
        (verdict, outlier.map(|outlier| (outlier.index + 1, outlier.is_frequent)))
    };
    assert_eq!(judged(&[0; 6]), (Verdict::TooFewRolls, None));
    assert_eq!(judged(&[8, 12, 9, 6, 10, 15]), (Verdict::TooFewRolls, None));
    assert_eq!(judged(&[95, 104, 99, 110, 92, 100]), (Verdict::LooksFair, None));
    assert_eq!(judged(&[8, 8, 8, 8, 8, 20]), (Verdict::Uneven, Some((6, true))));
    assert_eq!(judged(&[0, 0, 0, 0, 0, 60]), (Verdict::Biased, Some((6, true))));
    assert_eq!(judged(&[0, 9, 0, 0, 0, 0]), (Verdict::Biased, Some((2, true))));
    assert_eq!(judged(&[0, 0, 0, 0, 0, 6000]), (Verdict::Biased, Some((6, true))));
    assert_eq!(judged(&[24, 24, 0, 24, 24, 24]), (Verdict::Biased, Some((3, false))));
}

/// Of `tallies` tallies of a die whose last face has `bias` times its share: the percentages that are called uneven
/// or biased, that are called biased, and in which a face is wrongly called too frequent.
fn rates(sides: usize, rolls: u64, bias: f64, tallies: u32) -> [f64; 3] {
    let (mut generator, mut counted) = (Seed(1).stream(0), [0; 3]);
    for _ in 0..tallies {
        let mut counts = vec![0; sides];
        for _ in 0..rolls {
            let is_last = generator.random_bool(bias / sides as f64);
            counts[if is_last { sides - 1 } else { generator.random_range(0..sides - 1) }] += 1;
        }
        let Fairness { verdict, outlier, .. } = Fairness::of(&counts).unwrap();
        counted[0] += u32::from(matches!(verdict, Verdict::Uneven | Verdict::Biased));
        counted[1] += u32::from(verdict == Verdict::Biased);
        counted[2] += u32::from(
            outlier.is_some_and(|outlier| outlier.is_frequent && (bias == 1.0 || outlier.index != sides - 1)),
        );
    }
    let rates = counted.map(|count| 100.0 * f64::from(count) / f64::from(tallies));
    println!("D{sides}, {rolls} rolls, bias {bias}: {rates:.2?}");
    rates
}

#[test]
fn a_fair_die_is_seldom_accused() {
    for (sides, rolls, tallies) in
        [(6, 12, 2000), (6, 60, 20_000), (6, 260, 20_000), (20, 60, 10_000), (20, 200, 10_000)]
    {
        let [uneven, biased, _] = rates(sides, rolls, 1.0, tallies);
        assert!(uneven < 5.6 && biased < 0.15, "D{sides}, {rolls} rolls");
    }
}

#[test]
fn the_rolls_said_to_be_needed_catch_a_loaded_die() {
    for sides in [6, 20] {
        let needed = Fairness::of(&vec![0; sides]).unwrap().rolls_needed;
        let [uneven, _, misnamed] = rates(sides, needed, Fairness::NOTABLE_BIAS, 4000);
        assert!((73.0..80.0).contains(&uneven) && misnamed < 1.0, "D{sides}");
    }
    assert!(rates(6, 60, 3.0, 4000)[1] > 95.0);
}
