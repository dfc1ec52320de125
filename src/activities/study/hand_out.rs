//! What differs in a study that a teacher handed out.

use super::{StudyRecord, study};
use crate::activities::{Context, Fixed, Moment};
use crate::labs::Task;
use crate::view::{Draft, Form};
use serde::{Deserialize, Serialize};

/// The key of the name that a hand-in goes under.
const AUTHOR: &str = "author";
const BETWEEN_NAMES: &str = "・";

/// A study that a teacher gave to one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HandOut {
    /// Tells it from every other, even one with the same title and rule.
    pub id: String,
    /// Its title.
    pub title: String,
}

impl HandOut {
    /// The keys of an address that name a hand-out's id and title.
    pub const KEYS: [&str; 2] = ["handOut", "handOutTitle"];
}

impl StudyRecord {
    /// Whether a participant has finished, and would now hand the screen back.
    pub(super) fn is_through(&self, context: &Context) -> bool {
        let mut form = Form::new(context.activity.lab(), "field", &self.answers);
        let stage = study(context).and_then(|study| study.stage(&self.progress, &mut form));
        stage.is_ok_and(|stage| matches!(stage.task, Task::HandBack(_)))
    }

    /// A hand-out of a blind study skips the organiser's screens.
    pub(super) fn seat_lone_participant(&mut self, context: &mut Context, moment: &mut Moment) {
        let study = study(context).ok().filter(|_| context.focus.fixed != Fixed::Nothing);
        if let Some(state) = study.and_then(|study| study.begin_alone(&mut moment.generator)) {
            self.progress.state = state;
            context.begin(moment);
        }
    }

    /// A hand-in goes under the first names that were typed into it, unless the pupils write another.
    pub(super) fn sign(&self, names: Draft, context: &mut Context) {
        if self.hand_out.is_some() && !names.is_empty() && !context.writing.contains_key(AUTHOR) {
            context.writing.insert(AUTHOR.to_owned(), names.into_values().collect::<Vec<_>>().join(BETWEEN_NAMES));
        }
    }
}

/// Renames one of the people that a hand-in goes under.
pub fn rename_author(writing: &mut Draft, from: &str, to: &str) {
    if let Some(author) = writing.get_mut(AUTHOR) {
        let names = author.split(BETWEEN_NAMES).map(|name| if name == from { to } else { name });
        *author = names.collect::<Vec<_>>().join(BETWEEN_NAMES);
    }
}
