//! Reads JSON field by field, so that every refusal names its field.

use crate::input::{self, Named};
use crate::{Result, problem};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// An object's fields that have not been read yet.
pub struct Fields {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
}

/// The value given for one field.
pub struct Given(pub Value);

impl Fields {
    /// Refuses anything but an object.
    pub fn new(value: Value) -> Result<Self> {
        match value {
            Value::Object(unread) => Ok(Self { unread, known: Vec::new() }),
            _ => Err(problem!("not-an-object")),
        }
    }

    #[inline(never)]
    fn take(&mut self, name: &'static str) -> Option<Given> {
        self.known.push(name);
        self.unread.remove(name).filter(|value| !value.is_null()).map(Given)
    }

    /// Reads a field that may be left out.
    pub fn optional<T>(&mut self, name: &'static str, read: impl FnOnce(Given) -> Result<T>) -> Result<Option<T>> {
        self.take(name).map(read).transpose().map_err(|problem| problem.in_field(name))
    }

    /// Reads a field that must be given.
    pub fn required<T>(&mut self, name: &'static str, read: impl FnOnce(Given) -> Result<T>) -> Result<T> {
        self.optional(name, read)?.ok_or_else(|| problem!("missing").in_field(name))
    }

    /// Refuses any field that nobody asked for.
    pub fn finish(&self) -> Result<()> {
        match self.unread.keys().next() {
            Some(name) => {
                Err(problem!("unknown-field", fields = crate::Value::list(&self.known)).in_field(&input::excerpt(name)))
            }
            None => Ok(()),
        }
    }
}

impl Given {
    /// Text.
    pub fn text(&self) -> Result<&str> {
        self.0.as_str().ok_or_else(|| problem!("not-text"))
    }

    /// Text, to keep.
    pub fn string(self) -> Result<String> {
        if let Value::String(text) = self.0 { Ok(text) } else { Err(problem!("not-text")) }
    }

    /// `true` or `false`.
    pub fn flag(self) -> Result<bool> {
        Ok(input::choice(&self.typed(), &["false", "true"])? == 1)
    }

    /// A value that the page got from the core and hands back.
    pub fn typed_as<T: DeserializeOwned>(self) -> Result<T> {
        // Entries are read from text, so going through text saves a second reader for every type.
        serde_json::from_str(&self.0.to_string()).map_err(|_| problem!("not-an-object"))
    }

    /// An object's fields as they would be typed, which is how a link gives a set-up.
    pub fn draft(self) -> Result<BTreeMap<String, String>> {
        // `collect` would compile a sort of its own into the page.
        let mut draft = BTreeMap::new();
        draft.extend(Fields::new(self.0)?.unread.into_iter().map(|(key, value)| (key, Self(value).typed())));
        Ok(draft)
    }

    /// Text, or a number as it would be typed.
    pub fn typed(&self) -> String {
        self.0.as_str().map_or_else(|| self.0.to_string(), str::to_owned)
    }

    /// A whole number within limits, given as a number or as typed text.
    pub fn integer(&self, limits: RangeInclusive<i64>) -> Result<i64> {
        input::integer(&self.typed(), limits)
    }

    /// One of a closed set of names.
    pub fn named<T: Named>(self) -> Result<T> {
        T::from_name(self.text()?)
    }

    /// A list whose length is within limits.
    pub fn list<T>(self, length: RangeInclusive<usize>, read: impl FnMut(Self) -> Result<T>) -> Result<Vec<T>> {
        match self.0 {
            Value::Array(items) if length.contains(&items.len()) => items.into_iter().map(Self).map(read).collect(),
            _ => Err(problem!("list-length", min = *length.start(), max = *length.end())),
        }
    }

    /// An object with no unknown fields.
    pub fn object<T>(self, read: impl FnOnce(&mut Fields) -> Result<T>) -> Result<T> {
        let mut fields = Fields::new(self.0)?;
        let value = read(&mut fields)?;
        fields.finish().map(|()| value)
    }
}
