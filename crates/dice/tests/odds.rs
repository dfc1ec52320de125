//! Exact distributions against known answers.

use asobi_dice::{Distribution, Expression};

fn parse(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn odds(text: &str) -> Distribution {
    parse(text).distribution().unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

#[track_caller]
fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-10 * want.abs(), "got {got:e}, want {want:e}");
}

#[test]
fn far_tails_keep_their_relative_accuracy() {
    let sixth = |power: i32| 6f64.powi(-power);
    assert_close(odds("300d6").standing(1799).at_least, 301.0 * sixth(300));
    assert_close(odds("100d100").standing(102).probability, 5050e-200);
    assert_close(odds("50d100kh25").standing(25).probability, 1e-100);
    assert_close(odds("200d6dl1").standing(200).probability, 200.0 * sixth(200));
    assert_close(odds("60d6dh20dl20").standing(20).probability, odds("60d6cs1").standing(40).at_least);
    assert_close(odds("30d6!").standing(30).at_most, sixth(30));
    assert_close(odds("1d6! > 300").mean, sixth(50));
    assert_close(odds("1d6!!max600").standing(600).probability, sixth(100));
}

#[test]
fn large_pools_agree_with_their_parts() {
    for (whole, parts) in [
        ("1000d6", ["1000d6dl1", "1000d6kl1"]),
        ("100d10", ["100d10kh50", "100d10kl50"]),
        ("30d6!", ["30d6!dl3", "30d6!kl3"]),
        ("10d10!!", ["10d10!!kh5", "10d10!!kl5"]),
        ("40d6!!", ["40d6!!dl1", "40d6!!kl1"]),
        ("12d10!>=8", ["12d10!>=8dh2", "12d10!>=8kh2"]),
    ] {
        assert_close(odds(parts[0]).mean + odds(parts[1]).mean, odds(whole).mean);
    }
    assert_close(odds("1000d6").variance, 35_000.0 / 12.0);
}

#[test]
fn ranges_are_true_even_where_chances_are_not_computed() {
    for (text, min, max) in [
        ("1000d6", Some(1000), Some(6000)),
        ("1000d6=1000", Some(0), Some(1)),
        ("10000d1000000", Some(10_000), Some(10_000_000_000)),
        ("1d6*2=7", Some(0), Some(0)),
        ("(1d6!)=6", Some(0), Some(0)),
        ("12/(2*1d6-7)", Some(-12), Some(12)),
        ("-5/1d6!", Some(-5), Some(-1)),
        ("3d6!kl2", Some(2), Some(10)),
        ("2dF!<0", None, Some(2)),
        ("1d6!*1dF", None, None),
    ] {
        assert_eq!((parse(text).min(), parse(text).max()), (min, max), "{text}");
    }
}

#[test]
fn a_distribution_can_be_read() {
    let two = odds("2d6");
    assert_eq!((two.median(), two.modes(), odds("3d6").modes(), odds("1d6").median()), (7, vec![7], vec![10, 11], 3));
    assert_eq!(two.fraction(two.standing(9).at_least).unwrap().to_string(), "5/18");
    assert_eq!((two.standing(13).at_least, two.standing(13).at_most, two.tail_left_out()), (0.0, 1.0, 0.0));
    assert_eq!((odds("100d6").fraction(0.5), odds("1d6!").fraction(0.5)), (None, None));
    let contest = odds("1d20").against(&odds("4d6"));
    assert_close(contest.losses, odds("1d20<4d6").mean);
    assert_close(odds("1d6").against(&odds("1d4")).wins, 14.0 / 24.0);
    assert_close(contest.wins + contest.ties + contest.losses, 1.0);
    let endless = odds("1d6!");
    assert!(endless.tail_left_out() > 0.0 && endless.tail_left_out() <= 1e-15);
    assert_close(endless.tail_left_out(), endless.standing(endless.rows().last().unwrap().total + 1).at_least);
    assert_eq!(odds("1d6*1000000000+1d6").rows().count(), 36);
}

#[test]
fn every_listed_chance_of_exploding_dice_is_accurate() {
    // The far end of the first copy's tail lies among listed totals, where a cut chain would show.
    for gap in [200, 500, 3000] {
        let exploding = |total: i64| if total > 0 && total % 6 != 0 { 6f64.powi(-1 - total as i32 / 6) } else { 0.0 };
        let spread = odds(&format!("1d6!+1d6+1d2*{gap}"));
        for row in spread.rows() {
            let rest = (1..=6).flat_map(|face| [face + gap, face + 2 * gap]);
            assert_close(row.probability, rest.map(|rest| exploding(row.total - rest) / 12.0).sum());
        }
        assert!(spread.rows().any(|row| row.total == gap + 190));
    }
}

#[test]
fn the_pairs_of_two_dice_give_their_distribution() {
    for text in ["2d6", "1d6-1d4", "2d6kh1+2", "1d6*1d6", "2d6>=7", "2dF", "2b6>=5", "2d6min3"] {
        let pairs = parse(text).pairs(6).unwrap().concat();
        for row in odds(text).rows() {
            let ways = pairs.iter().filter(|pair| pair.total == row.total).count();
            assert_close(ways as f64 / pairs.len() as f64, row.probability);
        }
    }
    for text in ["1d6", "3d6", "2d6!", "2d6r1", "2d8", "2d66"] {
        assert_eq!(parse(text).pairs(6), None, "{text}");
    }
}

#[test]
fn the_winner_among_several_matches_listing_every_roll() {
    let mut wins = [0.0; 3];
    for way in 0..4 * 6 * 9 {
        let totals = [way % 4 + 2, way / 4 % 6 + 1, way / 24 % 3 + way / 72 + 2];
        for own in (0..3).filter(|&own| (0..3).all(|other| other == own || totals[other] < totals[own])) {
            wins[own] += 1.0 / 216.0;
        }
    }
    for (got, want) in Distribution::chances_of_winning(&["1d4+1", "1d6", "2d3"].map(odds)).into_iter().zip(wins) {
        assert_close(got, want);
    }
}

#[test]
fn more_pairs_than_are_sorted_at_once_give_each_total_its_ways() {
    let mut ways = std::collections::BTreeMap::new();
    for (left, right) in (1..=700).flat_map(|left| (1..=700).map(move |right| (left, right))) {
        *ways.entry(left * (right * 1000 + 1)).or_insert(0.0) += 1.0;
    }
    let found = odds("1d700*(1d700*1000+1)");
    assert!(found.rows().map(|row| (row.total, (row.probability * 490_000.0).round())).eq(ways));
}
