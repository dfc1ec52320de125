//! Results of which only the totals were written down, a line for each table or pupil.

use super::person;
use crate::view::{Column, Control, Draft, Form, Sheet};
use asobi_common::problem;

/// The key of a line's name.
pub const TEAM: &str = "team";
const SUM: &str = "sum";
const MOST_COUNT: i64 = 10_000;

/// One table's or pupil's line. It says nothing of single games, their order or their players.
pub struct Totals {
    /// Whose it is.
    pub name: String,
    /// What [`Totalled::read_totals`] read.
    pub values: Vec<u32>,
}

/// A study whose results can be given as totals.
pub trait Totalled {
    /// Adds a field for each box of a line, and reads them.
    fn read_totals(&self, form: &mut Form) -> Vec<u32>;

    /// How many games or rolls the plan has for one line, if its boxes count them.
    fn planned_sum(&self) -> Option<u32>;
}

/// Adds a box for a count. An empty one is 0.
pub fn read_count(form: &mut Form, key: &str) -> u32 {
    form.blank_integer(key, 0..=MOST_COUNT, false).unwrap_or(0) as u32
}

/// Adds the field that shows how many games or rolls a line counts.
pub fn show_sum(form: &mut Form, sum: u32) {
    form.blank_integer(SUM, 0..=i64::from(u32::MAX), false);
    form.derive(&sum);
    if sum == 0 {
        form.refuse(SUM, problem!("no-counts"));
    }
}

impl Totals {
    /// Adds the fields of a line, and reads them.
    pub fn read(study: &dyn Totalled, form: &mut Form) -> Self {
        let name = person(form, TEAM, &[]);
        if name.is_empty() {
            form.refuse(TEAM, problem!("missing"));
        }
        Self { name, values: study.read_totals(form) }
    }

    /// The columns of such lines, and the check of one.
    pub fn sheet<'a>(lab: &'static str, study: &'a dyn Totalled) -> Sheet<'a> {
        let mut sheet = Sheet { lab, columns: Vec::new(), read_row: Box::new(|form| drop(Self::read(study, form))) };
        for field in sheet.check(&Draft::new()).fields {
            sheet.columns.push(match field.control {
                Control::Derived => Column { most_planned: study.planned_sum(), ..Column::number(&field.key) },
                Control::Number { .. } => Column::number(&field.key),
                _ => Column::text(&field.key).needed(),
            });
        }
        sheet
    }
}
