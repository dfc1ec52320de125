//! Hand-outs, hand-ins and pools.

use super::records::stored;
use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

/// The address that a newly published Nim study opens at.
fn hand_out() -> String {
    let request = json!({ "title": "石取り", "game": "nim", "study": true, "setup": { "stones": 3 } });
    let page = Tab::at("#/nim/play").call("publish", request).unwrap()[0].as_str().unwrap().to_owned();
    let work: Value =
        serde_json::from_str(page.split_once("id=\"work\">").unwrap().1.split_once("</script>").unwrap().0).unwrap();
    format!("{}&{}", work["address"].as_str().unwrap(), work["handOut"].as_str().unwrap())
}

/// A group that guessed seat 2 and has played one game.
fn group(hand_out: &str, name: &str) -> Tab {
    let mut tab = Tab::at("#/nim/play");
    tab.visit = tab.call("visit", json!({ "address": hand_out, "focus": { "fixed": "seats" } })).unwrap();
    tab.act(json!({ "guess": { "worstSeat": "2", "worstPerson": "1" } })).act(json!("start"));
    tab.play("3").act(json!({ "revisit": null })).act(json!({ "write": { "author": name } }));
    tab
}

fn code(tab: &Tab) -> String {
    let reply = tab.notebook(json!({ "action": "export", "id": tab.visit["id"], "as": "code" }));
    reply["text"].as_str().unwrap().to_owned()
}

fn receive(teacher: &Tab, text: &str) -> Value {
    teacher.notebook(json!({ "action": "import", "text": text }))
}

fn pools(teacher: &Tab) -> Vec<Value> {
    teacher.notebook(json!({ "action": "list" }))["pools"].as_array().unwrap().clone()
}

fn open_pool(teacher: &mut Tab) -> &mut Tab {
    teacher.open(pools(teacher)[0]["link"]["address"].as_str().unwrap()).unwrap();
    teacher
}

/// Each row's loser and whose it is.
fn pooled(teacher: &Tab) -> Vec<String> {
    teacher.rows().iter().map(|row| format!("{} {}", row[6], row[9])).collect()
}

#[test]
fn a_code_is_short_and_survives_mail_and_chat() {
    let address = hand_out();
    let mut one = group(&address, "1班");
    for _ in 0..5 {
        one.play("1 1 1").act(json!({ "revisit": null }));
    }
    let (code, other) = (code(&one), code(&group(&address, "2班")));
    assert!(code.len() < 600, "{} characters", code.len());
    let wrapped = |width: usize, between: &str| {
        code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(between)
    };
    let file = one.notebook(json!({ "action": "export" }))["text"].as_str().unwrap().to_owned();
    for (text, count) in [
        (format!("Hi, ours is {code}Sent from my iPad"), 1),
        (format!("> {}", wrapped(4, "\r\n> ")), 1),
        (wrapped(75, "=\n").to_lowercase(), 1),
        (format!("{code}\n2班です「{other}」\n> {code}"), 2),
        (format!("1班です。{file}\n{other}\n{code}"), 2),
    ] {
        let mut teacher = Tab::at("#/nim/play");
        assert_eq!(receive(&teacher, &text)["added"], count, "{text}");
        teacher.open(one.visit["address"].as_str().unwrap()).unwrap();
        assert_eq!(stored(&teacher), stored(&one));
    }
}

#[test]
fn a_cut_off_or_mistyped_code_imports_nothing() {
    let (code, teacher) = (code(&group(&hand_out(), "1班")), Tab::at("#/nim/play"));
    let mistyped =
        |at: usize| format!("{}{}{}", &code[..at], if &code[at..=at] == "A" { "Q" } else { "A" }, &code[at + 1..]);
    for at in (9..code.len() - 2).step_by(7) {
        for broken in [code[..at].to_owned(), mistyped(at)] {
            let request = json!({ "action": "import", "text": format!("{code} {broken}") });
            assert_eq!(teacher.call("notebook", request).unwrap_err().code(), "broken-hand-in", "{at}");
        }
    }
    assert!(teacher.storage.borrow().is_empty());
}

#[test]
fn two_classes_with_one_rule_and_title_are_two_pools() {
    let teacher = Tab::at("#/nim/play");
    for class in [hand_out(), hand_out()] {
        ["1班", "2班"].iter().for_each(|name| drop(receive(&teacher, &code(&group(&class, name)))));
    }
    assert_eq!(pools(&teacher).len(), 2);
}

#[test]
fn a_renamed_hand_in_takes_its_correction_and_keeps_its_name() {
    let (mut pupil, mut teacher) = (group(&hand_out(), "x"), Tab::at("#/nim/play"));
    let first = code(&pupil);
    receive(&teacher, &first);
    teacher.notebook(json!({ "action": "rename", "id": pupil.visit["id"], "title": "1班" }));
    pupil.on_row("editRow", 0).act(json!({ "typeRow": { "takes": "2 1" } })).act(json!("saveRow"));
    assert_eq!(
        [receive(&teacher, &code(&pupil)), receive(&teacher, &first)].map(|reply| reply["updated"].clone()),
        [1, 0]
    );
    assert_eq!(pooled(open_pool(&mut teacher)), ["B 1班"]);
}

#[test]
fn a_pool_keeps_its_words_and_ticks_and_takes_late_arrivals() {
    let (class, mut teacher) = (hand_out(), Tab::at("#/nim/play"));
    let groups = ["1班", "2班", "3班"].map(|name| group(&class, name));
    receive(&teacher, &[code(&groups[0]), code(&groups[1])].join("\n"));
    open_pool(&mut teacher).act(json!({ "write": { "found": "席1が不利" } }));
    teacher.act(json!({ "count": [groups[0].visit["id"], false] }));
    receive(&teacher, &code(&groups[2]));
    assert_eq!(pooled(teacher.reload()), ["A 2班", "A 3班"]);

    let screen = open_pool(&mut teacher).act(json!({ "paper": "report" })).screen().clone();
    assert_eq!([&screen["paper"]["found"], &screen["prediction"]], [&json!("席1が不利"), &Value::Null]);
    assert_says(&teacher.report("guesses")[0]["finding"], "2件のうち、0件");
    assert!(screen["paper"]["method"].as_array().unwrap().iter().all(|fact| fact["value"] != "A"));

    let mut home = Tab::at("#/nim/play");
    receive(&home, &code(&teacher));
    assert_eq!(pooled(open_pool(&mut home).act(json!({ "count": [groups[0].visit["id"], true] })).reload()).len(), 3);
}

#[test]
fn an_unfinished_hand_in_is_never_carried_on_unasked() {
    let mut old_style = Tab::at("#/nim/study?person1=児童");
    let mut teacher = Tab::at("#/nim/play");
    receive(&teacher, &[code(&group(&hand_out(), "1班")), code(old_style.act(json!("skip")).play("1"))].join(" "));
    teacher.open("#/nim/study").unwrap();
    assert!(teacher.screen()["study"].is_null() && !teacher.screen().to_string().contains("児童"));
}

#[test]
fn the_next_game_keeps_its_seats_over_a_reload() {
    let mut tab = Tab::at("#/nim/play?stones=3&p3.player=easy");
    tab.act(json!({ "set": { "p1.name": "はると" } })).act(json!({ "set": { "p2.name": "ゆい" } }));
    let seats = |tab: &Tab| tab.screen()["setup"].clone();
    let next = seats(tab.play("3").act(json!("again")));
    assert_eq!(seats(tab.reload()), next);
}

#[test]
fn a_link_to_the_default_set_up_is_not_ones_own_game() {
    let mut tab = Tab::at("#/nim/play?stones=8");
    tab.play("1").open(Tab::at("#/nim/play").screen()["share"][0].as_str().unwrap()).unwrap();
    assert_eq!(tab.screen()["game"]["scene"]["surface"]["piles"][0]["left"], 21);
}

#[test]
fn a_deleted_entry_waits_in_the_bin() {
    let mut tab = Tab::at("#/nim/play");
    let id = tab.play("1").visit["id"].clone();
    let counts = |tab: &Tab| {
        ["lines", "bin"].map(|list| tab.notebook(json!({ "action": "list" }))[list].as_array().unwrap().len())
    };
    tab.notebook(json!({ "action": "delete", "id": id }));
    assert_eq!(counts(&Tab::sharing(&tab.storage, "#/nim/play")), [0, 1]);
    tab.notebook(json!({ "action": "restore", "id": id }));
    assert_eq!((counts(&tab), &tab.reload().screen()["game"]["length"]), ([1, 0], &json!(1)));
    tab.notebook(json!({ "action": "delete", "id": id }));
    tab.notebook(json!({ "action": "emptyBin" }));
    assert!(tab.storage.borrow().is_empty());
}

#[test]
fn instructions_wait_while_another_kind_of_work_is_looked_at() {
    let tab = Tab::at("#/nim/play");
    let edit =
        |shop: Value, patch| tab.call("workshop", json!({ "address": shop["address"], "patch": patch })).unwrap();
    let patches =
        [json!({ "howTo": "がんばれ & 100%" }), json!({ "kind": "parity/study" }), json!({ "kind": "nim/play" })];
    let shop = patches.into_iter().fold(json!({ "address": "#/publish?stones=9" }), edit);
    assert_eq!(shop["work"]["howTo"], "がんばれ & 100%");
    assert_says(&shop["work"]["address"], "stones=9");
}

#[test]
fn the_notebook_lists_a_class_once() {
    let (teacher, pool) = super::lessons::teacher_of("nim");
    let listed = || {
        let listing = teacher.notebook(json!({ "action": "list" }));
        assert_eq!(listing["total"], listing["lines"].as_array().unwrap().len());
        ["lines", "pools"].map(|list| listing[list].as_array().unwrap().iter().filter(|it| it["id"] == pool).count())
    };
    assert_eq!(listed(), [1, 0]);
    let mut pupil = super::lessons::pupil_of(&teacher, &pool);
    receive(&teacher, &code(pupil.act(json!("skip"))));
    assert_eq!(listed(), [0, 1]);
}
