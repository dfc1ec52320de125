//! The game on the table, whether in a Play tab or a study: moves, undo, replay, branches and notes.

use super::{Fixed, Moment, Played, Session, not_now};
use crate::labs::{self, Activity, Built, Game, Task};
use crate::say;
use crate::text::list;
use crate::view::{Draft, Fact, Field, Form, Mover, Scene};
use asobi_common::stats::Work;
use asobi_common::{Result, problem};
use serde::Serialize;
use std::rc::Rc;

/// Far more moves than the longest game has.
const MOST_MOVES: usize = 5000;

/// The game on show.
pub(super) struct Table {
    pub game: Rc<dyn Game>,
    setup: Draft,
    pub moves: Vec<String>,
    notes: Draft,
    undo: bool,
    /// Whether it belongs to a study, where nothing may help a player.
    in_study: bool,
    /// Whether a participant has the screen, who gets no replay either.
    pub private: bool,
}

/// A game as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub(super) struct GameView {
    pub scene: Scene,
    /// How many moves are on show.
    pub ply: usize,
    /// How many the game has.
    pub length: usize,
    pub over: bool,
    can_undo: bool,
    can_hint: bool,
    can_branch: bool,
    /// Whether it may be replayed and annotated.
    open: bool,
    insight: Vec<String>,
    /// The note on the last move on show.
    note: Vec<Field>,
    notes: Vec<Fact>,
    transcript: Option<String>,
    how_to_play: String,
}

impl Table {
    fn note_fields(&self, lab: &'static str, ply: usize, log: &[String]) -> Vec<Field> {
        let mut form = Form::new(lab, "field", &self.notes);
        if let Some(line) = ply.checked_sub(1).and_then(|index| log.get(index)) {
            form.group(&ply.to_string(), say!("numbered-move", number = ply, move = line), |form| {
                self.game.ask_about_move(form)
            });
        }
        form.finish().fields
    }

    /// Every note, under the move that it is about.
    pub fn notes(&self, lab: &'static str, log: &[String]) -> Vec<Fact> {
        let noted = |ply: &usize| self.notes.keys().any(|key| key.split('.').next() == Some(&ply.to_string()));
        (1..=self.moves.len()).filter(noted).flat_map(|ply| Field::facts(&self.note_fields(lab, ply, log))).collect()
    }

    /// How many moves are left once the last move by a person is taken back.
    fn length_after_undo(&self) -> Option<usize> {
        let by_person =
            |length: &usize| self.game.scene(&self.moves[..*length]).is_ok_and(|scene| scene.mover == Mover::Person);
        // Six seats with one person put at most five computer moves after theirs; passes may put more.
        (0..self.moves.len()).rev().take(64).find(by_person).filter(|_| self.undo)
    }
}

impl Session {
    fn play_activity(&self) -> &'static Activity {
        labs::find(&format!("{}/play", self.activity.lab())).expect("every lab has a Play tab")
    }

    pub(super) fn table(&self) -> Result<Table> {
        let Played { moves, notes, setup: pinned } = self.record.game.clone();
        let study = match self.built()? {
            Built::Game(game) => {
                let setup = self.record.setup.clone();
                return Ok(Table { game, setup, moves, notes, undo: true, in_study: false, private: false });
            }
            Built::Study(study) if self.record.start.is_some() => study,
            _ => return Err(not_now()),
        };
        let stage = self.stage()?.0;
        let (setup, moves, notes, undo) = match (self.focus.row, stage.task) {
            (Some(index), _) => {
                let row = self.record.progress.rows.get(index).ok_or_else(not_now)?;
                let (setup, moves) = study.game_of_row(row).ok_or_else(not_now)?;
                (setup, moves, row.notes.clone(), false)
            }
            (None, Task::Play { setup, undo }) => (pinned.unwrap_or(setup), moves, notes, undo),
            _ => return Err(not_now()),
        };
        match self.play_activity().read(&setup, None) {
            (_, Some(Built::Game(game))) => {
                Ok(Table { game, setup, moves, notes, undo, in_study: true, private: stage.private })
            }
            (filled, _) => Err(filled.problem.unwrap_or_else(not_now)),
        }
    }

    pub(super) fn game_is_over(&self) -> bool {
        self.table().and_then(|table| table.game.scene(&table.moves)).is_ok_and(|scene| scene.mover == Mover::Nobody)
    }

    /// In a Play tab, whose turn it is or how the game ended.
    pub fn status(&self) -> Option<String> {
        let Some(Built::Game(game)) = &self.built else { return None };
        Some(game.scene(&self.record.game.moves).ok()?.status)
    }

    /// How many moves are on show.
    fn ply(&self, table: &Table) -> usize {
        self.focus.ply.filter(|_| !table.private).unwrap_or(usize::MAX).min(table.moves.len())
    }

    pub(super) fn game_view(&self) -> Result<GameView> {
        let (table, lab) = (self.table()?, self.activity.lab());
        let (ply, length, whole) = (self.ply(&table), table.moves.len(), table.game.scene(&table.moves)?);
        let over = whole.mover == Mover::Nobody;
        let (note, notes) = (table.note_fields(lab, ply, &whole.log), table.notes(lab, &whole.log));
        let scene = if ply < length { table.game.scene(&table.moves[..ply])? } else { whole };
        Ok(GameView {
            can_undo: ply == length && table.length_after_undo().is_some(),
            can_hint: scene.mover == Mover::Person && !table.in_study && table.game.gives_hints(),
            can_branch: self.can_branch(&table),
            open: !table.private,
            insight: if over && self.focus.ply.is_some() && !table.private {
                table.game.insight(&table.moves, ply)
            } else {
                Vec::new()
            },
            transcript: table.game.transcript(&table.moves),
            how_to_play: table.game.how_to_play(),
            scene,
            ply,
            length,
            over,
            note,
            notes,
        })
    }

    /// The computer's move, or a hint, in the position on show.
    pub fn think(&self) -> Result<Work<String>> {
        let table = self.table()?;
        let moves = &table.moves[..self.ply(&table)];
        if table.game.scene(moves)?.mover == Mover::Nobody {
            return Err(not_now());
        }
        let stream = self.record.progress.rows.len() * MOST_MOVES + moves.len();
        table.game.think(moves, self.record.seed.stream(stream as u32))
    }

    pub(super) fn play(&mut self, play: String, moment: &mut Moment) -> Result<()> {
        let mut table = self.table()?;
        if self.ply(&table) < table.moves.len() {
            return self.branch(Some(play), moment);
        }
        table.moves.push(play);
        let over = table.game.scene(&table.moves)?.mover == Mover::Nobody;
        self.begin(moment);
        self.focus.ply = None;
        match self.built()? {
            Built::Study(study) if over => {
                let cells = study.row_of_game(&self.record.progress, &table.setup, &table.moves)?;
                self.add_played_row(cells, table.notes)?;
                self.record.game = Played::default();
                self.copy_notes_to_sheet()
            }
            _ => {
                self.record.game =
                    Played { moves: table.moves, notes: table.notes, setup: table.in_study.then_some(table.setup) };
                Ok(())
            }
        }
    }

    pub(super) fn undo(&mut self) -> Result<()> {
        if let Some(length) = self.table()?.length_after_undo() {
            let Played { moves, notes, setup } = &mut self.record.game;
            moves.truncate(length);
            setup.take_if(|_| length == 0);
            notes.retain(|key, _| {
                key.split('.').next().and_then(|ply| ply.parse().ok()).is_some_and(|ply: usize| ply <= length)
            });
            self.focus.ply = None;
        }
        Ok(())
    }

    /// A branch leads out of a study, and a published study has nowhere else to go.
    fn can_branch(&self, table: &Table) -> bool {
        !table.private && (!table.in_study || self.focus.fixed == Fixed::Nothing)
    }

    /// Starts a game of its own from the position on show, so the record stays as it was played.
    pub(super) fn branch(&mut self, play: Option<String>, moment: &mut Moment) -> Result<()> {
        let mut table = self.table()?;
        if !self.can_branch(&table) {
            return Err(not_now());
        }
        table.moves.truncate(self.ply(&table));
        table.moves.extend(play);
        table.game.scene(&table.moves)?;
        self.activity = self.play_activity();
        self.renew(table.setup, moment);
        self.begin_with(table.moves, moment)
    }

    pub(super) fn read_transcript(&mut self, text: &str, moment: &mut Moment) -> Result<()> {
        let Built::Game(game) = self.built()? else { return Err(not_now()) };
        let moves = game.read_transcript(text)?;
        self.renew(self.record.setup.clone(), moment);
        self.begin_with(moves, moment)
    }

    pub(super) fn begin_with(&mut self, moves: Vec<String>, moment: &Moment) -> Result<()> {
        if moves.len() > MOST_MOVES {
            return Err(problem!("list-length", min = 0, max = MOST_MOVES).in_field("moves"));
        }
        self.table()?.game.scene(&moves)?;
        if !moves.is_empty() {
            self.begin(moment);
        }
        self.record.game.moves = moves;
        Ok(())
    }

    pub(super) fn annotate(&mut self, patch: Draft) -> Result<()> {
        let row = self.focus.row.and_then(|index| self.record.progress.rows.get_mut(index));
        row.map_or(&mut self.record.game.notes, |row| &mut row.notes).extend(patch);
        self.copy_notes_to_sheet()
    }

    /// Repeats the notes on the game on show in its row, so that they reach paper and spreadsheets.
    fn copy_notes_to_sheet(&mut self) -> Result<()> {
        let Some(index) = self.focus.row else { return Ok(()) };
        let table = self.table()?;
        let notes = table.notes(self.activity.lab(), &table.game.scene(&table.moves)?.log);
        if let Some(cell) = self.record.progress.rows.get_mut(index).and_then(|row| row.cells.get_mut("moveNotes")) {
            *cell = list(notes.iter().map(|fact| format!("{} ({})", fact.label, fact.value)));
        }
        Ok(())
    }
}
