//! The notebook's table of contents.

use super::bin::binned;
use super::pools::{self, Pool};
use super::{Entry, Notebook, Unreadable};
use crate::activities::pool::Scope;
use crate::activities::{Body, Focus, Session, Time};
use crate::say;
use crate::view::{Field, Link, Role, draft};
use serde::Serialize;

/// The table of contents, newest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Listing {
    lines: Vec<Line>,
    /// How many entries there are in all.
    total: usize,
    projects: Vec<Line>,
    pools: Vec<Line>,
    unreadable: Vec<Line>,
    /// Deleted entries that can be brought back.
    bin: Vec<Line>,
    trouble: Option<String>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub(super) struct Line {
    id: String,
    lab: &'static str,
    link: Link,
    /// Whose it is, if they have said.
    author: String,
    summary: String,
    updated: Time,
    unfinished: bool,
    /// Whether a project's report can take it in.
    printable: bool,
    /// Whether it is an entry that can be renamed, exported or deleted.
    stored: bool,
}

impl Notebook<'_> {
    /// The newest `count` entries. `whole` also reads the rest, for pools, the bin and what cannot be opened.
    /// Without it the list is for carrying on, and leaves out studies that others handed in.
    pub fn listing(&self, count: usize, whole: bool) -> Listing {
        let (mut lines, mut unreadable, mut studies, mut total) = (Vec::new(), Vec::new(), Vec::new(), 0);
        let (mut projects, mut classes) = (Vec::new(), Vec::new());
        for id in self.newest_first(None) {
            if !whole && lines.len() == count {
                break;
            }
            let (entry, kept) = self.read(id);
            unreadable.extend(kept.first().map(|(text, why)| unreadable_line(id, text, *why)));
            let Some(entry) = entry.filter(|entry| whole || entry.received.is_none()) else { continue };
            if whole && entry.chapters().is_some() {
                projects.extend(self.line(&entry));
                continue;
            }
            // Whether a class has a line among the pools instead is known only at the end.
            if whole && matches!(&entry.record.body, Body::Pool(pool) if matches!(pool.scope, Scope::HandOut(_))) {
                classes.push((total, entry.clone()));
            } else {
                total += 1;
                lines.extend((lines.len() < count).then(|| self.line(&entry)).flatten());
            }
            studies.extend(matches!(entry.record.body, Body::Study(_) | Body::Pool(_) if whole).then_some(entry));
        }
        let mut pools: Vec<Line> = pools::sort(studies).iter().filter_map(pool_line).collect();
        pools.sort_by_key(|line| std::cmp::Reverse(line.updated));
        for (place, class) in classes.iter().rev().filter(|(_, class)| pools.iter().all(|pool| pool.id != class.id)) {
            total += 1;
            lines.splice(lines.len().min(*place)..lines.len().min(*place), self.line(class));
        }
        lines.truncate(count);
        let deleted = self.bin().into_iter().rev().take(if whole { count } else { 0 });
        let bin = deleted.filter_map(|id| self.bin_line(&id)).collect();
        Listing { lines, total, projects, pools, unreadable, bin, trouble: self.trouble() }
    }

    /// A project is summed up by what it holds.
    fn line(&self, entry: &Entry) -> Option<Line> {
        let line = line(entry)?;
        let size = entry.chapters().map(|_| say!("project-size", count = self.members_of(entry).len()));
        Some(Line { summary: size.unwrap_or(line.summary), ..line })
    }

    fn bin_line(&self, id: &str) -> Option<Line> {
        let mut line = match self.read(id) {
            (Some(entry), _) => line(&entry)?,
            (None, kept) => kept.first().map(|(text, why)| unreadable_line(id, text, *why))?,
        };
        (line.id, line.link.address) = (binned(id)?.to_owned(), String::new());
        Some(line)
    }
}

/// A hand-out's pool is offered from its first hand-in on, and any other once there is something to pool.
fn pool_line(pool: &Pool) -> Option<Line> {
    let (entry, counted) = (pool.entry()?, pool.counted());
    let Body::Pool(record) = &entry.record.body else { return None };
    if counted.len() < if record.scope == Scope::Setup { 2 } else { 1 } {
        return None;
    }
    let ticked = || counted.iter().filter(|(entry, _)| !record.left_out.contains(entry.origin()));
    let rows: usize = ticked().filter_map(|(entry, _)| Some(entry.record.study()?.progress.rows.len())).sum();
    let (own, id) = (line(&entry)?, &counted[0].0.id);
    let label = say!("pool-name", name = own.link.label, sheets = ticked().count(), rows = rows);
    let link = Link::new(label, &entry.record.activity, draft(&[("pool", id)]));
    let updated = counted.iter().map(|(entry, _)| entry.received.unwrap_or(entry.updated)).max()?;
    // This is a class's only line, so it stands for the teacher's own entry, where there is one.
    let stored = record.scope != Scope::Setup && !entry.id.is_empty();
    Some(Line { id: if stored { &entry.id } else { id }.clone(), link, updated, stored, ..own })
}

/// What an entry is called.
pub(super) fn label(entry: &Entry, session: &Session) -> String {
    let (activity, author) = (session.context.activity, author(entry));
    let stock = |what: String| say!("entry-name", lab = session.lab_title(), activity = what);
    let label = match &entry.record.body {
        _ if !entry.title.is_empty() => entry.title.clone(),
        Body::Project(_) => session.title(),
        Body::Pool(pool) => match &pool.scope {
            Scope::HandOut(hand_out) => say!("entry-name", lab = &hand_out.title, activity = say!("pooled-title")),
            _ => stock(say!("pooled-title")),
        },
        _ => {
            let hand_out = entry.record.study().and_then(|study| study.hand_out.as_ref());
            let name = hand_out.map_or_else(|| stock(activity.words("title")), |own| own.title.clone());
            // A teacher's thirty hand-ins would otherwise all look the same.
            if author.is_empty() { name } else { say!("entry-by", name = name, author = author) }
        }
    };
    if entry.copy { say!("entry-copy", name = label) } else { label }
}

/// A name for the entry's files, without an extension, that says whose they are.
pub(super) fn file_name(entry: &Entry, session: &Session) -> String {
    let label = label(entry, session);
    let words = label.split(|c: char| !c.is_alphanumeric() && c != 'ー').filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    // Two entries with one name must not replace each other in a teacher's folder.
    format!("asobi-{name}-{}", entry.id.get(entry.id.len().saturating_sub(4)..).unwrap_or(""))
        .trim_end_matches('-')
        .to_owned()
}

fn author(entry: &Entry) -> String {
    entry.record.writing.get("author").map_or("", |name| name.trim()).to_owned()
}

pub(super) fn line(entry: &Entry) -> Option<Line> {
    let session = Session::resume(entry.record.clone(), Focus::default()).ok()?;
    let (activity, fields) = (session.context.activity, &session.context.setup.fields);
    let mut rule: Vec<Field> = fields.iter().filter(|field| !field.advanced).cloned().collect();
    Field::retain(&mut rule, &|role| role == Role::Rule);
    Some(Line {
        id: entry.id.clone(),
        lab: activity.lab(),
        link: Link::new(label(entry, &session), activity.path, draft(&[("entry", &entry.id)])),
        author: author(entry),
        summary: session.status().into_iter().chain([Field::summary(&rule)]).collect::<Vec<_>>().join(" / "),
        updated: entry.updated,
        unfinished: match &entry.record.body {
            // More rolls can always be added, so only a guess that waits for its answer counts.
            Body::Rolls(rolls) => rolls.prediction.is_made() && rolls.checked.is_none(),
            _ => session.is_unfinished(),
        },
        printable: entry.can_join_a_project() && entry.record.start.is_some(),
        stored: true,
    })
}

fn unreadable_line(id: &str, text: &str, why: Unreadable) -> Line {
    let label = if why == Unreadable::Newer { say!("entry-newer") } else { say!("entry-damaged") };
    let (link, summary) = (Link { label, address: String::new() }, asobi_common::input::excerpt(text));
    let (id, author) = (id.to_owned(), String::new());
    Line { id, lab: "", link, author, summary, updated: 0, unfinished: false, printable: false, stored: true }
}
