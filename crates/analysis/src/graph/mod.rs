//! Every position that a small game can reach, as integer nodes. Only `build` uses the rules; the analyses need none.

mod build;
mod flow;
mod index;
mod size;
mod solved;
mod strategy;

pub use size::Budget;
pub use solved::Solved;
pub use strategy::{Strategy, TIE};

use asobi_common::pace::Pace;
use asobi_rules::{Log, MAX_SEATS, Position, Spec, Turn};
use index::Index;
use std::ops::Range;

/// Finished games are not told apart: node `n` below this stands for all that `Seats(n)` won.
const ENDINGS: usize = 1 << MAX_SEATS;

/// Who acts at a node.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Actor {
    Seat(u8),
    Dice,
    Nobody,
}

/// The positions reachable from some roots. A node's edges are in the order of its legal moves.
pub struct Graph {
    seats: usize,
    /// The chance of each edge of a node where the dice are rolled.
    chances: Vec<f64>,
    actors: Vec<Actor>,
    /// By node, with one more entry at the end.
    first_edges: Vec<u32>,
    targets: Vec<u32>,
    /// By edge: the turns that it ends.
    turns: Vec<u8>,
    /// The unfinished nodes by strongly connected component, each component after all that it leads to.
    /// Within one they are in post-order, so that a sweep meets a stale value only on an edge that closes a cycle.
    order: Vec<u32>,
    /// The parts of `order` that hold cycles. Only dice make them.
    cycles: Vec<Range<u32>>,
    index: Index,
    /// Roughly the bytes that the graph and one strategy take.
    size: u64,
}

/// A stretch of [`Graph::order`] that can be worked out once those before it are.
struct Stage<'a> {
    nodes: &'a [u32],
    /// Whether it is a component with cycles, which takes repeated sweeps.
    repeats: bool,
}

/// The most nodes that are swept between two chances to pause.
const BATCH: usize = 4096;

/// The numbers stored for a node's shares: the seats, rounded up to whole SIMD pairs.
fn lanes(seats: usize) -> usize {
    seats.next_multiple_of(2)
}

/// What updating some nodes came to.
#[derive(Default)]
struct Pass {
    /// The largest change at any of them.
    change: f64,
    /// The edges and nodes that it took.
    visits: u64,
}

impl Pass {
    /// Updates one batch of nodes after another, with a chance to pause between them.
    async fn over<'a>(
        batches: impl Iterator<Item = &'a [u32]>,
        mut update: impl FnMut(&[u32]) -> Self,
        share: f64,
        pace: &Pace,
    ) -> Self {
        let mut whole = Self::default();
        for Self { change, visits } in batches.map(&mut update) {
            whole = Self { change: whole.change.max(change), visits: whole.visits + visits };
            pace.step(visits / 8, share).await;
        }
        whole
    }
}

impl Graph {
    /// The node of a position, if it is reachable. A finished game has one too, but the roll after "again" may not.
    pub fn find(&self, position: &Position) -> Option<usize> {
        match position.turn() {
            Turn::Over(winners) => Some(winners.0.into()),
            _ => self.index.get(position.fingerprint()).map(|node| node as usize),
        }
    }

    /// The node after each legal move.
    pub fn successors(&self, node: usize) -> &[u32] {
        &self.targets[self.edges(node)]
    }

    /// The most turns that a game from a rule's start can take, or none if the dice can make it as long as they like.
    pub fn longest(&self, spec: &Spec) -> Option<u32> {
        let mut passes = Log::default();
        let root = self.find(&Position::start(spec, &mut passes))?;
        self.cycles.is_empty().then(|| {
            let mut longest = vec![0; self.actors.len()];
            for &node in &self.order {
                let through = |edge: usize| longest[self.targets[edge] as usize] + u32::from(self.turns[edge]);
                longest[node as usize] = self.edges(node as usize).map(through).max().unwrap_or(0);
            }
            passes.turns + longest[root]
        })
    }

    #[inline(always)]
    fn edges(&self, node: usize) -> Range<usize> {
        self.first_edges[node] as usize..self.first_edges[node + 1] as usize
    }

    /// The whole of `order`, from the end of the game to its start.
    fn stages(&self) -> Vec<Stage<'_>> {
        let (mut stages, mut done) = (Vec::new(), 0);
        let end = self.order.len() as u32;
        for cycle in self.cycles.iter().cloned().chain(std::iter::once(end..end)) {
            let (start, end) = (cycle.start as usize, cycle.end as usize);
            stages.push(Stage { nodes: &self.order[done..start], repeats: false });
            stages.push(Stage { nodes: &self.order[start..end], repeats: true });
            done = end;
        }
        stages.retain(|stage| !stage.nodes.is_empty());
        stages
    }
}
