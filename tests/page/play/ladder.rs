//! The stages of a published game.

use super::{game, job, scene};
use crate::tab::Tab;
use serde_json::json;
use std::collections::BTreeSet;

fn sides(tab: &Tab, index: usize, seed: u32) -> Vec<String> {
    let stage = tab.work("report", json!({ "part": "stage", "input": [index, seed] })).unwrap();
    stage["sides"].as_array().unwrap().iter().map(|side| side["address"].as_str().unwrap().to_owned()).collect()
}

/// Whether a player who always takes the strong robot's advice wins.
fn can_be_won(address: &str) -> bool {
    let mut tab = Tab::at(address);
    tab.act(json!("look"));
    while game(&tab)["over"] == false {
        let advice = job(&tab, "think");
        tab.act(json!({ "play": advice }));
    }
    game(&tab)["won"] == true
}

#[test]
fn every_stage_of_a_solved_game_can_be_won_and_starts_vary() {
    for address in ["#/nim/play?seatCount=2", "#/make/play?rule=board_line-3_rows-3.3.3", "#/othello/play?size=4"] {
        let tab = Tab::at(address);
        for index in 0..5 {
            assert!(sides(&tab, index, 1).iter().any(|side| can_be_won(side)), "{address} {index}");
        }
        assert!((0..4).map(|seed| sides(&tab, 4, seed)).collect::<BTreeSet<_>>().len() > 1, "{address}");
    }
}

#[test]
fn where_the_side_decides_exactly_one_of_the_two_wins() {
    let tab = Tab::at("#/parity/play");
    for index in 0..5 {
        let wins: Vec<bool> = sides(&tab, index, 7).iter().map(|side| can_be_won(side)).collect();
        assert!(wins == [true, false] || wins == [false, true]);
    }
}

#[test]
fn a_stage_has_no_undo_and_the_last_of_a_race_starts_further_back_than_the_first() {
    let race = Tab::at("#/make/play?rule=race_dice-1D6_length-30");
    let lead = |index| {
        let address = &sides(&race, index, 3)[0];
        assert_eq!(game(Tab::at(address).act(json!("look")).play("roll"))["canUndo"], false);
        let tab = Tab::at(address);
        let person = usize::from(scene(&tab)["players"][1]["face"] == "");
        let square = |seat: usize| scene(&tab)["surface"]["runners"][seat]["path"][0].as_i64().unwrap();
        square(person) - square(1 - person)
    };
    assert!(lead(0) > lead(4));
}
