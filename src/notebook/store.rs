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

    /// The message that says why some of what was set will not last, if that is so.
    fn trouble(&self) -> Option<&'static str>;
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

    fn trouble(&self) -> Option<&'static str> {
        None
    }
}
