//! One call's fields, and the ones that many functions share.

use asobi_common::Result;
pub use asobi_common::json::{Fields, Given};
use asobi_common::stats::{Generator, Seed};
use rand::RngExt;
use serde_json::Value;

/// The most games or rolls in one `simulate`.
const MAX_GAMES: i64 = 1_000_000_000;

/// The fields of one call, and its source of chance.
pub struct Request {
    fields: Fields,
    /// Fresh for every call.
    pub entropy: Generator,
}

impl Request {
    /// Refuses anything but an object.
    pub fn new(value: Value, entropy: Generator) -> Result<Self> {
        Ok(Self { fields: Fields::new(value)?, entropy })
    }

    /// The `seed` field, signed or unsigned, if given.
    pub fn given_seed(&mut self) -> Result<Option<Seed>> {
        self.optional("seed", |given| Ok(Seed(given.integer(i32::MIN.into()..=u32::MAX.into())? as u32)))
    }

    /// The `seed` field, or a fresh seed.
    pub fn seed(&mut self) -> Result<Seed> {
        Ok(self.given_seed()?.unwrap_or_else(|| Seed(self.entropy.random())))
    }

    /// The `games` field.
    pub fn games(&mut self) -> Result<u32> {
        self.required("games", |given| Ok(given.integer(1..=MAX_GAMES)? as u32))
    }
}

impl std::ops::Deref for Request {
    type Target = Fields;

    fn deref(&self) -> &Fields {
        &self.fields
    }
}

impl std::ops::DerefMut for Request {
    fn deref_mut(&mut self) -> &mut Fields {
        &mut self.fields
    }
}
