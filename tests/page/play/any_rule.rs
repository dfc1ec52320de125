//! Made games of every family on the one table.

use super::{game, offered, players, scene};
use crate::tab::Tab;
use serde_json::{Value, json};

const RULES: [&str; 9] = [
    "stones_dice-1D6_piles-15_seats-3_take-2-6",
    "stones_piles-3.5_take-1-9_twoPiles-true",
    "stones_atMostDouble-true_goal-loses_piles-12_take-1-99",
    "board_line-3_rows-3.3.3",
    "board_line-3_place-drop_rows-4.1x2.4_seats-3",
    "board_place-flank_rows-x3.1ab1.1ca1.4_seats-3",
    "race_dice-1D6_jumps.3-9_length-12_overshoot-bounce_rests-5_seats-4",
    "race_choice-pick_dice-2D4_length-20",
    "race_bust-1_choice-push_dice-1D6_length-20",
];

fn made(rule: &str, more: &str) -> Tab {
    Tab::at(&format!("#/make/play?rule={rule}&{more}"))
}

#[test]
fn every_family_plays_to_its_end_by_what_the_table_offers_and_undoes_to_its_start() {
    for rule in RULES {
        let mut tab = made(rule, "p2.player=easy");
        let start = scene(&tab).clone();
        while game(&tab)["over"] == false {
            let moves = offered(&tab);
            tab.play(&moves[game(&tab)["length"].as_u64().unwrap() as usize % moves.len()]);
        }
        assert_eq!(offered(&tab), [""; 0], "{rule}");
        while game(&tab)["canUndo"] == true {
            tab.act(json!("undo"));
        }
        assert_eq!(scene(&tab), &start, "{rule}");
    }
}

#[test]
fn undo_never_rerolls_and_nobody_chooses_a_roll() {
    let mut tab = made("race_dice-1D100_length-200", "");
    assert_eq!(tab.try_act(json!({ "play": "r100" })).unwrap_err().code(), "play-roll-first");
    let rolled = scene(tab.play("roll roll")).clone();
    tab.act(json!("undo")).act(json!("undo"));
    assert_eq!(scene(tab.play("roll roll")), &rolled);
}

#[test]
fn one_tap_makes_every_roll_that_it_commits_to_and_one_undo_takes_them_back() {
    let mut pig = made("race_bust-1_choice-push_dice-1D6_length-50", "moves=r4");
    assert_eq!(game(pig.play("again"))["length"], 3);
    assert_eq!(game(pig.act(json!("undo")))["length"], 1);
    assert_eq!(game(made("race_choice-pick_dice-1D6_length-50", "").play("roll"))["length"], 2);
}

#[test]
fn a_piece_hops_bounces_and_jumps_square_by_square() {
    let tab = made("race_dice-1D6_jumps.6-1_length-8_overshoot-bounce_rests-1", "moves=r5+r2+r5");
    let runner = &scene(&tab)["surface"]["runners"][0];
    assert_eq!((&runner["path"], &runner["resting"]), (&json!([5, 6, 7, 8, 7, 6, 1]), &json!(true)));
    assert_ne!(scene(&tab)["call"], "");
}

#[test]
fn a_dropped_piece_lands_on_a_hole_and_the_winning_line_lights() {
    let of = |tab: &Tab, field: &str| -> Value {
        scene(tab)["surface"]["squares"].as_array().unwrap().iter().map(|square| square[field].clone()).collect()
    };
    let mut tab = made("board_line-2_place-drop_rows-2.1x.2", "");
    assert_eq!(of(&tab, "lands"), json!([4, 1, 4, 3, 4, 5]));
    assert_eq!(of(tab.play("a3 b1 b3"), "lit"), json!([false, false, false, false, true, true]));
}

#[test]
fn a_match_follows_its_players_round_the_seats_and_survives_a_reload() {
    let mut tab = Tab::at("#/nim/play?stones=2&seatCount=2&last=wins&p2.player=strong");
    assert_eq!(players(&tab, "name"), json!(["あなた", "はかせ"]));
    tab.act(json!({ "set": { "p1.name": "はると" } })).play("2").act(json!("again"));
    let mut tab = Tab::sharing(&tab.storage, tab.visit["address"].as_str().unwrap());
    assert_eq!([players(&tab, "name"), players(&tab, "wins")], [json!(["はかせ", "はると"]), json!([1, 1])]);
    for _ in 0..3 {
        if game(tab.act(json!("again")))["over"] == false {
            tab.play("2");
        }
    }
    assert_eq!([players(&tab, "name"), players(&tab, "wins")], [json!(["はると", "はかせ"]), json!([3, 2])]);
    assert_eq!(players(tab.act(json!("again")), "wins"), json!([1, 0]));
}

#[test]
fn an_author_gives_pieces_faces_names_and_lines() {
    let own = "own.signs=👨‍🍳%20🇯🇵&own.rivals=🐲ドラゴン、おばけ&own.winLine=やった&p2.player=easy&p3.player=easy";
    let tab = made("board_line-2_rows-3.3_seats-3", &format!("{own}&moves=a1+c1+c2+a2"));
    assert_eq!(
        players(&tab, "piece").as_array().unwrap().iter().map(|piece| &piece["sign"]).collect::<Vec<_>>(),
        ["👨‍🍳", "🇯🇵", ""]
    );
    assert_eq!(
        [players(&tab, "name"), players(&tab, "face")],
        [json!(["あなた", "ドラゴン", "おばけ"]), json!(["", "🐲", "🐣"])]
    );
    assert_eq!(scene(&tab)["remark"], "やった");
}

#[test]
fn a_race_with_no_choices_offers_one_robot_and_opens_with_any() {
    let options = |tab: &Tab| {
        let fields = crate::tab::objects_with(&tab.screen()["setup"], "key");
        let field = fields.into_iter().find(|field| field["key"] == "p2.player").unwrap();
        let options = crate::tab::objects_with(field, "options")[0]["options"].as_array().unwrap();
        options.iter().map(|option| option["value"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(options(&made("race_dice-1D6_length-20", "")), ["person", "normal"]);
    for robot in ["easy", "normal", "strong", "random"] {
        let mut tab = made("race_dice-1D6_length-20", &format!("p2.player={robot}"));
        assert_eq!(options(&tab), ["person", robot]);
        assert_eq!(tab.play("roll").reload().screen()["game"]["length"], 2);
    }
    assert_eq!(options(&made("race_choice-pick_dice-2D4_length-20", "")).len(), 5);
}
