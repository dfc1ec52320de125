//! What JavaScript calls. Only this module names a wasm crate, so everything else is tested natively.

#[cfg(not(target_feature = "simd128"))]
compile_error!("simd128 is off: unset RUSTFLAGS, and start cargo inside the project");

mod storage;

use crate::api;
use crate::notebook::Store;
use crate::text::{self, Explain, Language};
use asobi_common::stats::{Generator, Step};
use asobi_common::{Problem, problem};
use rand::SeedableRng;
use std::cell::RefCell;
use std::collections::BTreeMap;
use storage::BrowserStore;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// A panic traps, and the page then replaces the instance. In a quick build the hook logs the reason.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

thread_local! {
    /// The notebook's store, and this instance's name as a writer. Until a store is chosen, nothing is kept.
    static NOTEBOOK: RefCell<(Box<dyn Store>, String)> = RefCell::new((Box::new(BTreeMap::new()), String::new()));
}

/// Keeps the notebook in the browser's storage, under keys that begin with `prefix`.
#[wasm_bindgen(js_name = keepNotebook)]
pub fn keep_notebook(prefix: String, spare: js_sys::Map) {
    let writer = format!("{:08x}", getrandom::u32().expect("crypto.getRandomValues"));
    NOTEBOOK.set((Box::new(BrowserStore::new(prefix, spare)), writer));
}

/// Words everything from now on in the language of a browser's tag, and returns the tag of that language.
#[wasm_bindgen]
pub fn speak(tag: &str) -> String {
    text::set_language(Language::from_tag(tag));
    text::language().tag().to_owned()
}

/// A message of the catalogue.
#[wasm_bindgen]
pub fn say(id: &str) -> String {
    crate::say!(id)
}

/// Text in runs with their readings, as JSON.
#[wasm_bindgen]
pub fn readings(words: &str) -> String {
    api::Reply::of(&text::furigana::annotate(words)).0
}

/// Fresh random bytes for one call.
#[wasm_bindgen]
pub fn entropy() -> Vec<u8> {
    let mut bytes = vec![0; 32];
    getrandom::fill(&mut bytes).expect("crypto.getRandomValues");
    bytes
}

fn generator(entropy: &[u8]) -> Generator {
    Generator::from_seed(entropy.try_into().expect("bytes from entropy()"))
}

fn parse(request: &str) -> Result<serde_json::Value, Problem> {
    serde_json::from_str(request).map_err(|_| problem!("not-an-object"))
}

fn thrown(problem: Problem) -> JsValue {
    let error = js_sys::Error::new(&problem.message());
    let place = problem.place().map(|place| place as u32);
    let readings = problem
        .readings()
        .iter()
        .map(|own| serde_json::json!({ "text": own.text, "label": crate::text::word(&own.label) }));
    let readings = js_sys::JSON::parse(&serde_json::Value::from_iter(readings).to_string()).expect("JSON");
    let (code, field) = (problem.code().into(), problem.field().into());
    for (name, value) in [("code", code), ("field", field), ("place", place.into()), ("readings", readings)] {
        js_sys::Reflect::set(&error, &name.into(), &value).expect("an Error takes properties");
    }
    error.into()
}

/// One call's work. The page keeps a copy to merge into, and each worker keeps one to sample with.
#[wasm_bindgen]
pub struct Job {
    job: api::Job,
    /// How far the block or answer in hand has come, from 0 to 1.
    pub share: f64,
}

#[wasm_bindgen]
impl Job {
    /// Checks the request, given as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(name: &str, request: &str, entropy: &[u8]) -> Result<Self, JsValue> {
        let job = NOTEBOOK.with_borrow_mut(|(store, writer)| {
            let host = api::Host { store: store.as_mut(), writer, now: js_sys::Date::now() as u64 };
            api::plan_in(host, name, parse(request)?, generator(entropy))
        });
        Ok(Self { job: job.map_err(thrown)?, share: 0.0 })
    }

    /// How many blocks there are to sample.
    pub fn blocks(&self) -> u32 {
        self.job.blocks()
    }

    /// Whether the answer should be built on a worker.
    #[wasm_bindgen(js_name = isSlow)]
    pub fn is_slow(&self) -> bool {
        self.job.is_slow()
    }

    /// Does one slice of a block, and tells whether the block is done.
    pub fn sample(&mut self, block: u32) -> bool {
        let step = self.job.sample(block);
        self.finished(step).is_some()
    }

    /// Hands over what was sampled since the last call.
    #[wasm_bindgen(js_name = takeTallies)]
    pub fn take_tallies(&mut self) -> Result<JsValue, JsError> {
        Ok(serde_wasm_bindgen::to_value(&self.job.take_tallies())?)
    }

    /// Adds what a worker sampled.
    pub fn merge(&mut self, tallies: JsValue) -> Result<(), JsError> {
        self.job.merge(&serde_wasm_bindgen::from_value::<Vec<_>>(tallies)?);
        Ok(())
    }

    /// Does one slice of the answer, and returns its JSON once it is whole.
    pub fn answer(&mut self) -> Result<Option<String>, JsValue> {
        let step = self.job.answer();
        Ok(self.finished(step).transpose().map_err(thrown)?.map(|reply| reply.0))
    }

    fn finished<T>(&mut self, step: Step<T>) -> Option<T> {
        let (share, result) = match step {
            Step::Working(share) => (share, None),
            Step::Done(result) => (0.0, Some(result)),
        };
        self.share = share;
        result
    }
}
