//! What a game, a run of rolls, an experiment and a study each provide.

use super::experiment::RunView;
use super::game::GameView;
use super::study::StudyView;
use super::{Action, Context, Moment, Paper, PaperKind, PredictionView, not_now};
use crate::view::{Report, Tray};
use asobi_common::Result;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Series, Work};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use std::collections::BTreeMap;

/// A kind of activity. `Self` is the part of the record that only this kind has.
pub trait Kind {
    /// Begins at an address. Keys that are no part of the set-up are read with [`Context::take_setting`].
    fn open(&mut self, _context: &mut Context, _moment: &mut Moment) -> Result<()> {
        Ok(())
    }

    /// Does an action, which it reads as one of its own with [`Action::read`].
    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()>;

    /// Brings what is on show in line with the record, after an edit, another tab's change or Back.
    fn refocus(&self, _context: &mut Context) {}

    /// Its part of the screen.
    fn view(&self, _context: &Context) -> Result<View> {
        Ok(View::default())
    }

    /// Begins a slow job that its view offered, on a worker. `input` is whatever the page added to the request.
    fn job(&self, _name: &str, _input: Option<Value>, _context: &Context) -> Result<Answer> {
        Err(not_now())
    }

    /// What the job `sample` samples.
    fn series(&self, _context: &Context) -> Result<Vec<Series>> {
        Err(not_now())
    }

    /// Adds its own part to something to print.
    fn print(&self, kind: PaperKind, _paper: &mut Paper, _context: &Context) -> Result<()> {
        if kind == PaperKind::Report { Ok(()) } else { Err(not_now()) }
    }

    /// Whether an address without settings carries on with it.
    fn is_unfinished(&self, _context: &Context) -> bool {
        false
    }

    /// Whether it is on show only, and stays out of the notebook.
    fn is_scratch(&self, _context: &Context) -> bool {
        false
    }

    /// How far it has come, for the notebook's list.
    fn status(&self, _context: &Context) -> Option<String> {
        None
    }
}

/// The name of a slow job, for the page's types.
#[cfg(test)]
#[derive(ts_rs::TS)]
#[ts(export, export_to = "types.ts")]
#[expect(dead_code, reason = "only its type is exported")]
struct Part(String);

/// The part of a screen that depends on the kind of activity.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct View {
    /// The prediction of an experiment or study.
    pub prediction: Option<PredictionView>,
    /// An experiment's run.
    pub run: Option<RunView>,
    /// The game on the table, in a Play tab or a study.
    pub game: Option<GameView>,
    /// Rolled dice.
    pub tray: Option<Tray>,
    /// A study that has begun.
    pub study: Option<StudyView>,
    /// The slow jobs that the page can ask for.
    pub work: Jobs,
}

/// Slow jobs by name. Each has a key that changes whenever its answer would, so none goes stale.
///
/// The page starts `sample` and `think` at once, and any other when a view first calls `session.report(name)`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Jobs(#[cfg_attr(test, ts(type = "Record<string, number | null>"))] BTreeMap<&'static str, Option<u32>>);

impl Default for Jobs {
    fn default() -> Self {
        Self(["sample", "think", "results", "review", "check"].into_iter().map(|name| (name, None)).collect())
    }
}

impl Jobs {
    /// Offers a job if it is `wanted`. [`Context::key`] makes keys.
    pub fn offer(&mut self, name: &'static str, wanted: bool, key: u32) {
        self.0.insert(name, wanted.then_some(key));
    }
}

/// A slow job under way. It ends in JSON for the page, or in a refusal.
pub type Answer = Work<Result<Box<RawValue>>>;

/// Hands the result of some work to the page.
pub fn answer<T: Serialize + 'static>(mut work: Work<T>) -> Answer {
    Box::new(move || work().map(|result| Ok(to_raw_value(&result).expect("plain data"))))
}

/// Hands the page a report that may take long to work out.
pub fn paced_answer(report: impl AsyncFnOnce(&Pace) -> Result<Report> + 'static) -> Answer {
    sliced(async move |pace| Ok(to_raw_value(&report(pace).await?).expect("plain data")))
}
