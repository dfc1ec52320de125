//! Export and import. An import merges, can be repeated, and changes nothing if it fails.

use super::bin::binned;
use super::{Entry, FORMAT, Notebook, code, listing};
use crate::activities::{Body, Focus, Session, Time};
use asobi_common::input::undamaged;
use asobi_common::{Problem, Result, problem};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use std::cmp::Ordering;
use std::collections::BTreeSet;

/// The most text in one import: several times what a browser will store.
pub const MOST_BYTES: usize = 30_000_000;

/// Refuses an import of more than [`MOST_BYTES`]. The page asks this before it reads any file.
pub fn check_size(bytes: u64) -> Result<()> {
    if bytes > MOST_BYTES as u64 {
        Err(problem!("import-too-large", megabytes = MOST_BYTES / 1_000_000))
    } else {
        Ok(())
    }
}

/// Text to import.
pub struct File {
    /// The name of its file, if it had one, for a refusal to point at.
    pub name: Option<String>,
    /// An export, or text with exports or hand-in codes in it.
    pub text: String,
}

/// What an import did.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Imported {
    /// Entries that were new.
    pub added: usize,
    /// Entries that replaced an earlier version of themselves.
    pub updated: usize,
    /// How many of the new ones cannot be opened, and are only kept.
    pub unreadable: usize,
    /// How many entries found no room, and last only until the page is closed.
    pub unsaved: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Export<'a> {
    #[expect(dead_code, reason = "its presence marks the file; each entry states its own format")]
    asobi_lab_notebook: u32,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

impl Export<'_> {
    fn texts(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|raw| serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().to_owned()))
    }
}

/// The text of every entry in a file or a pasted message.
fn entries_in(text: &str, most_bytes: usize) -> Result<Vec<String>> {
    let (mut rest, mut entries, mut found) = (undamaged(text)?, Vec::new(), false);
    while let Some(start) = rest.find("\"asobiLabNotebook\"").and_then(|mark| rest[..mark].rfind('{')) {
        let mut exports = serde_json::Deserializer::from_str(&rest[start..]).into_iter::<Export>();
        let export = exports.next().expect("text after the brace");
        let export = export
            .map_err(|error| if error.is_eof() { problem!("notebook-cut-off") } else { problem!("not-a-notebook") })?;
        let room = most_bytes.saturating_sub(entries.iter().map(String::len).sum());
        entries.extend(code::decode_all(&rest[..start], room)?.into_iter().chain(export.texts()));
        (rest, found) = (&rest[start + exports.byte_offset()..], true);
    }
    entries.extend(code::decode_all(rest, most_bytes.saturating_sub(entries.iter().map(String::len).sum()))?);
    if found || !entries.is_empty() { Ok(entries) } else { Err(problem!("not-a-notebook")) }
}

impl Notebook<'_> {
    /// One entry, or the whole notebook, as JSON. A pool takes its members along.
    pub fn export(&self, only: Option<&str>) -> String {
        match only {
            Some(id) => self.export_ids(self.member_ids(id).iter().map(String::as_str).chain([id])),
            None => self.export_ids(self.index.keys().map(String::as_str).filter(|id| binned(id).is_none())),
        }
    }

    /// Text that cannot be opened goes along as a string.
    pub(super) fn export_ids<'i>(&self, ids: impl IntoIterator<Item = &'i str>) -> String {
        let mut entries = Vec::new();
        for (entry, unreadable) in ids.into_iter().map(|id| self.read(id)) {
            entries.extend(entry.map(|entry| Entry { received: None, ..entry }.text()));
            entries.extend(unreadable.iter().map(|(text, _)| serde_json::to_string(text).expect("text")));
        }
        format!("{{\"asobiLabNotebook\":{FORMAT},\"entries\":[\n{}\n]}}", entries.join(",\n"))
    }

    /// An entry as a hand-in code. A pool takes its members along, each as a code of its own.
    pub fn code(&self, id: &str) -> Result<String> {
        let encode =
            |id: &str| code::encode(&self.get(id).ok_or_else(|| problem!("no-such-entry"))?.for_hand_in().text());
        let codes =
            self.member_ids(id).iter().map(String::as_str).chain([id]).map(encode).collect::<Result<Vec<_>>>()?;
        Ok(codes.join("\n"))
    }

    /// A name, without an extension, for the file of one entry or of the whole notebook.
    pub fn file_name(&self, only: Option<&str>) -> String {
        let own = |entry: Entry| {
            Some(listing::file_name(&entry, &Session::resume(entry.record.clone(), Focus::default()).ok()?))
        };
        only.and_then(|id| own(self.get(id)?)).unwrap_or_else(|| format!("asobi-{}", only.unwrap_or("notebook")))
    }

    /// Merges exports and hand-in codes. Every file is read before anything is written.
    pub fn import(&mut self, files: &[File], now: Time) -> Result<Imported> {
        check_size(files.iter().map(|file| file.text.len() as u64).sum())?;
        let (mut texts, mut room) = (Vec::new(), MOST_BYTES);
        for File { name, text } in files {
            let in_file = |problem| name.iter().fold(problem, |problem: Problem, name| problem.within(name.clone()));
            let own = entries_in(text, room).map_err(in_file)?;
            room = room.saturating_sub(own.iter().map(String::len).sum());
            texts.extend(own);
        }

        let waiting = self.store.waiting().len();
        let (mut imported, mut kept_unreadable) = (Imported::default(), None);
        for text in texts {
            if let Ok(entry) = Entry::parse(&text) {
                let received = entry.record.study().map(|_| now);
                self.merge(Entry { received, ..entry }, &mut imported);
            } else if kept_unreadable.get_or_insert_with(|| self.unreadable_texts()).insert(text.clone()) {
                let id = format!("kept{:08x}{:x}", crc32fast::hash(text.as_bytes()), text.len());
                self.set(&id, id.clone(), &text);
                imported.added += 1;
                imported.unreadable += 1;
            }
        }
        imported.unsaved = self.store.waiting().len().saturating_sub(waiting);
        Ok(imported)
    }

    fn merge(&mut self, mut entry: Entry, imported: &mut Imported) {
        let Some(kept) = self.get(&entry.id) else {
            imported.added += 1;
            self.restore(&entry.id);
            return if self.get(&entry.id).is_some() {
                self.merge(entry, &mut Imported::default())
            } else {
                drop(self.put(entry))
            };
        };
        let is_newer = match entry.version.edits().partial_cmp(&kept.version.edits()) {
            Some(Ordering::Greater) => true,
            Some(Ordering::Less) => false,
            Some(Ordering::Equal) if entry.for_hand_in().record == kept.for_hand_in().record => false,
            None if let Body::Study(fresh) = &mut entry.record.body
                && let Some(own) = kept.record.study().filter(|own| kept.is_hand_in() && !own.history.is_empty()) =>
            {
                fresh.take_corrections(own, kept.record.seed);
                true
            }
            _ => return self.merge(entry.split_off(), imported),
        };
        let renames = entry.version.renames().partial_cmp(&kept.version.renames());
        let takes_title = renames == Some(Ordering::Greater) || (renames == Some(Ordering::Equal) && is_newer);
        if is_newer || takes_title {
            let title = if takes_title { &entry.title } else { &kept.title }.clone();
            let received = kept.received.and(entry.received);
            let (mut joined, other) = if is_newer { (Entry { received, ..entry }, kept) } else { (kept, entry) };
            joined.version.absorb(other.version);
            imported.updated += 1;
            self.put(Entry { title, ..joined });
        }
    }

    fn unreadable_texts(&self) -> BTreeSet<String> {
        self.index
            .keys()
            .filter(|id| binned(id).is_none())
            .flat_map(|id| self.read(id).1)
            .map(|(text, _)| text)
            .collect()
    }
}
