//! Nim on one screen, each seat a person or a computer player.

use super::fields::{self, ARTICLE_STONES, PERSON, Rules};
use crate::labs::{Built, Game, Playable, at_once, stones};
use crate::say;
use crate::text::list;
use crate::view::{self, Choice, Colour, Draft, Form, Mover, Report, Role, Scene, Standing, Surface};
use asobi_analysis::stones::{LineUp, Move, Odds, Player, Position};
use asobi_common::Result;
use asobi_common::input::{self, Named};
use asobi_common::stats::{Generator, Work};
use std::rc::Rc;

/// More stones than this cannot be told apart on a screen.
pub const MOST_STONES: i64 = 1000;
/// Computer players and the replay take a person to play at random, but not to lose on purpose.
pub const PERSON_MODEL: Player = Player::Careful;

pub struct Nim {
    /// The game, with [`PERSON_MODEL`] in each person's seat.
    pub line_up: LineUp,
    pub names: Vec<String>,
    computers: Vec<Option<Player>>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let stones = form.integer("stones", 1..=MOST_STONES, ARTICLE_STONES) as u32;
    let seats = fields::seat_count(form, 3);
    let seat = |seat: usize| {
        form.group(&format!("p{}", seat + 1), fields::seat_name(seat), |form| {
            let name = stones::player_name(form, seat);
            let computer = form.in_role(Role::Seat, |form| fields::player(form, seat, seats, PERSON));
            (name, computer)
        })
    };
    let (names, computers): (Vec<_>, Vec<_>) = (0..seats).map(seat).unzip();
    let players: Vec<Player> = computers.iter().map(|computer| computer.unwrap_or(PERSON_MODEL)).collect();
    let line_up = Rules::read(form)?.line_up(form, stones, &players)?;
    Some(Built::Game(Rc::new(Nim { line_up, names, computers })))
}

/// The position after some takes, each checked.
pub fn replay(line_up: &LineUp, takes: &[u32]) -> Result<Position> {
    let moves = takes.iter().map(|&take| Move { pile: 0, take });
    Position::new(&[line_up.stones()], line_up.seats())?.replay(line_up.rule(), moves)
}

pub fn takes(moves: &[String]) -> Result<Vec<u32>> {
    moves.iter().map(|take| Ok(input::integer(take, 1..=MOST_STONES)? as u32)).collect()
}

impl Nim {
    fn rule_line(&self) -> String {
        say!(&format!("nim-rule-{}", self.line_up.goal().name()), take = self.line_up.rule().describe())
    }

    /// The names and players as settings, once everyone has moved to `new_seat`.
    pub fn seating(&self, new_seat: impl Fn(usize) -> usize) -> Draft {
        let mut settings = Draft::new();
        for (seat, (name, computer)) in self.names.iter().zip(&self.computers).enumerate() {
            let prefix = format!("p{}.", new_seat(seat) + 1);
            let computer = computer.map(|player| fields::reseated(player, &new_seat));
            settings.insert(format!("{prefix}name"), name.clone());
            settings.extend(fields::player_settings(&prefix, new_seat(seat), computer));
        }
        settings
    }

    pub fn mover_name(&self, ply: usize) -> &String {
        &self.names[ply % self.names.len()]
    }
}

impl Playable for Nim {
    fn how_to_play(&self) -> String {
        let game = &self.line_up;
        let start = say!("nim-how", stones = game.stones(), seats = game.seats(), take = game.rule().describe());
        let end = say!(&format!("nim-how-{}", game.goal().name()));
        [start, end].into_iter().chain(stones::stuck_note(game.rule())).collect::<Vec<_>>().join("\n")
    }

    fn check(&self) -> Report {
        super::forcing::rule_check(&self.line_up).into()
    }

    fn most_players(&self) -> usize {
        self.computers.iter().filter(|computer| computer.is_none()).count()
    }
}

impl Game for Nim {
    fn scene(&self, moves: &[String]) -> Result<Scene> {
        let (game, takes) = (&self.line_up, takes(moves)?);
        let position = replay(game, &takes)?;
        let (turn, last_taker) = (position.turn(), position.last_taker(game.rule()));
        let player = |seat: usize| view::Player {
            name: self.names[seat].clone(),
            badge: (seat + 1).to_string(),
            detail: self.computers[seat].map_or_else(|| fields::seat_name(seat), |_| say!("nim-computer")),
            colour: Colour::nth(seat),
            standing: match last_taker {
                Some(last) if game.goal().has_lost(seat, last) => Standing::Lost,
                Some(_) => Standing::Won,
                None if seat == turn => Standing::Moving,
                None => Standing::Waiting,
            },
        };
        let took = |(ply, &take): (usize, &u32)| say!("stones-took", name = self.mover_name(ply), count = take);
        let log: Vec<String> = takes.iter().enumerate().map(took).collect();
        let (status, news, mover) = match last_taker {
            Some(last) => {
                let others =
                    list(self.names.iter().enumerate().filter(|(seat, _)| *seat != last).map(|(_, name)| name));
                let ending = format!("nim-end-{}", game.goal().name());
                (
                    say!(&ending, name = &self.names[last]),
                    say!(&format!("{ending}-news"), others = others),
                    Mover::Nobody,
                )
            }
            None => (
                say!("stones-turn", name = &self.names[turn]),
                log.last().cloned().unwrap_or_else(|| self.rule_line()),
                if self.computers[turn].is_some() { Mover::Computer } else { Mover::Person },
            ),
        };
        let made: Vec<Move> = takes.iter().map(|&take| Move { pile: 0, take }).collect();
        let piles = stones::piles(game.rule(), &position, &made, game.seats(), |made| made.take.to_string());
        let surface = Surface::Stones { piles, look: "plain" };
        Ok(Scene { players: (0..game.seats()).map(player).collect(), status, news, pause: false, surface, mover, log })
    }

    fn think(&self, moves: &[String], mut generator: Generator) -> Result<Work<String>> {
        let position = replay(&self.line_up, &takes(moves)?)?;
        let take = Odds::new(&self.line_up)?.choose(position.stones(), position.turn(), &mut generator);
        Ok(at_once(take.expect("the game is not over").to_string()))
    }

    fn review(self: Rc<Self>, moves: &[String]) -> Result<Work<Report>> {
        Ok(at_once(super::review::review(&self, &takes(moves)?)?))
    }

    /// Everyone moves one seat on, so that a strong player is not mistaken for a strong seat.
    fn again(&self, _: &Draft) -> Draft {
        self.seating(|seat| (seat + 1) % self.names.len())
    }

    fn insight(&self, moves: &[String], ply: usize) -> Vec<String> {
        takes(moves).and_then(|takes| super::review::insight(self, &takes, ply)).unwrap_or_default()
    }

    fn ask_about_move(&self, form: &mut Form) {
        fields::seat_choice(form, "aim", self.names.clone(), Some(Choice::worded("nobody", "nim-aim-nobody")));
        form.worded("moment", "nim-moment", &["kingmaker", "ganged", "forgot", "plain"], "");
        form.line("said", "", 300);
    }
}
