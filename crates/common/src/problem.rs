//! A refusal as data: which field, which fault, which limit.

use crate::{Argument, Phrase, Value};

/// A [`Problem`] with a stable `code`, worded by the message `problem-<code>`.
#[macro_export]
macro_rules! problem {
    ($code:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Problem::new($code, concat!($(stringify!($name), " "),*), &[$(&$value),*])
    };
}

/// A value, or the reason why the input was refused.
pub type Result<T> = std::result::Result<T, Problem>;

/// Why some input was refused. Build one with [`problem!`](crate::problem!).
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
    context: Vec<Value>,
    readings: Vec<Reading>,
}

/// One thing that refused text may have meant.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The whole text, spelt so that it can only mean this.
    pub text: String,
    /// What it means, in a few words.
    pub label: Value,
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
            readings: Vec::new(),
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
    pub fn within(mut self, context: impl Argument) -> Self {
        self.0.context.insert(0, context.value());
        self
    }

    /// Offers `text` in place of the refused text. A form shows it as a button named `label`.
    pub fn or_read_as(mut self, text: impl Into<String>, label: impl Argument) -> Self {
        self.0.readings.push(Reading { text: text.into(), label: label.value() });
        self
    }

    /// What the refused text may have meant, likeliest first.
    pub fn readings(&self) -> &[Reading] {
        &self.0.readings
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

    /// The fault and its limit.
    pub fn phrase(&self) -> Phrase {
        Phrase { id: format!("problem-{}", self.0.code), names: self.0.names, values: self.0.values.clone() }
    }

    /// The form's own label for the field at fault, if it gave one.
    pub fn label(&self) -> Option<&str> {
        self.0.label.as_deref()
    }

    /// Where the field is, outermost first.
    pub fn context(&self) -> &[Value] {
        &self.0.context
    }
}
