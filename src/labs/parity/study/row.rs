//! What a row records.

use super::GROUPS;
use super::schedule::{Split, spell_all};
use crate::labs::cell;
use crate::labs::parity::pattern::sign;
use crate::view::{Draft, draft};
use serde::{Deserialize, Serialize};

pub const SIDES: [&str; 2] = ["first", "second"];
pub const YES_NO: [&str; 2] = ["yes", "no"];
pub const RESULTS: [&str; 2] = ["won", "lost"];
/// In the column `from`: no one-line answer mentioned parity.
pub const NO_GAME: &str = "none";

pub type Row = crate::labs::Row<NoticingRow>;

/// One participant's game.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoticingRow {
    pub participant: String,
    /// The place of their group in [`GROUPS`].
    pub group: usize,
    pub number: u32,
    pub piles: Split,
    /// Whether they moved first.
    pub first: Option<bool>,
    pub result: Outcome,
    /// Their one-line answer after the game.
    pub answer: String,
    /// How many of all their games they expected to win. A pupil's first row has it.
    #[serde(default, rename = "predicted", skip_serializing_if = "Option::is_none")]
    pub predicted_wins: Option<u32>,
    #[serde(default, skip_serializing_if = "Closing::is_empty")]
    pub closing: Closing,
}

/// What is known of how a game went.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Every take, with spaces between. The winner and the length follow from them.
    Takes(String),
    /// What was written down at a real table.
    Written { won: Option<bool>, length: Option<u32> },
}

/// What is recorded once for each participant.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Closing {
    /// The quiz's positions.
    pub asked: Vec<Split>,
    /// For each of them, whether the participant said that they could win.
    pub said: Vec<bool>,
    /// How many were right, where the answers themselves were not written down.
    pub score: Option<usize>,
    pub explanation: String,
    /// The organiser's judgement of whether the explanation mentions parity.
    pub explained: Option<bool>,
    /// The organiser's judgement of the one-line answers.
    pub from: Option<Mention>,
}

/// From which game on the one-line answers mention parity.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mention {
    Never,
    Game(u32),
}

impl Mention {
    /// Reads the plain spelling of the field `from`.
    pub fn read(text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| text.parse().map_or(Self::Never, Self::Game))
    }

    pub fn game(self) -> Option<u32> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }
}

impl Closing {
    fn is_empty(&self) -> bool {
        let is_unjudged = self.explained.is_none() && self.from.is_none();
        self.asked.is_empty() && self.score.is_none() && self.explanation.is_empty() && is_unjudged
    }
}

impl NoticingRow {
    pub fn takes(&self) -> Vec<String> {
        let Outcome::Takes(takes) = &self.result else { return Vec::new() };
        takes.split_whitespace().map(str::to_owned).collect()
    }

    pub fn length(&self) -> Option<u32> {
        if let Outcome::Written { length, .. } = self.result { length } else { Some(self.takes().len() as u32) }
    }

    pub fn cells(&self) -> Draft {
        let word = |value: Option<bool>, words: [&str; 2]| cell(value.map(|value| words[usize::from(!value)]));
        let Closing { asked, said, score, explanation, explained, from } = &self.closing;
        let mut cells = draft(&[
            ("participant", &self.participant),
            ("group", &cell(GROUPS.get(self.group))),
            ("number", &self.number),
            ("piles", &self.piles),
            ("side", &word(self.first, SIDES)),
            ("answer", &self.answer),
            ("predicted", &cell(self.predicted_wins)),
            ("quizPiles", &spell_all(asked)),
            ("quizAnswers", &said.iter().map(|&wins| sign(wins)).collect::<String>()),
            ("score", &cell(*score)),
            ("explanation", explanation),
            ("explained", &word(*explained, YES_NO)),
            ("from", &cell(from.map(|from| from.game().map_or(NO_GAME.to_owned(), |game| game.to_string())))),
        ]);
        cells.extend(match &self.result {
            Outcome::Takes(takes) => draft(&[("takes", takes)]),
            Outcome::Written { won, length } => draft(&[("result", &word(*won, RESULTS)), ("length", &cell(*length))]),
        });
        cells
    }
}
