//! Writes a rule as the text that links and notebooks keep.

use super::formula::{Formula, Unary};
use super::{MAX_LENGTH, MAX_READING_STEPS, Shape, Takes};
use super::{MAX_STEPS, MAX_STONES};

/// Takes with three or more in a row drawn together, as (first, last).
pub fn spans(takes: impl Iterator<Item = u32>) -> Vec<(u32, u32)> {
    let mut spans: Vec<(u32, u32)> = Vec::new();
    for take in takes {
        match spans[..] {
            [.., (first, ref mut last)] if first < *last && *last + 1 == take => *last = take,
            [.., (first, end), (second, _)] if first == end && first + 2 == take && second + 1 == take => {
                spans.truncate(spans.len() - 2);
                spans.push((first, take));
            }
            _ => spans.push((take, take)),
        }
    }
    spans
}

pub fn family(takes: &Takes) -> Option<&'static str> {
    match (takes.shape, &takes.known[1..]) {
        (Shape::Periodic { .. }, [true]) => Some("any"),
        (Shape::Periodic { start: 1, .. }, [true, false]) => Some("odd"),
        (Shape::Periodic { start: 1, .. }, [false, true]) => Some("even"),
        _ if takes.formula == Formula::Take.apply(Unary::IsSquare) => Some("squares"),
        _ if takes.formula == Formula::Take.apply(Unary::IsPrime) => Some("primes"),
        _ => None,
    }
}

pub fn canonical(takes: &Takes) -> Option<String> {
    if let Some(name) = family(takes) {
        return Some(name.to_owned());
    }
    let listed = |numbers: Vec<String>| numbers.join(",");
    let text = match takes.shape {
        Shape::Finite { largest } if largest <= MAX_STONES => {
            let span = |(first, last)| if first == last { format!("{first}") } else { format!("{first}-{last}") };
            listed(spans(takes.up_to(largest)).into_iter().take(MAX_LENGTH).map(span).collect())
        }
        Shape::Periodic { start, length } => {
            let early = spans(takes.up_to(start - 1)).into_iter().take(MAX_LENGTH).map(|(first, last)| {
                if first == last { format!("k === {first} || ") } else { format!("k >= {first} && k <= {last} || ") }
            });
            let cycle = (start..start + length).filter(|&take| takes.allows(take)).take(MAX_LENGTH);
            let remainders = listed(cycle.map(|take| (take % length).to_string()).collect());
            let tail = match (start, length) {
                (_, 1) => format!("k >= {start}"),
                (1, _) => format!("[{remainders}].includes(k % {length})"),
                _ => format!("k >= {start} && [{remainders}].includes(k % {length})"),
            };
            format!("k => {}{tail}", early.collect::<String>())
        }
        _ => return None,
    };
    // Reading it back makes at most three parts of a character and evaluates them over the known takes, twice at most.
    let steps = 6 * text.len() as u64 * takes.known.len() as u64;
    // Plain comparisons are passed a stretch at a time, so only a cycle is really walked through.
    let cycle = if let Shape::Periodic { length, .. } = takes.shape { u64::from(length) } else { 0 };
    let walked = 6 * text.len() as u64 * (cycle + 2 * text.len() as u64);
    (text.len() <= MAX_LENGTH && steps <= MAX_STEPS && walked <= MAX_READING_STEPS).then_some(text)
}
