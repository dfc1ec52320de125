//! A game of turns: a rule, who sits where, and a look. A game in progress is this and its moves, so undo, resume,
//! review and the record sheet share one path.

mod ladder;
mod look;
mod review;
mod scene;
mod seats;
mod surface;
mod transcript;
mod words;

pub use ladder::STAGES;
pub use look::{Look, OWN_LOOK, pieces};
pub use review::{Appraisal, LookBack};
pub use seats::{MoreRobots, PERSON, Seat, one_against, seat_key};
pub use surface::{picture, still_piles};
pub use transcript::START;

use super::{Built, make};
use crate::view::{Choice, Draft, Form, Link, Surface};
use asobi_analysis::{Player, choose};
use asobi_common::stats::{Generator, Seed, Step, Work};
use asobi_common::{Result, problem};
use asobi_rules::{Family, Move, Position, Replay, Seats, Spec, Turn};
use std::rc::Rc;

/// What the page plays to roll the dice. The game stores the total that came up.
pub const ROLL: &str = "roll";
/// Far more moves than the longest game has.
pub const MOST_MOVES: usize = 20_000;

/// A cover shows the middle of a random game, which is cut short here.
const COVER_MOVES: usize = 60;

/// Something that people play.
pub trait Playable {
    /// The rules in a few sentences, one to a line, for someone who has never seen the game.
    fn how_to_play(&self) -> String;

    /// How many people can play.
    fn most_players(&self) -> usize;
}

/// A game under one rule with its players.
pub struct Game {
    /// The rule.
    pub spec: Spec,
    /// The players, in seat order.
    pub seats: Vec<Seat>,
    /// How it is presented.
    pub look: Look,
}

/// A game that several screens may hold.
pub type SharedGame = Rc<Game>;

/// Adds the seats' fields to a form, and gives the game with the usual look and robots.
pub fn set_up(form: &mut Form, spec: Spec) -> Option<Built> {
    set_up_with(form, spec, Look::default(), &MoreRobots::default())
}

/// Like [`set_up`], with a lab's own look and robots.
pub fn set_up_with(form: &mut Form, spec: Spec, mut look: Look, more: &MoreRobots) -> Option<Built> {
    if matches!(spec.family(), Family::Stones(stones) if stones.piles.iter().any(|&pile| pile > surface::MOST_DRAWN)) {
        form.refuse("rule", problem!("play-too-many-stones", max = surface::MOST_DRAWN));
    }
    // Only a published work brings these, so a Play tab does not ask for them.
    if form.given(&format!("{OWN_LOOK}.signs")).is_some() {
        form.advanced(|form| look.read_own(form));
    }
    let seats = seats::read(form, &spec, &look, more);
    Some(Built::Game(Rc::new(Game { spec, seats, look })))
}

impl Playable for Game {
    fn how_to_play(&self) -> String {
        if self.look.how_to.is_empty() { make::rule_sentences(&self.spec).join("\n") } else { self.look.how_to.clone() }
    }

    fn most_players(&self) -> usize {
        self.seats.iter().filter(|seat| seat.robot.is_none()).count()
    }
}

impl Game {
    /// The game with a person in every seat, for pictures of its positions.
    pub fn among_people(spec: Spec) -> Self {
        let seats = (0..spec.seats()).map(|seat| Seat::person(words::seat_name(seat))).collect();
        Self { spec, seats, look: Look::default() }
    }

    /// The game with these moves; an illegal one is refused.
    pub fn replay(&self, moves: &[String]) -> Result<Replay> {
        if moves.len() > MOST_MOVES {
            return Err(problem!("list-length", min = 0, max = MOST_MOVES).in_field("moves"));
        }
        Replay::new(&self.spec, moves)
    }

    /// Makes a player's move and any rolls that it commits them to, and returns these as they are stored.
    ///
    /// Each seat's nth roll follows from `luck` alone, so taking moves back never changes the dice.
    pub fn play(&self, replay: &mut Replay, text: &str, luck: Seed) -> Result<Vec<String>> {
        let (length, turns) = (replay.plies().len(), replay.turns());
        match replay.position().turn() {
            Turn::Chance(_) if text == ROLL => {}
            Turn::Chance(_) => return Err(problem!("play-roll-first")),
            _ => drop(replay.play(text)?),
        }
        while let (Turn::Chance(seat), true) = (replay.position().turn(), replay.turns() == turns) {
            let rolls = replay.plies().iter().filter(|ply| ply.seat == seat && matches!(ply.played, Move::Roll(_)));
            let stream = u32::MAX - (rolls.count() * self.seats.len() + seat) as u32;
            let roll = replay.position().random_move(&mut luck.stream(stream));
            replay.apply(roll.expect("a chance turn has a roll"));
        }
        Ok(replay.plies()[length..].iter().map(|ply| self.look.spell(ply.played)).collect())
    }

    /// The numbers of moves after which a player acts, and the game's length: no stop falls before a roll
    /// that the move before it committed to.
    pub fn stops(replay: &Replay) -> Vec<usize> {
        let plies = replay.plies();
        let turns_after =
            |moves: usize| moves.checked_sub(1).map_or(replay.opening_passes().len() as u32, |last| plies[last].turns);
        let is_committed = |at: usize| {
            at > 0
                && at < plies.len()
                && matches!(plies[at].played, Move::Roll(_))
                && turns_after(at) == turns_after(at - 1)
        };
        (0..=plies.len()).filter(|&at| !is_committed(at)).collect()
    }

    /// A robot's move, or a hint when it is a person's turn. The game is not over. It runs on a worker.
    pub fn think(&self, replay: &Replay, ply: usize, generator: Generator) -> Work<String> {
        let position = replay.position_after(ply).clone();
        let Turn::Seat(mover) = position.turn() else { return at_once(ROLL.to_owned()) };
        // Robots that plan for the others take a person to play at random, but not to lose on purpose.
        let assumed = if self.look.nim { Player::Careful } else { Player::Normal };
        let mut players: Vec<Player> = self.seats.iter().map(|seat| seat.robot.unwrap_or(assumed)).collect();
        players[mover] = self.seats[mover].robot.unwrap_or(Player::Strong);
        let (mut work, look) = (choose(&position, &players, generator.clone()), self.look.clone());
        Box::new(move || match work() {
            Step::Working(share) => Step::Working(share),
            Step::Done(Ok(chosen)) => Step::Done(look.spell(chosen)),
            // A robot that must calculate the whole game refuses one that is too large; the strong one never does.
            Step::Done(Err(_)) => {
                work = choose(&position, &vec![Player::Strong; players.len()], generator.clone());
                Step::Working(0.0)
            }
        })
    }

    /// Whether the game is over, not drawn, and a person is among its winners.
    pub fn person_has_won(&self, position: &Position) -> bool {
        let Turn::Over(winners) = position.turn() else { return false };
        winners != Seats::all(self.seats.len()) && winners.iter().any(|seat| self.seats[seat].robot.is_none())
    }

    /// The seat of the only person at the table, if there is just one.
    pub fn lone_person(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.robot.is_none()).filter(|_| self.most_players() == 1)
    }

    /// Whether a person has a move to choose, rather than dice to roll.
    pub fn has_choice(&self, position: &Position) -> bool {
        matches!(position.turn(), Turn::Seat(seat) if self.seats[seat].robot.is_none())
    }

    /// A picture of the game in full swing, the same every time. Piles are shown whole.
    pub fn cover(&self) -> Surface {
        let (mut replay, mut generator) = (Replay::start(&self.spec), Seed(1).stream(0));
        while let Some(next) =
            replay.position().random_move(&mut generator).filter(|_| replay.plies().len() < COVER_MOVES)
        {
            replay.apply(next);
        }
        self.surface(
            &replay,
            if matches!(self.spec.family(), Family::Stones(_)) { 0 } else { replay.plies().len() / 2 },
        )
    }

    /// The links that open the rule in the workshop.
    pub fn workshop_links(&self) -> Vec<Link> {
        vec![make::edit_link(&self.spec), make::fair_link(&self.spec)]
    }

    /// The settings for the next game. Everyone moves one seat on, so that a strong player is not mistaken for a
    /// strong seat.
    pub fn again(&self, setup: &Draft) -> Draft {
        seats::rotated(&self.seats, setup)
    }

    /// Adds the fields of a note on one move.
    pub fn ask_about_move(&self, form: &mut Form) {
        if self.look.nim {
            let seats = self.seats.iter().enumerate().map(|(index, seat)| Choice::new(index + 1, seat.name.clone()));
            form.choice("aim", seats.chain([Choice::worded("nobody", "nim-aim-nobody")]).collect(), "");
            form.worded("moment", "nim-moment", &["kingmaker", "ganged", "forgot", "plain"], "");
        }
        form.line("said", "", 300);
    }
}

/// Work that needs no slicing.
pub fn at_once<T: Clone + 'static>(result: T) -> Work<T> {
    Box::new(move || Step::Done(result.clone()))
}
