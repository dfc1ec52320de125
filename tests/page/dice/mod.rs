//! The dice lab.

mod own_rolls;
mod study;

use crate::tab::{Tab, assert_says, objects_with};
use asobi::view::{Address, draft};
use serde_json::{Value, json};

fn at(path: &str, settings: &[(&str, &dyn std::fmt::Display)]) -> Tab {
    Tab::at(&Address::new(path, draft(settings)).to_string())
}

fn results(topic: &str, settings: &[(&str, &dyn std::fmt::Display)]) -> Vec<Value> {
    at(&format!("dice/explore/{topic}"), settings).act(json!("skip")).report("results")
}

/// The count, the sides, the modifier and the notation.
fn fields(tab: &Tab) -> Vec<&str> {
    tab.screen()["setup"].as_array().unwrap()[..4].iter().map(|field| field["value"].as_str().unwrap()).collect()
}

fn typed<'a>(tab: &'a mut Tab, key: &str, text: &str) -> Vec<&'a str> {
    fields(tab.act(json!({ "set": { key: text } })))
}

fn tapped(tab: &mut Tab, label: &str) -> String {
    let buttons = objects_with(&tab.screen()["setup"], "patch");
    let patch = buttons.iter().find(|button| button["label"] == label).unwrap()["patch"].clone();
    fields(tab.act(json!({ "set": patch })))[3].to_owned()
}

fn logged(tab: &Tab) -> Vec<&Value> {
    objects_with(&tab.screen()["tray"]["log"], "number")
}

fn number(text: &Value) -> f64 {
    text.as_str().unwrap().replace(',', "").replace('−', "-").parse().unwrap()
}

#[test]
fn the_three_fields_and_the_notation_keep_each_other_in_step() {
    let mut tab = Tab::at("#/dice/play");
    assert_eq!(fields(&tab), ["2", "6", "0", "2D6"]);
    assert_eq!(typed(&mut tab, "count", ""), ["", "6", "0", "2D6"]);
    assert_eq!(typed(&mut tab, "count", "３"), ["３", "6", "0", "3D6"]);
    assert_eq!(typed(&mut tab, "modifier", "-"), ["３", "6", "-", "3D6"]);
    assert_eq!(typed(&mut tab, "modifier", "-5"), ["３", "6", "-5", "3D6-5"]);
    assert_eq!(typed(&mut tab, "roll", "ｄ２０＋"), ["３", "6", "-5", "ｄ２０＋"]);
    assert_eq!(typed(&mut tab, "roll", "ｄ２０＋１ 攻撃"), ["1", "20", "1", "ｄ２０＋１ 攻撃"]);
    assert_eq!(typed(&mut tab, "sides", "8"), ["1", "8", "1", "1D8+1 # 攻撃"]);
    assert_eq!(typed(&mut tab, "roll", "1d8+2d6"), ["", "", "0", "1d8+2d6"]);
    assert_eq!(typed(&mut tab, "modifier", "+3"), ["", "", "+3", "1D8+2D6+3"]);
    assert_eq!(typed(&mut tab, "roll", "1D100<=65"), ["1", "100", "0", "1D100<=65"]);
    assert_eq!(typed(&mut tab, "modifier", "-10"), ["1", "100", "-10", "1D100-10<=65"]);
    assert_eq!(typed(&mut tab, "sides", "66"), ["1", "66", "-10", "1D66P-10<=65"]);
}

#[test]
fn a_refused_field_stops_the_roll_until_either_side_is_mended() {
    let mut tab = Tab::at("#/dice/play");
    assert_eq!(typed(&mut tab, "count", "0"), ["0", "6", "0", "2D6"]);
    assert_eq!(tab.try_act(json!("roll")).unwrap_err().field(), Some("count"));
    assert_eq!(typed(&mut tab, "roll", "3d4"), ["3", "4", "0", "3d4"]);
    assert_eq!(tab.act(json!("roll")).screen()["tray"]["number"], 1);
}

#[test]
fn each_variation_is_one_tap_on_and_one_tap_off() {
    let mut tab = at("dice/play", &[("roll", &"1D20+5")]);
    assert_eq!(tapped(&mut tab, "アドバンテージ"), "2D20KH1+5");
    assert_eq!(tapped(&mut tab, "ディスアドバンテージ"), "2D20KL1+5");
    assert_eq!(tapped(&mut tab, "ディスアドバンテージ"), "1D20+5");
    typed(&mut tab, "roll", "4d6");
    assert_eq!(tapped(&mut tab, "最低値除外"), "4D6DL1");
    assert_eq!(tapped(&mut tab, "爆発ダイス"), "4D6!DL1");
    assert_eq!(tapped(&mut tab, "最低値除外"), "4D6!");
    typed(&mut tab, "sides", "1");
    assert_eq!(typed(&mut tab, "sides", "12")[3], "4D12!");
}

#[test]
fn a_link_restores_the_dice_and_never_the_roll() {
    let mut tab = Tab::at("#/dice/play");
    typed(&mut tab, "modifier", "3");
    let link = tab.act(json!("roll")).screen()["share"][0].as_str().unwrap().to_owned();
    assert_eq!(link, "#/dice/play?roll=2D6%2B3");
    let other = Tab::at(&link);
    assert_eq!((fields(&other), &other.screen()["tray"]["total"]), (vec!["2", "6", "3", "2D6+3"], &Value::Null));
}

#[test]
fn the_dice_on_show_add_up_to_the_total_and_the_history() {
    let (mut tab, mut totals, mut signs) = (at("dice/play", &[("roll", &"4D6R1!DL1-5")]), Vec::new(), String::new());
    for _ in 0..30 {
        let tray = &tab.act(json!("roll")).screen()["tray"];
        let throws = objects_with(tray, "face");
        let kept: f64 = throws.iter().filter(|throw| throw["out"] == false).map(|throw| number(&throw["face"])).sum();
        assert_eq!(kept - 5.0, number(&tray["total"]["value"]));
        for throw in throws {
            let own = throw["signs"].as_str().unwrap();
            assert_eq!([own.contains('↻'), own.contains('!')], [throw["face"] == "1", throw["face"] == "6"]);
            signs += own;
        }
        totals.insert(0, tray["total"]["value"].as_str().unwrap().to_owned());
    }
    assert_eq!(signs.matches('×').count(), 30);
    assert!(signs.contains('↻') && signs.contains('!'));
    assert_eq!(logged(&tab).iter().map(|roll| roll["total"].as_str().unwrap()).collect::<Vec<_>>(), totals);
}

#[test]
fn thousands_of_dice_are_listed_where_they_cannot_be_drawn() {
    let mut tab = at("dice/play", &[("roll", &"10000D6")]);
    let tray = &tab.act(json!("roll")).screen()["tray"];
    let drawn: Vec<f64> = objects_with(tray, "face").iter().map(|throw| number(&throw["face"])).collect();
    let listed: Vec<f64> = tray["rest"]["value"].as_str().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
    assert_eq!((drawn.len(), listed.len()), (120, 9880));
    assert_eq!(drawn.iter().chain(&listed).sum::<f64>(), number(&tray["total"]["value"]));
}

#[test]
fn a_roll_is_placed_in_its_distribution() {
    let mut tab = at("dice/play", &[("roll", &"1D6-5")]);
    assert_eq!(tab.screen()["tray"]["range"], "最小 −4・最大 1");
    let total = number(&tab.act(json!("roll")).screen()["tray"]["total"]["value"]);
    let at_least = ["100%", "83.3%", "66.7%", "50.0%", "33.3%", "16.7%"][(total + 4.0) as usize];
    assert_says(&tab.report("review")[0], &format!("以上が出る確率は{at_least}"));
}

#[test]
fn seven_is_likeliest_because_most_ways_make_it() {
    let mut tab = Tab::at("#/dice/explore");
    let report = tab.act(json!({ "guess": { "mode": "７", "peak": "50" } })).act(json!("start")).act(json!("check"));
    let report = &report.report("review")[1..];
    assert_eq!(report[0]["finding"], "2D6 でいちばん出やすいのは7で、確率は16.7%（1/6）です。");
    assert_eq!([&report[0]["marks"][0]["right"], &report[0]["marks"][1]["right"]], [true, false]);
    assert_eq!(report[0]["tables"][0]["rows"][0], json!(["2", "12", "7", "7", "2.415"]));
    assert_eq!(report[0]["figures"][0]["whys"][5]["lights"], json!([5, 10, 15, 20, 25, 30]));
    assert_eq!(report[1]["tables"][0]["rows"][8], json!(["10", "8.33%", "1/12", "16.7%", "91.7%"]));
}

#[test]
fn the_odds_say_what_they_leave_out() {
    assert_says(
        &results("odds", &[("roll", &"1D6!")])[1]["notes"],
        "表は1〜117で止めています。その外になる確率は8.21×10⁻¹⁴%",
    );
    assert_says(&results("odds", &[("roll", &"100D6>100")])[0]["finding"], "成功する確率はほぼ100%");
    assert_says(&results("odds", &[("roll", &"100D100")])[0]["figures"], "合計（20ずつまとめて）");
    assert_says(
        &results("odds", &[("roll", &"1000D6"), ("target", &6000)])[1]["finding"],
        "以上が出る確率は<1.00×10⁻²⁷⁸%",
    );
    assert_says(&results("odds", &[("roll", &"1D6!"), ("target", &6)])[1]["finding"], "ちょうど6になる確率は0%");
}

#[test]
fn dice_too_large_to_solve_lead_to_sampling() {
    let refusal = &results("odds", &[("roll", &"9D1000000000")])[0];
    assert_says(&refusal["finding"], "大きすぎて");
    let sampled = Tab::at(refusal["next"][0]["address"].as_str().unwrap()).act(json!("skip")).report("results");
    assert_says(&sampled[0]["finding"], "10,000回ふって");
}

#[test]
fn four_small_dice_are_steadier_than_one_large_one() {
    let report = results("compare", &[]);
    let rows = json!([["1D20", "1〜20", "10.5", "5.77", "30.0%"], ["4D6", "4〜24", "14", "3.42", "68.2%"]]);
    assert_eq!(report[2]["tables"][0]["rows"], rows);
    assert_eq!(bars(&report[0]), ["30.2%", "64.9%", "4.9%"]);
}

fn bars(section: &Value) -> Vec<&Value> {
    section["figures"][0]["values"].as_array().unwrap().iter().map(|bar| &bar["label"]).collect()
}

#[test]
fn the_winner_is_found_among_all_the_dice() {
    let mut tab =
        Tab::at("#/dice/explore/compare?rows=1-2-3&rows.1.roll=1D2&rows.2.roll=1D3&rows.3.roll=1D4&atLeast=3");
    let report = tab.act(json!({ "guess": { "best": "3" } })).act(json!("start")).report("results");
    assert_eq!(report[0]["finding"], "3以上が出る確率は、1D2 が0%、1D3 が33.3%、1D4 が50.0%です。");
    // 1, 5 and 11 of the 24 ways, which leaves 7 ties.
    assert_eq!(bars(&report[1]), ["4.2%", "20.8%", "45.8%", "29.2%"]);
    assert_eq!(report[1]["marks"][0]["right"], true);
}

#[test]
fn a_wide_run_keeps_a_small_tally_and_its_true_mean() {
    let rolls = 20_000;
    let mut tab = at("dice/explore/many", &[("roll", &"1D1000000*1D1000"), ("games", &rolls), ("seed", &5)]);
    let report = tab.act(json!("skip")).report("results");
    assert!(tab.visit["entry"].as_str().unwrap().len() < 20_000);
    // Each of these series is one block, whose stream has the series' number.
    let dice = asobi_dice::Expression::parse("1D1000000*1D1000").unwrap();
    let (mut sum, mut done, mut means) = (0, 0, Vec::new());
    for (stop, block) in [1, 3, 10, 30, 100, 300, 1000, 10_000, rolls].into_iter().zip(0..) {
        let mut generator = asobi_common::stats::Seed(5).stream(block);
        sum += (done..stop).map(|_| dice.roll(&mut generator).total).sum::<i64>();
        means.extend((stop % 3 != 0 && stop > 1).then_some(sum as f64 / f64::from(stop)));
        done = stop;
    }
    let rows = report[1]["tables"][0]["rows"].as_array().unwrap();
    assert_eq!(rows.len(), means.len());
    for (row, mean) in rows.iter().zip(means) {
        // A stretch is 20 million wide, and each block may be off by half of one.
        assert!((number(&row[1]) - mean).abs() <= 3e7 / number(&row[0]).max(1000.0), "{row} {mean}");
    }
}

#[test]
fn three_in_a_row_is_ordinary_luck() {
    assert_says(&results("streak", &[])[0]["finding"], "確率は50.0%です。公平なサイコロでも、ふつう");
    assert_says(&results("streak", &[("games", &3), ("face", &"one")])[0]["finding"], "0.463%です。めずらしい");
}
