//! What a user can do on a screen, and what they are looking at.

use crate::view::Draft;
use asobi_common::stats::Tally;
use serde::{Deserialize, Serialize};

/// One tap or edit.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Changes nothing.
    Look,
    /// Edits the set-up. Once an activity has begun, a changed rule starts a new one.
    Set(Draft),
    /// Edits the guesses.
    Guess(Draft),
    /// Edits the prediction's text.
    Predict(String),
    /// Locks the prediction and begins.
    Start,
    /// Begins with no prediction.
    Skip,
    /// Hands in what the run sampled.
    Sampled(#[cfg_attr(test, ts(type = "unknown"))] Vec<Tally>),
    /// Stops the run, or carries on with one that was stopped.
    Stopped(bool),
    /// Starts afresh with the same set-up.
    Anew,
    /// Runs or plays again with new luck.
    Again,
    /// Runs again with the same seed.
    Repeat,
    /// Puts a result that was only being tried out into the notebook.
    Keep,
    /// Makes a move. In a replay it starts a branch.
    Play(String),
    /// Takes back the last move that a person made.
    Undo,
    /// Shows the position after so many moves, or the present one.
    Rewind(Option<usize>),
    /// Starts a new game from the position on show.
    Branch,
    /// Edits the notes on a move.
    Note(Draft),
    /// Starts a new game from a pasted transcript.
    Transcript(String),
    /// Rolls the dice.
    Roll,
    /// Edits the answers to a study's stage.
    Answer(Draft),
    /// Hands those answers in.
    Submit,
    /// Shows a row's game, or goes back to the study.
    Revisit(Option<usize>),
    /// Opens a row for correcting, or goes back to typing a new one.
    EditRow(Option<usize>),
    /// Edits the row being typed.
    TypeRow(Draft),
    /// Puts that row on the sheet.
    SaveRow,
    /// Takes the row being corrected off the sheet, leaving it in the form.
    RemoveRow,
    /// Adds the rows of a pasted or saved sheet.
    ImportRows(String),
    /// Shows something to print, or goes back to the screen.
    Paper(Option<PaperKind>),
    /// Edits the report's own words.
    Write(Draft),
}

/// What is on show. It is never stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct Focus {
    /// In a replay, how many moves are shown.
    pub ply: Option<usize>,
    /// The row whose game is shown.
    pub row: Option<usize>,
    /// The row being corrected, as the record says.
    pub editing: Option<usize>,
    /// Whether a button was pressed on an unfinished form, whose empty fields may now be pointed out.
    pub pressed: bool,
    /// Whether the result is only being tried out, and stays out of the notebook.
    pub trying: bool,
    /// Whether the sheet pools several entries, and so cannot be changed.
    pub pooled: bool,
    /// What a published work does not let its players change.
    pub fixed: Fixed,
    /// What is laid out for printing in place of the screen.
    pub paper: Option<PaperKind>,
}

/// What is fixed in a published work.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Fixed {
    /// Nothing: this is the lab.
    #[default]
    Nothing,
    /// The rule.
    Rule,
    /// The rule, and who is a computer.
    Seats,
}

/// Something to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum PaperKind {
    /// The report.
    Report,
    /// A study's blank sheet.
    Blank,
}
