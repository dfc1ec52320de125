//! The field for a take rule: keys to tap, and a box that says the rule in words and takes typing.

use crate::say;
use crate::text::word;
use crate::view::{Control, Form};
use asobi_rules::{Shape, TakeRule};

/// The takes that have a key of their own run from 1 to here.
const LAST_KEY: u32 = 10;
const PRESETS: [&str; 4] = ["1-3", "odd", "even", "any"];
/// A rule that takes longer than this to settle is too slow to rebuild for every key, so a tap cuts it to the keys.
const MOST_KEPT: u32 = 1000;

/// The field `take`. `default` is in its canonical spelling.
pub fn take_rule(form: &mut Form, default: &str) -> Option<TakeRule> {
    let is_being_typed = form.was_edited("take");
    let rule = form.parsed("take", default, TakeRule::parse);
    let field = form.last();
    field.control = Control::Line { placeholder: say!("take-placeholder") };
    for reading in &mut field.readings {
        reading.value = in_words(&reading.value);
    }
    if let Some(rule) = &rule {
        let words = word(rule.describe());
        // A link or the notebook gives the canonical spelling, which may be code.
        if !is_being_typed && field.value.replace(", ", ",") == rule.spelling() {
            field.value = words;
        } else if field.value != words {
            field.hint(say!("take-read-as", rule = words));
        }
    }
    keypad(form, rule.as_ref());
    rule
}

fn in_words(text: &str) -> String {
    TakeRule::parse(text).map_or_else(|_| text.to_owned(), |rule| word(rule.describe()))
}

fn list(takes: impl IntoIterator<Item = u32>) -> String {
    takes.into_iter().map(|take| take.to_string()).collect::<Vec<_>>().join(",")
}

fn keypad(form: &mut Form, rule: Option<&TakeRule>) {
    let keyed = rule.map(|rule| rule.takes(LAST_KEY)).unwrap_or_default();
    let settled_by = rule.map_or(0, |rule| match rule.shape() {
        Shape::Finite { largest } => largest,
        Shape::Periodic { start, length } => (start + length).max(LAST_KEY + 1),
        Shape::Irregular => u32::MAX,
    });
    for key in 1..=LAST_KEY {
        let is_on = keyed.contains(&key);
        let text = match rule.filter(|_| settled_by <= MOST_KEPT).and_then(|rule| rule.toggled(key)) {
            Some(toggled) => word(toggled.describe()),
            None => in_words(&list((1..=LAST_KEY).filter(|take| keyed.contains(take) != (*take == key)))),
        };
        form.keypad_key(key.to_string(), &text, is_on);
    }
    let goes_on = settled_by > LAST_KEY;
    let text = if goes_on { list(keyed.iter().copied()) } else { continued(&keyed) };
    form.keypad_key(say!("take-beyond"), &in_words(&text), goes_on);
    for preset in PRESETS {
        let is_on = rule.is_some_and(|rule| rule.spelling() == preset);
        form.keypad_key(say!(&format!("take-pick-{preset}")), &in_words(preset), is_on);
    }
}

/// The takes going on as they began, as 1, 3, 5 do, or else with every take past the keys.
fn continued(takes: &[u32]) -> String {
    let patterned = format!("{},…", list(takes.iter().copied()));
    match takes {
        [] => format!("{}+", LAST_KEY + 1),
        _ if TakeRule::parse(&patterned).is_ok() => patterned,
        _ => format!("{} or {}+", list(takes.iter().copied()), LAST_KEY + 1),
    }
}
