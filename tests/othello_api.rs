//! `play` and `simulate` against positions and rates measured with other programs.

use asobi::api::call;
use asobi::text::{Explain, Language, set_language};
use asobi_common::Result;
use asobi_common::stats::Seed;
use serde_json::{Value, json};

fn ask(function: &str, mut request: Value) -> Result<Value> {
    request["game"] = json!("othello");
    call(function, request, Seed(0).stream(0))
}

fn double_move(turn: impl Into<Value>) -> Value {
    json!({"doubleMove": {"side": "black", "turn": turn.into()}})
}

#[test]
fn transcripts_reach_the_known_positions() {
    for (rule, moves, expected) in [
        (json!({}), "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8", json!([17, 3, "white"])),
        (json!({}), "f5 f6 d3 g5 h5 h4 f7 h6 --", json!([8, 4, "white"])),
        (json!({}), "1. F5 f4 2. F3 g4 3. H3 f6 4. G5 g6 5. E6 h6 6. H5 e7 7. E3 d2", json!([6, 12, "black"])),
        (json!({}), "棋譜：Ｆ５ｄ６", json!([3, 3, "black"])),
        (double_move(1), "f5d3", json!([6, 0, null])),
    ] {
        let reply = ask("play", json!({"rule": rule, "moves": moves})).unwrap();
        assert_eq!(json!([reply["black"], reply["white"], reply["turn"]]), expected, "{moves}");
    }
}

#[test]
fn a_small_board_goes_out_and_comes_back() {
    let rule = json!({"size": "４", "corners": 3});
    let reply = ask("play", json!({"rule": rule, "moves": "b1"})).unwrap();
    assert_eq!((&reply["board"], &reply["legal"]), (&json!("XX-X-XX--XO----X"), &json!(["c1", "a3"])));
    let again = ask("play", json!({"rule": rule, "board": reply["board"], "turn": "white"})).unwrap();
    assert_eq!(
        [&again["legal"], &again["fromBoard"], &reply["fromBoard"]],
        [&reply["legal"], &json!(true), &json!(false)]
    );
}

#[test]
fn random_play_has_the_measured_rates() {
    let games = 200_000.0;
    for (rule, black, mean) in [
        (json!({}), 0.4541, -0.88),
        (double_move(2), 0.677, 3.61),
        (double_move(5), 0.5201, 1.44),
        (double_move(10), 0.515, 1.35),
        (double_move(20), 0.527, 1.88),
        (json!({"corners": 1}), 0.6572, 7.55),
        (json!({"corners": 4}), 0.8839, 17.77),
    ] {
        let reply = ask("simulate", json!({"rule": rule, "games": games, "seed": 1})).unwrap();
        let number = |field: &str| reply[field].as_f64().unwrap();
        // Both margins are four standard errors.
        assert!((number("blackWins") / games - black).abs() < 0.0045, "{rule}: {}", number("blackWins"));
        assert!((number("meanDifference") - mean).abs() < 0.17, "{rule}: {}", number("meanDifference"));
        assert_eq!(number("blackWins") + number("draws") + number("whiteWins"), games);
    }
}

#[test]
fn condition_b_is_scored_by_the_rule() {
    for (komi, empties, difference, winner) in [
        (0.0, "nobody", 6.0, "blackWins"),
        (6.0, "nobody", 0.0, "draws"),
        (6.5, "nobody", -0.5, "whiteWins"),
        (6.5, "winner", 57.5, "blackWins"),
    ] {
        let rule = json!({"doubleMove": {"side": "black", "turn": 1}, "komi": komi, "empties": empties});
        let reply = ask("simulate", json!({"rule": rule, "games": 130, "black": "random", "seed": 9})).unwrap();
        assert_eq!(json!([reply["games"], reply[winner], reply["wipeOuts"], reply["seed"]]), json!([130, 130, 130, 9]));
        assert_eq!(reply["histogram"], json!([{"difference": difference, "count": 130}]));
        assert_eq!([&reply["minDifference"], &reply["meanDifference"], &reply["maxDifference"]], [difference; 3]);
    }
}

#[test]
fn the_returned_seed_repeats_a_run() {
    let first = ask("simulate", json!({"games": 500})).unwrap();
    assert_eq!(ask("simulate", json!({"games": 500, "seed": first["seed"]})).unwrap(), first);
    assert_ne!(ask("simulate", json!({"games": 500, "seed": 1})).unwrap()["histogram"], first["histogram"]);
}

#[test]
fn bad_requests_name_their_field_in_both_languages() {
    let board = "X".repeat(64);
    for (request, field, code) in [
        (json!({"rule": {"size": 5}}), "size", "unknown-choice"),
        (json!({"rule": {"komi": 0.25}}), "komi", "othello-komi"),
        (json!({"rule": {"komi": 65}}), "komi", "othello-komi"),
        (json!({"rule": {"corners": 5}}), "corners", "out-of-range"),
        (json!({"rule": {"empties": "loser"}}), "empties", "unknown-choice"),
        (json!({"rule": double_move(31)}), "turn", "othello-double-turn"),
        (json!({"rule": {"size": 4, "doubleMove": {"side": "white", "turn": 7}}}), "turn", "othello-double-turn"),
        (json!({"rule": {"doubleMove": {"turn": 2}}}), "side", "missing"),
        (json!({"moves": "f5f5"}), "moves", "othello-illegal-move"),
        (json!({"board": board}), "turn", "missing"),
        (json!({"board": board[1..], "turn": "black"}), "board", "othello-board"),
        (json!({"board": board, "turn": "black", "rule": {"size": 6}}), "board", "othello-board"),
        (json!({"board": board, "turn": "black", "moves": "f5"}), "board", "othello-moves-or-board"),
        (json!({"turn": "white"}), "turn", "othello-moves-or-board"),
    ] {
        let problem = ask("play", request.clone()).unwrap_err();
        assert_eq!((problem.field(), problem.code()), (Some(field), code), "{request}");
        for language in Language::ALL {
            set_language(language);
            assert!(!problem.message().starts_with(field), "{problem:?}");
        }
    }
}
