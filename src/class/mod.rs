//! A teacher's hand-outs. Each is a pool in the notebook, from which its link is worked out.

mod lesson;
mod qr;

pub use lesson::Lesson;
pub use qr::Qr;

use crate::activities::pool::{PoolRecord, Scope};
use crate::activities::study::HandOut;
use crate::activities::{Body, Moment, Record, Time};
use crate::labs::{self, Activity};
use crate::notebook::{Entry, File, Notebook};
use crate::say;
use crate::text::{language, sentences};
use crate::view::{Address, Draft, Field, Filled, Form, Link, Role, draft};
use asobi_common::stats::Seed;
use asobi_common::{Result, problem};
use rand::RngExt;
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

const LANGUAGE: &str = "lang";

fn studies() -> impl Iterator<Item = &'static Activity> {
    labs::all().filter(|activity| activity.tab() == "study")
}

fn hand_out_of(entry: &Entry) -> Option<&HandOut> {
    match &entry.record.body {
        Body::Pool(PoolRecord { scope: Scope::HandOut(hand_out), .. }) => Some(hand_out),
        _ => entry.record.study()?.hand_out.as_ref(),
    }
}

/// The hash of the pupils' link to a published study. It is a code, since a lab's name may be the very hint.
pub fn pupils_address(mut work: Draft) -> String {
    work.insert(LANGUAGE.to_owned(), language().tag().to_owned());
    format!("#/join/{}", Address::new("", work).code())
}

/// The language that such a code was made in, and the address of its work.
pub fn join(code: &str) -> Result<[String; 2]> {
    let mut work = Address::pasted(code)?;
    Ok([work.settings.remove(LANGUAGE).unwrap_or_default(), work.to_string()])
}

/// The lesson of a study's lab, and whether the study is set up as its plan and answers assume.
fn lesson_for(activity: &Activity, setup: &Filled) -> Option<(Lesson, bool)> {
    let lesson = Lesson::of(activity.lab())?;
    let fits = activity.read(&lesson.setup, None).0.up_to(Role::Seat) == setup.up_to(Role::Seat);
    Some((lesson, fits))
}

/// The teacher's first page.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Classes {
    lessons: Vec<Lesson>,
    /// Each hand-out, with how many have handed in and when it last changed. The latest is first.
    hand_outs: Vec<(Link, String, Time)>,
}

impl Classes {
    /// Lists the hand-outs that were made here, or that something was handed in for.
    pub fn list(notebook: &Notebook) -> Self {
        let mut by_id = BTreeMap::<String, Vec<Entry>>::new();
        for entry in studies().flat_map(|study| notebook.entries_of(study.path)) {
            if let Some(hand_out) = hand_out_of(&entry).filter(|_| !entry.is_empty_paper_sheet()) {
                by_id.entry(hand_out.id.clone()).or_default().push(entry);
            }
        }
        let line = |entries: Vec<Entry>| {
            let handed_in: BTreeSet<_> = entries.iter().filter(|entry| entry.is_hand_in()).map(Entry::origin).collect();
            let tab = if handed_in.is_empty() { "give" } else { "collect" };
            let settings = draft(&[("pool", &entries[0].id), ("tab", &tab)]);
            let changed = entries.iter().map(|entry| entry.received.unwrap_or(entry.updated)).max()?;
            let link = Link::new(hand_out_of(&entries[0])?.title.clone(), "class", settings);
            Some((link, say!("class-handed-in", count = handed_in.len()), changed))
        };
        let mut hand_outs: Vec<_> = by_id.into_values().filter_map(line).collect();
        hand_outs.sort_by_key(|(.., changed)| std::cmp::Reverse(*changed));
        Self { lessons: Lesson::all().collect(), hand_outs }
    }
}

/// A study that is about to be handed out.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Preparation {
    /// What was typed, as an address.
    address: String,
    title: Vec<Field>,
    rule: Vec<Field>,
    lesson: Option<(Lesson, bool)>,
    /// The hand-out's pool, or why there can be none.
    #[serde(skip)]
    pool: Result<(&'static Activity, Draft, String)>,
}

impl Preparation {
    /// Reads `given` after the edit `patch`. The key `kind` names the study.
    pub fn read(mut given: Draft, patch: Draft) -> Result<Self> {
        let edited = patch.keys().next().filter(|_| patch.len() == 1).cloned();
        given.extend(patch);
        let activity = studies().find(|study| given.get("kind").is_some_and(|kind| kind == study.path));
        let activity = activity.ok_or_else(|| problem!("unknown-screen"))?;
        let mut setup = activity.read(&given, edited.as_deref()).0;
        let lesson = lesson_for(activity, &setup);
        let mut form = Form::new("class", "field", &setup.given);
        let stock = lesson.as_ref().map_or_else(|| say!("tab-study"), |(lesson, _)| lesson.title.clone());
        let title = form.line("title", &stock, 100);
        let about = form.finish();
        let pool = setup.problem.take().or(about.problem).map_or(Ok((activity, setup.up_to(Role::Seat), title)), Err);
        Field::retain(&mut setup.fields, &|role| role != Role::Name);
        let address = Address::new("class", about.given).to_string();
        Ok(Self { address, title: about.fields, rule: setup.fields, lesson, pool })
    }

    /// Makes a new hand-out, and gives the id of its pool.
    pub fn hand_out(self, notebook: &mut Notebook, moment: &mut Moment) -> Result<String> {
        let (activity, setup, title) = self.pool?;
        let id = format!("{:010x}", moment.generator.random::<u64>() >> 24);
        let body = Body::Pool(PoolRecord::new(Scope::HandOut(HandOut { id, title })));
        Ok(notebook.save(Entry::new(Record { body, ..Record::blank(activity, setup, Seed(0)) }), moment).id)
    }
}

/// One hand-out, with the addresses that belong to it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Class {
    title: String,
    /// For the pupils.
    join: String,
    /// The same study as a work, for saving as a file.
    work: String,
    pool: String,
    /// A new sheet in the pool, for what was done on paper.
    #[serde(skip)]
    new_sheet: Address,
    lesson: Option<(Lesson, bool)>,
}

impl Class {
    /// The hand-out that the entry `id` is the pool of, or was handed in for.
    pub fn of(notebook: &Notebook, id: &str) -> Result<Self> {
        let missing = || problem!("class-missing");
        let entry = notebook.get(id).ok_or_else(missing)?;
        let (hand_out, path) = (hand_out_of(&entry).ok_or_else(missing)?, entry.record.activity.as_str());
        let activity = labs::find(path).ok_or_else(missing)?;
        let setup = activity.read(&entry.record.setup, None).0;
        let ([id_key, title_key], HandOut { id: own_id, title }) = (HandOut::KEYS, hand_out);
        let with = |more: Draft| setup.shareable().into_iter().chain(more).collect::<Draft>();
        let work = with(draft(&[("kind", &path), ("title", title), ("howTo", &""), (id_key, own_id)]));
        Ok(Self {
            title: title.clone(),
            join: pupils_address(work.clone()),
            work: Address::new("publish", work).to_string(),
            pool: Address::new(path, draft(&[("pool", &id)])).to_string(),
            new_sheet: Address::new(path, with(draft(&[(id_key, own_id), (title_key, title)]))),
            lesson: lesson_for(activity, &setup),
        })
    }

    /// The address of the teacher's sheet for paper records, which is a new one if the notebook has none.
    pub fn paper_sheet(self, notebook: &Notebook) -> String {
        let (Address { path, settings }, key) = (&self.new_sheet, HandOut::KEYS[0]);
        let is_own =
            |entry: &Entry| entry.is_paper_sheet() && hand_out_of(entry).is_some_and(|own| own.id == settings[key]);
        let kept = notebook.entries_of(path).find(is_own).map(|own| Address::new(path, draft(&[("entry", &own.id)])));
        kept.unwrap_or(self.new_sheet).to_string()
    }
}

/// What came of handing in.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Receipt {
    /// The id of an entry in the hand-out that it was for.
    pool: String,
    /// Whose records came in, and whether they were new.
    message: String,
}

impl Receipt {
    /// Takes hand-ins into the notebook. `open` is an entry of the hand-out on show, if one is.
    pub fn take(notebook: &mut Notebook, files: &[File], open: Option<&str>, now: Time) -> Result<Self> {
        // They are read apart first, so that anything but a hand-in is refused before it is stored.
        let mut store = BTreeMap::new();
        let mut apart = Notebook::open(&mut store, "");
        apart.import(files, now)?;
        let entries: Vec<Entry> = studies().flat_map(|study| apart.entries_of(study.path)).collect();
        let first = entries.iter().find(|entry| hand_out_of(entry).is_some());
        let first = first.ok_or_else(|| problem!("class-not-a-hand-in"))?;
        let shown = open.and_then(|id| notebook.get(id)).unwrap_or_else(|| first.clone());
        let imported = notebook.import(files, now)?;
        let mut by_hand_out = BTreeMap::<_, (&HandOut, Vec<&Entry>)>::new();
        for (entry, hand_out) in entries.iter().filter_map(|entry| Some((entry, hand_out_of(entry)?))) {
            by_hand_out.entry(&hand_out.id).or_insert((hand_out, Vec::new())).1.push(entry);
        }
        let news = match imported {
            _ if imported.unsaved > 0 => "unsaved",
            _ if imported.added > 0 => "added",
            _ if imported.updated > 0 => "updated",
            _ => "known",
        };
        let sentence = |(hand_out, entries): (&HandOut, Vec<&Entry>)| {
            let who = match entries[0].record.writing.get("author").filter(|_| entries.len() == 1) {
                Some(name) => name.trim().to_owned(),
                None if entries.iter().all(|entry| entry.record.study().is_none()) => hand_out.title.clone(),
                None => say!("class-count", count = entries.iter().filter_map(|entry| entry.record.study()).count()),
            };
            match hand_out_of(&shown).is_some_and(|shown| shown.id == hand_out.id) || news == "unsaved" {
                true => say!(&format!("class-received-{news}"), who = who),
                false => say!("class-elsewhere", who = who, title = &hand_out.title),
            }
        };
        Ok(Self { pool: first.id.clone(), message: sentences(by_hand_out.into_values().map(sentence)) })
    }
}
