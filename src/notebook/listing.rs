//! The notebook's table of contents, and the sheets that pool a class's studies.

use super::{Entry, Notebook, Unreadable};
use crate::activities::study::StudyRecord;
use crate::activities::{Body, Focus, Record, Session, Time};
use crate::labs::{self, Row};
use crate::say;
use crate::view::{Field, Link, MOST_ROWS, Role, draft};
use asobi_common::stats::Seed;
use asobi_common::{Result, problem};
use serde::Serialize;
use std::collections::BTreeMap;

/// The table of contents, newest first.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Listing {
    lines: Vec<Line>,
    /// How many entries there are in all.
    total: usize,
    pools: Vec<Line>,
    unreadable: Vec<Line>,
    trouble: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Line {
    id: String,
    lab: &'static str,
    link: Link,
    summary: String,
    updated: Time,
    unfinished: bool,
}

impl Notebook<'_> {
    /// The newest `count` entries. `whole` also reads the rest, for pooled sheets and for what cannot be opened.
    pub fn listing(&self, count: usize, whole: bool) -> Listing {
        let (mut lines, mut unreadable, mut studies, mut total) = (Vec::new(), Vec::new(), Vec::new(), 0);
        for id in self.newest_first(None).into_iter().take(if whole { usize::MAX } else { count }) {
            let (entry, kept) = self.read(id);
            unreadable.extend(kept.first().map(|(text, why)| unreadable_line(id, text, *why)));
            total += usize::from(entry.is_some());
            lines.extend(entry.as_ref().filter(|_| lines.len() < count).and_then(line));
            studies.extend(entry.filter(|entry| whole && !rows_of(entry).is_empty()));
        }
        let pools = group_by_setup(studies).into_values().filter(|entries| entries.len() > 1).filter_map(|entries| {
            let rows: usize = entries.iter().map(|entry| rows_of(entry).len()).sum();
            let record = Record { writing: Default::default(), ..entries[0].record.clone() };
            let first = line(&Entry { title: String::new(), record, ..entries[0].clone() })?;
            let label = say!("pool-name", name = first.link.label, sheets = entries.len(), rows = rows);
            let link = Link::new(label, &entries[0].record.activity, draft(&[("pool", &first.id)]));
            Some(Line { link, unfinished: false, ..first })
        });
        Listing { pools: pools.collect(), lines, total, unreadable, trouble: self.trouble() }
    }

    /// One record with the rows of every study that has the same set-up as the entry `id`.
    pub(super) fn pooled(&self, id: &str) -> Result<Record> {
        let member = self.get(id).ok_or_else(|| problem!("no-such-entry"))?;
        let activity = member.record.activity.clone();
        let studies = self.newest_first(Some(&activity)).into_iter().rev().filter_map(|id| self.get(id));
        let pools = group_by_setup(studies.filter(|entry| !rows_of(entry).is_empty()).collect());
        let pool = pools.into_values().find(|entries| entries.iter().any(|entry| entry.origin() == member.origin()));
        let entries = pool.ok_or_else(|| problem!("no-such-entry"))?;

        let first = Session::resume(entries[0].record.clone(), Focus::default())?;
        let setup = first.context.setup.up_to(Role::Seat);
        let mut study = StudyRecord::default();
        for (index, Entry { title, record: own, .. }) in entries.into_iter().enumerate() {
            let owner = own.writing.get("author").filter(|name| !name.is_empty()).unwrap_or(&title);
            let source = format!("{} {owner}", index + 1);
            // Rows that came from an exported pool are already several people's.
            let sourced =
                |row: Row| Row { source: format!("{} {}", source.trim(), row.source).trim().to_owned(), ..row };
            study.progress.rows.extend(own.study().into_iter().flat_map(|own| own.progress.rows.clone()).map(sourced));
        }
        if study.progress.rows.len() > MOST_ROWS {
            return Err(problem!("too-many-rows", max = MOST_ROWS));
        }
        let blank = Record::blank(first.context.activity, setup, Seed(0));
        Ok(Record { start: first.context.start, body: Body::Study(Box::new(study)), ..blank })
    }
}

/// An entry and its copies repeat each other's rows, so only the fullest, or else the latest, joins a pool.
fn group_by_setup(studies: Vec<Entry>) -> BTreeMap<String, Vec<Entry>> {
    let (mut groups, mut known) = (BTreeMap::<String, Vec<Entry>>::new(), BTreeMap::new());
    for entry in studies.into_iter().filter(|entry| !is_pool(entry)) {
        let Record { activity, setup, .. } = &entry.record;
        let key = known.entry(format!("{activity}{setup:?}")).or_insert_with(|| {
            let plain = labs::find(activity).map(|found| found.read(setup, None).0.up_to(Role::Seat));
            format!("{activity}{plain:?}")
        });
        let group = groups.entry(key.clone()).or_default();
        let rank = |entry: &Entry| (rows_of(entry).len(), entry.updated);
        match group.iter_mut().find(|other| other.origin() == entry.origin()) {
            Some(other) if rank(other) < rank(&entry) => *other = entry,
            Some(_) => {}
            None => group.push(entry),
        }
    }
    groups
}

fn rows_of(entry: &Entry) -> &[Row] {
    entry.record.study().map_or(&[], |study| &study.progress.rows)
}

fn is_pool(entry: &Entry) -> bool {
    entry.record.study().is_some_and(|study| study.pool)
}

fn line(entry: &Entry) -> Option<Line> {
    let session = Session::resume(entry.record.clone(), Focus::default()).ok()?;
    let activity = session.context.activity;
    let mut title = match entry.title.as_str() {
        "" => say!(
            "entry-name",
            lab = say!(&format!("{}-lab", activity.lab())),
            activity = if is_pool(entry) { say!("pooled-title") } else { activity.words("title") }
        ),
        title => title.to_owned(),
    };
    // A teacher's thirty hand-ins would otherwise all look the same.
    if let Some(author) = entry.record.writing.get("author").filter(|name| entry.title.is_empty() && !name.is_empty()) {
        title = say!("entry-by", name = title, author = author);
    }
    if entry.copy {
        title = say!("entry-copy", name = title);
    }
    let mut rule: Vec<Field> = session.context.setup.fields.iter().filter(|field| !field.advanced).cloned().collect();
    Field::retain(&mut rule, &|role| role == Role::Rule);
    Some(Line {
        id: entry.id.clone(),
        lab: activity.lab(),
        link: Link::new(title, activity.path, draft(&[("entry", &entry.id)])),
        summary: session.status().into_iter().chain([Field::summary(&rule)]).collect::<Vec<_>>().join(" / "),
        updated: entry.updated,
        unfinished: session.is_unfinished(),
    })
}

fn unreadable_line(id: &str, text: &str, why: Unreadable) -> Line {
    let label = if why == Unreadable::Newer { say!("entry-newer") } else { say!("entry-damaged") };
    let link = Link { label, address: String::new() };
    Line {
        id: id.to_owned(),
        lab: "",
        link,
        summary: asobi_common::input::excerpt(text),
        updated: 0,
        unfinished: false,
    }
}
