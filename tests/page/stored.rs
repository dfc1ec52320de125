//! Entries that version 0.2.0 stored with the dice `1d6 ふりなおし1回`, whose words it took for a comment.

use crate::tab::Tab;
use serde_json::json;

fn opened(activity: &str) -> Tab {
    let mut tab = Tab::at("#/nim/play");
    tab.notebook(json!({ "action": "import", "text": include_str!("../data/dice-comments.json") }));
    tab.open(&format!("#/{activity}?entry={}", id_of(&tab, activity))).unwrap();
    assert_eq!(tab.screen()["valid"], true, "{activity}");
    tab
}

fn id_of(tab: &Tab, activity: &str) -> String {
    let listing = tab.notebook(json!({ "action": "list" }));
    let mut lines = listing["lines"].as_array().unwrap().iter();
    let line = lines.find(|line| line["link"]["address"].as_str().unwrap().contains(activity)).unwrap();
    line["id"].as_str().unwrap().to_owned()
}

#[test]
fn rolls_open_and_go_on() {
    for (activity, rolls) in [("dice/play", 3), ("dice/explore/odds", 2)] {
        let mut tab = opened(activity);
        assert_eq!(tab.screen()["tray"]["counting"]["rolls"], rolls);
        assert_eq!(tab.act(json!("roll")).reload().screen()["tray"]["counting"]["rolls"], rolls + 1);
    }
}

#[test]
fn experiments_studies_and_games_open() {
    assert!(!opened("dice/explore/many").report("results").is_empty());
    assert!(opened("dice/study").screen()["study"].is_object());
    let mut game = opened("make/play");
    assert_eq!(game.screen()["game"]["length"], 3);
    assert_eq!(game.play("roll").reload().screen()["game"]["length"], 4);
}

#[test]
fn words_typed_after_the_first_roll_are_still_asked_about() {
    for address in ["#/dice/play?roll=1d6", "#/dice/explore/odds?roll=1d6"] {
        let mut tab = Tab::at(address);
        if address.contains("odds") {
            tab.act(json!("skip"));
        }
        tab.act(json!("roll")).act(json!({ "set": { "roll": "1d6 ふりなおし1回" } }));
        assert_eq!(tab.reload().screen()["valid"], false, "{address}");
    }
}
