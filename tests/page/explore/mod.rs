//! The experiments.

mod claims;
mod nim;
mod othello;
mod parity;

use crate::tab::Tab;
use serde_json::json;

#[test]
fn every_experiment_gives_a_report_its_rules_and_a_plain_method() {
    let quick = [
        "nim/explore",
        "nim/explore/sweep",
        "nim/explore/seatings",
        "nim/explore/forcing",
        "parity/explore",
        "parity/explore/piles",
        "parity/explore/check",
        "parity/explore/map",
        "othello/explore",
        "othello/explore/luck",
        "othello/explore/turns?games=10",
        "othello/explore/worth?topLevel=2&games=10",
    ];
    for address in quick {
        let first = &Tab::at(&format!("#/{address}")).act(json!("skip")).report("results")[0];
        let texts = [&first["finding"], &first["rules"]["text"], &first["procedure"]];
        assert!(texts.iter().all(|text| text.as_str().is_some_and(|text| !text.is_empty())), "{address}");
        assert!(first["figures"][0].is_object(), "{address}");
    }
}

#[test]
fn a_bare_address_opens_on_one_condition_and_a_link_keeps_the_articles() {
    let guesses = |tab: &Tab| tab.screen()["prediction"]["fields"].as_array().unwrap().len();
    for (lab, old, key, simple, article) in [("nim", "games=100", "rows", 2, 8), ("parity", "upTo=20", "rules", 1, 6)] {
        let mut tab = Tab::at(&format!("#/{lab}/explore"));
        assert_eq!([guesses(&tab), guesses(&Tab::at(&format!("#/{lab}/explore?{old}")))], [simple, article]);
        let rows = tab.screen()["setup"].as_array().unwrap().iter().find(|field| field["key"] == key).unwrap();
        let patch = rows["shortcuts"].as_array().unwrap().last().unwrap()["patch"].clone();
        let address = tab.act(json!({ "set": patch })).visit["address"].clone();
        assert_eq!([guesses(&tab), guesses(&Tab::at(address.as_str().unwrap()))], [article; 2]);
    }
}
