//! A game made in the workshop. It is a set-up and nothing more, which the workshop's own page edits.

use super::{Action, Answer, Context, Kind, Moment, View, not_now};
use asobi_common::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What the notebook keeps of a made game, besides its set-up.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DesignRecord {}

impl Kind for DesignRecord {
    fn apply(&mut self, _: &Action, _: &mut Context, _: &mut Moment) -> Result<()> {
        Err(not_now())
    }

    fn view(&self, _: &Context) -> Result<View> {
        Ok(View::default())
    }

    fn job(&self, _: &str, _: Option<Value>, _: &Context) -> Result<Answer> {
        Err(not_now())
    }

    fn is_unfinished(&self, _: &Context) -> bool {
        false
    }
}
