//! Moves and what came of them, in words.

use super::Game;
use crate::say;
use crate::text::sentences;
use asobi_common::input::Named;
use asobi_rules::{Board, Event, Family, Move, Ply, Spec, TakeRule};

pub fn seat_name(seat: usize) -> String {
    say!("nim-seat", number = seat + 1)
}

/// "First" or "second" where two play, or else the seat's number.
pub fn seat_label(spec: &Spec, seat: usize) -> String {
    match spec.design().order.turns(spec.seats()).next() {
        Some(first) if spec.seats() == 2 => say!(if seat == first { "play-first" } else { "play-second" }),
        _ => seat_name(seat),
    }
}

/// Whether the seat that placed a piece places again by the order of turns, with nobody passing in between.
pub fn moves_again(ply: &Ply) -> bool {
    matches!(ply.played, Move::Place { .. } | Move::Take { .. })
        && ply.position.turn().seat() == Some(ply.seat)
        && !ply.events.iter().any(|event| matches!(event, Event::Passed(_)))
}

impl Game {
    /// The rule in a line.
    pub(super) fn intro(&self) -> String {
        let goal = self.spec.design().goal.name();
        match self.spec.family() {
            _ if !self.look.intro.is_empty() => self.look.intro.clone(),
            Family::Stones(stones) => {
                let take = TakeRule::parse(&stones.take).expect("a spec's take rule was checked");
                let both =
                    if stones.two_piles && stones.piles.len() > 1 { say!("play-goal-both") } else { String::new() };
                sentences([
                    say!("play-goal-take", take = take.describe()),
                    both,
                    say!(&format!("play-goal-stones-{goal}")),
                ])
            }
            Family::Board(Board { line: Some(line), .. }) => say!(&format!("play-goal-line-{goal}"), line = *line),
            Family::Board(_) | Family::Reversi(_) => say!(&format!("play-goal-most-{goal}")),
            Family::Race(race) => say!(&format!("play-goal-race-{goal}"), length = race.length),
        }
    }

    /// A move's short name, such as "f5" or "3 from pile 2".
    pub(super) fn move_name(&self, chosen: Move) -> String {
        let one_pile = matches!(self.spec.family(), Family::Stones(stones) if stones.piles.len() == 1);
        match chosen {
            Move::Take { count, .. } if one_pile => say!("parity-move", count = count),
            Move::Take { pile, also: None, count } => say!("parity-move-from", pile = pile + 1, count = count),
            Move::Take { pile, also: Some(also), count } => {
                say!("play-move-both", pile = pile + 1, also = also + 1, count = count)
            }
            Move::Place { .. } => chosen.to_string(),
            Move::Roll(total) => total.to_string(),
            Move::Use(total) => say!("play-use", total = i64::from(total)),
            Move::Stop => say!("play-stop"),
            Move::Again => say!("play-roll-again"),
        }
    }

    /// Who did what, without a full stop.
    pub fn deed(&self, ply: &Ply) -> String {
        let (name, what) = (&self.seats[ply.seat].name, self.move_name(ply.played));
        let turned =
            ply.events.iter().find_map(|event| if let Event::Turned(cells) = event { Some(cells) } else { None });
        match (ply.played, turned) {
            (Move::Take { .. }, _) => say!("play-took", name = name, move = what),
            (Move::Place { cell, .. }, Some(cells)) => {
                say!("play-turned", name = name, square = cell.to_string(), count = cells.len())
            }
            (Move::Place { .. }, None) => say!("play-placed", name = name, square = what),
            (Move::Roll(_), _) => say!("play-rolled", name = name, total = what),
            (Move::Use(total), _) => say!("play-used", name = name, total = i64::from(total)),
            (Move::Stop, _) => say!("play-stopped", name = name),
            (Move::Again, _) => say!("play-went-on", name = name),
        }
    }

    /// A move and all that followed from it.
    pub(super) fn news(&self, ply: &Ply) -> String {
        let sequels = ply.events.iter().filter_map(|event| match *event {
            Event::Hopped { to, .. } if ply.position.turn().seat().is_some() => Some(say!("track-hopped", to = to)),
            Event::Bounced { to, .. } => Some(say!("track-bounced", to = to)),
            Event::Jumped { from, to } => Some(say!(if to > from { "track-jumped" } else { "track-fell" }, to = to)),
            Event::Stayed => Some(say!("track-stayed")),
            Event::Bust { to, .. } => Some(say!("track-bust", to = to)),
            Event::MustRest => Some(say!("track-must-rest")),
            Event::Rested(seat) => Some(say!("track-rested", name = &self.seats[seat].name)),
            Event::Passed(seat) => Some(self.pass_news(seat)),
            _ => None,
        });
        let mut parts: Vec<String> =
            [say!("play-sentence", text = self.deed(ply))].into_iter().chain(sequels).collect();
        parts.dedup();
        sentences(parts)
    }

    pub(super) fn pass_news(&self, seat: usize) -> String {
        let is_stones = matches!(self.spec.family(), Family::Stones(_));
        say!(if is_stones { "play-passed-stones" } else { "play-passed" }, name = &self.seats[seat].name)
    }

    /// What a player might otherwise miss, in a word or two.
    pub(super) fn call(&self, ply: &Ply) -> Option<String> {
        ply.events.iter().find_map(|event| match *event {
            Event::Passed(seat) if seat == ply.seat && matches!(ply.played, Move::Place { .. }) => {
                Some(say!("play-call-lost"))
            }
            Event::Passed(seat) => Some(say!("play-call-pass", name = &self.seats[seat].name)),
            Event::Bust { .. } => Some(say!("track-call-bust")),
            Event::Stayed => Some(say!("track-call-stayed")),
            Event::MustRest => Some(say!("track-call-rest", name = &self.seats[ply.seat].name)),
            Event::Rested(seat) => Some(say!("track-call-rest", name = &self.seats[seat].name)),
            _ => None,
        })
    }

    /// What a seat's pieces are called: black or white where they are discs, or else by their player.
    pub(super) fn owner(&self, seat: usize) -> String {
        if self.look.has_discs(self.spec.design()) { disc_name(seat) } else { self.seats[seat].name.clone() }
    }
}

pub fn disc_name(seat: usize) -> String {
    say!(if seat == 0 { "field-black" } else { "field-white" })
}
