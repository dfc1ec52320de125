//! Any request to any function gets an answer or a clear refusal, never a panic.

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
    vec![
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
    ]
}

fn odd_value() -> impl Strategy<Value = Value> {
    let words =
        "nim parity othello dice random mod4 odd every choice black loses f5 2d6 export delete rename 1-3 ２１ -"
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
        // Long work is sliced, so one slice of each stage shows that it can be stopped.
        let refusal = plan(name, request, Seed(1).stream(0)).and_then(|mut job| {
            if job.blocks() > 0 && job.sample(0) != Step::Done(()) {
                return Ok(());
            }
            if let Step::Done(Err(problem)) = job.answer() { Err(problem) } else { Ok(()) }
        });
        if let Err(problem) = refusal {
            prop_assert!(!problem.code().is_empty() && !problem.message().contains("problem-"), "{problem:?}");
        }
    }
}
