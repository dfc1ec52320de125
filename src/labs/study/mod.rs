//! A study with people: a plan of games and questions that fills a record sheet.
//!
//! A lab writes a [`Protocol`], with its own types of row and state. Everything else sees it as a [`Study`].

mod erased;
mod names;
mod row;
mod totals;

pub use erased::Study;
pub use names::{bare_name, person};
pub use row::{Json, Progress, Row};
pub use totals::{TEAM, Totalled, Totals, read_count, show_sum};

use super::{Guesses, Predictable};
use crate::view::{Column, Draft, Figure, Form, Report, Table, Tray};
use asobi_common::stats::{Effect, Generator};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// What happens next.
pub struct Stage {
    /// Such as "Game 3 of 6".
    pub title: String,
    /// What to do, a paragraph each.
    pub text: Vec<String>,
    /// Positions to look at.
    pub figures: Vec<Figure>,
    /// Dice that were just rolled on screen.
    pub tray: Option<Tray>,
    /// Whether a participant has the screen, who must see no hint, result or other person's answer.
    pub private: bool,
    /// Whether it only completes rows that are on the sheet, which a sheet of paper records needs too.
    pub completes_rows: bool,
    /// What is asked of the people.
    pub task: Task,
    /// The label of a second button, which calls [`Protocol::take_other_way`].
    pub other_way: Option<String>,
}

impl Stage {
    /// A stage that anyone may see, with no figures.
    pub fn new(title: String, text: Vec<String>, task: Task) -> Self {
        Self {
            title,
            text,
            figures: Vec::new(),
            tray: None,
            private: false,
            completes_rows: false,
            task,
            other_way: None,
        }
    }
}

/// What a stage asks.
pub enum Task {
    /// Play the lab's game.
    Play {
        /// Which game of the plan it is. Moves made under one key are never shown under another.
        key: String,
        /// The set-up of the lab's Play tab.
        setup: Draft,
        /// Whether a slip of the finger may be taken back.
        undo: bool,
    },
    /// Fill in the fields that [`Protocol::stage`] added, then press this button.
    Ask(String),
    /// Like `Ask`, once a participant is through. In a hand-out, handing in replaces it and its last paragraph.
    HandBack(String),
    /// The plan is complete.
    Done,
}

/// What one participant wrote, for a teacher to judge.
pub struct Judgement {
    /// The id of the row that the judgement is recorded on.
    pub row: String,
    /// Their score, and what the judgement comes to.
    pub summary: String,
    /// What they wrote, a line each.
    pub words: Vec<String>,
    /// Whether only keywords have judged it so far.
    pub provisional: bool,
}

/// A question that people answer by playing.
pub trait Protocol: Predictable + Totalled {
    /// What one row records, as the notebook stores it. It holds nothing that follows from its other fields.
    type Row: Serialize + DeserializeOwned;
    /// What the rows do not say, such as whether the rules were confirmed. `()` if there is nothing.
    type State: Default + Serialize + DeserializeOwned;

    /// The lab, for the sheet's words.
    const LAB: &'static str;

    /// What to read before starting: the plan, and the rule check. It runs on a worker.
    fn preview(&self) -> Report;

    /// The sheet's columns. Those for the row's id, its group and the notes on its moves are added to them.
    fn columns(&self) -> Vec<Column>;

    /// Adds a field for every column and refuses an impossible row. The result counts only if nothing was refused.
    fn read_row(&self, form: &mut Form) -> Option<Self::Row>;

    /// The cells that [`Protocol::read_row`] reads this row from. Those that it derives are left out.
    fn cells(&self, row: &Self::Row) -> Draft;

    /// The cells that the plan fixes, row by row, as on a blank sheet.
    fn plan(&self) -> Vec<Draft>;

    /// The cells that the plan fixes for the next row, to start a row typed by hand.
    fn next_row(&self, rows: &[Row<Self::Row>]) -> Draft;

    /// How many games or rolls a row holds.
    fn size(_row: &Json) -> u32 {
        1
    }

    /// Puts the findings in the order in which a class should see them.
    fn order_for_class(&self, _report: &mut Report) {}

    /// Whether someone who has left these rows behind stopped before the end.
    fn was_stopped(&self, rows: &[Row<Self::Row>]) -> bool {
        rows.is_empty()
    }

    /// For a study whose plan its participants must not see: how it begins for one of them, alone with a hand-out.
    fn begin_alone(&self, _generator: &mut Generator) -> Option<Self::State> {
        None
    }

    /// What happens next. Rows may be typed, imported or removed at any time, so it is worked out from them.
    /// A stage that asks something adds its fields to `form`.
    fn stage(&self, progress: &Progress<Self::Row, Self::State>, form: &mut Form) -> Stage;

    /// Takes the valid answers to the present stage. It may edit rows and add new ones.
    fn answer(&self, _progress: &mut Progress<Self::Row, Self::State>, _answers: &Draft, _generator: &mut Generator) {}

    /// Follows the button of [`Stage::other_way`].
    fn take_other_way(&self, _progress: &mut Progress<Self::Row, Self::State>) {}

    /// The row for the present stage's game, which these moves have just finished.
    fn row_of_game(&self, _progress: &Progress<Self::Row, Self::State>, _moves: &[String]) -> Option<Self::Row> {
        None
    }

    /// The Play tab's set-up and the moves of a row's game, if the row holds them.
    /// The row of a game played on screen must, since the end of that game is shown from it.
    fn game_of_row(&self, _row: &Self::Row) -> Option<(Draft, Vec<String>)> {
        None
    }

    /// If these are one participant's rows, and their words need judging: adds a field for each judged cell.
    fn judge(&self, _rows: &[Row<Self::Row>], _form: &mut Form) -> Option<Judgement> {
        None
    }

    /// The findings from valid rows, each group's together, and from totals. One of the two may be empty.
    fn report(&self, rows: &[Row<Self::Row>], totals: &[Totals], guesses: &Guesses) -> Report;

    /// What the report's headline claims of these valid rows.
    fn effect(&self, rows: &[Row<Self::Row>]) -> Effect;
}

/// A study's plan, in the columns that it fills in.
pub fn plan_table(study: &dyn Study, title: String) -> Table {
    let sheet = study.sheet();
    let planned = |cells: Vec<String>| {
        cells.into_iter().zip(&sheet.columns).filter(|(_, column)| column.planned).map(|(cell, _)| cell).collect()
    };
    Table::new(title, planned(sheet.headings()), study.plan().iter().map(|cells| planned(sheet.shown(cells))).collect())
}

/// A cell's text, which is empty for `None`.
pub fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// The index of the first of `games` numbered games that is not among the study's own rows, so a row that was taken
/// off is played again. A row with no number stands for the first one missing. Other groups' rows do not count.
pub fn first_open<T>(games: usize, rows: &[Row<T>], number: fn(&T) -> Option<u32>) -> Option<usize> {
    let numbers: Vec<_> = rows.iter().filter(|row| row.source.is_empty()).map(|row| number(row)).collect();
    let unnumbered = numbers.iter().filter(|number| number.is_none()).count();
    (0..games).filter(|&game| !numbers.contains(&Some(game as u32 + 1))).nth(unnumbered)
}
