//! The notation box, and the fields and buttons that keep in step with it.

use super::words::name;
use crate::say;
use crate::text::word;
use crate::view::{Control, Form, draft};
use asobi_common::input::fold;
use asobi_common::{Result, problem};
use asobi_dice::{Expression, Parts, Variation, limits};
use std::ops::RangeInclusive;

/// The article's worked example.
pub const TWO_DICE: &str = "2D6";
const MOST_MODIFIER: i64 = 1_000_000_000;
const PARTS: [(&str, RangeInclusive<i64>); 3] = [
    ("count", 1..=limits::DICE as i64),
    ("sides", 1..=limits::SIDES as i64),
    ("modifier", -MOST_MODIFIER..=MOST_MODIFIER),
];
const VARIATIONS: [(Variation, &str); 4] = [
    (Variation::Advantage, "dice-advantage"),
    (Variation::Disadvantage, "dice-disadvantage"),
    (Variation::DropLowest, "dice-drop-lowest"),
    (Variation::Exploding, "dice-exploding"),
];

/// The notation box, with how it was read.
pub fn notation(form: &mut Form, default: &str) -> Option<Expression> {
    let expression = form.parsed("roll", default, Expression::parse)?;
    form.last().hint(word(expression.reading()));
    Some(expression)
}

/// One tap for each common variation of the notation box, behind the disclosure.
pub fn variations(form: &mut Form, expression: Option<&Expression>) {
    form.advanced(|form| form.line("variations", "", limits::LENGTH));
    (form.last().control, form.last().value) = (Control::Derived, expression.map(name).unwrap_or_default());
    form.mirror();
    // They stay while the text is unfinished, so that the form does not jump at every other key.
    let dice = expression.cloned().unwrap_or_else(two_dice);
    for (variation, id) in VARIATIONS {
        if let Some(changed) = dice.toggled(variation) {
            form.shortcut(say!(id), draft(&[("roll", &changed)]), Some(dice.has(variation)));
        }
    }
}

/// The notation box with one tap for one, two or three ordinary dice.
pub fn notation_with_counts(form: &mut Form) -> Option<Expression> {
    let expression = notation(form, TWO_DICE);
    for count in 1..=3 {
        let dice = format!("{count}D6");
        let is_on = expression.as_ref().is_some_and(|expression| expression.notation() == dice);
        form.shortcut(say!("dice-so-many", count = count), draft(&[("roll", &dice)]), Some(is_on));
    }
    expression
}

fn two_dice() -> Expression {
    Expression::parse(TWO_DICE).expect("plain dice")
}

fn values(parts: Parts) -> [Option<i64>; 3] {
    [parts.count.map(i64::from), parts.sides.map(i64::from), parts.modifier]
}

/// The count, the sides and the modifier. Each changes only its own part of the notation box, which must follow,
/// and cannot be typed in where the notation has no such part.
pub fn parts(form: &mut Form) {
    let text = form.given("roll").unwrap_or(TWO_DICE).to_owned();
    let mut rolled = Expression::parse(&text).ok();
    let mut typed = PARTS.map(|(key, limits)| form.given(key).map_or(Ok(None), |text| part(text, limits)));
    let edited = PARTS.iter().position(|(key, _)| form.was_edited(key));
    // An address may give the parts alone.
    if edited.is_some() || form.given("roll").is_none() {
        let [count, sides, modifier] = typed.clone().map(|value| value.ok().flatten());
        let [count, sides] = [count, sides].map(|value| value.map(|value| value as u32));
        let modifier = modifier.or(typed[2].is_ok().then_some(0));
        let base = rolled.clone().or_else(|| text.trim().is_empty().then(two_dice));
        match base.map(|base| Expression::parse(&base.with_parts(Parts { count, sides, modifier }))) {
            Some(Ok(changed)) => form.set("roll", rolled.insert(changed)),
            // The notation stays as it was, as when 1 is typed on the way to 12 exploding sides.
            Some(Err(why)) => typed[edited.unwrap_or(0)] = Err(problem!("dice-part", why = why.phrase())),
            None => {}
        }
    }
    let values = rolled.as_ref().map(|dice| values(dice.parts()));
    for (index, ((key, limits), typed)) in PARTS.into_iter().zip(typed).enumerate() {
        let value = values.and_then(|values| values[index]);
        let is_stale = form.was_edited("roll") || typed.as_ref().is_ok_and(|typed| *typed != value);
        let is_replaced = rolled.is_some() && is_stale && edited != Some(index);
        if is_replaced {
            form.set(key, &value.filter(|value| limits.contains(value)).map_or_else(String::new, |it| it.to_string()));
        }
        form.line(key, "", limits::LENGTH);
        let is_open = value.is_some() || text.trim().is_empty();
        form.last().control = if is_open { Control::Number { signed: *limits.start() < 0 } } else { Control::Derived };
        form.mirror();
        if is_open && !is_replaced {
            form.check(key, typed);
        }
    }
}

/// Nothing, or a sign alone, is a number on its way.
fn part(text: &str, limits: RangeInclusive<i64>) -> Result<Option<i64>> {
    if matches!(fold(text).trim(), "" | "-" | "+") { Ok(None) } else { Form::read_integer(text, limits).map(Some) }
}
