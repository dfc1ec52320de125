//! Two players on one screen, each a person or the computer.

use super::fields::{self, Rules, move_name, read_moves, side_name, spell};
use crate::labs::{Built, Game, Playable, at_once, stones};
use crate::say;
use crate::text::{list, number};
use crate::view::{Colour, Draft, Form, Mover, Player, Report, Role, Scene, Standing, Surface};
use asobi_analysis::stones::{Move, Position};
use asobi_common::Result;
use asobi_common::input::Named;
use asobi_common::stats::{Generator, Work};
use std::rc::Rc;

/// More stones than this in a pile would not fit a screen.
pub const MOST_STONES: u32 = 200;
const SEATS: [&str; 2] = ["p1", "p2"];

pub struct Duel {
    pub rules: Rules,
    pub start: Position,
    pub seats: [Seat; 2],
    look: &'static str,
    /// Whether the rule and the counts of disguised piles are left unsaid, as in a study.
    quiet: bool,
}

pub struct Seat {
    pub name: String,
    /// For the computer, its chance of moving at random.
    slip: Option<f64>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let start = fields::start(form, "3, 5, 7", MOST_STONES);
    let rules = Rules::read(form, "odd");
    let seats = [0, 1].map(|seat| form.group(SEATS[seat], side_name(seat == 0), |form| read_seat(form, seat)));
    let (look, quiet) = form.advanced(|form| (fields::look(form), form.toggle("quiet", false)));
    let rules = rules?;
    Some(Built::Game(Rc::new(Duel { start: rules.solvable(form, start?)?, rules, seats, look, quiet })))
}

fn read_seat(form: &mut Form, seat: usize) -> Seat {
    let name = stones::player_name(form, seat);
    let slip = form.in_role(Role::Seat, |form| {
        match form.worded("player", "parity-player", &["person", "perfect", "fallible"], "person").as_str() {
            "perfect" => Some(0.0),
            "fallible" => Some(form.integer("slip", 0..=100, 30) as f64 / 100.0),
            _ => None,
        }
    });
    Seat { name, slip }
}

impl Duel {
    /// The move number `ply + 1`, in words.
    pub fn took(&self, ply: usize, made: Move) -> String {
        say!("parity-took", name = &self.seats[ply % 2].name, move = move_name(made, self.start.piles().len()))
    }

    fn position(&self, moves: &[Move]) -> Result<Position> {
        self.start.replay(&self.rules.take, moves.iter().copied())
    }

    fn rule_line(&self) -> String {
        let id = if self.start.piles().len() == 1 { "parity-rule" } else { "parity-rule-piles" };
        say!(id, take = self.rules.take.describe(), ending = self.ending_line())
    }

    fn ending_line(&self) -> String {
        say!(&format!("parity-ending-{}", self.rules.ending.name()))
    }
}

impl Playable for Duel {
    fn how_to_play(&self) -> String {
        let piles = list(self.start.piles().iter().map(|&stones| number::plain(stones.into())));
        let lines = [say!("parity-how", piles = piles), self.rule_line()];
        lines.into_iter().chain(self.rules.stuck_note()).collect::<Vec<_>>().join("\n")
    }

    fn check(&self) -> Report {
        super::check::of_game(&self.rules, &self.start).into()
    }

    fn most_players(&self) -> usize {
        self.seats.iter().filter(|seat| seat.slip.is_none()).count()
    }
}

impl Game for Duel {
    fn scene(&self, moves: &[String]) -> Result<Scene> {
        let moves = read_moves(moves)?;
        let position = self.position(&moves)?;
        let (turn, winner) = (position.turn(), position.winner(&self.rules.take, self.rules.ending));
        let player = |(index, seat): (usize, &Seat)| Player {
            name: seat.name.clone(),
            badge: (index + 1).to_string(),
            detail: match seat.slip {
                Some(_) if !self.quiet => say!("parity-computer"),
                _ => side_name(index == 0),
            },
            colour: Colour::nth(index),
            standing: match winner {
                Some(winner) if winner == index => Standing::Won,
                Some(_) => Standing::Lost,
                None if index == turn => Standing::Moving,
                None => Standing::Waiting,
            },
        };
        let log: Vec<String> = moves.iter().enumerate().map(|(ply, &made)| self.took(ply, made)).collect();
        let (status, mover) = match (winner, &self.seats[turn]) {
            (Some(winner), _) => (say!("parity-won", name = &self.seats[winner].name), Mover::Nobody),
            (None, Seat { name, slip }) => {
                (say!("stones-turn", name = name), if slip.is_some() { Mover::Computer } else { Mover::Person })
            }
        };
        let news = match log.last() {
            Some(last) if winner.is_some() && position.stones() > 0 => say!("parity-ended-stuck", move = last),
            Some(last) => last.clone(),
            None if self.quiet => say!("parity-begins"),
            None => self.rule_line(),
        };
        let mut piles = stones::piles(&self.rules.take, &position, &moves, 2, spell);
        if self.quiet {
            fields::disguise(&mut piles, self.look);
        }
        let players = self.seats.iter().enumerate().map(player).collect();
        Ok(Scene {
            players,
            status,
            news,
            pause: false,
            surface: Surface::Stones { piles, look: self.look },
            mover,
            log,
        })
    }

    fn think(&self, moves: &[String], mut generator: Generator) -> Result<Work<String>> {
        let position = self.position(&read_moves(moves)?)?;
        let slip = self.seats[position.turn()].slip.unwrap_or(0.0);
        let chosen = self.rules.solve(&position)?.choose(&position, slip, &mut generator);
        Ok(at_once(spell(chosen.expect("the game is not over"))))
    }

    fn review(self: Rc<Self>, moves: &[String]) -> Result<Work<Report>> {
        Ok(at_once(super::review::review(&self, &read_moves(moves)?)?.into()))
    }

    /// The players change sides.
    fn again(&self, setup: &Draft) -> Draft {
        let mut swapped = Draft::new();
        for (index, seat) in self.seats.iter().enumerate() {
            let (from, to) = (SEATS[index], SEATS[1 - index]);
            swapped.insert(format!("{to}.name"), seat.name.clone());
            for key in ["player", "slip"] {
                swapped.extend(setup.get(&format!("{from}.{key}")).map(|value| (format!("{to}.{key}"), value.clone())));
            }
        }
        swapped
    }

    fn insight(&self, moves: &[String], ply: usize) -> Vec<String> {
        let position = read_moves(&moves[..ply]).and_then(|moves| self.position(&moves));
        position.ok().and_then(|position| super::review::insight(self, &position)).into_iter().collect()
    }
}
