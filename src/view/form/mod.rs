//! Describes a form and reads it in one pass, so a field's limits are written once.
//!
//! Each call adds a field and returns its value. A refused field shows its problem and returns its default,
//! so the rest of the form is still described. Labels come from the message `<lab>-<kind>-<key>`, or else
//! `<kind>-<key>`; the same id with `-hint` gives the hint.

mod filled;
mod groups;
mod values;

pub use filled::Filled;

use super::{Choice, Control, Draft, Field, Role, Shortcut};
use crate::say;
use crate::text::{Explain, has, word};
use asobi_common::{Problem, Result, problem};
use std::fmt::Display;

/// A form being described and read.
pub struct Form {
    /// Whether it reads guesses that can no longer be changed, so that an impossible one stands.
    pub is_locked: bool,
    lab: &'static str,
    kind: &'static str,
    edited: Option<String>,
    prefix: String,
    role: Role,
    advanced: bool,
    folded: String,
    filled: Filled,
}

impl Form {
    /// A form over `given`. `kind` is `field` for set-ups, `guess` for predictions and `column` for a sheet's row.
    pub fn new(lab: &'static str, kind: &'static str, given: &Draft) -> Self {
        let filled = Filled { given: given.clone(), ..Filled::default() };
        Self {
            is_locked: false,
            lab,
            kind,
            edited: None,
            prefix: String::new(),
            role: Role::Rule,
            advanced: false,
            folded: String::new(),
            filled,
        }
    }

    /// Says which key the user has just changed.
    pub fn after_editing(self, key: Option<&str>) -> Self {
        Self { edited: key.map(str::to_owned), ..self }
    }

    /// Ends the reading.
    pub fn finish(self) -> Filled {
        self.filled
    }

    /// Whether nothing has been refused so far.
    pub fn is_valid(&self) -> bool {
        self.filled.problem.is_none()
    }

    /// Whether the user has just changed `key`, for fields that keep each other in step.
    pub fn was_edited(&self, key: &str) -> bool {
        self.edited == Some(self.full(key))
    }

    /// What was typed for `key`, without adding a field.
    pub fn given(&self, key: &str) -> Option<&str> {
        self.filled.given.get(&self.full(key)).map(String::as_str)
    }

    /// Replaces what was typed for a field that is yet to be read. Never use it on the field being edited.
    pub fn set(&mut self, key: &str, value: &dyn Display) {
        self.filled.given.insert(self.full(key), value.to_string());
    }

    /// The field added last, to change its label or hint.
    pub fn last(&mut self) -> &mut Field {
        self.filled.fields.last_mut().expect("a field was added")
    }

    /// Turns the field added last into one that follows from others. A value given for it must be this one.
    pub fn derive(&mut self, value: &dyn Display) {
        let (full, value) = (self.last().key.clone(), value.to_string());
        let given = self.filled.clean.insert(full.clone(), value.clone()).unwrap_or_default();
        let agrees = given.trim().is_empty() || given == value;
        self.last().value = value;
        let shown = self.last().shown();
        if !agrees && self.is_valid() {
            self.refuse_full(&full, problem!("contradiction", expected = &shown));
        }
        let field = self.last();
        (field.value, field.control) = (shown, Control::Derived);
    }

    /// Says that the field added last only repeats part of another, which keeps it out of links and summaries.
    pub fn mirror(&mut self) {
        self.last().mirrors = true;
        self.filled.keys.last_mut().expect("a field was added").2 = true;
    }

    /// Adds a button to the field added last. Its keys are relative to the row being read.
    pub fn shortcut(&mut self, label: String, patch: Draft, on: Option<bool>) {
        let mut full = Draft::new();
        full.extend(patch.into_iter().map(|(key, value)| (self.full(&key), value)));
        self.last().shortcuts.push(Shortcut { label, patch: full, on });
    }

    /// Adds a key to the keypad of the field added last, which sets that field to `text`.
    pub fn keypad_key(&mut self, label: String, text: &str, on: bool) {
        let field = self.last();
        field.keypad.push(Shortcut { label, patch: super::draft(&[(&field.key, &text)]), on: Some(on) });
    }

    /// Shows a problem, if there is one, beside the field `key`, which was added earlier.
    pub fn check<T>(&mut self, key: &str, result: Result<T>) -> Option<T> {
        result.map_err(|problem| self.refuse(key, problem)).ok()
    }

    /// Shows a problem beside the field `key`.
    pub fn refuse(&mut self, key: &str, problem: Problem) {
        self.refuse_full(&self.full(key), problem);
    }

    /// Puts the fields that `read` adds behind the disclosure.
    pub fn advanced<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.advanced, true);
        let value = read(self);
        self.advanced = outer;
        value
    }

    /// Gives a role to the fields that `read` adds.
    pub fn in_role<T>(&mut self, role: Role, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.role, role);
        let value = read(self);
        self.role = outer;
        value
    }

    fn full(&self, key: &str) -> String {
        format!("{}{key}", self.prefix)
    }

    /// The id of the field's label. A number at the end of a key, as in `seat2`, is an argument of the message.
    pub(in crate::view) fn message(&self, key: &str) -> String {
        let general = format!("{}-{}", self.kind, key.trim_end_matches(|c: char| c.is_ascii_digit()));
        Some(format!("{}-{general}", self.lab)).filter(|own| has(own)).unwrap_or(general)
    }

    fn add(&mut self, key: &str, default: &str, control: Control) -> String {
        let (id, typed) = (self.message(key), self.given(key).unwrap_or(default).to_owned());
        let number = key.trim_start_matches(|c: char| !c.is_ascii_digit());
        let worded = |id: &str| if has(id) { say!(id, number = number) } else { String::new() };
        self.filled.keys.push((self.full(key), self.role, typed == default));
        self.filled.clean.insert(self.full(key), typed.clone());
        self.push(self.full(key), worded(&id), typed.clone(), control);
        self.last().hint = worded(&format!("{id}-hint"));
        typed
    }

    fn push(&mut self, key: String, label: String, value: String, control: Control) {
        let (hint, shortcuts, advanced, role) = (String::new(), Vec::new(), self.advanced, self.role);
        self.filled.fields.push(Field {
            key,
            label,
            hint,
            value,
            problem: None,
            pointer: None,
            readings: Vec::new(),
            advanced,
            control,
            keypad: Vec::new(),
            shortcuts,
            role,
            mirrors: false,
        });
    }

    fn spell(&mut self, key: &str, value: &dyn Display, default: &str) {
        let value = value.to_string();
        self.filled.keys.last_mut().expect("a field was added").2 |= value == default;
        self.filled.clean.insert(self.full(key), value);
    }

    fn refuse_full(&mut self, key: &str, problem: Problem) {
        let fields = &mut self.filled.fields;
        let index = fields.iter().rposition(|field| field.key == key).unwrap_or(fields.len() - 1);
        let field = &mut fields[index];
        if field.problem.is_none() {
            field.problem = Some(problem.fault());
            field.readings = problem.readings().iter().map(|own| Choice::new(&own.text, word(&own.label))).collect();
            field.pointer = problem.place().map(|place| {
                let part = |from: usize, count| field.value.chars().skip(from).take(count).collect();
                [part(place.saturating_sub(20), place.min(20)), part(place, 1), part(place + 1, 20)]
            });
        }
        self.filled.problem.get_or_insert_with(|| problem.labelled(key, &field.label));
    }
}
