//! A study with people: a plan of games and questions that fills a record sheet.

use super::{Guesses, Predictable};
use crate::view::{Draft, Figure, Form, Report, Sheet};
use asobi_common::Result;
use asobi_common::stats::{Effect, Generator};
use serde::{Deserialize, Serialize};

/// One row of a record sheet.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// Its cells by column.
    pub cells: Draft,
    /// Notes on the moves of its game. A column `moveNotes`, if the sheet has one, repeats them in words.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub notes: Draft,
    /// In a pooled sheet, whose sheet it came from. The same name from two sources is two people.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
}

impl Row {
    /// A row with these cells.
    pub fn new(cells: Draft) -> Self {
        Self { cells, ..Self::default() }
    }

    /// A cell's text; empty if there is none.
    pub fn cell(&self, key: &str) -> &str {
        self.cells.get(key).map_or("", String::as_str)
    }
}

/// How far a study has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Progress {
    /// The sheet. Rows may also be typed, pasted, edited or removed, so the next stage is worked out from them.
    pub rows: Vec<Row>,
    /// What the rows do not say, such as whether the rules were confirmed.
    pub state: Draft,
}

impl Progress {
    /// The first row of a numbered plan that is not on the sheet, so a row that was taken off is played again.
    pub fn first_open(&self, plan: Vec<Draft>) -> Draft {
        let is_open = |cells: &Draft| self.rows.iter().all(|row| row.cell("number") != cells["number"]);
        let unnumbered = self.rows.iter().filter(|row| row.cell("number").is_empty()).count();
        plan.into_iter().filter(is_open).nth(unnumbered).unwrap_or_default()
    }
}

/// What happens next.
pub struct Stage {
    /// Such as "Game 3 of 6".
    pub title: String,
    /// What to do, a paragraph each.
    pub text: Vec<String>,
    /// Positions to look at.
    pub figures: Vec<Figure>,
    /// Whether a participant has the screen, who must see no hint, result or other person's answer.
    pub private: bool,
    /// What is asked of the people.
    pub task: Task,
}

/// What a stage asks.
pub enum Task {
    /// Play the lab's game.
    Play {
        /// The set-up of the lab's Play tab.
        setup: Draft,
        /// Whether a slip of the finger may be taken back.
        undo: bool,
    },
    /// Fill in the fields that [`Study::stage`] added, then press this button.
    Ask(String),
    /// Like `Ask`, once a participant is through. In a published study they hand their record in instead.
    HandBack(String),
    /// The plan is complete.
    Done,
}

/// A question that people answer by playing.
pub trait Study: Predictable {
    /// What to read before starting: the plan, and the rule check. It runs on a worker.
    fn preview(&self) -> Report;

    /// The record sheet. A column `number` tells a row that is imported twice from a new one.
    fn sheet(&self) -> Sheet<'_>;

    /// The cells that the plan fixes, row by row, as on a blank sheet.
    fn plan(&self) -> Vec<Draft>;

    /// The cells that the plan fixes for the next row, to start a row typed by hand.
    fn next_row(&self, progress: &Progress) -> Draft {
        self.plan().into_iter().nth(progress.rows.len()).unwrap_or_default()
    }

    /// For a study whose plan its participants must not see: how it begins for one of them, alone with a published copy.
    fn begin_alone(&self, _generator: &mut Generator) -> Option<Progress> {
        None
    }

    /// What happens next. A stage that asks something adds its fields to `form`.
    fn stage(&self, progress: &Progress, form: &mut Form) -> Stage;

    /// Takes the valid answers to the present stage.
    fn answer(&self, _progress: &mut Progress, _answers: &Draft, _generator: &mut Generator) {}

    /// The row for a game that was just finished on screen under the Play tab's `setup`.
    fn row_of_game(&self, progress: &Progress, setup: &Draft, moves: &[String]) -> Result<Draft>;

    /// The Play tab's set-up and the moves of a row's game, if the row holds them.
    /// The row of a game played on screen must, since the end of that game is shown from it.
    fn game_of_row(&self, row: &Row) -> Option<(Draft, Vec<String>)>;

    /// What the headline of [`report`](Self::report) claims of these rows.
    fn effect(&self, rows: &[Row]) -> Effect;

    /// The findings from one or more valid rows. It runs on a worker.
    fn report(&self, rows: &[Row], guesses: &Guesses) -> Report;
}
