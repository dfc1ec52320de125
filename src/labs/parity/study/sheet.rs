//! The record sheet: a row for each game. A participant's quiz and its confirmation ride on their last row.

use super::row::{Closing, Mention, NO_GAME, NoticingRow, Outcome, RESULTS, SIDES, YES_NO};
use super::schedule::{MOST_GAMES, QUESTIONS, Split, spell_all};
use super::{GROUPS, Noticing};
use crate::labs::parity::pattern::sign;
use crate::labs::person;
use crate::say;
use crate::text::{Language, spellings};
use crate::view::{Choice, Column, Form};
use asobi_common::{Result, input, problem};

pub const MOST_CHARACTERS: usize = 1000;

/// A choice of two that may be left empty, and whether it is the first.
fn either(form: &mut Form, key: &str, values: [&str; 2], default: &str) -> Option<bool> {
    let value = form.worded(key, &format!("parity-{key}"), &values, default);
    (!value.is_empty()).then(|| value == values[0])
}

fn read_group(form: &mut Form) -> Option<usize> {
    let group = either(form, "group", GROUPS, "").map(|is_a| usize::from(!is_a));
    if group.is_none() {
        form.refuse("group", problem!("missing"));
    }
    group
}

pub fn columns() -> Vec<Column> {
    let mut columns = vec![Column::text("participant").needed().identifying().person(), Column::text("group").needed()];
    columns.push(Column::number("number").needed().identifying());
    columns.extend([Column::text("piles").assumed(), Column::text("side").assumed(), Column::text("result").brief()]);
    columns.push(Column::number("length"));
    columns.extend([Column::text("answer"), Column::text("quizPiles").assumed(), Column::text("quizAnswers")]);
    columns.push(Column::number("score"));
    columns.extend(["explanation", "explained", "from", "takes"].map(Column::text));
    columns.push(Column::number("predicted").rare());
    columns
}

pub fn result_name(won: bool) -> String {
    say!(if won { "parity-result-won" } else { "parity-result-lost" })
}

/// Turns a game's number written as `3回目` or `Game 3` into the bare number, and gives it.
fn game_number(form: &mut Form, key: &str) -> Option<u32> {
    let written = input::fold(form.given(key)?);
    let bare = ["game", "ゲーム", "げーむ", "第", "回", "局", "目", "から"]
        .iter()
        .fold(written.clone(), |text, word| text.replace(&input::fold(word), ""));
    let number = bare.trim().parse().ok().filter(|number| (1..=MOST_GAMES as u32).contains(number))?;
    if written.contains(char::is_alphabetic) {
        form.set(key, &number);
    }
    Some(number)
}

/// The field `from`: the game from which the one-line answers mention parity. A sheet may come from a longer study.
pub fn first_mention(form: &mut Form, games: u32, default: &str) -> Option<Mention> {
    let written = game_number(form, "from");
    let numbers = (1..=games.max(written.unwrap_or(0))).map(|number| Choice::new(number, number.to_string()));
    Mention::read(&form.choice("from", numbers.chain([Choice::worded(NO_GAME, "parity-from-none")]).collect(), default))
}

/// Quiz answers as ○ and ×. Every part of the text must be a word for one or the other.
fn read_answers(text: &str) -> Result<String> {
    let words = |wins: bool, id| {
        let spelt = Language::ALL.into_iter().flat_map(move |language| spellings(language, id));
        spelt.map(move |word| (input::fold(&word), sign(wins)))
    };
    let (folded, mut marks) = (input::fold(text), Vec::new());
    let is_separator = |c: char| c.is_whitespace() || ",、・/;.。-|→".contains(c);
    let mut rest = folded.trim_start_matches(is_separator);
    while !rest.is_empty() && marks.len() < QUESTIONS {
        let known = words(true, "parity-quiz-yes").chain(words(false, "parity-quiz-no"));
        let longest = known.filter(|(word, _)| rest.starts_with(word)).max_by_key(|(word, _)| word.len());
        let (word, mark) = longest.ok_or_else(|| problem!("parity-quiz-answers"))?;
        marks.push(mark);
        rest = rest[word.len()..].trim_start_matches(is_separator);
    }
    let is_whole = rest.is_empty() && [0, QUESTIONS].contains(&marks.len());
    if is_whole { Ok(marks.concat()) } else { Err(problem!("parity-quiz-answers")) }
}

/// A score written as `2`, `2/3`, `2点` or `3問中2問`, in its plain spelling. It may be left empty.
fn read_score(text: &str) -> Result<String> {
    let folded = input::fold(text).replace([' ', '問', '点'], "");
    let (before, after) = (format!("{QUESTIONS}中"), ["/", "of", "outof"].map(|word| format!("{word}{QUESTIONS}")));
    let bare = after.iter().rev().find_map(|after| folded.strip_suffix(after)).or(folded.strip_prefix(&before));
    match bare.unwrap_or(&folded) {
        _ if text.trim().is_empty() => Ok(String::new()),
        score => input::integer(score, 0..=QUESTIONS as i64).map(|score| score.to_string()),
    }
}

impl Noticing {
    /// Cells that are left out are filled in from the schedule.
    pub(super) fn read_game(&self, form: &mut Form) -> Option<NoticingRow> {
        let participant = person(form, "participant", &[]);
        if participant.is_empty() {
            form.refuse("participant", problem!("missing"));
        }
        let group = read_group(form);
        game_number(form, "number");
        let game = form.blank_integer("number", 1..=MOST_GAMES as i64, true).map_or(0, |number| number as usize - 1);
        let planned = self.schedule.games.get(game).map(|split| split.shown_to(group.unwrap_or(0)).to_string());
        let piles = form.parsed("piles", &planned.unwrap_or_default(), Split::parse);
        if group == Some(0) && piles.as_ref().is_some_and(|split| split.piles.len() > 1) {
            form.refuse("piles", problem!("parity-one-pile"));
        }
        let planned = self.schedule.goes_first(game).map_or("", |first| SIDES[usize::from(!first)]);
        let first = either(form, "side", SIDES, planned);

        let takes = form
            .advanced(|form| form.parsed("takes", "", |text| Ok(input::fold(input::at_most(text, MOST_CHARACTERS)?))));
        let words: Vec<String> = takes.unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        let played = piles.as_ref().filter(|_| !words.is_empty());
        let winner = played.and_then(|split| form.check("takes", self.rules.winner(&split.piles, &words)));
        if winner.is_some() && first.is_none() {
            form.refuse("side", problem!("missing"));
        }
        let won = either(form, "result", RESULTS, "");
        if let Some((winner, first)) = winner.zip(first) {
            form.derive(&RESULTS[usize::from((winner == 0) != first)]);
        }
        let length = form.blank_integer("length", 0..=1000, false).map(|length| length as u32);
        if winner.is_some() {
            form.derive(&words.len());
        }
        let result = if words.is_empty() { Outcome::Written { won, length } } else { Outcome::Takes(words.join(" ")) };
        let answer = form.line("answer", "", MOST_CHARACTERS);

        // The last game's row is where the quiz belongs, so there its fields are in plain view.
        let read = |form: &mut Form| self.read_closing(form, group.unwrap_or(0));
        let closing = if game + 1 >= self.schedule.games.len() { read(form) } else { form.advanced(read) };
        let predicted = form.advanced(|form| form.blank_integer("predicted", 0..=MOST_GAMES as i64, false));
        let (number, predicted_wins) = (game as u32 + 1, predicted.map(|wins| wins as u32));
        Some(NoticingRow {
            participant,
            group: group?,
            number,
            piles: piles?,
            first,
            result,
            answer,
            predicted_wins,
            closing,
        })
    }

    /// A pupil's line of the teacher's grid: their group, and the game in which they noticed, from 0.
    /// The two numbers after the last game stand for the final explanation and for never.
    pub(super) fn read_outcome(&self, form: &mut Form) -> Vec<u32> {
        let group = read_group(form).unwrap_or(0);
        game_number(form, "noticed");
        let mut options: Vec<_> = (1..=self.games()).map(|number| Choice::new(number, number.to_string())).collect();
        options.extend([Choice::worded("end", "parity-at-end"), Choice::worded("never", "parity-never")]);
        let chosen = form.choice("noticed", options.clone(), "");
        let place = options.iter().position(|option| option.value == chosen).ok_or_else(|| problem!("missing"));
        vec![group as u32, form.check("noticed", place).unwrap_or(0) as u32]
    }

    /// Whether the participant won.
    pub(super) fn won(&self, row: &NoticingRow) -> Option<bool> {
        match row.result {
            Outcome::Written { won, .. } => won,
            Outcome::Takes(_) => Some((self.rules.winner(&row.piles.piles, &row.takes()).ok()? == 0) == row.first?),
        }
    }

    /// How many quiz answers were right.
    pub(super) fn score(&self, closing: &Closing) -> Option<usize> {
        let right = closing.asked.iter().zip(&closing.said).filter(|(split, said)| self.mover_wins(split) == **said);
        if closing.said.is_empty() { closing.score } else { Some(right.count()) }
    }

    /// The quiz as a group sees it.
    pub(super) fn quiz(&self, group: usize) -> Vec<Split> {
        self.schedule.quiz.iter().map(|split| split.shown_to(group)).collect()
    }

    fn read_closing(&self, form: &mut Form, group: usize) -> Closing {
        let answers = form.parsed("quizAnswers", "", read_answers).unwrap_or_default();
        if !answers.is_empty() && form.given("quizPiles").is_none_or(|piles| piles.trim().is_empty()) {
            form.set("quizPiles", &spell_all(&self.quiz(group)));
        }
        let asked = form.advanced(|form| form.line("quizPiles", "", MOST_CHARACTERS));
        let asked = form.check("quizPiles", Split::parse_all(&asked)).unwrap_or_default();
        if !(asked.is_empty() && answers.is_empty()) && asked.len() != QUESTIONS {
            form.refuse("quizPiles", problem!("parity-splits", count = QUESTIONS));
        }
        let said = answers.chars().map(|mark| sign(true).starts_with(mark)).collect();
        let score = form.parsed("score", "", read_score).and_then(|score| score.parse().ok());
        let mut closing = Closing { asked, said, score: score.filter(|_| answers.is_empty()), ..Closing::default() };
        if let Some(score) = self.score(&closing).filter(|_| !answers.is_empty()) {
            form.derive(&score);
        }
        closing.explanation = form.line("explanation", "", MOST_CHARACTERS);
        closing.explained = either(form, "explained", YES_NO, "");
        closing.from = first_mention(form, self.games(), "");
        closing
    }
}
