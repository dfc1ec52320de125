//! The game on the table, whether in a Play tab or a study: moves, undo, replay, branches and notes.

use crate::activities::{Answer, Context, View, answer, not_now};
use crate::labs::{self, Built, Game};
use crate::say;
use crate::view::{Draft, Fact, Field, Form, Mover, Scene};
use asobi_common::{Result, problem};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

/// Far more moves than the longest game has.
const MOST_MOVES: usize = 5000;

/// A game's moves and the notes on them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Played {
    /// The moves.
    pub moves: Vec<String>,
    /// Keys are `<move's number>.<field>`.
    #[serde(skip_serializing_if = "Draft::is_empty")]
    pub notes: Draft,
}

impl Played {
    /// These moves, with no notes.
    pub fn of(moves: Vec<String>) -> Self {
        Self { moves, notes: Draft::new() }
    }
}

/// What the people at a table may do besides moving.
#[derive(Clone, Copy)]
pub struct Allowed {
    /// Take a move back.
    pub undo: bool,
    /// Ask for a hint.
    pub hints: bool,
    /// Replay, annotate and review the game.
    pub replay: bool,
    /// Start a game of its own from a position.
    pub branch: bool,
}

impl Allowed {
    /// As in a Play tab.
    pub const EVERYTHING: Self = Self { undo: true, hints: true, replay: true, branch: true };
    /// Nothing but moving. A study allows more by name, so that any new aid stays out of it.
    pub const NOTHING: Self = Self { undo: false, hints: false, replay: false, branch: false };
}

/// What can be done at a table.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum TableAction {
    /// Makes a move. In a replay it starts a branch.
    Play(String),
    /// Takes back the last move that a person made.
    Undo,
    /// Shows the position after so many moves, or the present one.
    Rewind(Option<usize>),
    /// Starts a new game from the position on show.
    Branch,
    /// Edits the notes on a move.
    Note(Draft),
}

/// What is on show of a game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(default)]
pub struct TableFocus {
    /// In a replay, how many moves are shown.
    pub ply: Option<usize>,
}

/// A game as the page shows it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    scene: Scene,
    /// How many moves are on show.
    ply: usize,
    /// How many the game has.
    length: usize,
    over: bool,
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

/// A game with its moves. Whoever embeds it stores [`Table::played`] after each action.
pub struct Table {
    game: Rc<dyn Game>,
    lab: &'static str,
    /// The moves and notes.
    pub played: Played,
    allowed: Allowed,
}

impl Table {
    pub(super) fn new(game: Rc<dyn Game>, lab: &'static str, played: Played, allowed: Allowed) -> Self {
        Self { game, lab, played, allowed }
    }

    /// The game of a lab's Play tab under this set-up.
    pub fn open(lab: &'static str, setup: &Draft, played: Played, allowed: Allowed) -> Result<Self> {
        match labs::find(&format!("{lab}/play")).ok_or_else(not_now)?.read(setup, None) {
            (_, Some(Built::Game(game))) => Ok(Self::new(game, lab, played, allowed)),
            (filled, _) => Err(filled.problem.unwrap_or_else(not_now)),
        }
    }

    /// Refuses moves that are illegal or too many.
    pub fn check(&self) -> Result<()> {
        if self.played.moves.len() > MOST_MOVES {
            return Err(problem!("list-length", min = 0, max = MOST_MOVES).in_field("moves"));
        }
        self.game.scene(&self.played.moves).map(drop)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> Result<bool> {
        Ok(self.game.scene(&self.played.moves)?.mover == Mover::Nobody)
    }

    /// Does an action. One that branches leaves this game as it was played, and returns the moves of the new one.
    pub fn apply(&mut self, action: TableAction, focus: &mut TableFocus) -> Result<Option<Vec<String>>> {
        let ply = self.ply(focus);
        match action {
            TableAction::Play(play) if ply < self.played.moves.len() => return self.branch(ply, Some(play)).map(Some),
            TableAction::Branch => return self.branch(ply, None).map(Some),
            TableAction::Play(play) => {
                self.played.moves.push(play);
                self.check()?;
                focus.ply = None;
            }
            TableAction::Undo => {
                if let Some(length) = self.length_after_undo() {
                    self.played.moves.truncate(length);
                    self.played.notes.retain(|key, _| noted_move(key).is_some_and(|number| number <= length));
                    focus.ply = None;
                }
            }
            TableAction::Rewind(ply) => focus.ply = ply,
            TableAction::Note(patch) => self.played.notes.extend(patch),
        }
        Ok(None)
    }

    /// Puts the game and its slow jobs on the screen. `number` tells the games of one record apart.
    pub fn show(&self, view: &mut View, context: &Context, number: usize) -> Result<()> {
        let (moves, focus, allowed) = (&self.played.moves, &context.focus.table, self.allowed);
        let (ply, length, whole) = (self.ply(focus), moves.len(), self.game.scene(moves)?);
        let over = whole.mover == Mover::Nobody;
        let (note, notes) = (self.note_fields(ply, &whole.log), self.notes(&whole.log));
        let scene = if ply < length { self.game.scene(&moves[..ply])? } else { whole };
        let key = context.key(&(context.seed, moves, number));
        view.work.offer("think", scene.mover == Mover::Computer && ply == length, key);
        view.work.offer("review", over && allowed.replay, key);
        let explains = over && focus.ply.is_some() && allowed.replay;
        view.game = Some(GameView {
            can_undo: ply == length && self.length_after_undo().is_some(),
            can_hint: scene.mover == Mover::Person && allowed.hints && self.game.gives_hints(),
            can_branch: allowed.branch,
            open: allowed.replay,
            insight: if explains { self.game.insight(moves, ply) } else { Vec::new() },
            transcript: self.game.transcript(moves),
            how_to_play: self.game.how_to_play(),
            scene,
            ply,
            length,
            over,
            note,
            notes,
        });
        Ok(())
    }

    /// Begins a job that [`Table::show`] offered. `think` gives the computer's move, or a hint.
    pub fn job(&self, name: &str, _input: Option<Value>, context: &Context, number: usize) -> Result<Answer> {
        let shown = &self.played.moves[..self.ply(&context.focus.table)];
        match name {
            "think" if self.game.scene(shown)?.mover != Mover::Nobody => {
                let stream = number * MOST_MOVES + shown.len();
                self.game.think(shown, context.seed.stream(stream as u32)).map(answer)
            }
            "review" if self.is_over()? => Rc::clone(&self.game).review(&self.played.moves).map(answer),
            _ => Err(not_now()),
        }
    }

    /// Every note in words, under the move that it is about.
    pub fn worded_notes(&self) -> Result<Vec<Fact>> {
        Ok(self.notes(&self.game.scene(&self.played.moves)?.log))
    }

    /// How many moves are on show.
    fn ply(&self, focus: &TableFocus) -> usize {
        focus.ply.filter(|_| self.allowed.replay).unwrap_or(usize::MAX).min(self.played.moves.len())
    }

    fn branch(&self, ply: usize, play: Option<String>) -> Result<Vec<String>> {
        if !self.allowed.branch {
            return Err(not_now());
        }
        let moves: Vec<String> = self.played.moves[..ply].iter().cloned().chain(play).collect();
        self.game.scene(&moves).map(|_| moves)
    }

    fn note_fields(&self, ply: usize, log: &[String]) -> Vec<Field> {
        let mut form = Form::new(self.lab, "field", &self.played.notes);
        if let Some(line) = ply.checked_sub(1).and_then(|index| log.get(index)) {
            form.group(&ply.to_string(), say!("numbered-move", number = ply, move = line), |form| {
                self.game.ask_about_move(form)
            });
        }
        form.finish().fields
    }

    fn notes(&self, log: &[String]) -> Vec<Fact> {
        let noted = |ply: &usize| self.played.notes.keys().any(|key| noted_move(key) == Some(*ply));
        (1..=self.played.moves.len()).filter(noted).flat_map(|ply| Field::facts(&self.note_fields(ply, log))).collect()
    }

    /// How many moves are left once the last move by a person is taken back.
    fn length_after_undo(&self) -> Option<usize> {
        let moves = &self.played.moves;
        let by_person =
            |length: &usize| self.game.scene(&moves[..*length]).is_ok_and(|scene| scene.mover == Mover::Person);
        // Six seats with one person put at most five computer moves after theirs; passes may put more.
        (0..moves.len()).rev().take(64).find(by_person).filter(|_| self.allowed.undo)
    }
}

/// The number of the move that a note's key is about.
fn noted_move(key: &str) -> Option<usize> {
    key.split('.').next()?.parse().ok()
}
