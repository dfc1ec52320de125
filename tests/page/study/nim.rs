use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

const SEVEN_THREES: &str = "3 3 3 3 3 3 3";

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
    tab.on_row("revisit", 0).act(json!({ "note": { "6.aim": "1", "6.said": "ごめんね" } }));
    assert_says(&tab.screen()["study"]["sheet"]["table"]["rows"][0][9], "ごめんね");
}

#[test]
fn a_plan_folds_away_the_verdict_that_its_game_has_in_play() {
    let verdict = &Tab::at("#/nim/study?stones=13").report("check")[1];
    assert_eq!(verdict["verdict"], Tab::at("#/nim/play?stones=13").screen()["game"]["rule"]);
    assert!(verdict["verdict"].is_string() && verdict["secondary"] == true);
}

#[test]
fn a_guess_is_marked_only_once_the_plan_is_through() {
    let mut tab = Tab::at("#/nim/study?stones=3&plan=3");
    tab.act(json!({ "guess": { "worstSeat": "1" } })).act(json!("start"));
    let marks = [(); 3]
        .map(|()| tab.play("3").act(json!({ "revisit": null })).report("results")[0]["marks"][0]["right"].clone());
    assert_eq!(json!(marks), json!([null, null, true]));
}
