//! A game as its start and its moves, with what each move did: one path for undo, replay and announcements.

use super::{Move, Position, Rule, Side};

/// What follows a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// The other side places.
    Reply,
    /// The mover places the second disc of a double move.
    SecondMove,
    /// The mover's second disc has nowhere to go, so the other side places.
    SecondMoveLost,
    /// The other side must pass, so the mover begins another turn.
    Pass,
    /// Neither side can place.
    End,
}

/// One placed disc and what came of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ply {
    /// Who placed it.
    pub side: Side,
    /// Where it went.
    pub played: Move,
    /// The discs that it turned.
    pub flips: u64,
    /// What follows.
    pub sequel: Sequel,
    /// The position after it and after any forced pass.
    pub position: Position,
}

/// A sequence of legal moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    start: Position,
    plies: Vec<Ply>,
}

impl Game {
    /// A game that has not begun.
    pub fn new(rule: Rule) -> Self {
        Self::from_position(Position::start(rule))
    }

    /// A game that begins at any position.
    pub fn from_position(start: Position) -> Self {
        Self { start, plies: Vec::new() }
    }

    /// Every finished game that a rule allows, or `None` if there are more than `limit`.
    pub fn all(rule: Rule, limit: usize) -> Option<Vec<Self>> {
        let mut games = Vec::new();
        Self::new(rule).finish_every_way(&mut games, limit).map(|()| games)
    }

    fn finish_every_way(&mut self, games: &mut Vec<Self>, limit: usize) -> Option<()> {
        if self.position().side().is_none() {
            return (games.len() < limit).then(|| games.push(self.clone()));
        }
        for played in self.position().moves() {
            self.play(played);
            self.finish_every_way(games, limit)?;
            self.undo();
        }
        Some(())
    }

    /// The rule being played.
    pub fn rule(&self) -> Rule {
        self.start.rule()
    }

    /// Whether the game begins somewhere other than its rule's opening position.
    pub fn starts_from_board(&self) -> bool {
        self.start != Position::start(self.rule())
    }

    /// The moves so far.
    pub fn plies(&self) -> &[Ply] {
        &self.plies
    }

    /// The position now.
    pub fn position(&self) -> Position {
        self.position_after(self.plies.len())
    }

    /// The position after the first `moves` moves, or after all of them if there are fewer.
    pub fn position_after(&self, moves: usize) -> Position {
        self.plies[..moves.min(self.plies.len())].last().map_or(self.start, |ply| ply.position)
    }

    /// Makes a move. An illegal one changes nothing and gives `None`.
    pub fn play(&mut self, played: Move) -> Option<Ply> {
        let before = self.position();
        let (side, position) = (before.turn().side(), before.play(played)?);
        let sequel = match (position.side(), before.turn().after_move(played.again).is_second()) {
            (None, _) => Sequel::End,
            (Some(next), true) if next == side => Sequel::SecondMove,
            (Some(next), false) if next == side => Sequel::Pass,
            (_, true) => Sequel::SecondMoveLost,
            (_, false) => Sequel::Reply,
        };
        let ply = Ply { side, played, flips: before.board().flips(played.at), sequel, position };
        self.plies.push(ply);
        Some(ply)
    }

    /// Takes back the last disc, with any pass that it forced and any double move that it spent.
    pub fn undo(&mut self) -> Option<Ply> {
        self.plies.pop()
    }
}
