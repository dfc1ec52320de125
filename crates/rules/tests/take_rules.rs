//! Reading take rules.

use asobi_rules::{Shape, TakeRule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rule(text: &str) -> TakeRule {
    TakeRule::parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
}

#[test]
fn every_spelling_comes_to_the_canonical_one() {
    let spellings: &[(&str, &[&str])] = &[
        (
            "1-3",
            &[
                "１〜３",
                "１ー３",
                "3個まで",
                "1個から3個まで",
                "1個、2個、3個のどれか",
                "from 1 to 3",
                "k < 4",
                "4未満",
            ],
        ),
        (
            "1-3",
            &[
                "1 up to 3",
                "at most three stones",
                "三つまで",
                "最大3個まで",
                "3, 2, 1, 1",
                "k => k ** 1 > 0 && k <= 3",
            ],
        ),
        ("1,3", &["1個か3個", "1 or 3", "k => k === 1 || k === 3", "(n) => { return n == 1 || n == 3; }"]),
        (
            "1,3,4",
            &["1 3 4", "1, 3, or 4", "[1, 3, 4]", "k => [1,3,4].includes(k)", "1-4 except 2", "4個まで、ただし2以外"],
        ),
        ("1,4", &["1、4", "「1個か、ちょうど4個」", "squares up to 8", "function (k) { return k === 1 || k === 4 }"]),
        ("1,3,5", &["「奇数個、ただし最大5個まで」", "odd up to 5", "odd, max 5", "5以下の奇数", "1から5までの奇数"]),
        ("1,3,5", &["k => k % 2 === 1 && k <= 5", "ｋ＝＞ｋ％２＝＝＝１＆＆ｋ≦５", "k => (k & 1) === 1 && 2 * k < 11"]),
        ("2-5", &["2個以上5個以下", "at least 2 and at most 5", "k => Math.abs(2 * k - 7) <= 3"]),
        ("2,3,5,7", &["primes up to 10", "10までの素数"]),
        ("1-1000", &["1-1,000", "1000個まで"]),
        ("1,100", &["1,100"]),
        (
            "odd",
            &[
                "奇数",
                "奇数個ずつ",
                "ODD numbers",
                "1個以上の奇数個",
                "k => k % 2 !== 0",
                "k => k % 4 == 1 || k % 4 == 3",
            ],
        ),
        ("even", &["偶数", "2の倍数", "multiples of 2", "k => !(k % 2)", "奇数以外"]),
        ("any", &["何個でも", "1 or more", "odd or even", "k => true"]),
        ("squares", &["平方数"]),
        ("primes", &["素数"]),
        ("k => k === 1 || k >= 5", &["1, 5以上", "1 or at least 5"]),
    ];
    for (canonical, others) in spellings {
        for typed in others.iter().chain([canonical]) {
            assert_eq!(rule(typed).spelling(), *canonical, "{typed}");
        }
    }
}

#[test]
fn a_pasted_line_keeps_its_name() {
    for (line, name) in [
        ("  \"1個か3個\":   k => k === 1 || k === 3,", "1個か3個"),
        ("'My Rule: Ａ': k => k === 1 || k === 3, // two takes", "My Rule: Ａ"),
        ("ルール１：1か3", "ルール１"),
    ] {
        assert_eq!((rule(line).name(), rule(line).spelling()), (Some(name), "1,3"));
    }
    assert_eq!(rule("1,3").name(), None);
}

#[test]
fn refusals_point_at_the_place() {
    for (text, code, place) in [
        (" ", "take-empty", None),
        ("1,0", "out-of-range", Some(2)),
        ("1.5", "out-of-range", Some(0)),
        ("1-1000001", "out-of-range", Some(2)),
        ("3-1", "take-unreadable", Some(0)),
        ("二三", "take-unreadable", Some(0)),
        ("1個かりんご", "take-unreadable", Some(3)),
        ("1 or", "take-unfinished", Some(4)),
        ("\"なし\": k => k < 1", "take-nothing", Some(6)),
        ("k => k * k === 2", "take-nothing", Some(0)),
        ("k => alert(1)", "take-unreadable-condition", Some(5)),
        ("k => k = 1", "take-unreadable-condition", Some(7)),
        ("k => k % 0 === 1", "take-zero-divisor", Some(7)),
        ("k => 9 / (k - 50000) < 1", "take-zero-divisor", Some(7)),
        ("k => k + 1", "take-not-a-condition", Some(5)),
        ("k => k === 1 || 3", "take-not-a-condition", Some(16)),
        ("k => 1 <= k <= 3", "take-not-a-number", Some(5)),
        (&format!("k => {}k", "(".repeat(300)), "take-too-deep", Some(30)),
        (&format!("[{}].includes(k{})", "1,".repeat(90), "+k".repeat(90)), "take-too-complex", None),
        (&format!("{}1000000", "1,".repeat(90)), "take-too-complex", None),
        (&"1,".repeat(300), "too-long", None),
    ] {
        let problem = TakeRule::parse(text).unwrap_err();
        assert_eq!((problem.code(), problem.place()), (code, place), "{text}");
    }
    assert!(rule("k => k !== 1 && 6 % (k - 1) === 0").allows(7), "a guarded division is no fault");
}

#[test]
fn nested_lists_cannot_multiply_a_formula() {
    let nested = (0..8).fold("k".to_owned(), |inner, _| format!("[1,2,3,4,5,6,7,8,9].includes({inner})"));
    assert_eq!(TakeRule::parse(&nested).unwrap_err().code(), "take-not-a-number");
}

#[test]
fn shapes_are_claimed_only_with_proof() {
    assert_eq!(rule("odd up to 100").shape(), Shape::Finite { largest: 99 });
    assert_eq!(rule("k => k % 6 === 0 || k % 6 === 3 || k === 4").shape(), Shape::Periodic { start: 5, length: 3 });
    assert_eq!(rule("k => k % 2 === 1 || k === 900000").shape(), Shape::Periodic { start: 900_001, length: 2 });
    let squares = rule("k => Number.isInteger(Math.sqrt(k))");
    assert_eq!((squares.shape(), squares.takes(30)), (Shape::Irregular, vec![1, 4, 9, 16, 25]));
    assert_eq!(rule("primes").takes(1_000_000).len(), 78_498);
}

/// A condition's text, with its truth for takes 1 to 600 worked out in plain integers.
fn condition() -> impl Strategy<Value = (String, Vec<bool>)> {
    let term = (-3_i64..4, -60_i64..60, 0_i64..9).prop_map(|(scale, shift, modulus)| {
        let line = (1..=600).map(move |k| scale * k + shift);
        match modulus {
            0..3 => (format!("{scale} * k + {shift}"), line.collect::<Vec<_>>()),
            3 => (format!("({scale} * k + {shift} & 5)"), line.map(|value| value & 5).collect()),
            _ => (format!("({scale} * k + {shift}) % {modulus}"), line.map(|value| value % modulus).collect()),
        }
    });
    let signs = [("<", i64::lt as fn(&i64, &i64) -> bool), (">=", i64::ge), ("===", i64::eq), ("!==", i64::ne)];
    let comparison = (term.clone(), 0..4_usize, term).prop_map(move |(left, sign, right)| {
        let (sign, holds) = signs[sign];
        (
            format!("{} {sign} {}", left.0, right.0),
            left.1.iter().zip(&right.1).map(|(a, b)| holds(a, b)).collect::<Vec<_>>(),
        )
    });
    (comparison.clone(), any::<bool>(), comparison).prop_map(|(left, both, right)| {
        let truth = left.1.iter().zip(right.1).map(|(&a, b)| if both { a && b } else { a || b }).collect();
        (format!("k => {} {} {}", left.0, if both { "&&" } else { "||" }, right.0), truth)
    })
}

const PIECES: &[&str] = &[
    "k",
    "=>",
    "(",
    ")",
    "[",
    "]",
    ",",
    "1",
    "0",
    "7",
    "2.5",
    "999",
    "%",
    "/",
    "*",
    "**",
    "-",
    "+",
    "&",
    "&&",
    "||",
    "!",
    "<",
    "===",
    " ",
    "odd",
    "素数",
    "まで",
    "ただし",
    "以外",
    "up to",
    "か",
    "\"",
    ":",
    "個",
    "万",
    "の倍数",
    ".includes",
    "Math.abs",
    "//",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn proven_patterns_agree_with_plain_arithmetic((text, truth) in condition()) {
        let expected: Vec<u32> = (1..).zip(truth).filter_map(|(take, allowed)| allowed.then_some(take)).collect();
        if expected.is_empty() {
            prop_assert_eq!(TakeRule::parse(&text).unwrap_err().code(), "take-nothing");
        } else {
            let read = rule(&text);
            prop_assert_ne!(read.shape(), Shape::Irregular);
            prop_assert_eq!(&read.takes(600), &expected);
            prop_assert_eq!(rule(read.spelling()).takes(600), expected);
        }
    }

    #[test]
    fn no_text_panics(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..7), noise in any::<String>()) {
        for text in [pieces.concat(), format!("k => k {} 1", pieces.concat()), pieces.concat() + &noise] {
            match TakeRule::parse(&text) {
                Ok(read) => prop_assert_eq!(rule(read.spelling()).takes(50), read.takes(50)),
                Err(problem) => prop_assert!(problem.place().is_none_or(|place| place <= text.chars().count())),
            }
        }
    }
}

#[test]
fn closing_commas_are_no_part_of_a_spelling() {
    assert_eq!(rule("primes, 1,\n,\n").spelling(), "primes, 1");
}

#[test]
fn the_limit_on_work_spares_long_lists_and_stops_slow_conditions() {
    let parse = TakeRule::parse;
    let listed = parse("1-3,5,7,9,11,13,15,17,999998-1000000").unwrap();
    assert_eq!(
        [4, 17, 18, 999_997, 999_998, 1_000_000].map(|take| listed.allows(take)),
        [false, true, false, false, true, true]
    );
    for slow in [
        "k => k % 2 + k % 3 + k % 5 + k % 7 + k % 11 < 9 && k < 999999",
        "k => k * k + k * k + k * k + k * k + k * k + k * k < 0",
    ] {
        assert_eq!(parse(slow).unwrap_err().code(), "take-too-complex", "{slow}");
    }
}

#[test]
fn long_stretches_of_an_irregular_rule_match_plain_arithmetic() {
    type Holds = fn(u64) -> bool;
    let cases: [(&str, Holds); 3] = [
        ("k => k * k % 7 === 2 || k ** 2 % 11 === 3", |k| k * k % 7 == 2 || k * k % 11 == 3),
        ("k => k > 5000 && k * k % 1000 === 1", |k| k > 5000 && k * k % 1000 == 1),
        ("k => k !== 100 && k * k % (k - 100) === 0", |k| k != 100 && k * k % k.abs_diff(100) == 0),
    ];
    for (text, holds) in cases {
        let rule = TakeRule::parse(text).unwrap();
        assert_eq!(rule.allows(19_001), holds(19_001), "{text}");
        assert_eq!(rule.takes(20_000), (1..=20_000).filter(|&take| holds(take.into())).collect::<Vec<_>>(), "{text}");
    }
    assert_eq!(TakeRule::parse("k => k * k % (k - 150) === 1").unwrap_err().code(), "take-zero-divisor");
}
