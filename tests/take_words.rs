//! Take rules as the page words them.

use asobi::text::{Language, set_language, word};
use asobi_rules::TakeRule;
use proptest::prelude::*;
use proptest::sample::select;

#[test]
fn rules_are_described_in_both_languages() {
    for (text, japanese, english) in [
        ("1", "1個", "1 stone"),
        ("1-3", "1〜3個", "1 to 3 stones"),
        ("1,3,4", "1個か3個か4個", "1, 3 or 4 stones"),
        ("5以上", "5個以上", "5 or more stones"),
        ("odd up to 1500", "1、3、5、…、1499個", "1, 3, 5, …, 1499 stones"),
        ("2 or odd except 3", "1個か2個か、5、7、9、…個", "1 or 2 stones, or 5, 7, 9, … stones"),
        ("k => k % 3 === 0", "3の倍数の個数（3、6、9、…）", "a multiple of 3 stones (3, 6, 9, …)"),
        ("3の倍数と5の倍数", "3の倍数か、5の倍数", "a multiple of 3, or a multiple of 5"),
        ("odd primes", "odd primes（3、5、7、11、13、17、…）", "odd primes (3, 5, 7, 11, 13, 17, …)"),
    ] {
        for (language, words) in [(Language::Japanese, japanese), (Language::English, english)] {
            set_language(language);
            assert_eq!(word(TakeRule::parse(text).unwrap().describe()), words);
        }
    }
}

fn rule_text() -> impl Strategy<Value = String> {
    let number = prop_oneof![4 => 1..13_u32, 1 => 90..1600_u32];
    let item = (number.clone(), 1..9_u32, 0..9).prop_map(|(number, other, kind)| match kind {
        0..3 => number.to_string(),
        3 => format!("{number}-{}", number + other),
        4 => format!("up to {number}"),
        5 => format!("{number}以上"),
        6 => format!("{other}の倍数"),
        7 => format!("{number}, {}, {}, …", number + other, number + 2 * other),
        _ => ["odd", "偶数", "primes", "平方数", "any", "powers of 2"][other as usize % 6].to_owned(),
    });
    let link = select(&[", ", " or ", " or ", " except ", "、ただし", "以外の", " "][..]);
    let words = (item.clone(), prop::collection::vec((link, item), 0..4))
        .prop_map(|(first, rest)| rest.into_iter().fold(first, |text, (link, item)| text + link + &item));
    let condition = (number, 2..9_u32, select(&["k", "k * k"][..]))
        .prop_map(|(number, by, value)| format!("k => {value} % {by} < {} || k === {number}", by / 2));
    prop_oneof![6 => words, 1 => condition]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn whatever_is_printed_stored_or_offered_reads_back(text in rule_text()) {
        let rules = match TakeRule::parse(&text) {
            Ok(rule) => vec![rule],
            Err(problem) => problem.readings().iter().map(|reading| TakeRule::parse(&reading.text).unwrap()).collect(),
        };
        for rule in rules {
            let described = Language::ALL.map(|language| {
                set_language(language);
                word(rule.describe())
            });
            for printed in described.iter().map(String::as_str).chain([rule.spelling()]) {
                let read = TakeRule::parse(printed).map(|read| read.takes(3500));
                prop_assert!(read.as_ref() == Ok(&rule.takes(3500)), "{printed}: {:?}", read.err());
            }
        }
    }
}
