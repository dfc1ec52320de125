//! A tally of real dice is read rightly, or leads to a question.

use asobi_common::Result;
use asobi_common::stats::Seed;
use asobi_dice::read_tally;
use rand::RngExt;

const D6: [i64; 6] = [1, 2, 3, 4, 5, 6];

fn counts(text: &str) -> Result<[u32; 6]> {
    read_tally(text, &D6).map(|tally| D6.map(|face| tally.count(face)))
}

/// The counts of each reading on offer.
fn offered(text: &str) -> Vec<[u32; 6]> {
    counts(text).expect_err(text).readings().iter().map(|reading| counts(&reading.text).unwrap()).collect()
}

#[test]
fn every_usual_way_of_writing_counts_is_read() {
    for text in [
        "8 12 0 6 10 15",
        "８、１２、０、６、１０、１５",
        "8回\n12回\n0回\n6回\n10回\n15回",
        "8/12/0/6/10/15",
        "\u{FEFF}1,2,3,4,5,6\r\n8,12,,6,10,15\r\n,,,,,",
        "目\t回数\r\n1\t8\r\n2\t12\r\n3\t0\r\n4\t6\r\n5\t10\r\n6\t15\r\n合計\t51",
        "赤いサイコロ\n\n出た目,1,2,3,4,5,6,合計\n回数,8,12,0,6,10,15",
        "目 1 2 3 4 5 6 合計\n回数 8 12 0 6 10 15 51",
        "| Face | 1 | 2 | 3 | 4 | 5 | 6 |\n|---|---|\n| Count | 8 | 12 | 0 | 6 | 10 | 15 |",
        "6:15 1:8 2:12 4:6 5:10",
        "1が8回 2が12回 4が6回 5が10回 6が15回",
        "1の目は8回、2の目は12回、4の目は6回、5の目は10回、6の目は15回出ました。全部で51回",
        "1-8 2-12 3-0 4-6 5-10 6-15",
        "1×8 2×12 4×6 5×10 6×15",
        "1s: 8, 2s: 12, 4s: 6, 5s: 10, 6s: 15",
        "⚀8 ⚁12 ⚂0 ⚃6 ⚄10 ⚅15",
        "1. 8\n2. 12\n3. 0\n4. 6\n5. 10\n6. 15",
        "1 8\n2 12\n4 6\n5 10\n6 15",
        "1: 正下\n2: 正正T\n3:\n4: 正一\n5: 正正\n6: 正正正",
        "1 正 下\n2 正 正 丅\n3\n4 正 一\n5 正 正\n6 正 正 正",
        "正下\n正正T\n0\n正 一\n正正\n正正正",
        "正下 正正T 0 正一 正正 正正正",
        "1: |||||/||\n2: 12\n4: ||||| |\n5: 卌 卌\n6: 15",
        "たろう 7 2 0 1 4 8\nはなこ 1 10 0 5 6 7",
        "1班 7 2 0 1 4 8\n2班 1 10 0 5 6 7",
        "Day 1: 7 2 0 1 4 8\nDay 2: 1 10 0 5 6 7",
        "目,たろう,はなこ\n1,7,1\n2,2,10\n3,0,0\n4,1,5\n5,4,6\n6,8,7",
    ] {
        assert_eq!(counts(text), Ok([8, 12, 0, 6, 10, 15]), "{text}");
    }
    assert_eq!(counts("1が3回 2が3回 6が6回"), Ok([3, 3, 0, 0, 0, 6]));
    assert_eq!(counts("12 11 13 14 15 16"), Ok([12, 11, 13, 14, 15, 16]));
    assert_eq!(counts("1,024 998 1,003 975 990 1,010"), Ok([1024, 998, 1003, 975, 990, 1010]));
    assert_eq!(counts("100,120,110,130,90,105"), Ok([100, 120, 110, 130, 90, 105]));
}

#[test]
fn every_usual_way_of_writing_rolls_is_read() {
    for text in [
        "4, 1, 4, 3, 1, 4, 6",
        "4143146",
        "41431 46",
        "⚃⚀⚃⚂⚀⚃⚅",
        "4-1-4-3-1-4-6",
        "たろう: 4 1 4\nはなこ: 3 1 4 6",
        "1回目 4 1 4\n2回目 3 1 4 6",
        "1回目:4 2回目:1 3回目:4 4回目:3 5回目:1 6回目:4 7回目:6",
        "1: 4 1 4\n2: 3 1 4 6",
        "No,目\n1,4\n2,1\n3,4\n4,3\n5,1\n6,4\n7,6",
        "Roll 1: 4\nRoll 2: 1\nRoll 3: 4\nRoll 4: 3\nRoll 5: 1\nRoll 6: 4\nRoll 7: 6",
    ] {
        assert_eq!(counts(text), Ok([2, 0, 1, 3, 0, 1]), "{text}");
    }
    let totals: Vec<i64> = (2..=12).collect();
    assert_eq!(Vec::from(read_tally("7 12 7 3", &totals).unwrap()), [(3, 1), (7, 2), (12, 1)]);
}

#[test]
fn two_readings_are_a_question() {
    assert_eq!(offered("4 4 1 2 6 6"), [[4, 4, 1, 2, 6, 6], [1, 1, 0, 2, 0, 2]]);
    assert_eq!(offered("3,2,,1,4,5"), [[3, 2, 0, 1, 4, 5], [1, 1, 1, 1, 1, 0]]);
    assert_eq!(offered("1 2 3 4 5 6\n3 2 1 4 5"), [[2, 2, 2, 2, 2, 1]]);
    assert_eq!(offered("351 624 152"), [[2, 2, 1, 1, 2, 1]]);
    assert_eq!(offered("351 624 152 111 222 333"), [[351, 624, 152, 111, 222, 333], [5, 5, 4, 1, 2, 1]]);
    assert_eq!(offered("12 11 13 14 15"), [[6, 1, 1, 1, 1, 0]]);
}

#[test]
fn numbered_rolls_are_not_taken_for_counts() {
    let (list, as_counts) = ("1,3\n2,5\n3,6\n4,2\n5,1\n6,4", [3, 5, 6, 2, 1, 4]);
    for text in [format!("何回目,出た目\n{list}"), format!("回,目\n{list}"), "回 1 2 3 4 5 6\n目 3 5 6 2 1 4".into()]
    {
        assert_eq!(counts(&text), Ok([1; 6]), "{text}");
    }
    for text in [format!("出た目,回数\n{list}"), format!("Face,Count\n{list}\nTotal,21"), list.replace(',', "が")]
    {
        assert_eq!(counts(&text), Ok(as_counts), "{text}");
    }
    for text in [list, &list.replace(',', ": "), &format!("サイコロの目\n{list}"), "1 2 3 4 5 6\n3 5 6 2 1 4"] {
        assert_eq!(offered(text), [as_counts, [1; 6]], "{text}");
    }
    for text in ["1. 3\n2. 5\n3. 6\n4. 2\n5. 1", "1. 3 2. 5 3. 6 4. 2 5. 1"] {
        assert_eq!(offered(text), [[3, 5, 6, 2, 1, 0], [1, 1, 1, 0, 1, 1]], "{text}");
    }
    assert_eq!(offered("1) 3 4 5\n2) 6 3 1")[1], [1, 0, 2, 1, 1, 1]);
}

#[test]
fn nothing_is_skipped() {
    for (text, code) in [
        ("", ""),
        ("none", ""),
        ("8 12 9 7 10", ""),
        ("7:1", "-no-face"),
        ("1:3 1:4", ""),
        ("1が3回 2が", ""),
        ("3回 2回 1回", ""),
        ("99999999999 1 1 1 1 1", ""),
        ("-1 2 3 4 5 6", "-not-whole"),
        ("1.5 2 3", "-not-whole"),
        ("1が三回 2が3回", "-unread"),
        ("8 12 9 6 10 15%", "-unread"),
        ("Day 1\n3 5 1\nDay 2\n4 4", "-unread"),
        ("サイコロ1\n35162", "-unread"),
        ("3 5 one 2", "-unread"),
        ("1 2 4 4 5 6 1 2 3 7 5 6 1 2", "-no-face"),
        ("8 12 9 6 10 15 合計 61", "-sum"),
    ] {
        assert_eq!(counts(text).expect_err(text).code(), format!("dice-tally{code}"), "{text}");
    }
}

#[test]
fn random_rolls_in_rows_are_never_miscounted() {
    let mut generator = Seed(1).stream(0);
    for _ in 0..3000 {
        let rolls: Vec<usize> = (0..generator.random_range(1..70)).map(|_| generator.random_range(1..=6)).collect();
        let (width, gap) = (generator.random_range(1..13), ["", " ", ",", "\t"][generator.random_range(0..4)]);
        let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(gap);
        let text = rolls.chunks(width).map(row).collect::<Vec<_>>().join("\n");
        let truth = [1, 2, 3, 4, 5, 6].map(|face| rolls.iter().filter(|&&roll| roll == face).count() as u32);
        assert!(counts(&text).map_or_else(|_| offered(&text).contains(&truth), |read| read == truth), "{text}");
    }
}
