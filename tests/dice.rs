//! The dice requests and notation against known answers.

use asobi::api::{call, plan};
use asobi::text::{Explain, Language, set_language, word};
use asobi_common::stats::Seed;
use asobi_dice::{Distribution, Roll};
use asobi_dice::{Expression, Fairness, Selection, Simple, Verdict, streak_of_any_face, streak_of_outcome};
use rand::RngExt;
use serde_json::{Value, json};

fn parse(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn odds(text: &str) -> Distribution {
    parse(text).distribution().unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

fn roll(text: &str, seed: u32) -> Roll {
    parse(text).roll(&mut Seed(seed).stream(0))
}

#[track_caller]
fn assert_close(got: f64, want: f64) {
    assert!((got - want).abs() <= 1e-10 * want.abs(), "got {got:e}, want {want:e}");
}

#[test]
fn distributions_match_icepool() {
    let cases: Value = serde_json::from_str(include_str!("data/dice.json")).unwrap();
    for case in ["distributions", "means"].iter().flat_map(|list| cases[list].as_array().unwrap()) {
        let text = case["expression"].as_str().unwrap();
        let got = call("solve", json!({"game": "dice", "expression": text}), Seed(0).stream(0)).unwrap();
        let gap = |field: &str| (got[field].as_f64().unwrap() - case[field].as_f64().unwrap()).abs();
        assert!(gap("mean") < 1e-7, "{text}");
        let Some(probabilities) = case["probabilities"].as_object() else { continue };
        assert!(gap("variance") < 1e-5, "{text}");
        assert_eq!([&got["min"], &got["max"]], [&case["min"], &case["max"]], "{text}");
        for (total, want) in probabilities {
            let row = got["distribution"]
                .as_array()
                .unwrap()
                .iter()
                .find(|row| row["total"] == total.parse::<i64>().unwrap());
            let (got, want) = (row.unwrap()["probability"].as_f64().unwrap(), want.as_f64().unwrap());
            // icepool cuts its explosions short.
            let slack = if text.contains('!') { 1e-12 } else { 0.0 };
            assert!((got - want).abs() <= 1e-9 * want + slack, "{text} = {total}");
        }
    }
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
fn refusals_name_the_fault_and_its_place_in_both_languages() {
    for (text, code, place) in [
        (" ", "empty", None),
        ("2d6+", "unfinished", Some(4)),
        ("２ｄ６²", "unexpected", Some(3)),
        ("(2d6", "unclosed", Some(0)),
        ("2d6[fire", "unclosed", Some(3)),
        ("2d6)", "stray-bracket", Some(3)),
        (&"(".repeat(100), "too-deep", Some(20)),
        ("(99999*99999)d8", "count", Some(0)),
        ("6000d6+6000d6", "count", Some(7)),
        ("(1-2)d6", "count", Some(0)),
        ("1D0", "sides", Some(2)),
        ("d", "bare-d", Some(0)),
        ("(1d4)d6", "not-constant", Some(0)),
        ("5b6>=1d4", "not-constant", Some(5)),
        ("99999999999999999999d6", "overflow", Some(0)),
        ("d999999999*d999999999", "overflow", Some(10)),
        ("1d6/(1d6-3)", "divides-by-zero", Some(3)),
        ("1d4r<=4", "endless-reroll", Some(3)),
        ("3d1!", "endless-explosion", Some(3)),
        ("1d6r<6!", "endless-explosion", Some(3)),
        ("1000d1000!>1", "too-many-throws", Some(9)),
        ("d1000000r<1000000", "too-many-throws", Some(8)),
        ("3d6kh2!", "modifier-order", Some(6)),
        ("4d6kh3kl1", "repeated-modifier", Some(6)),
        ("d66r11", "d66-modifier", Some(3)),
        ("9/1d6r1", "divisor-reroll", Some(5)),
        ("5d6cs", "count-condition", Some(5)),
        ("5b6", "pool-target", Some(0)),
        ("1+5b6>=4", "pool-target", Some(2)),
        ("1<1d6<5", "chained-test", Some(5)),
        ("3r6", "upward-roll", Some(1)),
        ("CC<=50", "game-command", Some(0)),
        ("{1d6,1d8}", "braces", Some(0)),
        ("1d6!p", "penetrating", Some(3)),
        ("2d6x2", "letter-x", Some(3)),
    ] {
        let problem = Expression::parse(text).expect_err(text);
        assert_eq!((problem.code(), problem.place()), (&*format!("dice-{code}"), place), "{text}");
        let [japanese, english] = Language::ALL.map(|language| (set_language(language), problem.message()).1);
        assert_ne!(japanese, english);
    }
    assert!(Expression::parse("4d10cs>=7!").unwrap_err().message().contains("4D10!CS>=7"));
}

#[test]
fn spellings_become_canonical() {
    for (typed, canonical) in [
        ("s2d ー １ ２回目の攻撃", "S2D6-1 # ２回目の攻撃"),
        ("d% ≦ 50#目星", "1D100<=50 # 目星"),
        ("1d8 [Slash] × (1+2)d(2*4)", "1D8[Slash]*3D8"),
        ("4d6d1+3d6max+2d6min3", "4D6DL1+3D6KH1+2D6MIN3"),
        ("2d6!=7", "2D6<>7"),
        ("1d6!>=5", "1D6!>=5"),
        ("1d6! >= 5", "1D6! >= 5"),
        ("9/1d6r", "9/1D6R"),
        ("9/1d6rr", "9/1D6RR1"),
        ("d66s", "D66A"),
        ("2b6+3b10=>4+1", "2B6+3B10>=5"),
        ("4d6 kh3", "4D6 # kh3"),
    ] {
        assert_eq!(parse(typed).to_string(), canonical);
        assert_eq!(parse(canonical).to_string(), canonical);
    }
}

#[test]
fn says_how_it_was_read() {
    assert_eq!(
        word(parse("4d6kh3+1").reading()),
        "6面サイコロを4個ふります。大きいほうから3個を残します。目を合計します。1を足します。"
    );
    set_language(Language::English);
    assert_eq!(
        word(parse("d20-d4+d6! bane").reading()),
        "Roll one 20-sided die. Roll one 4-sided die and subtract that. Add 1D6!. (1D6!: Roll one 6-sided die. \
         Whenever a die shows 6, roll one more die. Add the dice up.) “bane” is a comment."
    );
}

#[test]
fn three_fields_stay_in_step_with_the_notation() {
    let simple = parse("2+4d6!dl1-5 ok").simple().unwrap();
    let selection = Selection::Drop { lowest: 1, highest: 0 };
    assert_eq!(simple, Simple { count: 4, sides: 6, modifier: -3, selection, explodes: true, comment: "ok".into() });
    assert_eq!(simple.expression().unwrap().to_string(), "4D6!DL1-3 # ok");
    assert_eq!(Simple { sides: 0, ..simple }.expression().unwrap_err().code(), "dice-sides");
    for text in ["1d6+1d4", "3-1d6", "4dF", "2d6r1", "2d6!5", "2d6*2", "d66a", "7"] {
        assert_eq!(parse(text).simple(), None, "{text}");
    }
}

#[test]
fn a_roll_shows_its_working() {
    assert_eq!(roll("3+2d1-1d1", 0).sum, "(1 + 1) − 1 + 3 = 4");
    assert_eq!(roll("(2d1+1)*2>=7", 0).sum, "((1 + 1) + 1) × 2 >= 7 → 0");
    for seed in 0..200 {
        let Roll { total, terms, .. } = roll("4d6r1!dl1[a]+3d6!!cs>=7f1", seed);
        let (pool, counted) = (&terms[0].dice, &terms[1].dice);
        assert_eq!((terms[0].label.as_deref(), &terms[1].label), (Some("a"), &None));
        assert_eq!(pool.len(), 4 + pool.iter().filter(|die| die.exploded).count());
        assert!(pool.iter().all(|die| die.value > 1 && die.rerolled.iter().all(|&face| face == 1)));
        assert!(counted.iter().all(|die| die.value == die.faces.iter().sum::<i64>() && die.exploded == die.success));
        let kept: i64 = pool.iter().filter(|die| die.kept).map(|die| die.value).sum();
        assert_eq!(
            total,
            kept + counted.iter().map(|die| i64::from(die.success) - i64::from(die.failure)).sum::<i64>()
        );
    }
}

#[test]
fn only_a_seed_repeats_a_roll() {
    let dice = |seed: Value, entropy| {
        call("roll", json!({"expression": "20d20", "seed": seed}), Seed(entropy).stream(0)).unwrap()["dice"].clone()
    };
    assert_eq!(dice(json!(7), 1), dice(json!(7), 2));
    assert_ne!(dice(Value::Null, 1), dice(Value::Null, 2));
}

#[test]
fn work_is_sized_before_it_starts() {
    let job = |name, request| plan(name, request, Seed(0).stream(0));
    let solve = |text| job("solve", json!({"game": "dice", "expression": text}));
    for text in ["2d6+3", "4d6kh3", "8d6", "1d100<=50", "10d10!!kh5", "4d6!dl1", "10d10!cs>=8", "20d20kh10"] {
        assert!(!solve(text).unwrap().is_slow(), "{text}");
    }
    assert!(solve("100d100").unwrap().is_slow());
    for text in ["10000d1000000", "d1000000000", "5000d100kh2500", "d99999*d99999", "100d100!>1dl1"] {
        assert_eq!(solve(text).err().expect(text).code(), "dice-too-large");
        assert!(job("simulate", json!({"game": "dice", "expression": text, "games": 10})).unwrap().run().is_ok());
    }
    let endless_tally = job("simulate", json!({"game": "dice", "expression": "d1000000000", "games": 2_000_000}));
    assert_eq!(endless_tally.err().unwrap().code(), "dice-too-many-rolls");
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
fn the_rolls_said_to_be_needed_catch_a_loaded_die() {
    let verdict = |counts: &[u32]| Fairness::of(counts).unwrap().verdict;
    assert_eq!(verdict(&[1, 3, 2, 0, 4, 2]), Verdict::TooFewRolls);
    assert_eq!(verdict(&[95, 104, 99, 110, 92, 100]), Verdict::LooksFair);
    assert_eq!(verdict(&[20, 0, 0, 0, 0, 0]), Verdict::Uneven);
    let (needed, mut generator) = (Fairness::of(&[0; 6]).unwrap().rolls_needed, Seed(1).stream(0));
    let caught = (0..1000).filter(|_| {
        let mut counts = [0; 6];
        (0..needed).for_each(|_| counts[generator.random_range(0..20).min(15) / 3] += 1);
        let fairness = Fairness::of(&counts).unwrap();
        fairness.verdict == Verdict::Uneven
    });
    assert!((720..860).contains(&caught.count()));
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
fn planning_that_takes_long_leaves_the_pages_thread() {
    let long = ["9d9!5k3"; 50].join("+");
    assert!(parse(&long).quickly_planned().is_none());
    assert!(plan("solve", json!({"game": "dice", "expression": long}), Seed(0).stream(0)).unwrap().is_slow());
    for everyday in ["4d6kh3", "30d6!", "4d6!dl1", "10d10!!kh5"] {
        assert!(parse(everyday).quickly_planned().unwrap().unwrap().is_instant(), "{everyday}");
    }
}

#[test]
fn a_spelling_that_would_not_read_back_is_refused() {
    // Found by fuzzing: 1D6 is longer than D6, and links hold the longer one.
    assert_eq!(Expression::parse(&["d6"; 126].join("+")).unwrap_err().code(), "dice-too-long");
    assert!(Expression::parse(&parse(&["d6"; 125].join("+")).to_string()).is_ok());
}
