//! The game on the table, whether in a Play tab or a study: moves, undo, replay, branches and notes.

use crate::activities::{Answer, Context, View, answer, not_now};
use crate::labs::game::{Game, START};
use crate::labs::{self, Built, Playable};
use crate::say;
use crate::view::{Choice, Draft, Fact, Field, Form, Link, Mover, Scene, Shortcut, Surface, draft};
use asobi_analysis::Depth;
use asobi_common::Result;
use asobi_common::stats::Seed;
use asobi_rules::Replay;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::rc::Rc;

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

    /// Turns a Reversi position that stands before the moves, as in sheets and older links, into a setting.
    pub fn take_start(&mut self) -> Draft {
        if !self.moves.first().is_some_and(|first| first.contains(':')) {
            return Draft::new();
        }
        draft(&[(START, &self.moves.remove(0))])
    }
}

/// What the people at a table may do besides moving.
#[derive(Clone, Copy)]
pub struct Allowed {
    /// Take a move back.
    pub undo: bool,
    /// Ask for a hint, or have empty regions counted.
    pub hints: bool,
    /// Annotate the game, and review it once it is over.
    pub replay: bool,
    /// Review it before it is over.
    pub early_review: bool,
    /// Hear it.
    pub sound: bool,
    /// Start a game of its own from a position.
    pub branch: bool,
}

impl Allowed {
    /// Nothing but moving. A study allows more by name, so that any new aid stays out of it.
    pub const NOTHING: Self =
        Self { undo: false, hints: false, replay: false, early_review: false, sound: false, branch: false };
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
    pub(super) scene: Scene,
    /// How many moves are on show.
    ply: usize,
    /// How many the game has.
    length: usize,
    pub(super) over: bool,
    /// Whether a person has won.
    won: bool,
    /// Whether the review is open.
    pub(super) reviewing: bool,
    /// In the review, where a step back and a step on lead.
    steps: [Option<usize>; 2],
    can_undo: bool,
    can_hint: bool,
    can_review: bool,
    can_branch: bool,
    silent: bool,
    /// Whom the game can be carried on against.
    pub(super) opponents: Vec<Choice>,
    /// At the end, how the match stands.
    pub(super) score: String,
    /// Once a person has won the match against a robot, the way to a stronger one.
    pub(super) next_rival: Option<Shortcut>,
    /// The rule as text, for its verdict.
    rule: String,
    /// The ways from this rule into the workshop.
    pub(super) links: Vec<Link>,
    /// The note on the last move on show.
    note: Vec<Field>,
    notes: Vec<Fact>,
    transcript: Option<String>,
    how_to_play: String,
}

/// A game with its moves. Whoever embeds it stores [`Table::played`] after each action.
pub struct Table {
    pub(super) game: Rc<Game>,
    pub(super) replay: Replay,
    /// Why the moves are impossible, as in a damaged entry. Such a table refuses everything.
    fault: Result<()>,
    lab: &'static str,
    /// The moves and notes.
    pub played: Played,
    allowed: Allowed,
}

impl Table {
    pub(super) fn new(game: Rc<Game>, lab: &'static str, played: Played, allowed: Allowed) -> Self {
        let (replay, fault) = match game.replay(&played.moves) {
            Ok(replay) => (replay, Ok(())),
            Err(problem) => (Replay::start(&game.spec), Err(problem)),
        };
        Self { game, replay, fault, lab, played, allowed }
    }

    /// The game of a lab's Play tab under this set-up.
    pub fn open(lab: &'static str, setup: &Draft, mut played: Played, allowed: Allowed) -> Result<Self> {
        let mut setup = setup.clone();
        setup.extend(played.take_start());
        match labs::find(&format!("{lab}/play")).ok_or_else(not_now)?.read(&setup, None) {
            (_, Some(Built::Game(game))) => Ok(Self::new(game, lab, played, allowed)),
            (filled, _) => Err(filled.problem.unwrap_or_else(not_now)),
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> Result<bool> {
        self.fault.clone().map(|()| self.replay.position().turn().seat().is_none())
    }

    /// Does an action. One that branches leaves this game as it was played, and returns the moves of the new one.
    /// `number` tells the games of one record apart.
    pub fn act(&mut self, action: TableAction, context: &mut Context, number: usize) -> Result<Option<Vec<String>>> {
        let (luck, focus) = (luck(context, number), &mut context.focus.table);
        self.fault.clone()?;
        let ply = self.ply(focus);
        match action {
            TableAction::Play(play) if ply < self.played.moves.len() => {
                let mut moves = self.branch(ply)?;
                moves.extend(self.game.play(&mut self.game.replay(&moves)?, &play, luck)?);
                return Ok(Some(moves));
            }
            TableAction::Branch => return self.branch(ply).map(Some),
            TableAction::Play(play) => {
                self.played.moves.extend(self.game.play(&mut self.replay, &play, luck)?);
                focus.ply = None;
            }
            TableAction::Undo => {
                if let Some(length) = self.length_after_undo() {
                    self.played.moves.truncate(length);
                    self.played.notes.retain(|key, _| noted_move(key).is_some_and(|number| number <= length));
                    self.replay = self.game.replay(&self.played.moves)?;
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
        let (ply, length, over) = (self.ply(focus), moves.len(), self.is_over()?);
        let reviewing = focus.ply.is_some() && self.may_review();
        let mut scene = self.game.scene(&self.replay, ply);
        if let Surface::Board(board) = &mut scene.surface {
            board.counts &= allowed.hints;
        }
        let key = context.key(&(context.seed, moves, number));
        view.work.offer("think", scene.mover == Mover::Computer && !reviewing, key);
        view.work.offer("review", over && allowed.replay, key);
        view.work.offer("lookBack", reviewing && length > 0, key);
        for depth in ["glance", "appraisal"] {
            view.work.offer(depth, reviewing && scene.mover != Mover::Nobody, context.key(&(moves, ply)));
        }
        let stops = if reviewing { Game::stops(&self.replay) } else { Vec::new() };
        view.game = Some(GameView {
            steps: [stops.iter().copied().rfind(|&stop| stop < ply), stops.iter().copied().find(|&stop| stop > ply)],
            can_undo: ply == length && self.length_after_undo().is_some(),
            can_hint: allowed.hints
                && self.game.lone_person().is_some()
                && self.game.has_choice(self.replay.position()),
            can_review: self.may_review() && (length > 0 || context.setup.clean.contains_key(START)),
            can_branch: allowed.branch,
            silent: !allowed.sound,
            note: if allowed.replay { self.note_fields(ply) } else { Vec::new() },
            notes: self.worded_notes(),
            transcript: self.game.transcript(&self.replay),
            how_to_play: self.game.how_to_play(),
            rule: self.game.spec.to_string(),
            won: self.game.person_has_won(self.replay.position()),
            opponents: Vec::new(),
            score: String::new(),
            next_rival: None,
            links: Vec::new(),
            scene,
            ply,
            length,
            over,
            reviewing,
        });
        Ok(())
    }

    /// Begins a job that [`Table::show`] offered. `think` gives a robot's move, or a hint.
    pub fn job(&self, name: &str, _input: Option<Value>, context: &Context, number: usize) -> Result<Answer> {
        self.fault.clone()?;
        let (game, ply) = (&self.game, self.ply(&context.focus.table));
        let goes_on = self.replay.position_after(ply).turn().seat().is_some();
        match name {
            "think" if goes_on => Ok(answer(game.think(&self.replay, ply, luck(context, number).stream(ply as u32)))),
            "appraisal" if goes_on && self.may_review() => Ok(answer(game.appraise(&self.replay, ply, Depth::Full))),
            "glance" if goes_on && self.may_review() => Ok(answer(game.appraise(&self.replay, ply, Depth::Quick))),
            "lookBack" if self.may_review() => Ok(answer(game.look_back(&self.replay))),
            "review" if self.may_review() => {
                let mut work = game.look_back(&self.replay);
                Ok(answer(Box::new(move || work().map(labs::game::LookBack::printed))))
            }
            _ => Err(not_now()),
        }
    }

    /// Every note in words, under the move that it is about.
    fn worded_notes(&self) -> Vec<Fact> {
        let noted = |ply: &usize| self.played.notes.keys().any(|key| noted_move(key) == Some(*ply));
        (1..=self.played.moves.len()).filter(noted).flat_map(|ply| Field::facts(&self.note_fields(ply))).collect()
    }

    fn may_review(&self) -> bool {
        self.allowed.early_review || (self.allowed.replay && self.is_over() == Ok(true))
    }

    /// How many moves are on show.
    pub(super) fn ply(&self, focus: &TableFocus) -> usize {
        focus.ply.filter(|_| self.may_review()).unwrap_or(usize::MAX).min(self.played.moves.len())
    }

    /// The first moves, for a game of their own.
    pub(super) fn branch(&self, ply: usize) -> Result<Vec<String>> {
        if self.allowed.branch { Ok(self.played.moves[..ply].to_vec()) } else { Err(not_now()) }
    }

    fn note_fields(&self, ply: usize) -> Vec<Field> {
        let mut form = Form::new(self.lab, "field", &self.played.notes);
        if let Some(last) = self.replay.plies()[..ply].last() {
            let label = say!("numbered-move", number = ply, move = self.game.deed(last));
            form.group(&ply.to_string(), label, |form| self.game.ask_about_move(form));
        }
        form.finish().fields
    }

    /// How many moves are left once the last move by a person is taken back.
    fn length_after_undo(&self) -> Option<usize> {
        let by_person = |length: &usize| self.game.mover(self.replay.position_after(*length)) == Mover::Person;
        Game::stops(&self.replay).into_iter().rev().skip(1).find(by_person).filter(|_| self.allowed.undo)
    }
}

/// The seed of one game's dice and robots.
fn luck(context: &Context, number: usize) -> Seed {
    Seed(context.seed.stream(number as u32).random())
}

/// The number of the move that a note's key is about.
fn noted_move(key: &str) -> Option<usize> {
    key.split('.').next()?.parse().ok()
}
