//! Finds the positions and their strongly connected components in one depth-first walk (Tarjan's algorithm).

use super::index::Index;
use super::{Actor, BATCH, Budget, ENDINGS, Graph, size, solved};
use asobi_common::pace::Pace;
use asobi_rules::{Log, Move, Position, Turn};

/// Room for edges is cleared this many at a time, because each call to clear memory is slow in a browser.
const EDGES_CLEARED: usize = 1 << 14;

/// A node on the path.
struct Frame {
    node: u32,
    next_edge: u32,
    /// The earliest node of an open component that it is known to reach. Nodes are numbered as they are found.
    low_link: u32,
}

struct Builder {
    graph: Graph,
    path: Vec<Frame>,
    /// The position of each frame, and then the one being arrived at. Later ones are only kept for reuse.
    positions: Vec<Position>,
    /// The moves still to follow from every frame. The next one is last.
    unfollowed: Vec<Move>,
    scratch: Vec<Move>,
    /// Nodes that the walk has left, but whose component is still open.
    waiting: Vec<u32>,
    /// By node: whether its component is complete.
    closed: Vec<bool>,
}

impl Graph {
    /// Everything reachable from the roots, or none if that is over the budget.
    ///
    /// Positions are told apart without their rules, so the roots' rules may differ only in where they start.
    pub async fn build(roots: &[Position], budget: Budget, pace: &Pace) -> Option<Self> {
        let expected = size::estimate(&roots[0]);
        let limit = budget.for_estimate(expected);
        let (expected, cost) = (expected.min(limit as f64), roots[0].spec().move_cost());
        if expected > Budget::FULL.0 as f64 / 4.0 {
            solved::forget();
        }
        let mut builder = Builder::new(&roots[0], (expected / size::TYPICAL_NODE) as usize);
        for root in roots {
            builder.positions[0].clone_from(root);
            builder.arrive(true);
            while !builder.path.is_empty() {
                let steps = builder.walk(limit);
                if builder.graph.size > limit {
                    return None;
                }
                if pace.spend(steps as u64 * cost) {
                    pace.pause((builder.graph.size as f64 / expected).min(1.0)).await;
                }
            }
        }
        Some(builder.graph)
    }
}

impl Builder {
    /// Reserving room for the `expected` nodes saves copying, and the gaps in memory that it would leave.
    fn new(root: &Position, expected: usize) -> Self {
        let (nodes, spec) = (ENDINGS + expected + expected / 8, root.spec());
        let mut graph = Graph {
            seats: spec.seats(),
            chances: spec.dice().map_or_else(Vec::new, |dice| dice.chances().to_vec()),
            actors: Vec::with_capacity(nodes),
            first_edges: Vec::with_capacity(nodes),
            targets: Vec::with_capacity(4 * nodes),
            turns: Vec::with_capacity(4 * nodes),
            order: Vec::with_capacity(nodes),
            cycles: Vec::new(),
            index: Index::new(expected * 3 / 4),
            size: 0,
        };
        graph.actors.resize(ENDINGS, Actor::Nobody);
        graph.first_edges.resize(ENDINGS + 1, 0);
        let (path, unfollowed, scratch, waiting) = Default::default();
        Self { graph, path, positions: vec![root.clone()], unfollowed, scratch, waiting, closed: vec![true; ENDINGS] }
    }

    /// Takes a batch of steps, and says how many.
    fn walk(&mut self, limit: u64) -> usize {
        for step in 0..BATCH {
            let depth = self.path.len();
            let Some(frame) = self.path.last_mut().filter(|_| self.graph.size <= limit) else { return step };
            let edge = frame.next_edge as usize;
            if edge == self.graph.edges(frame.node as usize).end {
                self.leave();
                continue;
            }
            frame.next_edge += 1;
            let [from, to, ..] = &mut self.positions[depth - 1..] else { unreachable!("there is room for one more") };
            let (played, mut log) = (self.unfollowed.pop().expect("a move is left"), Log::default());
            to.clone_from(from);
            to.apply(played, &mut log);
            // Choosing to roll again is nearly always the only way to that roll, so listing it would be waste.
            let target = self.arrive(played != Move::Again);
            if !self.closed[target as usize] {
                self.path[depth - 1].low_link = self.path[depth - 1].low_link.min(target);
            }
            self.graph.targets[edge] = target;
            self.graph.turns[edge] = u8::try_from(log.turns).unwrap_or(u8::MAX);
        }
        BATCH
    }

    /// The node of the position just beyond the path. A new one joins the path.
    #[inline]
    fn arrive(&mut self, listed: bool) -> u32 {
        let (graph, position) = (&mut self.graph, &self.positions[self.path.len()]);
        let node = graph.actors.len() as u32;
        let actor = match position.turn() {
            Turn::Over(winners) => return winners.0.into(),
            Turn::Seat(seat) => Actor::Seat(seat as u8),
            Turn::Chance(_) => Actor::Dice,
        };
        if listed && let Some(known) = graph.index.get_or_insert(position.fingerprint(), node) {
            return known;
        }
        position.moves(&mut self.scratch);
        self.unfollowed.extend(self.scratch.iter().rev());
        let first_edge = graph.first_edges[node as usize];
        let end = first_edge as usize + self.scratch.len();
        if end > graph.targets.len() {
            graph.targets.resize(end + EDGES_CLEARED, 0);
            graph.turns.resize(end + EDGES_CLEARED, 0);
        }
        graph.actors.push(actor);
        graph.first_edges.push(end as u32);
        graph.size += size::of_node(graph.seats, self.scratch.len());
        self.closed.push(false);
        self.path.push(Frame { node, next_edge: first_edge, low_link: node });
        if self.positions.len() == self.path.len() {
            self.positions.push(position.clone());
        }
        node
    }

    fn leave(&mut self) {
        let Frame { node, low_link, .. } = self.path.pop().expect("a node to leave");
        let graph = &mut self.graph;
        self.waiting.push(node);
        if let Some(parent) = self.path.last_mut().filter(|_| low_link < node) {
            parent.low_link = parent.low_link.min(low_link);
            return;
        }
        let first = self.waiting.iter().rposition(|&other| other < node).map_or(0, |outside| outside + 1);
        let members = self.waiting.drain(first..);
        if members.len() > 1 || graph.successors(node as usize).contains(&node) {
            graph.cycles.push(graph.order.len() as u32..(graph.order.len() + members.len()) as u32);
        }
        graph.order.extend(members.inspect(|&member| self.closed[member as usize] = true));
    }
}
