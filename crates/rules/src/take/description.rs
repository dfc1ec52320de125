//! Puts a rule into words. Whatever it says reads back as the same rule.

use super::spelling::{family, spans};
use super::{MAX_STONES, Shape, TakeRule};
use asobi_common::{Argument, Phrase, Value, phrase, ranked};

/// How many takes stand as examples of a rule that is too long to put into words.
const EXAMPLES: usize = 6;
/// The most numbers and ranges in a list. The words must fit the length of a rule.
const MOST_SPANS: usize = 16;
/// The most takes that are listed where dots could stand for them.
const MOST_LISTED: usize = 6;
const MOST_PROGRESSIONS: usize = 3;

/// A number without thousands separators, which would read back as a list.
fn plain(number: u32) -> Value {
    number.to_string().value()
}

fn first_three(first: u32, step: u32) -> Value {
    Value::list([first, first + step, first + 2 * step].map(plain))
}

/// "1, 3 or 5 to 7 stones", unless the list is empty or long.
fn listed(takes: impl Iterator<Item = u32>) -> Option<Phrase> {
    let span = |&(first, last): &(u32, u32)| match first == last {
        true => plain(first),
        false => phrase!("take-span", first = plain(first), last = plain(last)).value(),
    };
    match &spans(takes)[..] {
        [only] => Some(phrase!("take-only", takes = span(only), largest = only.1)),
        [others @ .., last] if others.len() < MOST_SPANS => {
            let joined = |first: Value, second: Value| phrase!("take-among", first = first, second = second).value();
            Some(phrase!("take-either", others = others.iter().map(span).reduce(joined)?, last = span(last)))
        }
        _ => None,
    }
}

pub fn describe(rule: &TakeRule) -> Phrase {
    if let Some(name) = family(&rule.0.takes) {
        return phrase!(&format!("take-family-{name}"));
    }
    let worded = match rule.shape() {
        Shape::Finite { largest } if largest <= MAX_STONES => finite(rule, largest),
        Shape::Periodic { start, length } if start + 3 * length <= MAX_STONES => periodic(rule, start, length),
        _ => None,
    };
    worded.unwrap_or_else(|| phrase!("take-as-written", text = rule.spelling(), takes = examples(rule)))
}

/// The first few takes, and dots.
pub fn examples(rule: &TakeRule) -> Value {
    let takes = rule.0.takes.up_to(MAX_STONES.min(rule.smallest() + 10_000)).take(EXAMPLES);
    Value::list(takes.map(plain).chain(["…".value()]))
}

fn finite(rule: &TakeRule, largest: u32) -> Option<Phrase> {
    let takes = rule.takes(largest);
    let step = takes.get(1).map_or(0, |second| second - takes[0]);
    if takes.len() > MOST_LISTED && (2..=1000).contains(&step) && takes.is_sorted_by(|a, b| b - a == step) {
        return Some(phrase!("take-steps-to", takes = first_three(takes[0], step), largest = plain(largest)));
    }
    listed(takes.into_iter()).filter(|_| rule.0.is_canonical)
}

/// The takes before the pattern, then a progression for each take within one period.
fn periodic(rule: &TakeRule, start: u32, length: u32) -> Option<Phrase> {
    let cycle: Vec<u32> = (start..start + length).filter(|&take| rule.allows(take)).collect();
    if start == 1 && cycle == [length] {
        return Some(phrase!("take-multiples", by = plain(length), takes = first_three(length, length)));
    }
    if start == 1 && cycle.iter().copied().eq(1..length) {
        return Some(phrase!("take-not-multiples", by = plain(length)));
    }
    if let Some(bases) = bases(rule, length).filter(|_| start == 1 && rule.0.is_canonical) {
        return any_of(bases.into_iter().map(|by| phrase!("take-multiples-of", by = plain(by))));
    }
    if cycle.len() > MOST_PROGRESSIONS || !rule.0.is_canonical {
        return None;
    }
    let earliest = |take: u32| (1..=take).rev().step_by(length as usize).take_while(|&take| rule.allows(take)).last();
    let firsts = ranked(cycle.into_iter().filter_map(earliest).collect(), |&first| first.into());
    let is_covered = |take: u32| firsts.iter().any(|&first| take >= first && (take - first).is_multiple_of(length));
    let mut early = rule.0.takes.up_to(start).filter(|&take| !is_covered(take)).peekable();
    let early = if early.peek().is_some() { Some(listed(early)?) } else { None };
    let progressions = firsts.iter().map(|&first| match length {
        1 => phrase!("take-at-least", start = plain(first)),
        2 if first <= 2 => phrase!("take-odd-or-even", first = first),
        _ => phrase!("take-steps", takes = first_three(first, length)),
    });
    any_of(early.into_iter().chain(progressions))
}

/// The few numbers whose multiples are exactly the takes of the first period, if there are such.
fn bases(rule: &TakeRule, length: u32) -> Option<Vec<u32>> {
    let mut bases: Vec<u32> = Vec::new();
    for take in 1..=length {
        match (rule.allows(take), bases.iter().any(|&base| take.is_multiple_of(base))) {
            (true, false) if bases.len() < MOST_PROGRESSIONS && length.is_multiple_of(take) => bases.push(take),
            (allowed, is_multiple) if allowed != is_multiple => return None,
            _ => {}
        }
    }
    Some(bases)
}

fn any_of(parts: impl Iterator<Item = Phrase>) -> Option<Phrase> {
    parts.reduce(|first, second| phrase!("take-or", first = first, second = second))
}
