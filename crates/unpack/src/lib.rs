//! A small module of its own that unpacks the core. Browsers unpack only gzip, which would not fit the ZIP's cap,
//! and a Zstandard decoder in JavaScript takes twice as long as this one.

mod streams;

pub use streams::split;

use base64::{Engine, engine::general_purpose::STANDARD};
use wasm_bindgen::prelude::wasm_bindgen;

/// The module that was [`split`], packed with Zstandard and written in base64, unless the text is damaged.
#[wasm_bindgen]
pub fn unpack(text: &[u8]) -> Option<Vec<u8>> {
    streams::join(&zrip::decompress(&STANDARD.decode(text).ok()?).ok()?)
}
