//! The notebook: keeping, two tabs, damage, export and import, pooling.

use crate::tab::{Storage, Tab, assert_says};
use asobi::text::Explain;
use serde_json::{Value, json};

const SEVEN_THREES: &str = "3 3 3 3 3 3 3";

fn export(tab: &Tab) -> Value {
    tab.notebook(json!({ "action": "export" }))["text"].clone()
}

fn import(tab: &Tab, text: &Value) -> Value {
    tab.notebook(json!({ "action": "import", "text": text }))
}

fn list(tab: &Tab) -> Value {
    tab.notebook(json!({ "action": "list" }))
}

/// The moves of every game in the notebook.
fn games(tab: &Tab) -> Vec<String> {
    let notebook: Value = serde_json::from_str(export(tab).as_str().unwrap()).unwrap();
    let moves = |entry: &Value| {
        entry["record"]["body"]["game"]["moves"].as_array().unwrap().iter().map(|take| take.as_str().unwrap()).collect()
    };
    let mut games: Vec<String> = notebook["entries"].as_array().unwrap().iter().map(moves).collect();
    games.sort();
    games
}

#[test]
fn a_game_carries_on_tomorrow_and_looking_stores_nothing() {
    let mut today = Tab::at("#/nim/play");
    assert!(today.storage.borrow().is_empty());
    today.play("3 1");
    assert_eq!(today.storage.borrow().len(), 1);
    assert_eq!(Tab::sharing(&today.storage, "#/nim/play").screen()["game"]["length"], 2);
    assert_eq!(Tab::sharing(&today.storage, "#/nim/play?stones=9").screen()["game"]["length"], 0);
}

#[test]
fn a_prediction_locks_and_a_changed_rule_starts_another_experiment() {
    let mut tab = Tab::at("#/nim/explore?games=50");
    tab.act(json!({ "predict": "席2" }));
    assert!(tab.screen()["work"]["results"].is_null() && tab.work("report", json!({ "part": "results" })).is_err());
    tab.act(json!("start"));
    assert_eq!(tab.try_act(json!({ "predict": "席1" })).unwrap_err().code(), "prediction-locked");
    let before = export(&tab);
    tab.act(json!({ "set": { "rows.1.stones": "9" } }));
    assert_eq!((export(&tab), &tab.screen()["prediction"]["text"]), (before, &json!("")));
    assert!(tab.screen()["work"]["results"].is_null());
}

#[test]
fn a_seeded_run_repeats_exactly_and_runs_again_with_new_luck() {
    let mut tab = Tab::at("#/nim/explore?games=500&seed=7");
    let first = tab.act(json!("skip")).report("results");
    assert_eq!(tab.act(json!("anew")).act(json!("skip")).report("results"), first);
    assert_ne!(tab.act(json!("again")).report("results"), first);
    assert_eq!(list(&tab)["total"], 3);
}

#[test]
fn trying_set_ups_out_adds_nothing_until_one_is_kept() {
    let mut tab = Tab::at("#/nim/explore/sweep");
    tab.act(json!("skip"));
    for stones in ["5", "", "50"] {
        tab.act(json!({ "set": { "stones": stones } }));
    }
    assert_says(&tab.report("results")[0]["finding"], "50個");
    assert_eq!(list(&tab)["total"], 1);
    assert_eq!(list(tab.act(json!("keep")))["total"], 2);
}

#[test]
fn two_tabs_that_play_on_from_one_game_keep_both_lines() {
    let mut one = Tab::at("#/nim/play");
    one.play("1");
    let mut other = Tab::sharing(&one.storage, "#/nim/play");
    one.play("2");
    other.play("3");
    one.play("2");
    other.play("3");
    assert_eq!(games(&one), ["122", "133"]);
}

#[test]
fn two_tabs_that_cannot_see_each_other_yet_keep_both_lines() {
    let mut one = Tab::at("#/nim/play");
    one.play("1");
    let lagging = Storage::new(one.storage.borrow().clone().into());
    Tab::sharing(&lagging, "#/nim/play").play("3");
    one.play("2");
    one.storage.borrow_mut().extend(lagging.take());
    assert_eq!(games(&one), ["12", "13"]);
}

#[test]
fn a_tab_follows_another_when_told_to_look() {
    let mut one = Tab::at("#/nim/play");
    Tab::sharing(&one.play("1").storage, "#/nim/play").play("2");
    assert_eq!(games(one.act(json!("look")).play("3")), ["123"]);
}

#[test]
fn import_updates_never_goes_back_and_keeps_what_diverged() {
    let (mut home, school) = (Tab::at("#/nim/play"), Tab::at("#/nim/play"));
    let monday = export(home.play("1"));
    let tuesday = export(home.play("2"));
    assert_eq!(import(&school, &monday)["added"], 1);
    assert_eq!(import(&school, &tuesday)["updated"], 1);
    import(&school, &monday);
    assert_eq!(games(&school), ["12"]);

    Tab::sharing(&school.storage, "#/nim/play").play("3");
    let wednesday = export(home.play("1"));
    assert_eq!([import(&school, &wednesday), import(&school, &wednesday)].map(|reply| reply["added"].clone()), [1, 0]);
    assert_eq!(games(&school), ["121", "123"]);
}

#[test]
fn a_failed_import_changes_nothing_and_names_the_file() {
    let good = export(Tab::at("#/nim/play").play("1"));
    let cut_off = &good.as_str().unwrap()[..60];
    let tab = Tab::at("#/nim/play");
    let files = json!([{ "name": "a.json", "text": good }, { "name": "b.json", "text": cut_off }]);
    let problem = tab.call("notebook", json!({ "action": "import", "files": files })).unwrap_err();
    assert!(problem.code() == "notebook-cut-off" && problem.message().starts_with("b.json"));
    assert!(tab.call("notebook", json!({ "action": "import", "text": good, "typo": 1 })).is_err());
    let huge = " ".repeat(asobi::notebook::MOST_BYTES + 1);
    assert_eq!(
        tab.call("notebook", json!({ "action": "import", "text": huge })).unwrap_err().code(),
        "import-too-large"
    );
    assert!(tab.storage.borrow().is_empty());
}

#[test]
fn damaged_and_newer_entries_are_kept_reported_and_exported() {
    let mut tab = Tab::at("#/nim/play");
    tab.play("1");
    let strange =
        [("aaa 1 nim/play 0", "{\"format\":1,\"id\":\"aa"), ("bbb 2 go/play 0", "{\"format\":3,\"pages\":[]}")];
    tab.storage.borrow_mut().extend(strange.map(|(key, text)| (key.to_owned(), text.to_owned())));
    let elsewhere = Tab::at("#/nim/play");
    assert_eq!(import(&elsewhere, &export(&tab))["unreadable"], 2);
    for tab in [&tab, &elsewhere] {
        assert_eq!(import(tab, &export(tab))["added"], 0);
        assert_eq!(list(tab)["total"], 1);
        assert_says(&list(tab)["unreadable"], "こわれている記録");
        assert_says(&list(tab)["unreadable"], "新しいあそびラボ");
        assert!(strange.iter().all(|(_, text)| tab.storage.borrow().values().any(|kept| kept == text)));
    }
}

#[test]
fn a_deleted_entry_comes_back_with_its_name() {
    let mut tab = Tab::at("#/nim/play");
    let id = tab.play("1").visit["id"].clone();
    tab.notebook(json!({ "action": "rename", "id": id, "title": "決勝" }));
    let deleted = tab.notebook(json!({ "action": "delete", "id": id }));
    assert_eq!(list(&tab)["total"], 0);
    import(&tab, &deleted["text"]);
    assert_eq!(list(&tab)["lines"][0]["link"]["label"], "決勝");
}

#[test]
fn thirty_pupils_pool_into_one_sheet_for_each_set_up() {
    let pupil = |number: usize| {
        let mut tab = Tab::at(if number < 30 { "#/nim/study?stones=２１" } else { "#/nim/study?stones=3" });
        tab.act(json!({ "set": { "person1": format!("児童{number}") } })).act(json!("skip"));
        json!({ "text": export(tab.play(if number < 30 { SEVEN_THREES } else { "3" })) })
    };
    let mut teacher = Tab::at("#/nim/play");
    teacher.notebook(json!({ "action": "import", "files": (0..32).map(pupil).collect::<Vec<_>>() }));
    let pools = list(&teacher)["pools"].as_array().unwrap().clone();
    assert_eq!(pools.len(), 2);
    let class = pools.iter().find(|pool| pool.to_string().contains("30件、30行")).unwrap();
    teacher.open(class["link"]["address"].as_str().unwrap()).unwrap();
    assert_says(&teacher.report("results")[0]["finding"], "30回のうち、いちばん多く負けた席は席1（30回）");
    assert_eq!(teacher.rows()[29][1], "児童29");
    assert_eq!(list(teacher.act(json!({ "paper": "report" })))["total"], 32);

    teacher.act(json!({ "write": { "found": "席" } })).act(json!({ "write": { "found": "席1が不利" } }));
    let tomorrow = Tab::sharing(&teacher.storage, teacher.visit["address"].as_str().unwrap());
    assert_eq!(tomorrow.screen()["paper"]["found"], "席1が不利");
    assert_says(&tomorrow.report("results")[0]["finding"], "30回のうち");
    assert_eq!((&list(&tomorrow)["total"], list(&tomorrow)["pools"].as_array().unwrap().len()), (&json!(33), 2));
}

#[test]
fn a_code_carries_the_settings_and_nothing_else() {
    let mut tab = Tab::at("#/nim/play");
    tab.act(json!({ "set": { "stones": "９" } })).act(json!({ "set": { "p1.name": "はると" } })).play("1");
    assert_eq!(tab.screen()["share"][0], "#/nim/play?stones=9");
    let address = tab.call("follow", json!({ "text": tab.screen()["share"][1] })).unwrap();
    let friend = Tab::at(address.as_str().unwrap());
    assert_eq!(friend.screen()["game"]["scene"]["surface"]["piles"][0]["left"], 9);
}

#[test]
fn a_rule_changed_while_the_set_up_is_refused_still_leaves_the_game_alone() {
    let mut tab = Tab::at("#/nim/play");
    let played = tab.play("3 3").visit["address"].as_str().unwrap().to_owned();
    for (key, value) in [("p1.name", "あ".repeat(41)), ("stones", "2".to_owned()), ("p1.name", String::new())] {
        tab.act(json!({ "set": { key: value } }));
    }
    assert_eq!(tab.screen()["game"]["length"], 0);
    tab.open(&played).unwrap();
    assert_says(&json!(tab.visit["entry"].as_str().unwrap().replace('"', "")), "stones:21");
}

#[test]
fn a_notebook_saved_in_format_1_opens_whole() {
    let saved = json!(include_str!("../data/notebook-1.json"));
    let mut tab = Tab::at("#/nim/play");
    assert_eq!([&import(&tab, &saved)["unreadable"], &list(&tab)["total"]], [0, 24]);
    let mut shown = Vec::new();
    for line in list(&tab)["lines"].as_array().unwrap() {
        tab.open(line["link"]["address"].as_str().unwrap()).unwrap();
        assert_eq!(tab.screen()["valid"], true, "{line}");
        shown.push(tab.screen().clone());
        if !tab.screen()["work"]["results"].is_null() {
            shown.push(tab.report("results").into());
        }
        shown.push(tab.act(json!({ "paper": "report" })).screen().clone());
    }
    let shown = Value::from(shown);
    for words in [
        "ねらったな",
        "のこり 19個",
        "書きかけ",
        "隅を取った",
        "奇数をのこす",
        "席2だと思う",
        "mod4 の次の席",
        "\"right\":true",
    ] {
        assert_says(&shown, words);
    }
    let elsewhere = Tab::at("#/nim/play");
    import(&elsewhere, &export(&tab));
    assert_eq!([export(&elsewhere), import(&elsewhere, &saved)["added"].clone()], [export(&tab), json!(0)]);
}

#[test]
fn two_tabs_that_make_the_same_move_keep_one_game() {
    let mut one = Tab::at("#/nim/play");
    let mut other = Tab::sharing(&one.play("1").storage, "#/nim/play");
    one.play("2");
    assert_eq!(games(other.play("2")), ["12"]);

    let lagging = Storage::new(one.storage.borrow().clone().into());
    Tab::sharing(&lagging, "#/nim/play").play("3");
    one.play("3").storage.borrow_mut().extend(lagging.take());
    assert_eq!(games(&one), ["123"]);
    assert_eq!(games(one.act(json!("look")).play("1")), ["1231"]);
}

#[test]
fn a_pool_holds_each_pupils_fullest_sheet_once() {
    let mut pupils = [(); 2].map(|()| Tab::at("#/nim/study?stones=3"));
    let mut teacher = Tab::at("#/nim/play");
    for pupil in &mut pupils {
        import(&teacher, &export(pupil.act(json!("skip")).play("3")));
    }
    let pool = list(&teacher)["pools"][0]["link"]["address"].as_str().unwrap().to_owned();
    teacher.open(&pool).unwrap();
    for pupil in &mut pupils {
        teacher.notebook(json!({ "action": "rename", "id": pupil.visit["id"], "title": "1班" }));
        import(&teacher, &export(pupil.act(json!({ "revisit": null })).play("3")));
    }
    assert_says(&list(&teacher)["pools"], "2件、4行");
    assert_says(&teacher.act(json!("look")).report("results")[0]["finding"], "4回");
    teacher.open(&pool).unwrap();
}

#[test]
fn going_back_to_the_report_shows_a_participant_nothing() {
    let mut tab = Tab::at("#/parity/study");
    let report = tab.act(json!("skip")).act(json!({ "paper": "report" })).visit["address"].clone();
    tab.act(json!({ "paper": null })).act(json!({ "answer": { "fresh": "yes" } })).act(json!("submit"));
    assert_eq!(tab.screen()["study"]["private"], true);
    tab.open(report.as_str().unwrap()).unwrap();
    assert_eq!(tab.screen()["paper"], Value::Null);
}

#[test]
fn an_impossible_game_does_not_block_its_screen() {
    for (address, opening) in [("#/nim/play", "look"), ("#/nim/study", "skip")] {
        let saved = export(Tab::at(address).act(json!(opening)).play("3"));
        let mut tab = Tab::at(address);
        import(&tab, &json!(saved.as_str().unwrap().replace("[\"3\"]", "[\"9\"]")));
        tab.open(address).unwrap();
        assert!(list(&tab)["total"] == 1 && tab.screen()["study"].is_null());
    }
}

/// The JSON pointer of every number and text inside `value`, taking only the ends of a list.
fn leaves(value: &Value, at: String) -> Vec<String> {
    match value {
        Value::Object(fields) => fields.iter().flat_map(|(key, inner)| leaves(inner, format!("{at}/{key}"))).collect(),
        Value::Array(items) => (0..items.len())
            .filter(|index| *index == 0 || index + 1 == items.len())
            .flat_map(|index| leaves(&items[index], format!("{at}/{index}")))
            .collect(),
        _ => vec![at],
    }
}

#[test]
fn no_hand_edited_value_takes_the_list_or_a_screen_down() {
    let saved: Value = serde_json::from_str(include_str!("../data/notebook-1.json")).unwrap();
    let mut failed = Vec::new();
    for entry in saved["entries"].as_array().unwrap() {
        for pointer in leaves(&entry["record"], "/record".to_owned()) {
            let is_text = entry.pointer(&pointer).unwrap().is_string();
            for wrong in if is_text { [json!(""), json!("999")] } else { [json!(0), json!(u32::MAX)] } {
                let mut edited = entry.clone();
                *edited.pointer_mut(&pointer).unwrap() = wrong.clone();
                let outcome = std::panic::catch_unwind(|| {
                    let mut tab = Tab::at("#/nim/play");
                    import(&tab, &json!(json!({ "asobiLabNotebook": 1, "entries": [edited] }).to_string()));
                    tab.open(&format!("#/{}", entry["record"]["activity"].as_str().unwrap())).unwrap();
                    for line in list(&tab)["lines"].as_array().unwrap() {
                        drop(tab.open(&format!("{}&paper=report", line["link"]["address"].as_str().unwrap())));
                    }
                });
                failed.extend(outcome.is_err().then(|| format!("{} {pointer} {wrong}", entry["record"]["activity"])));
            }
        }
    }
    assert_eq!(failed, [""; 0]);
}

#[test]
fn counts_that_do_not_add_up_to_the_run_give_no_results() {
    let mut saved: Value =
        serde_json::from_str(export(Tab::at("#/nim/explore?games=50").act(json!("skip"))).as_str().unwrap()).unwrap();
    saved["entries"][0]["record"]["body"]["experiment"]["tallies"][0][0][1] = json!(999);
    let mut tab = Tab::at("#/nim/play");
    import(&tab, &json!(saved.to_string()));
    tab.open("#/nim/explore?resume").unwrap();
    assert_eq!(tab.work("report", json!({ "part": "results" })).unwrap_err().code(), "damaged-results");
}

#[test]
fn a_fresh_start_is_still_fresh_after_a_reload() {
    let mut tab = Tab::at("#/nim/play");
    let address = tab.play("3").act(json!("anew")).visit["address"].clone();
    assert_eq!(Tab::sharing(&tab.storage, address.as_str().unwrap()).screen()["game"]["length"], 0);
}

#[test]
fn a_key_that_a_link_misspells_is_named() {
    assert_says(&Tab::at("#/nim/play?stone=12").visit["remark"], "stone");
    for address in
        ["#/nim/play?stones=12&p5.player=easy&p1.seat1=person&moves=1&ply=0", "#/othello/play?double=none&turn=3"]
    {
        assert_eq!(Tab::at(address).visit["remark"], Value::Null, "{address}");
    }
}

#[test]
fn format_1_rows_keep_every_cell() {
    let text = include_str!("../data/notebook-1.json");
    let (saved, tab) = (serde_json::from_str::<Value>(text).unwrap(), &mut Tab::at("#/nim/play"));
    import(tab, &json!(text));
    let studies = saved["entries"].as_array().unwrap().iter().filter(|entry| entry["record"]["progress"].is_object());
    let mut compared = 0;
    for entry in studies {
        let activity = entry["record"]["activity"].as_str().unwrap();
        tab.open(&format!("#/{activity}?entry={}", entry["id"].as_str().unwrap())).unwrap();
        let request = json!({ "action": "readSheet", "sheet": activity.split('/').next(), "id": entry["id"], "text": tab.sheet() });
        let rows = tab.notebook(request)["rows"].clone();
        for (place, old) in entry["record"]["progress"]["rows"].as_array().unwrap().iter().enumerate() {
            for (key, cell) in old["cells"].as_object().unwrap().iter().filter(|(key, _)| *key != "moveNotes") {
                assert_eq!(
                    rows[place][key].to_string().replace("null", "").trim_matches('"'),
                    cell,
                    "{activity} {key}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 30);
}

#[test]
fn a_notebook_saved_in_format_2_opens_whole() {
    let text = include_str!("../data/notebook-2.json");
    let (saved, mut tab) = (serde_json::from_str::<Value>(text).unwrap(), Tab::at("#/nim/play"));
    assert_eq!(import(&tab, &json!(text))["unreadable"], 0);
    let kept: Value = serde_json::from_str(export(&tab).as_str().unwrap()).unwrap();
    for entry in saved["entries"].as_array().unwrap() {
        let twin = kept["entries"].as_array().unwrap().iter().find(|twin| twin["id"] == entry["id"]).unwrap();
        for pointer in leaves(&entry["record"], "/record".to_owned()) {
            assert_eq!(twin.pointer(&pointer), entry.pointer(&pointer), "{pointer}");
        }
        let (path, id) = (entry["record"]["activity"].as_str().unwrap(), entry["id"].as_str().unwrap());
        tab.open(&format!("#/{path}?entry={id}")).unwrap();
        assert_eq!([&tab.visit["id"], &tab.screen()["valid"]], [&entry["id"], &json!(true)], "{path}");
        if !tab.screen()["work"]["results"].is_null() {
            assert!(!tab.report("results").is_empty(), "{path}");
        }
    }
}
