//! What every kind of activity has: a set-up, a seed, a start and the report's words.

use super::{Body, Fixed, Focus, Record, Start, Time, not_now};
use crate::labs::{self, Activity, Built};
use crate::text::{has, language};
use crate::view::{Address, Draft, Field, Filled, Role};
use asobi_common::input::excerpt;
use asobi_common::stats::{Generator, Seed};
use asobi_common::{Result, problem};
use rand::RngExt;
use serde::Serialize;

const MOST_KEYS_NAMED: usize = 5;

/// The clock and the luck of one action.
pub struct Moment {
    /// The time.
    pub now: Time,
    /// Fresh randomness.
    pub generator: Generator,
}

/// The common part of a session.
pub struct Context {
    /// The screen.
    pub activity: &'static Activity,
    /// The set-up, as read.
    pub setup: Filled,
    /// The set-up as it is stored.
    pub typed: Draft,
    /// See [`Record::seed`].
    pub seed: Seed,
    /// See [`Record::start`].
    pub start: Option<Start>,
    /// See [`Record::writing`].
    pub writing: Draft,
    /// What is on show.
    pub focus: Focus,
    /// Whether an action left the earlier record behind and began a new one.
    pub is_new: bool,
    /// Whether a name was just typed.
    pub(super) was_named: bool,
    /// Where the action leads, if to another activity.
    pub(super) next: Option<Address>,
    built: Option<Built>,
}

impl Context {
    pub(super) fn new(record: Record, focus: Focus) -> Result<(Self, Body)> {
        let Record { activity, setup: typed, seed, start, writing, body } = record;
        let activity = labs::find(&activity).ok_or_else(|| problem!("unknown-screen"))?;
        let (setup, built) = activity.read(&typed, None);
        let (is_new, was_named, next) = (false, false, None);
        Ok((Self { activity, setup, typed, seed, start, writing, focus, is_new, was_named, next, built }, body))
    }

    pub(super) fn record(&self, body: Body) -> Record {
        let (setup, start, writing) = (self.typed.clone(), self.start.clone(), self.writing.clone());
        Record { activity: self.activity.path.to_owned(), setup, seed: self.seed, start, writing, body }
    }

    /// What the set-up describes, or why it is refused.
    pub fn built(&self) -> Result<Built> {
        self.built.clone().ok_or_else(|| self.setup.problem.clone().unwrap_or_else(not_now))
    }

    /// Whether the set-up is accepted.
    pub fn is_valid(&self) -> bool {
        self.built.is_some()
    }

    /// Whether the activity has begun.
    pub fn has_begun(&self) -> bool {
        self.start.is_some()
    }

    /// Takes a key out of the address that the session was opened at.
    pub fn take_setting(&mut self, key: &str) -> Option<String> {
        self.setup.given.remove(key);
        self.typed.remove(key)
    }

    /// The keys of the address that are no field's, such as `stone` for `stones`.
    /// A field that only this set-up leaves out, such as a fourth seat among three, is known by its label.
    pub fn unknown_keys(&self) -> Vec<String> {
        let is_labelled = |key: &str| {
            let stem = key.rsplit('.').next().unwrap_or(key).trim_end_matches(|c: char| c.is_ascii_digit());
            [self.activity.lab(), "publish"].iter().any(|lab| has(&format!("{lab}-field-{stem}")))
                || has(&format!("field-{stem}"))
        };
        let unread = self.typed.keys().filter(|key| !self.setup.clean.contains_key(*key) && !is_labelled(key));
        let changes_nothing = |key: &&String| {
            let others = self.typed.clone().into_iter().filter(|(other, _)| other != *key).collect();
            self.activity.read(&others, None).0.clean == self.setup.clean
        };
        let is_read_to_the_end = self.is_valid() && self.focus.fixed == Fixed::Nothing;
        unread
            .filter(|_| is_read_to_the_end)
            .take(MOST_KEYS_NAMED)
            .filter(changes_nothing)
            .map(|key| excerpt(key))
            .collect()
    }

    /// Whether an edit of the set-up changes nothing but names.
    pub fn only_renames(&self, patch: &Draft) -> bool {
        patch.keys().all(|key| Field::find(&self.setup.fields, key).is_some_and(|field| field.role == Role::Name))
    }

    /// Edits the set-up.
    pub fn edit(&mut self, patch: Draft) {
        self.was_named = self.only_renames(&patch);
        let edited = patch.keys().next().filter(|_| patch.len() == 1).cloned();
        self.typed.extend(patch);
        (self.setup, self.built) = self.activity.read(&self.typed, edited.as_deref());
        self.typed.clone_from(&self.setup.given);
    }

    /// Dates the record and makes its set-up whole, unless it has begun already.
    pub fn begin(&mut self, moment: &Moment) {
        // A stray key from a link could come to mean something in a later version.
        self.typed.retain(|key, _| self.setup.clean.contains_key(key));
        for (key, value) in &self.setup.clean {
            self.typed.entry(key.clone()).or_insert_with(|| value.clone());
        }
        self.start.get_or_insert_with(|| Start { time: moment.now, core: env!("CARGO_PKG_VERSION").to_owned() });
    }

    /// Leaves the record in the notebook as it is, and begins another with the same set-up and a new seed.
    /// The caller's own part of the record, which is passed in, is emptied.
    pub fn renew<T: Default>(&mut self, own: &mut T, moment: &mut Moment) {
        *own = T::default();
        (self.seed, self.start, self.writing) = (Seed(moment.generator.random()), None, Draft::new());
        self.focus = Focus { fixed: self.focus.fixed, ..Focus::default() };
        self.is_new = true;
    }

    /// Leaves the record in the notebook as it is, and opens an address once the action is over.
    pub fn go_to(&mut self, address: Address) {
        self.next = Some(address);
    }

    /// The screen and its settings, without names or results.
    pub fn address(&self) -> Address {
        let (path, tab) = (self.activity.path, self.activity.tab_path());
        let is_first = labs::find(tab).is_some_and(|first| first.path == path);
        let mut settings = self.setup.shareable();
        // A bare address opens on a simpler set-up than the defaults, so it cannot stand for them.
        if let (true, Some(Built::Experiment(experiment))) = (settings.is_empty(), &self.built) {
            let opening = experiment.opening();
            settings.extend(self.setup.clean.clone().into_iter().filter(|(key, _)| opening.contains_key(key)));
        }
        Address::new(if is_first { tab } else { path }, settings)
    }

    /// The key of a slow job whose answer depends on the language, the set-up and `more`.
    pub fn key(&self, more: &impl Serialize) -> u32 {
        self.key_of(&serde_json::to_string(more).expect("plain data"))
    }

    fn key_of(&self, more: &str) -> u32 {
        crc32fast::hash(format!("{}{}{:?}{more}", language().tag(), self.activity.path, self.setup.clean).as_bytes())
    }
}
