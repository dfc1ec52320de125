//! Reversi games as text for other programs.

use super::Game;
use crate::view::{Draft, draft};
use asobi_common::{Result, problem};
use asobi_reversi::transcript;
use asobi_rules::Replay;

/// The key of a Reversi position to start from: the board, a colon and the side to move.
pub const START: &str = "start";

impl Game {
    /// The moves as a transcript, if the game has such a form.
    pub fn transcript(&self, replay: &Replay) -> Option<String> {
        replay.transcript()
    }

    /// The settings and the moves of a pasted transcript.
    pub fn read_transcript(&self, text: &str) -> Result<(Draft, Vec<String>)> {
        if text.trim().is_empty() {
            return Err(problem!("othello-no-moves"));
        }
        let game = transcript::read(self.spec.start().reversi().ok_or_else(|| problem!("not-now"))?.rule(), text)?;
        let start = transcript::write(&asobi_reversi::Game::from_position(game.position_after(0))).replace(' ', ":");
        Ok((draft(&[(START, &start)]), game.plies().iter().map(|ply| ply.played.to_string()).collect()))
    }
}
