//! A small module of its own that unpacks the core. Browsers unpack only gzip, which would not fit the ZIP's cap,
//! and a Zstandard decoder in JavaScript takes three times as long as this one.

use base64::{Engine, engine::general_purpose::STANDARD};
use wasm_bindgen::prelude::wasm_bindgen;

/// The bytes of a Zstandard frame that is written in base64, unless the text is damaged.
#[wasm_bindgen]
pub fn unpack(text: &[u8]) -> Option<Vec<u8>> {
    zrip::decompress(&STANDARD.decode(text).ok()?).ok()
}
