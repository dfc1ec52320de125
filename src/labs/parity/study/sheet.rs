//! The record sheet: a row for each game. A participant's quiz and its confirmation ride on their last row.

use super::schedule::{MOST_GAMES, QUESTIONS, Split, spell_all};
use super::{GROUPS, Noticing};
use crate::labs::parity::fields::{self, read_moves};
use crate::labs::parity::pattern::sign;
use crate::say;
use crate::view::{Choice, Column, Form};
use asobi_common::{Result, input, problem};

pub const MOST_CHARACTERS: usize = 1000;
/// In the column `from`: no one-line answer mentioned parity.
pub const NO_GAME: &str = "none";

pub fn columns() -> Vec<Column> {
    let mut columns = vec![Column::text("participant").needed(), Column::text("group").needed()];
    columns.push(Column::number("number").needed());
    columns.extend(["piles", "side", "result"].map(Column::text));
    columns.push(Column::number("length"));
    columns.extend(["answer", "quizPiles", "quizAnswers"].map(Column::text));
    columns.push(Column::number("score"));
    columns.extend(["explanation", "explained", "from", "takes"].map(Column::text));
    columns
}

pub fn result_name(won: bool) -> String {
    say!(if won { "parity-result-won" } else { "parity-result-lost" })
}

/// Turns a game's number written as `3回目` or `Game 3` into the bare number, and gives it.
fn game_number(form: &mut Form, key: &str) -> Option<u32> {
    let written = input::fold(form.given(key)?);
    let bare = written.trim_matches(|letter: char| letter.is_alphabetic() || " -".contains(letter));
    let number = bare.parse().ok().filter(|number| (1..=MOST_GAMES as u32).contains(number))?;
    if written.contains(char::is_alphabetic) {
        form.set(key, &number);
    }
    Some(number)
}

/// The field `from`: the game from which the one-line answers mention parity. A sheet may come from a longer study.
pub fn first_mention(form: &mut Form, games: u32, default: &str) {
    let written = game_number(form, "from");
    let numbers = (1..=games.max(written.unwrap_or(0))).map(|number| Choice::new(number, number.to_string()));
    form.choice("from", numbers.chain([Choice::worded(NO_GAME, "parity-from-none")]).collect(), default);
}

/// Quiz answers as ○ and ×, however they were written.
fn read_answers(text: &str) -> Result<String> {
    let words =
        [("yes", "○"), ("no", "×"), ("win", "○"), ("lose", "×"), ("勝てない", "×"), ("いいえ", "×"), ("はい", "○")];
    let folded = words.iter().fold(input::fold(text), |text, (word, mark)| text.replace(word, mark));
    let mark = |letter| Some(sign("○◯〇o勝".contains(letter))).filter(|_| "○◯〇o勝×✕✖x負".contains(letter));
    let marks: Vec<&str> = folded.chars().filter_map(mark).collect();
    if marks.len() == QUESTIONS || text.trim().is_empty() {
        Ok(marks.concat())
    } else {
        Err(problem!("parity-quiz-answers"))
    }
}

impl Noticing {
    /// Cells that are left out are filled in from the schedule.
    pub(super) fn read_row(&self, form: &mut Form) {
        if form.line("participant", "", 40).is_empty() {
            form.refuse("participant", problem!("missing"));
        }
        let group = form.worded("group", "parity-group", &GROUPS, "");
        if group.is_empty() {
            form.refuse("group", problem!("missing"));
        }
        game_number(form, "number");
        let game = form.blank_integer("number", 1..=MOST_GAMES as i64, true).map_or(0, |number| number as usize - 1);
        let planned = self.schedule.games.get(game).map(|split| split.shown_to(&group).to_string());
        let split = form.parsed("piles", &planned.unwrap_or_default(), Split::parse);
        if group == GROUPS[0] && split.as_ref().is_some_and(|split| split.piles.len() > 1) {
            form.refuse("piles", problem!("parity-one-pile"));
        }
        let planned = self.schedule.goes_first(game).map_or("", |first| if first { "first" } else { "second" });
        let side = form.worded("side", "parity-side", &["first", "second"], planned);

        let takes = form
            .advanced(|form| form.parsed("takes", "", |text| Ok(input::fold(input::at_most(text, MOST_CHARACTERS)?))));
        let words: Vec<String> = takes.unwrap_or_default().split_whitespace().map(str::to_owned).collect();
        let winner =
            split.filter(|_| !words.is_empty()).and_then(|split| form.check("takes", self.winner(&split, &words)));
        form.worded("result", "parity-result", &["won", "lost"], "");
        if let Some(winner) = winner.filter(|_| !side.is_empty()) {
            form.derive(&if (winner == 0) == (side == "first") { "won" } else { "lost" });
        }
        form.blank_integer("length", 0..=1000, false);
        if winner.is_some() {
            form.derive(&words.len());
        }
        form.line("answer", "", MOST_CHARACTERS);

        // The last game's row is where the quiz belongs, so there its fields are in plain view.
        let quiz = |form: &mut Form| self.read_quiz(form, &group);
        if game + 1 >= self.schedule.games.len() { quiz(form) } else { form.advanced(quiz) }
    }

    fn winner(&self, split: &Split, words: &[String]) -> Result<usize> {
        let end = fields::position(&split.piles).replay(&self.rules.take, read_moves(words)?)?;
        end.winner(&self.rules.take, self.rules.ending)
            .ok_or_else(|| problem!("parity-unfinished", left = end.stones()))
    }

    fn read_quiz(&self, form: &mut Form, group: &str) {
        let answers = form.parsed("quizAnswers", "", read_answers).unwrap_or_default();
        if !answers.is_empty() && form.given("quizPiles").is_none_or(str::is_empty) && !form.was_edited("quizPiles") {
            let shown: Vec<Split> = self.schedule.quiz.iter().map(|split| split.shown_to(group)).collect();
            form.set("quizPiles", &spell_all(&shown));
        }
        let asked = form.advanced(|form| form.line("quizPiles", "", MOST_CHARACTERS));
        let asked = form.check("quizPiles", Split::parse_all(&asked)).unwrap_or_default();
        if !asked.is_empty() && asked.len() != QUESTIONS {
            form.refuse("quizPiles", problem!("parity-splits", count = QUESTIONS));
        }
        form.blank_integer("score", 0..=QUESTIONS as i64, false);
        if !answers.is_empty() {
            let is_right = |(split, answer): &(&Split, char)| sign(self.mover_wins(split)).starts_with(*answer);
            form.derive(&asked.iter().zip(answers.chars()).filter(is_right).count());
        }
        form.line("explanation", "", MOST_CHARACTERS);
        form.worded("explained", "parity-explained", &["yes", "no"], "");
        first_mention(form, self.games(), "");
    }
}
