//! Where the notebook's text lives.

use std::collections::BTreeMap;

/// Text under keys, which other tabs may change between any two calls.
pub trait Store {
    /// Every key.
    fn keys(&self) -> Vec<String>;

    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;

    /// Keeps text under a key. Returns `false` if it will last only until the page is closed.
    fn set(&mut self, key: &str, text: &str) -> bool;

    /// Forgets a key. With `lasting_too` unset, only what would not have lasted anyway is forgotten.
    fn remove(&mut self, key: &str, lasting_too: bool);

    /// The keys whose text will last only until the page is closed.
    fn waiting(&self) -> Vec<String> {
        Vec::new()
    }

    /// Makes what is waiting last, as far as there is room now.
    fn flush(&mut self) {}

    /// Whether nothing lasts here, however much room is made.
    fn is_refused(&self) -> bool {
        false
    }

    /// Whether something is waiting for room.
    fn is_full(&self) -> bool {
        !self.is_refused() && !self.waiting().is_empty()
    }
}

/// A store in memory.
impl Store for BTreeMap<String, String> {
    fn keys(&self) -> Vec<String> {
        self.keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.insert(key.to_owned(), text.to_owned());
        true
    }

    fn remove(&mut self, key: &str, _: bool) {
        self.remove(key);
    }
}
