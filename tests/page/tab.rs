//! Drives the core as a browser tab does, with no browser.

use asobi::api::{Host, plan_in};
use asobi_common::Result;
use asobi_common::stats::Seed;
use serde_json::{Value, json};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A browser's storage, which its tabs share.
pub type Storage = Rc<RefCell<BTreeMap<String, String>>>;

thread_local! {
    /// Counts calls. It serves as both the clock and the entropy, so every test repeats exactly.
    static TICKS: Cell<u32> = const { Cell::new(0) };
}

fn tick() -> u32 {
    TICKS.replace(TICKS.get() + 1)
}

pub struct Tab {
    pub storage: Storage,
    writer: String,
    pub visit: Value,
}

impl Tab {
    /// A tab in a clean profile.
    pub fn at(address: &str) -> Self {
        Self::sharing(&Storage::default(), address)
    }

    pub fn sharing(storage: &Storage, address: &str) -> Self {
        let mut tab = Self { storage: Rc::clone(storage), writer: tick().to_string(), visit: Value::Null };
        tab.open(address).unwrap();
        tab
    }

    pub fn call(&self, name: &str, request: Value) -> Result<Value> {
        let now = 1_800_000_000_000 + u64::from(tick());
        let host = Host { store: &mut *self.storage.borrow_mut(), writer: &self.writer, now };
        let reply = plan_in(host, name, request, Seed(7).stream(tick()))?.run()?;
        Ok(serde_json::from_str(&reply.0).unwrap())
    }

    pub fn open(&mut self, address: &str) -> Result<()> {
        self.visit = self.call("visit", json!({ "address": address }))?;
        Ok(())
    }

    /// Calls a function that works on the entry in hand.
    pub fn work(&self, name: &str, mut request: Value) -> Result<Value> {
        request["entry"] = self.visit["entry"].clone();
        request["focus"] = self.visit["focus"].clone();
        self.call(name, request)
    }

    /// Does an action, then whatever sampling or computer moves the screen asks for.
    pub fn try_act(&mut self, action: Value) -> Result<()> {
        self.visit = self.work("act", json!({ "action": action }))?;
        if !self.screen()["work"]["sample"].is_null() {
            self.try_act(json!({ "sampled": self.work("sample", json!({})).unwrap() })).unwrap();
        } else if !self.screen()["work"]["think"].is_null() {
            self.try_act(json!({ "play": self.work("think", json!({})).unwrap() })).unwrap();
        }
        Ok(())
    }

    #[track_caller]
    pub fn act(&mut self, action: Value) -> &mut Self {
        if let Err(problem) = self.try_act(action.clone()) {
            panic!("{action}: {problem:?}");
        }
        self
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for play in moves.split_whitespace() {
            self.act(json!({ "play": play }));
        }
        self
    }

    /// Merges a sheet into the study in hand.
    #[track_caller]
    pub fn import(&mut self, text: &str) -> &mut Self {
        self.act(json!({ "importRows": { "text": text } }))
    }

    /// Does an action, such as `editRow`, that names the row at this place on the sheet's page.
    #[track_caller]
    pub fn on_row(&mut self, action: &str, place: usize) -> &mut Self {
        let id = self.screen()["study"]["sheet"]["ids"][place].as_str().unwrap();
        self.act(json!({ action: id }))
    }

    /// The study's sheet as a CSV file.
    pub fn sheet(&self) -> String {
        self.work("sheet", json!({})).unwrap()[0].as_str().unwrap().to_owned()
    }

    /// The cells on the sheet's page.
    pub fn rows(&self) -> Vec<Vec<String>> {
        serde_json::from_value(self.screen()["study"]["sheet"]["table"]["rows"].clone()).unwrap()
    }

    pub fn reload(&mut self) -> &mut Self {
        *self = Self::sharing(&self.storage, self.visit["address"].as_str().unwrap());
        self
    }

    pub fn screen(&self) -> &Value {
        &self.visit["screen"]
    }

    /// The sections of `results`, `review` or `check`.
    #[track_caller]
    pub fn report(&self, part: &str) -> Vec<Value> {
        self.work("report", json!({ "part": part })).unwrap()["sections"].as_array().unwrap().clone()
    }

    pub fn notebook(&self, request: Value) -> Value {
        self.call("notebook", request).unwrap()
    }
}

/// Fails unless some text inside `value` holds `words`.
#[track_caller]
pub fn assert_says(value: &Value, words: &str) {
    assert!(value.to_string().contains(words), "{words:?} is not in {value:#}");
}

/// Every object inside `value` that has the key `key`.
pub fn objects_with<'a>(value: &'a Value, key: &str) -> Vec<&'a Value> {
    let inner: Vec<&Value> = match value {
        Value::Object(fields) => fields.values().collect(),
        Value::Array(items) => items.iter().collect(),
        _ => Vec::new(),
    };
    let own = value.get(key).map(|_| value);
    own.into_iter().chain(inner.into_iter().flat_map(|inner| objects_with(inner, key))).collect()
}
