//! A game made in the workshop. It is a set-up and the earlier ones, which the workshop's own page edits.

use super::{Action, Context, Kind, Moment, not_now};
use asobi_common::Result;
use serde::{Deserialize, Serialize};

/// What the notebook keeps of a made game, besides its set-up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct DesignRecord {
    /// Its earlier rules, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub past: Vec<String>,
}

impl Kind for DesignRecord {
    fn apply(&mut self, _: &Action, _: &mut Context, _: &mut Moment) -> Result<()> {
        Err(not_now())
    }
}
