use crate::tab::{Tab, assert_says};
use serde_json::json;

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
