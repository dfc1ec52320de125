//! The history as a list, newest first, with each roll's dice.

use super::history::{Batch, History, generators};
use super::tray::listed;
use super::words::{result, whole};
use crate::say;
use crate::text::list;
use crate::view::{Log, LoggedRoll, LoggedRun};
use asobi_common::stats::Generator;
use asobi_dice::Expression;

/// Rolls on one page of the list.
const PAGE: usize = 600;
/// A roll with more work in it than this is listed by its total alone.
const MOST_STEPS: f64 = 50.0;

/// One page of the history, counted from the newest.
pub fn log(history: &History, page: usize) -> Log {
    let (mut runs, mut number) = (Vec::new(), history.rolls());
    let (mut skipped, mut room) = (page.saturating_mul(PAGE), PAGE);
    for run in history.0.iter().rev() {
        let (mut rolls, mut expression) = (Vec::new(), None);
        for batch in run.batches.iter().rev() {
            let (totals, first) = (batch.totals(), number.saturating_sub(batch.rolls()));
            let end = totals.len().saturating_sub(skipped);
            let start = end.saturating_sub(room);
            if let (Batch::Written { counts, .. }, 0, 1..) = (batch, skipped, room) {
                let counts = counts.iter().map(|(face, count)| say!("dice-face-count", face = face, count = count));
                rolls.push(LoggedRoll { number, dice: list(counts), total: String::new() });
            } else if start < end {
                let expression = expression.get_or_insert_with(|| Expression::parse(&run.dice).ok()).as_ref();
                let seed = if let Batch::Screen { seed, .. } = batch { seed } else { "" };
                let mut generators = generators(seed).skip(start);
                let roll =
                    |index: usize| logged(first + index as u32 + 1, totals[index], expression, generators.next());
                rolls.extend((start..end).map(roll).collect::<Vec<_>>().into_iter().rev());
            }
            (skipped, room, number) = (skipped.saturating_sub(totals.len()), room - (end - start), first);
        }
        runs.extend((!rolls.is_empty()).then(|| LoggedRun { dice: run.dice.clone(), rolls }));
    }
    Log { runs, pages: history.listed().div_ceil(PAGE) }
}

fn logged(number: u32, total: i64, expression: Option<&Expression>, generator: Option<Generator>) -> LoggedRoll {
    let mut logged = LoggedRoll { number, dice: String::new(), total: whole(total) };
    let Some(expression) = expression else { return logged };
    logged.total = result(expression, total);
    if let Some(mut generator) = generator.filter(|_| expression.steps() <= MOST_STEPS) {
        let roll = expression.roll(&mut generator);
        let faces: Vec<String> = roll.terms.iter().flat_map(|term| &term.dice).map(listed).collect();
        // A lone die is not said twice.
        if faces != [roll.tested.unwrap_or(total).to_string()] {
            logged.dice = faces.join(" ");
        }
        if let Some(tested) = roll.tested {
            logged.total = format!("{} {}", whole(tested), logged.total);
        }
    }
    logged
}
