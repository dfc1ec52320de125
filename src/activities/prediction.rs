//! The prediction that an experiment or a study begins with.

use super::{Context, Moment, Time, not_now};
use crate::labs::{Built, Guesses};
use crate::view::{Draft, Fact, Field, RulesNote};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};

/// What was predicted. It locks when the activity begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Prediction {
    /// The guesses that can be marked.
    #[serde(skip_serializing_if = "Draft::is_empty")]
    pub guesses: Draft,
    /// The prediction in the user's own words.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
}

/// What can be done before an experiment or a study begins.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum PredictionAction {
    /// Edits the guesses.
    Guess(Draft),
    /// Edits the text.
    Predict(String),
    /// Locks the prediction and begins.
    Start,
    /// Begins with no prediction.
    Skip,
}

/// A prediction as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts", rename = "Prediction"))]
pub struct PredictionView {
    /// The game that an experiment asks about.
    rules: Option<RulesNote>,
    fields: Vec<Field>,
    facts: Vec<Fact>,
    text: String,
    made: bool,
    valid: bool,
    locked: Option<Time>,
}

impl Prediction {
    /// Whether anything was predicted.
    pub fn is_made(&self) -> bool {
        !self.text.trim().is_empty() || self.guesses.values().any(|guess| !guess.trim_matches('-').is_empty())
    }

    /// The guesses, with the questions that they answer.
    pub fn guesses(&self, context: &Context) -> Result<Guesses> {
        self.read(context, true)
    }

    fn read(&self, context: &Context, is_locked: bool) -> Result<Guesses> {
        let built = context.built()?;
        let asker = built.predictable().ok_or_else(not_now)?;
        Ok(Guesses::read(context.activity.lab(), asker, &self.guesses, is_locked))
    }

    /// Does an action, and tells whether it began the activity.
    pub fn apply(&mut self, action: PredictionAction, context: &mut Context, moment: &Moment) -> Result<bool> {
        match action {
            PredictionAction::Start | PredictionAction::Skip if context.has_begun() => return Ok(false),
            _ if context.has_begun() => return Err(problem!("prediction-locked")),
            PredictionAction::Guess(patch) => self.guesses.extend(patch),
            PredictionAction::Predict(text) => self.text = text,
            PredictionAction::Start => self.lock(context, moment)?,
            PredictionAction::Skip => {
                *self = Self::default();
                self.lock(context, moment)?;
            }
        }
        Ok(context.has_begun())
    }

    /// Begins the activity, unless a guess or the set-up is refused.
    pub fn lock(&mut self, context: &mut Context, moment: &Moment) -> Result<()> {
        let guesses = self.read(context, false)?.0;
        if let Some(problem) = guesses.problem {
            return Err(problem);
        }
        self.guesses.retain(|key, _| guesses.clean.contains_key(key));
        context.begin(moment);
        Ok(())
    }

    /// What the page shows, unless the set-up is refused.
    pub fn view(&self, context: &Context) -> Option<PredictionView> {
        let guesses = self.read(context, context.has_begun()).ok()?.0;
        Some(PredictionView {
            rules: if let Ok(Built::Experiment(experiment)) = context.built() { experiment.rules() } else { None },
            facts: Field::facts(&guesses.fields),
            valid: guesses.problem.is_none(),
            fields: guesses.fields,
            text: self.text.clone(),
            made: self.is_made(),
            locked: context.start.as_ref().map(|start| start.time),
        })
    }
}
