//! The article's record sheet, and what makes one of its rows possible.

use super::plan::OthelloStudy;
use super::{board, reading};
use crate::labs::{cell, person, read_count, show_sum};
use crate::say;
use crate::view::{Column, Draft, Form, draft};
use asobi_common::{Result, input, problem};
use asobi_reversi::{Count, Rule, transcript};
use serde::{Deserialize, Serialize};

pub const LONGEST_NOTE: usize = 1000;

pub type Row = crate::labs::Row<ReversiRow>;

/// One game on the sheet.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default, rename_all = "camelCase")]
pub struct ReversiRow {
    pub number: Option<u32>,
    /// The condition's letter.
    pub condition: String,
    pub black_player: String,
    /// The discs at the end.
    pub black: u8,
    pub white: u8,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub note: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub transcript: String,
}

impl ReversiRow {
    pub fn count(&self) -> Count {
        Count { black: self.black, white: self.white }
    }

    /// The cells that the plan fixes.
    pub fn planned_cells(&self) -> Draft {
        draft(&[("number", &cell(self.number)), ("condition", &self.condition), ("blackPlayer", &self.black_player)])
    }

    pub fn cells(&self) -> Draft {
        let Self { black, white, note, transcript, .. } = self;
        let mut cells = self.planned_cells();
        cells.extend(draft(&[("black", black), ("white", white), ("note", note), ("transcript", transcript)]));
        cells
    }
}

pub fn columns() -> Vec<Column> {
    vec![
        Column::number("number").planned().identifying(),
        Column::text("condition").needed().planned().brief(),
        Column::text("blackPlayer").planned().person(),
        Column::number("black").needed(),
        Column::number("white").needed(),
        Column::number("difference"),
        Column::text("result").brief(),
        Column::text("note"),
        Column::text("transcript"),
    ]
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

/// A game may end early, but it ends with five discs or more, and the winner has most of them.
const FEWEST_WINNING_DISCS: u32 = 3;

/// A pair's totals under each rule: Black's wins, White's wins, draws, and Black's discs in all, or 0 if not given.
pub fn read_totals(form: &mut Form, rule: Rule) -> Vec<u32> {
    let (mut values, mut all) = (Vec::new(), 0);
    for condition in ["usual", "changed"] {
        let own = ["Black", "White", "Drawn", "Discs"].map(|part| read_count(form, &format!("{condition}{part}")));
        let games = own[0] + own[1] + own[2];
        let max = games * u32::from(rule.size).pow(2);
        if own[3] > max {
            form.refuse(&format!("{condition}Discs"), problem!("othello-too-many-discs", games = games, max = max));
        } else if (1..own[0] * FEWEST_WINNING_DISCS).contains(&own[3]) {
            form.refuse(&format!("{condition}Discs"), problem!("othello-too-few-discs", wins = own[0]));
        }
        values.extend(own);
        all += games;
    }
    show_sum(form, all);
    values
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

pub fn read_row(study: &OthelloStudy, form: &mut Form) -> Option<ReversiRow> {
    let number = form.blank_integer("number", 1..=100_000, false).map(|number| number as u32);
    let letter = form.parsed("condition", "", letter);
    let condition = letter.as_ref().and_then(|letter| study.condition(letter));
    for own in &study.conditions {
        let is_on = condition.is_some_and(|condition| condition.letter == own.letter);
        form.shortcut(own.letter.clone(), draft(&[("condition", &own.letter)]), Some(is_on));
    }
    let black_player = person(form, "blackPlayer", &study.names);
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
    let note = form.line("note", "", LONGEST_NOTE);
    let transcript = form.advanced(|form| {
        form.parsed("transcript", "", |text| match condition {
            Some(_) => whole_game(rule, text, count),
            None => Ok(input::at_most(text.trim(), transcript::MAX_LENGTH)?.to_owned()),
        })
    });
    let Count { black, white } = count?;
    Some(ReversiRow { number, condition: letter?, black_player, black, white, note, transcript: transcript? })
}
