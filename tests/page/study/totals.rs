//! The teacher's grid of totals.

use super::lessons::{ask, hand_in, open_pool, pupil_of, teacher_of};
use crate::tab::Tab;
use serde_json::{Value, json};

fn grid(teacher: &Tab) -> &Value {
    &teacher.screen()["study"]["pool"]["grid"]
}

/// Types into a line's boxes from the left, one at a time. `_` passes a box over.
fn type_line(teacher: &mut Tab, place: usize, cells: &str) {
    for (column, cell) in cells.split(' ').enumerate().filter(|(_, cell)| *cell != "_") {
        let key = grid(teacher)["columns"][column]["key"].as_str().unwrap();
        teacher.act(json!({ "typeLine": [place, { key: cell }] }));
    }
}

fn typed(lab: &str, lines: &[&str]) -> (Tab, Value) {
    let (mut teacher, pool) = teacher_of(lab);
    open_pool(&mut teacher, &pool);
    lines.iter().enumerate().for_each(|(place, cells)| type_line(&mut teacher, place, cells));
    (teacher, pool)
}

/// A column of the first table of the results.
fn column(teacher: &Tab, column: usize) -> Vec<String> {
    let rows = teacher.report("results")[0]["tables"][0]["rows"].clone();
    rows.as_array().unwrap().iter().map(|row| row[column].as_str().unwrap().to_owned()).collect()
}

fn export(tab: &Tab) -> Value {
    json!({ "action": "receive", "text": ask(tab, json!({ "action": "export", "pool": tab.visit["id"] })) })
}

#[test]
fn typed_totals_join_the_hand_ins_and_nobody_counts_twice() {
    let (mut teacher, pool) = typed("nim", &["_ 1 2 3", "_ ６ _ _", "2班 0 6 0", "4 x 1 1"]);
    assert_eq!(column(&teacher, 1), ["7", "2", "3"]);
    type_line(&mut teacher, 2, "3");
    type_line(&mut teacher, 3, "_ 4");
    assert_eq!(column(teacher.reload(), 1), ["11", "9", "4"]);

    let mut pupil = pupil_of(&teacher, &pool);
    pupil.act(json!({ "guess": { "worstSeat": "2" } })).act(json!("start"));
    ask(&teacher, json!({ "action": "receive", "text": hand_in(&mut pupil, "１班 はると") }));
    assert_eq!(column(teacher.reload(), 1), ["11", "9", "4"], "a prediction alone displaces no line");
    pupil.play("3 3 3 3 3 3 1 1 1");
    ask(&teacher, json!({ "action": "receive", "text": hand_in(&mut pupil, "１班 はると") }));
    assert_eq!(column(teacher.reload(), 1), ["10", "7", "2"]);
    assert_eq!(teacher.rows().len(), 1, "totals make no rows");
    assert_eq!(teacher.report("slides").len(), 2, "the seats and the predictions, and nothing by person");
    teacher.act(json!({ "count": [pupil.visit["id"], false] })).act(json!({ "tickLine": [3, false] }));
    assert_eq!(column(&teacher, 1), ["7", "8", "3"]);
}

#[test]
fn a_line_over_the_plan_counts_only_when_ticked() {
    let (mut teacher, _) = typed("nim", &["_ 2 2 2", "_ 2 2 3"]);
    assert_eq!(column(&teacher, 1), ["2", "2", "2"]);
    assert_eq!(column(teacher.act(json!({ "tickLine": [1, true] })), 1), ["4", "4", "5"]);
    type_line(&mut teacher, 1, "_ 22");
    assert_eq!(column(&teacher, 1), ["2", "2", "2"]);
}

#[test]
fn each_lesson_projects_its_totals() {
    let (dice, _) = typed("dice", &["ひみつ 1 _ _ _ _ 9", "_ 2 _ _ _ _ 8"]);
    assert_eq!(column(&dice, 1)[..6], ["3", "0", "0", "0", "0", "17"]);
    let (parity, _) = typed("parity", &["ひみつ A 2", "_ A 4", "_ B never", "_ B"]);
    assert_eq!([&column(&parity, 1)[..2], &column(&parity, 2)[..2]], [["2", "3"], ["1", "気づかず"]]);
    let (reversi, _) = typed("othello", &["ひみつ 1 1 _ 30 2 _ _ 50", "_ 0 1 1 _ 1 1 _ 34", "_ 1 _ _ 37"]);
    assert_eq!(column(&reversi, 1), ["4", "1", "1", "2", "1.5"]);
    assert_eq!(
        reversi.report("slides")[1]["finding"],
        "ふつう（A）は2回で平均15.0個、変えたルール（C）は4回で平均21.0個"
    );
    for teacher in [dice, parity, reversi] {
        let slides = teacher.report("slides");
        assert!(!slides.is_empty() && !json!(slides).to_string().contains("ひみつ"));
    }
}

#[test]
fn reversi_totals_are_tested_pair_by_pair() {
    let finding = |line| typed("othello", &[line; 8]).0.report("results")[0]["finding"].to_string();
    assert!(finding("_ 0 2 _ _ 2 0").contains("はっきり黒"));
    assert!(finding("_ 2 0 _ _ 0 2").contains("はっきり白"));
    assert!(finding("_ 2 0 _ _ 2 0").contains("差は見えません"));
}

#[test]
fn two_devices_keep_each_others_lines_and_the_later_correction() {
    let (mut pc, pool) = typed("nim", &["_ 1 2 3"]);
    let mut phone = Tab::at("#/nim/play");
    ask(&phone, export(&pc));
    open_pool(&mut phone, &pool);
    type_line(&mut pc, 0, "_ 3 2 1");
    type_line(&mut pc, 1, "2 6 0 0");
    type_line(&mut phone, 1, "3 0 6 0");
    for _ in 0..2 {
        ask(&pc, export(&phone));
        open_pool(&mut pc, &pool);
        assert_eq!(column(&pc, 1), ["9", "8", "1"]);
    }
    ask(&phone, export(&pc));
    open_pool(&mut phone, &pool);
    assert_eq!(column(&phone, 1), ["9", "8", "1"]);
}

#[test]
fn the_grid_goes_to_a_spreadsheet_and_back_in_every_lesson() {
    for (lab, line) in [("nim", "=1 1 2 3"), ("dice", "_ 1 _ 3"), ("parity", "_ B end"), ("othello", "_ 1 1 _ 30 2")] {
        let (teacher, _) = typed(lab, &[line]);
        let file = teacher.work("report", json!({ "part": "export" })).unwrap()[0].clone();
        let (mut other, _) = typed(lab, &[]);
        other.act(json!({ "importLines": file })).act(json!({ "importLines": file }));
        assert_eq!(grid(&other)["lines"].as_array().unwrap().len(), 2, "{lab}");
        assert_eq!(other.report("results"), teacher.report("results"), "{lab}");
    }
}

#[test]
fn results_and_slides_say_which_lines_are_missing() {
    let warnings = |teacher: &Tab| teacher.report("results")[0]["warnings"].as_array().unwrap().len();
    let slide = |teacher: &Tab| teacher.report("slides")[0]["finding"].to_string();
    let (mut teacher, _) = typed("nim", &["_ 1 2 3", "ひみつ 4 x 2", "1 0 6 0"]);
    assert_eq!(warnings(&teacher), 2);
    assert!(slide(&teacher).contains("手入力の2件") && !slide(&teacher).contains("ひみつ"));
    type_line(&mut teacher, 1, "_ _ 0");
    teacher.act(json!({ "tickLine": [2, false] }));
    assert!(warnings(&teacher) == 0 && !slide(&teacher).contains("手入力"));
}

#[test]
fn a_nameless_line_takes_no_number_that_was_handed_in() {
    let (mut teacher, pool) = typed("nim", &[]);
    let mut pupil = pupil_of(&teacher, &pool);
    pupil.act(json!("skip")).play("3 3 3 3 3 3 3");
    ask(&teacher, json!({ "action": "receive", "text": hand_in(&mut pupil, "1") }));
    open_pool(&mut teacher, &pool);
    type_line(&mut teacher, 0, "_ 1 2 3");
    assert_eq!(column(&teacher, 1), ["2", "2", "3"]);
}

#[test]
fn reversi_totals_need_discs_enough_to_win_and_every_step_has_a_finding() {
    let (teacher, _) = typed("othello", &["_ 2 _ _ 2", "_ 1 _ 1 _ 1 1", "_ 1 1 _ _ 2"]);
    assert_eq!(grid(&teacher)["lines"][0]["wrong"], "usualDiscs");
    let results = teacher.report("results");
    assert!(results.len() == 3 && results.iter().all(|section| section["finding"] != ""));
    crate::tab::assert_says(&results[2]["finding"], "引き分けは、0.5勝");
}
