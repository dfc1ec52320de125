//! A study of format 1.

use super::OldRecord;
use crate::activities::game::Played;
use crate::activities::study::StudyRecord;
use std::mem::take;

pub type OldProgress = crate::labs::Progress;

pub fn migrate(old: &mut OldRecord) -> StudyRecord {
    StudyRecord {
        prediction: old.take_prediction(),
        progress: take(&mut old.progress),
        game: Played { moves: take(&mut old.game.moves), notes: take(&mut old.game.notes) },
        game_setup: old.game.setup.take(),
        pool: old.pool,
        answers: take(&mut old.answers),
        typed_row: take(&mut old.typed_row),
    }
}
