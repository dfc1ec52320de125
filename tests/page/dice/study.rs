//! A class rolls dice.

use crate::tab::Tab;
use asobi_common::stats::Seed;
use rand::RngExt;
use serde_json::{Value, json};

fn sheet(tab: &Tab) -> Vec<Vec<&str>> {
    let rows = tab.screen()["study"]["sheet"]["table"]["rows"].as_array().unwrap();
    rows.iter().map(|row| row.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect()).collect()
}

fn class_counts(report: &[Value]) -> Vec<u32> {
    let rows = report[0]["tables"][0]["rows"].as_array().unwrap();
    rows.iter().map(|row| row[1].as_str().unwrap().parse().unwrap()).collect()
}

#[test]
fn screen_real_and_typed_rolls_add_up_to_the_class() {
    let mut tab = Tab::at("#/dice/study?each=5");
    tab.act(json!({ "guess": { "mode": "12" } })).act(json!("start"));
    tab.act(json!({ "answer": { "pupil": "あおい" } })).act(json!("submit"));
    let mut counts = [0; 11];
    for _ in 0..5 {
        let total = &tab.act(json!("submit")).screen()["tray"]["total"]["value"];
        counts[total.as_str().unwrap().parse::<usize>().unwrap() - 2] += 1;
    }
    tab.act(json!("submit"));
    assert_eq!(class_counts(&tab.report("results")), counts);

    tab.act(json!({ "answer": { "pupil": "あおい", "way": "real" } })).act(json!("submit"));
    assert!(!tab.screen()["study"]["fields"][0]["problem"].is_null());
    tab.act(json!({ "answer": { "pupil": "れん" } })).act(json!("submit")).act(json!({ "answer": { "times2": "２" } }));
    let plus_one = tab.screen()["study"]["fields"][0]["shortcuts"][0]["patch"].clone();
    tab.act(json!({ "answer": plus_one })).act(json!("submit"));
    tab.act(json!({ "typeRow": { "pupil": "3", "times12": "30" } })).act(json!("saveRow"));
    assert_eq!(sheet(&tab).len(), 2, "a row over the plan is asked about");
    tab.act(json!({ "saveAnyway": "add" }));
    (counts[0], counts[10]) = (counts[0] + 3, counts[10] + 30);
    let report = tab.report("results");
    assert_eq!((class_counts(&report), &report[0]["marks"][0]["right"]), (counts.into(), &json!(true)));
    assert_eq!(
        sheet(&tab).iter().map(|row| [row[0], row[12]]).collect::<Vec<_>>(),
        [["あおい", "5"], ["れん", "3"], ["3", "30"]]
    );
}

#[test]
fn a_teachers_spreadsheet_is_read_and_its_totals_are_checked() {
    let mut tab = Tab::at("#/dice/study?roll=1D6");
    let import = |text: &str| json!({ "importRows": { "text": text } });
    tab.act(json!("skip")).act(import("名前,1,2,3,4,5,6,合計\nA,1,2,3,4,5,5,20\nB,,7,3,4,6,0,20"));
    assert_eq!(class_counts(&tab.report("results")), [1, 9, 6, 8, 11, 5]);
    assert!(tab.try_act(import("名前,1,2,3,4,5,6,合計\nC,1,2,3,4,5,6,20")).is_err());
}

#[test]
fn an_import_points_out_rows_over_the_plan() {
    let text = "名前,1,2,3,4,5,6\nA,1,2,3,4,5,5\nB,1,2,3,44,5,5";
    let request = json!({ "action": "readSheet", "sheet": "dice", "setup": { "roll": "1D6" }, "text": text });
    let note = "書きまちがいがないか、たしかめてください：3行目「合わせて60回で、予定の20回より多くなっています。」";
    assert_eq!(Tab::at("#/dice/study").notebook(request)["notes"], json!([note]));
}

/// Of 200 classes of 30 who roll one die 20 times each, how many have a clear commonest face.
fn clear_leads(chance_of_six: f64) -> usize {
    let (tab, mut generator) = (Tab::at("#/dice/study"), Seed(1).stream(0));
    let is_clear = |_: &u32| {
        let mut counts = [0; 6];
        for _ in 0..600 {
            counts[if generator.random_bool(chance_of_six) { 5 } else { generator.random_range(0..5) }] += 1;
        }
        let text = format!("名前,1,2,3,4,5,6\nA,{}", counts.map(|count| count.to_string()).join(","));
        let request = json!({ "action": "readSheet", "sheet": "dice", "setup": { "roll": "1D6" }, "text": text });
        tab.notebook(request)["effect"] == "clear"
    };
    (0..200).filter(is_clear).count()
}

#[test]
fn a_lead_is_seldom_called_clear_unless_it_is_real() {
    let [fair, loaded] = [1.0 / 6.0, 0.25].map(clear_leads);
    println!("clear leads in 200: fair {fair}, loaded {loaded}");
    assert!(fair <= 10 && loaded >= 160);
}

#[test]
fn no_face_of_one_die_is_the_right_guess() {
    let mut tab = Tab::at("#/dice/study?roll=1D6");
    tab.act(json!({ "guess": { "mode": "6" } })).act(json!("start")).import("名前,1,2,3,4,5,6\nA,1,2,3,4,4,6");
    assert_eq!(tab.report("results")[0]["marks"][0]["right"], false);
}
