//! Words a refusal.

use super::{has, word};
use crate::say;
use asobi_common::Problem;

/// A refusal in the page's language.
pub trait Explain {
    /// The fault and its limit, for showing beside the field.
    fn fault(&self) -> String;

    /// The whole message: where, which field, which fault.
    fn message(&self) -> String;
}

impl Explain for Problem {
    fn fault(&self) -> String {
        match self.place() {
            Some(place) => say!("fault-at", fault = self.phrase(), place = place + 1),
            None => word(self.phrase()),
        }
    }

    fn message(&self) -> String {
        let label = self.field().map(|name| match (self.label(), format!("field-{name}")) {
            (Some(label), _) => label.to_owned(),
            (_, id) if has(&id) => say!(&id),
            _ => name.to_owned(),
        });
        let places = self.context().iter().map(word).chain(label).rev();
        places.fold(self.fault(), |fault, place| say!("fault-in", place = place, fault = fault))
    }
}
