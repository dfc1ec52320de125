//! Monte Carlo tree search for any number of seats, with dice.
//!
//! Each seat picks by its own share and the family's promise (PUCT). Results that are forced are passed up the tree as
//! such (MCTS-Solver), so that a short win or loss is not averaged away.

use super::{Shares, shares};
use crate::search;
use asobi_common::stats::Generator;
use asobi_rules::{Candidate, Family, Goal, Log, MAX_SEATS, Move, Position, Seats, Turn};
use rand::seq::SliceRandom;

/// How much an untried but promising move counts against a good average.
const EXPLORATION: f32 = 1.5;
/// Below the root only this many of the most promising moves are kept.
const MAX_BRANCHES: usize = 24;
/// A position gets its branches once this many rollouts have started from it.
const VISITS_TO_BRANCH: u32 = 2;
/// The most nodes in a tree: 48 MB.
const MAX_NODES: usize = 1 << 20;

#[derive(Clone)]
pub struct Node {
    pub played: Move,
    prior: f32,
    pub visits: u32,
    sums: [f32; MAX_SEATS],
    first_child: u32,
    children: u16,
    /// The result, if it is forced, and the moves until then.
    pub forced: Option<(Seats, u16)>,
}

impl Node {
    fn new(played: Move, prior: f32) -> Self {
        Self { played, prior, visits: 0, sums: [0.0; MAX_SEATS], first_child: 0, children: 0, forced: None }
    }

    pub fn shares(&self) -> Shares {
        self.forced
            .map_or(self.sums.map(|sum| f64::from(sum / self.visits.max(1) as f32)), |(winners, _)| shares(winners))
    }

    fn share(&self, seat: usize) -> f32 {
        self.forced.map_or_else(|| self.sums[seat] / self.visits as f32, |(winners, _)| winners.share(seat) as f32)
    }

    /// Orders forced results: a higher share, then sooner if it is any and later if it is none.
    fn forced_rank(&self, seat: usize) -> Option<(u32, i32)> {
        let (winners, moves) = self.forced?;
        // Every share is a whole number of sixtieths.
        Some((
            (winners.share(seat) * 60.0) as u32,
            if winners.contains(seat) { -i32::from(moves) } else { moves.into() },
        ))
    }
}

pub struct Tree {
    root: Position,
    nodes: Vec<Node>,
    /// The fewest seats that can win together: a forced win among so few cannot be bettered.
    fewest_winners: u32,
    position: Position,
    /// The nodes of the current descent, and whose turn it is at each.
    path: Vec<(usize, Turn)>,
    candidates: Vec<Candidate>,
    scratch: Vec<Move>,
}

impl Tree {
    /// A tree whose root has these moves.
    pub fn new(root: &Position, candidates: Vec<Candidate>, generator: &mut Generator) -> Self {
        let design = root.spec().design();
        // Where pieces are counted, several seats can finish together.
        let counts_pieces = matches!(&design.family, Family::Board(board) if board.line.is_none());
        let loses_alone = design.goal == Goal::Loses && !counts_pieces;
        let mut tree = Self {
            root: root.clone(),
            nodes: vec![Node::new(Move::Stop, 1.0)],
            fewest_winners: if loses_alone { design.seats as u32 - 1 } else { 1 },
            position: root.clone(),
            path: Vec::new(),
            candidates,
            scratch: Vec::new(),
        };
        tree.branch(0, usize::MAX, generator);
        tree
    }

    /// The root's moves.
    pub fn branches(&self) -> &[Node] {
        self.children(0)
    }

    /// Whether more search could not change the choice.
    pub fn is_settled(&self) -> bool {
        self.nodes[0].forced.is_some()
    }

    /// The forced result if there is one, and otherwise the move most tried that does not lose by force.
    pub fn best(&self, seat: usize) -> &Node {
        let branches = self.branches().iter().rev();
        let best = match self.is_settled() {
            true => branches.max_by_key(|node| node.forced_rank(seat)),
            false => {
                branches.max_by_key(|node| (node.forced.is_none_or(|(winners, _)| winners.contains(seat)), node.visits))
            }
        };
        best.expect("the root has a move")
    }

    /// Descends once, by the root's branch `first` if given, and returns the effort.
    pub fn grow(&mut self, first: Option<usize>, generator: &mut Generator) -> u64 {
        self.position.clone_from(&self.root);
        self.path.clear();
        let (mut index, mut moves) = (0, 0);
        let winners = loop {
            let turn = self.position.turn();
            self.path.push((index, turn));
            if let Turn::Over(winners) = turn {
                self.nodes[index].forced = Some((winners, 0));
            }
            let node = &self.nodes[index];
            match node.forced {
                Some((winners, _)) if index > 0 => break winners,
                _ if node.children > 0 => {}
                _ if node.visits >= VISITS_TO_BRANCH && self.nodes.len() < MAX_NODES => {
                    moves += self.expand(index, turn, generator);
                }
                _ => {
                    let outcome = self.position.rollout(generator);
                    moves += u64::from(outcome.turns) + 2;
                    break outcome.winners;
                }
            }
            let branch = first.filter(|_| index == 0).unwrap_or_else(|| self.select(index, turn, generator));
            index = self.nodes[index].first_child as usize + branch;
            self.position.apply(self.nodes[index].played, &mut Log::default());
            moves += 2;
        };
        self.back_up(winners);
        moves * self.root.spec().move_cost()
    }

    fn children(&self, index: usize) -> &[Node] {
        let node = &self.nodes[index];
        &self.nodes[node.first_child as usize..][..node.children.into()]
    }

    /// Gives a node its branches, and returns the effort in moves.
    fn expand(&mut self, index: usize, turn: Turn, generator: &mut Generator) -> u64 {
        if let Turn::Chance(_) = turn {
            self.position.moves(&mut self.scratch);
            (self.nodes[index].first_child, self.nodes[index].children) =
                (self.nodes.len() as u32, self.scratch.len() as u16);
            self.nodes.extend(self.scratch.iter().map(|&roll| Node::new(roll, 0.0)));
            return self.scratch.len() as u64 / 4;
        }
        self.position.candidates(&mut self.candidates, &mut self.scratch);
        let effort = 4 + self.candidates.len() as u64 / 3;
        self.branch(index, MAX_BRANCHES, generator);
        effort
    }

    /// Makes branches of the most promising candidates, those of equal promise in random order.
    fn branch(&mut self, index: usize, most: usize, generator: &mut Generator) {
        self.candidates.shuffle(generator);
        search::sort(&mut self.candidates);
        let kept = &self.candidates[self.candidates.len().saturating_sub(most)..];
        let whole: f32 = kept.iter().map(|candidate| candidate.promise as f32).sum();
        (self.nodes[index].first_child, self.nodes[index].children) = (self.nodes.len() as u32, kept.len() as u16);
        self.nodes.extend(kept.iter().rev().map(|kept| Node::new(kept.play, kept.promise as f32 / whole)));
    }

    fn select(&self, index: usize, turn: Turn, generator: &mut Generator) -> usize {
        let (parent, children) = (&self.nodes[index], self.children(index));
        let Turn::Seat(seat) = turn else {
            let roll = self.position.random_move(generator);
            return children.iter().position(|child| Some(child.played) == roll).expect("every total has a branch");
        };
        let urge = EXPLORATION * (parent.visits as f32 + 1.0).sqrt();
        let untried = parent.sums[seat] / parent.visits.max(1) as f32;
        let mut best = (0, f32::MIN);
        for (branch, child) in children.iter().enumerate() {
            let score = match child.forced {
                Some((winners, _)) if !winners.contains(seat) => -1.0,
                _ if child.visits == 0 => untried + urge * child.prior,
                _ => child.share(seat) + urge * child.prior / (child.visits + 1) as f32,
            };
            best = if score > best.1 { (branch, score) } else { best };
        }
        best.0
    }

    fn back_up(&mut self, winners: Seats) {
        let share = 1.0 / winners.0.count_ones() as f32;
        let mut child_is_forced = false;
        for &(index, turn) in self.path.iter().rev() {
            if let (Turn::Seat(seat), true) = (turn, child_is_forced) {
                self.nodes[index].forced = self.forced(index, seat);
            }
            let node = &mut self.nodes[index];
            node.visits += 1;
            winners.iter().for_each(|seat| node.sums[seat] += share);
            child_is_forced = node.forced.is_some();
        }
    }

    /// The result of a node whose mover has a forced result that cannot be bettered, or has only forced results.
    fn forced(&self, index: usize, seat: usize) -> Option<(Seats, u16)> {
        let children = self.children(index);
        let (winners, moves) = children.iter().max_by_key(|child| child.forced_rank(seat))?.forced?;
        let is_best = winners.contains(seat) && winners.0.count_ones() <= self.fewest_winners;
        (is_best || children.iter().all(|child| child.forced.is_some())).then_some((winners, moves.saturating_add(1)))
    }
}
