use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

fn results(address: &str) -> Vec<Value> {
    Tab::at(&format!("#/parity/explore{address}")).act(json!("skip")).report("results")
}

fn cells(figure: &Value) -> impl Iterator<Item = &Value> {
    figure["cells"].as_array().unwrap().iter()
}

fn signs(figure: &Value) -> String {
    cells(figure).map(|cell| cell["sign"].as_str().unwrap()).collect()
}

fn ringed(figure: &Value) -> Vec<&str> {
    cells(figure).filter(|cell| cell["ringed"] == true).map(|cell| cell["label"].as_str().unwrap()).collect()
}

#[test]
fn the_articles_six_tables_show_where_a_guess_differs() {
    let mut tab = Tab::at("#/parity/explore?upTo=16");
    let guesses = json!({ "1.wins": "0101", "1.loses": "0101", "2.wins": "010-01" });
    let sections = tab.act(json!({ "guess": guesses })).act(json!("start")).report("results");
    assert_says(&sections[0]["finding"], "決まるのは4まい");
    let tables: Vec<String> =
        sections[1..4].iter().flat_map(|rule| [0, 1].map(|end| signs(&rule["figures"][end]))).collect();
    let repeated = |pattern: &str| pattern.chars().cycle().take(17).collect::<String>();
    assert_eq!(tables, ["×○", "○×", "×○○", "○×○", "×○", "○×"].map(repeated));
    assert_eq!(sections[1]["marks"][0]["right"], true);
    assert_says(&sections[1]["marks"][1]["answer"], "反対");
    assert_eq!(ringed(&sections[2]["figures"][0]), ["2", "4"]);
    assert_eq!((&sections[2]["figures"][0]["columns"], &sections[2]["marks"][0]["right"]), (&json!(6), &json!(false)));
}

#[test]
fn a_rule_that_only_looks_like_parity_is_shown_breaking() {
    let section = &results("?rules=1&rules.1.take=1,3,5,18")[0];
    assert_says(&section["finding"], "23で割ったあまり");
    assert_eq!(signs(&section["figures"][0]), "×○×○×○×○×○×○×○×○×");
    assert_eq!(ringed(&section["figures"][2]), ["18"]);
}

#[test]
fn a_long_period_lines_up_at_a_million_stones() {
    let section = &results("?rules=1&rules.1.take=1,8,31,38,39&upTo=1000000&from=999881")[0];
    assert_says(&section["finding"], "11,757で割ったあまりで決まります。");
    assert_eq!(cells(&section["figures"][0]).last().unwrap()["label"], "1000000");
    let stacked: Vec<&Value> = cells(&section["figures"][2]).collect();
    assert_eq!((&stacked[0]["label"], &stacked[6]["label"]), (&json!("999881"), &json!("1011638")));
    assert!((6..24).all(|index| stacked[index]["sign"] == stacked[index - 6]["sign"]));
}

#[test]
fn a_pasted_line_keeps_its_name_and_an_irregular_rule_claims_no_proof() {
    let mut tab = Tab::at("#/parity/explore?rules=1-2&rules.2.take=squares");
    let sections = tab
        .act(json!({ "set": { "rules.1.take": "\"ふしぎ\": k => k === 1 || k === 4," } }))
        .act(json!("skip"))
        .report("results");
    assert_eq!(sections[1]["title"], "ふしぎ");
    assert_says(&sections[1]["figures"][0]["title"], "5で割ったあまりが0、2なら×");
    assert_says(&sections[2]["finding"], "10,000個までしらべても");
}

#[test]
fn several_piles_get_grundy_values_only_where_they_hold() {
    let normal = results("/piles");
    assert_says(&normal[1]["finding"], "山2から1個、山3から2個");
    assert_says(&normal[1]["tables"][0]["rows"][3], "\"3\",\"11\"");
    assert_says(&normal[0]["finding"], "「1+1」");
    let misere = results("/piles?piles=1,1&take=any&last=loses");
    assert_says(&misere[1]["finding"], "先手の勝ち");
    assert_eq!(misere[1]["tables"], json!([]));
    assert_says(&results("/piles?take=1,3")[0]["finding"], "合計だけで決まります");
}

#[test]
fn the_map_finds_the_eight_parity_rules() {
    let section = &results("/map")[0];
    assert_says(&section["finding"], "255通りのうち、偶奇だけで決まるのは8通りです。1個を取れて");
    assert_eq!(
        section["figures"].as_array().unwrap().iter().map(|half| ringed(half).len()).collect::<Vec<_>>(),
        [8, 0]
    );
    // The third row of rules allows 4, and the first column 1.
    assert_eq!(section["figures"][0]["cells"][3 * 9 + 1]["sign"], "5");
}

#[test]
fn the_rule_check_counts_choices_and_compares_the_readings_of_stuck() {
    assert_says(&results("/check")[0], "4,095通りのうち、変わるのは0通り");
    assert_says(&results("/check?take=1,2")[0], "変わるのは4,088通り");
    let stuck = &results("/check?take=2,3&last=loses")[1]["figures"];
    assert!(signs(&stuck[0]).starts_with("○○××○○○×") && signs(&stuck[1]).starts_with("○××○○○××"));
}

#[test]
fn a_survey_of_small_piles_names_a_larger_one_where_the_verdict_finds_a_choice() {
    let matters = |take: &str, last: &str, stones: u32| {
        let request = json!({ "game": "parity", "take": take, "last": last, "piles": [stones], "depth": "quick" });
        asobi::api::call("check", request, asobi_common::stats::Seed(1).stream(0)).unwrap()["choicesMatter"] == true
    };
    for (take, last, stones) in [
        ("1,50", "wins", 50),
        ("2,23", "loses", 24),
        ("2,23", "stuck", 23),
        ("2,21", "wins", 21),
        ("2,21", "stuck", 22),
        ("2,20", "stuck", 20),
    ] {
        let finding = &results(&format!("/check?take={take}&last={last}"))[0]["finding"];
        assert_says(finding, &format!("でも{stones}個の山なら"));
        assert!(matters(take, last, stones), "{take} {last}");
    }
    assert_says(&results("/check?take=2,6")[0]["finding"], "どう取っても、勝つ人は変わりません");
    assert!(!matters("2,6", "wins", 60) && !matters("2,3", "wins", 5));
    assert_says(&results("/check?take=2,3&pileCount=1&each=5")[0]["finding"], "5個までの山のならべ方のうち");
}
