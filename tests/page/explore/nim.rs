use crate::tab::{Tab, assert_says};
use serde_json::json;

#[test]
fn the_articles_line_ups_get_their_exact_rates_and_a_bar_for_each_seat() {
    let mut tab = Tab::at("#/nim/explore?seed=1");
    tab.act(json!({ "guess": { "1.highest": "even", "3.highest": "1" } })).act(json!("start"));
    let sections = tab.report("results");
    assert_eq!((&sections[0]["marks"][0]["right"], &sections[2]["marks"][0]["right"]), (&json!(true), &json!(false)));
    let exact = |row: usize| &sections[row]["tables"][0]["rows"][3].as_array().unwrap()[1..];
    assert_eq!([exact(1), exact(2)], [["34.5%", "33.4%", "32.0%"], ["24.2%", "50.2%", "25.7%"]]);
    let bars = sections[1]["figures"][0]["shapes"].as_array().unwrap().iter().filter(|shape| shape["style"] == "bars");
    assert_eq!(bars.map(|bar| &bar["colour"]).collect::<Vec<_>>(), [0, 1, 2]);
}

#[test]
fn counts_that_repeat_one_experiment_are_pointed_out() {
    let mut tab = Tab::at("#/nim/explore?rows=3-5&rows.3.stones=22&rows.5.stones=23&rows.5.seat1=mod4&games=10");
    assert_says(&tab.act(json!("skip")).report("results")[1]["warnings"], "石22個のとき");
}

#[test]
fn an_illegal_mod4_is_refused_by_name_and_keeps_what_was_typed() {
    let mut tab = Tab::at("#/nim/explore?rows=3");
    tab.act(json!({ "set": { "take": "１，３" } }));
    assert_eq!(tab.screen()["valid"], false);
    assert_says(&tab.screen()["setup"], "の mod4 は");
    assert_says(&tab.screen()["setup"], "\"value\":\"１，３\"");
}

#[test]
fn seatings_and_the_map_give_the_known_answers() {
    let seatings = Tab::at("#/nim/explore/seatings").act(json!("skip")).report("results");
    assert_eq!(seatings[0]["figures"][0]["values"][0]["label"], "24.8%");
    let map = Tab::at("#/nim/explore/forcing").act(json!("skip")).report("results");
    assert_says(&map[0]["notes"], "7個から21個まで");
    assert_eq!(map[1]["tables"][0]["rows"][1], json!(["次の人をねらう", "0.0%", "0.0%", "100.0%"]));
    assert_eq!(map[1]["tables"][0]["rows"][2], json!(["前の人をねらう", "100.0%", "0.0%", "0.0%"]));
}

#[test]
fn a_tie_makes_only_the_guess_of_a_tie_right() {
    for (address, key) in [("?rows=1&rows.1.stones=20", "1.highest"), ("/seatings?seat1=random", "safest")] {
        let is_right = |guess: &str| {
            let mut tab = Tab::at(&format!("#/nim/explore{address}"));
            tab.act(json!({ "guess": { key: guess } })).act(json!("start")).report("results")[0]["marks"][0]["right"]
                == true
        };
        assert_eq!(["1", "2", "even"].map(is_right), [false, false, true], "{address}");
    }
}
