//! Projects: entries that print as one report.

use crate::tab::Tab;
use serde_json::{Value, json};

fn id(tab: &Tab) -> String {
    tab.visit["id"].as_str().unwrap().to_owned()
}

fn included(tab: &Tab) -> Vec<String> {
    let chapters = tab.visit["chapters"].as_array().unwrap().iter();
    chapters.map(|chapter| chapter["line"]["id"].as_str().unwrap().to_owned()).collect()
}

fn list(tab: &Tab) -> Value {
    tab.notebook(json!({ "action": "list" }))
}

/// A run, the same with another count, and a next step opened as the page opens it.
fn three_runs() -> (Tab, Vec<String>) {
    let mut tab = Tab::at("#/nim/explore/seats?games=100");
    let mut ids = vec![id(tab.act(json!("skip")))];
    ids.push(id(tab.act(json!({ "set": { "games": "200" } })).reload().act(json!("skip"))));
    tab.open(&format!("#/nim/explore/sweep?project={}", tab.visit["project"].as_str().unwrap())).unwrap();
    ids.push(id(tab.act(json!("skip"))));
    (tab, ids)
}

#[test]
fn runs_that_follow_each_other_share_one_report_and_its_words() {
    let (mut tab, ids) = three_runs();
    tab.act(json!({ "paper": "report" })).act(json!({ "write": { "title": "三人の石取り", "motive": "負けたから" } }));
    assert_eq!(included(tab.reload()), ids);

    tab.open(&format!("#/nim/explore?entry={}", ids[0])).unwrap();
    assert_eq!(tab.act(json!({ "paper": "report" })).screen()["paper"]["motive"], "負けたから");
    assert_eq!(id(tab.act(json!({ "paper": null }))), ids[0]);
    let listing = list(&tab);
    assert_eq!((&listing["total"], listing["projects"].as_array().unwrap().len()), (&json!(3), 1));
    assert_eq!(listing["projects"][0]["link"]["label"], "三人の石取り");
}

#[test]
fn a_run_begun_elsewhere_stays_out_until_it_is_ticked() {
    let (mut tab, ids) = three_runs();
    let other = id(Tab::sharing(&tab.storage, "#/nim/explore/seats?games=300").act(json!("skip")));
    assert_eq!(included(tab.act(json!({ "paper": "report" }))), ids);
    tab.act(json!({ "include": [other, true] })).act(json!({ "include": [ids[0], false] }));
    assert_eq!(included(tab.reload()), [ids[1].clone(), ids[2].clone(), other]);

    tab.open(&format!("#/nim/explore?entry={}&paper=report", ids[0])).unwrap();
    assert_eq!(included(tab.reload()), ids[..1]);
}

#[test]
fn the_words_outlast_a_deleted_run_and_an_export_takes_the_runs_along() {
    let (mut tab, ids) = three_runs();
    let project = id(tab.act(json!({ "paper": "report" })).act(json!({ "write": { "found": "席1" } })));
    tab.notebook(json!({ "action": "delete", "id": ids[0] }));
    assert_eq!(included(tab.reload()), ids[1..]);
    tab.notebook(json!({ "action": "restore", "id": ids[0] }));

    let text = tab.notebook(json!({ "action": "export", "id": project }))["text"].clone();
    let mut elsewhere = Tab::at("#/nim/play");
    elsewhere.notebook(json!({ "action": "import", "text": text }));
    elsewhere.open(list(&elsewhere)["projects"][0]["link"]["address"].as_str().unwrap()).unwrap();
    assert_eq!((included(&elsewhere), &elsewhere.screen()["paper"]["found"]), (ids, &json!("席1")));
}

#[test]
fn the_study_tab_leads_back_to_a_finished_study() {
    let mut tab = Tab::at("#/nim/study?plan=3&stones=3");
    assert_eq!(tab.visit["earlier"], Value::Null);
    tab.act(json!("skip"));
    (0..3).for_each(|_| _ = tab.play("3").act(json!({ "revisit": null })));
    let mut tomorrow = Tab::sharing(&tab.storage, "#/nim/study");
    let address = tomorrow.visit["earlier"]["address"].clone();
    tomorrow.open(address.as_str().unwrap()).unwrap();
    assert_eq!(tomorrow.rows().len(), 3);
}

fn chapters(tab: &Tab, field: &str) -> Vec<Value> {
    tab.visit["chapters"].as_array().unwrap().iter().map(|chapter| chapter[field].clone()).collect()
}

#[test]
fn runs_of_one_kind_are_told_apart_by_what_was_changed() {
    let (mut tab, _) = three_runs();
    let contrasts = chapters(tab.act(json!({ "paper": "report" })), "contrast");
    assert_eq!(contrasts, ["1セットのゲーム数：100", "1セットのゲーム数：200", ""]);
}

#[test]
fn games_of_the_same_players_and_rule_are_counted_together() {
    let mut tab = Tab::at("#/nim/play?stones=3");
    let mut ids = Vec::new();
    for moves in ["3", "3", "2 1"] {
        ids.push(id(tab.play(moves)));
        tab.act(json!("again"));
    }
    tab.act(json!({ "set": { "stones": "2" } })).play("2").act(json!({ "paper": "report" }));
    ids.iter().for_each(|id| _ = tab.act(json!({ "include": [id, true] })));
    let tallies = chapters(&tab, "tally");
    let rows = |section: usize| &tallies[0]["sections"][section]["tables"][0]["rows"];
    assert_eq!(rows(0), &json!([["席1", "2"], ["席2", "1"], ["席3", "0"]]));
    assert_eq!(rows(1), &json!([["Aさん", "1"], ["Bさん", "0"], ["Cさん", "2"]]));
    assert_eq!(tallies[1..], [json!({ "sections": [] }), json!({ "sections": [] }), Value::Null]);
}

#[test]
fn a_report_that_a_participant_must_not_see_says_why_it_is_closed() {
    let (mut tab, _) = three_runs();
    let project = tab.visit["project"].as_str().unwrap().to_owned();
    tab.open(&format!("#/parity/study?project={project}")).unwrap();
    let study = id(tab.act(json!("skip")));
    tab.act(json!({ "answer": { "fresh": "yes" } })).act(json!("submit"));
    tab.open(&format!("#/nim/explore?entry={project}")).unwrap();
    assert_eq!((id(&tab), &tab.screen()["paper"]), (study, &Value::Null));
    assert_eq!(tab.visit["remark"], asobi::say!("project-blind"));
}
