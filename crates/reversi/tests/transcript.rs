//! Transcripts in the forms that people paste.

use asobi_common::Value;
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
        "●f5 ○f6 ●d3 ○g5 ●h5 ○h4 ●f7 ○h6 ○c5",
        "黒番 f5 白番 f6 黒番 d3 白番 g5 黒番 h5 白番 h4 黒番 f7 白番 h6 白番 c5",
        "f5/f6/d3/g5/h5/h4/f7/h6/c5 wwwwwwwwwwwwwwwwwwww",
        "[SetUp \"1\"]\n[FEN \"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n[Result \"*\"]\n\n1. f5 f6 d3 g5 h5 h4 f7 h6 c5 *",
        r#"{"position":{"moves":[{"m":"h5"},{"m":"h4"},{"m":"f7"},{"m":"h6"},{"m":"c5"}],"startPos":"f5f6d3g5"}}"#,
        r#"{"startPos":"f5f6d3g5h5h4f7h6c5","moves":[]}"#,
        &format!("{START}\n棋譜：f5f6d3g5h5h4f7h6c5"),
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
        &format!("{0}\nOK\n{0}\nf5 f6 d3 g5 h5 h4 f7 h6 c5\n{0}", "-".repeat(70)),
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

/// The board after f5, a row to a line, with these signs for Black, White and an empty square.
fn drawing(signs: [&str; 3], row: impl Fn(usize, Vec<&str>) -> String) -> String {
    let squares: Vec<&str> = AFTER_F5.chars().map(|square| signs["XO-".find(square).unwrap()]).collect();
    squares.chunks(8).zip(1..).map(|(squares, number)| row(number, squares.to_vec()) + "\n").collect()
}

#[test]
fn every_way_to_give_a_board_gives_the_same_position() {
    let plain = |signs| drawing(signs, |_, row| row.concat());
    let labelled = drawing(["X", "O", "."], |number, row| format!("{number} {}", row.join(" ")));
    let upwards: Vec<&str> = labelled.lines().rev().collect();
    let ruling = "  +---+---+---+---+---+---+---+---+";
    let boxed = drawing(["X", "O", " "], |number, row| format!("{number} | {} |\n{ruling}", row.join(" | ")));
    let remarks = ["", "O to move", "", "*: discs =  4    moves =  3", "O: discs =  1    moves =  3", "", "", ""];
    let edax =
        drawing(["*", "O", "-"], |number, row| format!("{number} {} {number} {}", row.join(" "), remarks[number - 1]));
    for text in [
        format!("{AFTER_F5} O; D6:+0; F4:-6; F6:-2;"),
        format!("{AFTER_F5} O % the answer is d6"),
        format!("{} w", AFTER_F5.replace('X', "b").replace('O', "w")),
        format!("Othello {} White", AFTER_F5.replace('X', "B").replace('O', "W")),
        format!("{AFTER_F5}白番"),
        format!("White to move: {AFTER_F5}"),
        format!("[FEN \"{AFTER_F5} O\"]"),
        "8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1".to_owned(),
        format!("{} O", plain(["X", "O", "-"]).trim().replace('\n', "/")),
        format!("問題1 白番\n{}", plain(["●", "○", "・"])),
        format!("{}手番：白", plain(["⚫\u{FE0F}", "⚪\u{FE0F}", "🟩"])),
        format!(
            "　ａｂｃｄｅｆｇｈ\n{}白の番です。",
            drawing(["●", "○", "＋"], |number, row| format!("{number}{}", row.concat()))
        ),
        format!("  a b c d e f g h\n{labelled}\nWhite's turn"),
        format!("{}\n  a b c d e f g h\nO", upwards.join("\n")),
        format!("    A   B   C   D   E   F   G   H\n{ruling}\n{boxed}O to play"),
        format!("  A B C D E F G H\n{edax}  A B C D E F G H"),
    ] {
        assert_eq!(tidy(Rule::STANDARD, &text), format!("{AFTER_F5} O"), "{text}");
        if !text.contains(';') {
            assert_eq!(tidy(Rule::STANDARD, &format!("{text}\nd6 c3")), format!("{AFTER_F5} O d6c3"), "{text}");
        }
    }
    assert_eq!(tidy(Rule::STANDARD, &format!("{AFTER_F5} ○d6 ●c3")), format!("{AFTER_F5} O d6c3"));
    let position = asobi_reversi::diagram::read(Rule::STANDARD, &format!("  a b c d e f g h\n{labelled}"), Side::White);
    assert_eq!(asobi_reversi::diagram::write(&position.unwrap()), AFTER_F5);
    let short: String = labelled.lines().skip(1).map(|line| format!("{line}\n")).collect();
    assert!(read(Rule::STANDARD, &format!("{short}f5")).is_err());
}

#[test]
fn a_board_without_a_side_is_a_question() {
    let question = read(Rule::STANDARD, AFTER_F5).unwrap_err();
    let offered: Vec<&str> = question.readings().iter().map(|reading| reading.text.as_str()).collect();
    assert_eq!(offered, [format!("{AFTER_F5} X"), format!("{AFTER_F5} O")]);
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
        assert_eq!(problem.phrase().values[0], Value::Number(number.into()), "{text}");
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
        (&format!("{AFTER_F5} d6"), "othello-whose-turn"),
        (&format!("{AFTER_F5}\n黒 4 白 1"), "othello-whose-turn"),
        (&format!("{AFTER_F5}- O d6"), "othello-board-and-side"),
        (&format!("{AFTER_F5}X O d6"), "othello-board-and-side"),
        (&format!("黒番 {AFTER_F5} 白番"), "othello-board-and-side"),
        (&format!("黒番 {AFTER_F5} O"), "othello-board-and-side"),
        (&format!("{AFTER_F5} O best move: d6"), "othello-board-and-side"),
        (&format!("{AFTER_F5} O; D6:+0; c3"), "othello-board-and-side"),
        (&format!("{AFTER_F5} O; D6:+0;\n{START} X; F5:+0;"), "othello-broken-record"),
        (&format!("{} f5", AFTER_F5.replace('-', "0").replace('X', "1").replace('O', "2")), "othello-board-and-side"),
        (&format!("https://example.org/?board={AFTER_F5}&moves=f5d6"), "othello-board-and-side"),
        ("[FEN \"8/8/8/3pP3/3Pp3/8/8 b\"] 1. f5", "othello-board"),
        ("[FEN \"8/8/8/3BW3/3WB3/8/8/8 b\"] 1. f5", "othello-board-and-side"),
        ("[FEN \"handicap\"] 1. f5", "othello-board-and-side"),
        ("(;GM[2]AB[a1]B[f5];)", "othello-broken-record"),
        (r#"[{"moves":[{"m":"f5"}]},{"moves":[{"m":"d3"}]}]"#, "othello-broken-record"),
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
    "●",
    "白番",
    "/",
    "8/8/8/3pP3/",
    "[FEN \"",
    "1 -OX-\n",
    "-OX-\n",
    "; A1:+4",
    "😀",
    "white",
    "-----OX--XO-----",
    START,
];

proptest! {
    #![proptest_config(Config { cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_is_read_or_offered_reads_back(
        parts in prop::collection::vec(prop_oneof![9 => select(FRAGMENTS).prop_map(String::from), 1 => any::<String>()], 0..10),
        size in select(&Rule::SIZES),
    ) {
        let rule = Rule { size, ..Rule::with_double_move(Side::Black, When::Choice) };
        match read(rule, &parts.concat()) {
            Ok(game) => prop_assert_eq!(tidy(rule, &write(&game)), write(&game)),
            Err(problem) => for reading in problem.readings() {
                prop_assert_eq!(&tidy(rule, &reading.text), &reading.text);
            },
        }
    }
}
