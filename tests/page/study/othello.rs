use crate::tab::{Tab, assert_says};
use asobi::text::Explain;
use serde_json::{Value, json};

/// The shortest standard game: Black wins 13-0.
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
const HEADINGS: &str = "局,条件,黒を持った人,黒の石,白の石,石差（黒−白）,勝敗（黒視点）,気づき\n";

fn scene(tab: &Tab) -> &Value {
    &tab.screen()["game"]["scene"]
}

fn read_sheet(text: &str) -> asobi_common::Result<Value> {
    Tab::at("#/othello/study").call("notebook", json!({ "action": "readSheet", "sheet": "othello", "text": text }))
}

fn study(settings: &str, place: &str) -> Tab {
    let mut tab = Tab::at(&format!("#/othello/study?person1=はると&person2=ゆい&{settings}"));
    tab.act(json!({ "guess": { "helps": "black" } })).act(json!("start"));
    tab.act(json!({ "answer": { "where": place, "agreed1": "yes" } })).act(json!("submit"));
    assert_says(&tab.screen()["study"]["fields"], "チェックを入れてください");
    tab.act(json!({ "answer": { "agreed2": "yes" } })).act(json!("submit"));
    tab
}

/// The report on rows of condition, who had Black and Black's discs on a full board.
fn summary(settings: &str, games: impl IntoIterator<Item = (&'static str, &'static str, u8)>) -> Vec<Value> {
    let row = |(condition, name, black): (&str, &str, u8)| format!(",{condition},{name},{black},{},,,\n", 64 - black);
    let rows: String = games.into_iter().map(row).collect();
    study(settings, "board").import(&format!("{HEADINGS}{rows}")).report("results")
}

/// Twenty games in the planned order.
fn planned(standard: [u8; 10], tested: [u8; 10]) -> impl Iterator<Item = (&'static str, &'static str, u8)> {
    (0..20).map(move |game| {
        (["A", "C"][game % 2], ["はると", "ゆい"][game / 2 % 2], [standard, tested][game % 2][game / 2])
    })
}

#[test]
fn a_game_on_screen_fills_its_row_without_help() {
    let mut tab = study("", "screen");
    let game = &tab.play("e6").screen()["game"];
    assert_eq!([&game["canUndo"], &game["canHint"], &game["scene"]["surface"]["counts"]], [true, false, false]);
    tab.play(&WIPE_OUT[3..]).act(json!({ "revisit": null }));
    tab.act(json!({ "answer": { "note": "早かった" } })).act(json!("submit"));
    let row = json!(["1", "A", "はると", "13", "0", "+13", "勝", "早かった", WIPE_OUT.replace(' ', "")]);
    assert_eq!(tab.screen()["study"]["sheet"]["table"]["rows"], json!([row]));
    assert_eq!([&scene(&tab)["status"], &scene(&tab)["news"]], ["黒（はると）の番", "黒が10回目の番に2回打ち"]);
}

#[test]
fn counts_from_a_real_board_follow_the_plan_and_must_be_possible() {
    let mut tab = study("games=4", "board");
    tab.act(json!({ "answer": { "black": "40", "white": "30" } })).act(json!("submit"));
    assert_says(&tab.screen()["study"]["fields"], "合わせると70個");
    for _ in 0..8 {
        tab.act(json!({ "answer": { "black": "３０", "white": "34" } })).act(json!("submit"));
    }
    let rows = tab.screen()["study"]["sheet"]["table"]["rows"].as_array().unwrap();
    let order: Vec<_> = rows[..4].iter().map(|row| [&row[1], &row[2], &row[5]]).collect();
    assert_eq!(order, [["A", "はると", "−4"], ["C", "はると", "−4"], ["A", "ゆい", "−4"], ["C", "ゆい", "−4"]]);
    assert_says(&tab.screen()["study"]["title"], "終わりました");
}

#[test]
fn size_and_certainty_are_said_apart_and_draws_count_as_agreed() {
    let (standard, tested) = ([40, 40, 40, 40, 32, 32, 24, 24, 24, 24], [40, 40, 40, 40, 40, 40, 40, 40, 24, 24]);
    let main = &summary("", planned(standard, tested))[0];
    assert_says(&main["finding"], "Aで10回中4回、Cで10回中8回");
    assert_eq!((&main["marks"][0]["right"], &main["warnings"]), (&json!(false), &json!([])));
    assert_says(&main["tables"][0]["rows"], r#""5","8","+3""#);
    assert_says(&summary("draws=apart", planned(standard, tested))[0]["tables"][0]["rows"], r#""4","8","+4""#);
    assert_says(&summary("", planned(standard, standard))[0]["finding"], "見えませんでした");
}

#[test]
fn slips_are_named_and_an_undefined_condition_stays_apart() {
    let games = [
        ("A", "ゆい", 40),
        ("A", "ゆい", 30),
        ("B", "ゆい", 64),
        ("B", "ゆい", 64),
        ("C", "ゆい", 20),
        ("C", "ゆい", 20),
    ];
    let main = &summary("", games)[0];
    for warning in ["条件Bは、この実験で決めたルールではありません", "黒を持った人がかたよって", "まとめて打っています"]
    {
        assert_says(&main["warnings"], warning);
    }
    assert_eq!(main["tables"][0]["columns"], json!(["", "A", "B", "C", "B−A", "C−A"]));
    assert_says(&main["tables"][0]["rows"], r#""+6.0","+64.0","−24.0","+58.0","−30.0""#);
}

#[test]
fn a_sheet_is_read_in_peoples_spellings_and_checked() {
    let sheet = |rows: &str| read_sheet(&format!("{HEADINGS}{rows}"));
    let rows =
        &sheet("1,ａ,,32,32,±0,△,\n2,条件B（開幕2連続）,,６,０,＋６,勝ち,\n3,C,,20,44,−24,Loss,").unwrap()["rows"];
    let read: Vec<Value> =
        (0..3).map(|n| json!([rows[n]["condition"], rows[n]["difference"], rows[n]["result"]])).collect();
    assert_eq!(read, [json!(["A", 0, "draw"]), json!(["B", 6, "win"]), json!(["C", -24, "loss"])]);
    for (row, code) in [
        ("1,A,,36,28,-8,,", "contradiction"),
        ("1,A,,36,28,,負,", "contradiction"),
        ("1,A,,46,28,,,", "othello-total"),
        ("1,A,,2,1,,,", "othello-total"),
        ("1,A,,36,,,,", "out-of-range"),
        ("1,AC,,36,28,,,", "othello-letter"),
        ("1;A;;36;28;;;", "out-of-range"),
    ] {
        assert_eq!(sheet(row).unwrap_err().code(), code, "{row}");
    }
    let with_moves = |moves: &str| read_sheet(&format!("条件,黒,白,棋譜\nA,14,0,{moves}")).unwrap_err().code();
    assert_eq!([with_moves(WIPE_OUT), with_moves("f5")], ["othello-other-count", "othello-unfinished"]);
}

#[test]
fn rows_that_hold_no_game_are_passed_over() {
    let table = "```\n| 局 | 条件 | 黒 | 白 | 石差 |\n|---|:--|--:|---|---|\n| 1 | A | 20 | 44 | (24) |\n| 2 | C | 28 | 36 | ▲8 |\n\
        | 3 | A | | | |\n| 合計 | | 48 | 80 | 32- |\n```";
    let rows = &read_sheet(table).unwrap()["rows"];
    assert_eq!([&rows[0]["difference"], &rows[1]["difference"], &rows[2]], [&json!(-24), &json!(-8), &Value::Null]);
    let refusal = read_sheet(&format!("{HEADINGS}1,A,,N/A,28,,,")).unwrap_err().message();
    assert!(refusal.starts_with("2行目：黒の石「N/A」："), "{refusal}");
}

#[test]
fn a_class_pools_its_sheets_and_enough_games_make_a_gap_sure() {
    let pair = |_| {
        let mut tab = study("games=4", "board");
        for black in [24, 40, 40, 40, 24, 40, 40, 40] {
            tab.act(json!({ "answer": { "black": black.to_string(), "white": (64 - black).to_string() } }));
            tab.act(json!("submit"));
        }
        json!({ "text": tab.notebook(json!({ "action": "export" }))["text"] })
    };
    let mut teacher = Tab::at("#/othello/play");
    teacher.notebook(json!({ "action": "import", "files": (0..5).map(pair).collect::<Vec<_>>() }));
    let pool = teacher.notebook(json!({ "action": "list" }))["pools"][0]["link"]["address"].clone();
    teacher.open(pool.as_str().unwrap()).unwrap();
    let sections = teacher.report("results");
    assert_eq!(sections[0]["tables"][0]["rows"][0].as_array().unwrap()[1..], ["20", "20", ""]);
    assert_says(&sections[0]["finding"], "はっきり黒");
    assert_says(&sections[4]["notes"], "20組のうち10組");
    let mut uneven = Tab::at("#/othello/study");
    uneven.act(json!("skip")).import("条件,黒,白,班\nA,30,34,1\nA,30,34,2\nA,30,34,2\nA,30,34,3\nA,30,34,3\nC,40,24,2\nC,40,24,2\nC,40,24,3\nC,20,44,3");
    assert_says(&uneven.report("results")[4]["notes"], "4組のうち3組");
}

#[test]
fn the_shortest_game_of_any_rule_fits_the_sheet() {
    let mut tab = study("size=4&double=none&corners=1", "screen");
    tab.import("局,条件,黒,白\n1,A,8,8").play("d4");
    assert_eq!(tab.report("results")[0]["tables"][0]["rows"][0].as_array().unwrap()[1..], ["1", "1", ""]);
}
