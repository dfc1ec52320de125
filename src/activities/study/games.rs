//! A study's games on screen: the one that the stage asks for, or a row's.

use super::history::Cause;
use super::{StudyRecord, study};
use crate::activities::game::{Allowed, Played, Table, TableAction};
use crate::activities::{Context, Fixed, not_now};
use crate::labs::{Progress, Row, Task};
use crate::view::{Address, Draft, Form};
use asobi_common::Result;
use serde::{Deserialize, Serialize};

/// A game that was begun and not finished. If a row is typed in its place, it waits until that row is taken off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenGame {
    /// Which game of the plan it is; empty once it was set aside.
    pub key: String,
    /// The set-up of the Play tab that it was played under.
    pub setup: Draft,
    /// Its moves.
    pub played: Played,
}

/// The game on show.
pub struct Seated {
    pub table: Table,
    /// Tells it from the study's other games.
    pub number: usize,
    setup: Draft,
    place: Place,
}

enum Place {
    /// The stage's game, with its key.
    Stage(String),
    /// The row with this index.
    Row(usize),
}

impl StudyRecord {
    pub(super) fn table(&self, context: &Context) -> Result<Seated> {
        let (stage, rows) = (self.stage(context)?.0, &self.progress.rows);
        let (place, setup, played, undo) = match (&context.focus.study.row, stage.task) {
            (Some(id), _) => {
                let index = rows.iter().position(|row| row.id == *id).ok_or_else(not_now)?;
                let (setup, moves) = study(context)?.game_of_row(&rows[index].data).ok_or_else(not_now)?;
                let undo = self.key_if_reopened(index, &setup, context).is_some();
                (Place::Row(index), setup, Played { moves, notes: rows[index].notes.clone() }, undo)
            }
            (None, Task::Play { key, setup, undo }) => {
                let begun = self.games.iter().find(|game| game.key == key);
                (Place::Stage(key), setup, begun.map(|game| game.played.clone()).unwrap_or_default(), undo)
            }
            _ => return Err(not_now()),
        };
        // A branch leads out of a study, and a hand-out has nowhere else to go.
        let branch = !stage.private && context.focus.fixed == Fixed::Nothing;
        let allowed = Allowed { undo, replay: !stage.private, branch, ..Allowed::NOTHING };
        let number = if let Place::Row(index) = place { index } else { rows.len() };
        Ok(Seated { table: Table::open(context.activity.lab(), &setup, played, allowed)?, number, setup, place })
    }

    /// The last row's final move can be taken back if, without that row, the study would ask for the same game.
    fn key_if_reopened(&self, index: usize, played_under: &Draft, context: &Context) -> Option<String> {
        let (last, earlier) = self.progress.rows.split_last()?;
        if index != earlier.len() || !last.source.is_empty() {
            return None;
        }
        let before = Progress { rows: earlier.to_vec(), state: self.progress.state.clone() };
        let mut form = Form::new(context.activity.lab(), "field", &Draft::new());
        match study(context).ok()?.stage(&before, &mut form).ok()?.task {
            Task::Play { key, setup, undo: true } if setup == *played_under => Some(key),
            _ => None,
        }
    }

    pub(super) fn act_at_table(&mut self, action: TableAction, context: &mut Context) -> Result<()> {
        let Seated { mut table, setup, place, number } = self.table(context)?;
        if let Some(moves) = table.act(action, context, number)? {
            go_to_play(setup, &moves, context);
            return Ok(());
        }
        let over = table.is_over()?;
        match place {
            Place::Stage(key) if over => {
                let data = study(context)?.row_of_game(&self.progress, &table.played.moves)?;
                self.games.retain(|game| game.key != key);
                self.progress.rows.push(Row { notes: table.played.notes, ..Row::new(data) });
                self.give_ids(context);
                context.focus.study.row = self.progress.rows.last().map(|row| row.id.clone());
            }
            Place::Stage(key) => self.keep_open(OpenGame { key, setup, played: table.played }),
            Place::Row(index) if over => self.progress.rows[index].notes = table.played.notes,
            Place::Row(index) => {
                let key = self.key_if_reopened(index, &setup, context).ok_or_else(not_now)?;
                self.change(Cause::Removal, self.progress.rows[..index].to_vec(), context)?;
                self.keep_open(OpenGame { key, setup, played: table.played });
                context.focus.study.row = None;
            }
        }
        Ok(())
    }

    fn keep_open(&mut self, game: OpenGame) {
        self.games.retain(|other| other.key != game.key);
        self.games.extend(Some(game).filter(|game| !game.played.moves.is_empty()));
    }

    pub(super) fn restart(&mut self, context: &mut Context) -> Result<()> {
        let Task::Play { key, undo: true, .. } = self.stage(context)?.0.task else { return Err(not_now()) };
        self.games.iter_mut().filter(|game| game.key == key).for_each(|game| game.key.clear());
        context.focus.table = Default::default();
        Ok(())
    }

    pub(super) fn open_aside(&self, place: usize, context: &mut Context) -> Result<()> {
        let game = self.games.get(place).filter(|_| context.focus.fixed == Fixed::Nothing).ok_or_else(not_now)?;
        go_to_play(game.setup.clone(), &game.played.moves, context);
        Ok(())
    }
}

fn go_to_play(mut setup: Draft, moves: &[String], context: &mut Context) {
    setup.insert("moves".to_owned(), moves.join(" "));
    context.go_to(Address::new(&format!("{}/play", context.activity.lab()), setup));
}
