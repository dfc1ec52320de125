//! Rolling dice: for play, to find the commonest total, or to test a real die.

mod real;
mod view;

use super::{Action, Answer, Context, Kind, Moment, Prediction, View, answer, is_default, not_now, paced_answer};
use crate::labs::dice::{self, Batch, History, paths};
use crate::labs::{Built, Purpose, Roller, at_once};
use crate::say;
use crate::view::{Draft, Report};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// The screens whose record is of this kind.
pub const PATHS: &[&str] = &["dice/play", paths::ODDS, paths::FAIRNESS];
/// The most rolls that one entry keeps one by one: about 150 KB.
const MOST_ROLLS: usize = 50_000;
/// The most rolls at one tap, and the most throws in them.
const MOST_AT_ONCE: u32 = 1000;
const MOST_STEPS_AT_ONCE: f64 = 2e6;

/// What the notebook keeps of a run of rolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct RollsRecord {
    /// What was predicted.
    #[serde(skip_serializing_if = "is_default")]
    pub prediction: Prediction,
    /// The rolls.
    pub history: History,
    /// Whether the history was put out of sight. It stays here, and the next roll begins another entry.
    #[serde(skip_serializing_if = "is_default")]
    pub cleared: bool,
    /// Whether real dice are being rolled in place of the screen's.
    #[serde(skip_serializing_if = "is_default")]
    pub real: bool,
    /// Real rolls that are being typed, and are not yet in the history.
    #[serde(skip_serializing_if = "is_default")]
    pub written: String,
    /// How many rolls there were when the answer was last asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub checked: Option<u32>,
    /// Whether the computer has rolled too. The record's seed repeats its rolls.
    #[serde(skip_serializing_if = "is_default")]
    pub sampled: bool,
}

/// What can be done with dice, besides predicting.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum RollsAction {
    /// Edits the set-up. In an experiment that has begun, this starts another.
    Set(Draft),
    /// Rolls the dice once.
    Roll,
    /// Rolls them so many times.
    RollMany(u32),
    /// Changes to real dice, or back to the screen's.
    Real(bool),
    /// Adds a real roll that came to this total.
    Tap(#[cfg_attr(test, ts(type = "number"))] i64),
    /// Edits the box of real rolls.
    WriteRolls(String),
    /// Adds what is in that box.
    AddRolls,
    /// Takes back the latest real roll.
    TakeBack,
    /// Asks for the answer.
    Check,
    /// Puts the history out of sight, or brings it back.
    Clear(bool),
    /// Starts afresh with the same set-up.
    Anew,
}

fn roller(context: &Context) -> Result<Rc<dyn Roller>> {
    if let Built::Roller(roller) = context.built()? { Ok(roller) } else { Err(not_now()) }
}

fn is_play(context: &Context) -> bool {
    context.activity.tab() == "play"
}

fn is_quick(roller: &dyn Roller, rolls: u32) -> bool {
    (1..=MOST_AT_ONCE).contains(&rolls) && roller.expression().steps() * f64::from(rolls) <= MOST_STEPS_AT_ONCE
}

impl RollsRecord {
    fn set(&mut self, patch: Draft, context: &mut Context, moment: &mut Moment) {
        // Looking up another total changes nothing that was guessed or rolled.
        let is_another = !is_play(context) && context.has_begun() && patch.keys().any(|key| key != "target");
        let was_skipped = is_another && !self.prediction.is_made();
        if is_another && !(is_default(self) && context.writing.is_empty()) {
            context.renew(self, moment);
        }
        context.edit(patch);
        if was_skipped {
            context.begin(moment);
        }
    }

    fn add(&mut self, batch: Batch, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let dice = roller(context)?.expression().to_string();
        if !is_play(context) && !context.has_begun() {
            return Err(not_now());
        } else if self.cleared {
            context.renew(self, moment);
        } else if self.history.listed() >= MOST_ROLLS {
            return Err(problem!("dice-history-full", max = MOST_ROLLS));
        }
        context.begin(moment);
        self.history.add(dice, batch);
        Ok(())
    }

    fn roll(&mut self, count: u32, context: &mut Context, moment: &mut Moment) -> Result<()> {
        let roller = roller(context)?;
        if roller.purpose() == Purpose::Fairness || !is_quick(roller.as_ref(), count) {
            return Err(not_now());
        }
        self.add(Batch::rolled(roller.expression(), count, &mut moment.generator), context, moment)
    }

    /// Whether the theory may be shown.
    fn is_revealed(&self, roller: &dyn Roller, context: &Context) -> bool {
        match roller.purpose() {
            Purpose::Play => !self.cleared && self.history.tally(roller.expression()).total() > 0,
            Purpose::Totals(_) => context.has_begun() && (self.checked.is_some() || !self.prediction.is_made()),
            // A verdict that followed every roll would sooner or later accuse a fair die.
            Purpose::Fairness => self.checked == Some(self.history.rolls()) && !self.history.is_empty(),
        }
    }

    /// The theory, once it may be shown, and before it the user's rolls if they are wanted.
    fn report(&self, with_own_rolls: bool, context: &Context) -> Result<Answer> {
        let (roller, history, sample) = (roller(context)?, self.history.clone(), self.sampled.then_some(context.seed));
        let has_theory = self.is_revealed(roller.as_ref(), context) && !(with_own_rolls && is_play(context));
        let guesses = has_theory.then(|| self.prediction.guesses(context)).transpose()?;
        Ok(paced_answer(async move |pace| {
            let mut report = match guesses {
                Some(guesses) => roller.review(&history, sample, &guesses, pace).await?,
                None => Report::default(),
            };
            if with_own_rolls && !history.is_empty() {
                let mut own = roller.counted(&history);
                own.title = say!("dice-own-title");
                own.rules = report.sections.first_mut().and_then(|first| first.rules.take());
                report.sections.retain(|section| !section.secondary);
                report.sections.insert(0, own);
            }
            Ok(report)
        }))
    }
}

impl Kind for RollsRecord {
    /// Addresses of the released version hold a real die's tally.
    fn open(&mut self, context: &mut Context, _: &mut Moment) -> Result<()> {
        let in_order = context.take_setting("inOrder").is_some_and(|it| it == "yes");
        if let Some((text, roller)) = context.take_setting("tally").zip(roller(context).ok()) {
            self.take_former_tally(text, in_order, roller.expression());
        }
        Ok(())
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if let (Ok(action), false) = (action.read(), is_play(context)) {
            if self.prediction.apply(action, context, moment)? && !self.history.is_empty() {
                self.checked = Some(self.history.rolls());
            }
            return Ok(());
        }
        match action.read()? {
            RollsAction::Set(patch) => self.set(patch, context, moment),
            RollsAction::Roll => self.roll(1, context, moment)?,
            RollsAction::RollMany(count) => self.roll(count, context, moment)?,
            RollsAction::Real(real) => self.real = real,
            RollsAction::Tap(total) => self.tap(total, context, moment)?,
            RollsAction::WriteRolls(text) => self.written = text,
            RollsAction::AddRolls => self.add_written(context, moment)?,
            RollsAction::TakeBack => {
                let text = self.history.take_back().into_iter().chain([std::mem::take(&mut self.written)]);
                self.written = text.filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n");
                self.checked.take_if(|_| !self.sampled);
            }
            RollsAction::Check if context.has_begun() => {
                // Rolls left in the box were meant to count.
                self.add_written(context, moment)?;
                self.checked = Some(self.history.rolls());
                self.sampled = roller(context)?.purpose() != Purpose::Fairness;
            }
            RollsAction::Clear(cleared) if is_play(context) => self.cleared = cleared && !self.history.is_empty(),
            RollsAction::Anew => context.renew(self, moment),
            _ => return Err(not_now()),
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        Ok(self.shown(context))
    }

    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        if name == "history" {
            let page = input.and_then(|page| page.as_u64()).ok_or_else(not_now)?;
            return Ok(answer(at_once(dice::log(&self.history, page as usize))));
        }
        let roller = roller(context)?;
        match name {
            "results" | "review" => self.report(name == "results", context),
            "check" => Ok(paced_answer(async move |pace| Ok(roller.summary(pace).await))),
            _ => Err(not_now()),
        }
    }

    /// More rolls can always be added to one's own.
    fn is_unfinished(&self, context: &Context) -> bool {
        !self.history.is_empty() || !self.written.is_empty() || (!is_play(context) && self.checked.is_none())
    }

    /// Odds that are only being looked at stay out of the notebook, until their report is asked for.
    fn is_scratch(&self, context: &Context) -> bool {
        let is_reported = !context.writing.is_empty() || context.focus.paper.is_some();
        context.activity.path == paths::ODDS && is_default(self) && !is_reported
    }

    fn status(&self, _: &Context) -> Option<String> {
        (!self.history.is_empty()).then(|| say!("dice-rolls", rolls = self.history.rolls()))
    }
}
