//! The article's record sheet, and what makes one of its rows possible.

use super::study::OthelloStudy;
use super::{board, reading};
use crate::say;
use crate::view::{Column, Form, Sheet, draft};
use asobi_common::{Result, input, problem};
use asobi_reversi::{Count, Rule, transcript};

pub const LONGEST_NOTE: usize = 1000;

pub fn sheet(study: &OthelloStudy) -> Sheet<'_> {
    let mut columns = [Column::number("number"), Column::text("condition").needed(), Column::text("blackPlayer")]
        .map(Column::planned)
        .to_vec();
    columns.extend([Column::number("black").needed(), Column::number("white").needed(), Column::number("difference")]);
    columns.extend(["result", "note", "transcript"].map(Column::text));
    Sheet { lab: "othello", columns, read_row: Box::new(|form| read_row(study, form)) }
}

/// The fields `black` and `white`, if a game under `rule` can end so.
pub fn count(form: &mut Form, rule: Rule, foregone: Option<Count>) -> Option<Count> {
    let squares = i64::from(rule.size).pow(2);
    let [black, white] = [("black", rule.corners), ("white", 0)].map(|(key, least)| {
        let discs = form.blank_integer(key, least.into()..=squares, true);
        form.last().label(say!(&format!("othello-column-{key}")));
        discs
    });
    let (count, total) = (Count { black: black? as u8, white: white? as u8 }, black? + white?);
    // One move can only take both of White's first discs with a handicap corner behind them.
    let least = 5 + i64::from(rule.corners.max(1));
    let possible = match foregone {
        Some(only) if only != count => Err(problem!("othello-only-count", score = board::score(only))),
        _ if (least..=squares).contains(&total) => Ok(count),
        _ => Err(problem!("othello-total", total = total, min = least, max = squares)),
    };
    form.check("white", possible)
}

/// A condition's letter, as in `Ａ`, `条件B` or `B（開幕2連続）`.
fn letter(text: &str) -> Result<String> {
    let folded = input::fold(text);
    let name = folded.split(['(', ':']).next().unwrap_or("").trim();
    match name.trim_start_matches("条件").trim_start_matches("condition").trim().as_bytes() {
        [letter @ b'a'..=b'z'] => Ok(char::from(letter.to_ascii_uppercase()).to_string()),
        _ => Err(problem!("othello-letter")),
    }
}

/// A written difference in its plain spelling; it may be left empty.
fn written_difference(text: &str) -> Result<String> {
    let limit = 2.0 * Rule::MAX_KOMI;
    match input::number(text.trim().trim_start_matches('±')) {
        _ if text.trim().is_empty() => Ok(String::new()),
        Some(difference) => Ok((difference + 0.0).to_string()),
        None => Err(problem!("not-a-number", min = -limit, max = limit)),
    }
}

/// A transcript in its plain spelling, if it is that of a whole game with this count.
fn whole_game(rule: Rule, text: &str, count: Option<Count>) -> Result<String> {
    let game = transcript::read(rule, text)?;
    let (end, written) = (game.position(), transcript::write(&game));
    match count {
        _ if written.is_empty() => Ok(written),
        _ if end.side().is_some() => Err(problem!("othello-unfinished")),
        Some(count) if count != end.count() => Err(problem!("othello-other-count", score = board::score(end.count()))),
        _ => Ok(written),
    }
}

fn read_row(study: &OthelloStudy, form: &mut Form) {
    form.blank_integer("number", 1..=100_000, false);
    let condition = form.parsed("condition", "", letter).and_then(|letter| study.condition(&letter));
    for own in &study.conditions {
        let is_on = condition.is_some_and(|condition| condition.letter == own.letter);
        form.shortcut(own.letter.clone(), draft(&[("condition", &own.letter)]), Some(is_on));
    }
    form.line("blackPlayer", "", 40);
    // The rule behind any other letter is unknown, so its rows are counted as the article counts.
    let rule = condition.map_or(Rule::STANDARD, |condition| condition.rule);
    let count = count(form, rule, condition.and_then(|condition| condition.foregone));
    let difference = count.map(|count| rule.difference(count));

    form.parsed("difference", "", written_difference);
    form.derive(&difference.map(|difference| difference.to_string()).unwrap_or_default());
    form.last().value = difference.map(reading::discs).unwrap_or_default();
    form.worded("result", "othello-result", &["win", "loss", "draw"], "");
    form.derive(&match difference {
        None => "",
        Some(0.0) => "draw",
        Some(0.0..) => "win",
        Some(_) => "loss",
    });
    form.line("note", "", LONGEST_NOTE);
    form.advanced(|form| {
        form.parsed("transcript", "", |text| match condition {
            Some(_) => whole_game(rule, text, count),
            None => Ok(input::at_most(text.trim(), transcript::MAX_LENGTH)?.to_owned()),
        })
    });
}
