//! A game of format 1.

use super::OldRecord;
use crate::activities::game::{GameRecord, Played};
use std::mem::take;

pub fn migrate(old: &mut OldRecord) -> GameRecord {
    GameRecord { played: Played { moves: take(&mut old.game.moves), notes: take(&mut old.game.notes) } }
}
