//! A rule's fields as people type them, for requests, forms and links alike.

use super::{Rule, When};
use asobi_common::{Result, Value, input, problem};

/// The squares along a side.
pub fn size(text: &str) -> Result<u8> {
    Rule::SIZES.into_iter().find(|&size| input::number(text) == Some(size.into())).ok_or_else(|| {
        let choices = Value::list(Rule::SIZES.map(|size| size.to_string()));
        problem!("unknown-choice", given = input::excerpt(text), choices = choices)
    })
}

/// When the double move applies on a board of `size`: a turn number, `every` or `choice`.
pub fn when(text: &str, size: u8) -> Result<When> {
    let last = Rule { size, ..Rule::STANDARD }.turns();
    match input::fold(text).trim() {
        "every" | "毎回" => Ok(When::Every),
        "choice" => Ok(When::Choice),
        number => match input::integer(number, 1..=last.into()) {
            Ok(turn) => Ok(When::Turn(turn as u8)),
            Err(_) => Err(problem!("othello-double-turn", max = last)),
        },
    }
}

/// The text that [`when`] reads back.
pub fn when_text(when: When) -> String {
    match when {
        When::Turn(turn) => turn.to_string(),
        When::Every => "every".to_owned(),
        When::Choice => "choice".to_owned(),
    }
}

/// The number of handicap corners.
pub fn corners(text: &str) -> Result<u8> {
    Ok(input::integer(text, Rule::CORNERS)? as u8)
}

/// Komi, in steps of a half.
pub fn komi(text: &str) -> Result<f64> {
    input::number(text)
        .filter(|komi| komi.abs() <= Rule::MAX_KOMI && (komi * 2.0).fract() == 0.0)
        .ok_or_else(|| problem!("othello-komi", min = -Rule::MAX_KOMI, max = Rule::MAX_KOMI))
}
