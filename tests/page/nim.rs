//! The Nim lab.

use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

const SEVEN_THREES: &str = "3 3 3 3 3 3 3";

fn names(tab: &Tab) -> Vec<&str> {
    tab.screen()["game"]["scene"]["players"]
        .as_array()
        .unwrap()
        .iter()
        .map(|player| player["name"].as_str().unwrap())
        .collect()
}

#[test]
fn the_last_taker_loses_and_the_seats_rotate() {
    let mut tab = Tab::at("#/nim/play");
    tab.act(json!({ "set": { "p1.name": "はると" } })).play(SEVEN_THREES);
    assert_eq!(tab.screen()["game"]["scene"]["status"], "はるとの負け！");
    assert_eq!(tab.try_act(json!({ "play": "1" })).unwrap_err().code(), "stones-game-over");
    tab.act(json!("again")).act(json!("again"));
    assert_eq!(names(&tab), ["Cさん", "はると", "Bさん"]);
    assert!(!tab.screen()["share"].to_string().contains("name"));
}

#[test]
fn undo_goes_back_past_the_computers_moves() {
    let mut tab = Tab::at("#/nim/play?p2.seat2=most&p3.seat3=fewest");
    assert_eq!(tab.play("2 2").screen()["game"]["length"], 6);
    assert_eq!(tab.act(json!("undo")).screen()["game"]["length"], 3);
}

#[test]
fn a_what_if_leaves_the_game_as_it_was_played() {
    let mut tab = Tab::at("#/nim/play");
    let played = tab.play(SEVEN_THREES).visit["address"].as_str().unwrap().to_owned();
    tab.act(json!({ "rewind": 6 })).play("2 1");
    assert_eq!(tab.screen()["game"]["scene"]["status"], "Bさんの負け！");
    tab.open(&played).unwrap();
    assert_eq!(tab.screen()["game"]["scene"]["status"], "Aさんの負け！");
}

#[test]
fn a_kingmaker_is_named_with_whom_the_take_favoured() {
    let review = Tab::at("#/nim/play").play(SEVEN_THREES).report("review");
    assert_says(&review[0]["notes"], "5手目（Bさんが9個から3個）。自分が確実に助かる手はなく、この手でAさんが安全");
}

#[test]
fn the_articles_line_ups_get_their_exact_rates_and_readings() {
    let mut tab = Tab::at("#/nim/explore?seed=1");
    tab.act(json!({ "guess": { "1.highest": "even", "3.highest": "1" } })).act(json!("start"));
    let sections = tab.report("results");
    assert_eq!((&sections[0]["marks"][0]["right"], &sections[2]["marks"][0]["right"]), (&json!(true), &json!(false)));
    assert_says(&sections[1], "席1（34.5%）");
    assert_says(&sections[1], "1.4ポイントくらいまで揺れます。この差を見分けるには、約8,300局");
    assert_says(&sections[1], "手番の順番そのもの");
    assert_says(&sections[2], "34.5%から24.2%");
    assert_says(&sections[2], "mod4 のすぐあとの席2です（50.2%）");
    assert_says(&sections[3], "じゃまし合っていそう");
}

#[test]
fn counts_that_repeat_one_experiment_are_pointed_out() {
    let mut tab = Tab::at("#/nim/explore?rows=3-5&rows.3.stones=22&rows.5.stones=23&rows.5.seat1=mod4&games=10");
    assert_says(&tab.act(json!("skip")).report("results")[1]["warnings"], "石22個のとき");
}

#[test]
fn an_illegal_mod4_is_refused_by_name_and_keeps_what_was_typed() {
    let mut tab = Tab::at("#/nim/explore");
    tab.act(json!({ "set": { "take": "１，３" } }));
    assert_eq!(tab.screen()["valid"], false);
    assert_says(&tab.screen()["setup"], "の mod4 は");
    assert_says(&tab.screen()["setup"], "\"value\":\"１，３\"");
}

#[test]
fn seatings_and_the_map_give_the_known_answers() {
    assert_says(
        &Tab::at("#/nim/explore/seatings").act(json!("skip")).report("results")[0]["finding"],
        "A mod4（24.8%）",
    );
    let map = Tab::at("#/nim/explore/forcing").act(json!("skip")).report("results");
    assert_says(&map[0]["notes"], "7個から21個まで");
    assert_eq!(map[1]["tables"][0]["rows"][1], json!(["次の人をねらう", "0.0%", "0.0%", "100.0%"]));
    assert_eq!(map[1]["tables"][0]["rows"][2], json!(["前の人をねらう", "100.0%", "0.0%", "0.0%"]));
}

fn play_study(plan: usize) -> (Tab, Vec<String>) {
    let mut tab = Tab::at(&format!("#/nim/study?plan={plan}"));
    tab.act(json!("skip"));
    for _ in 0..plan {
        tab.play(SEVEN_THREES).act(json!({ "revisit": null }));
    }
    let rows = tab.screen()["study"]["sheet"]["table"]["rows"].as_array().unwrap();
    let order = |row: &Value| [1, 2, 3, 7].map(|column| row[column].as_str().unwrap()).concat();
    let orders = rows.iter().map(order).collect();
    (tab, orders)
}

#[test]
fn six_games_rotate_and_the_summary_names_what_is_confounded() {
    let (tab, orders) = play_study(6);
    assert_eq!(orders, ["ABCなし", "CABなし", "BCAなし", "ABCあり", "CABあり", "BCAあり"]);
    let sections = tab.report("results");
    assert_says(&sections[0], "席1（6回）");
    assert_says(&sections[1], "全員が2回ずつ");
    assert_says(&sections[1]["warnings"], "Aの次はB");
    assert_says(&sections[2]["warnings"], "なれてきた");
}

#[test]
fn twelve_games_play_every_order_both_ways() {
    let (tab, mut orders) = play_study(12);
    orders.sort();
    orders.dedup();
    assert_eq!(orders.len(), 12);
    assert!(tab.report("results").iter().all(|section| section["warnings"] == json!([])));
}

#[test]
fn a_note_on_a_move_reaches_the_sheet() {
    let (mut tab, _) = play_study(3);
    tab.act(json!({ "revisit": 0 })).act(json!({ "note": { "6.aim": "1", "6.said": "ごめんね" } }));
    assert_says(&tab.screen()["study"]["sheet"]["table"]["rows"][0][9], "ごめんね");
}

#[test]
fn fair_seats_are_called_biased_one_run_in_twenty_and_never_read_as_such() {
    let mut tab = Tab::at("#/nim/explore?rows=2&rows.2.stones=200&games=3000");
    let runs: Vec<String> =
        (0..600).map(|_| tab.act(json!("again")).report("results")[0]["notes"].to_string()).collect();
    let alarms = runs.iter().filter(|notes| notes.contains("かたよって見えます")).count();
    assert!((15..=45).contains(&alarms), "{alarms} of 600");
    assert!(runs.iter().all(|notes| notes.contains("席のかたよりは出ないようです")));
}

#[test]
fn mod4_is_not_said_to_hand_on_losing_counts_when_the_last_taker_wins() {
    let mut tab = Tab::at("#/nim/explore?seed=1&last=wins&rows=3");
    let sections = tab.act(json!({ "guess": { "3.highest": "2" } })).act(json!("start")).report("results");
    assert_says(&sections[0], "席2（92.8%）");
    assert!(!sections[0].to_string().contains("すぐあとの"));
}
