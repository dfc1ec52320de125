//! Sheets as people lay them out, read against a small set of columns.

use asobi::view::{Aside, Column, Imported, Sheet, Table};
use asobi_common::problem;
use proptest::prelude::*;

const KEYS: [&str; 6] = ["number", "condition", "blackPlayer", "black", "white", "note"];
const HEADINGS: &str = "局,条件,黒を持った人,黒の石,白の石,気づき";

fn sheet() -> Sheet<'static> {
    let mut columns = [Column::number("number"), Column::text("condition").needed(), Column::text("blackPlayer")]
        .map(Column::planned)
        .to_vec();
    columns.extend([Column::number("black").needed(), Column::number("white").needed(), Column::text("note")]);
    let read_row = Box::new(|form: &mut asobi::view::Form| {
        form.blank_integer("number", 1..=100_000, false);
        if form.line("condition", "", 1).is_empty() {
            form.refuse("condition", problem!("missing"));
        }
        form.line("blackPlayer", "", 40);
        form.blank_integer("black", 0..=64, true);
        form.blank_integer("white", 0..=64, true);
        form.line("note", "", 100);
    });
    Sheet { lab: "othello", columns, read_row }
}

fn under_headings(rows: &str) -> Imported {
    sheet().import(&format!("{HEADINGS}\n{rows}")).unwrap()
}

fn rows(imported: &Imported) -> Vec<String> {
    imported.rows.iter().map(|row| KEYS.map(|key| row[key].as_str()).join(",")).collect()
}

fn passed(imported: &Imported) -> Vec<(usize, Aside)> {
    imported.passed_over.iter().map(|passed| (passed.line, passed.kind)).collect()
}

#[test]
fn a_row_that_is_no_record_is_named() {
    for (row, kind) in [
        ("※2局目は時間切れ,,,,,", Aside::Remark),
        ("2局目は時間切れ", Aside::Remark),
        ("Note: game 2, which we cut short, is left out,a,b,c,d", Aside::Remark),
        (",,,,,つづきは明日", Aside::Remark),
        ("合計,,,66,62,", Aside::Summary),
        (",,平均,33,31,", Aside::Summary),
        ("条件Aの平均,,,33,31,", Aside::Summary),
        ("Average of A,,,33.5,30.5,", Aside::Summary),
        ("2,C,ゆい,,,", Aside::Unplayed),
        ("2,,,,,", Aside::Unplayed),
        (",,,,,,,平均,32", Aside::Beside),
    ] {
        let imported = under_headings(&format!("1,A,そら,36,28,\n{row}\n"));
        assert_eq!(
            (rows(&imported), passed(&imported)),
            (vec!["1,A,そら,36,28,".to_owned()], vec![(3, kind)]),
            "{row}"
        );
        assert_eq!(imported.notes().len(), 1);
    }
}

#[test]
fn a_damaged_record_is_not_taken_for_a_remark() {
    for row in [
        "2;C;ゆい;30;34",
        "2、C、ゆい、30、34",
        ",,,30,,",
        "*2,C,ゆい,30,34,",
        "2,C,ゆい,30,,平均より下",
        "2,C,ゆい,30,34,a,b",
    ] {
        assert!(sheet().import(&format!("{HEADINGS}\n1,A,そら,36,28,\n{row}\n")).is_err(), "{row}");
    }
}

#[test]
fn what_stands_around_the_table_is_named() {
    let text = format!("リバーシ\n\n,{HEADINGS},天気,,条件,平均\n☆,1,A,,36,28,,晴れ,,A,8\n,,,,,,,,,C,-4\n");
    let imported = sheet().import(&text).unwrap();
    assert_eq!(rows(&imported), ["1,A,,36,28,"]);
    assert_eq!(imported.ignored, ["天気", "条件", "平均"]);
    assert_eq!(passed(&imported), [(1, Aside::Remark), (4, Aside::Beside)]);
    assert_eq!(passed(&sheet().import(&format!("{HEADINGS},,\n1,A,,36,28,,,平均,32")).unwrap()), [(2, Aside::Beside)]);
}

#[test]
fn merged_cells_take_the_value_above() {
    let imported = under_headings("1,A,そら,36,28,角\n2,,,30,34,\n3,C,ゆい,20,44,\n4,〃,,32,32,");
    assert_eq!(rows(&imported), ["1,A,そら,36,28,角", "2,A,そら,30,34,", "3,C,ゆい,20,44,", "4,C,ゆい,32,32,"]);
    assert_eq!(imported.merged, [3, 5]);
    // A name that was only left out stays out, and cells are not merged across an empty row.
    assert_eq!(rows(&under_headings("1,A,そら,36,28,\n2,A,ゆい,30,34,\n3,A,,20,44,"))[2], "3,A,,20,44,");
    assert!(sheet().import(&format!("{HEADINGS}\n1,A,,36,28,\n\n2,,,30,34,")).is_err());
}

#[test]
fn headings_may_take_two_rows_or_come_again() {
    let imported = sheet().import("局,条件,石の数,,気づき\n,,黒,白,\n1,A,36,28,角\n\n白,黒,条件\n34,30,C").unwrap();
    assert_eq!(rows(&imported), ["1,A,,36,28,角", ",C,,30,34,"]);
    assert_eq!(imported.notes(), [""; 0]);
}

#[test]
fn a_refusal_names_its_cause() {
    let shift_jis = String::from_utf8_lossy(b"\x8b\xc7,\x8f\xf0\x8c\x8f\r\n");
    let windows_1252 = String::from_utf8_lossy(b"Condition,Black,White,Note\nA,36,28,didn\x92t\n");
    for (text, code) in [
        (&*shift_jis, "not-utf8"),
        (&windows_1252, "not-utf8"),
        ("PK\u{3}\u{4}\u{14}\0\0\0", "binary-file"),
        ("条件,黒の石,しろ\nA,36,28", "misnamed-column"),
        ("条件,黒の石,黒,白\nA,36,36,28", "repeated-column"),
        ("1,A,36,28", "no-headings"),
    ] {
        assert_eq!(sheet().import(text).unwrap_err().code(), code, "{text}");
    }
}

fn written(note: &str) -> String {
    let row = ["1", "A", "", "36", "28", note].map(str::to_owned).to_vec();
    sheet().write(&Table::new(String::new(), sheet().headings(), vec![row]), b',')
}

#[test]
fn only_text_that_a_spreadsheet_would_rewrite_is_guarded() {
    for note in [
        "03",
        "1-3",
        "3/3",
        "1e3",
        "1.50",
        "10:30",
        "50%",
        "(3)",
        "１－３",
        "Mar 1",
        "1月3日",
        "TRUE",
        "=1",
        "123456789012",
    ] {
        assert!(written(note).ends_with(&format!(",'{note}\r\n")), "{note}");
    }
    for note in ["3", "3 1 1", "f5d6", "P03", "3班", "May", "a3 b1"] {
        assert!(written(note).ends_with(&format!(",{note}\r\n")), "{note}");
    }
    assert_eq!(under_headings("1,A,\"=\"\"03\"\"\",36,28,").rows[0]["blackPlayer"], "03");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_reads_back(note in "[=+'\",;/.e013あ〃 -]{0,6}") {
        prop_assert_eq!(&sheet().import(&written(note.trim())).unwrap().rows[0]["note"], note.trim());
    }
}
