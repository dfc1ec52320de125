//! The notebook's store: `localStorage`, and a map in the page for what that refuses.

use crate::notebook::Store;
use js_sys::{Map, Object};
use wasm_bindgen::JsValue;
use web_sys::Storage;

/// Keys begin with `prefix`. `spare` belongs to the page, so it outlives a crashed instance.
pub struct BrowserStore {
    prefix: String,
    storage: Option<Storage>,
    spare: Map,
}

impl BrowserStore {
    /// In a sandboxed frame, merely asking for the storage fails.
    pub fn new(prefix: String, spare: Map) -> Self {
        Self { prefix, storage: web_sys::window().and_then(|window| window.local_storage().ok()?), spare }
    }

    fn full(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    fn set_lasting(&self, key: &str, text: &str) -> bool {
        self.storage.as_ref().is_some_and(|storage| storage.set_item(&self.full(key), text).is_ok())
    }
}

impl Store for BrowserStore {
    fn keys(&self) -> Vec<String> {
        // One long string crosses into the core far faster than thousands of short ones.
        let lasting =
            self.storage.as_ref().map(|storage| String::from(Object::keys(storage.as_ref() as &Object).join("\n")));
        let own = lasting.iter().flat_map(|keys| keys.lines()).filter_map(|key| key.strip_prefix(&self.prefix));
        own.map(str::to_owned).chain(self.waiting()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let lasting = self.storage.as_ref().and_then(|storage| storage.get_item(&self.full(key)).ok()?);
        lasting.or_else(|| self.spare.get(&key.into()).as_string())
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        let lasts = self.set_lasting(key, text);
        if !lasts {
            self.spare.set(&key.into(), &JsValue::from(text));
        }
        lasts
    }

    fn remove(&mut self, key: &str, lasting_too: bool) {
        self.spare.delete(&key.into());
        if lasting_too && self.storage.as_ref().is_some_and(|storage| storage.remove_item(&self.full(key)).is_ok()) {
            self.flush();
        }
    }

    fn waiting(&self) -> Vec<String> {
        self.spare.keys().into_iter().filter_map(|key| key.ok()?.as_string()).collect()
    }

    fn flush(&mut self) {
        for key in self.waiting() {
            if !self.get(&key).is_some_and(|text| self.set_lasting(&key, &text)) {
                return;
            }
            self.spare.delete(&key.into());
        }
    }

    fn is_refused(&self) -> bool {
        self.storage.is_none()
    }
}
