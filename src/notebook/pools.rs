//! Finds the studies that belong together: those of one hand-out, or else those with one set-up.

use super::{Entry, Notebook};
use crate::activities::pool::{Member, PoolRecord, Scope};
use crate::activities::{Body, Context, Focus, Kind, Record, Session};
use crate::labs::{self, Built, Row};
use crate::say;
use crate::text::list;
use crate::view::{Draft, Role};
use asobi_common::stats::Seed;
use std::collections::BTreeMap;

/// The entries of one pool.
#[derive(Default)]
pub(super) struct Pool {
    /// The set-up, without names.
    setup: Draft,
    /// The entries that hold the teacher's part, newest first. Each device that worked on it adds one.
    kept: Vec<Entry>,
    /// Each study's versions, by the id that they share.
    studies: BTreeMap<String, Vec<Entry>>,
}

impl Entry {
    /// Whether it is the teacher's sheet for paper records. One that lacks the mark is known by not being handed in.
    pub fn is_paper_sheet(&self) -> bool {
        self.record.study().is_some_and(|study| study.is_paper || (study.hand_out.is_some() && self.received.is_none()))
    }

    /// Whether it is a pupil's study in the teacher's notebook.
    pub fn is_hand_in(&self) -> bool {
        self.record.study().is_some_and(|study| study.hand_out.is_some()) && !self.is_paper_sheet()
    }

    /// Whether it is a paper sheet with no row, which no pool counts.
    pub fn is_empty_paper_sheet(&self) -> bool {
        self.is_paper_sheet() && self.record.study().is_some_and(|study| study.progress.rows.is_empty())
    }
}

/// Sorts entries into pools. Other entries than studies and pools are passed over.
pub(super) fn sort(entries: impl IntoIterator<Item = Entry>) -> Vec<Pool> {
    let (mut pools, mut plain) = (BTreeMap::<_, Pool>::new(), BTreeMap::new());
    for entry in entries {
        let Record { activity, setup, body, .. } = &entry.record;
        let hand_out = match body {
            Body::Study(study) if study.hand_out.is_some() || !study.progress.rows.is_empty() => {
                study.hand_out.as_ref()
            }
            Body::Pool(PoolRecord { scope: Scope::HandOut(hand_out), .. }) => Some(hand_out),
            Body::Pool(PoolRecord { scope: Scope::Setup, .. }) => None,
            _ => continue,
        };
        let setup = plain.entry((activity.clone(), setup.clone())).or_insert_with(|| {
            labs::find(activity).map(|found| found.read(setup, None).0.up_to(Role::Seat)).unwrap_or_default()
        });
        let pool = pools.entry((activity.clone(), hand_out.map(|own| own.id.clone()), setup.clone())).or_default();
        pool.setup.clone_from(setup);
        if entry.record.study().is_some() {
            pool.studies.entry(entry.origin().to_owned()).or_default().push(entry);
        } else {
            pool.kept.push(entry);
        }
    }
    pools.into_values().collect()
}

/// Of an entry and its copies, those that no other holds every edit of. The one that got furthest leads,
/// then the one changed last, so that every device counts the same one.
fn latest(versions: &[Entry]) -> (&Entry, usize) {
    let is_outdated = |entry: &&Entry| versions.iter().any(|other| other.version.edits() > entry.version.edits());
    let current = || versions.iter().filter(|entry| !is_outdated(entry));
    let last = current().max_by_key(|entry| (entry.record.study().map(|study| study.ids), entry.updated, &entry.id));
    (last.expect("a study has a version"), current().count())
}

/// One pool's entries from two devices as one. What the newer has taken in already is not taken again.
fn merged(mut newer: Entry, older: Entry) -> Entry {
    if let (Body::Pool(own), Body::Pool(other)) = (&mut newer.record.body, &older.record.body)
        && !newer.version.holds(&older.version)
    {
        own.merge(other);
        newer.record.writing = older.record.writing.into_iter().chain(newer.record.writing).collect();
        newer.version.absorb(older.version);
    }
    newer
}

impl Pool {
    /// The version of each study that counts, in the order in which they began.
    pub fn counted(&self) -> Vec<(&Entry, usize)> {
        let by_start = |(id, versions): (&String, &'_ Vec<Entry>)| {
            (versions[0].record.start.as_ref().map(|own| own.time), id.clone())
        };
        let ordered: BTreeMap<_, _> = self.studies.iter().map(|study| (by_start(study), latest(study.1))).collect();
        ordered.into_values().filter(|(entry, _)| !entry.is_empty_paper_sheet()).collect()
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.studies.values().flatten().chain(&self.kept)
    }

    /// Its entry, which may not be in the notebook yet, without members.
    pub fn entry(&self) -> Option<Entry> {
        self.kept.iter().cloned().reduce(merged).or_else(|| {
            let first = &self.counted().first()?.0.record;
            let scope = first.study()?.hand_out.clone().map_or(Scope::Setup, Scope::HandOut);
            let body = Body::Pool(PoolRecord::new(scope));
            let (activity, setup, start) = (first.activity.clone(), self.setup.clone(), first.start.clone());
            Some(Entry::new(Record { activity, setup, seed: Seed(0), start, writing: Draft::new(), body }))
        })
    }

    /// Reading a set-up is slow and the members share theirs, so each takes its turn in the pool's own `context`.
    fn members(&self, context: &mut Context) -> Vec<Member> {
        let mut seen = BTreeMap::<String, usize>::new();
        let member = |(place, (entry, versions)): (usize, (&Entry, usize))| {
            let (record, study) = (&entry.record, entry.record.study()?);
            let titles = self.studies[entry.origin()].iter().map(|version| version.title.clone());
            let people = || Some(list(labs::find(&record.activity)?.read(&record.setup, None).0.names().values()));
            let is_name = |name: &String| !name.trim().is_empty();
            let given = titles.chain(record.writing.get("author").cloned()).find(is_name);
            let given = given.or_else(|| people().filter(is_name));
            let name = given.unwrap_or_else(|| say!("pool-member", number = place + 1));
            let count = seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
            let name = if *count > 1 { format!("{name} ({count})") } else { name };
            // A member's sheet may itself hold several groups.
            let sourced = |row: &Row| Row { source: format!("{name} {}", row.source).trim().to_owned(), ..row.clone() };
            let (rows, prediction) = (study.progress.rows.iter().map(sourced).collect(), study.prediction.clone());
            let (id, is_paper) = (entry.origin().to_owned(), entry.is_paper_sheet());
            context.start.clone_from(&record.start);
            let unfinished = !is_paper && study.is_unfinished(context);
            Some(Member {
                id,
                entry: entry.id.clone(),
                name,
                versions,
                repeats: 0,
                unfinished,
                is_paper,
                prediction,
                rows,
            })
        };
        let mut members: Vec<Member> = self.counted().into_iter().enumerate().filter_map(member).collect();
        drop_repeats(&mut members);
        members
    }
}

/// A row that went through a spreadsheet into another sheet of its pool counts once, with the member who made it.
/// The teacher may have corrected it on the way, so the paper sheet's version stands.
fn drop_repeats(members: &mut [Member]) {
    let is_copy = |member: &Member, row: &Row| member.is_paper || row.source != member.name;
    let mut makers = BTreeMap::new();
    for (index, member) in members.iter().enumerate() {
        makers.extend(member.rows.iter().filter(|row| !is_copy(member, row)).map(|row| (row.id.clone(), index)));
    }
    for index in 0..members.len() {
        let member = &mut members[index];
        let repeats: Vec<Row>;
        (repeats, member.rows) = (std::mem::take(&mut member.rows).into_iter())
            .partition(|row| is_copy(member, row) && makers.contains_key(&row.id));
        member.repeats = repeats.len();
        let is_paper = member.is_paper;
        for row in repeats.into_iter().filter(|_| is_paper) {
            if let Some(own) = members[makers[&row.id]].rows.iter_mut().find(|own| own.id == row.id) {
                own.data = row.data;
            }
        }
    }
}

impl Notebook<'_> {
    /// The pool that the entry `id` belongs to, or is kept in.
    fn pool(&self, id: &str) -> Option<Pool> {
        sort(self.entries_of(&self.get(id)?.record.activity))
            .into_iter()
            .find(|pool| pool.entries().any(|entry| entry.id == id))
    }

    /// That pool's entry, with its members as they are now.
    pub(super) fn pooled(&self, id: &str) -> Option<Entry> {
        let pool = self.pool(id)?;
        let mut entry = pool.entry()?;
        let mut context = Session::resume(entry.record.clone(), Focus::default()).ok()?.context;
        if let Body::Pool(record) = &mut entry.record.body {
            record.members = pool.members(&mut context);
            if let Ok(Built::Study(study)) = context.built() {
                record.apply_judgements(study.as_ref());
            }
        }
        Some(entry)
    }

    /// Everything in the pool that the entry `id` belongs to, as an export.
    pub fn export_pool(&self, id: &str) -> String {
        self.export_ids(self.pool(id).unwrap_or_default().entries().map(|entry| entry.id.as_str()))
    }

    /// The ids of the other entries of the pool that is kept in the entry `id`, if it is one.
    pub(super) fn member_ids(&self, id: &str) -> Vec<String> {
        let entry = self.get(id);
        if let Some(project) = entry.as_ref().filter(|entry| entry.chapters().is_some()) {
            return self.members_of(project).into_iter().map(|member| member.id).collect();
        }
        let is_pool = entry.is_some_and(|entry| matches!(entry.record.body, Body::Pool(_)));
        let pool = is_pool.then(|| self.pool(id)).flatten().unwrap_or_default();
        pool.entries().map(|entry| entry.id.clone()).filter(|own| own != id).collect()
    }
}
