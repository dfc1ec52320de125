//! The Othello lab.

use crate::tab::{Tab, assert_says, objects_with};
use asobi::text::Explain;
use serde_json::{Value, json};

/// The shortest standard game: Black wins 13-0.
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
/// Black has no move after these.
const BLACK_PASSES: &str = "d3 c3 b3 b2 f5 a3 a1 c1";
const HEADINGS: &str = "局,条件,黒を持った人,黒の石,白の石,石差（黒−白）,勝敗（黒視点）,気づき\n";

fn scene(tab: &Tab) -> &Value {
    &tab.screen()["game"]["scene"]
}

fn offers(tab: &Tab) -> Vec<&str> {
    objects_with(&scene(tab)["surface"], "play").iter().map(|offer| offer["play"].as_str().unwrap()).collect()
}

fn results(address: &str) -> Vec<Value> {
    Tab::at(address).act(json!("skip")).report("results")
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
    study(settings, "board").act(json!({ "importRows": format!("{HEADINGS}{rows}") })).report("results")
}

/// Twenty games in the planned order.
fn planned(standard: [u8; 10], tested: [u8; 10]) -> impl Iterator<Item = (&'static str, &'static str, u8)> {
    (0..20).map(move |game| {
        (["A", "C"][game % 2], ["はると", "ゆい"][game / 2 % 2], [standard, tested][game % 2][game / 2])
    })
}

#[test]
fn the_board_offers_the_legal_moves_with_what_they_turn() {
    let tab = Tab::at("#/othello/play?size=6");
    assert_eq!(offers(&tab), ["c2", "b3", "e4", "d5"]);
    let c2 = &scene(&tab)["surface"]["squares"][8];
    assert_eq!((&c2["label"], &c2["flips"], &c2["region"]), (&json!("c2 打てます、1個返る"), &json!([14]), &json!(32)));
}

#[test]
fn a_move_is_exactly_one_word() {
    let mut tab = Tab::at("#/othello/play");
    for play in ["a1", "f5d6", "f5+", "pass", "", "f5 d6"] {
        assert!(tab.try_act(json!({ "play": play })).is_err(), "{play}");
    }
}

#[test]
fn a_chosen_double_move_is_announced_and_undo_gives_it_back() {
    let mut tab = Tab::at("#/othello/play?double=black&turn=choice");
    tab.play("f5 d6 c3+");
    assert_eq!((&scene(&tab)["status"], &scene(&tab)["surface"]["second"]), (&json!("黒、もう1手！"), &json!(true)));
    assert!(!offers(&tab).concat().contains('+'));
    assert_eq!(tab.screen()["game"]["transcript"], "f5d6c3+");
    assert!(offers(tab.act(json!("undo"))).contains(&"c3+"));
}

#[test]
fn a_pass_is_called_with_a_pause() {
    let mut tab = Tab::at("#/othello/play");
    let now = scene(tab.play(BLACK_PASSES));
    assert_eq!(
        [&now["status"], &now["surface"]["call"], &now["pause"]],
        [&json!("白の番"), &json!("黒はパス"), &json!(true)]
    );
    assert_eq!(scene(tab.act(json!("undo")))["surface"]["call"], "");
}

#[test]
fn komi_decides_the_winner_and_the_players_change_colours() {
    let mut tab = Tab::at("#/othello/play?komi=13.5&p1.name=はると");
    assert_eq!(scene(tab.play(WIPE_OUT))["status"], "白の勝ち！");
    assert_says(&scene(&tab)["news"], "0.5石差");
    let players = &scene(tab.act(json!("again")))["players"];
    assert_eq!([&players[0]["name"], &players[1]["name"]], ["黒", "はると"]);
}

#[test]
fn hints_are_for_solo_games_and_undo_skips_the_computer() {
    assert_eq!(Tab::at("#/othello/play").screen()["game"]["canHint"], false);
    let mut tab = Tab::at("#/othello/play?p2.player=2");
    let game = &tab.play("f5").screen()["game"];
    assert_eq!((&game["length"], &game["canHint"]), (&json!(2), &json!(true)));
    assert_eq!(tab.act(json!("undo")).screen()["game"]["length"], 0);
}

#[test]
fn transcripts_read_back_even_from_a_board() {
    let mut tab = Tab::at("#/othello/play");
    assert_eq!(tab.act(json!({ "transcript": "1. F5 D6 2. C3" })).screen()["game"]["transcript"], "f5d6c3");
    assert_says(&json!(tab.try_act(json!({ "transcript": "f5d6a1" })).unwrap_err().message()), "3手目");
    let from_board = format!("XO{}XO{} X c1", "-".repeat(6), "-".repeat(54));
    assert_eq!(tab.act(json!({ "transcript": from_board })).screen()["game"]["transcript"], from_board);
}

#[test]
fn the_review_leads_back_to_the_losers_mistake() {
    let review = &Tab::at("#/othello/play?p1.name=はると").play(WIPE_OUT).report("review")[0];
    assert_says(&review["finding"], "手目の白");
    let address = review["next"][0]["address"].as_str().unwrap();
    assert!(!address.contains("name"));
    assert_eq!(scene(&Tab::at(address))["status"], "白の番");
}

#[test]
fn the_rule_check_replays_a_forced_wipe_out_and_claims_no_more_than_it_searched() {
    let forced = &Tab::at("#/othello/play?double=black&turn=3").report("check")[0];
    assert_says(&forced["finding"], "3回目の番までに相手を全滅");
    let mut replay = Tab::at(forced["next"][0]["address"].as_str().unwrap());
    assert_eq!(replay.screen()["game"]["ply"], 0);
    assert_says(&scene(replay.act(json!({ "rewind": null })))["news"], "黒10・白0");
    assert_says(&Tab::at("#/othello/play?double=black").report("check")[0], "しらべきれていません");
    assert_says(&Tab::at("#/othello/play?size=4").report("check")[0], "白が8石差で勝ちます");
}

#[test]
fn the_articles_condition_b_is_hidden_then_shown_then_repaired() {
    let mut tab = Tab::at("#/othello/explore?seed=1");
    assert!(!tab.screen().to_string().contains("全滅"));
    let sections = tab.act(json!({ "guess": { "wins1": "48", "wins2": "60%" } })).act(json!("start")).report("results");
    assert_eq!([&sections[0]["marks"][0]["right"], &sections[0]["marks"][1]["right"]], [true, false]);
    assert_eq!(sections[0]["tables"][0]["rows"][2], json!(["B 10局", "10", "0", "0", "+6.0"]));
    assert_eq!(sections[0]["tables"][0]["rows"][3], json!(["B 3,000局", "3,000", "0", "0", "+6.0"]));
    assert_says(&sections[1]["finding"], "12通り。どれを選んでも、黒6・白0");
    assert_eq!(sections[3]["warnings"].as_array().unwrap().len(), 1);
    let repaired = results(sections[1]["next"][0]["address"].as_str().unwrap());
    assert_eq!(repaired[1]["title"], "C−A");
}

#[test]
fn a_slow_level_lowers_the_games_but_never_raises_them() {
    let games = |address: &str| {
        let mut tab = Tab::at(address);
        let fields = &tab.act(json!({ "set": { "rows.2.whiteLevel": "8" } })).screen()["setup"];
        objects_with(fields, "key").iter().find(|field| field["key"] == "games").unwrap()["value"].clone()
    };
    assert_eq!([games("#/othello/explore?games=3000"), games("#/othello/explore?games=5")], ["120", "5"]);
}

#[test]
fn the_coins_tails_follow_the_number_of_games() {
    assert_says(&results("#/othello/explore/luck")[0], "7回以上勝つ確率は17.2%、8回以上は5.5%");
    assert_says(&results("#/othello/explore/luck?games=20")[0], "14回以上勝つ確率は5.8%、16回以上は0.6%");
    assert_says(
        &results("#/othello/explore/luck?double=black&turn=1")[0]["finding"],
        "どの回も、10局での黒の勝ちは10勝",
    );
}

#[test]
fn the_sweep_marks_the_forced_wins_that_random_play_hides() {
    let section = &results("#/othello/explore/turns?seed=1&games=4000")[0];
    assert_says(&section["warnings"], "1、2、3、4回目の番なら");
    let rows = section["tables"][0]["rows"].as_array().unwrap();
    let share = |turn: usize| rows[turn - 1][1].as_str().unwrap().trim_end_matches('%').parse::<f64>().unwrap();
    assert_eq!((rows.len(), share(1)), (30, 100.0));
    assert!((share(3) - 58.0).abs() < 2.5 && (share(10) - 53.5).abs() < 2.5);
}

#[test]
fn komi_alone_is_worth_its_discs_and_a_forced_win_gets_no_komi() {
    let sections = results("#/othello/explore/worth?double=none&komi=3.5&topLevel=2&games=20");
    assert_eq!(sections[0]["tables"][0]["rows"][0], json!(["ランダム", "−3.5", "−3.5〜−3.5", "80"]));
    let sections = results("#/othello/explore/worth?turn=3&topLevel=4&games=3");
    assert_says(&sections[0]["warnings"], "3回目の番までに相手を全滅");
    assert_says(&sections[1]["finding"], "コミではつり合いません");
}

#[test]
fn a_game_on_screen_fills_its_row_without_help() {
    let mut tab = study("", "screen");
    let game = &tab.play("e6").screen()["game"];
    assert_eq!([&game["canUndo"], &game["canHint"], &game["scene"]["surface"]["counts"]], [false; 3]);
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
    assert_eq!(main["finding"], "条件Cでは、黒が有利になる傾向が見えました。");
    assert_says(&main["notes"][0], "+30.0ポイント、石差の平均が+9.6石");
    assert_says(&main["notes"][1], "運だけでも起きる");
    assert_eq!((&main["marks"][0]["right"], &main["warnings"]), (&json!(true), &json!([])));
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
    assert_eq!(sections[0]["tables"][0]["rows"][0], json!(["局数", "20", "20", ""]));
    assert_says(&sections[0]["notes"][1], "運だけでは説明しにくい");
    assert_says(&sections[3]["notes"], "20組のうち10組");
}

#[test]
fn the_shortest_game_of_any_rule_fits_the_sheet() {
    let mut tab = study("size=4&double=none&corners=1", "screen");
    tab.act(json!({ "importRows": "局,条件,黒,白\n1,A,8,8" })).play("d4");
    assert_eq!(tab.report("results")[0]["tables"][0]["rows"][0], json!(["局数", "1", "1", ""]));
}

#[test]
fn a_guessed_chance_is_shown_as_a_percentage() {
    let mut tab = Tab::at("#/othello/explore?seed=1");
    tab.act(json!({ "guess": { "wins2": "70" } })).act(json!("start"));
    assert_eq!(tab.report("results")[0]["marks"][0]["guess"], "70%");
}
