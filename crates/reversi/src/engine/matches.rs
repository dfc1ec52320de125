//! Whole games between two players, as trials to sample.
//!
//! A game begins with a few random moves, so that strong players do not repeat themselves.
//! A random move could throw away a forced wipe-out or walk into one, so under a rule with an early double move
//! the players make those moves themselves, with noise wide enough to vary the games but not to miss a sure win.

use super::level::{Level, Strength};
use super::node::{DISC, Score};
use super::root::{decide, early_double_move_depth};
use crate::{Count, Move, Position, RandomGames, Rule, Side, When};
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Generator, Seed, Tally, Trial, Work};
use asobi_common::{Result, input, problem};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::rc::Rc;

/// Effort in one block of games: a few milliseconds, unless a single game takes longer.
const BLOCK_EFFORT: u64 = 100_000;
/// What a move costs apart from its search.
const MOVE_EFFORT: u64 = 40;
/// The noise of opening moves that cannot be random.
const OPENING_NOISE: Score = 24 * DISC;

/// Who chooses one side's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    /// Any legal move, each as likely.
    Random,
    /// The engine.
    Level(Level),
}

impl Player {
    /// The player that `random` or a level's number names.
    pub fn read(text: &str) -> Result<Self> {
        if input::fold(text).trim() == "random" {
            return Ok(Self::Random);
        }
        let (min, max) = Level::NUMBERS.into_inner();
        Level::read(text).map(Self::Level).map_err(|_| problem!("not-a-player", min = min, max = max))
    }

    fn effort(self) -> u64 {
        match self {
            Self::Random => MOVE_EFFORT,
            Self::Level(level) => MOVE_EFFORT + level.strength().nodes,
        }
    }

    async fn choose(
        self,
        position: &Position,
        least_noise: Score,
        generator: &mut Generator,
        pace: &Pace,
    ) -> Option<Move> {
        if pace.spend(MOVE_EFFORT) {
            pace.pause(0.0).await;
        }
        let choices: Vec<Move> = position.moves().collect();
        match self {
            Self::Level(level) if choices.len() > 1 => {
                let strength = Strength { noise: level.strength().noise.max(least_noise), ..level.strength() };
                decide(position, strength, generator, pace).await.choice
            }
            _ => choices.choose(generator).copied(),
        }
    }
}

/// Games under one rule. Each outcome is a [`Count::outcome`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    /// The rule.
    pub rule: Rule,
    /// Who plays Black.
    pub black: Player,
    /// Who plays White.
    pub white: Player,
}

/// Pairs of games with the same players, opening and noise: one under the match's rule, one under `baseline`.
///
/// Where the rules allow it the two games begin alike, so their difference varies less than that of strangers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PairedMatch {
    /// The players, and the rule to weigh.
    pub variant: Match,
    /// The rule to weigh it against.
    pub baseline: Rule,
}

impl Match {
    /// The fastest trial for these games: two random players need no engine.
    pub fn trial(self) -> Rc<dyn Trial> {
        match (self.black, self.white) {
            (Player::Random, Player::Random) => Rc::new(RandomGames(self.rule)),
            _ => Rc::new(self),
        }
    }

    /// How many moves at the start of each game are left to chance. On 4×4 they would decide the game.
    pub fn opening_moves(&self) -> usize {
        match (self.rule.size, self.rule.double_move.map(|double| double.when)) {
            (4, _) => 0,
            // After six random moves, a double move on turn 5 would too often find a wipe-out prepared for it.
            (6, _) | (_, Some(When::Turn(5))) => 4,
            _ => 6,
        }
    }

    /// Plays game `index` of `games`.
    async fn play(&self, seed: Seed, opening_moves: usize, (index, games): (u32, u32), pace: &Pace) -> Count {
        let mut position = Position::start(self.rule);
        let opens_at_random = early_double_move_depth(&position) == 0;
        let most_moves = position.empty().count_ones() as usize;
        for placed in 0..most_moves {
            let is_opening = placed < opening_moves;
            let player = match position.side() {
                None => break,
                Some(_) if is_opening && opens_at_random => Player::Random,
                Some(Side::Black) => self.black,
                Some(Side::White) => self.white,
            };
            pace.begin(index as usize * most_moves + placed, games as usize * most_moves);
            let least_noise = if is_opening { OPENING_NOISE } else { 0 };
            let choice = player.choose(&position, least_noise, &mut seed.stream(placed as u32), pace).await;
            position = choice.and_then(|choice| position.play(choice)).expect("players choose legal moves");
        }
        position.count()
    }
}

impl Trial for Match {
    fn block_size(&self) -> u32 {
        let game = u64::from(self.rule.turns()) * (self.black.effort() + self.white.effort());
        (BLOCK_EFFORT / game).max(1) as u32
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        sliced(async move |pace| {
            let mut tally = Tally::default();
            for game in 0..count {
                let result = self.play(Seed(generator.random()), self.opening_moves(), (game, count), pace).await;
                tally.add(result.outcome(), 1);
            }
            tally
        })
    }
}

impl PairedMatch {
    const SHIFT: i64 = 10_000;

    /// The counts that an outcome stands for: under the variant, then under the baseline.
    pub fn counts(outcome: i64) -> (Count, Count) {
        (Count::from_outcome(outcome / Self::SHIFT), Count::from_outcome(outcome % Self::SHIFT))
    }

    /// How many discs the variant gave Black over the baseline in the pair with this outcome.
    pub fn gain(&self, outcome: i64) -> f64 {
        let (variant, baseline) = Self::counts(outcome);
        self.variant.rule.difference(variant) - self.baseline.difference(baseline)
    }
}

impl Trial for PairedMatch {
    fn block_size(&self) -> u32 {
        self.variant.block_size().div_ceil(2)
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        sliced(async move |pace| {
            let (baseline, mut tally) = (Match { rule: self.baseline, ..self.variant }, Tally::default());
            let opening_moves = self.variant.opening_moves();
            for pair in 0..count {
                let seed = Seed(generator.random());
                let first = self.variant.play(seed, opening_moves, (2 * pair, 2 * count), pace).await;
                let second = baseline.play(seed, opening_moves, (2 * pair + 1, 2 * count), pace).await;
                tally.add(first.outcome() * Self::SHIFT + second.outcome(), 1);
            }
            tally
        })
    }
}
