//! A game of turns. It is its rule and its moves, so undo, resume, replay and the record sheet share one path.

use crate::view::{Draft, Form, Report, Scene};
use asobi_common::stats::{Generator, Step, Work};
use asobi_common::{Result, problem};
use std::rc::Rc;

/// Something that people play.
pub trait Playable {
    /// The rules in a few sentences, one to a line, for someone who has never seen the game.
    fn how_to_play(&self) -> String;

    /// The rule check: is the result forced, do choices matter, can a player be stuck? It runs on a worker.
    fn check(&self) -> Report;

    /// How many people can play.
    fn most_players(&self) -> usize;
}

/// A game under one rule with its players. A move is a short word without spaces, such as `3` or `f5`.
pub trait Game: Playable {
    /// The position after these moves; an illegal one is refused.
    fn scene(&self, moves: &[String]) -> Result<Scene>;

    /// The computer's move, or a hint when it is a person's turn. The game is not over. It runs on a worker.
    fn think(&self, moves: &[String], generator: Generator) -> Result<Work<String>>;

    /// A look back over a finished game. It runs on a worker.
    fn review(self: Rc<Self>, moves: &[String]) -> Result<Work<Report>>;

    /// What to change in the set-up for the next game, such as rotating the seats.
    fn again(&self, setup: &Draft) -> Draft;

    /// Whether a person may ask for a hint.
    fn gives_hints(&self) -> bool {
        false
    }

    /// What to say in a replay about the position after the first `ply` moves. It must be quick.
    fn insight(&self, _moves: &[String], _ply: usize) -> Vec<String> {
        Vec::new()
    }

    /// Adds the fields of a note on one move.
    fn ask_about_move(&self, form: &mut Form) {
        form.line("said", "", 300);
    }

    /// The moves as text for other programs, if the game has such a form.
    fn transcript(&self, _moves: &[String]) -> Option<String> {
        None
    }

    /// The moves of a pasted transcript.
    fn read_transcript(&self, _text: &str) -> Result<Vec<String>> {
        Err(problem!("not-now"))
    }
}

/// A game that several screens may hold.
pub type SharedGame = Rc<dyn Game>;

/// Work that needs no slicing.
pub fn at_once<T: Clone + 'static>(result: T) -> Work<T> {
    Box::new(move || Step::Done(result.clone()))
}
