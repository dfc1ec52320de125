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

fn status(tab: &Tab) -> &Value {
    &tab.screen()["game"]["scene"]["status"]
}

#[test]
fn the_odd_game_is_explained_as_fated_and_the_players_change_sides() {
    let mut tab = Tab::at("#/parity/play");
    assert_eq!(tab.try_act(json!({ "play": "b2" })).unwrap_err().code(), "move-illegal");
    assert_eq!(status(tab.play("a3 b5 c7")), "Aさんの勝ち！");
    let review = &tab.report("review")[0];
    assert_says(&review["finding"], "どう取ってもAさんの勝ち");
    assert_eq!(status(tab.act(json!("again"))), "Bさんの番");
}

#[test]
fn only_the_fallible_computer_lets_a_won_game_go() {
    let person_wins = |player: &str| {
        let mut tab = Tab::at(&format!("#/parity/play?piles=13&take=1,2&last=loses&p2.player={player}&p2.slip=100"));
        while tab.screen()["game"]["over"] == false {
            tab.play("a1");
        }
        tab.screen()["game"]["won"] == true
    };
    assert!((0..20).all(|_| !person_wins("perfect")) && (0..20).any(|_| person_wins("fallible")));
}

#[test]
fn a_stuck_player_wins_or_loses_by_the_ending() {
    for (last, winner) in [("wins", "A"), ("loses", "B"), ("stuck", "A")] {
        let mut tab = Tab::at(&format!("#/parity/play?piles=4&take=2,3&last={last}"));
        assert_eq!(status(tab.play("a3")), &format!("{winner}さんの勝ち！"));
    }
}

#[test]
fn piles_are_read_as_people_write_them() {
    for (typed, valid) in
        [("３、５", true), ("3個と5個", true), ("3-5", true), ("-1", false), ("2.5", false), ("1 1 1 1 1 1", false)]
    {
        assert_eq!(
            Tab::at("#/parity/play").act(json!({ "set": { "piles": typed } })).screen()["valid"],
            valid,
            "{typed}"
        );
    }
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
