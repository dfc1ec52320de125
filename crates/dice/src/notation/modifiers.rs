//! Parses the modifiers of a dice term. Any order is read, so that a wrong one can be answered with the right one.

use super::scanner::Scanner;
use crate::term::{Condition, Explosion, Reroll, Selection, Term};
use asobi_common::{Result, problem};

/// In the order in which they are written and applied.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Reroll,
    Explode,
    Floor,
    Ceiling,
    Select,
    Count,
}

pub fn read_modifiers(text: &mut Scanner, term: &mut Term, is_divisor: bool) -> Result<()> {
    let (mut seen, mut misplaced) = (Vec::new(), None);
    loop {
        let place = text.place();
        let Some(stage) = read_modifier(text, term, is_divisor)? else { break };
        if seen.contains(&stage) {
            return Err(problem!("dice-repeated-modifier").at(place));
        }
        if seen.iter().any(|earlier| *earlier > stage) {
            misplaced.get_or_insert(place);
        }
        seen.push(stage);
    }
    match misplaced {
        Some(place) => Err(problem!("dice-modifier-order", spelling = term.spelling(is_divisor)).at(place)),
        None => Ok(()),
    }
}

fn read_modifier(text: &mut Scanner, term: &mut Term, is_divisor: bool) -> Result<Option<Stage>> {
    let place = text.place();
    let once = text.eat("ro");
    let stage = if once || text.eat("rr") || (!is_divisor && text.eat("r")) {
        term.reroll = Some(Reroll { on: text.condition()?.unwrap_or(Condition::equal(term.faces.lowest())), once });
        Stage::Reroll
    } else if text.sees_sized("r") {
        return Err(problem!("dice-divisor-reroll").at(place));
    } else if !text.sees("!=") && text.eat("!") {
        let compounds = text.eat("!");
        if text.sees("p") {
            return Err(problem!("dice-penetrating").at(place));
        }
        let on = text.condition()?.unwrap_or(Condition::equal(term.faces.highest()));
        term.explosion = Some(Explosion { on, compounds });
        Stage::Explode
    } else if !text.sees("min(") && text.sees_sized("min") && text.eat("min") {
        term.floor = text.integer()?;
        Stage::Floor
    } else if !text.sees("max(") && text.sees_sized("max") && text.eat("max") {
        term.ceiling = text.integer()?;
        Stage::Ceiling
    } else if let Some(selection) = read_selection(text)? {
        term.selection = selection;
        Stage::Select
    } else if text.eat("cs") {
        term.success = Some(text.condition()?.ok_or_else(|| problem!("dice-count-condition").at(text.place()))?);
        let mut ahead = *text;
        term.failure = if ahead.eat("f") { ahead.condition()? } else { None };
        if term.failure.is_some() {
            *text = ahead;
        }
        Stage::Count
    } else {
        return Ok(None);
    };
    Ok(Some(stage))
}

fn read_selection(text: &mut Scanner) -> Result<Option<Selection>> {
    if text.eat("kl") || text.eat("min") {
        return Ok(Some(Selection::Lowest(read_amount(text)?)));
    }
    if text.eat("kh") || text.eat("k") || text.eat("max") {
        return Ok(Some(Selection::Highest(read_amount(text)?)));
    }
    let (mut lowest, mut highest) = (None, None);
    loop {
        if highest.is_none() && text.eat("dh") {
            highest = Some(read_amount(text)?);
        } else if lowest.is_none() && (text.eat("dl") || (text.sees_sized("d") && text.eat("d"))) {
            lowest = Some(read_amount(text)?);
        } else {
            let drop = Selection::Drop { lowest: lowest.unwrap_or(0), highest: highest.unwrap_or(0) };
            return Ok(lowest.or(highest).map(|_| drop));
        }
    }
}

/// No pool comes near `u32::MAX` dice, so larger amounts all mean the same.
fn read_amount(text: &mut Scanner) -> Result<u32> {
    Ok(text.integer()?.unwrap_or(1).try_into().unwrap_or(u32::MAX))
}
