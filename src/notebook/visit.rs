//! Joins a session to the notebook: opens an address, applies an action, and keeps what it changed.

use super::{Entry, Notebook};
use crate::activities::{Action, Focus, Moment, PaperKind, Screen, Session};
use crate::labs;
use crate::say;
use crate::view::Address;
use asobi_common::{Result, problem};
use serde::Serialize;

/// A screen, with what the page hands back for the next action.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    /// The entry, as JSON that the page has no need to look into.
    pub entry: String,
    /// The entry's id; empty until it is in the notebook.
    pub id: String,
    /// What is on show.
    pub focus: Focus,
    /// What to draw.
    pub screen: Screen,
    /// What the address bar should say.
    pub address: String,
    /// Whether a kept entry was left behind, which Back should return to.
    pub moved_on: bool,
    /// Why this will not be kept.
    pub trouble: Option<String>,
    /// Why the address did not open as it said.
    pub remark: Option<String>,
}

impl Notebook<'_> {
    /// Opens an address. A bare one carries on with the activity's unfinished entry, if it has one;
    /// `new` never does, and `resume` opens the latest entry even if it is finished.
    pub fn visit(&mut self, mut address: Address, mut focus: Focus, moment: &mut Moment) -> Result<Visit> {
        let activity = labs::find(&address.path).ok_or_else(|| problem!("unknown-screen"))?;
        let is_bare = address.settings.is_empty();
        address.settings.remove("new");
        let [id, pool, paper, resume] = ["entry", "pool", "paper", "resume"].map(|key| address.settings.remove(key));
        focus.paper = paper.map(|kind| if kind == "blank" { PaperKind::Blank } else { PaperKind::Report });
        if let Some(id) = pool {
            focus.study.pooled = true;
            let session = Session::resume(self.pooled(&id)?, focus)?;
            return self.show(Entry { id, ..Entry::new(session.record()) }, session, false);
        }
        if let Some(entry) = id.as_ref().and_then(|id| self.get(id)) {
            let session = Session::resume(entry.record.clone(), focus)?;
            return self.show(entry, session, false);
        }
        if let Some(entry) = self.latest(activity.path).filter(|_| id.is_none()) {
            let session = Session::resume(entry.record.clone(), focus.clone())?;
            if resume.is_some() || (is_bare && session.is_unfinished()) {
                return self.show(entry, session, false);
            }
            // The same people are likely to play again.
            for (key, name) in session.context.setup.names() {
                address.settings.entry(key).or_insert(name);
            }
        }
        let session = Session::open(address, focus, moment)?;
        Ok(Visit {
            remark: id.map(|_| say!("entry-elsewhere")),
            ..self.keep(Entry::new(session.record()), session, moment)?
        })
    }

    /// Applies an action to the entry that the page holds.
    pub fn act(&mut self, mut entry: Entry, focus: Focus, action: &Action, moment: &mut Moment) -> Result<Visit> {
        // Another tab may have gone further.
        if action.read::<String>().is_ok_and(|name| name == "look") {
            if !focus.study.pooled || entry.record.study().is_some_and(|study| study.pool) {
                entry = self.get(&entry.id).filter(|kept| kept.version > entry.version).unwrap_or(entry);
            } else if let Ok(pool) = self.pooled(&entry.id) {
                entry.record.body = pool.body;
            }
        }
        let mut session = Session::resume(entry.record.clone(), focus)?;
        session.apply(action, moment)?;
        self.keep(entry, session, moment)
    }

    fn keep(&mut self, mut entry: Entry, session: Session, moment: &mut Moment) -> Result<Visit> {
        let moved_on = session.context.is_new && !entry.id.is_empty();
        if session.context.is_new {
            entry = Entry::new(session.record());
        }
        let is_due = if entry.id.is_empty() { session.is_worth_keeping() } else { entry.record != session.record() };
        if is_due && !session.is_scratch() {
            entry = self.save(Entry { record: session.record(), ..entry }, moment);
        }
        self.show(entry, session, moved_on)
    }

    fn has_unfinished(&self, activity: &str) -> bool {
        let latest = self.latest(activity).and_then(|entry| Session::resume(entry.record, Focus::default()).ok());
        latest.is_some_and(|session| session.is_unfinished())
    }

    fn show(&self, entry: Entry, session: Session, moved_on: bool) -> Result<Visit> {
        let (screen, mut address) = (session.screen()?, session.context.address());
        let kind = if session.is_scratch() && session.context.focus.study.pooled { "pool" } else { "entry" };
        let (record, focus) = (session.record(), session.context.focus);
        let is_bare = address.settings.is_empty() && focus.paper.is_none();
        let mut add = |key: &str, value: &str| address.settings.insert(key.to_owned(), value.to_owned());
        if !entry.id.is_empty() {
            add(kind, &entry.id);
        } else if is_bare && self.has_unfinished(&record.activity) {
            // A reload would otherwise go back to the entry that was just left.
            add("new", "");
        }
        if let Some(kind) = focus.paper {
            add("paper", if kind == PaperKind::Blank { "blank" } else { "report" });
        }
        let trouble = self.trouble().filter(|_| !entry.id.is_empty());
        let (entry, address) = (Entry { record, ..entry }, address.to_string());
        Ok(Visit { entry: entry.text(), id: entry.id, focus, screen, address, moved_on, trouble, remark: None })
    }
}
