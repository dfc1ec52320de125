//! A match: games in rotating seats, until one player leads alone with enough wins.

use super::GameView;
use crate::say;
use crate::text::list;
use asobi_rules::{Position, Seats, Turn};
use serde::{Deserialize, Serialize};

const WINS_NEEDED: u32 = 3;

/// The games won by whoever now sits in each seat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Score(Vec<u32>);

impl Score {
    pub fn is_blank(&self) -> bool {
        self.0.iter().all(|&wins| wins == 0)
    }

    /// The score with this game counted, if it has been won.
    pub fn after(&self, position: &Position) -> Self {
        let seats = position.spec().seats();
        let has_won = |seat| matches!(position.turn(), Turn::Over(winners) if winners != Seats::all(seats) && winners.contains(seat));
        Self((0..seats).map(|seat| self.0.get(seat).unwrap_or(&0).saturating_add(has_won(seat).into())).collect())
    }

    /// The score once everyone has moved one seat on. After a match is won, the next begins.
    pub fn for_next_game(mut self) -> Self {
        if self.champion().is_some() || self.is_blank() {
            return Self::default();
        }
        self.0.rotate_right(1);
        self
    }

    pub fn champion(&self) -> Option<usize> {
        let most = *self.0.iter().max()?;
        let mut leaders = (0..self.0.len()).filter(|&seat| self.0[seat] == most);
        leaders.next().filter(|_| most >= WINS_NEEDED && leaders.next().is_none())
    }

    /// Puts the wins on the players' cards and, at the end of a game, into words.
    pub fn show(&self, view: &mut GameView) {
        let players = &mut view.scene.players;
        players.iter_mut().zip(&self.0).for_each(|(player, &wins)| player.wins = wins);
        if view.over {
            let wins = list(players.iter().map(|player| say!("match-wins", name = &player.name, wins = player.wins)));
            view.score = match self.champion() {
                Some(seat) => say!("match-won", name = &players[seat].name, score = wins),
                None => say!("match-score", score = wins, needed = WINS_NEEDED),
            };
        }
    }
}
