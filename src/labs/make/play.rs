//! A made game at the table.

use super::{LAB, made};
use crate::labs::{Built, game};
use crate::view::{Draft, Form};
use asobi_common::Result;
use asobi_rules::Spec;

pub fn set_up(form: &mut Form) -> Option<Built> {
    let spec = made::game_fields(form)?;
    game::set_up(form, spec)
}

/// Refuses a game that can be analysed but is too large for the table.
pub fn check_playable(spec: &Spec) -> Result<()> {
    let mut form = Form::new(LAB.name, "field", &Draft::new());
    form.line("rule", "", 0);
    game::set_up(&mut form, spec.clone());
    form.finish().problem.map_or(Ok(()), Err)
}
