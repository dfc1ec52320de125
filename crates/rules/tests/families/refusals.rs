use asobi_rules::{Replay, Spec};
use serde_json::{Value, json};

fn with(mut rule: Value, change: Value) -> Value {
    rule.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
    rule
}

fn stones(change: Value) -> Value {
    with(json!({"family": "stones", "piles": [9], "take": "1-3"}), change)
}

fn board(change: Value) -> Value {
    with(json!({"family": "board", "rows": ["...", "..."], "line": 2}), change)
}

fn race(change: Value) -> Value {
    with(json!({"family": "race", "length": 20, "dice": "1d6"}), change)
}

#[test]
fn a_refusal_names_its_field_and_its_reason() {
    for (rule, field, code) in [
        (json!({"family": "cards"}), "family", "unknown-choice"),
        (stones(json!({"line": 3})), "line", "unknown-field"),
        (stones(json!({"seats": 7})), "seats", "out-of-range"),
        (stones(json!({"order": {"cycle": [0]}})), "order", "order-misses-seat"),
        (stones(json!({"order": {"opening": [2]}})), "order", "order-unknown-seat"),
        (stones(json!({"piles": [-1]})), "piles", "not-a-count"),
        (stones(json!({"piles": [1, 1, 1, 1, 1, 1]})), "piles", "list-length"),
        (stones(json!({"take": "10"})), "piles", "stones-no-first-take"),
        (stones(json!({"take": "7", "dice": "1d6"})), "dice", "stones-roll-too-small"),
        (stones(json!({"piles": [99], "take": "50", "dice": "1d6!"})), "dice", "stones-roll-too-rare"),
        (board(json!({"seats": 5})), "seats", "out-of-range"),
        (board(json!({"rows": [".".repeat(16)]})), "rows", "board-size"),
        (board(json!({"rows": []})), "rows", "board-size"),
        (board(json!({"rows": ["...", ".."]})), "rows", "board-uneven"),
        (board(json!({"rows": [".?."]})), "rows", "board-symbol"),
        (board(json!({"rows": [".3."]})), "rows", "board-unknown-seat"),
        (board(json!({"rows": ["#1"]})), "rows", "board-full"),
        (board(json!({"place": "flank"})), "rows", "board-nothing-to-flank"),
        (board(json!({"line": null})), "line", "board-needs-line"),
        (race(json!({"length": 201})), "length", "out-of-range"),
        (race(json!({"start": [0, 20]})), "start", "race-off-track"),
        (race(json!({"jumps": {"3": 21}})), "jumps", "race-off-track"),
        (race(json!({"jumps": {"3": 5, "３": 6}})), "jumps", "race-two-jumps"),
        (race(json!({"bust": [1]})), "bust", "race-bust-needs-push"),
        (race(json!({"dice": "1d1000"})), "dice", "game-dice-too-varied"),
        (race(json!({"dice": "1d1-1"})), "dice", "race-never-ends"),
        (race(json!({"dice": "2d6", "overshoot": "stay"})), "dice", "race-never-ends"),
        (race(json!({"dice": "1d2", "jumps": {"8": 0, "9": 0}})), "dice", "race-never-ends"),
        (race(json!({"dice": "1d2", "choice": "push", "bust": [1, 2]})), "dice", "race-never-ends"),
        (race(json!({"dice": "1d6-5", "length": 200})), "dice", "race-too-slow"),
        (json!({"family": "reversi", "seats": 3}), "seats", "reversi-fixed-field"),
    ] {
        let problem = Spec::from_json(rule.clone()).unwrap_err();
        assert_eq!((problem.field(), problem.code()), (Some(field), code), "{rule}");
    }
}

#[test]
fn a_race_is_accepted_if_one_piece_is_past_every_trap() {
    assert!(Spec::from_json(race(json!({"dice": "1d2", "jumps": {"8": 0, "9": 0}, "start": [0, 10]}))).is_ok());
}

#[test]
fn equal_games_have_equal_specs_however_they_are_typed() {
    let typed =
        race(json!({"length": "２０", "dice": "１Ｄ６", "start": [0], "rests": [7, 3, 7], "order": {"cycle": [0, 1]}}));
    assert_eq!(Spec::from_json(typed), Spec::from_json(race(json!({"rests": [3, 7]}))));
    assert_eq!(Spec::from_json(board(json!({"rows": ["．＃１"]}))), Spec::from_json(board(json!({"rows": [".#1"]}))));
}

#[test]
fn a_link_cut_anywhere_is_read_or_refused() {
    let link = "board_line-3_order.cycle-1.0_rows-1xa.3.*e3*81*82";
    assert_eq!(link.parse::<Spec>().unwrap_err().code(), "board-symbol");
    let accepted: Vec<_> =
        (0..link.len()).filter(|&end| link[..end].parse::<Spec>().is_ok()).map(|end| &link[34..end]).collect();
    assert_eq!(accepted, ["1", "1x", "1xa", "1xa.3"]);
}

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = Replay::new(&Spec::from_json(board(json!({}))).unwrap(), &["Ａ１"]).unwrap();
    for text in ["a1", "d1", "a0", "a256", "b1+", "r3", "stop", "", "あ"] {
        assert_eq!(game.play(text).unwrap_err().code(), "move-illegal", "{text}");
    }
    assert_eq!(game.plies().len(), 1);
}
