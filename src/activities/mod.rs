//! The loop that every lab shares: set up, predict, run or play, compare.
//!
//! A session is rebuilt from its [`Record`] for every action, so nothing is lost with a crashed instance.

mod action;
mod paper;
mod play;
mod record;
mod run;
mod screen;
mod study;

pub use action::{Action, Fixed, Focus, PaperKind};
pub use record::{Played, Record, Start, Time};
pub use run::Part;
pub use screen::Screen;

use crate::labs::{self, Activity, Built, Guesses};
use crate::view::{Address, Draft, Field, Filled, Mover, Role};
use asobi_common::stats::{Generator, Seed};
use asobi_common::{Problem, Result, problem};
use play::Table;
use rand::RngExt;

/// The most rolls in one entry; the next roll begins another.
const MOST_ROLLS: usize = 500;

/// One activity in use.
pub struct Session {
    /// What was done.
    pub record: Record,
    /// What is on show.
    pub focus: Focus,
    /// Whether an action left the earlier record behind and began a new one.
    pub is_new: bool,
    /// Whether a name was just typed. Names stay out of the address, so only the notebook can keep them.
    was_named: bool,
    activity: &'static Activity,
    setup: Filled,
    built: Option<Built>,
}

/// The clock and the luck of one action.
pub struct Moment {
    /// The time.
    pub now: Time,
    /// Fresh randomness.
    pub generator: Generator,
}

impl Session {
    /// Carries on with a record.
    pub fn resume(record: Record, focus: Focus) -> Result<Self> {
        let activity = labs::find(&record.activity).ok_or_else(|| problem!("unknown-screen"))?;
        let (setup, built) = activity.read(&record.setup, None);
        let mut session = Self { record, focus, is_new: false, was_named: false, activity, setup, built };
        session.refocus();
        Ok(session)
    }

    /// Begins at an address, with the `moves` that it holds, if any, replayed up to its `ply`.
    pub fn open(mut address: Address, mut focus: Focus, moment: &mut Moment) -> Result<Self> {
        let moves = address.settings.remove("moves");
        focus.ply = address.settings.remove("ply").and_then(|ply| ply.parse().ok());
        let seed = Seed(moment.generator.random());
        let mut session =
            Self::resume(Record { activity: address.path, setup: address.settings, seed, ..Record::default() }, focus)?;
        session.record.activity = session.activity.path.to_owned();
        if let (Some(moves), Some(Built::Game(_))) = (moves, &session.built) {
            session.begin_with(moves.split_whitespace().map(str::to_owned).collect(), moment)?;
        }
        session.seat_lone_participant(moment);
        Ok(session)
    }

    /// The activity.
    pub fn activity(&self) -> &'static Activity {
        self.activity
    }

    /// The set-up, as read.
    pub fn setup(&self) -> &Filled {
        &self.setup
    }

    /// Does what the user asked.
    pub fn apply(&mut self, action: Action, moment: &mut Moment) -> Result<()> {
        let begun = self.record.start.is_some();
        match action {
            Action::Look => {}
            Action::Paper(kind) => {
                // A report is about something that the notebook keeps.
                self.focus = Focus { paper: kind, trying: false, ply: None, ..self.focus.clone() };
            }
            Action::Write(patch) => {
                // A pool is only a view, so words about it need an entry of their own.
                self.is_new = self.is_live_pool();
                self.record.pool = self.focus.pooled;
                self.record.writing.extend(patch);
            }
            Action::Revisit(row) => (self.focus.row, self.focus.ply) = (row, None),
            Action::Rewind(ply) => self.focus.ply = ply,
            _ if self.focus.pooled => return Err(not_now()),
            Action::Set(patch) => self.set(patch, moment),
            Action::Guess(patch) if !begun => self.record.guesses.extend(patch),
            Action::Predict(text) if !begun => self.record.prediction = text,
            Action::Guess(_) | Action::Predict(_) => return Err(problem!("prediction-locked")),
            Action::Start | Action::Skip if begun => {}
            Action::Start => self.start(moment)?,
            Action::Skip => {
                (self.record.guesses, self.record.prediction) = Default::default();
                self.start(moment)?;
            }
            Action::Sampled(tallies) => self.take_samples(tallies)?,
            Action::Stopped(stopped) => self.record.stopped = stopped && self.record.tallies.is_none(),
            Action::Anew => {
                self.renew(self.record.setup.clone(), moment);
                self.seat_lone_participant(moment);
            }
            Action::Again => self.again(moment)?,
            Action::Repeat => {
                let seed = self.record.seed;
                self.renew(self.record.setup.clone(), moment);
                self.record.seed = seed;
                self.start(moment)?;
            }
            Action::Keep => self.focus.trying = false,
            Action::Play(play) => self.play(play, moment)?,
            Action::Undo => self.undo()?,
            Action::Branch => self.branch(None, moment)?,
            Action::Note(patch) => self.annotate(patch)?,
            Action::Transcript(text) => self.read_transcript(&text, moment)?,
            Action::Roll => self.roll(moment)?,
            Action::Answer(patch) => self.record.answers.extend(patch),
            Action::Submit => self.submit(moment)?,
            Action::EditRow(row) => self.edit_row(row)?,
            Action::TypeRow(patch) => self.record.typed_row.extend(patch),
            Action::SaveRow => self.save_row()?,
            Action::RemoveRow => self.remove_row(),
            Action::ImportRows(text) => self.import_rows(&text)?,
        }
        self.refocus();
        Ok(())
    }

    /// Brings what is on show in line with the record, after an edit, another tab's change or Back.
    fn refocus(&mut self) {
        self.focus.pooled |= self.record.pool;
        self.focus.editing = self.row_in_correction();
        self.focus.trying &= !self.record.has_prediction();
        if self.focus.row.is_some() && self.table().is_err() {
            (self.focus.row, self.focus.ply) = (None, None);
        }
        // A participant must not see the report, which holds the question and everyone's answers.
        if self.focus.paper.is_some() && self.stage().is_ok_and(|(stage, _)| stage.private) {
            self.focus.paper = None;
        }
    }

    /// Whether it shows other entries' rows, and is no entry itself.
    pub fn is_live_pool(&self) -> bool {
        self.focus.pooled && !self.record.pool
    }

    /// Whether it holds more than the address does.
    pub fn is_worth_keeping(&self) -> bool {
        self.was_named || self.record.start.is_some() || self.record.has_prediction() || !self.record.writing.is_empty()
    }

    /// Whether there is something to carry on with. Impossible moves, as in a damaged entry, are not.
    pub fn is_unfinished(&self) -> bool {
        let moves = &self.record.game.moves;
        let goes_on = |table: &Table| table.game.scene(moves).is_ok_and(|scene| scene.mover != Mover::Nobody);
        match &self.built {
            Some(Built::Game(_)) => !moves.is_empty() && self.table().as_ref().is_ok_and(goes_on),
            Some(Built::Roller(_)) => false,
            Some(Built::Study(_)) if self.record.start.is_some() => {
                !self.study_is_done() && self.table().ok().as_ref().is_none_or(goes_on)
            }
            _ => self.record.tallies.is_none(),
        }
    }

    /// The screen and its settings, without names or results.
    pub fn address(&self) -> Address {
        let (path, tab) = (self.activity.path, self.activity.tab_path());
        let is_first = labs::find(tab).is_some_and(|first| first.path == path);
        Address::new(if is_first { tab } else { path }, self.setup.shareable())
    }

    fn set(&mut self, patch: Draft, moment: &mut Moment) {
        let is_name = |key: &String| Field::find(&self.setup.fields, key).is_some_and(|field| field.role == Role::Name);
        self.was_named = patch.keys().all(is_name);
        let in_place = match self.activity.tab() {
            "play" => self.record.game.moves.is_empty() || self.was_named,
            _ => self.record.start.is_none(),
        };
        let keep_trying =
            self.focus.trying || (self.record.tallies == Some(Vec::new()) && !self.record.has_prediction());
        let edited = patch.keys().next().filter(|_| patch.len() == 1).cloned();
        let mut setup = self.record.setup.clone();
        if !in_place {
            self.leave_record(moment);
        } else if self.record.game.moves.is_empty() && self.record.rolls.is_empty() {
            self.record.start = None;
        }
        setup.extend(patch);
        self.read(&setup, edited.as_deref());
        self.focus.trying = keep_trying;
        if keep_trying && matches!(&self.built, Some(Built::Experiment(experiment)) if experiment.series().is_empty()) {
            self.begin(moment);
            self.record.tallies = Some(Vec::new());
        }
    }

    fn read(&mut self, setup: &Draft, edited: Option<&str>) {
        (self.setup, self.built) = self.activity.read(setup, edited);
        self.record.setup.clone_from(&self.setup.given);
    }

    /// Begins another record with this set-up.
    fn renew(&mut self, setup: Draft, moment: &mut Moment) {
        self.leave_record(moment);
        self.read(&setup, None);
    }

    /// Leaves the record as it is in the notebook, for a blank one whose set-up is yet to be read.
    fn leave_record(&mut self, moment: &mut Moment) {
        let seed = Seed(moment.generator.random());
        self.record = Record { activity: self.activity.path.to_owned(), seed, ..Record::default() };
        self.focus = Focus { fixed: self.focus.fixed, ..Focus::default() };
        self.is_new = true;
    }

    fn begin(&mut self, moment: &Moment) {
        // A stray key from a link could come to mean something in a later version.
        self.record.setup.retain(|key, _| self.setup.clean.contains_key(key));
        for (key, value) in &self.setup.clean {
            self.record.setup.entry(key.clone()).or_insert_with(|| value.clone());
        }
        self.record.start.get_or_insert_with(|| Start { time: moment.now, core: env!("CARGO_PKG_VERSION").to_owned() });
    }

    fn start(&mut self, moment: &Moment) -> Result<()> {
        let guesses = self.guesses()?.0;
        if let Some(problem) = guesses.problem {
            return Err(problem);
        }
        self.record.guesses.retain(|key, _| guesses.clean.contains_key(key));
        self.focus.trying = false;
        self.begin(moment);
        if let Built::Experiment(experiment) = self.built()? {
            self.record.tallies = experiment.series().is_empty().then(Vec::new);
            if let Some(Ok(seed)) = self.setup.clean.get("seed").map(|seed| seed.parse()) {
                self.record.seed = Seed(seed);
            }
        }
        Ok(())
    }

    fn again(&mut self, moment: &mut Moment) -> Result<()> {
        let mut setup = self.record.setup.clone();
        if let Built::Game(game) = self.built()? {
            // A second tap must not rotate the seats twice.
            if !self.record.game.moves.is_empty() {
                setup.extend(game.again(&self.setup.clean));
                self.renew(setup, moment);
            }
            return Ok(());
        }
        setup.remove("seed");
        self.renew(setup, moment);
        self.start(moment)
    }

    fn roll(&mut self, moment: &mut Moment) -> Result<()> {
        let Built::Roller(roller) = self.built()? else { return Err(not_now()) };
        if self.record.rolls.len() >= MOST_ROLLS {
            self.renew(self.record.setup.clone(), moment);
        }
        self.begin(moment);
        self.record.rolls.push(roller.roll(&mut moment.generator));
        Ok(())
    }

    fn built(&self) -> Result<Built> {
        self.built.clone().ok_or_else(|| self.setup.problem.clone().unwrap_or_else(not_now))
    }

    fn guesses(&self) -> Result<Guesses> {
        Ok(Guesses::read(self.activity.lab(), self.built()?.predictable().ok_or_else(not_now)?, &self.record.guesses))
    }
}

fn not_now() -> Problem {
    problem!("not-now")
}
