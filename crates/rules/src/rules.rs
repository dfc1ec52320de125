//! What every family provides.

use crate::{Dice, Layout, Log, MAX_SEATS, Move, Seats};
use asobi_common::stats::Generator;
use rand::RngExt;
use std::fmt::Debug;
use std::hash::Hash;

/// Who acts next. Passes and rests are already made, so a seat to move has at least one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat chooses.
    Seat(usize),
    /// This seat rolls the dice.
    Chance(usize),
    /// The game is over and these seats share its point. In a draw they are all the seats.
    Over(Seats),
}

impl Turn {
    /// The seat that chooses or rolls.
    pub fn seat(self) -> Option<usize> {
        match self {
            Self::Seat(seat) | Self::Chance(seat) => Some(seat),
            Self::Over(_) => None,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The seats that share its point. In a draw they are all the seats.
    pub winners: Seats,
    /// The turns that it took, passes and rests included.
    pub turns: u32,
}

/// A move that is worth looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub play: Move,
    /// How good it looks at a glance, as a weight of at least 1.
    pub promise: u32,
}

/// The rules of one game. [`with_rules!`](crate::with_rules!) gets them from a spec.
///
/// The methods from [`allows`](Self::allows) on only make analysis faster or robots stronger.
pub trait Rules: 'static {
    /// Everything that the rest of a game depends on, and no more, so that equal positions have equal states.
    /// Its numbers have fixed widths: no `usize`.
    type State: Copy + Eq + Hash + Debug + 'static;

    /// The first state. Seats that cannot move have passed, which the log counts.
    fn start(&self, log: &mut Log) -> Self::State;

    /// Who acts next.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Replaces the contents of `into` with the legal moves. On a chance turn they are the totals of
    /// [`dice`](Self::dice), in the order of its [`chances`](Dice::chances).
    fn moves(&self, state: &Self::State, into: &mut Vec<Move>);

    /// Makes a legal move, and the passes and rests that follow it.
    fn apply(&self, state: &mut Self::State, chosen: Move, log: &mut Log);

    /// The state as plain data.
    fn layout(&self, state: &Self::State) -> Layout;

    /// The dice that every chance turn rolls.
    fn dice(&self) -> Option<&Dice> {
        None
    }

    /// Whether the move is one of [`moves`](Self::moves).
    fn allows(&self, state: &Self::State, chosen: Move) -> bool {
        let mut legal = Vec::new();
        self.moves(state, &mut legal);
        legal.contains(&chosen)
    }

    /// One of the moves of the seat to choose, each equally likely. `scratch` saves allocating a list.
    fn random_move(&self, state: &Self::State, generator: &mut Generator, scratch: &mut Vec<Move>) -> Move {
        self.moves(state, scratch);
        scratch[below(generator, scratch.len())]
    }

    /// Plays `games` games at random from `state` to the end. A family may do this faster, with the same chances.
    fn play_out(&self, state: &Self::State, games: u32, generator: &mut Generator, ended: &mut dyn FnMut(Outcome)) {
        let mut scratch = Vec::new();
        for _ in 0..games {
            let (mut state, mut log) = (*state, Log::default());
            let winners = loop {
                let chosen = match self.turn(&state) {
                    Turn::Seat(_) => self.random_move(&state, generator, &mut scratch),
                    Turn::Chance(_) => self.dice().expect("a chance turn has dice").roll(generator),
                    Turn::Over(winners) => break winners,
                };
                self.apply(&mut state, chosen, &mut log);
            };
            ended(Outcome { winners, turns: log.turns });
        }
    }

    /// About how long a move takes, where a move on a small board is 1. Budgets count this, so they hold for any game.
    fn move_cost(&self) -> u64 {
        1
    }

    /// Replaces the contents of `into` with the moves to look at for the seat to choose. A move may be left out only if
    /// one that is kept is at least as good against best play. `scratch` saves allocating a list.
    fn candidates(&self, state: &Self::State, into: &mut Vec<Candidate>, scratch: &mut Vec<Move>) {
        self.moves(state, scratch);
        into.clear();
        into.extend(scratch.iter().map(|&play| Candidate { play, promise: 1 }));
    }

    /// False only if the seat cannot win from here, whatever anyone does.
    fn could_win(&self, _: &Self::State, _seat: usize) -> bool {
        true
    }

    /// One game of [`play_out`](Self::play_out).
    fn random_game(&self, state: &Self::State, generator: &mut Generator) -> Outcome {
        let mut last = Outcome { winners: Seats::NONE, turns: 0 };
        self.play_out(state, 1, generator, &mut |outcome| last = outcome);
        last
    }

    /// One quick game to the end, by which a robot judges a state. Players who avoid blunders make a better judge.
    fn rollout(&self, state: &Self::State, generator: &mut Generator) -> Outcome {
        self.random_game(state, generator)
    }

    /// A guess at each seat's share in a game that is not over, for a family where that beats rollouts.
    fn estimate(&self, _: &Self::State) -> Option<[f64; MAX_SEATS]> {
        None
    }
}

/// A number below `count`, without the rejection step of an exactly even draw. The bias is under `count` in 2³².
#[inline(always)]
pub(crate) fn below(generator: &mut Generator, count: usize) -> usize {
    ((u64::from(generator.random::<u32>()) * count as u64) >> 32) as usize
}
