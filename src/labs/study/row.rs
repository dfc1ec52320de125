//! The rows of a record sheet.

use crate::view::Draft;
use asobi_common::{Result, problem};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// One row: a game or a person's result. `T` is the protocol's own type, or that type as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row<T = Json> {
    /// Lasts through edits, renames and a spreadsheet. Empty until the row is on a sheet.
    pub id: String,
    /// The group whose sheet it came from; empty for the study's own. The same name in two groups is two people.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub source: String,
    /// What it records.
    pub data: T,
    /// Notes on the moves of its game, under keys `<move's number>.<field>`.
    #[serde(default, skip_serializing_if = "Draft::is_empty")]
    pub notes: Draft,
}

impl<T> Row<T> {
    /// A row that is not on a sheet yet.
    pub fn new(data: T) -> Self {
        Self { id: String::new(), source: String::new(), data, notes: Draft::new() }
    }

    /// The same row, recording something else.
    pub fn with<U>(&self, data: U) -> Row<U> {
        Row { id: self.id.clone(), source: self.source.clone(), data, notes: self.notes.clone() }
    }
}

impl<T> std::ops::Deref for Row<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.data
    }
}

/// How far a study has come.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress<R = Json, S = Json> {
    /// The sheet.
    pub rows: Vec<Row<R>>,
    /// What the rows do not say.
    pub state: S,
}

/// A value whose type only its protocol knows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    /// The JSON of a value.
    pub fn of(value: &impl Serialize) -> Self {
        Self(to_raw_value(value).expect("plain data"))
    }

    /// The value, unless the notebook was edited by hand.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        serde_json::from_str(self.0.get()).map_err(|_| problem!("damaged-sheet"))
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}
