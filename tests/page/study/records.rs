//! Nothing on a sheet is lost, doubled or given to someone else.

use crate::tab::{Tab, assert_says};
use asobi::text::{Language, set_language};
use serde_json::{Value, json};

const REVERSI: &str = "Game,Condition,Black discs,White discs,Note\n1,A,36,28,a corner\n2,C,20,44,\n3,A,32,32,\n";
const GROUP_1: &str = "Game,Seat 1,Seat 2,Seat 3,Loser\n1,A,B,C,A\n2,C,A,B,B\n3,B,C,A,C\n4,A,B,C,A";
const GROUP_2: &str = "Game,Seat 1,Seat 2,Seat 3,Loser\n1,A,B,C,A\n2,C,A,B,C\n3,B,C,A,C\n4,A,B,C,B";

pub fn begun(address: &str) -> Tab {
    let mut tab = Tab::at(address);
    tab.act(json!("skip"));
    tab
}

/// The rows as the notebook stores them.
pub fn stored(tab: &Tab) -> Vec<Value> {
    let entry: Value = serde_json::from_str(tab.visit["entry"].as_str().unwrap()).unwrap();
    entry["record"]["body"]["study"]["progress"]["rows"].as_array().unwrap().clone()
}

fn preview(tab: &Tab, text: &str) -> Value {
    tab.work("report", json!({ "part": "import", "input": { "text": text } })).unwrap()
}

fn changes(tab: &Tab, text: &str) -> [u64; 3] {
    ["added", "changed", "missing"].map(|key| preview(tab, text)["changes"][key].as_u64().unwrap())
}

fn import_as(tab: &mut Tab, text: &str, way: Value) {
    tab.act(json!({ "importRows": { "text": text, "way": way } }));
}

fn column(tab: &Tab, place: usize) -> Vec<String> {
    tab.rows().into_iter().map(|row| row[place].clone()).collect()
}

fn type_row(tab: &mut Tab, cells: Value) -> &mut Tab {
    tab.act(json!({ "typeRow": cells })).act(json!("saveRow"))
}

fn players(tab: &Tab) -> Vec<&str> {
    let players = tab.screen()["game"]["scene"]["players"].as_array().unwrap();
    players.iter().map(|player| player["name"].as_str().unwrap()).collect()
}

fn reversi_on_screen() -> Tab {
    let mut tab = begun("#/othello/study");
    tab.act(json!({ "answer": { "agreed1": "yes", "agreed2": "yes" } })).act(json!("submit"));
    tab
}

fn noted_game() -> Tab {
    let mut tab = begun("#/nim/study?stones=7");
    tab.play("3 2 1 1").act(json!({ "note": { "2.aim": "3", "2.said": "ごめん：1, 2", "3.moment": "ganged" } }));
    tab
}

#[test]
fn a_corrected_sheet_corrects_and_can_be_undone_tomorrow() {
    let (mut tab, corrected) = (begun("#/othello/study"), REVERSI.replace("20,44", "44,20").replace("a corner", "two"));
    assert_eq!(changes(tab.import(REVERSI), &corrected), [0, 2, 0]);
    let before = stored(&tab);
    assert_eq!(column(tab.import(&corrected), 3), ["36", "44", "32"]);
    assert_eq!(stored(tab.reload().act(json!({ "revert": 1 }))), before);
    assert_eq!(column(tab.act(json!({ "revert": 1 })), 3), ["36", "44", "32"]);
}

#[test]
fn a_count_corrected_in_an_export_outweighs_the_cells_that_followed_from_it() {
    let mut tab = begun("#/othello/study");
    let edited = tab.import(REVERSI).sheet().replace("20,44", "40,24");
    assert_eq!(column(tab.import(&edited), 5), ["+8", "+16", "0"]);

    let mut tab = begun("#/nim/study");
    let edited = tab.import(GROUP_1).sheet().replace("席2,B", "席2,C").replace("席3,B", "席3,C");
    assert_eq!(column(tab.import(&edited), 5)[1], "席1");
}

#[test]
fn a_column_that_a_file_lacks_keeps_its_cells() {
    let mut tab = noted_game();
    let before = stored(&tab);
    assert_eq!(stored(tab.import("Game,Seat 1,Seat 2,Seat 3,Loser\n1,A,B,C,A")), before);
    assert_eq!(
        stored(tab.import("Game,Seat 1,Seat 2,Seat 3,Loser\n1,A,B,C,B"))[0]["data"]["result"],
        json!({ "loser": 1 })
    );
    assert_says(&stored(&tab)[0]["notes"]["loose"], "ごめん");
}

#[test]
fn people_renamed_or_deleted_in_a_spreadsheet_are_the_same_people() {
    let mut tab = begun("#/parity/study");
    let people: String = (0..6).map(|person| format!("\nP{person},{},10,3,2", ["A", "B"][person % 2])).collect();
    let sheet = tab.import(&format!("Participant,Group,Game,Quiz score,Noticed at{people}")).sheet();
    let edited: Vec<_> =
        sheet.lines().filter(|line| !line.starts_with("P5")).map(|line| line.replace('P', "子")).collect();
    assert_eq!(changes(&tab, &edited.join("\n")), [0, 5, 1]);
    import_as(&mut tab, &edited.join("\n"), json!("replace"));
    assert_eq!(column(&tab, 0), ["子0", "子1", "子2", "子3", "子4"]);
}

#[test]
fn another_groups_sheet_is_added_and_later_corrected_as_theirs() {
    let mut tab = begun("#/nim/study");
    let asked = preview(tab.import(GROUP_1), GROUP_2);
    assert_eq!((&asked["isOwn"], changes(&tab, GROUP_2)), (&json!(false), [0, 2, 0]));
    import_as(&mut tab, GROUP_2, json!({ "group": asked["group"] }));
    assert_eq!(column(&tab, 6).concat(), "ABCAACCB");
    assert_eq!(column(tab.import(&GROUP_2.replace("4,A,B,C,B", "4,A,B,C,C")), 6).concat(), "ABCAACCC");
    assert_says(&tab.screen()["study"]["title"], "5");
}

#[test]
fn a_sheet_that_names_no_group_is_compared_with_the_likeliest_or_the_chosen_one() {
    let theirs = "Game,Seat 1,Seat 2,Seat 3,Loser\n1,D,E,F,D\n2,F,D,E,E\n3,E,F,D,D\n4,D,E,F,F";
    let exported = begun("#/nim/study").import(theirs).sheet();
    // Tabs in tests share a seed, which two devices would not.
    let exported =
        exported.replace(&stored(begun("#/nim/study").import(theirs))[0]["id"].as_str().unwrap()[..5], "zzzzz");
    for text in [theirs, &exported] {
        let (mut tab, respelt) = (begun("#/nim/study"), text.replace('E', "えま"));
        import_as(tab.import(GROUP_1), text, json!({ "group": "2班" }));
        assert_eq!(preview(&tab, &respelt)["against"], "2班");
        assert_eq!(column(tab.import(&respelt), 2).concat(), "BACBえまDFえま");
        assert_eq!(preview(&tab, GROUP_2)["groups"], json!(["", "2班"]));
        assert_eq!(preview(&tab, GROUP_2)["against"], "");
        tab.act(json!({ "importRows": { "text": GROUP_2, "against": "2班" } }));
        assert_eq!(column(&tab, 6).concat(), "ABCAACCB");
    }
}

#[test]
fn the_plan_follows_a_name_that_an_import_changes() {
    let mut tab = begun("#/nim/study?stones=5&person1=はると&person2=ゆい&person3=れん");
    let next = json!({ "revisit": null });
    let renamed = tab.play("3 2").act(next.clone()).play("3 2").act(next.clone()).sheet().replace("ゆい", "ゆいな");
    assert_eq!(players(tab.import(&renamed)), ["ゆいな", "れん", "はると"]);
    let seated = |tab: &Tab| tab.rows().iter().flat_map(|row| &row[1..4]).filter(|name| *name == "ゆいな").count();
    assert_eq!(seated(tab.play("3 2").act(next)), 3);
    assert_eq!(seated(tab.reload().act(json!({ "revert": 0 }))), 0);
    assert_eq!(players(&tab), ["はると", "ゆい", "れん"]);
    assert_eq!(seated(tab.act(json!({ "revert": 0 }))), 3);
    assert_eq!(players(&tab), ["はると", "ゆいな", "れん"]);
}

#[test]
fn the_plan_takes_real_names_from_its_own_games_but_not_a_stand_ins() {
    for (games, next) in [
        ("1,あ,い,う,あ\n2,う,あ,い,あ", ["い", "う", "あ"]),
        ("1,A,B,C,A\n2,C,A,い,A", ["B", "C", "A"]),
        ("1,A,い,C,A\n2,C,A,う,A", ["B", "C", "A"]),
    ] {
        let mut tab = begun("#/nim/study");
        assert_eq!(players(tab.import(&format!("Game,Seat 1,Seat 2,Seat 3,Loser\n{games}"))), next);
        assert_eq!(players(tab.act(json!({ "revert": 0 }))), ["A", "B", "C"]);
    }
    let mut tab = reversi_on_screen();
    tab.import("Game,Condition,Black player,Black discs,White discs\n1,A,はると,36,28");
    assert!(players(&tab).contains(&"はると"));
}

#[test]
fn a_column_is_read_or_named() {
    let mut tab = begun("#/nim/study");
    let text = "局,席1,席2,席3,負けた人,話し合い,天気\n1,Ａ,b,C,Aさん,あり,晴れ";
    assert_eq!(preview(&tab, text)["warnings"], json!(["読まなかった列：天気"]));
    assert_eq!(
        stored(tab.import(text))[0]["data"],
        json!({ "number": 1, "seats": ["A", "B", "C"], "result": { "loser": 0 }, "talk": true })
    );
}

#[test]
fn quiz_cells_are_read_whole_or_refused() {
    let read = |heading: &str, key: &str, cell: &str| {
        let text = format!("Participant,Group,Game,{heading}\np,A,10,\"{cell}\"");
        let reply =
            Tab::at("#/nim/play").call("notebook", json!({ "action": "readSheet", "sheet": "parity", "text": text }));
        reply.ok().map(|reply| reply["rows"][0][key].clone())
    };
    for cell in
        ["勝てます・勝てません・勝てます", "won lost won", "Yes, No, Yes", "勝てる 勝てない 勝てる", "〇✕◯", "oxo"]
    {
        assert_eq!(read("3問の答え", "quizAnswers", cell), Some(json!("○×○")), "{cell}");
    }
    for cell in ["勝てそう・勝てなそう・勝てそう", "not won, won, won", "○×", "○×○○"] {
        assert_eq!(read("3問の答え", "quizAnswers", cell), None, "{cell}");
    }
    let scores =
        ["3/3", "２／３", "3問中1問", "2 out of 3", "2点", "2/4"].map(|cell| read("Quiz points", "score", cell));
    assert_eq!(scores, [Some(3), Some(2), Some(1), Some(2), Some(2), None].map(|score| score.map(Value::from)));
    assert_eq!([read("Noticed at", "from", "第3回"), read("Noticed at", "from", "after 3")], [Some(json!("3")), None]);
}

#[test]
fn notes_travel_through_a_spreadsheet_in_either_language() {
    let mut tab = noted_game();
    let (notes, sheet) = (stored(&tab)[0]["notes"].clone(), tab.sheet());
    set_language(Language::English);
    for sheet in [sheet, tab.sheet()] {
        assert_eq!(changes(&tab, &sheet), [0, 0, 0]);
        assert_eq!(stored(begun("#/nim/study?stones=7").import(&sheet))[0]["notes"], notes);
    }
    assert_eq!(stored(tab.on_row("removeRow", 0).reload().act(json!({ "revert": 0 })))[0]["notes"], notes);
}

#[test]
fn notes_follow_their_people_and_moves_through_a_correction() {
    let mut tab = noted_game();
    type_row(tab.on_row("editRow", 0), json!({ "seat1": "C", "seat3": "A" }));
    assert_eq!(stored(&tab)[0]["notes"]["2.aim"], "1", "it is still aimed at C");
    type_row(tab.on_row("editRow", 0), json!({ "takes": "3 2 2" }));
    let notes = stored(&tab)[0]["notes"].clone();
    assert_eq!([&notes["2.aim"], &notes["3.moment"]], [&json!("1"), &Value::Null]);
    assert_says(&notes["loose"], "もとの3手目");
    assert_eq!(stored(begun("#/nim/study?stones=7").import(&tab.sheet()))[0]["notes"], notes);
}

#[test]
fn a_game_number_that_is_on_the_sheet_is_asked_about() {
    for (choice, numbers, losers) in [("replace", "12", "BA"), ("add", "123", "AAB")] {
        let mut tab = begun("#/nim/study");
        tab.import("Game,Seat 1,Seat 2,Seat 3,Loser\n1,A,B,C,A\n2,A,B,C,A");
        type_row(&mut tab, json!({ "number": "1", "loserSeat": "1" }));
        assert!(tab.screen()["study"]["editor"]["question"].is_string() && tab.rows().len() == 2);
        tab.act(json!({ "saveAnyway": choice }));
        assert_eq!([column(&tab, 0).concat(), column(&tab, 6).concat()], [numbers, losers]);
    }
}

#[test]
fn takes_typed_later_decide_the_loser() {
    let mut tab = begun("#/nim/study?stones=5");
    type_row(&mut tab, json!({ "loserSeat": "1" }));
    assert_eq!(column(type_row(tab.on_row("editRow", 0), json!({ "takes": "3 2" })), 6), ["B"]);
}

#[test]
fn a_row_typed_in_mid_game_leaves_the_next_game_fresh_and_the_old_one_kept() {
    let mut tab = reversi_on_screen();
    type_row(tab.play("f5"), json!({ "black": "40", "white": "24" }));
    assert_eq!(
        (&tab.screen()["game"]["length"], &tab.screen()["game"]["scene"]["news"]),
        (&json!(0), &json!("黒が10回目の番に2回打ち"))
    );
    assert_eq!(tab.on_row("removeRow", 0).screen()["game"]["length"], 1);

    let mut tab = begun("#/nim/study?stones=5");
    type_row(tab.play("1"), json!({ "loserSeat": "2" })).play("3 2");
    assert_eq!(tab.rows()[1][..5], ["2", "C", "A", "B", "3 2"]);
    assert_eq!(players(tab.act(json!({ "openAside": 0 }))), ["A", "B", "C"]);
}

#[test]
fn each_reversi_game_is_on_screen_or_on_a_board() {
    let mut tab = reversi_on_screen();
    tab.act(json!("otherWay")).act(json!({ "answer": { "black": "40", "white": "24" } })).act(json!("submit"));
    assert!(tab.screen()["game"].is_null());
    assert_eq!((tab.act(json!("otherWay")).screen()["game"]["length"].clone(), tab.rows().len()), (json!(0), 1));
}

#[test]
fn a_slip_on_the_last_move_is_taken_back_or_the_game_begun_again() {
    let mut tab = begun("#/nim/study?stones=5");
    assert_eq!(tab.play("3 2").act(json!("undo")).rows().len(), 0);
    assert_eq!(column(tab.play("1 1"), 4), ["3 1 1"]);
    tab.act(json!({ "revisit": null })).play("2").act(json!("restart"));
    assert_eq!((&tab.screen()["game"]["length"], players(&tab)), (&json!(0), vec!["C", "A", "B"]));
}

#[test]
fn a_name_is_corrected_everywhere_but_two_people_are_not_made_one() {
    let mut tab = begun("#/nim/study?stones=5&person1=はるど");
    tab.play("3 2").act(json!({ "revisit": null })).play("1");
    let rename = |from, to| json!({ "rename": { "source": "", "from": from, "to": to } });
    tab.act(rename("はるど", "はると")).reload();
    assert_eq!((column(&tab, 1), players(&tab)), (vec!["はると".to_owned()], vec!["C", "はると", "B"]));
    assert_eq!(tab.screen()["game"]["length"], 1);
    assert_eq!(tab.try_act(rename("はると", "B")).unwrap_err().code(), "same-name");
}

#[test]
fn what_if_keeps_the_studys_people_in_their_seats() {
    let mut tab = Tab::at("#/nim/play?p1.name=ほかの人");
    tab.play("1").open("#/nim/study?stones=5&person1=はると").unwrap();
    tab.act(json!("skip")).play("3 2").act(json!({ "revisit": null })).play("3 2");
    tab.act(json!({ "rewind": 1 })).act(json!("branch"));
    assert_eq!((players(&tab), &tab.screen()["tab"]), (vec!["C", "はると", "B"], &json!("play")));
}

#[test]
fn a_reworded_script_keeps_its_words_and_never_parts_from_the_game() {
    let script = |tab: &Tab| {
        crate::tab::objects_with(&tab.screen()["setup"], "key")
            .into_iter()
            .find(|field| field["key"] == "script")
            .unwrap()["value"]
            .clone()
    };
    let mut tab = Tab::at("#/parity/study");
    let reworded = format!("がんばってね。\n{}", script(&tab).as_str().unwrap());
    tab.act(json!({ "set": { "script": reworded } })).act(json!({ "set": { "last": "loses" } }));
    assert_eq!(script(&tab), reworded.replace("勝ち", "負け"));

    tab.act(json!({ "set": { "script": "さいごを取ったらアウト" } })).act(json!({ "set": { "last": "wins" } }));
    assert_eq!((&tab.screen()["valid"], script(&tab)), (&json!(false), json!("さいごを取ったらアウト")));
    assert_eq!(tab.act(json!({ "set": { "script": "さいごを取ったらセーフ" } })).screen()["valid"], true);
}

#[test]
fn a_missing_column_is_unknown_or_named_with_what_is_assumed() {
    let mut tab = begun("#/nim/study");
    assert!(stored(tab.import(GROUP_1)).iter().all(|row| row["data"]["talk"].is_null()));
    tab.import("Game,Seat 1,Seat 2,Seat 3,Loser,Talking\n1,A,B,C,A,no\n4,A,B,C,A,yes");
    let talk = &tab.work("report", json!({ "part": "results" })).unwrap()["sections"][2];
    assert_eq!(talk["tables"][0]["rows"][0].as_array().unwrap()[1..], ["1", "1"]);
    assert_says(&talk["warnings"], "書かれていない2回");
    for (address, text, assumed) in [
        ("#/parity/study", "Participant,Group,Game,Result\np,A,1,won", "山"),
        ("#/dice/study?roll=1D6", "Name,1,2,3,4,5\np,3,3,3,3,3", "「0」"),
    ] {
        assert_says(&preview(&begun(address), text)["warnings"], assumed);
    }
}
