//! Plays seeded games between any players.

use crate::choosing::agents;
use crate::exact::{check_line_up, too_large};
use crate::playout::{self, Agent, Games};
use crate::robot::{self, Robot};
use crate::{Depth, Odds, Player, tuned};
use asobi_common::Result;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Generator, Seed, Tally, Trial, Work};
use asobi_rules::{MAX_SEATS, Seats, Spec};
use std::cell::OnceCell;
use std::rc::Rc;

/// A tally's outcome for the games that could not be played because a player could not solve the game.
const UNPLAYED: i64 = -1;

/// Repeated games of one line-up.
pub struct Sampler {
    spec: Spec,
    players: Vec<Player>,
    /// Made ready by the first block, since that may mean solving the game.
    games: OnceCell<Option<Games>>,
    block_size: OnceCell<u32>,
}

impl Sampler {
    /// Refuses a line-up that does not suit the game.
    pub fn new(spec: &Spec, players: &[Player]) -> Result<Self> {
        check_line_up(spec, players)?;
        Ok(Self { spec: spec.clone(), players: players.to_vec(), games: OnceCell::new(), block_size: OnceCell::new() })
    }

    /// What a tally of these games comes to, or a refusal if the game proved too large for one of the players.
    pub fn odds(&self, tally: &Tally) -> Result<Odds> {
        if tally.count(UNPLAYED) > 0 { Err(too_large()) } else { Ok(Sample::of(self.spec.seats(), tally).odds) }
    }
}

impl Trial for Sampler {
    fn block_size(&self) -> u32 {
        let about_as_slow = |player: &Player| match player {
            Player::Random => Agent::Random,
            Player::Strong | Player::Level(_) => Agent::Robot(Robot::new(robot::Level::Strong)),
            Player::Easy | Player::Normal => Agent::Robot(Robot::new(robot::Level::Normal)),
            _ => Agent::Robot(Robot::with_nodes(20)),
        };
        *self
            .block_size
            .get_or_init(|| Games::new(&self.spec, self.players.iter().map(about_as_slow).collect()).block_size())
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        sliced(async move |pace| {
            if self.games.get().is_none() {
                let needed = (0..self.players.len()).filter(|&seat| self.players[seat] != Player::Random).collect();
                let ready = pace.part(0.0..0.0, agents(&self.spec, &self.players, needed, pace)).await;
                self.games.get_or_init(|| ready.ok().map(|agents| Games::new(&self.spec, agents)));
            }
            match self.games.get().and_then(Option::as_ref) {
                Some(games) => games.tally(count, &mut generator, pace).await,
                None => [(UNPLAYED, count)].into_iter().collect(),
            }
        })
    }
}

/// A good player for a game that the graph cannot hold: the strongest that still plays enough games in the limit.
pub(crate) async fn skilled(spec: &Spec, limit: Limit, pace: &Pace) -> Agent {
    const GAMES: u64 = 200;
    let nodes = (limit.effort / GAMES / spec.rough_length()).clamp(300, 20_000);
    let depth = if nodes < 1000 { Depth::Quick } else { Depth::Full };
    let robot = Agent::Robot(Robot::with_nodes(nodes));
    let Some(tuned) = tuned::of(spec) else { return robot };
    pace.part(0.0..0.0, tuned.agent(&vec![tuned.skilled(depth); spec.seats()], 0, pace)).await.unwrap_or(robot)
}

/// When to stop playing: after so many games or so much effort, whichever comes first.
#[derive(Clone, Copy)]
pub(crate) struct Limit {
    pub games: u32,
    pub effort: u64,
}

/// What some games came to.
pub(crate) struct Sample {
    pub odds: Odds,
    /// The turns of the longest.
    pub longest: u32,
}

impl Sample {
    /// Plays games up to a limit. The same seed gives the same games.
    pub async fn take(spec: &Spec, agents: &[Agent], limit: Limit, seed: Seed, pace: &Pace) -> Self {
        let (games, began) = (Games::new(spec, agents.to_vec()), pace.effort());
        let (mut tally, mut played, mut generator) = (Tally::default(), 0, seed.stream(0));
        while played < limit.games && pace.effort() - began < limit.effort {
            let by_effort = (pace.effort() - began) as f64 / limit.effort as f64;
            let done = by_effort.max(f64::from(played) / f64::from(limit.games));
            if games.is_random() {
                // Batches end on round numbers, and are small enough that the last cannot run far over the limit.
                let batch = (10_u32.pow(played.max(1).ilog10()) / 2).clamp(1, limit.games - played);
                tally.merge(&pace.part(done..done, games.tally(batch, &mut generator, pace)).await);
                played += batch;
                continue;
            }
            // The game in hand may run over the limit, so that long games are not left out, but not without end.
            let game = games.play_until(began + 2 * limit.effort, &mut generator, pace);
            let Some(outcome) = pace.part(done..done, game).await else { break };
            tally.add(playout::code(outcome), 1);
            played += 1;
        }
        Self::of(spec.seats(), &tally)
    }

    fn of(seats: usize, tally: &Tally) -> Self {
        let (mut endings, mut turns, mut longest) = ([0.0; 1 << MAX_SEATS], 0.0, 0);
        for (outcome, count) in playout::outcomes(tally) {
            longest = outcome.turns;
            endings[usize::from(outcome.winners.0)] += f64::from(count);
            turns += f64::from(outcome.turns) * f64::from(count);
        }
        let (games, odds) = (tally.total(), Odds::of_endings(seats, (0..).map(Seats).zip(endings)));
        let mean_turns = (games > 0).then(|| turns / f64::from(games));
        Self { odds: Odds { certain: None, mean_turns, games: Some(games), ..odds }, longest }
    }
}
