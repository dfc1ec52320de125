//! Record sheets as spreadsheets save and paste them.

use crate::tab::{Tab, assert_says};
use asobi::text::Explain;
use proptest::prelude::*;
use serde_json::{Value, json};

const HEADINGS: &str = "局,席1,席2,席3,取った個数（手番順）,負けた席,相談,気づき";

fn study() -> Tab {
    let mut tab = Tab::at("#/nim/study?stones=5");
    tab.act(json!("skip"));
    tab
}

fn rows(tab: &Tab) -> Value {
    tab.screen()["study"]["sheet"]["table"]["rows"].clone()
}

fn imported(text: &str) -> Result<Value, String> {
    let mut tab = study();
    tab.try_act(json!({"importRows": { "text": text } })).map_err(|problem| problem.message())?;
    Ok(rows(&tab))
}

#[test]
fn every_spelling_gives_the_same_rows() {
    let clean = imported(&format!("{HEADINGS}\n1,A,B,C,3 1 1,3,なし,\n")).unwrap();
    assert_eq!(clean, json!([["1", "A", "B", "C", "3 1 1", "席3", "C", "なし", ""]]));
    for text in [
        format!("\u{FEFF}三人ニム\r\n\r\n{HEADINGS}\r\n,,,,,,,\r\n１,A,B,C,３、１、１,席３,無し,\r\n"),
        "席１\t席２\t席３\t取った個数\t局\t相談\nA\tB\tC\t311\t1\t×".to_owned(),
        format!("{HEADINGS}\n1.0,A,B,C,3 1 1,3.0,なし,"),
        "Game;Seat 1;Seat 2;Seat 3;Takes;Talking\n1; A ; B ; C ;3,1,1;no".to_owned(),
    ] {
        assert_eq!(imported(&text), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn an_impossible_row_is_refused_by_row_and_column() {
    for (row, message) in [
        ("2,A,B,C,3 1,,,", "5行目：取った個数（手番順）「3 1」：石5個のうち、1個"),
        ("2,A,B,C,4 1,,,", "4個は取れません"),
        ("2,A,B,C,3 1 1,1,,", "5行目：負けた席「1」：ほかの列と合いません"),
        ("2,A,A,C,3 1 1,,,", "5行目：席2「A」："),
        ("2,A,B,C,,,,メモ", "5行目：負けた席："),
        ("2,A,B,C,3,1,1,3,なし,メモ", "5行目：見出しより列が多く"),
        ("2,A,B,C,311,,,\"あ\n3,A,B,C,311,,,", "5行目：\" がとじていない"),
    ] {
        for ending in ["\n", "\r\n"] {
            let text = ["題", HEADINGS, "1,A,B,C,311,,,", "", row].join(ending);
            let refusal = imported(&text).unwrap_err();
            assert!(refusal.contains(message), "{refusal}");
        }
    }
}

#[test]
fn a_typed_row_follows_the_plan_and_can_be_corrected() {
    let mut tab = study();
    assert_eq!(rows(tab.act(json!("saveRow"))), json!([]));
    assert_says(&tab.screen()["study"]["editor"]["fields"], "負けた席を選ぶか");
    tab.act(json!({ "typeRow": { "loserSeat": "2" } })).act(json!("saveRow"));
    assert_says(&tab.screen()["study"]["title"], "2回目");
    tab.on_row("editRow", 0).act(json!({ "typeRow": { "loserSeat": "1" } })).act(json!("saveRow"));
    assert_eq!(rows(&tab)[0][6], "A");
    assert_eq!(rows(tab.on_row("removeRow", 0)), json!([]));
    assert_eq!(rows(tab.act(json!({ "revert": 1 })))[0][6], "A");
}

#[test]
fn a_correction_stays_a_correction_after_a_reload() {
    let mut tab = study();
    tab.play("3 2").on_row("editRow", 0).act(json!({ "typeRow": { "note": "直した" } }));
    let mut reloaded = Tab::sharing(&tab.storage, tab.visit["address"].as_str().unwrap());
    let saved = rows(reloaded.act(json!("saveRow")));
    assert_eq!((saved.as_array().unwrap().len(), &saved[0][8]), (1, &json!("直した")));
}

#[test]
fn the_study_goes_on_when_the_game_on_show_leaves_the_sheet() {
    for removes in [false, true] {
        let mut tab = study();
        tab.play("3 2").act(json!({ "revisit": null })).play("1 1");
        tab.on_row("revisit", 0).act(json!({ "rewind": 0 })).on_row("editRow", 0);
        if removes {
            tab.on_row("removeRow", 0);
            assert_eq!(tab.screen()["game"]["ply"], 0, "game 1 is played afresh");
            tab.act(json!({ "revert": 0 }));
        } else {
            tab.act(json!({ "typeRow": { "takes": "", "loserSeat": "2" } })).act(json!("saveRow"));
        }
        assert_eq!(tab.screen()["game"]["ply"], 2);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_note_stays_text_and_reads_back(note in "[=+@＝'\", \t;a1あ-]{0,8}") {
        let mut tab = study();
        tab.act(json!({ "typeRow": { "takes": "3 2", "note": note } })).act(json!("saveRow"));
        let exported = tab.work("sheet", json!({})).unwrap();
        for (text, separator) in [(&exported[0], b','), (&exported[1], b'\t')] {
            let text = text.as_str().unwrap();
            let mut reader = csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
            prop_assert!(!reader.records().next().unwrap().unwrap()[8].starts_with(['=', '+', '-', '@', '＝', '\t']));
            prop_assert_eq!(imported(text), Ok(rows(&tab)));
            prop_assert_eq!(rows(tab.import(text)).as_array().unwrap().len(), 1);
        }
    }
}
