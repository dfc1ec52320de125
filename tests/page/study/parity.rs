//! The parity lab's noticing study, with scripted participants.

use crate::tab::{Tab, assert_says};
use serde_json::{Value, json};

/// Four games, of which the first player wins the first two, and a quiz whose answers are ○×○.
const SHORT: &str = "#/parity/study?counts=5,7,6,8&quiz=3%2B3%2B3,2%2B3%2B5,3%2B3%2B5";

fn started(address: &str) -> Tab {
    let mut tab = Tab::at(address);
    tab.act(json!("skip"));
    tab
}

fn study(tab: &Tab) -> &Value {
    &tab.screen()["study"]
}

fn submit(tab: &mut Tab, answers: Value) {
    tab.act(json!({ "answer": answers })).act(json!("submit"));
}

#[track_caller]
fn assert_private(tab: &Tab) {
    let (screen, scene) = (tab.screen(), &tab.screen()["game"]["scene"]);
    assert!(study(tab)["private"] == true && study(tab)["sheet"].is_null() && screen["work"]["results"].is_null());
    let shown = format!("{}{scene}{}", study(tab), screen["labTitle"]);
    assert!(["奇", "偶", "合計", "ひみつ", "組"].iter().all(|word| !shown.contains(word)), "{shown}");
}

fn play_out(tab: &mut Tab) {
    while tab.screen()["game"]["over"] == false {
        assert_private(tab);
        let piles = tab.screen()["game"]["scene"]["surface"]["piles"].as_array().unwrap();
        let play = piles.iter().find_map(|pile| pile["takes"][0]["play"].as_str()).unwrap().to_owned();
        tab.play(&play);
    }
    tab.act(json!({ "revisit": null }));
}

fn admit(tab: &mut Tab) {
    submit(tab, json!({ "fresh": "yes" }));
    assert_private(tab);
    submit(tab, json!({}));
}

/// Takes one person from admission to the organiser's confirmation screen.
fn take_part(tab: &mut Tab, answers: [&str; 4], quiz: [&str; 3]) {
    admit(tab);
    for answer in answers {
        play_out(tab);
        assert_private(tab);
        submit(tab, json!({ "answer": answer }));
    }
    for answer in quiz {
        assert_private(tab);
        submit(tab, json!({ "canWin": answer }));
    }
    assert_private(tab);
    submit(tab, json!({ "explanation": "奇数だから" }));
    assert_private(tab);
    submit(tab, json!({ "organiser": "yes" }));
}

fn column(tab: &Tab, index: usize) -> Vec<&str> {
    study(tab)["sheet"]["table"]["rows"].as_array().unwrap().iter().map(|row| row[index].as_str().unwrap()).collect()
}

/// A sheet with one row a person. 0 stands for never noticing.
fn sheet_of(a: &[u32], b: &[u32]) -> String {
    let mut text = "参加者,組,ゲーム番号,正解数,気づいたゲーム番号\n".to_owned();
    for (group, games) in [("A", a), ("B", b)] {
        for (person, game) in games.iter().enumerate() {
            text += &format!("{group}{person},{group},10,3,{game}\n");
        }
    }
    text
}

fn reading(a: &[u32], b: &[u32]) -> Vec<Value> {
    started("#/parity/study").import(&sheet_of(a, b)).report("results")
}

#[test]
fn schedules_are_crossed_and_one_that_fixes_every_result_is_caught() {
    let mut tab = Tab::at("#/parity/study");
    assert_says(&tab.report("check")[0]["finding"], "勝てるのは5回");
    assert_eq!(tab.report("check")[0]["warnings"], json!([]));
    assert_says(&tab.act(json!({ "set": { "counts": "7 8 9 10 11 12 13 14 15 16" } })).screen()["setup"], "全勝か全敗");
    assert_eq!(tab.act(json!({ "set": { "sides": "choose" } })).screen()["valid"], true);
    assert_says(&tab.act(json!({ "set": { "counts": "8 10 12 14" } })).screen()["setup"], "まぜてください");
    tab.act(json!({ "set": { "counts": "5 7 6 8" } })).act(json!({ "set": { "script": "のこりに注目" } }));
    assert_says(&tab.report("check")[0]["warnings"], "のこり、注目");
    assert_says(
        &tab.act(json!({ "set": { "splits": "1+1+3, 1+1+4, 2+2+2, 2+2+4" } })).screen()["setup"],
        "1+1+4の合計が7に",
    );
}

#[test]
fn the_script_of_a_repeated_study_follows_its_new_rule() {
    let mut tab = started(SHORT);
    assert_says(
        &tab.act(json!("anew")).act(json!({ "set": { "last": "loses" } })).screen()["setup"],
        "取った人の負けです",
    );
}

#[test]
fn two_participants_go_from_admission_to_a_sheet_that_reads_back_the_same() {
    let mut tab = started(SHORT);
    tab.act(json!("submit"));
    assert_eq!(study(&tab)["private"], false, "nobody is admitted before the organiser vouches for them");
    take_part(&mut tab, ["ひみつ", "奇数個取る", "=偶数をわたす", "偶数"], ["yes", "no", "yes"]);
    assert_eq!(study(&tab)["fields"][0]["value"], "2");
    assert_says(&tab.report("results")[0]["warnings"], "判定がまだの1人");
    submit(&mut tab, json!({ "from": "3" }));
    take_part(&mut tab, ["偶数"; 4], ["yes", "no", "no"]);
    submit(&mut tab, json!({}));

    assert_ne!(column(&tab, 1)[0], column(&tab, 1)[4]);
    assert_eq!(column(&tab, 5), ["勝ち", "負け", "負け", "勝ち"].repeat(2));
    assert_eq!((column(&tab, 7)[2], column(&tab, 10)[3], column(&tab, 10)[7]), ("=偶数をわたす", "3", "2"));
    let sections = tab.report("results");
    assert_says(&sections[2]["tables"][0], "\"3/3\",\"3回目\"");
    assert_says(&sections[2]["tables"][0], "\"2/3\",\"気づかず\"");

    let text = tab.sheet();
    assert_eq!(started(SHORT).import(&text).report("results"), sections);
    let elsewhere = started("#/parity/study").import(&text).report("results");
    assert_eq!(elsewhere[2]["tables"], sections[2]["tables"]);
}

#[test]
fn a_chosen_side_decides_the_game_and_a_leaver_can_resume() {
    let mut tab = started(&format!("{SHORT}&sides=choose"));
    admit(&mut tab);
    for side in ["second", "first"] {
        assert_private(&tab);
        submit(&mut tab, json!({ "side": side }));
        play_out(&mut tab);
        submit(&mut tab, json!({ "answer": "先手" }));
    }
    submit(&mut tab, json!({ "side": "first" }));
    // One press only asks, and the game goes on if they stay.
    assert!(tab.act(json!("otherWay")).screen()["game"].is_null());
    assert_eq!(tab.act(json!("submit")).screen()["game"]["over"], false);
    tab.act(json!("otherWay")).act(json!("otherWay"));
    submit(&mut tab, json!({ "organiser": "yes" }));
    assert_eq!(column(&tab, 5), ["負け", "勝ち"]);
    let who = format!("#{}", column(&tab, 0)[0]);
    submit(&mut tab, json!({ "who": who }));
    submit(&mut tab, json!({}));
    assert_eq!(study(&tab)["title"], "ゲーム 3 / 4");
}

#[test]
fn a_disguise_hides_the_counts_from_group_b_alone() {
    for (present, look, label) in [("A", "scattered", "山1"), ("B", "plain", "のこり 5個")] {
        let mut tab = started(&format!("{SHORT}&look=scattered"));
        admit(tab.import(&format!("name,group,game\n1,{present},1")));
        let surface = &tab.screen()["game"]["scene"]["surface"];
        assert_eq!((&surface["look"], &surface["piles"][0]["label"]), (&json!(look), &json!(label)));
    }
}

#[test]
fn the_articles_own_sheet_is_read_and_then_confirmed() {
    let mut tab = started(SHORT);
    let text = "参加者 \t組\tゲーム番号\t初期個数（山の分け方）\t先手か後手か\t勝敗\t手数\t一言の答え\n\
        1\tＢ組\t3\t6（1・2・3）\t先攻\t○\t4\tぐうすうをわたす\n1\tb\t4回目\t2,2,4\t後\t勝\t6手\t同じ";
    tab.import(text);
    assert_eq!(column(&tab, 3), ["6 (1+2+3)", "8 (2+2+4)"]);
    submit(&mut tab, json!({ "explained": "yes", "score": "3" }));
    let sections = tab.report("results");
    assert_eq!(sections[2]["tables"][0]["rows"], json!([["1", "B", "3/3", "3回目"]]));
    assert_says(&sections[0]["warnings"], "起きないはずの勝敗");
    tab.import("name,group,game\n1,A,1");
    assert_says(&tab.report("results")[0]["warnings"], "両方の組に出てくる1人");
}

#[test]
fn those_who_never_noticed_count_in_the_median_and_the_test() {
    let sections = reading(&[1, 2, 3, 4], &[6, 9, 0, 0]);
    assert_says(&sections[0]["finding"], "B組のほうが、はっきりおそく");
    assert_eq!(sections[0]["tables"][0]["rows"][1], json!(["中央値（回目）", "2.5", "9〜気づかず"]));
    assert_says(&sections[0]["notes"], "100回に3回");
    assert_says(&reading(&[1, 2], &[6, 7, 8])[0]["finding"], "2人と3人では、まだくらべられません");
}

#[test]
fn an_exported_pool_keeps_people_of_one_id_apart() {
    let mut text =
        String::from("参加者,組,ゲーム番号,正解数,気づいたゲーム番号,だれの記録\n1,A,10,3,2,1班\n1,B,10,3,7,2班");
    for _ in 0..2 {
        let mut tab = started("#/parity/study");
        let sections = tab.import(&text).report("results");
        assert_eq!(sections[0]["tables"][0]["rows"][1], json!(["中央値（回目）", "2", "7"]));
        text = tab.sheet();
    }
}

#[test]
fn the_verdicts_follow_the_thresholds() {
    let level = reading(&[2, 3], &[2, 3]);
    assert_says(&level[0]["next"], "look=coloured");
    assert_says(&level[1]["finding"], "かんたんすぎるよう");
    assert_says(&reading(&[2, 4], &[2, 3])[1]["finding"], "4人のうち4人");
    assert_says(&reading(&[0], &[0, 0])[1]["finding"], "かくれすぎのよう");
    assert_says(&reading(&[8], &[10, 0])[1]["notes"], "全員8ゲーム目から");
}

#[test]
fn a_class_of_150_is_compared() {
    let games = |shift: u32| (0..75).map(|person| (person % 8 + shift) % 11).collect::<Vec<_>>();
    assert_says(&reading(&games(4), &games(1))[0]["finding"], "A組のほうが、はっきりおそく");
}

#[test]
fn a_published_copy_shows_its_pupil_no_plan_and_ends_at_the_hand_in() {
    let mut pupil = Tab::at("#/nim/play");
    pupil.visit = pupil.call("visit", json!({ "address": SHORT, "focus": { "fixed": "seats" } })).unwrap();
    assert_private(&pupil);
    submit(&mut pupil, json!({}));
    for _ in 0..4 {
        play_out(&mut pupil);
        submit(&mut pupil, json!({ "answer": "奇数をのこす" }));
    }
    for answer in ["yes", "no", "yes"] {
        submit(&mut pupil, json!({ "canWin": answer }));
    }
    assert_eq!(study(&pupil)["done"], false);
    submit(&mut pupil, json!({ "explanation": "奇数だから" }));
    submit(&mut pupil, json!({ "organiser": "yes" }));
    assert_private(&pupil);
    assert_eq!(study(&pupil)["done"], true);

    let mut teacher = Tab::at("#/nim/play");
    teacher.notebook(json!({ "action": "import", "text": pupil.notebook(json!({ "action": "export" }))["text"] }));
    teacher.open(pupil.visit["address"].as_str().unwrap()).unwrap();
    submit(&mut teacher, json!({ "organiser": "yes" }));
    assert_says(&study(&teacher)["text"], "奇数をのこす");
}

#[test]
fn an_empty_cell_that_is_filled_from_the_plan_is_pointed_out() {
    let text = "参加者,組,ゲーム,石の数,手番\nP,A,1,9,先手\nP,A,2,,後手\nP,A,3,7,";
    let request = json!({ "action": "readSheet", "sheet": "parity", "setup": { "counts": "9,11,7,12" }, "text": text });
    let note = "空のらんに、予定のとおり入れたところ：3行目「石の数 11」、4行目「手番 先手」";
    assert_eq!(Tab::at("#/parity/study").notebook(request)["notes"], json!([note]));
}
