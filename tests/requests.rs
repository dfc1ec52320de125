//! Any request to any function gets an answer or a clear refusal, never a panic.

#[path = "../crates/rules/tests/families/designs.rs"]
#[expect(dead_code, reason = "refused designs are wanted here too")]
mod designs;

use asobi::api::plan;
use asobi::text::Explain;
use asobi_common::stats::{Seed, Step};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// A sound request of each kind. Spoiling these reaches far deeper than requests made from nothing.
fn sound() -> Vec<(&'static str, Value)> {
    let rule = json!({ "size": 4, "doubleMove": { "side": "white", "turn": 2 }, "corners": 1, "komi": 0.5, "empties": "winner" });
    let stones = json!({ "family": "stones", "piles": [3, 4], "take": "1-3", "dice": "1D4", "seats": 3, "goal": "loses", "order": { "opening": [1], "cycle": [0, 1, 2] } });
    let board = json!({ "family": "board", "rows": [".#.", "12.", "..."], "place": "drop", "line": 3 });
    let race = json!({ "family": "race", "length": 6, "dice": "1D3", "start": [0, 1], "jumps": { "2": 4 }, "rests": [3], "overshoot": "bounce", "choice": "push", "bust": [1] });
    let custom = [stones, board, race].into_iter().flat_map(|rule| {
        let players = &["best", "random", "strong"][..rule["seats"].as_u64().unwrap_or(2) as usize];
        [
            ("play", json!({ "game": "custom", "rule": rule, "moves": [] })),
            ("solve", json!({ "game": "custom", "rule": rule, "players": players })),
            ("solve", json!({ "game": "custom", "rule": rule, "moves": [], "player": "easy", "seed": 1 })),
            ("solve", json!({ "game": "custom", "rule": rule, "depth": "quick" })),
            ("simulate", json!({ "game": "custom", "rule": rule, "players": players, "games": 3 })),
            ("check", json!({ "game": "custom", "rule": rule, "depth": "quick" })),
            ("balance", json!({ "game": "custom", "rule": rule })),
        ]
    });
    let labs = [
        ("check", json!({ "game": "nim", "stones": 9, "take": "1-3", "last": "wins", "seatCount": 3 })),
        ("check", json!({ "game": "parity", "take": "2,3", "last": "stuck", "piles": [3, 4] })),
        ("play", json!({ "game": "nim", "stones": 9, "take": "1-3", "last": "wins", "seatCount": 3, "moves": [3, 1] })),
        ("solve", json!({ "game": "nim", "stones": 9, "take": "1-3", "seats": ["mod4", "aim:0", "slip:0.5"] })),
        (
            "simulate",
            json!({ "game": "nim", "stones": 9, "take": "1,4", "seats": ["best", "most"], "games": 9, "seed": 1 }),
        ),
        (
            "play",
            json!({ "game": "parity", "take": "odd", "last": "loses", "piles": [3, 4], "moves": [{ "pile": 1, "take": 3 }] }),
        ),
        ("solve", json!({ "game": "parity", "take": "2,3", "last": "stuck", "upTo": 30 })),
        ("solve", json!({ "game": "parity", "take": "1,2", "last": "loses", "piles": [3, 4, 5] })),
        ("play", json!({ "game": "othello", "rule": rule, "moves": "" })),
        ("solve", json!({ "game": "othello", "rule": rule, "moves": "", "level": 2, "seed": 1 })),
        ("solve", json!({ "game": "othello", "rule": { "size": 4 }, "board": "-----OX--XO-----", "turn": "white" })),
        ("simulate", json!({ "game": "othello", "rule": rule, "black": 1, "white": "random", "games": 3 })),
        ("roll", json!({ "expression": "4d6kh3", "seed": 1 })),
        ("solve", json!({ "game": "dice", "expression": "2d6!" })),
        ("simulate", json!({ "game": "dice", "expression": "d20", "games": 9 })),
        ("notebook", json!({ "action": "import", "text": "{\"asobiLabNotebook\":1,\"entries\":[3]}" })),
        (
            "notebook",
            json!({ "action": "readSheet", "sheet": "nim", "text": "席1,席2,席3,負けた席\nA,B,C,1", "setup": { "stones": 4 } }),
        ),
        ("notebook", json!({ "action": "list", "count": 3 })),
        ("publish", json!({ "title": "t", "game": "nim", "stones": 9, "take": "1-3", "seatCount": 2, "theme": "sea" })),
        ("publish", json!({ "title": "t", "game": "nim", "study": true, "setup": { "plan": 3 } })),
    ];
    custom.chain(labs).collect()
}

fn odd_value() -> impl Strategy<Value = Value> {
    let words =
        "custom stones race push pick flank strong nim parity othello dice random mod4 odd every choice black loses f5 2d6 export delete rename 1-3 ２１ -"
            .split(' ');
    let leaf = prop_oneof![
        select(vec![
            Value::Null,
            json!(true),
            json!(""),
            json!(1e15),
            json!(-1e300),
            json!(21.5),
            json!(4_294_967_296_u64)
        ]),
        (-2..40).prop_map(Value::from),
        select(words.collect::<Vec<_>>()).prop_map(Value::from),
        "[0-9a-hk=>!+*(),%d ０-９ー😀-]{0,12}".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 4, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            (select(vec!["size", "turn", "pile", "take", "x"]), inner).prop_map(|(key, value)| json!({ key: value })),
        ]
    })
}

/// The JSON pointer of every value inside `value`.
fn places(value: &Value, here: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, value)| (index.to_string(), value)).collect(),
        _ => Vec::new(),
    };
    inner.into_iter().flat_map(|(key, value)| places(value, format!("{here}/{key}"))).chain([here.clone()]).collect()
}

/// Long work is sliced, so one slice of each stage shows that it can be stopped. A refusal must have its words.
fn one_slice_of_each_stage(name: &str, request: Value) {
    let refusal = plan(name, request, Seed(1).stream(0)).and_then(|mut job| {
        if job.blocks() > 0 && job.sample(0) != Step::Done(()) {
            return Ok(());
        }
        if let Step::Done(Err(problem)) = job.answer() { Err(problem) } else { Ok(()) }
    });
    if let Err(problem) = refusal {
        assert!(!problem.code().is_empty() && !problem.message().contains("problem-"), "{problem:?}");
    }
}

#[test]
fn the_sound_requests_are_answered() {
    for (name, request) in sound() {
        assert_eq!(plan(name, request.clone(), Seed(1).stream(0)).and_then(|job| job.run()).err(), None, "{request}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 6000, rng_seed: RngSeed::Fixed(2), ..Default::default() })]

    #[test]
    fn a_spoilt_request_is_answered_or_refused(
        (name, mut request) in select(sound()),
        changes in prop::collection::vec((any::<Index>(), odd_value()), 1..3),
    ) {
        for (place, value) in changes {
            let pointer = place.get(&places(&request, String::new())).clone();
            *request.pointer_mut(&pointer).unwrap() = value;
        }
        one_slice_of_each_stage(name, request);
    }
}

#[test]
fn every_function_answers_or_refuses_an_arbitrary_rule() {
    for (number, family) in (0..32).zip(designs::FAMILIES.into_iter().cycle()) {
        let design = family(&mut Seed(3).stream(number));
        let players = &["best", "random", "easy", "slip:0.2", "strong", "normal"][..design.seats];
        for (name, mut request) in [
            ("play", json!({})),
            ("solve", json!({ "players": vec!["best"; design.seats] })),
            ("solve", json!({ "player": "normal" })),
            ("solve", json!({ "depth": "quick" })),
            ("simulate", json!({ "players": players, "games": 2 })),
            ("check", json!({ "depth": "quick" })),
            ("balance", json!({})),
        ] {
            (request["game"], request["rule"]) = ("custom".into(), design.to_json());
            one_slice_of_each_stage(name, request);
        }
    }
}
