//! Stepping through a game, the worth of its moves, and carrying on.

use super::{game, job, players, scene};
use crate::tab::Tab;
use serde_json::{Value, json};

fn key_moves(tab: &Tab) -> Value {
    job(tab, "lookBack")["moments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|moment| json!([moment["kind"], moment["ply"]]))
        .collect()
}

fn values(tab: &Tab) -> Value {
    let value = |value: &Value| json!([value["play"], value["short"], value["best"], value["played"]]);
    job(tab, "appraisal")["moves"].as_array().unwrap().iter().map(value).collect()
}

#[test]
fn an_unfinished_game_is_stepped_through_without_losing_moves() {
    let mut tab = Tab::at("#/parity/play?piles=7&take=1,2");
    tab.play("a2 a2").act(json!({ "rewind": 0 }));
    assert_eq!(values(&tab), json!([["a1", "○", true, false], ["a2", "×", false, true]]));
    assert_eq!((&job(&tab, "appraisal")["exact"], &game(&tab)["steps"]), (&json!(true), &json!([null, 1])));
    assert_eq!(game(tab.act(json!({ "rewind": null })))["ply"], 2);
}

#[test]
fn a_winners_blunder_is_named_beside_the_losers() {
    let mut tab = Tab::at("#/parity/play?piles=7&take=1,2");
    tab.play("a2 a1 a1 a1 a2");
    assert_eq!(players(&tab, "standing"), json!(["won", "lost"]));
    assert_eq!(key_moves(&tab), json!([["turning", 1], ["costliest", 0]]));
}

#[test]
fn a_kingmaker_is_named() {
    let moves = key_moves(Tab::at("#/nim/play").play("3 3 3 3 3 3 3"));
    assert!(moves.as_array().unwrap().contains(&json!(["kingmaker", 4])), "{moves}");
}

#[test]
fn the_mover_carries_on_against_any_robot_and_the_game_stays_as_it_was_played() {
    let mut tab = Tab::at("#/othello/play");
    let played = tab.play("f5 d6 c3 d3").visit["address"].as_str().unwrap().to_owned();
    tab.act(json!({ "rewind": 1 })).act(json!({ "carryOn": "3" }));
    assert_eq!((players(&tab, "face"), &game(&tab)["transcript"]), (json!(["🤖", ""]), &json!("f5")));
    assert_eq!(game(&Tab::sharing(&tab.storage, &played))["transcript"], "f5d6c3d3");
}

#[test]
fn a_large_game_is_marked_as_estimated() {
    let mut tab = Tab::at("#/othello/play?moves=f5&ply=1");
    assert_eq!(job(&tab, "appraisal")["exact"], false);
    assert_eq!(values(tab.act(json!({ "rewind": 0 }))).as_array().unwrap().len(), 4);
}

#[test]
fn a_pasted_position_is_solved_and_stays_through_a_robot_undo_and_publishing() {
    let position = "-XO--XOXO-XOOX--";
    let mut tab = Tab::at("#/othello/play?size=4");
    let board = scene(tab.act(json!({ "transcript": format!("{position} X") })))["surface"]["squares"].clone();
    assert_eq!((&game(&tab)["reviewing"], &job(&tab, "appraisal")["exact"]), (&json!(true), &json!(true)));
    tab.act(json!({ "rewind": null })).act(json!({ "set": { "p2.player": "easy" } })).play("d1").act(json!("undo"));
    let seats = |squares: &Value| -> Value {
        squares.as_array().unwrap().iter().map(|square| square["seat"].clone()).collect()
    };
    assert_eq!(seats(&scene(&tab)["surface"]["squares"]), seats(&board));
    let shop = tab.call("workshop", json!({ "address": tab.screen()["publish"] })).unwrap();
    let work = Tab::at(shop["work"]["address"].as_str().unwrap());
    assert_eq!(seats(&scene(&work)["surface"]["squares"]), seats(&board));
}

#[test]
fn a_released_link_whose_first_move_is_a_board_still_opens() {
    let tab = Tab::at("#/othello/play?size=4&moves=-XO--XOXO-XOOX--:X+d1");
    assert_eq!(game(&tab)["transcript"], "-XO--XOXO-XOOX-- X d1");
}

#[test]
fn a_lone_person_keeps_their_seat_and_name_when_they_carry_on() {
    let mut tab = Tab::at("#/nim/play?seatCount=2&p1.name=はると&p2.player=easy");
    tab.play("1").act(json!({ "rewind": 1 })).act(json!({ "carryOn": "strong" }));
    assert_eq!((players(&tab, "name"), &game(&tab)["length"]), (json!(["はると", "はかせ"]), &json!(2)));
}

#[test]
fn beating_a_robot_in_a_match_offers_the_next() {
    // Whoever moves first takes the only stone and loses, and the person sits second in the first game.
    let mut tab = Tab::at("#/nim/play?stones=1&seatCount=2&p1.player=easy");
    tab.act(json!("look"));
    for _ in 0..2 {
        assert_eq!(tab.screen()["game"]["nextRival"], Value::Null);
        tab.act(json!("again")).play("1").act(json!("again"));
    }
    let patch = tab.screen()["game"]["nextRival"]["patch"].clone();
    assert_eq!([&patch["p1.player"], &patch["p2.player"]], ["normal", "person"]);
}
