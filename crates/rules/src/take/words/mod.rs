//! Reads a rule written as numbers and words, such as `1-3,5`, `odd up to 5` or `奇数個、ただし最大5個まで`.
//!
//! Words can often be grouped in several ways, so every grouping is tried. A reading is *sound* if it groups them
//! as people usually do and each of its items changes what may be taken. The one sound reading is the rule.
//! Otherwise the readings are handed back for the writer to choose from.

mod grammar;
mod items;
mod set;
mod vocabulary;

pub use set::Set;
pub use vocabulary::awaits_number;

use super::tokens::Source;
use asobi_common::{Problem, Result, input, problem};
use items::Reader;
use set::Item;
use vocabulary::Token;

const MAX_GROUPINGS: usize = 200;
const MOST_OFFERED: usize = 3;
/// Readings are compared on the takes up to here, and on those just around each number in the text.
const COMPARED_TO: u32 = 100;

/// What a reading allows, and what speaks against it.
struct Weighed {
    set: Set,
    allowed: Vec<u128>,
    /// How many unusual groupings and idle items it has.
    doubts: usize,
    /// An item that changes nothing.
    idle: Option<Item>,
}

/// The rule's reading or, likeliest first, those that it could have.
pub fn readings(source: &Source) -> Result<Vec<Set>> {
    let tokens = vocabulary::tokens(source)?;
    let compared = compared_takes(&tokens);
    let groupings = groupings(source, &tokens)?;
    let mut all: Vec<Weighed> = groupings.into_iter().map(|(set, unusual)| weigh(set, unusual, &compared)).collect();
    // Nobody sets out a rule in order to allow nothing, or everything.
    let is_all = |reading: &Weighed, bits| reading.allowed.iter().all(|&chunk| chunk == bits);
    for bits in [0, u128::MAX] {
        if !all.iter().all(|reading| is_all(reading, bits)) {
            all.retain(|reading| !is_all(reading, bits));
        }
    }
    let mut distinct: Vec<Weighed> = Vec::new();
    while let Some(likeliest) = (0..all.len()).min_by_key(|&index| all[index].doubts) {
        let reading = all.remove(likeliest);
        all.retain(|other| other.allowed != reading.allowed);
        distinct.push(reading);
    }
    match &distinct[0] {
        Weighed { doubts: 0, .. } => distinct.retain(|reading| reading.doubts == 0),
        // "1 or all" means the whole pile, not any number.
        only @ Weighed { idle: Some(item), .. } if is_all(only, u128::MAX) => {
            return Err(problem!("take-idle", given = input::excerpt(&item.text)).at(item.place));
        }
        _ => {}
    }
    Ok(distinct.into_iter().take(MOST_OFFERED).map(|reading| reading.set).collect())
}

/// Reads the tokens once for every way through the grammar's forks. Gives each result with its count of unusual turns.
fn groupings(source: &Source, tokens: &[(Token, usize)]) -> Result<Vec<(Set, usize)>> {
    let (mut found, mut turns, mut refusal) = (Vec::new(), Vec::new(), None::<Problem>);
    for _ in 0..MAX_GROUPINGS {
        let mut reader = Reader::new(source, tokens, turns);
        match reader.rule() {
            Ok(set) => found.push((set, reader.unusual)),
            Err(problem) => refusal = refusal.filter(|first| first.place() >= problem.place()).or(Some(problem)),
        }
        turns = reader.turns;
        let Some(fork) = turns.iter().rposition(|&first_way| first_way) else {
            return refusal.filter(|_| found.is_empty()).map_or(Ok(found), Err);
        };
        turns.truncate(fork);
        turns.push(false);
    }
    Err(problem!("take-too-complex"))
}

/// A whole number of chunks of 128.
fn compared_takes(tokens: &[(Token, usize)]) -> Vec<u32> {
    let mut takes: Vec<u32> = (1..=COMPARED_TO).collect();
    for &(token, _) in tokens {
        if let Token::Number(number) | Token::CommaOrThousands(number) = token {
            takes.extend(((number as u32).saturating_sub(2)..=number as u32 + 2).filter(|&take| take > COMPARED_TO));
        }
    }
    takes.resize(takes.len().next_multiple_of(128), 1);
    takes
}

fn weigh(set: Set, unusual: usize, compared: &[u32]) -> Weighed {
    let items = set.items();
    let (mut allowed, mut matters) = (Vec::new(), vec![false; items.len()]);
    for takes in compared.chunks(128) {
        let bits = |item: &&Item| {
            takes.iter().fold(0, |bits, &take| bits << 1 | u128::from(item.formula.holds(take as usize)))
        };
        let mut by_place = vec![0; items.iter().map(|item| item.place + 1).max().unwrap_or(0)];
        items.iter().for_each(|item| by_place[item.place] = bits(item));
        let without = |place| set.bits(&|item| (Some(item.place) != place).then(|| by_place[item.place]));
        let whole = without(None);
        for (item, matters) in items.iter().zip(&mut matters) {
            // "Any" and "1 or more" only set the scene.
            *matters = *matters || by_place[item.place] == u128::MAX || without(Some(item.place)) != whole;
        }
        allowed.extend(whole);
    }
    let idle: Vec<&Item> =
        items.into_iter().zip(matters).filter_map(|(item, matters)| (!matters).then_some(item)).collect();
    Weighed { doubts: unusual + idle.len(), idle: idle.first().copied().cloned(), allowed, set }
}
