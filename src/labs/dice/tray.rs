//! Lays a roll out die by die.

use super::words::{ends, result, whole};
use super::{History, totals};
use crate::say;
use crate::text::list;
use crate::view::{Fact, Handful, PadKey, Throw, Tray};
use asobi_common::stats::{Seed, Tally};
use asobi_dice::{Die, Expression};

const MOST_DRAWN: usize = 120;
const MOST_LISTED: usize = asobi_dice::limits::DICE as usize;
const MOST_SPOKEN: usize = 20;
const MOST_KEYS: usize = asobi_dice::limits::TALLIED_FACES;
const SIGNS: [(&str, &str); 6] = [
    ("↻", "dice-sign-rerolled"),
    ("!", "dice-sign-exploded"),
    ("×", "dice-sign-dropped"),
    ("✓", "dice-sign-success"),
    ("▼", "dice-sign-failure"),
    ("→", "dice-sign-clamped"),
];

/// The dice of a roll, term by term, as far as they can be drawn.
pub fn handfuls(expression: &Expression, roll: asobi_dice::Roll) -> Vec<Handful> {
    laid_out(expression, Some(roll), 1).handfuls
}

/// The tray with the latest roll in it, or else with the blank dice of `expression`.
pub fn tray(expression: &Expression, history: &History) -> Tray {
    laid_out(expression, history.latest(expression), history.rolls() as usize)
}

/// A button for each total that real dice can come to, unless there are too many.
pub fn keys(expression: &Expression, tally: &Tally) -> Option<Vec<PadKey>> {
    let pips = expression.notation() == "1D6";
    let key = |total| {
        let face = Throw { face: result(expression, total), pips, ..Throw::default() };
        PadKey { total, face, count: tally.count(total) }
    };
    Some(totals(expression, MOST_KEYS)?.into_iter().map(key).collect())
}

fn laid_out(expression: &Expression, latest: Option<asobi_dice::Roll>, number: usize) -> Tray {
    let ([min, max], is_blank) = (ends(expression), latest.is_none());
    let range = if expression.is_test() { String::new() } else { say!("dice-range", min = min, max = max) };
    let mut tray = Tray { notation: expression.to_string(), range, ..Tray::default() };
    let roll = latest.unwrap_or_else(|| expression.roll(&mut Seed(0).stream(0)));
    let (mut room, mut rest, mut undrawn) = (MOST_DRAWN, Vec::new(), 0);
    for term in &roll.terms {
        let mut throws = Vec::new();
        // A die that exploded into another is not one of those picked up.
        for die in term.dice.iter().filter(|die| !(is_blank && die.exploded && die.faces.len() == 1)) {
            let own = if is_blank { 1 } else { die.rerolled.len() + die.faces.len() };
            if undrawn > 0 || own > room {
                undrawn += 1;
                rest.extend((!is_blank && undrawn <= MOST_LISTED).then(|| listed(die)));
            } else if is_blank {
                throws.push(Throw { face: "?".to_owned(), ..Throw::default() });
            } else {
                throws.extend(throws_of(die, term.fudge));
            }
            room = room.saturating_sub(own);
        }
        let solid = match term.dice.first().map_or(0, |die| die.sides) {
            _ if term.fudge => 6,
            66 => 6,
            sides @ (4 | 6 | 8 | 10 | 12 | 20 | 100) => sides,
            _ => 0,
        };
        let label = term.label.clone().or_else(|| (roll.terms.len() > 1).then(|| term.notation.clone()));
        tray.handfuls.extend((!throws.is_empty()).then(|| Handful { label: label.unwrap_or_default(), solid, throws }));
    }
    rest.extend((!is_blank && undrawn > MOST_LISTED).then(|| "…".to_owned()));
    tray.rest = (undrawn > 0).then(|| Fact { label: say!("dice-undrawn", count = undrawn), value: rest.join(" ") });
    if !is_blank {
        let throws: Vec<&Throw> = tray.handfuls.iter().flat_map(|handful| &handful.throws).collect();
        let used = SIGNS.iter().filter(|(sign, _)| throws.iter().any(|throw| throw.signs.contains(sign)));
        tray.legend = used.map(|(sign, id)| Fact { label: (*sign).to_owned(), value: say!(id) }).collect();
        let label = if expression.is_test() { say!("dice-result") } else { say!("dice-total") };
        let value = result(expression, roll.total);
        let more = (throws.len() > MOST_SPOKEN).then(|| "…".to_owned());
        let faces = list(throws.iter().take(MOST_SPOKEN).map(|throw| spoken(throw)).chain(more));
        tray.spoken = say!("dice-spoken", number = number, label = &label, total = &value, faces = faces);
        // A lone number only repeats the total, and a test's result is shown in words.
        let working = roll.sum.split(" → ").next().filter(|working| working.contains(' '));
        (tray.number, tray.total) = (number, Some(Fact { label, value }));
        tray.sum = working.unwrap_or_default().to_owned();
    }
    tray
}

fn throws_of(die: &Die, fudge: bool) -> Vec<Throw> {
    let throw = |face: i64, out, signs| {
        let face = if fudge { ["−", "0", "+"][(face + 1) as usize].to_owned() } else { face.to_string() };
        Throw { face, pips: die.sides == 6, out, signs }
    };
    let mut throws: Vec<Throw> = die.rerolled.iter().map(|&face| throw(face, true, SIGNS[0].0.to_owned())).collect();
    let is_clamped = die.faces.iter().sum::<i64>() != die.value;
    for (index, &face) in die.faces.iter().enumerate() {
        let last = index + 1 == die.faces.len();
        let exploded = die.exploded && (!last || index == 0);
        let shown = [false, exploded, !die.kept, last && die.success, last && die.failure, last && is_clamped];
        let mut signs: String = SIGNS.iter().zip(shown).filter(|(_, shown)| *shown).map(|(sign, _)| sign.0).collect();
        signs.extend((last && is_clamped).then(|| whole(die.value)));
        throws.push(throw(face, !die.kept, signs));
    }
    throws
}

pub fn listed(die: &Die) -> String {
    if die.kept { die.value.to_string() } else { format!("({})", die.value) }
}

fn spoken(throw: &Throw) -> String {
    let meanings = SIGNS.iter().filter(|(sign, _)| throw.signs.contains(sign));
    meanings.fold(throw.face.clone(), |words, (_, id)| format!("{words} ({})", say!(id)))
}
