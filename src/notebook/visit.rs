//! Joins a session to the notebook: opens an address, applies an action, and keeps what it changed.

use super::projects::Chapter;
use super::{Entry, Notebook, listing};
use crate::activities::pool::{PoolRecord, Scope};
use crate::activities::{Action, Body, CommonAction, Fixed, Focus, Moment, PaperKind, Screen, Session};
use crate::labs;
use crate::say;
use crate::text::list;
use crate::view::{Address, Draft, Filled, Link, Role, draft};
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
    /// Whether it is a pool or was handed in, so that a tab must not lead back to it.
    pub foreign: bool,
    /// Whether a piece of work has come to its end.
    pub finished: bool,
    /// A name for its files, without an extension.
    pub file_name: String,
    /// The project that it belongs to, or that the next experiment joins; empty if there is none yet.
    pub project: String,
    /// On a study that has not begun, the way back to the one before it.
    pub earlier: Option<Link>,
    /// For a project, the entries that it holds.
    pub chapters: Vec<Chapter>,
    /// Why the address did not open as it said, or whose entry this is.
    pub remark: Option<String>,
}

impl Notebook<'_> {
    /// Opens an address. A bare one carries on with the activity's unfinished entry, if it has one;
    /// `new` never does, and `resume` opens the latest entry even if it is finished.
    pub fn visit(&mut self, mut address: Address, mut focus: Focus, moment: &mut Moment) -> Result<Visit> {
        let activity = labs::find(&address.path).ok_or_else(|| problem!("unknown-screen"))?;
        focus.project = address.settings.remove("project").unwrap_or_default();
        let is_bare = address.settings.is_empty();
        address.settings.remove("new");
        let [id, pool, paper, resume] = ["entry", "pool", "paper", "resume"].map(|key| address.settings.remove(key));
        focus.paper = paper.map(|kind| if kind == "blank" { PaperKind::Blank } else { PaperKind::Report });
        let named = match &pool {
            Some(member) => Some(self.pooled(member).ok_or_else(|| problem!("no-such-entry"))?),
            None => id
                .as_ref()
                .and_then(|id| self.get(id).or_else(|| self.project(id)))
                .map(|entry| self.with_members(entry)),
        };
        if let Some(entry) = named {
            let session = Session::resume(entry.record.clone(), focus)?;
            return self.show(entry, session, false);
        }
        if let Some(entry) = self.latest(activity.path).filter(|_| id.is_none()) {
            let session = Session::resume(entry.record.clone(), focus.clone())?;
            // What is done in the lab must not join a class's records unasked.
            let is_of_a_class = session.is_handed_out() && focus.fixed == Fixed::Nothing;
            if resume.is_some() || (is_bare && session.is_unfinished() && !is_of_a_class) {
                return self.show(entry, session, false);
            }
            // The same people are likely to play again, unless the address has moves or seats of its own.
            let setup = activity.read(&address.settings, None).0;
            let seats = |setup: &Filled| {
                let rule = setup.up_to(Role::Rule);
                setup.shareable().into_iter().filter(|(key, _)| !rule.contains_key(key)).collect::<Draft>()
            };
            let is_alike = seats(&setup).is_empty() || seats(&setup) == seats(&session.context.setup);
            if is_alike && focus.fixed == Fixed::Nothing && !address.settings.contains_key("moves") {
                for (key, name) in session.context.setup.names() {
                    address.settings.entry(key).or_insert(name);
                }
            }
        }
        let session = Session::open(address, focus, moment)?;
        let unknown = session.context.unknown_keys();
        let unread = (!unknown.is_empty()).then(|| say!("link-unread", keys = list(unknown)));
        let visit = self.keep(Entry::new(session.record()), session, moment)?;
        Ok(Visit { remark: id.map(|_| say!("entry-elsewhere")).or(unread), ..visit })
    }

    /// Applies an action to the entry that the page holds.
    pub fn act(&mut self, mut entry: Entry, focus: Focus, action: &Action, moment: &mut Moment) -> Result<Visit> {
        // Another tab may have gone further, or imported a hand-in.
        if let Ok(CommonAction::Look) = action.read() {
            entry = self.get(&entry.id).filter(|kept| kept.version > entry.version).unwrap_or(entry);
            entry = self.with_members(entry);
        }
        if entry.chapters().is_some()
            && let Ok(CommonAction::Paper(None)) = action.read()
        {
            let opener = self.get(&focus.opener).or_else(|| self.members_of(&entry).pop());
            let opener = opener.unwrap_or_else(|| Entry::new(entry.record.afresh()));
            let session = Session::resume(opener.record.clone(), Focus { fixed: focus.fixed, ..Focus::default() })?;
            return self.show(opener, session, false);
        }
        let project = self.project_in_hand(&entry, &focus);
        let mut session = Session::resume(entry.record.clone(), focus)?;
        session.apply(action, moment)?;
        session.context.focus.project = project;
        self.keep(entry, session, moment)
    }

    /// A pool with its members as they are now. Any other entry stays as it is.
    fn with_members(&self, entry: Entry) -> Entry {
        let Body::Pool(pool) = &entry.record.body else { return entry };
        let by_member = || pool.members.iter().find_map(|member| self.pooled(&member.entry));
        self.pooled(&entry.id).or_else(by_member).unwrap_or(entry)
    }

    fn keep(&mut self, mut entry: Entry, session: Session, moment: &mut Moment) -> Result<Visit> {
        let moved_on = session.context.is_new && !entry.id.is_empty();
        let mut record = session.record();
        if session.context.is_new {
            entry = Entry::new(record.clone());
        }
        let is_due = match entry.id.as_str() {
            "" => session.is_worth_keeping() && !session.is_scratch(),
            _ => entry.record != record,
        };
        if is_due {
            if let Body::Pool(PoolRecord { scope: Scope::HandOut(_) | Scope::Setup, members, .. }) = &mut record.body {
                members.clear();
            }
            let joins = entry.id.is_empty() && session.context.activity.tab() != "play";
            entry = self.save(Entry { record, ..entry }, moment);
            if joins && entry.can_join_a_project() {
                self.join(&session.context.focus.project, &entry, moment);
            }
        }
        self.show(entry, session, moved_on)
    }

    /// The project that the next experiment joins. A game in between neither joins it nor breaks it off.
    fn project_in_hand(&self, entry: &Entry, focus: &Focus) -> String {
        let is_play = labs::find(&entry.record.activity).is_some_and(|activity| activity.tab() == "play");
        match entry.chapters() {
            Some(_) => entry.id.clone(),
            None if entry.id.is_empty() || is_play || !entry.can_join_a_project() => focus.project.clone(),
            None => self.project_of(&entry.id),
        }
    }

    fn earlier_study(&self, entry: &Entry, session: &Session) -> Option<Link> {
        let (context, path) = (&session.context, &entry.record.activity);
        let is_new_study = entry.record.study().is_some() && !context.has_begun();
        if !is_new_study || context.focus.fixed != Fixed::Nothing {
            return None;
        }
        let is_own = |other: &Entry| other.received.is_none() && other.record.study().is_some();
        let earlier = self.entries_of(path).find(|other| is_own(other) && other.record.start.is_some())?;
        Some(Link::new(say!("study-earlier"), path, draft(&[("entry", &earlier.id)])))
    }

    fn has_unfinished(&self, activity: &str) -> bool {
        let latest = self.latest(activity).and_then(|entry| Session::resume(entry.record, Focus::default()).ok());
        latest.is_some_and(|session| session.is_unfinished())
    }

    fn show(&self, entry: Entry, session: Session, moved_on: bool) -> Result<Visit> {
        let focus = &session.context.focus;
        if focus.paper == Some(PaperKind::Report)
            && entry.can_join_a_project()
            && let Some(project) = self.project(&self.project_of(&entry.id))
        {
            let focus = Focus { fixed: focus.fixed, opener: entry.id, ..Focus::default() };
            let session = Session::resume(project.record.clone(), focus)?;
            return self.show(project, session, false);
        }
        if let Some((study, session)) = self.blind_member(&entry) {
            return Ok(Visit { remark: Some(say!("project-blind")), ..self.show(study, session, false)? });
        }
        let project = self.project_in_hand(&entry, focus);
        let (screen, mut address) = (session.screen()?, session.context.address());
        let entry = Entry { record: session.record(), ..entry };
        let pool = if let Body::Pool(pool) = &session.body { Some(pool) } else { None };
        let is_bare = address.settings.is_empty() && session.context.focus.paper.is_none();
        let mut add = |key: &str, value: &str| address.settings.insert(key.to_owned(), value.to_owned());
        if !entry.id.is_empty() {
            add("entry", &entry.id);
        } else if let Some(member) = pool.and_then(|pool| pool.members.first()) {
            add("pool", &member.entry);
        } else if is_bare && self.has_unfinished(&entry.record.activity) {
            // A reload would otherwise go back to the entry that was just left.
            add("new", "");
        }
        if entry.id.is_empty() && !project.is_empty() {
            add("project", &project);
        }
        if let Some(kind) = session.context.focus.paper {
            add("paper", if kind == PaperKind::Blank { "blank" } else { "report" });
        }
        Ok(Visit {
            screen,
            address: address.to_string(),
            moved_on,
            trouble: self.trouble().filter(|_| !entry.id.is_empty()),
            foreign: pool.is_some() || entry.received.is_some(),
            finished: !entry.id.is_empty() && session.context.has_begun() && !session.is_unfinished(),
            file_name: listing::file_name(&entry, &session),
            remark: entry.received.map(|_| say!("entry-received", name = listing::label(&entry, &session))),
            project,
            earlier: self.earlier_study(&entry, &session),
            chapters: self.chapters(&entry),
            focus: session.context.focus,
            entry: entry.text(),
            id: entry.id,
        })
    }
}
