//! Is this real die fair?

use super::paths;
use crate::labs::{Guesses, certainty};
use crate::say;
use crate::view::{Form, Link, Report, Section, draft};
use asobi_common::Result;
use asobi_common::stats::Tally;
use asobi_dice::{Expression, Fairness, Verdict};

/// Either can come true however often the die is rolled.
const GUESSES: [&str; 2] = ["uneven", "none"];
/// Guesses that are no longer offered, which stored entries may hold.
const FORMER_GUESSES: [&str; 2] = ["fair", "unknown"];

pub fn ask(form: &mut Form) {
    let former = FORMER_GUESSES.into_iter().filter(|&guess| form.given("verdict") == Some(guess));
    form.worded("verdict", "dice-verdict", &GUESSES.into_iter().chain(former).collect::<Vec<_>>(), "");
}

pub fn report(die: &Expression, tally: &Tally, guesses: &Guesses) -> Result<Report> {
    let counts: Vec<u32> = (1..=die.max().unwrap_or(0)).map(|face| tally.count(face)).collect();
    let Fairness { rolls, chance, rolls_needed, verdict, outlier } = Fairness::of(&counts)?;
    let (name, right) = match verdict {
        Verdict::TooFewRolls => ("unknown", "unknown"),
        Verdict::LooksFair => ("fair", "fair"),
        Verdict::Uneven => ("uneven", "uneven"),
        Verdict::Biased => ("biased", "uneven"),
    };
    let finding = match outlier {
        Some(outlier) => {
            let id = format!("dice-fairness-{name}-{}", if outlier.is_frequent { "often" } else { "seldom" });
            say!(&id, face = outlier.index + 1, count = counts[outlier.index], rolls = rolls)
        }
        None => say!(&format!("dice-fairness-{name}"), rolls = rolls, needed = rolls_needed),
    };
    let mut section = Section::new(String::new(), finding);
    let found = if right == "uneven" { "uneven" } else { "none" };
    let answer = guesses.get("verdict").filter(|guess| FORMER_GUESSES.contains(guess)).map_or(found, |_| right);
    section.marks.extend(guesses.mark("verdict", say!(&format!("dice-verdict-{answer}")), |guess| guess == answer));
    section.notes.push(say!("dice-if-even", count = (rolls as f64 / counts.len() as f64 * 10.0).round() / 10.0));
    section.notes.push(certainty(chance));
    if verdict != Verdict::Biased {
        let id = format!("dice-fairness-{name}-note");
        section.interpretation.push(say!(&id, needed = rolls_needed, bias = Fairness::NOTABLE_BIAS));
    }
    section.method = say!("dice-fairness-method");
    section.next.push(Link::new(say!("dice-next-streak"), paths::STREAK, draft(&[("sides", &counts.len())])));
    Ok(section.into())
}
