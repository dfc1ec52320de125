//! The workshop's gallery and editor, and the ways between it and the labs.

use crate::tab::{Storage, Tab};
use asobi::labs::make::{self, GAMES};
use asobi::text::{Language, set_language};
use asobi_common::stats::Seed;
use asobi_reversi::{DoubleMove, Position, Rule, Side, When};
use asobi_rules::{Design, Spec};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// An open editor.
struct Bench {
    tab: Tab,
    shown: Value,
}

impl Bench {
    fn at(storage: &Storage, address: &str) -> Self {
        let tab = Tab::sharing(storage, "#/dice/play");
        Self { shown: tab.call("workbench", json!({ "address": address })).unwrap(), tab }
    }

    fn on(rule: &str) -> Self {
        Self::at(&Storage::default(), &format!("#/make/edit?rule={rule}"))
    }

    fn send(&mut self, mut request: Value) -> &mut Self {
        (request["address"], request["entry"]) = (self.shown["address"].clone(), self.shown["entry"].clone());
        self.shown = self.tab.call("workbench", request).unwrap();
        self
    }

    fn edit(&mut self, edit: Value) -> &mut Self {
        self.send(json!({ "edit": edit }))
    }

    /// Presses a knob's nth button.
    fn press(&mut self, key: &str, nth: usize) -> &mut Self {
        let knob = self.list("knobs").iter().find(|knob| knob["key"] == key).unwrap();
        self.edit(json!({ "rule": knob["chips"][nth]["rule"] }))
    }

    fn list(&self, name: &str) -> &[Value] {
        self.shown["editor"][name].as_array().unwrap()
    }

    fn rule(&self) -> &str {
        self.shown["editor"]["rule"].as_str().unwrap()
    }

    fn fields(&self) -> Value {
        self.rule().parse::<Design>().unwrap().to_json()
    }

    fn is_playable(&self) -> bool {
        self.shown["editor"]["problem"].is_null()
    }

    fn own_games(&self) -> Vec<Value> {
        let gallery = self.tab.call("gallery", json!({})).unwrap();
        gallery["own"].as_array().unwrap().iter().map(|game| game["name"].clone()).collect()
    }
}

const NOUGHTS: &str = "board_line-3_rows-3.3.3";

#[test]
fn the_gallery_is_spelt_as_checked_rules_are_so_its_names_are_found() {
    for (name, rule, _) in GAMES {
        assert_eq!(rule.parse::<Spec>().unwrap().to_string(), rule, "{name}");
    }
}

#[test]
fn any_run_of_taps_leaves_a_rule_that_reopens_and_plays_or_says_why_not() {
    let (mut generator, mut refused) = (Seed(3).stream(0), 0);
    for (index, (_, rule, _)) in GAMES.into_iter().enumerate() {
        set_language(Language::ALL[index % 2]);
        let mut bench = Bench::on(rule);
        for _ in 0..60 {
            let squares = bench.list("squares").len();
            let brush = bench.list("brushes").choose(&mut generator).filter(|_| generator.random_bool(0.4));
            let edit = match brush.map(|tool| &tool["brush"]) {
                Some(brush) if brush == "jump" => {
                    json!({ "jump": ([0; 2].map(|_| generator.random_range(0..squares))) })
                }
                Some(brush) => json!({ "tap": [brush, generator.random_range(0..squares)] }),
                None => {
                    let chips = bench.list("knobs").choose(&mut generator).unwrap()["chips"].as_array().unwrap();
                    json!({ "rule": chips.choose(&mut generator).unwrap()["rule"].as_str().unwrap_or(bench.rule()) })
                }
            };
            bench.edit(edit);
            assert_eq!(Bench::on(bench.rule()).shown["editor"], bench.send(json!({})).shown["editor"]);
            refused += usize::from(!bench.is_playable());
            for tab in bench.shown["tabs"].as_array().unwrap() {
                assert_eq!(Tab::at(tab["address"].as_str().unwrap()).screen()["valid"], bench.is_playable());
            }
        }
        assert_eq!(bench.own_games().len(), 1);
    }
    assert!((1..360).contains(&refused), "{refused} of 720");
}

#[test]
fn reversi_gets_a_start_that_follows_the_seats_and_the_size() {
    let mut bench = Bench::on(NOUGHTS);
    assert_eq!(bench.press("place", 2).rule(), "board_place-flank_rows-6.6.2ba2.2ab2.6.6");
    bench.edit(json!({ "tap": ["hole", 35] })).press("seats", 1).press("width", 1).press("height", 1);
    assert_eq!(bench.rule(), "board_place-flank_rows-7.7.2abc2.2cab2.2bca2.7.6x_seats-3");
}

#[test]
fn a_named_order_follows_the_number_of_seats() {
    let mut bench = Bench::on(NOUGHTS);
    bench.press("order", 1).press("seats", 1);
    assert_eq!(bench.fields()["order"], json!({ "opening": [0, 0], "cycle": [1, 2, 0] }));
}

#[test]
fn a_race_that_cannot_end_is_kept_until_it_is_mended() {
    let mut bench = Bench::on("race_dice-1D3_length-10");
    for square in 4..7 {
        bench.edit(json!({ "jump": [square, 1] }));
    }
    assert!(!bench.is_playable());
    let reopened = Bench::at(&bench.tab.storage, &format!("#/make/edit?entry={}", bench.shown["id"].as_str().unwrap()));
    assert_eq!(reopened.rule(), bench.rule());
    assert!(bench.press("dice", 0).is_playable());
    assert_eq!(bench.fields()["jumps"].as_object().unwrap().len(), 3);
}

#[test]
fn typed_text_comes_back_as_typed() {
    let mut bench = Bench::on("stones_piles-9_take-1-3");
    for text in ["", "１、 ", "k => k_", "1, 4"] {
        assert_eq!(bench.edit(json!({ "take": text })).list("fields")[0]["value"], text);
        assert_eq!(bench.edit(json!({ "dice": text })).list("fields").last().unwrap()["value"], text);
    }
}

#[test]
fn a_game_is_kept_from_its_first_edit_and_an_old_address_never_overwrites_it() {
    let mut bench = Bench::on(NOUGHTS);
    assert!(bench.own_games().is_empty());
    let old = bench.send(json!({ "name": "<b> " })).shown["address"].as_str().unwrap().to_owned();
    let latest = bench.press("width", 1).shown["address"].as_str().unwrap().to_owned();
    assert_eq!(Bench::at(&bench.tab.storage, &latest).shown["id"], bench.shown["id"]);

    Bench::at(&bench.tab.storage, &old).send(json!({ "name": "other" }));
    assert_eq!(bench.own_games(), ["other", "<b>"]);
    bench.send(json!({ "copy": true }));
    assert_eq!(bench.own_games().len(), 3);
}

#[test]
fn a_rule_that_no_table_could_show_is_refused() {
    let tab = Tab::at("#/dice/play");
    for rule in [
        "race_dice-1D6_length-4000000000",
        "board_line-3_rows-200.200",
        "board_line-3_rows-3.2",
        "stones_piles-3_seats-99_take-1",
        "nonsense",
    ] {
        assert!(tab.call("workbench", json!({ "address": format!("#/make/edit?rule={rule}") })).is_err(), "{rule}");
    }
}

#[test]
fn the_reversi_labs_rules_become_boards_that_play_the_same_games() {
    let mut generator = Seed(1).stream(0);
    let whens = [When::Turn(1), When::Turn(3), When::Every];
    let doubles =
        whens.into_iter().flat_map(|when| [Side::Black, Side::White].map(|side| Some(DoubleMove { side, when })));
    for (index, double_move) in doubles.chain([None]).enumerate() {
        let rule = Rule { size: [6, 8][index % 2], corners: (index % 3) as u8, double_move, ..Rule::STANDARD };
        let lab = Spec::reversi(&Position::start(rule)).unwrap();
        let bench = Bench::at(&Storage::default(), &make::edit_link(&lab).address);
        assert!(bench.shown["remark"].is_null());
        assert_eq!(bench.shown["komi"]["address"], make::fair_link(&lab).address);
        let board: Spec = bench.rule().parse().unwrap();
        for _ in 0..20 {
            let (mut own, mut other) = (lab.start(), board.start());
            while let Some(chosen) = own.random_move(&mut generator) {
                assert_eq!((own.turn(), own.legal()), (other.turn(), other.legal()));
                own.apply(chosen, &mut Default::default());
                other.apply(chosen, &mut Default::default());
            }
            assert_eq!(own.turn(), other.turn());
        }
    }
    let komi = Spec::reversi(&Position::start(Rule { komi: 2.5, ..Rule::STANDARD })).unwrap();
    assert!(Bench::at(&Storage::default(), &make::edit_link(&komi).address).shown["remark"].is_string());
}

#[test]
fn explore_finds_that_a_head_start_makes_a_race_fairer() {
    let mut tab = Tab::at("#/make/explore?rule=race_dice-1D6_length-10_start-0.2&before=race_dice-1D6_length-10");
    tab.act(json!({ "guess": { "fairer": "own" } })).act(json!("start"));
    assert_eq!(tab.report("results")[0]["marks"][0]["right"], true);
}

#[test]
fn explore_shows_the_editors_own_cards_for_the_last_change_or_any_saved_game() {
    let mut bench = Bench::on("stones_piles-18_take-1*2c3*2c4");
    let forced = bench.press("stones", 2).rule().to_owned();
    bench.press("take-dice", 1);
    Bench::at(&bench.tab.storage, "#/make/edit").send(json!({ "name": "ねこ" }));
    let mut tab = Tab::sharing(&bench.tab.storage, bench.shown["tabs"][1]["address"].as_str().unwrap());
    let options = tab.reload().screen()["setup"][0]["control"]["options"].clone();
    for (other, rule) in [(None, forced.as_str()), (Some(&options[2]["value"]), NOUGHTS)] {
        if let Some(other) = other {
            tab.act(json!({ "set": { "other": other } }));
        }
        let report = tab.act(json!({ "guess": { "fairer": "own" } })).act(json!("start")).reload().report("results");
        for (figure, rule) in [bench.rule(), rule].into_iter().enumerate() {
            assert_eq!(report[0]["figures"][figure]["card"], tab.call("verdict", json!({ "rule": rule })).unwrap());
        }
        assert_eq!(report[0]["marks"][0]["right"], other.is_none());
    }
}

#[test]
fn a_comparison_that_stored_samples_still_opens() {
    let mut tab = Tab::at(&format!("#/make/explore?rule={NOUGHTS}&other=order-1&players=random&games=10"));
    assert!(tab.visit["remark"].is_null());
    let mut entry: Value = serde_json::from_str(tab.act(json!("skip")).visit["entry"].as_str().unwrap()).unwrap();
    let tally = serde_json::to_value({
        let mut tally = asobi_common::stats::Tally::default();
        tally.add(1, 10);
        tally
    });
    entry["record"]["body"]["experiment"]["tallies"] = json!(vec![tally.unwrap(); 2]);
    tab.visit["entry"] = entry.to_string().into();
    assert_eq!(tab.report("results")[0]["figures"].as_array().unwrap().len(), 2);
}

#[test]
fn a_study_rotates_the_seats_and_counts_wins_but_not_draws() {
    let mut tab = Tab::at(&format!("#/make/study?rule={NOUGHTS}&rounds=1"));
    tab.act(json!({ "guess": { "worstSeat": "1", "worstPerson": "2" } })).act(json!("start"));
    for play in ["a1", "a2", "b1", "b2", "c1"] {
        tab.act(json!({ "play": play }));
    }
    tab.import("ゲーム,席1,席2,勝った席,勝った人\n2,B,A,ひきわけ,\n3,B,A,,Ｂさん\n4,B,A,1,");
    let report = tab.report("results");
    let counts = |section: &Value| section["tables"][0]["rows"].clone();
    assert_eq!(counts(&report[0]), json!([["席1", "3"], ["席2", "0"]]));
    assert_eq!(counts(&report[1]), json!([["A", "1"], ["B", "2"]]));
    assert_eq!([0, 1].map(|index| report[index]["marks"][0]["right"].clone()), [true, true]);
}

#[test]
fn the_search_for_a_komi_opens_on_the_made_games_rule() {
    let tool = |rule: &str| Bench::on(rule).shown["komi"]["address"].as_str().map(Tab::at);
    let value = |tab: &Tab, key: &str| {
        let fields = tab.screen()["setup"].as_array().unwrap();
        fields.iter().find(|field| field["key"] == key).unwrap()["value"].clone()
    };
    let komi = tool("board_order.cycle-1.0_order.opening-0.0_place-flank_rows-6.6.2ba2.2ab2.6.6").unwrap();
    assert_eq!(["size", "double", "turn"].map(|key| value(&komi, key)), ["6", "black", "1"]);
    assert!(tool("stones_piles-3.4_take-1-5").is_none() && tool("board_place-flank_rows-x5.6.2ba2.2ab2.6.6").is_none());
}

#[test]
fn the_editor_never_takes_over_an_entry_of_another_kind() {
    let mut tab = Tab::at(&format!("#/make/play?rule={NOUGHTS}"));
    let address = format!("#/make/edit?entry={}", tab.act(json!({ "play": "a1" })).visit["id"].as_str().unwrap());
    assert_eq!(tab.call("workbench", json!({ "address": address })).unwrap_err().code(), "no-such-entry");
}

#[test]
fn a_named_game_comes_back_from_play_and_explore_with_its_name() {
    let mut bench = Bench::on("board_line-3_rows-3.3.3");
    bench.send(json!({ "name": "ねこならべ" }));
    let storage = &bench.tab.storage;
    let tab = |nth: usize| Tab::sharing(storage, bench.shown["tabs"][nth]["address"].as_str().unwrap());
    let opened = |link: &Value| Bench::at(storage, link["address"].as_str().unwrap()).shown;
    let report = tab(1).act(json!("skip")).report("results");
    assert_eq!(opened(&report[0]["next"][0])["name"], "ねこならべ");
    let game = tab(0).play("a1").visit["id"].clone();
    let editor = opened(&tab(0).screen()["tabs"][0]["link"]);
    assert_eq!(editor["id"], bench.shown["id"]);
    assert_eq!(Tab::sharing(storage, editor["tabs"][0]["address"].as_str().unwrap()).visit["id"], game);
}

#[test]
fn every_edit_is_undone_after_a_reload_and_a_run_of_keys_as_one() {
    let first = "race_dice-1D6_jumps.13-1_length-20_rests-15";
    let mut bench = Bench::on(first);
    assert!(bench.press("length", 0).shown["editor"]["advice"].is_string());
    bench.press("length", 3).edit(json!({ "dice": "１" }));
    assert_eq!(bench.send(json!({ "edit": { "dice": "１ｄ４＋１" }, "continues": true })).fields()["dice"], "1D4+1");
    let mut bench = Bench::at(&bench.tab.storage, bench.shown["address"].as_str().unwrap());
    for rule in ["race_dice-1D6_length-20", "race_dice-1D6_length-10", first] {
        assert_eq!(bench.send(json!({ "undo": true })).rule(), rule);
    }
    assert_eq!(bench.shown["canUndo"], false);
}

#[test]
fn an_edit_to_an_old_version_begins_a_game_with_a_name_of_its_own() {
    let mut bench = Bench::on(NOUGHTS);
    let old = bench.send(json!({ "name": "ねこ" })).shown["address"].as_str().unwrap().to_owned();
    bench.press("width", 1);
    Bench::at(&bench.tab.storage, &old).press("height", 1);
    bench.send(json!({ "copy": true }));
    assert_eq!(bench.own_games(), ["ねこ（3）", "ねこ（2）", "ねこ"]);
}

#[test]
fn words_beside_a_games_dice_are_refused() {
    let mut bench = Bench::on("race_dice-1D6_length-20");
    for dice in ["1d6 ふりなおし1回", "1d6 ねこ", "1d6 # ねこ", "2d6 大きいほう"] {
        assert!(!bench.edit(json!({ "dice": dice })).is_playable(), "{dice}");
        assert!(bench.list("fields")[0]["problem"].is_string());
    }
    assert_eq!(bench.edit(json!({ "dice": "サイコロ2個" })).list("fields")[0]["readings"][0]["value"], "2D6");
}

#[test]
fn the_lowest_roll_stays_the_bad_one_and_a_hole_never_spoils_reversis_start() {
    let pig = "race_bust-1_choice-push_dice-1D6_length-100";
    assert_eq!(Bench::on(pig).press("dice", 1).press("dice", 0).rule(), pig);
    assert_eq!(
        Bench::on("board_line-3_rows-4.1x2.4.4").press("place", 2).rule(),
        "board_place-flank_rows-4.1ba1.1ab1.4"
    );
}

#[test]
fn versions_that_differ_in_a_first_piece_are_told_apart() {
    let own: Design = "board_line-3_rows-4.b3.4.4".parse().unwrap();
    let label = |rule| make::offer(rule, &own).unwrap().label;
    assert_ne!(label("board_line-3_rows-4.b3.4"), label("board_line-3_rows-4.4.4"));
    let sentences = make::rule_sentences(&own.check().unwrap());
    assert!(sentences.contains(&"はじめから、a2に後手のコマがあります。".to_owned()), "{sentences:?}");
}
