//! The notation box, and the fields and buttons that keep in step with it.

use crate::say;
use crate::text::word;
use crate::view::{Control, Form, draft};
use asobi_common::Result;
use asobi_common::input::{self, fold};
use asobi_dice::{Expression, Selection, Simple, limits};
use std::ops::RangeInclusive;

/// The article's worked example.
pub const TWO_DICE: &str = "2D6";
const DROP_LOWEST: Selection = Selection::Drop { lowest: 1, highest: 0 };
const MOST_MODIFIER: i64 = 1_000_000_000;
const PARTS: [(&str, RangeInclusive<i64>); 3] = [
    ("count", 1..=limits::DICE as i64),
    ("sides", 1..=limits::SIDES as i64),
    ("modifier", -MOST_MODIFIER..=MOST_MODIFIER),
];

/// The notation box, with how it was read.
pub fn notation(form: &mut Form, default: &str) -> Option<Expression> {
    let expression = form.parsed("roll", default, Expression::parse)?;
    form.last().hint(word(expression.reading()));
    Some(expression)
}

/// The notation box with one tap for each common variation.
pub fn notation_with_variations(form: &mut Form) -> Option<Expression> {
    let expression = notation(form, TWO_DICE);
    // They stay while the text is unfinished, so that the form does not jump at every other key.
    if let Some(dice) = expression.as_ref().map_or_else(|| Some(two_dice()), Expression::simple) {
        offer_variations(form, &dice);
    }
    expression
}

fn two_dice() -> Simple {
    Simple { count: 2, sides: 6, modifier: 0, selection: Selection::All, explodes: false, comment: String::new() }
}

/// Advantage and disadvantage throw one die more than they keep.
fn has_spare_die(dice: &Simple) -> bool {
    matches!(dice.selection, Selection::Highest(kept) | Selection::Lowest(kept) if kept > 0 && kept == dice.count.saturating_sub(1))
}

fn offer_variations(form: &mut Form, dice: &Simple) {
    let count = dice.count - u32::from(has_spare_die(dice));
    let mut offer = |id: &str, on: bool, changed: Simple| {
        if changed.expression().is_ok() {
            form.shortcut(say!(id), draft(&[("roll", &changed)]), Some(on));
        }
    };
    for (id, thrown, selection) in [
        ("dice-advantage", count + 1, Selection::Highest(count)),
        ("dice-disadvantage", count + 1, Selection::Lowest(count)),
        ("dice-drop-lowest", count.max(2), DROP_LOWEST),
    ] {
        let on = dice.selection == selection && dice.count == thrown;
        let (count, selection) = if on { (count, Selection::All) } else { (thrown, selection) };
        offer(id, on, Simple { count, selection, ..dice.clone() });
    }
    offer("dice-exploding", dice.explodes, Simple { explodes: !dice.explodes, ..dice.clone() });
}

/// The count, the sides and the modifier, which are blank for notation that they cannot say. The box must follow.
pub fn parts(form: &mut Form) {
    let rolled = Expression::parse(form.given("roll").unwrap_or(TWO_DICE));
    let mut dice = rolled.as_ref().ok().and_then(Expression::simple);
    let mut parts = PARTS;
    if dice.as_ref().is_some_and(|dice| dice.explodes) {
        // On the way to typing 12 sides, a die of one would explode for ever.
        parts[1].1 = 2..=*PARTS[1].1.end();
    }
    let typed = parts.map(|(key, limits)| form.given(key).map_or(Ok(None), |text| part(text, limits)));
    let they_lead = form.given("roll").is_none() || PARTS.iter().any(|(key, _)| form.was_edited(key));
    if they_lead {
        let [count, sides, modifier] = typed.clone().map(|value| value.ok().flatten());
        let changed = with_parts(dice.unwrap_or_else(two_dice), count, sides, modifier.unwrap_or(0));
        // Settings that cannot be rolled go into the box too, which then says why.
        form.set("roll", &changed);
        dice = Some(changed);
    }
    let values = dice.map(|dice| [dice.count.into(), dice.sides.into(), dice.modifier]);
    for (index, ((key, limits), typed)) in PARTS.into_iter().zip(typed).enumerate() {
        let value = values.map(|values| values[index]).filter(|value| limits.contains(value));
        let is_stale = form.was_edited("roll") || typed.as_ref().is_ok_and(|typed| *typed != value);
        let stays = form.was_edited(key) || !(is_stale && (they_lead || rolled.is_ok()));
        if !stays {
            form.set(key, &value.map_or_else(String::new, |value| value.to_string()));
        }
        form.line(key, "", limits::LENGTH);
        form.last().control = Control::Number { signed: *limits.start() < 0 };
        form.mirror();
        if stays && (rolled.is_ok() || !form.was_edited("roll")) {
            form.check(key, typed);
        }
    }
}

/// Nothing, or a sign alone, is a number on its way.
fn part(text: &str, limits: RangeInclusive<i64>) -> Result<Option<i64>> {
    if matches!(fold(text).trim(), "" | "-" | "+") { Ok(None) } else { input::integer(text, limits).map(Some) }
}

fn with_parts(dice: Simple, count: Option<i64>, sides: Option<i64>, modifier: i64) -> Simple {
    let count = count.map_or(dice.count, |count| count as u32);
    let selection = match dice.selection {
        selection if count == dice.count => selection,
        _ if count == 1 => Selection::All,
        Selection::Highest(_) if has_spare_die(&dice) => Selection::Highest(count - 1),
        Selection::Lowest(_) if has_spare_die(&dice) => Selection::Lowest(count - 1),
        selection => selection,
    };
    Simple { count, sides: sides.map_or(dice.sides, |sides| sides as u32), modifier, selection, ..dice }
}
