//! Rolls of format 1.

use super::OldRecord;
use crate::activities::rolls::RollsRecord;
use crate::labs::Roll;
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OldRoll {
    expression: String,
    seed: String,
    total: i64,
}

pub fn migrate(old: &mut OldRecord) -> RollsRecord {
    let roll = |OldRoll { expression, seed, total }| Roll { expression, seed, total };
    RollsRecord { rolls: old.rolls.drain(..).map(roll).collect() }
}
