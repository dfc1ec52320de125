//! A saved prediction, ready to be marked.

use super::Predictable;
use crate::view::{Draft, Field, Filled, Form, Mark};

/// The guesses, with the questions that they answer.
pub struct Guesses(pub Filled);

impl Guesses {
    /// Reads what was guessed against what is asked.
    pub fn read(lab: &'static str, asker: &dyn Predictable, given: &Draft, is_locked: bool) -> Self {
        let mut form = Form::new(lab, "guess", given);
        form.is_locked = is_locked;
        asker.ask(&mut form);
        Self(form.finish())
    }

    /// The guess for `key` in its plain spelling, unless it was left empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.field(key).map(|field| self.0.clean[&field.key].as_str())
    }

    /// The guess for `key` beside its `answer`, unless it was left empty.
    pub fn mark(&self, key: &str, answer: String, is_right: impl FnOnce(&str) -> bool) -> Option<Mark> {
        let field = self.field(key)?;
        let mut guess = field.shown();
        // A chance is typed as a bare number, but stands beside a percentage.
        if answer.ends_with('%') && guess.ends_with(char::is_numeric) {
            guess.push('%');
        }
        Some(Mark { question: field.label.clone(), guess, answer, right: is_right(self.get(key)?) })
    }

    fn field(&self, key: &str) -> Option<&Field> {
        Field::find(&self.0.fields, key).filter(|field| field.problem.is_none() && !field.shown().trim().is_empty())
    }
}
