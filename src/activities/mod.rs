//! What people do in a lab: play a game, roll dice, run an experiment or hold a study.
//!
//! Each is a [`Kind`], with its own record, actions and view. A [`Session`] is rebuilt from its
//! [`Record`] for every action, so nothing is lost with a crashed instance.

mod action;
mod context;
pub mod design;
pub mod experiment;
pub mod game;
mod kind;
pub mod migrate;
mod paper;
pub mod pool;
mod prediction;
pub mod project;
mod record;
pub mod rolls;
mod screen;
pub mod study;

pub use action::{Action, CommonAction, Fixed, Focus, PaperKind};
pub use context::{Context, Moment};
pub use kind::{Answer, Jobs, Kind, View, answer, paced_answer};
pub use paper::Paper;
pub use prediction::{Prediction, PredictionAction, PredictionView};
pub use record::{Body, Record, Start, Time};
pub use screen::Screen;

use crate::view::{Address, Role};
use crate::{labs, say};
use asobi_common::stats::{Seed, Series};
use asobi_common::{Problem, Result, problem};
use rand::RngExt;
use serde_json::Value;

/// One activity in use.
pub struct Session {
    /// What every kind of activity has.
    pub context: Context,
    /// What is particular to this kind.
    pub body: Body,
}

impl Session {
    /// Carries on with a record.
    pub fn resume(record: Record, focus: Focus) -> Result<Self> {
        let (context, body) = Context::new(record, focus)?;
        let mut session = Self { context, body };
        session.body.kind().refocus(&mut session.context);
        Ok(session)
    }

    /// Begins at an address.
    pub fn open(address: Address, focus: Focus, moment: &mut Moment) -> Result<Self> {
        let activity = labs::find(&address.path).ok_or_else(|| problem!("unknown-screen"))?;
        let record = Record::blank(activity, address.settings, Seed(moment.generator.random()));
        let mut session = Self::resume(record, focus)?;
        session.body.kind_mut().open(&mut session.context, moment)?;
        // Only the teacher's sheet for paper records opens a hand-out in the lab. It has nothing to set up or predict.
        if session.is_handed_out() && session.context.focus.fixed == Fixed::Nothing {
            session.context.begin(moment);
            session.context.writing.insert("author".to_owned(), say!("class-paper"));
        }
        Ok(session)
    }

    /// Whether it is a study in a hand-out, where only names may be changed.
    pub fn is_handed_out(&self) -> bool {
        matches!(&self.body, Body::Study(study) if study.hand_out.is_some())
    }

    /// Does what the user asked.
    pub fn apply(&mut self, action: &Action, moment: &mut Moment) -> Result<()> {
        let locked = self.is_handed_out().then(|| self.context.setup.up_to(Role::Seat));
        let context = &mut self.context;
        match action.read() {
            Ok(CommonAction::Look) => {}
            Ok(CommonAction::Paper(paper)) => {
                let Focus { fixed, study, .. } = std::mem::take(&mut context.focus);
                context.focus = Focus { fixed, paper, study, ..Focus::default() };
            }
            Ok(CommonAction::Write(patch)) => context.writing.extend(patch),
            Err(_) => self.body.kind_mut().apply(action, context, moment)?,
        }
        if let Some(address) = context.next.take() {
            *self = Self::open(address, Focus { fixed: context.focus.fixed, ..Focus::default() }, moment)?;
            self.context.is_new = true;
        }
        if self.is_handed_out() && locked.is_some_and(|locked| locked != self.context.setup.up_to(Role::Seat)) {
            return Err(not_now());
        }
        self.body.kind().refocus(&mut self.context);
        Ok(())
    }

    /// What the notebook stores.
    pub fn record(&self) -> Record {
        self.context.record(self.body.clone())
    }

    /// Whether it holds more than the address does. Names stay out of the address.
    pub fn is_worth_keeping(&self) -> bool {
        let context = &self.context;
        let has_new_names = (context.was_named || context.is_new) && !context.setup.names().is_empty();
        has_new_names || context.start.is_some() || !context.writing.is_empty() || !self.body.is_blank()
    }

    /// Whether it is on show only, and stays out of the notebook.
    pub fn is_scratch(&self) -> bool {
        self.body.kind().is_scratch(&self.context)
    }

    /// Whether there is something to carry on with.
    pub fn is_unfinished(&self) -> bool {
        self.body.kind().is_unfinished(&self.context)
    }

    /// How far it has come, for the notebook's list.
    pub fn status(&self) -> Option<String> {
        self.body.kind().status(&self.context)
    }

    /// What the job `sample` samples.
    pub fn series(&self) -> Result<Vec<Series>> {
        self.body.kind().series(&self.context)
    }

    /// A study's or pool's sheet as a CSV file, and as text to paste into a spreadsheet.
    pub fn sheet_text(&self) -> Result<[String; 2]> {
        let rows: Vec<_> = match &self.body {
            Body::Study(study) => study.progress.rows.iter().collect(),
            Body::Pool(pool) => pool.rows().collect(),
            _ => return Err(not_now()),
        };
        study::RecordSheet::new(study::study(&self.context)?.as_ref()).export(rows)
    }

    /// Begins one of the slow jobs that the screen offers.
    pub fn job(&self, name: &str, input: Option<Value>) -> Result<Answer> {
        self.body.kind().job(name, input, &self.context)
    }
}

/// The refusal of an action or job that the screen does not offer.
pub fn not_now() -> Problem {
    problem!("not-now")
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
