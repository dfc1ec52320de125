//! Deleted entries wait in a bin until it is emptied, or until their room is needed.

use super::{Notebook, time_in};

/// Begins the id, and so the keys, of an entry in the bin.
const BIN: &str = "bin/";

/// The entry's own id, if this is one in the bin.
pub(super) fn binned(id: &str) -> Option<&str> {
    id.strip_prefix(BIN)
}

impl Notebook<'_> {
    /// Moves an entry to the bin, whether or not it can be read, and returns it as an export that puts it back.
    pub fn delete(&mut self, id: &str) -> String {
        let export = self.export_ids([id]);
        for (key, text) in self.take(id) {
            self.set(&format!("{BIN}{id}"), format!("{BIN}{key}"), &text);
        }
        export
    }

    /// Takes an entry out of the bin, if it is there.
    pub fn restore(&mut self, id: &str) {
        for (key, text) in self.take(&format!("{BIN}{id}")) {
            self.set(id, key[BIN.len()..].to_owned(), &text);
        }
    }

    /// Deletes everything in the bin for good.
    pub fn empty_bin(&mut self) {
        self.bin().iter().for_each(|id| drop(self.take(id)));
    }

    /// The ids in the bin, those of the oldest entries first.
    pub(super) fn bin(&self) -> Vec<String> {
        let own = self.index.iter().filter(|(id, _)| binned(id).is_some());
        let dated: std::collections::BTreeSet<_> =
            own.filter_map(|(id, keys)| Some((time_in(keys.first()?), id))).collect();
        dated.into_iter().map(|(_, id)| id.clone()).collect()
    }

    /// Gives up deleted entries for as long as something waits for room. Tells whether nothing does any more.
    pub(super) fn make_room(&mut self) -> bool {
        if self.store.is_full() {
            for id in self.bin() {
                if self.store.is_full() {
                    self.take(&id);
                }
            }
        }
        self.store.waiting().is_empty()
    }

    /// Removes the keys under an id, and returns them with their texts.
    fn take(&mut self, id: &str) -> Vec<(String, String)> {
        let texts = self.texts(id).map(|(key, text)| (key.clone(), text)).collect();
        for key in self.index.remove(id).unwrap_or_default() {
            self.store.remove(&key, true);
        }
        texts
    }
}
