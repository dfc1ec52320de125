//! Rolling dice. Unlike a game's moves, the history outlives a change of set-up.

use super::{Action, Answer, Context, Kind, Moment, View, answer, not_now};
use crate::labs::{Built, Roll, Roller, at_once};
use crate::view::Draft;
use asobi_common::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// The screens whose record is of this kind.
pub const PATHS: &[&str] = &["dice/play"];
/// The most rolls in one entry; the next roll begins another.
const MOST_ROLLS: usize = 500;

/// What the notebook keeps of a run of rolls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct RollsRecord {
    /// The rolls, oldest first.
    pub rolls: Vec<Roll>,
}

/// What can be done with dice.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum RollsAction {
    /// Edits the set-up.
    Set(Draft),
    /// Rolls the dice.
    Roll,
    /// Starts an empty history.
    Anew,
}

fn roller(context: &Context) -> Result<Rc<dyn Roller>> {
    if let Built::Roller(roller) = context.built()? { Ok(roller) } else { Err(not_now()) }
}

impl Kind for RollsRecord {
    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        match action.read()? {
            RollsAction::Set(patch) => context.edit(patch),
            RollsAction::Roll => {
                let roller = roller(context)?;
                if self.rolls.len() >= MOST_ROLLS {
                    context.renew(self, moment);
                }
                context.begin(moment);
                self.rolls.push(roller.roll(&mut moment.generator));
            }
            RollsAction::Anew => context.renew(self, moment),
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        let Ok(roller) = roller(context) else { return Ok(View::default()) };
        let mut view = View { tray: Some(roller.tray(&self.rolls)), ..View::default() };
        view.work.offer("review", !self.rolls.is_empty(), context.key(&self.rolls.last()));
        view.work.offer("check", true, context.key(&()));
        Ok(view)
    }

    fn job(&self, name: &str, _: Option<Value>, context: &Context) -> Result<Answer> {
        match name {
            "review" => Ok(answer(at_once(roller(context)?.review(&self.rolls)))),
            "check" => Ok(answer(at_once(roller(context)?.check()))),
            _ => Err(not_now()),
        }
    }

    fn is_unfinished(&self, _: &Context) -> bool {
        false
    }
}
