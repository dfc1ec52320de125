//! Works out what refused notation may have meant. Nothing here is ever rolled unless the user picks it.

use super::remark::{Doubt, Meaning, dice_in_words, doubt};
use super::scanner::folded;
use crate::expression::Expression;
use asobi_common::{Problem, phrase};
use std::collections::VecDeque;

/// A repair may need another, as in `4 D6 KH 3`. This many are tried in all.
const MOST_TRIES: usize = 40;
const MOST_OFFERS: usize = 2;

/// Adds to the refusal the notations that the text may stand for, and then the text with its remark marked as one.
pub fn with_offers(text: &str, refusal: Problem) -> Problem {
    let (mut queue, mut found) = (VecDeque::from(repairs(text, &refusal)), Vec::<String>::new());
    if let Some(dice) = dice_in_words(text) {
        queue = [dice].into();
    }
    for _ in 0..MOST_TRIES {
        let Some(candidate) = queue.pop_front().filter(|_| found.len() < MOST_OFFERS) else { break };
        match Expression::read(&candidate, false) {
            // Dice that always give the same, such as 1D8D12, are nobody's meaning.
            Ok(meant) if meant.min().is_some() && meant.min() == meant.max() => {}
            Ok(meant) => found.extend(Some(meant.to_string()).filter(|spelling| !found.contains(spelling))),
            Err(next) => {
                queue.extend(next.readings().iter().map(|it| it.text.clone()).chain(repairs(&candidate, &next)))
            }
        }
    }
    let typed: Vec<char> = text.chars().collect();
    let marked = match (refusal.code(), refusal.place()) {
        ("dice-unexpected", Some(place)) if found.is_empty() && typed[place].is_alphabetic() => {
            format!("{} # {}", String::from_iter(&typed[..place]), String::from_iter(&typed[place..]))
        }
        _ => text.to_owned(),
    };
    let refusal = found.into_iter().fold(refusal, |refusal, spelling| refusal.or_read_as(&spelling, &spelling));
    match Expression::read(&marked, true) {
        Ok(plain) if plain.root.has_dice() => {
            refusal.or_read_as(plain.to_string(), phrase!("dice-as-comment", dice = plain.notation()))
        }
        _ => refusal,
    }
}

/// Each way to mend the one place that was refused.
fn repairs(text: &str, refusal: &Problem) -> Vec<String> {
    let typed: Vec<char> = text.chars().collect();
    let Some((head, tail)) = refusal.place().and_then(|place| typed.split_at_checked(place)) else { return Vec::new() };
    let (head, part) = (String::from_iter(head), |from: usize, to: usize| String::from_iter(&tail[from..to]));
    let (head, whole, ascii) = (head.trim_end(), part(0, tail.len()), folded(tail));
    if refusal.code() == "dice-doubtful-label" {
        let end = ascii.find(']').expect("the label was closed");
        return vec![format!("{head}{}{}", part(1, end), part(end + 1, tail.len()))];
    }
    if refusal.code() == "dice-bare-d" {
        return vec![format!("{head}{}", whole.replacen([' ', '　'], "", 1))];
    }
    if !["dice-doubtful-comment", "dice-unexpected", "dice-letter-x"].contains(&refusal.code()) {
        return Vec::new();
    }
    let labelled = |end: usize| match part(0, end).trim_matches([' ', '　', ',', '、', '&', '(', '（']) {
        "" | "and" | "plus" | "と" => head.to_owned(),
        words => format!("{head}[{words}]"),
    };
    let is_number = ascii.starts_with(|c: char| c.is_ascii_digit());
    // Joining `1D8 1D12` would make one number of two.
    let joined = (!is_number || !head.ends_with(char::is_numeric)).then(|| format!("{head}{whole}"));
    let added = |at: usize| format!("{}+{}", labelled(at), part(at, tail.len()));
    match doubt(tail) {
        _ if joined.is_some() && !head.contains(['d', 'D', 'ｄ', 'Ｄ', 'b', 'B']) => joined.into_iter().collect(),
        Some(Doubt::Phrase(range, meaning, number)) => {
            let rest = part(0, range.start) + &part(range.end, tail.len());
            let says_more = rest.contains(|c: char| c.is_alphanumeric() && !"のをでは".contains(c));
            let rest = if says_more { rest.as_str() } else { "" };
            applied(head, meaning, &number).map(|head| format!("{head} {rest}")).into_iter().collect()
        }
        Some(Doubt::Operator(at)) => vec![labelled(at) + &part(at, tail.len())],
        Some(Doubt::Dice(0)) => [added(0)].into_iter().chain(joined).collect(),
        Some(Doubt::Dice(at)) => vec![added(at)],
        Some(Doubt::Fragment) if tail.first().is_some_and(|sign| "✕⨯⋅·∗".contains(*sign)) => {
            vec![format!("{head}*{}", part(1, tail.len()))]
        }
        Some(Doubt::Fragment) if is_number => vec![joined.unwrap_or_else(|| added(0))],
        Some(Doubt::Fragment) if ascii.starts_with('x') => vec![format!("{head}!{}", part(1, tail.len()))],
        Some(Doubt::Fragment) => {
            // The number of `4D6 KH 3` belongs to its modifier.
            let end = ascii.find(' ').filter(|&end| ascii[end + 1..].starts_with(|c: char| c.is_ascii_digit()));
            let end = end.filter(|&end| !ascii[..end].ends_with(|c: char| c.is_ascii_digit()));
            vec![
                end.map_or(format!("{head}{whole}"), |end| {
                    format!("{head}{}{}", part(0, end), part(end + 1, tail.len()))
                }),
            ]
        }
        None if refusal.code() == "dice-doubtful-comment" => joined.into_iter().collect(),
        None => Vec::new(),
    }
}

/// The notation `head` with a rule that was given in words.
fn applied(head: &str, meaning: Meaning, number: &str) -> Option<String> {
    let expression = Expression::read(head, false).ok()?;
    let notation = expression.notation();
    match meaning {
        Meaning::Vary(variation) if expression.has(variation) => None,
        Meaning::Vary(variation) => Some(expression.toggled(variation)?.notation()),
        Meaning::Modifier(spelling) => {
            let end = notation.find(|c: char| !c.is_ascii_alphanumeric() && c != '!').unwrap_or(notation.len());
            Some(format!("{}{}{}", &notation[..end], spelling.replace('#', number), &notation[end..]))
        }
        Meaning::Operation(spelling) if spelling.starts_with(['*', '/']) && expression.root.addends().len() > 1 => {
            Some(format!("({notation}){}", spelling.replace('#', number)))
        }
        Meaning::Operation(spelling) => Some(format!("{notation} {}", spelling.replace('#', number))),
        Meaning::Unclear => None,
    }
}
