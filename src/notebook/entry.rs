//! One page of the notebook, and how two copies of it compare.

use crate::activities::migrate::{OldRecord, mark_comments};
use crate::activities::{Body, Record, Time};
use crate::labs;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::collections::BTreeMap;

/// The format that this version writes, and the newest that it reads.
pub const FORMAT: u32 = 2;

/// A record with its place in the notebook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry<R = Record> {
    /// See [`FORMAT`].
    pub format: u32,
    /// Lasts through edits, exports and imports. Empty until the entry is first saved.
    pub id: String,
    /// Which edits it holds.
    pub version: Version,
    /// When it was last changed.
    pub updated: Time,
    /// The user's name for it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Whether it split off from an entry that was changed in two places at once.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub copy: bool,
    /// For a study that was imported, when. It may be a pupil's, so no address carries on with it unasked.
    /// An export leaves this out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub received: Option<Time>,
    /// What was done.
    pub record: R,
}

/// How many edits each visit to the page made. Of two copies, one may hold every edit of the other, or neither may.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Version(BTreeMap<String, u32>);

/// Begins the name of a writer whose changes of title are counted.
const TITLE: &str = "title:";

impl Version {
    /// Counts one more edit by `writer`.
    pub fn advance(&mut self, writer: &str) {
        let count = self.0.entry(writer.to_owned()).or_default();
        *count = count.saturating_add(1);
    }

    /// Counts a change of title by `writer`. It is counted apart, so that it conflicts with no edit made elsewhere.
    pub fn advance_title(&mut self, writer: &str) {
        self.advance(&format!("{TITLE}{writer}"));
    }

    /// The edits of the record.
    pub fn edits(&self) -> Self {
        self.part(false)
    }

    /// The changes of title.
    pub fn renames(&self) -> Self {
        self.part(true)
    }

    fn part(&self, titles: bool) -> Self {
        let mut part = self.clone();
        part.0.retain(|writer, _| writer.starts_with(TITLE) == titles);
        part
    }

    /// Counts the edits of `other` as its own too.
    pub fn absorb(&mut self, other: Self) {
        for (writer, count) in other.0 {
            let own = self.0.entry(writer).or_default();
            *own = count.max(*own);
        }
    }

    /// Whether it holds every edit of `other`.
    pub fn holds(&self, other: &Self) -> bool {
        other.0.iter().all(|(writer, count)| self.0.get(writer).is_some_and(|own| own >= count))
    }
}

impl PartialOrd for Version {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        match (self.holds(other), other.holds(self)) {
            (true, true) => Some(Ordering::Equal),
            (true, false) => Some(Ordering::Greater),
            (false, true) => Some(Ordering::Less),
            (false, false) => None,
        }
    }
}

/// Why stored text cannot be opened. It is kept all the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is not an entry.
    Damaged,
    /// A later version of the lab wrote it.
    Newer,
}

/// The one field that every format has.
#[derive(Deserialize)]
struct Stamp {
    format: u32,
}

impl Entry {
    /// An entry that is not in the notebook yet.
    pub fn new(record: Record) -> Self {
        let (id, version, title) = Default::default();
        Self { format: FORMAT, id, version, updated: 0, title, copy: false, received: None, record }
    }

    /// Reads an entry's JSON.
    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        match serde_json::from_str::<Self>(text).ok().or_else(|| Self::migrate(text)).ok_or(()) {
            Ok(entry) if entry.format > FORMAT || labs::find(&entry.record.activity).is_none() => {
                Err(Unreadable::Newer)
            }
            Ok(mut entry) if entry.format == FORMAT && entry.has_sound_label() && entry.record.is_consistent() => {
                mark_comments(&mut entry.record);
                Ok(entry)
            }
            _ if serde_json::from_str::<Stamp>(text).is_ok_and(|stamp| stamp.format > FORMAT) => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn migrate(text: &str) -> Option<Self> {
        let Entry::<OldRecord> { format, id, version, updated, title, copy, record, .. } =
            serde_json::from_str(text).ok()?;
        (format == 1).then(|| Self {
            format: FORMAT,
            id,
            version,
            updated,
            title,
            copy,
            received: None,
            record: record.into(),
        })
    }

    /// The entry's JSON.
    pub fn text(&self) -> String {
        serde_json::to_string(self).expect("an entry is plain data")
    }

    /// The same content as an entry of its own. The id follows from the content, so repeating this adds nothing.
    pub fn split_off(mut self) -> Self {
        let origin = self.id.get(..12).unwrap_or(&self.id);
        self.id = format!("{origin}x{:08x}", crc32fast::hash(self.for_hand_in().text().as_bytes()));
        self.copy = true;
        self
    }

    /// The entry without what only this notebook has a use for.
    pub fn for_hand_in(&self) -> Self {
        let mut entry = Self { received: None, ..self.clone() };
        if let Body::Study(study) = &mut entry.record.body {
            study.history.clear();
        }
        entry
    }

    /// The id of the entry that it split off from, or else its own.
    pub fn origin(&self) -> &str {
        self.id.rsplit_once('x').filter(|_| self.copy).map_or(&self.id, |(origin, _)| origin)
    }

    /// Whether the two say the same, however they came to.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.record == other.record && self.title == other.title
    }

    /// The id goes into keys and addresses, and the times into dates.
    fn has_sound_label(&self) -> bool {
        const YEAR_9999: Time = 253_402_300_799_000;
        let times = [self.updated, self.record.start.as_ref().map_or(0, |start| start.time)];
        (1..=40).contains(&self.id.len())
            && self.id.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && times.iter().all(|time| *time <= YEAR_9999)
    }
}
