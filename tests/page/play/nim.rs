use super::players;
use crate::tab::Tab;
use serde_json::json;

const SEVEN_THREES: &str = "3 3 3 3 3 3 3";

#[test]
fn the_last_taker_loses_and_the_seats_rotate() {
    let mut tab = Tab::at("#/nim/play");
    tab.act(json!({ "set": { "p1.name": "はると" } })).play(SEVEN_THREES);
    assert_eq!(tab.screen()["game"]["scene"]["status"], "はるとの負け！");
    assert_eq!(tab.try_act(json!({ "play": "1" })).unwrap_err().code(), "move-after-end");
    tab.act(json!("again")).act(json!("again"));
    assert_eq!(players(&tab, "name"), json!(["Cさん", "はると", "Bさん"]));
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
fn a_robots_target_and_slips_move_with_it_and_released_keys_still_read() {
    let mut tab = Tab::at("#/nim/play?stones=1&p2.seat2=aim:2&p3.seat3=slip&p3.slip3=25");
    let link = tab.play("1").act(json!("again")).screen()["share"][0].clone();
    assert_eq!(link, "#/nim/play?p1.player=slip&p1.slip=25&p3.player=aim%3A0&stones=1");
}
