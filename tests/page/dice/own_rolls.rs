//! One's own rolls are counted and kept.

use super::{at, logged, number};
use crate::tab::{Tab, assert_says, objects_with};
use serde_json::{Value, json};

/// The counts in the table under the user's own histogram.
fn own_counts(tab: &Tab) -> Vec<f64> {
    let rows = tab.screen()["tray"]["counting"]["counted"]["tables"][0]["rows"].as_array().unwrap();
    rows.iter().map(|row| number(&row[1])).collect()
}

#[test]
fn the_whole_history_comes_back_with_its_dice() {
    let mut tab = at("dice/play", &[("roll", &"1D100<=65")]);
    tab.act(json!({ "rollMany": 100 })).act(json!({ "set": { "roll": "2D6+1" } }));
    tab.act(json!({ "rollMany": 1000 })).act(json!("roll"));
    let again = Tab::sharing(&tab.storage, "#/dice/play");
    let older = again.work("report", json!({ "part": "history", "input": 1 })).unwrap();
    let rolls = [logged(&again), objects_with(&older, "number")].concat();
    assert!(rolls.iter().map(|roll| roll["number"].as_u64().unwrap()).eq((1..=1101).rev()));
    let mut counts = vec![0.0; 11];
    for roll in &rolls[..1001] {
        let dice: f64 = roll["dice"].as_str().unwrap().split(' ').map(|die| die.parse::<f64>().unwrap()).sum();
        assert_eq!(dice + 1.0, number(&roll["total"]));
        counts[dice as usize - 2] += 1.0;
    }
    assert_eq!(own_counts(&again), counts);
    for roll in &rolls[1001..] {
        let (die, result) = roll["total"].as_str().unwrap().split_once(' ').unwrap();
        assert_eq!(die.parse::<u32>().unwrap() <= 65, result == "成功");
    }
}

#[test]
fn clearing_outlasts_a_reload_and_can_still_be_undone() {
    let mut tab = Tab::at("#/dice/play");
    tab.act(json!({ "rollMany": 10 })).act(json!({ "clear": true }));
    let mut tab = Tab::sharing(&tab.storage, "#/dice/play");
    assert_eq!(logged(&tab).len(), 0);
    assert_eq!(logged(tab.act(json!({ "clear": false }))).len(), 10);
    let first = tab.visit["address"].as_str().unwrap().to_owned();
    assert_eq!(logged(tab.act(json!({ "clear": true })).act(json!("roll"))).len(), 1);
    assert_eq!(logged(Tab::sharing(&tab.storage, &first).act(json!({ "clear": false }))).len(), 10);
}

#[test]
fn the_theory_waits_for_the_guess_and_prints_with_ones_own_rolls() {
    let mut tab = Tab::at("#/dice/explore");
    assert!(tab.try_act(json!("roll")).is_err());
    tab.act(json!({ "guess": { "mode": "6" } })).act(json!("start")).act(json!({ "rollMany": 30 }));
    tab.act(json!({ "real": true })).act(json!({ "tap": 12 })).act(json!({ "writeRolls": "7 7 3 9 11" }));
    assert!(tab.try_act(json!({ "tap": 13 })).is_err());
    assert_eq!((tab.report("review").len(), tab.report("results").len()), (0, 1));
    let report = tab.act(json!("check")).report("results");
    let rolls =
        |section: &Value| section["tables"][0]["rows"].as_array().unwrap().iter().map(|row| number(&row[1])).sum();
    assert_eq!([&report[0], &report[1]].map::<_, f64>(rolls), [36.0, 10_000.0]);
    assert_eq!((&report[2]["marks"][0]["answer"], &report[2]["marks"][0]["right"]), (&json!("7"), &json!(false)));
    assert_eq!(Tab::sharing(&tab.storage, "#/dice/explore").report("results"), report);
}

#[test]
fn real_rolls_are_kept_with_the_prediction_and_stay_out_of_links() {
    let mut tab = Tab::at("#/dice/explore/fairness");
    tab.act(json!({ "guess": { "verdict": "uneven" } })).act(json!("start"));
    tab.act(json!({ "tap": 2 }))
        .act(json!({ "tap": 5 }))
        .act(json!("takeBack"))
        .act(json!({ "writeRolls": "6が60回" }));
    let mut tab = Tab::sharing(&tab.storage, "#/dice/explore/fairness");
    let verdict = &tab.act(json!("check")).report("review")[0];
    assert_eq!(verdict["finding"], "このサイコロはかたよっています。6が出すぎです（61回のうち60回）。");
    assert!(tab.act(json!({ "tap": 1 })).screen()["work"]["review"].is_null());
    assert_eq!(own_counts(&tab), [1.0, 1.0, 0.0, 0.0, 0.0, 60.0]);
    assert_eq!(tab.act(json!("check")).report("review")[0]["marks"][0]["right"], true);
    assert_eq!(tab.screen()["share"][0], "#/dice/explore/fairness?new=");
    assert!(!tab.visit["address"].as_str().unwrap().contains("tally"));
    tab.act(json!("takeBack")).act(json!("takeBack"));
    assert_eq!(tab.screen()["tray"]["counting"]["pad"]["fields"][0]["value"], "6が60回");
}

#[test]
fn a_doubtful_tally_is_a_question_and_no_verdict() {
    let mut tab = Tab::at("#/dice/explore/fairness");
    tab.act(json!("skip")).act(json!({ "writeRolls": "351 624 152" }));
    assert_eq!(tab.try_act(json!("check")).unwrap_err().code(), "dice-tally-which");
    let meant = tab.screen()["tray"]["counting"]["pad"]["fields"][0]["readings"][0]["value"].clone();
    assert_eq!(
        own_counts(tab.act(json!({ "writeRolls": meant })).act(json!("addRolls"))),
        [2.0, 2.0, 1.0, 1.0, 2.0, 1.0]
    );
}

#[test]
fn a_released_link_with_a_tally_still_gives_its_verdict() {
    let mut tab = at("dice/explore/fairness", &[("tally", &"4 4 1 2 6 6"), ("inOrder", &"yes")]);
    assert_eq!(tab.act(json!("skip")).report("review").len(), 1);
    assert_eq!(own_counts(&tab), [1.0, 1.0, 0.0, 2.0, 0.0, 2.0]);
}

/// Opens a record as the released version stored it.
fn released(mut record: Value) -> Tab {
    (record["seed"], record["start"]) = (json!(1), json!({ "time": 1, "core": "0.1.0" }));
    let entry =
        json!({ "format": 1, "id": "0123456789ab", "version": { "b7c53f81": 1 }, "updated": 1, "record": record });
    let mut file: Value = serde_json::from_str(include_str!("../../data/notebook-1.json")).unwrap();
    file["entries"] = json!([entry]);
    let mut tab = Tab::at("#/dice/play");
    tab.notebook(json!({ "action": "import", "text": file.to_string() }));
    tab.open(&format!("#/{}?entry=0123456789ab", record["activity"].as_str().unwrap())).unwrap();
    tab
}

#[test]
fn released_entries_show_what_they_showed() {
    let roll =
        json!({ "expression": "4D6KH3 # x 10", "seed": "WgUj2pBvkKfqFWHXl8x2b9K9nFLmWMZVtWHLPpE5BZM", "total": 7 });
    let tab = released(json!({ "activity": "dice/play", "setup": { "roll": "4d6kh3 x 10" }, "rolls": [roll] }));
    assert_eq!((&tab.screen()["tray"]["total"]["value"], &logged(&tab)[0]["total"]), (&json!("7"), &json!("7")));

    let setup = json!({ "rows": "1-2", "rows.1.roll": "4d6 kh3", "rows.2.roll": "3d6r[<10]" });
    let tab = released(json!({ "activity": "dice/explore/compare", "setup": setup, "tallies": [] }));
    assert_says(&json!(tab.report("results")), "4〜24");

    let (setup, guesses) = (json!({ "sides": "6", "tally": "8 12 9 6 10 15 (red)" }), json!({ "verdict": "fair" }));
    let tab =
        released(json!({ "activity": "dice/explore/fairness", "setup": setup, "guesses": guesses, "tallies": [] }));
    let mark = &tab.report("review")[0]["marks"][0];
    assert_eq!([&mark["guess"], &mark["answer"]], ["公平らしい", "まだわからない"]);
    assert_eq!(own_counts(&tab), [8.0, 12.0, 9.0, 6.0, 10.0, 15.0]);
}

#[test]
fn a_roll_that_was_taken_back_stays_away() {
    let mut tab = Tab::at("#/dice/explore/fairness");
    tab.act(json!("skip")).act(json!({ "set": { "sides": "4" } })).act(json!({ "tap": 4 })).act(json!("takeBack"));
    assert_eq!(Tab::sharing(&tab.storage, "#/dice/explore/fairness").screen()["tray"]["counting"]["rolls"], 0);
    assert_eq!(tab.notebook(json!({ "action": "list" }))["lines"].as_array().unwrap().len(), 1);
}

#[test]
fn a_total_that_cannot_come_up_is_no_guess_but_a_stored_one_stands() {
    for (roll, guess, is_taken) in
        [("2D6", "13", false), ("2D6", "1", false), ("1D6*2", "3", false), ("2D6", "12", true)]
    {
        for path in ["dice/explore", "dice/study"] {
            let mut tab = at(path, &[("roll", &roll)]);
            let started = tab.act(json!({ "guess": { "mode": guess } })).try_act(json!("start"));
            assert_eq!(started.is_ok(), is_taken, "{path} {roll} {guess}");
        }
    }
    let mut tab = Tab::at("#/dice/explore");
    tab.act(json!({ "guess": { "mode": "12" } })).act(json!("start"));
    tab.visit["entry"] = json!(tab.visit["entry"].as_str().unwrap().replace(r#""mode":"12""#, r#""mode":"13""#));
    let report = tab.act(json!("check")).reload().report("results");
    let mark = objects_with(&report[report.len() - 2], "right")[0];
    assert_eq!((&mark["guess"], &mark["right"]), (&json!("13"), &json!(false)));
}

#[test]
fn a_report_labels_the_commonest_total_and_prints_two_charts_and_no_table() {
    for (roll, first, last, step) in [("2D6", 2, 12, 1), ("3D6", 3, 18, 1), ("2D12", 3, 23, 2)] {
        let mut tab = at("dice/explore", &[("roll", &roll)]);
        tab.act(json!({ "guess": { "mode": "6" } })).act(json!("start")).act(json!({ "rollMany": 30 }));
        let report = tab.act(json!("check")).report("results");
        let printed = report.iter().filter(|section| section["repeats"] == false);
        let charts: Vec<&Value> = printed.flat_map(|section| section["figures"].as_array().unwrap()).collect();
        assert_eq!(charts.len(), 2);
        for chart in charts {
            let labels = chart["xTicks"].as_array().unwrap().iter().map(|tick| number(&tick["label"]) as i32);
            assert!(labels.eq((first..=last).step_by(step)), "{roll}");
        }
        assert!(objects_with(&json!(report), "folded").iter().all(|table| table["folded"] == true));
        assert_eq!(report[0]["rules"]["picture"]["kind"], "grid");
    }
}

#[test]
fn where_all_totals_tie_only_that_guess_is_right() {
    let cases =
        [("1D12", "7", false), ("1D12", "どれも同じ", true), ("2D6", "All equal", false), ("3D6", "１１", true)];
    for (roll, guess, right) in cases {
        let mut tab = at("dice/explore/odds", &[("roll", &roll)]);
        let is_unfinished = |tab: &Tab| tab.notebook(json!({ "action": "list" }))["lines"][0]["unfinished"] == true;
        assert!(is_unfinished(tab.act(json!({ "guess": { "mode": guess } })).act(json!("start")).act(json!("roll"))));
        let report = Value::from(tab.act(json!("check")).report("review"));
        let mark = objects_with(&report, "right")[0];
        assert_eq!((&mark["guess"], &mark["right"]), (&json!(guess.replace('１', "1")), &json!(right)));
        assert!(!is_unfinished(&tab));
    }
}

#[test]
fn the_box_for_real_rolls_reads_its_own_example_and_names_what_it_refuses() {
    for roll in ["1D4", "2D6", "3D6+2"] {
        let mut tab = at("dice/explore/odds", &[("roll", &roll)]);
        tab.act(json!("skip")).act(json!({ "real": true }));
        let hint = tab.screen()["tray"]["counting"]["pad"]["fields"][0]["hint"].as_str().unwrap().to_owned();
        tab.act(json!({ "writeRolls": hint.split(['「', '」']).nth(1) })).act(json!("addRolls"));
        assert_eq!(tab.screen()["tray"]["counting"]["rolls"], 8);
    }
    let mut tab = Tab::at("#/dice/explore/odds");
    tab.act(json!("skip"));
    let cases =
        [("７、８　１３、５", "no-face"), ("1が8回 2が12回", "no-face"), ("3と4、2と6", "faces"), ("3 and 4", "faces")];
    for (text, fault) in cases {
        let refusal = tab.act(json!({ "writeRolls": text })).try_act(json!("addRolls")).unwrap_err();
        assert_eq!(refusal.code(), format!("dice-tally-{fault}"), "{text}");
    }
}
