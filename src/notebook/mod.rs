//! The notebook: every record, kept as it happens, for all four labs.
//!
//! No key is ever written twice. Each version of an entry goes under a key of its own, and only versions whose
//! every edit it holds are removed, so two tabs cannot overwrite each other however their writes interleave.

mod bin;
mod code;
mod entry;
mod exchange;
mod listing;
mod pools;
mod projects;
mod store;
mod visit;

pub use code::PREFIX as HAND_IN_PREFIX;
pub use entry::{Entry, FORMAT, Unreadable};
pub use exchange::{File, Imported, MOST_BYTES, check_size};
pub use listing::Listing;
pub use store::Store;
pub use visit::Visit;

use crate::activities::{Body, Moment, Time};
use rand::RngExt;
use std::collections::{BTreeMap, BinaryHeap};

/// The notebook in a store.
pub struct Notebook<'a> {
    store: &'a mut dyn Store,
    /// Names this visit to the page in the versions that it writes.
    writer: &'a str,
    /// The keys under each id.
    index: BTreeMap<String, Vec<String>>,
}

/// A key is `<id> <time> <activity> <checksum>`, so the latest entry is found without reading any.
fn key_of(entry: &Entry, text: &str) -> String {
    format!("{} {} {} {:08x}", entry.id, entry.updated, entry.record.activity, crc32fast::hash(text.as_bytes()))
}

fn time_in(key: &str) -> Time {
    key.split(' ').nth(1).and_then(|time| time.parse().ok()).unwrap_or(0)
}

fn activity_in(key: &str) -> &str {
    key.split(' ').nth(2).unwrap_or("")
}

impl<'a> Notebook<'a> {
    /// Looks at what the store holds now.
    pub fn open(store: &'a mut dyn Store, writer: &'a str) -> Self {
        store.flush();
        let mut index = BTreeMap::<String, Vec<String>>::new();
        for key in store.keys() {
            let keys = index.entry(key.split(' ').next().unwrap_or("").to_owned()).or_default();
            keys.insert(keys.partition_point(|known| *known < key), key);
        }
        let contested: Vec<_> = index
            .iter()
            .filter(|(id, keys)| keys.len() > 1 && bin::binned(id).is_none())
            .map(|(id, _)| id.clone())
            .collect();
        let mut notebook = Self { store, writer, index };
        notebook.make_room();
        contested.iter().for_each(|id| notebook.separate(id));
        notebook
    }

    /// Two tabs that saved in the same instant leave two versions under one id. The later one becomes a copy,
    /// unless they agree, as when both made the computer's move.
    fn separate(&mut self, id: &str) {
        let Some(mut first) = self.get(id) else { return };
        for (key, entry) in self.versions(id) {
            if first.version.holds(&entry.version) {
                continue;
            }
            if first.agrees_with(&entry) {
                first.version.absorb(entry.version);
                first = self.put(first).0;
            } else if self.put(entry.split_off()).1 {
                self.store.remove(&key, true);
            }
        }
    }

    /// Why some of the notebook will not outlast the page, in words.
    pub fn trouble(&self) -> Option<String> {
        match self.store.is_refused() {
            true => Some(crate::say!("storage-refused")),
            false => self.store.is_full().then(|| crate::say!("storage-full")),
        }
    }

    /// The entry with this id.
    pub fn get(&self, id: &str) -> Option<Entry> {
        self.read(id).0
    }

    /// The user's own entry of an activity that was changed last: no pool or project, and no study that was handed in.
    pub fn latest(&self, activity: &str) -> Option<Entry> {
        self.entries_of(activity)
            .find(|entry| entry.received.is_none() && !matches!(entry.record.body, Body::Pool(_) | Body::Project(_)))
    }

    /// The entries of an activity, newest first.
    pub fn entries_of(&self, activity: &str) -> impl Iterator<Item = Entry> {
        self.newest_first(Some(activity)).into_iter().filter_map(|id| self.get(id))
    }

    /// The ids of one activity, or of all, newest first.
    fn newest_first(&self, activity: Option<&str>) -> Vec<&String> {
        let time = |keys: &[String]| {
            keys.iter().filter(|key| activity.is_none_or(|path| path == activity_in(key))).map(|key| time_in(key)).max()
        };
        let newest: BinaryHeap<_> = self
            .index
            .iter()
            .filter(|(id, _)| bin::binned(id).is_none())
            .filter_map(|(id, keys)| Some((time(keys)?, id)))
            .collect();
        newest.into_sorted_vec().into_iter().rev().map(|(_, id)| id).collect()
    }

    /// Keeps an edited entry. If it was changed elsewhere meanwhile, both survive and this one gets a new id.
    pub fn save(&mut self, mut entry: Entry, moment: &mut Moment) -> Entry {
        if entry.id.is_empty() {
            entry.id = format!("{:012x}", moment.generator.random::<u64>() >> 16);
        }
        let overtaken = match self.get(&entry.id).filter(|kept| !entry.version.holds(&kept.version)) {
            Some(kept) if kept.agrees_with(&entry) => return kept,
            kept => kept.is_some(),
        };
        entry.version.advance(self.writer);
        entry.updated = moment.now;
        self.put(if overtaken { entry.split_off() } else { entry }).0
    }

    /// Gives an entry a title.
    pub fn rename(&mut self, id: &str, title: String) -> Option<Entry> {
        let mut entry = self.get(id)?;
        if entry.chapters().is_some() {
            // A project has one title, which is its report's.
            entry.record.writing.insert("title".to_owned(), title);
            entry.version.advance(self.writer);
        } else {
            entry.title = title;
            entry.version.advance_title(self.writer);
        }
        Some(self.put(entry).0)
    }

    /// Whether anything will be lost when the page is closed.
    pub fn has_unsaved(&self) -> bool {
        self.store.waiting().iter().any(|key| bin::binned(key).is_none())
    }

    /// Writes a version and removes those that it supersedes. Also tells whether it will last.
    fn put(&mut self, entry: Entry) -> (Entry, bool) {
        let (text, earlier) = (entry.text(), self.versions(&entry.id));
        let lasts = self.set(&entry.id, key_of(&entry, &text), &text);
        for (key, _) in earlier.iter().filter(|(_, kept)| kept.version < entry.version) {
            // When the store is full, the last version that fitted must stay there.
            self.store.remove(key, lasts);
        }
        (entry, lasts)
    }

    fn set(&mut self, id: &str, key: String, text: &str) -> bool {
        let lasts = self.store.set(&key, text);
        let keys = self.index.entry(id.to_owned()).or_default();
        keys.retain(|known| *known != key);
        keys.push(key);
        lasts || self.make_room()
    }

    /// The readable versions under an id, with their keys.
    fn versions(&self, id: &str) -> Vec<(String, Entry)> {
        self.texts(id).filter_map(|(key, text)| Some((key.clone(), Entry::parse(&text).ok()?))).collect()
    }

    /// What an id holds: its entry, and any text that cannot be opened.
    fn read(&self, id: &str) -> (Option<Entry>, Vec<(String, Unreadable)>) {
        let (mut newest, mut unreadable) = (None::<Entry>, Vec::new());
        for (_, text) in self.texts(id) {
            match Entry::parse(&text) {
                Ok(entry) if newest.as_ref().is_none_or(|best| entry.version > best.version) => newest = Some(entry),
                Ok(_) => {}
                Err(why) => unreadable.push((text, why)),
            }
        }
        (newest, unreadable)
    }

    fn texts(&self, id: &str) -> impl Iterator<Item = (&String, String)> {
        self.index.get(id).into_iter().flatten().filter_map(|key| Some((key, self.store.get(key)?)))
    }
}
