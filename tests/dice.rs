//! The dice requests, and the words for notation.

use asobi::api::{call, plan};
use asobi::text::{Explain, Language, set_language, word};
use asobi_common::stats::Seed;
use asobi_dice::Expression;
use serde_json::{Value, json};

fn parse(text: &str) -> Expression {
    Expression::parse(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"))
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
fn planning_that_takes_long_leaves_the_pages_thread() {
    let long = ["9d9!5k3"; 50].join("+");
    assert!(parse(&long).quickly_planned().is_none());
    assert!(plan("solve", json!({"game": "dice", "expression": long}), Seed(0).stream(0)).unwrap().is_slow());
    for everyday in ["4d6kh3", "30d6!", "4d6!dl1", "10d10!!kh5"] {
        assert!(parse(everyday).quickly_planned().unwrap().unwrap().is_instant(), "{everyday}");
    }
}

#[test]
fn a_refusal_offers_the_spelling_and_then_the_comment() {
    set_language(Language::English);
    let refusal = Expression::parse("4d6 kh3").unwrap_err();
    let offered: Vec<_> = refusal.readings().iter().map(|it| (it.text.as_str(), word(&it.label))).collect();
    assert_eq!(offered, [("4D6KH3", "4D6KH3".to_owned()), ("4D6 # kh3", "4D6 with a comment".to_owned())]);
    assert!(Expression::parse("4d10cs>=7!").unwrap_err().message().contains("4D10!CS>=7"));
}
