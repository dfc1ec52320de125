//! Presses and types at random on every screen. Whatever a screen offers must work, and nothing may panic.

use crate::tab::{Tab, objects_with};
use asobi::labs;
use asobi::text::{Language, set_language};
use asobi_common::stats::{Generator, Seed};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

const TYPED: [&str; 18] =
    ["1", "2", "3", "4", "5", "7", "12", "２", "0", "-1", "1e15", "2.5", "", "1,4", "2,3", "odd", "3d6!", "=<b>\"'"];
const BUTTONS: [&str; 13] = [
    "start", "skip", "skip", "submit", "submit", "undo", "again", "branch", "roll", "saveRow", "otherWay", "keep",
    "restart",
];

/// An edit to one of the fields on screen, under the action that its form sends.
fn edit(screen: &Value, generator: &mut Generator) -> Option<Value> {
    let forms = [
        ("set", &screen["setup"]),
        ("guess", &screen["prediction"]["fields"]),
        ("answer", &screen["study"]["fields"]),
        ("typeRow", &screen["study"]["editor"]["fields"]),
        ("note", &screen["game"]["note"]),
    ];
    let started_study = !screen["study"].is_null();
    let (action, form) = forms[usize::from(started_study)..].choose(generator)?;
    let field = *objects_with(form, "control").choose(generator)?;
    let mut patches: Vec<Value> = field["shortcuts"].as_array()?.iter().map(|button| button["patch"].clone()).collect();
    let value = match field["control"]["kind"].as_str()? {
        "choice" => {
            let options = field["control"]["options"].as_array()?;
            // The engine's higher levels, which come last, take seconds for each game.
            let is_level = options.last()?["value"] == "10";
            options[..if is_level { options.len().div_ceil(2) } else { options.len() }].choose(generator)?["value"]
                .clone()
        }
        "toggle" => json!(["yes", "no"].choose(generator)),
        "marks" => json!("10-0110"),
        "group" | "derived" => Value::Null,
        _ => json!(TYPED.choose(generator)),
    };
    patches.extend((!value.is_null()).then(|| json!({ field["key"].as_str().unwrap(): value })));
    Some(json!({ *action: patches.choose(generator)? }))
}

fn check_reports(tab: &Tab) {
    for part in ["results", "review", "check"].into_iter().filter(|part| !tab.screen()["work"][part].is_null()) {
        let report = Value::from(tab.report(part));
        assert!(!report.to_string().contains("NaN"), "{report}");
        for link in objects_with(&report, "address") {
            let next = Tab::at(link["address"].as_str().unwrap());
            assert_eq!([&next.screen()["valid"], &next.visit["remark"]], [&json!(true), &Value::Null], "{link}");
        }
    }
}

fn wander(path: &str, seed: u32) {
    let mut generator = Seed(seed).stream(0);
    let mut tab = Tab::at(&format!("#/{path}"));
    assert_eq!(tab.screen()["valid"], true, "{path}");
    // Few games keep the runs short.
    let opening = format!("#/{path}?games=4&new");
    tab.open(&opening).unwrap();
    let mut checked = Value::Null;
    for step in 0..90 {
        let moves: Vec<Value> = objects_with(&tab.screen()["game"]["scene"]["surface"], "play")
            .iter()
            .map(|offer| offer["play"].clone())
            .filter(Value::is_string)
            .collect();
        let roll = *[0, 1, 2, 3, 4, 5, 6, 7].choose(&mut generator).unwrap();
        match (roll, moves.choose(&mut generator)) {
            (0..=4, Some(play)) => drop(tab.act(json!({ "play": play }))),
            (0..=2 | 5, _) => drop(edit(tab.screen(), &mut generator).map(|action| tab.try_act(action))),
            (6, _) => {
                let name = *["rewind", "revert", "revisit", "editRow", "removeRow"].choose(&mut generator).unwrap();
                let index = *[None, None, Some(0), Some(2)].choose(&mut generator).unwrap();
                let id = json!(index.map(|index| &tab.screen()["study"]["sheet"]["ids"][index]));
                drop(
                    tab.try_act(json!({ name: if ["rewind", "revert"].contains(&name) { json!(index) } else { id } })),
                );
            }
            _ => drop(tab.try_act(json!(BUTTONS.choose(&mut generator)))),
        }
        if tab.screen()["work"] != checked && (step % 3 == 0 || tab.screen()["game"]["over"] == true) {
            checked = tab.screen()["work"].clone();
            check_reports(&tab);
        }
        if tab.screen()["valid"] == false && step % 4 == 0 {
            tab.open(&opening).unwrap();
        }
    }
    if tab.screen()["valid"] == true {
        tab.act(json!({ "paper": "report" }));
    }
    let listing = tab.notebook(json!({ "action": "list" }));
    assert_eq!(listing["unreadable"], json!([]));
    for line in listing["lines"].as_array().unwrap() {
        tab.open(line["link"]["address"].as_str().unwrap()).unwrap();
    }
}

fn wander_everywhere(language: Language, first_seed: u32) {
    set_language(language);
    let rounds = std::env::var("MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    let only = std::env::var("MONKEY_PATH").unwrap_or_default();
    for seed in first_seed..first_seed + rounds {
        for activity in labs::all().filter(|activity| activity.path.starts_with(&only)) {
            println!("{} with seed {seed}", activity.path);
            wander(activity.path, seed);
        }
    }
}

#[test]
fn every_screen_survives_random_use_in_japanese() {
    wander_everywhere(Language::Japanese, 0);
}

#[test]
fn every_screen_survives_random_use_in_english() {
    wander_everywhere(Language::English, 1000);
}
