//! An experiment: set up, predict, run, compare.

use super::{Action, Answer, Context, Kind, Moment, Prediction, View, is_default, not_now, paced_answer};
use crate::labs::{Built, Experiment};
use crate::view::{Draft, Report};
use asobi_common::stats::{Seed, Series, Tally};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// What the notebook keeps of an experiment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ExperimentRecord {
    /// What was predicted.
    #[serde(skip_serializing_if = "is_default")]
    pub prediction: Prediction,
    /// What a finished run sampled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tallies: Option<Vec<Tally>>,
    /// Whether the run was stopped before its end.
    #[serde(skip_serializing_if = "is_default")]
    pub stopped: bool,
}

/// What can be done in an experiment, besides predicting.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum ExperimentAction {
    /// Edits the set-up. Once the run has begun, this starts another experiment.
    Set(Draft),
    /// Hands in what the run sampled.
    Sampled(#[cfg_attr(test, ts(type = "unknown"))] Vec<Tally>),
    /// Stops the run, or carries on with one that was stopped.
    Stopped(bool),
    /// Starts afresh with the same set-up.
    Anew,
    /// Runs again with new luck.
    Again,
    /// Puts a result that was only being tried out into the notebook.
    Keep,
}

/// What is on show of an experiment.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct ExperimentFocus {
    /// Whether the result is only being tried out, and stays out of the notebook.
    pub trying: bool,
}

/// A run as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct RunView {
    sampled: bool,
    stopped: bool,
}

fn experiment(context: &Context) -> Result<Rc<dyn Experiment>> {
    if let Built::Experiment(experiment) = context.built()? { Ok(experiment) } else { Err(not_now()) }
}

impl ExperimentRecord {
    fn set(&mut self, patch: Draft, context: &mut Context, moment: &mut Moment) {
        let trying =
            context.focus.experiment.trying || (self.tallies == Some(Vec::new()) && !self.prediction.is_made());
        if context.has_begun() {
            context.renew(self, moment);
        }
        context.edit(patch);
        context.focus.experiment.trying = trying;
        if trying && experiment(context).is_ok_and(|experiment| experiment.series().is_empty()) {
            context.begin(moment);
            self.tallies = Some(Vec::new());
        }
    }

    fn run(&mut self, context: &mut Context, moment: &Moment) -> Result<()> {
        self.tallies = experiment(context)?.series().is_empty().then(Vec::new);
        context.focus.experiment.trying = false;
        context.begin(moment);
        if let Some(Ok(seed)) = context.setup.clean.get("seed").map(|seed| seed.parse()) {
            context.seed = Seed(seed);
        }
        Ok(())
    }

    fn is_whole_run(&self, tallies: &[Tally], context: &Context) -> Result<bool> {
        Ok(self.series(context)?.iter().map(Series::count).eq(tallies.iter().map(Tally::total)))
    }
}

impl Kind for ExperimentRecord {
    fn open(&mut self, context: &mut Context, _: &mut Moment) -> Result<()> {
        if context.typed.is_empty() {
            context.edit(experiment(context)?.opening());
        }
        Ok(())
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if let Ok(action) = action.read() {
            let began = self.prediction.apply(action, context, moment)?;
            return if began { self.run(context, moment) } else { Ok(()) };
        }
        match action.read()? {
            ExperimentAction::Set(patch) => self.set(patch, context, moment),
            ExperimentAction::Sampled(tallies) => {
                if !self.is_whole_run(&tallies, context)? {
                    return Err(not_now());
                }
                self.stopped = false;
                self.tallies.get_or_insert(tallies);
            }
            ExperimentAction::Stopped(stopped) => self.stopped = stopped && self.tallies.is_none(),
            ExperimentAction::Anew => context.renew(self, moment),
            ExperimentAction::Again => {
                context.renew(self, moment);
                context.take_setting("seed");
                context.edit(Draft::new());
                self.run(context, moment)?;
            }
            ExperimentAction::Keep => context.focus.experiment.trying = false,
        }
        Ok(())
    }

    fn refocus(&self, context: &mut Context) {
        context.focus.experiment.trying &= !self.prediction.is_made();
    }

    fn view(&self, context: &Context) -> Result<View> {
        let run =
            self.series(context).ok().map(|series| RunView { sampled: !series.is_empty(), stopped: self.stopped });
        let (begun, done) = (run.is_some(), self.tallies.is_some());
        let mut view = View { prediction: self.prediction.view(context), run, ..View::default() };
        // The samples do not depend on the language, so switching it leaves a run running.
        view.work.offer("sample", begun && !done && !self.stopped, context.seed.0);
        view.work.offer("results", begun && done, context.key(&(context.seed, &self.prediction.guesses)));
        Ok(view)
    }

    /// A run that is not over reports on the partial tallies in `input`.
    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        let partial = || serde_json::from_str(&input?.to_string()).ok();
        let mut tallies: Vec<Tally> =
            self.tallies.clone().or_else(partial).filter(|_| name == "results").ok_or_else(not_now)?;
        // An entry may hold samples of what is now calculated.
        if self.series(context)?.is_empty() {
            tallies.clear();
        }
        if self.tallies.is_some() && !self.is_whole_run(&tallies, context)? {
            return Err(problem!("damaged-results"));
        }
        if tallies.len() != self.series(context)?.len() || tallies.iter().any(|tally| tally.total() == 0) {
            return Err(not_now());
        }
        let (experiment, guesses, made) = (experiment(context)?, self.prediction.guesses(context)?, context.made());
        Ok(paced_answer(async move |pace| {
            let mut report = experiment.report(&tallies, &guesses, pace).await?;
            if let Some(made) = made {
                made.name_links(report.sections.iter_mut().flat_map(|section| &mut section.next));
            }
            Ok(experiment.rules().into_iter().fold(report, Report::about))
        }))
    }

    fn series(&self, context: &Context) -> Result<Vec<Series>> {
        if context.has_begun() { Ok(experiment(context)?.series()) } else { Err(not_now()) }
    }

    fn is_unfinished(&self, _: &Context) -> bool {
        self.tallies.is_none()
    }

    fn is_scratch(&self, context: &Context) -> bool {
        context.focus.experiment.trying
    }
}
