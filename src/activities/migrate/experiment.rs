//! An experiment of format 1.

use super::OldRecord;
use crate::activities::experiment::ExperimentRecord;

pub fn migrate(old: &mut OldRecord) -> ExperimentRecord {
    ExperimentRecord { prediction: old.take_prediction(), tallies: old.tallies.take(), stopped: old.stopped }
}
