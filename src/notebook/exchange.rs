//! Export and import. An import merges, can be repeated, and changes nothing if it fails.

use super::{Entry, FORMAT, Notebook};
use asobi_common::{Result, problem};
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
    /// An export.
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
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Export<'a> {
    #[expect(dead_code, reason = "its presence marks the file; each entry states its own format")]
    asobi_lab_notebook: u32,
    #[serde(borrow)]
    entries: Vec<&'a RawValue>,
}

impl Notebook<'_> {
    /// One entry, or the whole notebook, as JSON. Text that cannot be opened goes along as a string.
    pub fn export(&self, only: Option<&str>) -> String {
        let mut entries = Vec::new();
        for id in self.index.keys().filter(|id| only.is_none_or(|only| only == *id)) {
            let (entry, unreadable) = self.read(id);
            entries.extend(entry.map(|entry| entry.text()));
            entries.extend(unreadable.iter().map(|(text, _)| serde_json::to_string(text).expect("text")));
        }
        format!("{{\"asobiLabNotebook\":{FORMAT},\"entries\":[\n{}\n]}}", entries.join(",\n"))
    }

    /// Merges exports. Every file is read before anything is written.
    pub fn import(&mut self, files: &[File]) -> Result<Imported> {
        check_size(files.iter().map(|file| file.text.len() as u64).sum())?;
        let mut texts = Vec::new();
        for File { name, text } in files {
            let export: Export = serde_json::from_str(text.trim_start_matches('\u{FEFF}').trim()).map_err(|error| {
                let cut_off = error.is_eof() && text.contains("asobiLabNotebook");
                let problem = if cut_off { problem!("notebook-cut-off") } else { problem!("not-a-notebook") };
                name.iter().fold(problem, |problem, name| problem.within(name.clone()))
            })?;
            let unquoted = |raw: &&RawValue| serde_json::from_str(raw.get()).unwrap_or_else(|_| raw.get().to_owned());
            texts.extend(export.entries.iter().map(unquoted));
        }

        let (mut imported, mut kept_unreadable) = (Imported::default(), None);
        for text in texts {
            if let Ok(entry) = Entry::parse(&text) {
                self.merge(entry, &mut imported);
            } else if kept_unreadable.get_or_insert_with(|| self.unreadable_texts()).insert(text.clone()) {
                let id = format!("kept{:08x}{:x}", crc32fast::hash(text.as_bytes()), text.len());
                self.set(&id, id.clone(), &text);
                imported.added += 1;
                imported.unreadable += 1;
            }
        }
        Ok(imported)
    }

    fn merge(&mut self, entry: Entry, imported: &mut Imported) {
        let Some(kept) = self.get(&entry.id) else {
            imported.added += 1;
            self.put(entry);
            return;
        };
        match entry.version.partial_cmp(&kept.version) {
            Some(Ordering::Greater) => {
                imported.updated += 1;
                self.put(entry);
            }
            Some(Ordering::Less) => {}
            Some(Ordering::Equal) if entry == kept => {}
            _ => self.merge(entry.split_off(), imported),
        }
    }

    fn unreadable_texts(&self) -> BTreeSet<String> {
        self.index.keys().flat_map(|id| self.read(id).1).map(|(text, _)| text).collect()
    }
}
