//! What a user can do on a screen, and what they are looking at.

use super::experiment::ExperimentFocus;
use super::game::TableFocus;
use super::not_now;
use super::study::StudyFocus;
use crate::view::Draft;
use asobi_common::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

/// One tap or edit, as JSON. Each kind of activity has its own enum of the actions that it takes.
#[derive(Deserialize)]
pub struct Action(Box<RawValue>);

impl Action {
    /// The action as one of the enum `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.0.get()).map_err(|_| not_now())
    }
}

/// What can be done in every activity.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum CommonAction {
    /// Changes nothing.
    Look,
    /// Shows something to print, or goes back to the screen.
    Paper(Option<PaperKind>),
    /// Edits the report's own words.
    Write(Draft),
}

/// Every action, for the page's types.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[ts(export, export_to = "types.ts", rename = "Action", untagged)]
#[expect(dead_code, reason = "only its type is exported")]
enum AnyAction {
    Common(CommonAction),
    Prediction(super::PredictionAction),
    Table(super::game::TableAction),
    Game(super::game::GameAction),
    Rolls(super::rolls::RollsAction),
    Experiment(super::experiment::ExperimentAction),
    Study(super::study::StudyAction),
    Pool(super::pool::PoolAction),
    Project(super::project::ProjectAction),
}

/// What is on show. It is never stored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct Focus {
    /// What a published work does not let its players change.
    pub fixed: Fixed,
    /// What is laid out for printing in place of the screen.
    pub paper: Option<PaperKind>,
    /// The project that a new entry will join.
    pub project: String,
    /// The entry from which a project's report was opened.
    pub opener: String,
    /// Of the game on the table.
    #[serde(flatten)]
    pub table: TableFocus,
    /// Of an experiment.
    #[serde(flatten)]
    pub experiment: ExperimentFocus,
    /// Of a study.
    #[serde(flatten)]
    pub study: StudyFocus,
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
