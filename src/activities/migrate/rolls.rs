//! Rolls of format 1, in which the odds and the fairness of a die were experiments.

use super::OldRecord;
use crate::activities::rolls::RollsRecord;
use crate::labs::dice::Batch;
use crate::labs::{self, Built};
use asobi_dice::Expression;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldRoll {
    expression: String,
    seed: String,
    total: i64,
}

/// Any remark after the dice used to be a comment, and stays one.
pub fn respell_notation(old: &mut OldRecord) {
    let is_notation = |key: &str| old.activity.starts_with("dice/") && key.rsplit('.').next() == Some("roll");
    for (_, text) in old.setup.iter_mut().filter(|(key, _)| is_notation(key)) {
        *text = Expression::respelt(text);
    }
}

pub fn migrate(old: &mut OldRecord) -> RollsRecord {
    respell_notation(old);
    let mut record = RollsRecord { prediction: old.take_prediction(), ..RollsRecord::default() };
    for OldRoll { expression, seed, total } in old.rolls.drain(..) {
        record.history.add(Expression::respelt(&expression), Batch::Screen { seed, totals: vec![total] });
    }
    let in_order = old.setup.remove("inOrder").is_some_and(|it| it == "yes");
    if let Some(text) = old.setup.remove("tally") {
        match labs::find(&old.activity).and_then(|activity| activity.read(&old.setup, None).1) {
            Some(Built::Roller(die)) => record.take_former_tally(text, in_order, die.expression()),
            _ => record.written = text,
        }
    }
    record.checked = old.tallies.take().map(|_| record.history.rolls());
    record
}
