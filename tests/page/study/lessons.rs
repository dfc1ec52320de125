//! The teacher's page: lessons, hand-outs, hand-ins and what the class is shown.

use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

pub fn ask(tab: &Tab, request: Value) -> Value {
    tab.call("class", request).unwrap()
}

fn lessons(tab: &Tab) -> Vec<Value> {
    ask(tab, json!({ "action": "list" }))["lessons"].as_array().unwrap().clone()
}

/// A teacher who has handed out a lab's lesson, and the id of its pool.
pub fn teacher_of(lab: &str) -> (Tab, Value) {
    let teacher = Tab::at("#/nim/play");
    let lesson = lessons(&teacher).into_iter().find(|lesson| lesson["lab"] == lab).unwrap();
    let pool = ask(&teacher, json!({ "action": "handOut", "address": lesson["address"] }));
    (teacher, pool)
}

/// A clean device that has opened the pupils' link.
pub fn pupil_of(teacher: &Tab, pool: &Value) -> Tab {
    let link = ask(teacher, json!({ "action": "open", "pool": pool }))["join"].clone();
    let mut pupil = Tab::at("#/nim/play");
    let joined = ask(&pupil, json!({ "action": "join", "code": link.as_str().unwrap().rsplit('/').next() }));
    let work = &pupil.call("workshop", json!({ "address": joined[1] })).unwrap()["work"];
    let address = format!("{}&{}", work["address"].as_str().unwrap(), work["handOut"].as_str().unwrap());
    pupil.visit = pupil.call("visit", json!({ "address": address, "focus": { "fixed": work["fixed"] } })).unwrap();
    pupil
}

fn submit(tab: &mut Tab, answers: Value) {
    tab.act(json!({ "answer": answers })).act(json!("submit"));
}

pub fn hand_in(pupil: &mut Tab, name: &str) -> String {
    pupil.act(json!({ "write": { "author": name } }));
    let code = pupil.notebook(json!({ "action": "export", "id": pupil.visit["id"], "as": "code" }));
    format!("https://www.example.ed.jp/sansu/asobi/index.html#/class?in={}", code["text"].as_str().unwrap())
}

pub fn open_pool(teacher: &mut Tab, pool: &Value) -> Vec<Value> {
    let class = ask(teacher, json!({ "action": "open", "pool": pool }));
    teacher.open(class["pool"].as_str().unwrap()).unwrap();
    teacher.screen()["study"]["pool"]["members"].as_array().unwrap().clone()
}

#[test]
fn each_lesson_fills_45_minutes_and_answers_its_worksheet() {
    let teacher = Tab::at("#/nim/play");
    assert_eq!(lessons(&teacher).len(), 4);
    for lesson in lessons(&teacher) {
        assert_eq!(lesson["plan"][4][1], 45);
        assert_eq!(lesson["worksheet"].as_array().unwrap().len(), 5);
        let (teacher, pool) = teacher_of(lesson["lab"].as_str().unwrap());
        assert_eq!(ask(&teacher, json!({ "action": "open", "pool": pool }))["lesson"][1], true);
        assert_eq!(pupil_of(&teacher, &pool).screen()["valid"], true);
    }
}

#[test]
fn thirty_numbered_pupils_make_equal_groups_and_count_at_once() {
    let (mut teacher, pool) = teacher_of("parity");
    for number in 1..=30 {
        let mut pupil = pupil_of(&teacher, &pool);
        submit(&mut pupil, json!({ "classNumber": number.to_string(), "predicted": (4 + number % 3).to_string() }));
        let answers = [
            "まだよくわからないけど、たくさん取ってみる",
            "ロボットと同じ数だけ取るといいかもしれない",
            "最後に2個のこすと勝てた",
            "はじめの数を見て、先手か後手かを決める",
            "全部の数が奇数のときは先手にする",
            "ぐう数なら後手。取り方は関係ないと思う",
        ];
        // The sides that the worksheet's answers give.
        for (side, answer) in ["second", "first", "first", "second", "second", "first"].into_iter().zip(answers) {
            submit(&mut pupil, json!({ "side": side }));
            while pupil.screen()["game"]["over"] == false {
                let piles = pupil.screen()["game"]["scene"]["surface"]["piles"].as_array().unwrap();
                let take = piles.iter().find_map(|pile| pile["takes"][0]["play"].as_str()).unwrap().to_owned();
                pupil.play(&take);
            }
            assert_eq!(pupil.act(json!({ "revisit": null })).screen()["study"]["text"][0], "あなたの勝ちでした。");
            submit(&mut pupil, json!({ "answer": answer }));
        }
        (0..3).for_each(|_| submit(&mut pupil, json!({ "canWin": "yes" })));
        let explanation = "1回に取れるのは奇数だけなので、のこりの数は偶数と奇数がじゅんばんに入れかわるから。";
        submit(&mut pupil, json!({ "explanation": explanation }));
        assert_eq!(pupil.screen()["study"]["text"][0], format!("予想は{}勝、結果は6勝でした。", 4 + number % 3));
        let link = hand_in(&mut pupil, &format!("{number}番 やまだはると"));
        let modules = ask(&pupil, json!({ "action": "qr", "link": link }))["size"].as_u64().unwrap() - 8;
        assert!(modules <= 101, "{modules} modules for {} characters", link.len());
        for _ in 0..2 {
            ask(&teacher, json!({ "action": "receive", "text": link }));
        }
    }
    let members = open_pool(&mut teacher, &pool);
    assert_eq!(members.iter().filter(|member| member["judgement"]["provisional"] == true).count(), 30);
    assert_eq!(teacher.report("results")[0]["tables"][0]["rows"][0], json!(["人数", "15", "15"]));
    let predictions =
        "30人のうち、予想どおりの回数だけ勝った人は10人。予想より多かった人は20人、少なかった人は0人でした。";
    assert_eq!(teacher.report("slides")[1]["finding"], predictions);
    teacher.act(json!({ "judge": [members[0]["id"], { "from": "2" }] })).act(json!("confirm"));
    let members = open_pool(&mut teacher, &pool);
    assert!(members.iter().all(|member| member["judgement"]["provisional"] == false));
    assert_eq!([0, 1].map(|place| members[place]["judgement"]["fields"][0]["value"].clone()), ["2", "5"]);
    assert_eq!(teacher.report("results")[0]["warnings"], json!([]));
}

#[test]
fn slides_name_nobody_and_mark_the_predictions() {
    let (mut teacher, pool) = teacher_of("nim");
    for (group, guess) in [("ひみつ班", "3"), ("ひみつ組", "1"), ("ひみつ隊", "3")] {
        let mut pupil = pupil_of(&teacher, &pool);
        pupil.act(json!({ "set": { "person1": "ひみつ子" } })).act(json!({ "guess": { "worstSeat": guess } }));
        pupil.act(json!("start")).play("3 3 3 3 3 3 1 1 1");
        ask(&teacher, json!({ "action": "receive", "text": hand_in(&mut pupil, group) }));
        open_pool(&mut teacher, &pool);
        assert!(!json!(teacher.report("slides")).to_string().contains("ひみつ"));
    }
    assert_says(&teacher.report("slides").last().unwrap()["finding"], "3件のうち、2件");
}

#[test]
fn only_a_hand_in_is_received_and_a_second_device_gives_the_same_link() {
    let (teacher, pool) = teacher_of("nim");
    let (mut stranger, phone) = (Tab::at("#/nim/play"), Tab::at("#/nim/play"));
    let game = hand_in(stranger.play("1"), "はると");
    let refusal = phone.call("class", json!({ "action": "receive", "text": game })).unwrap_err();
    assert_eq!((refusal.code(), phone.storage.borrow().len()), ("class-not-a-hand-in", 0));

    let link = hand_in(pupil_of(&teacher, &pool).act(json!("skip")), "1班");
    let receipt = ask(&phone, json!({ "action": "receive", "text": link }));
    let join = |tab, pool| ask(tab, json!({ "action": "open", "pool": pool }))["join"].clone();
    assert_eq!(join(&phone, &receipt["pool"]), join(&teacher, &pool));
}

fn paper_sheet(teacher: &Tab, pool: &Value) -> String {
    ask(teacher, json!({ "action": "paper", "pool": pool })).as_str().unwrap().to_owned()
}

/// Each member's name and summary.
fn listed(teacher: &mut Tab, pool: &Value) -> Value {
    open_pool(teacher, pool).iter().map(|member| json!([member["link"]["label"], member["summary"]])).collect()
}

#[test]
fn a_class_paper_sheet_is_locked_and_counts_once_it_has_a_row() {
    let (mut teacher, pool) = teacher_of("dice");
    let class = |teacher: &Tab| ask(teacher, json!({ "action": "open", "pool": pool }));
    let before = class(&teacher);
    teacher.open(&paper_sheet(&teacher, &pool)).unwrap();
    assert_eq!([&teacher.screen()["setup"], &teacher.screen()["study"]["sheet"]["total"]], [&json!([]), &json!(0)]);
    teacher.act(json!({ "set": { "roll": "1D6" } }));
    assert_eq!(listed(&mut teacher, &pool), json!([]));
    assert_eq!(ask(&teacher, json!({ "action": "list" }))["handOuts"][0][1], "提出 0件");

    teacher.open(&paper_sheet(&teacher, &pool)).unwrap();
    teacher.act(json!({ "typeRow": { "pupil": "3", "times12": "20" } })).act(json!("saveRow"));
    let sheet = teacher.visit["id"].clone();
    assert_eq!(ask(&teacher, json!({ "action": "open", "pool": sheet }))["join"], before["join"]);
    assert_eq!(listed(&mut teacher, &pool), json!([["紙の記録", "20回分"]]));
    let mut phone = Tab::at("#/nim/play");
    let file = teacher.notebook(json!({ "action": "export", "id": pool }));
    ask(&phone, json!({ "action": "receive", "text": file["text"] }));
    assert_eq!(listed(&mut phone, &pool), json!([["紙の記録", "20回分"]]));
    assert_eq!(phone.screen()["study"]["pool"]["tally"], "提出 0件、紙の記録");
    assert_eq!(paper_sheet(&phone, &pool), paper_sheet(&teacher, &pool));
    let refusal = pupil_of(&teacher, &pool).try_act(json!({ "set": { "roll": "1D6" } })).unwrap_err();
    assert_eq!(refusal.code(), "not-now");
}

#[test]
fn a_class_with_real_dice_records_no_more_than_the_planned_rolls() {
    let (teacher, pool) = teacher_of("dice");
    let mut pupil = pupil_of(&teacher, &pool);
    submit(pupil.act(json!("skip")), json!({ "pupil": "れん", "way": "real" }));
    for (sevens, rows) in [("200", 0), ("16", 0), ("15", 1)] {
        submit(&mut pupil, json!({ "times2": "5", "times7": sevens }));
        assert_eq!(pupil.rows().len(), rows);
        assert_eq!(pupil.screen()["study"]["fields"][5]["problem"].is_null(), rows == 1);
    }
}

#[test]
fn a_class_lists_those_who_quit_as_stopped() {
    for games in [0, 1] {
        let (mut teacher, pool) = teacher_of("parity");
        let mut pupil = pupil_of(&teacher, &pool);
        submit(&mut pupil, json!({ "classNumber": "1" }));
        submit(&mut pupil, json!({ "side": "first" }));
        while games == 1 && pupil.screen()["game"]["over"] == false {
            let take = pupil.screen()["game"]["scene"]["surface"]["piles"][0]["takes"][0]["play"].clone();
            pupil.act(json!({ "play": take }));
        }
        pupil.act(json!({ "revisit": null })).act(json!("otherWay")).act(json!("otherWay"));
        ask(&teacher, json!({ "action": "receive", "text": hand_in(&mut pupil, "さくら") }));
        assert_eq!(listed(&mut teacher, &pool), json!([["さくら", format!("{games}ゲーム、とちゅうでやめた")]]));
        assert_eq!(pupil.act(json!("otherWay")).screen()["study"]["title"], "ゲーム 1 / 6", "they can carry on");
    }
}

/// The losses of each seat.
fn losses(teacher: &mut Tab, pool: &Value) -> Value {
    open_pool(teacher, pool);
    teacher.report("results")[0]["tables"][0]["rows"].as_array().unwrap().iter().map(|row| row[1].clone()).collect()
}

fn receive(teacher: &Tab, pupil: &mut Tab, name: &str) -> Value {
    ask(teacher, json!({ "action": "receive", "text": hand_in(pupil, name) }))
}

fn lose(tab: &mut Tab, seat: &str) {
    tab.act(json!({ "typeRow": { "loserSeat": seat, "loser": "" } })).act(json!("saveRow"));
}

#[test]
fn a_teachers_corrections_outlast_a_second_hand_in_and_a_move() {
    let (mut teacher, pool) = teacher_of("nim");
    let mut pupil = pupil_of(&teacher, &pool);
    pupil.act(json!("skip"));
    (0..3).for_each(|_| lose(&mut pupil, "1"));
    receive(&teacher, &mut pupil, "1班");
    let member = open_pool(&mut teacher, &pool)[0]["link"]["address"].clone();
    teacher.open(member.as_str().unwrap()).unwrap();
    lose(teacher.on_row("editRow", 0), "2");
    teacher.on_row("removeRow", 1);
    lose(&mut pupil, "3");
    for name in ["1班", "1ぱん"] {
        receive(&teacher, &mut pupil, name);
        assert_eq!(losses(&mut teacher, &pool), json!(["1", "1", "1"]));
        assert_eq!(listed(&mut teacher, &pool), json!([[name, "3ゲーム、とちゅう"]]));
    }
    lose(pupil.on_row("editRow", 0), "3");
    receive(&teacher, &mut pupil, "1班");
    assert_eq!(losses(&mut teacher, &pool), json!(["1", "0", "2"]), "the pupil's own later correction stands");
    teacher.open(member.as_str().unwrap()).unwrap();
    teacher.act(json!({ "revert": 2 }));
    let mut laptop = Tab::at("#/nim/play");
    ask(
        &laptop,
        json!({ "action": "receive", "text": teacher.notebook(json!({ "action": "export", "id": pool }))["text"] }),
    );
    assert_eq!(losses(&mut laptop, &pool), json!(["1", "1", "1"]));
}

#[test]
fn the_class_table_read_into_the_paper_sheet_corrects_and_does_not_double() {
    let (mut teacher, pool) = teacher_of("nim");
    for name in ["1班", "2班"] {
        let mut pupil = pupil_of(&teacher, &pool);
        lose(pupil.act(json!("skip")), "1");
        receive(&teacher, &mut pupil, name);
    }
    open_pool(&mut teacher, &pool);
    let table = teacher.sheet().replacen(",席1,A,", ",席2,B,", 1);
    teacher.open(&paper_sheet(&teacher, &pool)).unwrap();
    teacher.import(&table);
    assert_eq!(losses(&mut teacher, &pool), json!(["1", "1", "0"]));
}

#[test]
fn the_last_roll_records_them_all_under_the_name_that_was_typed() {
    let (teacher, pool) = teacher_of("dice");
    let mut pupil = pupil_of(&teacher, &pool);
    submit(pupil.act(json!("skip")), json!({ "pupil": "れん" }));
    for _ in 0..20 {
        assert_eq!(pupil.screen()["study"]["handIn"][1], false);
        pupil.act(json!("submit"));
    }
    let screen = pupil.screen();
    assert_eq!(
        json!([screen["study"]["done"], screen["author"], screen["work"]["results"]]),
        json!([true, "れん", null])
    );
    assert_eq!(pupil.rows()[0][12], "20");
}

#[test]
fn a_hand_in_is_named_after_its_people_and_follows_their_renaming() {
    let (teacher, pool) = teacher_of("nim");
    let mut pupil = pupil_of(&teacher, &pool);
    pupil.act(json!({ "set": { "person1": "じろお", "person2": "はな" } })).act(json!("skip"));
    pupil.act(json!({ "rename": { "source": "", "from": "じろお", "to": "じろう" } }));
    assert_eq!(pupil.screen()["author"], "じろう・はな");
}

#[test]
fn a_hand_in_for_another_lesson_says_whose_it_is_and_where_it_went() {
    let (teacher, pool) = teacher_of("nim");
    let other = ask(&teacher, json!({ "action": "handOut", "address": "class?kind=nim/study&title=2組" }));
    let codes = [(&pool, "1班"), (&other, "5班")]
        .map(|(pool, name)| hand_in(pupil_of(&teacher, pool).act(json!("skip")), name));
    let message = &ask(&teacher, json!({ "action": "receive", "pool": pool, "text": codes.join("\n") }))["message"];
    assert_says(message, "1班：受けとりました");
    assert_says(message, "5班：ほかの授業「2組」");
}

#[test]
fn a_paper_sheet_asks_for_judgements_and_its_shares_leave_out_those_who_are_not_counted() {
    let (mut teacher, pool) = teacher_of("parity");
    teacher.open(&paper_sheet(&teacher, &pool)).unwrap();
    assert_eq!(teacher.screen()["study"]["isSheetOnly"], true);
    teacher.import("参加者,組,ゲーム,手番,勝敗,正解数\nP,A,1,後手,勝ち,\nP,A,6,先手,勝ち,3\nQ,A,1,先手,負け,");
    assert_eq!(teacher.screen()["study"]["isSheetOnly"], false);
    submit(&mut teacher, json!({ "from": "2", "explained": "yes" }));
    open_pool(&mut teacher, &pool);
    let people = teacher.report("results").pop().unwrap();
    assert_eq!([&people["tables"][0]["rows"][1][3], &people["tables"][1]["rows"][0][1]], ["とちゅう", "100.0%"]);
}
