//! Rolls of format 1.

use super::OldRecord;
use crate::activities::rolls::RollsRecord;
use crate::labs::Roll;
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
    let roll = |OldRoll { expression, seed, total }| Roll { expression: Expression::respelt(&expression), seed, total };
    RollsRecord { rolls: old.rolls.drain(..).map(roll).collect() }
}
