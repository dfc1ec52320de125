//! Published works.

use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

/// The page's text before the program, and the settings in it.
fn publish(request: Value) -> (String, Value) {
    let page = Tab::at("#/nim/play").call("publish", request).unwrap()[0].as_str().unwrap().to_owned();
    let settings = page.split_once("id=\"work\">").unwrap().1.split_once("</script>").unwrap().0;
    (page.clone(), serde_json::from_str(settings).unwrap())
}

#[test]
fn the_authors_text_stays_text() {
    let text = "</title></script><!--<script>{work}{program}&amp;\u{2028}😀";
    let (page, work) = publish(json!({ "game": "nim", "title": text, "author": text, "howTo": text }));
    assert_eq!([&work["title"], &work["author"], &work["howTo"]], [text; 3]);
    assert_eq!(
        [page.matches("</title>").count(), page.matches("</script>").count(), page.matches("<!--").count()],
        [1, 1, 0]
    );
}

#[test]
fn a_work_holds_its_whole_rule_and_no_names() {
    let (_, work) =
        publish(json!({ "game": "nim", "title": "t", "stones": 9, "seatCount": 2, "setup": { "p1.name": "はると" } }));
    let address = work["address"].as_str().unwrap();
    assert!(address.starts_with("#/nim/play?last=loses&own.") && !address.contains("name"));
    assert!(address.ends_with("&p1.player=person&p2.player=person&seatCount=2&stones=9&take=1-3"));
    assert_says(&work["howTo"], "9個");
}

#[test]
fn a_bad_rule_is_refused_by_its_field() {
    let refusal = |request| Tab::at("#/nim/play").call("publish", request).unwrap_err().field().map(str::to_owned);
    assert_eq!(refusal(json!({ "game": "nim", "title": "t", "stones": 0 })).as_deref(), Some("stones"));
    assert_eq!(refusal(json!({ "game": "nim", "title": "t", "piles": [1] })).as_deref(), Some("piles"));
    assert_eq!(refusal(json!({ "game": "nim" })).as_deref(), Some("title"));
}

#[test]
fn drafted_instructions_follow_the_rule_until_they_are_edited() {
    let tab = Tab::at("#/nim/play");
    let edit = |shop: Value, patch: Value| {
        tab.call("workshop", json!({ "address": shop["address"], "patch": patch })).unwrap()
    };
    let shop = edit(json!({ "address": "#/publish" }), json!({ "stones": "30" }));
    assert_says(&shop["work"]["howTo"], "30個");
    let shop = edit(edit(shop, json!({ "howTo": "がんばれ" })), json!({ "stones": "31" }));
    assert_eq!(shop["work"]["howTo"], "がんばれ");
    assert_says(&edit(shop, json!({ "redraft": "" }))["work"]["howTo"], "31個");
}

#[test]
fn every_game_takes_its_rule_in_the_fields_of_the_other_functions() {
    let rule = json!({ "size": 6, "doubleMove": { "side": "white", "turn": "choice" }, "corners": 2, "komi": 1.5, "empties": "winner" });
    for (mut request, settings) in [
        (
            json!({ "game": "parity", "take": "1,4", "last": "loses", "piles": [3, 9] }),
            ["take=1%2C4", "last=loses", "piles=3"],
        ),
        (json!({ "game": "othello", "rule": rule }), ["size=6", "double=white", "turn=choice"]),
        (json!({ "game": "othello", "rule": { "komi": 1.5 } }), ["size=8", "double=none", "komi=1.5"]),
        (json!({ "game": "dice", "expression": "４ｄ６ｋｈ３" }), ["dice/play", "roll=4D6KH3", "roll="]),
    ] {
        request["title"] = json!("t");
        let (_, work) = publish(request);
        settings.iter().for_each(|setting| assert_says(&work["address"], setting));
        assert_eq!(Tab::at(work["address"].as_str().unwrap()).screen()["valid"], true);
    }
}

#[test]
fn what_the_author_typed_comes_back_for_that_game_after_its_rule_changes() {
    let tab = Tab::at("#/nim/play");
    let bench = tab.call("workbench", json!({ "address": "#/make/edit", "name": "ねこ" })).unwrap();
    let patch = json!({ "author": "はる", "howTo": "がんばれ", "own.signs": "🐱🐶" });
    let kept = tab.call("workshop", json!({ "address": bench["publish"], "patch": patch })).unwrap()["kept"].clone();
    let open = |address: &Value| tab.call("workshop", json!({ "address": address, "kept": kept })).unwrap();
    let change =
        json!({ "address": bench["address"], "entry": bench["entry"], "edit": { "tap": ["hole", 0] }, "name": "いぬ" });
    let work = open(&tab.call("workbench", change).unwrap()["publish"])["work"].clone();
    assert_eq!([&work["title"], &work["author"], &work["howTo"]], ["いぬ", "はる", "がんばれ"]);
    assert_says(&work["address"], "own.signs=%F0%9F%90%B1");
    assert_eq!(open(&json!("#/publish"))["work"]["author"], "はる");
    assert_eq!(open(&json!("#/publish?kind=nim/play"))["work"]["author"], "");
    assert_eq!(open(&json!("#/publish?kind=make/play"))["games"][0]["label"], "いぬ");
}
