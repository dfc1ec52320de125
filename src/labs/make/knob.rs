//! The editor's controls. Each button carries the rule that it leads to.

use crate::say;
use asobi_common::input::Named;
use asobi_rules::Design;
use serde::Serialize;
use std::ops::RangeInclusive;

/// A labelled row of buttons.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Knob {
    /// Tells it from the others, whatever the language.
    pub key: String,
    /// What it sets.
    pub label: String,
    /// Where it stands in the editor.
    pub shelf: Shelf,
    /// A number that stands between the buttons, which step it down and up.
    pub number: Option<u32>,
    /// The buttons.
    pub chips: Vec<Chip>,
}

/// The groups of knobs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Shelf {
    /// Sizes, under the table.
    Table,
    /// The twists.
    Twists,
    /// Behind the disclosure.
    Advanced,
}

/// One button.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Chip {
    /// Its text.
    pub label: String,
    /// Whether it is in force, if it is the kind that stays pressed.
    pub on: Option<bool>,
    /// The rule after pressing it; none at a limit.
    pub rule: Option<String>,
}

/// Collects the knobs for one rule.
pub struct Panel<'a> {
    design: &'a Design,
    pub shelf: Shelf,
    pub knobs: Vec<Knob>,
}

impl<'a> Panel<'a> {
    pub fn new(design: &'a Design) -> Self {
        Self { design, shelf: Shelf::Table, knobs: Vec::new() }
    }

    /// Begins a knob, labelled by the message `knob-<key>`. A number at the end of the key is its `$number`.
    pub fn knob(&mut self, key: &str) {
        let (name, number) = key.split_at(key.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let label = say!(&format!("knob-{name}"), number = number);
        self.knobs.push(Knob { key: key.to_owned(), label, shelf: self.shelf, number: None, chips: Vec::new() });
    }

    fn last(&mut self) -> &mut Knob {
        self.knobs.last_mut().expect("a knob was begun")
    }

    /// Adds a button that does not stay pressed.
    pub fn button(&mut self, label: String, enabled: bool, change: &dyn Fn(&mut Design)) {
        let rule = enabled.then(|| {
            let mut changed = self.design.clone();
            change(&mut changed);
            changed.to_string()
        });
        self.last().chips.push(Chip { label, on: None, rule });
    }

    /// Adds a button that shows whether it is in force.
    pub fn chip(&mut self, label: String, on: bool, change: &dyn Fn(&mut Design)) {
        self.button(label, true, change);
        self.last().chips.last_mut().expect("a button was added").on = Some(on);
    }

    /// A knob for one of a closed set, each labelled by the message `knob-<key>-<name>`.
    pub fn named<T: Named + PartialEq>(&mut self, key: &str, now: T, set: &dyn Fn(&mut Design, T)) {
        self.knob(key);
        for &(value, name) in T::NAMES {
            self.chip(say!(&format!("knob-{key}-{name}")), value == now, &|design| set(design, value));
        }
    }

    /// A knob for a number. One with a wide range also steps by ten.
    pub fn stepper(&mut self, key: &str, now: u32, limits: RangeInclusive<u32>, set: &dyn Fn(&mut Design, u32)) {
        self.knob(key);
        self.last().number = Some(now);
        let steps: &[(i32, &str)] = match limits.end() - limits.start() {
            0..30 => &[(-1, "−"), (1, "＋")],
            _ => &[(-10, "−10"), (-1, "−"), (1, "＋"), (10, "＋10")],
        };
        for &(step, label) in steps {
            let next = now.saturating_add_signed(step).clamp(*limits.start(), *limits.end());
            self.button(label.to_owned(), next.cmp(&now) == step.cmp(&0), &|design| set(design, next));
        }
    }
}
