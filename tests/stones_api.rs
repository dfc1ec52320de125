//! The Nim and parity requests.

use asobi::api;
use asobi::text::{Explain, Language, set_language};
use asobi_common::Result;
use asobi_common::stats::Seed;
use serde_json::{Value, json};

fn call(name: &str, game: &str, mut request: Value) -> Result<Value> {
    request["game"] = game.into();
    api::call(name, request, Seed(9).stream(0))
}

fn reference(kind: &str) -> Vec<Value> {
    let mut all: Value = serde_json::from_str(include_str!("data/stones.json")).unwrap();
    serde_json::from_value(all[kind].take()).unwrap()
}

#[test]
fn nim_matches_the_reference() {
    for case in reference("nim") {
        let mut request = json!({ "stones": case["stones"], "take": case["take"], "seats": case["seats"] });
        let exact = call("solve", "nim", request.clone()).unwrap();
        request["games"] = 400_000.into();
        let sampled = call("simulate", "nim", request).unwrap();
        for (seat, chance) in case["lossProbability"].as_array().unwrap().iter().enumerate() {
            let gap =
                |found: &Value, scale: f64| (found[seat].as_f64().unwrap() / scale - chance.as_f64().unwrap()).abs();
            assert!(
                gap(&exact["lossProbability"], 1.0) < 1e-12 && gap(&sampled["losses"], 400_000.0) < 0.004,
                "{case}"
            );
        }
    }
}

#[test]
fn parity_matches_the_reference() {
    for mut case in reference("takeaway") {
        let reply =
            call("solve", "parity", json!({ "take": case["take"], "last": case["last"], "upTo": 200 })).unwrap();
        if case["period"].is_object() {
            case["period"]["proven"] = true.into();
        }
        assert_eq!((&reply["wins"], &reply["period"]), (&case["wins"], &case["period"]), "{case}");
        assert_eq!(reply["parity"], case["parity"] == true);
    }
    for case in reference("piles") {
        let request = json!({ "take": case["take"], "last": case["last"], "piles": case["piles"] });
        let reply = call("solve", "parity", request).unwrap();
        assert_eq!((&reply["win"], &reply["winningMoves"]), (&case["win"], &case["winningMoves"]), "{case}");
    }
}

#[test]
fn one_pile_has_the_grundy_value_that_it_has_among_others() {
    let solve = |take: &str, last: &str, piles: &[u32]| {
        call("solve", "parity", json!({ "take": take, "last": last, "piles": piles })).unwrap()
    };
    assert_eq!(solve("squares", "wins", &[29])["grundy"], json!([5]));
    assert_eq!(solve("squares", "loses", &[29])["grundy"], Value::Null);
    for take in ["1-3", "2,5,7", "4,9,12", "1,50", "odd", "squares"] {
        for stones in (1..60).chain([997, 1500]) {
            let among_others = &solve(take, "wins", &[stones, 1])["grundy"][0];
            assert_eq!(solve(take, "wins", &[stones])["grundy"], json!([among_others]), "{take} at {stones}");
        }
    }
    assert_eq!(solve("1-3", "wins", &[999_999])["grundy"], json!([3]));
    let costly = solve("any", "wins", &[1_000_000]);
    assert_eq!((&costly["win"], &costly["grundy"]), (&json!(true), &Value::Null));
}

#[test]
fn the_returned_seed_repeats_a_run() {
    let mut request = json!({ "stones": 21, "take": "1-3", "seats": ["random", "random"], "games": 50_000 });
    let first = call("simulate", "nim", request.clone()).unwrap();
    request["seed"] = first["seed"].clone();
    assert_eq!(call("simulate", "nim", request.clone()).unwrap(), first);
    request["seed"] = 1.into();
    assert_ne!(call("simulate", "nim", request).unwrap()["losses"], first["losses"]);
}

#[test]
fn games_are_replayed_to_their_end() {
    let nim =
        |moves| call("play", "nim", json!({ "stones": 6, "take": "2,3", "seatCount": 3, "moves": moves })).unwrap();
    assert_eq!(nim(json!([3])), json!({ "stones": 3, "turn": 1, "legal": [2, 3], "loser": null, "winner": null }));
    assert_eq!(nim(json!([3, 2])), json!({ "stones": 1, "turn": 2, "legal": [], "loser": 1, "winner": null }));
    for (last, winner) in [("wins", 0), ("loses", 1), ("stuck", 0)] {
        let request = json!({ "take": "2,3", "last": last, "piles": [1, 3], "moves": [{ "pile": 1, "take": 3 }] });
        let expected = json!({ "piles": [1, 0], "turn": 1, "legal": [], "winner": winner });
        assert_eq!(call("play", "parity", request).unwrap(), expected);
    }
}

#[test]
fn refusals_name_their_field() {
    let simulate = ("simulate", "nim", json!({ "stones": 21, "take": "1-3", "seats": ["mod4", "best"], "games": 9 }));
    let play = ("play", "parity", json!({ "take": "1,3", "last": "wins", "piles": [3] }));
    let solve = ("solve", "parity", json!({ "take": "any", "last": "wins" }));
    let taking = |pile, take| json!({ "pile": pile, "take": take });
    for ((name, game, request), changed, value, field, code) in [
        (&simulate, "stones", json!(21.5), "stones", "out-of-range"),
        (&simulate, "seats", json!(["best"]), "seats", "list-length"),
        (&simulate, "seats", json!(["strong", "best"]), "seats", "unknown-choice"),
        (&simulate, "take", json!("odd"), "seats", "nim-mod4-illegal"),
        (&simulate, "last", json!("stuck"), "last", "unknown-choice"),
        (&play, "moves", json!([taking(0, 2)]), "moves", "take-not-allowed"),
        (&play, "moves", json!([taking(0, 5)]), "moves", "too-few-stones"),
        (&play, "moves", json!([taking(1, 1)]), "moves", "no-such-pile"),
        (&play, "moves", json!([taking(0, 3), taking(0, 1)]), "moves", "stones-game-over"),
        (&solve, "upTo", Value::Null, "upTo", "count-or-piles"),
        (&solve, "piles", json!([1_000_000, 5]), "piles", "stones-too-costly"),
    ] {
        let mut request = request.clone();
        request[changed] = value;
        let problem = call(name, game, request).unwrap_err();
        assert_eq!((problem.field(), problem.code()), (Some(field), code));
        for language in Language::ALL {
            set_language(language);
            assert!(!problem.message().starts_with(field), "{field} has no label");
        }
    }
}
