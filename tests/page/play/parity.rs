use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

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
