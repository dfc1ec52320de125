use crate::tab::{Tab, assert_says, objects_with};
use serde_json::{Value, json};

fn results(address: &str) -> Vec<Value> {
    Tab::at(address).act(json!("skip")).report("results")
}

#[test]
fn the_articles_condition_b_is_hidden_then_shown_then_repaired() {
    let mut tab = Tab::at("#/othello/explore?seed=1");
    assert!(!tab.screen().to_string().contains("全滅"));
    let sections = tab.act(json!({ "guess": { "wins1": "48", "wins2": "60%" } })).act(json!("start")).report("results");
    assert_eq!([&sections[0]["marks"][0]["right"], &sections[0]["marks"][1]["right"]], [true, false]);
    assert_eq!(sections[0]["tables"][0]["rows"][2], json!(["B 10回", "10", "0", "0", "+6.0"]));
    assert_eq!(sections[0]["tables"][0]["rows"][3], json!(["B 3,000回", "3,000", "0", "0", "+6.0"]));
    assert_says(&sections[1]["finding"], "12通り。どれを選んでも、黒6・白0");
    assert_eq!(sections[2]["warnings"].as_array().unwrap().len(), 1);
    let repaired = results(sections[1]["next"][0]["address"].as_str().unwrap());
    assert_eq!(repaired[0]["figures"][0]["xTicks"][1]["label"], "C");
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
        "どのセットも、10回勝負での黒の勝ちは10勝",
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
    assert_eq!(sections[0]["tables"][0]["rows"][0].as_array().unwrap()[1..], ["−3.5", "−3.5〜−3.5", "80"]);
    let sections = results("#/othello/explore/worth?turn=3&topLevel=4&games=3");
    assert_says(&sections[0]["warnings"], "3回目の番までに相手を全滅");
    assert_says(&sections[1]["finding"], "コミではつり合いません");
}

#[test]
fn a_guessed_chance_is_shown_as_times_in_a_hundred() {
    let mut tab = Tab::at("#/othello/explore?seed=1");
    tab.act(json!({ "guess": { "wins2": "70" } })).act(json!("start"));
    assert_eq!(tab.report("results")[0]["marks"][0]["guess"], "70回");
}

#[test]
fn a_report_names_the_changes_that_its_conditions_have_and_no_other() {
    let mut tab = Tab::at("#/othello/explore?games=10&rows.2.double=none&rows.2.corners=1&rows.2.komi=2&rows.2.size=6");
    let report = tab.act(json!("skip")).report("results");
    for text in [&report[0]["rules"]["text"], &report[0]["procedure"]] {
        let named = ["角1つ", "コミ2", "6×6", "2回"].map(|change| text.as_str().unwrap().contains(change));
        assert_eq!(named, [true, true, true, false], "{text}");
    }
    assert_eq!(tab.screen()["question"], "ルールを変えると、黒はどれだけ勝つ？");
}
