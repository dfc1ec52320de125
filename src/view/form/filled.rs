//! What a form held, and which of it may travel where.

use crate::view::{Draft, Field, Role};
use asobi_common::Problem;

/// A form after reading.
#[derive(Default)]
pub struct Filled {
    /// The fields to show.
    pub fields: Vec<Field>,
    /// The text as typed, after any [`Form::set`].
    pub given: Draft,
    /// Every field's value in its plain spelling, defaults included.
    pub clean: Draft,
    /// The first refusal, which names its field.
    pub problem: Option<Problem>,
    /// Each key with its role, and whether it was left at its default.
    pub(super) keys: Vec<(String, Role, bool)>,
}

impl Filled {
    /// The values whose role is at most `role`: `Role::Seat` gives everything but names.
    pub fn up_to(&self, role: Role) -> Draft {
        self.pick(&|own, _| own <= role)
    }

    /// What a link needs: no names, and no defaults.
    pub fn shareable(&self) -> Draft {
        self.pick(&|role, default| role != Role::Name && !default)
    }

    /// The names that were typed.
    pub fn names(&self) -> Draft {
        self.pick(&|role, default| role == Role::Name && !default)
    }

    fn pick(&self, passes: &dyn Fn(Role, bool) -> bool) -> Draft {
        let mut picked = Draft::new();
        for (key, ..) in self.keys.iter().filter(|(_, role, default)| passes(*role, *default)) {
            picked.insert(key.clone(), self.clean[key].clone());
        }
        picked
    }
}
