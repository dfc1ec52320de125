//! Transcripts in the forms that people paste.

use asobi::text::{Explain, Language, set_language};
use asobi_reversi::transcript::{MAX_LENGTH, read, write};
use asobi_reversi::{Rule, Side, When};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

/// Black must pass after h6.
const GAME: &str = "f5f6d3g5h5h4f7h6";
const START: &str = "---------------------------OX------XO---------------------------";
const AFTER_F5: &str = "---------------------------OX------XXX--------------------------";

fn tidy(rule: Rule, text: &str) -> String {
    write(&read(rule, text).unwrap_or_else(|problem| panic!("{text}: {problem:?}")))
}

#[test]
fn every_spelling_gives_the_same_game() {
    let ggf_moves = "B[F5//2.4]W[F6/0.00]B[D3]W[G5]B[H5]W[H4]B[F7]W[H6]B[PA//3.1]W[c5];)";
    let ggf_rows = "-------- -------- -------- ---O*--- ---*O--- -------- -------- --------";
    let spellings = [
        "F5F6D3G5H5H4F7H6C5",
        "F5f6d3g5h5h4f7h6c5",
        "F5F6D3G5 H5H4F7H6 C5\r\n",
        "f5-f6-d3-g5-h5-h4-f7-h6-c5",
        "f5 F6 d3 G5 h5 H4 f7 H6 PA C5",
        "F5f6D3g5H5h4F7h6PSc5",
        "f5f6d3g5h5h4f7h6--c5",
        "f5, f6, d3, g5, h5, h4, f7, h6, pass, c5",
        "1. F5 f6 2. D3 g5 3. H5 h4 4. F7 h6 5. -- c5",
        "[Event \"Cup a1\"]\n[Black \"b2\"]\n[Result \"33-31\"]\n\n1. F5 F6\n3. D3 {not c4} G5\n5. H5\nH4 7. F7 H6 9. -- C5 62-1",
        "BLACK, f5\nWHITE, f6\nBLACK, d3\nWHITE, g5\nBLACK, h5\nWHITE, h4\nBLACK, f7\nWHITE, h6\nWHITE, c5",
        "棋譜：Ｆ５ｆ６Ｄ３ｇ５Ｈ５ｈ４Ｆ７ｈ６ｃ５です。",
        "1手目 黒f5、2手目 白f6、黒d3 白g5 黒h5 白h4 黒f7 白h6 黒パス 白c5",
        "A game -- kai99 v mio7, 2024-05-01 12:30 (I had White): f5f6d3g5h5h4f7h6c5 Score 8:5 https://example.org/a1b2",
        "Easy 2D board, level 3 https://example.org/app?id=e4f4\nf5f6d3g5h5h4f7h6c5\nWhat a game!",
        "f5f6d3g5h5h4f7h6 c5,https://example.org/",
        "見てね https://example.org/d3/view?moves=f5f6d3g5h5h4f7h6c5&v=2",
        "[\"f5\",\"f6\",\"d3\",\"g5\",\"h5\",\"h4\",\"f7\",\"h6\",\"c5\"]",
        "{\"moves\":[\"f5\",\"f6\",\"d3\",\"g5\",\"h5\",\"h4\",\"f7\",\"h6\",\"c5\"]}",
        r#"{"id":"a1b2","position":{"moves":[{"t":1,"m":"f5"},{"m":"f6"},{"m":"d3"},{"m":"g5"},{"m":"h5"},{"m":"h4"},
            {"m":"f7"},{"m":"h6"},{"m":"-"},{"m":"c5"},{"s":"LOSE:RESIGN"}]}}"#,
        &format!("(;GM[Othello]PB[a1]RE[+2]TY[8]BO[8 {ggf_rows} *]{ggf_moves}"),
        &format!("(;GM[Othello]BO[8 {} *]{ggf_moves}", START.replace('X', "*")),
        &format!("{START} X f5f6d3g5h5h4f7h6c5"),
        &format!("Position: {START}X\nf5f6d3g5h5h4f7h6c5"),
        "--------------------\nf5f6d3g5h5h4f7h6c5\n--------------------",
    ];
    for text in spellings {
        assert_eq!(tidy(Rule::STANDARD, text), format!("{GAME}c5"), "{text}");
    }
    assert_eq!(tidy(Rule::STANDARD, " \n"), "");
}

#[test]
fn a_game_from_a_board_says_so_and_is_written_with_it() {
    let text = format!("{AFTER_F5} O d6c3");
    assert!(read(Rule::STANDARD, &text).unwrap().starts_from_board());
    assert_eq!(tidy(Rule::STANDARD, &text), text);
    assert!(!read(Rule::STANDARD, &format!("{START} X f5")).unwrap().starts_from_board());
    let small = Rule { size: 4, ..Rule::STANDARD };
    assert_eq!(tidy(small, "XO-- ---- ---- ---- O -- c1"), "XO-------------- X c1");
    assert_eq!(tidy(small, "XO-------------- X"), "XO-------------- X");
}

#[test]
fn a_chosen_double_move_is_read_only_where_it_is_evident() {
    let rule = Rule::with_double_move(Side::Black, When::Choice);
    for text in [
        "f5d6c3+c7",
        "f5 d6 c3 -- c7",
        "F5 d6 C3 C7",
        "black f5 white d6 black c3 black c7",
        "(;B[f5]W[d6]B[c3]B[c7];)",
    ] {
        assert_eq!(tidy(rule, text), "f5d6c3+c7", "{text}");
    }
    assert_eq!(tidy(Rule::with_double_move(Side::White, When::Choice), "F5d6c3"), "f5d6c3");
    assert_eq!(tidy(Rule::with_double_move(Side::Black, When::Turn(1)), "f5 -- d3"), "f5d3");
    assert_eq!(read(rule, "f5 + d6").unwrap_err().code(), "othello-unreadable-move");
}

#[test]
fn a_faulty_move_is_refused_by_its_number() {
    set_language(Language::English);
    for (text, fault, number) in [
        ("f5f5", "illegal-move", 2),
        ("a1", "illegal-move", 1),
        ("f5z9", "unreadable-move", 2),
        ("f5 z9", "unreadable-move", 2),
        ("f5 d6 cc3", "unreadable-move", 3),
        ("f5d6c", "unreadable-move", 3),
        ("f5 d6 c", "unreadable-move", 3),
        ("f5 d66", "unreadable-move", 2),
        ("z9 f5", "unreadable-move", 1),
        ("moves: z9 f5", "unreadable-move", 1),
        ("f5 or rather d6", "unreadable-move", 2),
        ("1. f5 (1. d6)", "unreadable-move", 2),
        ("https://example.org/?moves=f5d6z9", "unreadable-move", 3),
        (r#"{"moves":[{"m":"f5"},{"m":43}]}"#, "unreadable-move", 2),
        ("f5 -- d6", "needless-pass", 2),
        ("-- f5", "needless-pass", 1),
        (&format!("{GAME} -- -- c5"), "needless-pass", 9),
        ("f5+d6", "no-double-move", 1),
        ("(;B[f5]B[d6];)", "out-of-turn", 2),
        ("e6f4e3f6g5d6e7f5c5a1", "move-after-end", 10),
    ] {
        let problem = read(Rule::STANDARD, text).expect_err(text);
        assert_eq!(problem.code(), format!("othello-{fault}"), "{text}");
        let fault = problem.fault();
        assert_eq!(fault.split([' ', ',', ':']).nth(1), Some(number.to_string().as_str()), "{text}: {fault}");
    }
}

#[test]
fn text_that_is_no_whole_game_is_refused() {
    for (text, code) in [
        ("hello", "othello-no-moves"),
        ("5645", "othello-no-moves"),
        ("(;GM[Othello]B[f5]W[d", "othello-broken-record"),
        ("(;B[f5];)(;B[d3];)", "othello-broken-record"),
        (r#"{"moves":[{"m":"f5"},"#, "othello-broken-record"),
        (&format!("{AFTER_F5} d6"), "othello-board-and-side"),
        (&format!("{} O d6", &AFTER_F5[1..]), "othello-board-and-side"),
        (&format!("f5 {AFTER_F5} O"), "othello-board-and-side"),
        (&" ".repeat(MAX_LENGTH + 1), "too-long"),
    ] {
        assert_eq!(read(Rule::STANDARD, text).expect_err(text).code(), code, "{text}");
    }
}

const FRAGMENTS: &[&str] = &[
    "f5",
    "d6",
    "C3",
    "+",
    "-",
    "--",
    "pa",
    " ",
    "\n",
    "1.",
    "(;",
    ";)",
    "B[",
    "W[",
    "BO[",
    "[",
    "]",
    "\"]",
    "{",
    "}",
    "X",
    "O",
    "\"moves\":[{",
    "\"m\":",
    "\"",
    "://",
    "黒",
    "パス",
    "Ｆ５",
    "é",
    "😀",
    "white",
    "-----OX--XO-----",
    START,
];

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_text_is_refused_in_words_or_read_for_good(
        parts in prop::collection::vec(prop_oneof![9 => select(FRAGMENTS).prop_map(String::from), 1 => any::<String>()], 0..10),
        size in select(&Rule::SIZES),
        language in select(&Language::ALL),
    ) {
        set_language(language);
        let rule = Rule { size, ..Rule::with_double_move(Side::Black, When::Choice) };
        match read(rule, &parts.concat()) {
            Ok(game) => prop_assert_eq!(tidy(rule, &write(&game)), write(&game)),
            Err(problem) => prop_assert!(!problem.message().contains("problem-")),
        }
    }
}
