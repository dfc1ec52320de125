use crate::tab::{Tab, assert_says};
use serde_json::json;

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
