use super::{offered, scene};
use crate::tab::{Tab, assert_says};
use asobi::text::Explain;
use serde_json::json;

/// The shortest standard game: Black wins 13-0.
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
/// Black has no move after these.
const BLACK_PASSES: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

#[test]
fn the_board_offers_the_legal_moves_with_what_they_turn() {
    let tab = Tab::at("#/othello/play?size=6");
    assert_eq!(offered(&tab), ["c2", "b3", "e4", "d5"]);
    let c2 = &scene(&tab)["surface"]["squares"][8];
    assert_eq!((&c2["label"], &c2["flips"], &c2["region"]), (&json!("c2 打てます、1個返る"), &json!([14]), &json!(32)));
}

#[test]
fn a_move_is_exactly_one_word() {
    let mut tab = Tab::at("#/othello/play");
    for play in ["a1", "f5d6", "f5+", "pass", "", "f5 d6"] {
        assert!(tab.try_act(json!({ "play": play })).is_err(), "{play}");
    }
}

#[test]
fn a_chosen_double_move_is_announced_and_undo_gives_it_back() {
    let mut tab = Tab::at("#/othello/play?double=black&turn=choice");
    tab.play("f5 d6 c3+");
    assert_eq!((&scene(&tab)["status"], &scene(&tab)["surface"]["second"]), (&json!("黒、もう1手！"), &json!(true)));
    assert!(!offered(&tab).concat().contains('+'));
    assert_eq!(tab.screen()["game"]["transcript"], "f5d6c3+");
    assert!(offered(tab.act(json!("undo"))).contains(&"c3+".to_owned()));
}

#[test]
fn a_pass_is_called_with_a_pause() {
    let mut tab = Tab::at("#/othello/play");
    let now = scene(tab.play(BLACK_PASSES));
    assert_eq!([&now["status"], &now["call"]], [&json!("白の番"), &json!("黒はパス")]);
    let wait = now["wait"].as_u64();
    let before = scene(tab.act(json!("undo")));
    assert!(before["call"] == "" && before["wait"].as_u64() < wait);
}

#[test]
fn komi_decides_the_winner_and_the_players_change_colours() {
    let mut tab = Tab::at("#/othello/play?komi=13.5&p1.name=はると");
    assert_eq!(scene(tab.play(WIPE_OUT))["status"], "白の勝ち！");
    assert_says(&scene(&tab)["news"], "0.5石差");
    let players = &scene(tab.act(json!("again")))["players"];
    assert_eq!([&players[0]["name"], &players[1]["name"]], ["黒", "はると"]);
}

#[test]
fn hints_are_for_solo_games_and_undo_skips_the_computer() {
    assert_eq!(Tab::at("#/othello/play").screen()["game"]["canHint"], false);
    let mut tab = Tab::at("#/othello/play?p2.player=2");
    let game = &tab.play("f5").screen()["game"];
    assert_eq!((&game["length"], &game["canHint"]), (&json!(2), &json!(true)));
    assert_eq!(tab.act(json!("undo")).screen()["game"]["length"], 0);
}

#[test]
fn transcripts_read_back_even_from_a_board() {
    let mut tab = Tab::at("#/othello/play");
    assert_eq!(tab.act(json!({ "transcript": "1. F5 D6 2. C3" })).screen()["game"]["transcript"], "f5d6c3");
    assert_says(&json!(tab.try_act(json!({ "transcript": "f5d6a1" })).unwrap_err().message()), "3手目");
    let from_board = format!("XO{}XO{} X c1", "-".repeat(6), "-".repeat(54));
    assert_eq!(tab.act(json!({ "transcript": from_board })).screen()["game"]["transcript"], from_board);
}
