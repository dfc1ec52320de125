//! A game of format 1.

use super::OldRecord;
use crate::activities::game::{GameRecord, Played};
use std::mem::take;

pub fn migrate(old: &mut OldRecord) -> GameRecord {
    let mut played = Played { moves: take(&mut old.game.moves), notes: take(&mut old.game.notes) };
    let start = played.take_start();
    if !start.is_empty() {
        // The position counted as the first move.
        let renumber = |(key, note): (String, String)| {
            let (number, field) = key.split_once('.').unwrap_or_default();
            (format!("{}.{field}", number.parse().unwrap_or(1usize).max(2) - 1), note)
        };
        played.notes = played.notes.into_iter().map(renumber).collect();
    }
    old.setup.extend(start);
    GameRecord::of(played)
}
