//! A game in a Play tab or a published work.

mod table;

pub use table::{Allowed, GameView, Played, Table, TableAction, TableFocus};

use super::{Action, Answer, Context, Kind, Moment, View, answer, not_now};
use crate::labs::{Built, Game, at_once};
use crate::view::Draft;
use asobi_common::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// What the notebook keeps of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameRecord {
    /// The moves and the notes on them.
    pub played: Played,
}

/// What can be done in a Play tab, besides what the table takes.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum GameAction {
    /// Edits the set-up. After the first move, anything but a name starts a new game.
    Set(Draft),
    /// Starts afresh with the same set-up.
    Anew,
    /// Plays the next game.
    Again,
    /// Starts a new game from a pasted transcript.
    Transcript(String),
}

fn game(context: &Context) -> Result<Rc<dyn Game>> {
    if let Built::Game(game) = context.built()? { Ok(game) } else { Err(not_now()) }
}

impl GameRecord {
    fn table(&self, context: &Context) -> Result<Table> {
        Ok(Table::new(game(context)?, context.activity.lab(), self.played.clone(), Allowed::EVERYTHING))
    }

    fn keep(&mut self, played: Played, context: &mut Context, moment: &Moment) -> Result<()> {
        self.played = played;
        self.table(context)?.check()?;
        if !self.played.moves.is_empty() {
            context.begin(moment);
        }
        Ok(())
    }
}

impl Kind for GameRecord {
    /// The address may hold `moves`, and the `ply` to replay them up to.
    fn open(&mut self, context: &mut Context, moment: &mut Moment) -> Result<()> {
        context.focus.table.ply = context.take_setting("ply").and_then(|ply| ply.parse().ok());
        match context.take_setting("moves").filter(|_| context.is_valid()) {
            Some(moves) => {
                self.keep(Played::of(moves.split_whitespace().map(str::to_owned).collect()), context, moment)
            }
            None => Ok(()),
        }
    }

    fn apply(&mut self, action: &Action, context: &mut Context, moment: &mut Moment) -> Result<()> {
        if let Ok(action) = action.read() {
            let mut table = self.table(context)?;
            let branch = table.apply(action, &mut context.focus.table)?;
            if branch.is_some() {
                context.renew(self, moment);
            }
            return self.keep(branch.map_or(table.played, Played::of), context, moment);
        }
        match action.read()? {
            GameAction::Set(patch) => {
                if self.played.moves.is_empty() {
                    context.start = None;
                } else if !context.only_renames(&patch) {
                    context.renew(self, moment);
                }
                context.edit(patch);
            }
            GameAction::Anew => context.renew(self, moment),
            // A second tap must not rotate the seats twice.
            GameAction::Again if self.played.moves.is_empty() => {}
            GameAction::Again => {
                let patch = game(context)?.again(&context.setup.clean);
                context.renew(self, moment);
                context.edit(patch);
            }
            GameAction::Transcript(text) => {
                let moves = game(context)?.read_transcript(&text)?;
                context.renew(self, moment);
                self.keep(Played::of(moves), context, moment)?;
            }
        }
        Ok(())
    }

    fn view(&self, context: &Context) -> Result<View> {
        let mut view = View::default();
        if context.is_valid() {
            self.table(context)?.show(&mut view, context, 0)?;
            view.work.offer("check", true, context.key(&()));
        }
        Ok(view)
    }

    fn job(&self, name: &str, input: Option<Value>, context: &Context) -> Result<Answer> {
        match name {
            "check" => Ok(answer(at_once(game(context)?.check()))),
            _ => self.table(context)?.job(name, input, context, 0),
        }
    }

    /// Impossible moves, as in a damaged entry, are nothing to carry on with.
    fn is_unfinished(&self, context: &Context) -> bool {
        !self.played.moves.is_empty() && self.table(context).and_then(|table| table.is_over()) == Ok(false)
    }

    fn status(&self, context: &Context) -> Option<String> {
        Some(game(context).ok()?.scene(&self.played.moves).ok()?.status)
    }
}
