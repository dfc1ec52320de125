//! A refusal as data: which field, which fault, which limit.

use super::{Argument, Value, has, say};
use crate::say;
use std::fmt;

/// A value, or the reason why the input was refused.
pub type Result<T> = std::result::Result<T, Problem>;

/// Why some input was refused. Build one with [`problem!`](crate::problem).
#[derive(Clone, Debug, PartialEq)]
pub struct Problem(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    code: &'static str,
    names: &'static str,
    values: Vec<Value>,
    field: Option<String>,
    label: Option<String>,
    place: Option<usize>,
    context: Vec<String>,
}

impl Problem {
    /// A fault worded by the message `problem-<code>`.
    #[cold]
    #[inline(never)]
    pub fn new(code: &'static str, names: &'static str, arguments: &[&dyn Argument]) -> Self {
        Self(Box::new(Details {
            code,
            names,
            values: arguments.iter().map(Argument::value).collect(),
            field: None,
            label: None,
            place: None,
            context: Vec::new(),
        }))
    }

    /// Names the field at fault, unless a deeper check already did. `field-<name>` is its label.
    pub fn in_field(mut self, name: &str) -> Self {
        self.0.field.get_or_insert_with(|| name.to_owned());
        self
    }

    /// Names the field at fault by a form's own label.
    pub fn labelled(mut self, name: &str, label: &str) -> Self {
        (self.0.field, self.0.label) = (Some(name.to_owned()), Some(label.to_owned()));
        self
    }

    /// Points at a character of the typed text, counted from 0.
    pub fn at(mut self, place: usize) -> Self {
        self.0.place = Some(place);
        self
    }

    /// Says where the field is, such as a sheet's row or a file's name.
    pub fn within(mut self, context: String) -> Self {
        self.0.context.insert(0, context);
        self
    }

    /// The stable name of the fault.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// The field at fault.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The character at fault, counted from 0.
    pub fn place(&self) -> Option<usize> {
        self.0.place
    }

    /// The fault and its limit, for showing beside the field.
    pub fn fault(&self) -> String {
        let arguments: Vec<&dyn Argument> = self.0.values.iter().map(|value| value as _).collect();
        let fault = say(&format!("problem-{}", self.0.code), self.0.names, &arguments);
        match self.0.place {
            Some(place) => say!("fault-at", fault = fault, place = place + 1),
            None => fault,
        }
    }
}

/// The whole message: where, which field, which fault.
impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = self.field().map(|name| match (&self.0.label, format!("field-{name}")) {
            (Some(label), _) => label.clone(),
            (_, id) if has(&id) => say!(&id),
            _ => name.to_owned(),
        });
        let places = self.0.context.iter().chain(&label).rev();
        out.write_str(&places.fold(self.fault(), |fault, place| say!("fault-in", place = place, fault = fault)))
    }
}

impl std::error::Error for Problem {}
