//! The Play tabs.

mod any_rule;
mod ladder;
mod nim;
mod othello;
mod parity;
mod review;

use crate::tab::Tab;
use serde_json::{Value, json};

fn game(tab: &Tab) -> &Value {
    &tab.screen()["game"]
}

fn scene(tab: &Tab) -> &Value {
    &game(tab)["scene"]
}

/// One field of every player's card.
fn players(tab: &Tab, field: &str) -> Value {
    scene(tab)["players"].as_array().unwrap().iter().map(|player| player[field].clone()).collect()
}

fn job(tab: &Tab, part: &str) -> Value {
    tab.work("report", json!({ "part": part })).unwrap()
}

/// Every move that the table offers.
fn offered(tab: &Tab) -> Vec<String> {
    let squares = scene(tab)["surface"]["squares"].as_array().into_iter().flatten();
    let on_squares = squares.flat_map(|square| square["plays"].as_array().unwrap());
    let on_buttons = crate::tab::objects_with(scene(tab), "play").into_iter().map(|button| &button["play"]);
    on_squares.chain(on_buttons).filter_map(Value::as_str).map(str::to_owned).collect()
}
