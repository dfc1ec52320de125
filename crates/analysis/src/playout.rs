//! Seeded games between any line-up of players.

use crate::robot::Robot;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Generator, Seed, Tally, Trial, Work};
use asobi_reversi::engine;
use asobi_rules::{AnyRules, Family, Log, MAX_SEATS, Move, Outcome, Position, Seats, Spec, Turn};
use rand::RngExt;
use std::rc::Rc;

/// About how many moves of random play make a block.
const BLOCK_MOVES: u64 = 1 << 20;
/// A block is played in this many batches, so that it can pause if its games are unusually long.
const BATCHES: u32 = 16;
/// Games up to this many turns are counted in an array, which is much faster than a tally.
const SHORT_GAME: u32 = 256;
/// Racers who lose by finishing may put it off for ages. After this many turns all play at random, which does end.
const MAX_CAREFUL_TURNS: u32 = 10_000;
/// The effort of each move that is made one at a time.
const MOVE_EFFORT: u64 = 2;
/// What a call of the engine costs apart from its search.
const CALL_EFFORT: u64 = 120;

/// Chooses a move for the seat to move.
pub type Guide = Rc<dyn Fn(&Position, &mut Generator) -> Move>;

/// Who sits in a seat.
#[derive(Clone)]
pub enum Agent {
    /// Picks evenly among the legal moves.
    Random,
    /// Thinks within a budget.
    Robot(Robot),
    /// Looks its move up, as best play does in a solved game.
    Guided(Guide),
    /// The Reversi lab's engine.
    Engine(engine::Level),
}

impl Agent {
    /// Its move in a position where a seat is to choose.
    pub async fn choose(&self, position: &Position, generator: &mut Generator, pace: &Pace) -> Move {
        match self {
            Self::Random => position.random_move(generator).expect("the game is not over"),
            Self::Robot(robot) => robot.choose(position, generator, pace).await,
            Self::Guided(guide) => {
                // A look-up in a game of stones goes through every take.
                let takes = if let AnyRules::Stones(rules) = position.spec().rules() {
                    rules.takes_up_to(u32::MAX).len()
                } else {
                    0
                };
                pace.spend_unbudgeted(takes as u64 / 4);
                guide(position, generator)
            }
            Self::Engine(level) => {
                let position = position.reversi().expect("the engine's game");
                let found = run_engine(engine::choose(position, *level, Seed(generator.random())), pace).await;
                found.choice.expect("the game is not over").into()
            }
        }
    }
}

/// Does the engine's work, and counts its effort even when that is less than a slice.
pub(crate) async fn run_engine(work: Work<engine::Verdict>, pace: &Pace) -> engine::Verdict {
    let began = pace.effort();
    let found = pace.run(work).await;
    if pace.spend(CALL_EFFORT + found.nodes.saturating_sub(pace.effort() - began)) {
        pace.pause(1.0).await;
    }
    found
}

/// Games of one rule between the same players. Each outcome in the tally is an [`Outcome`]: see [`outcomes`].
pub struct Games {
    start: Position,
    /// The passes before the first move.
    first_turns: u32,
    agents: Vec<Agent>,
}

impl Games {
    /// Games from the start, with an agent for each seat.
    pub fn new(spec: &Spec, agents: Vec<Agent>) -> Self {
        assert_eq!(agents.len(), spec.seats());
        let mut log = Log::default();
        Self { start: Position::start(spec, &mut log), first_turns: log.turns, agents }
    }

    /// Whether every seat plays at random, which is much faster in bulk.
    pub fn is_random(&self) -> bool {
        self.agents.iter().all(|agent| matches!(agent, Agent::Random))
    }

    /// Plays one game.
    pub async fn play(&self, generator: &mut Generator, pace: &Pace) -> Outcome {
        self.play_until(u64::MAX, generator, pace).await.expect("there is no deadline")
    }

    /// Plays one game, unless the pace's effort passes `deadline` first.
    pub async fn play_until(&self, deadline: u64, generator: &mut Generator, pace: &Pace) -> Option<Outcome> {
        let can_stall = matches!(self.start.spec().family(), Family::Race(_));
        let (mut position, mut log) = (self.start.clone(), Log::default());
        let length = position.spec().rough_length() as f64;
        let share_done = |turns: u32| (f64::from(turns) / length).min(1.0);
        loop {
            let agent = match position.turn() {
                Turn::Over(winners) => return Some(Outcome { winners, turns: self.first_turns + log.turns }),
                _ if pace.effort() > deadline => return None,
                Turn::Seat(seat) if !can_stall || log.turns < MAX_CAREFUL_TURNS => &self.agents[seat],
                _ => &Agent::Random,
            };
            let done = share_done(log.turns);
            let chosen = pace.part(done..done, agent.choose(&position, generator, pace)).await;
            position.apply(chosen, &mut log);
            if pace.spend(MOVE_EFFORT) {
                pace.pause(done).await;
            }
        }
    }

    /// Plays `count` games.
    pub async fn tally(&self, count: u32, generator: &mut Generator, pace: &Pace) -> Tally {
        if self.is_random() {
            return self.tally_random(count, generator, pace).await;
        }
        let mut tally = Tally::default();
        for game in 0..count {
            let stretch = f64::from(game) / f64::from(count)..f64::from(game + 1) / f64::from(count);
            tally.add(code(pace.part(stretch, self.play(generator, pace)).await), 1);
        }
        tally
    }

    async fn tally_random(&self, count: u32, generator: &mut Generator, pace: &Pace) -> Tally {
        let (mut tally, mut short) = (Tally::default(), vec![0; (SHORT_GAME as usize) << MAX_SEATS]);
        let (batch, cost) = (self.block_size().div_ceil(BATCHES), self.start.spec().move_cost());
        for done in (0..count).step_by(batch as usize) {
            let mut turns = 0;
            self.start.play_out(batch.min(count - done), generator, &mut |outcome| {
                turns += u64::from(outcome.turns);
                let code = code(Outcome { turns: self.first_turns + outcome.turns, ..outcome });
                match short.get_mut(code as usize) {
                    Some(games) => *games += 1,
                    None => tally.add(code, 1),
                }
            });
            // A random move takes a fraction of the time of a searched one.
            if pace.spend(turns * cost / 4) {
                pace.pause(f64::from(done) / f64::from(count)).await;
            }
        }
        (0..).zip(short).for_each(|(code, games)| tally.add(code, games));
        tally
    }
}

impl Trial for Games {
    fn block_size(&self) -> u32 {
        let spec = self.start.spec();
        let effort = |agent: &Agent| match agent {
            Agent::Random => spec.move_cost(),
            Agent::Guided(_) => 16,
            Agent::Robot(robot) => robot.nodes(),
            Agent::Engine(_) => BLOCK_MOVES,
        };
        let a_game = spec.rough_length() * self.agents.iter().map(effort).max().unwrap_or(1);
        (BLOCK_MOVES / a_game.max(1)).max(1) as u32
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        sliced(async move |pace| self.tally(count, &mut generator, pace).await)
    }
}

/// An outcome as a tally counts it.
#[inline]
pub fn code(outcome: Outcome) -> i64 {
    i64::from(outcome.turns) << MAX_SEATS | i64::from(outcome.winners.0)
}

/// How the games of a tally ended, with the number of each, shortest first.
pub fn outcomes(tally: &Tally) -> impl DoubleEndedIterator<Item = (Outcome, u32)> + Clone + '_ {
    let outcome =
        |code: i64| Outcome { winners: Seats(code as u8 & Seats::all(MAX_SEATS).0), turns: (code >> MAX_SEATS) as u32 };
    tally.iter().map(move |(code, games)| (outcome(code), games))
}
