//! Computer players for any rule and number of seats. They are limited by nodes, never by time, so a seed repeats on
//! any machine. A node is a unit of [`Pace`]'s effort, about 80 ns.
//!
//! A robot takes a win in one. In a game for two without dice it then searches for a forced result, and otherwise it
//! grows a Monte Carlo tree or, in a race, looks through the rest of its turn.

mod lookahead;
mod tree;

use crate::search::{self, Search};
use crate::{Evaluation, MoveValue};
use asobi_common::input::Named;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use asobi_rules::{Candidate, MAX_SEATS, Move, Position, Seats, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use tree::Tree;

/// The most moves that a robot weighs. Only large piles of stones offer more.
const MAX_MOVES: usize = 1000;
/// A smaller budget is not shared with exact search, which would find nothing that the tree misses.
const FEWEST_NODES_TO_SEARCH: u64 = 100_000;
/// The most moves in a game that is likely to be solved, such as Connect Four on 6 by 4.
const SHORT_GAME: u64 = 25;
/// The most nodes for looking through one turn, which is done without a pause.
const MAX_LOOKAHEAD_NODES: u64 = 100_000;

/// Each seat's expected part of the game's one point.
type Shares = [f64; MAX_SEATS];

fn shares(winners: Seats) -> Shares {
    std::array::from_fn(|seat| winners.share(seat))
}

/// How well a robot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Often moves at random, but takes a win in one.
    Easy,
    /// Always blocks, and mostly looks a few moves ahead.
    Normal,
    /// Thinks for a few tenths of a second.
    Strong,
}

impl Named for Level {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Normal, "normal"), (Self::Strong, "strong")];
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Robot {
    nodes: u64,
    /// The chance of a move at random.
    slip: f64,
    /// The chance of a move that merely looks good.
    unsearched: f64,
}

impl Robot {
    /// The robot of a level.
    pub fn new(level: Level) -> Self {
        match level {
            Level::Easy => Self::with_nodes(500).slipping(0.5),
            Level::Normal => Self { unsearched: 0.15, ..Self::with_nodes(10_000) },
            Level::Strong => Self::with_nodes(5_000_000),
        }
    }

    /// A robot that does its best with about this many nodes a move. A few hundred already beat random play.
    pub fn with_nodes(nodes: u64) -> Self {
        Self { nodes, slip: 0.0, unsearched: 0.0 }
    }

    /// The same robot, but moving at random with this chance unless it can win at once.
    pub fn slipping(self, chance: f64) -> Self {
        Self { slip: chance, ..self }
    }

    /// Its budget for a move.
    pub fn nodes(self) -> u64 {
        self.nodes
    }

    /// Its move in a game that is not over. On a chance turn it rolls.
    pub async fn choose(self, position: &Position, generator: &mut Generator, pace: &Pace) -> Move {
        let random = |generator: &mut Generator| position.random_move(generator).expect("the game is not over");
        let Turn::Seat(seat) = position.turn() else { return random(generator) };
        let mut candidates = Vec::new();
        position.candidates(&mut candidates, &mut Vec::new());
        pace.spend(candidates.len() as u64 * position.spec().move_cost());
        if let Some(winning) = win_in_one(position, seat, &candidates) {
            return winning;
        }
        if generator.random_bool(self.slip) {
            return random(generator);
        }
        if candidates.len() == 1 || generator.random_bool(self.unsearched) {
            return candidates.choose_weighted(generator, |candidate| candidate.promise).expect("a move").play;
        }
        if position.estimate().is_some() {
            let values = self.look_ahead(position, pace).await;
            let best = values.iter().max_by(|one, other| one.after.seats[seat].total_cmp(&other.after.seats[seat]));
            return best.expect("the mover has a move").played;
        }
        let mut nodes = self.nodes;
        if search::applies(position.spec()) && nodes >= FEWEST_NODES_TO_SEARCH {
            nodes -= nodes / 3;
            match pace.part(0.0..0.3, searched_moves(position, self.search_nodes(position), pace)).await {
                Some(Searched::Win(moves)) => return *moves.choose(generator).expect("a winning move"),
                Some(Searched::Best(moves)) if moves.len() == 1 => return moves[0],
                // Among moves that are equal against best play, the tree finds those that a weaker player goes wrong after.
                Some(Searched::Best(moves)) => {
                    candidates = moves.into_iter().map(|play| Candidate { play, promise: 1 }).collect();
                    nodes /= 20;
                }
                None => {}
            }
        }
        let mut tree = Tree::new(position, thinned(candidates), generator);
        pace.part(0.3..1.0, grow(&mut tree, nodes, false, generator, pace)).await;
        tree.best(seat).played
    }

    /// What each legal move of the seat to choose leads to, in their usual order. The move that the robot prefers has
    /// the mover's highest share. Among more than a thousand moves, only a spread is weighed.
    pub async fn values(self, position: &Position, generator: &mut Generator, pace: &Pace) -> Vec<MoveValue> {
        let Turn::Seat(seat) = position.turn() else { return Vec::new() };
        if position.estimate().is_some() {
            return self.look_ahead(position, pace).await;
        }
        let value = |played, shares: Shares, exact| MoveValue {
            played,
            after: Evaluation { seats: shares[..position.spec().seats()].to_vec(), exact },
        };
        if search::applies(position.spec()) {
            let mut search = Search::new(self.nodes / 3);
            if let Some(results) = pace.part(0.0..0.3, search.move_results(position, pace)).await {
                return results.into_iter().map(|(played, winners)| value(played, shares(winners), true)).collect();
            }
        }
        let mut promising = Vec::new();
        position.candidates(&mut promising, &mut Vec::new());
        let promise = |play| {
            promising.iter().take(MAX_MOVES).find(|known| known.play == play).map_or(1, |known| known.promise + 1)
        };
        let legal = thinned(position.legal());
        let mut tree = Tree::new(
            position,
            legal.iter().map(|&play| Candidate { play, promise: promise(play) }).collect(),
            generator,
        );
        pace.part(0.3..0.6, grow(&mut tree, self.nodes / 3, true, generator, pace)).await;
        pace.part(0.6..1.0, grow(&mut tree, self.nodes / 3, false, generator, pace)).await;
        let best = tree.best(seat);
        let weighed = |played: Move| {
            let node = tree.branches().iter().find(|node| node.played == played).expect("every move has a branch");
            // A move that was tried less and looks better was lucky.
            let lucky = node.forced.is_none() && node.shares()[seat] > best.shares()[seat];
            value(played, if lucky { best.shares() } else { node.shares() }, is_over(position, played))
        };
        legal.into_iter().map(weighed).collect()
    }

    /// The budget for exact search. A short game gets more, which lets the strong robot solve it from the first move.
    fn search_nodes(self, position: &Position) -> u64 {
        if position.spec().rough_length() <= SHORT_GAME { 3 * self.nodes } else { self.nodes / 3 }
    }

    async fn look_ahead(self, position: &Position, pace: &Pace) -> Vec<MoveValue> {
        let moves = position.legal();
        let (values, effort) = lookahead::values(position, &moves, self.nodes.min(MAX_LOOKAHEAD_NODES));
        if pace.spend(effort) {
            pace.pause(1.0).await;
        }
        let seats = position.spec().seats();
        let value = |(played, shares): (Move, Shares)| MoveValue {
            played,
            after: Evaluation { seats: shares[..seats].to_vec(), exact: is_over(position, played) },
        };
        moves.into_iter().zip(values).map(value).collect()
    }
}

enum Searched {
    /// These win soonest.
    Win(Vec<Move>),
    /// The game is solved, and these are best play.
    Best(Vec<Move>),
}

async fn searched_moves(position: &Position, nodes: u64, pace: &Pace) -> Option<Searched> {
    let mut search = Search::new(nodes / 5);
    if let Some(moves) = search.soonest_wins(position, pace).await {
        return Some(Searched::Win(moves));
    }
    search.renew(nodes - nodes / 5);
    search.best_moves(position, pace).await.map(Searched::Best)
}

/// Spends `nodes` on a tree, either `evenly` over its first moves, each at least once, or where it looks best.
async fn grow(tree: &mut Tree, nodes: u64, evenly: bool, generator: &mut Generator, pace: &Pace) {
    let (branches, mut spent) = (tree.branches().len(), 0);
    for round in 0.. {
        let is_done = if evenly { spent >= nodes && round >= branches } else { spent >= nodes || tree.is_settled() };
        if is_done {
            break;
        }
        let effort = tree.grow(evenly.then_some(round % branches), generator);
        spent += effort;
        if pace.spend(effort) {
            pace.pause((spent as f64 / nodes as f64).min(1.0)).await;
        }
    }
}

fn is_over(position: &Position, played: Move) -> bool {
    position.after(played).turn().seat().is_none()
}

/// A move that ends the game with the mover as its only winner.
fn win_in_one(position: &Position, seat: usize, candidates: &[Candidate]) -> Option<Move> {
    let mut next = position.clone();
    candidates.iter().map(|candidate| candidate.play).find(|&played| {
        next.clone_from(position);
        next.apply(played, &mut Default::default());
        next.turn() == Turn::Over(Seats::only(seat))
    })
}

/// At most [`MAX_MOVES`], evenly spread.
fn thinned<T>(moves: Vec<T>) -> Vec<T> {
    let stride = moves.len().div_ceil(MAX_MOVES).max(1);
    moves.into_iter().step_by(stride).collect()
}
