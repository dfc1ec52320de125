//! A game as its spec and its moves: one path for play, undo, resuming and review.

use crate::{Event, Log, Move, Position, Spec};
use asobi_common::stats::Seed;
use asobi_common::{Result, phrase};
use asobi_dice::Roll;
use asobi_reversi::transcript;

/// One move or roll, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ply {
    /// Who chose or rolled.
    pub seat: usize,
    /// The move.
    pub played: Move,
    /// What it brought about, in order, with the passes and rests that followed.
    pub events: Vec<Event>,
    /// The turns that have ended since the game began, passes and rests included.
    pub turns: u32,
    /// The position after it.
    pub position: Position,
}

/// A sequence of legal moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    start: Position,
    opening_passes: Vec<Event>,
    plies: Vec<Ply>,
}

impl Replay {
    /// The game with these moves, each checked. A refusal says which one is at fault.
    pub fn new(spec: &Spec, moves: &[impl AsRef<str>]) -> Result<Self> {
        let mut game = Self::start(spec);
        for text in moves {
            game.play(text.as_ref())?;
        }
        Ok(game)
    }

    /// A game that has not begun.
    pub fn start(spec: &Spec) -> Self {
        let mut log = Log { turns: 0, events: Some(Vec::new()) };
        let start = Position::start(spec, &mut log);
        Self { start, opening_passes: log.events.unwrap_or_default(), plies: Vec::new() }
    }

    /// The game that a transcript was read as.
    pub fn of_reversi(game: &asobi_reversi::Game) -> Result<Self> {
        let mut replay = Self::start(&Spec::reversi(&game.position_after(0))?);
        for ply in game.plies() {
            replay.apply(ply.played.into());
        }
        Ok(replay)
    }

    /// The moves as a transcript for other programs, in the Reversi lab's game.
    pub fn transcript(&self) -> Option<String> {
        let start = transcript::write(&asobi_reversi::Game::from_position(self.position_after(0).reversi()?));
        let moves: String = self.plies().iter().map(|ply| ply.played.to_string()).collect();
        Some(format!("{start} {moves}").trim().to_owned())
    }

    /// Makes the move that the text spells. A refusal changes nothing.
    pub fn play(&mut self, text: &str) -> Result<&Ply> {
        let number = self.plies.len() + 1;
        let read = self.position().read(text);
        Ok(self
            .apply(read.map_err(|problem| problem.in_field("moves").within(phrase!("rules-move", number = number)))?))
    }

    /// Makes a move that is known to be legal.
    pub fn apply(&mut self, played: Move) -> &Ply {
        let mut position = self.position().clone();
        let seat = position.turn().seat().expect("the game is not over");
        let mut log = Log { turns: self.turns(), events: Some(Vec::new()) };
        position.apply(played, &mut log);
        self.plies.push_mut(Ply { seat, played, events: log.events.unwrap_or_default(), turns: log.turns, position })
    }

    /// The rule being played.
    pub fn spec(&self) -> &Spec {
        self.start.spec()
    }

    /// The passes of seats that had no move at the start.
    pub fn opening_passes(&self) -> &[Event] {
        &self.opening_passes
    }

    /// The moves and rolls so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The turns that have ended, passes and rests included.
    pub fn turns(&self) -> u32 {
        self.plies.last().map_or(self.opening_passes.len() as u32, |ply| ply.turns)
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.position_after(self.plies.len())
    }

    /// The position after the first `plies` moves, or after all of them if there are fewer.
    pub fn position_after(&self, plies: usize) -> &Position {
        self.plies[..plies.min(self.plies.len())].last().map_or(&self.start, |ply| &ply.position)
    }

    /// The dice as they lie after the roll `plies()[index]`, the same every time. See [`Dice::faces`](crate::Dice::faces).
    pub fn faces(&self, index: usize) -> Option<Roll> {
        let Move::Roll(total) = self.plies.get(index)?.played else { return None };
        self.spec().dice()?.faces(total, &mut Seed(index as u32).stream(0))
    }
}
