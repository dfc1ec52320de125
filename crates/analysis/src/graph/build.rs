//! Finds the positions and their strongly connected components in one depth-first walk (Tarjan's algorithm).

use super::states::{self, Arrival};
use super::{Actor, BATCH, Budget, ENDINGS, Graph, size};
use asobi_common::pace::Pace;
use asobi_rules::{Position, Turn};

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
    /// Nodes that the walk has left, but whose component is still open.
    waiting: Vec<u32>,
    /// By node: whether its component is complete.
    closed: Vec<bool>,
    node_size: u64,
}

impl Graph {
    /// Everything reachable from the roots, or none if that is over the budget.
    ///
    /// The first root's rules are used throughout, so the others may differ from it only in where they start.
    pub async fn build(roots: &[Position], budget: Budget, pace: &Pace) -> Option<Self> {
        let (mut builder, expected) = (Builder::new(&roots[0]), size::estimate(&roots[0]));
        let limit = budget.for_estimate(expected);
        for root in roots {
            let arrival = builder.graph.states.enter(root);
            builder.arrive(arrival);
            while !builder.path.is_empty() {
                let steps = builder.walk(limit);
                if builder.graph.size > limit {
                    return None;
                }
                if pace.spend(2 * steps as u64) {
                    let share = builder.graph.size as f64 / expected.min(limit as f64);
                    pace.pause(share.min(1.0)).await;
                }
            }
        }
        Some(builder.graph)
    }
}

impl Builder {
    fn new(root: &Position) -> Self {
        let (spec, states) = (root.spec(), states::of(root.spec()));
        let node_size = size::of_node(states.state_size(), spec.seats());
        let graph = Graph {
            seats: spec.seats(),
            chances: spec.dice().map_or_else(Vec::new, |dice| dice.chances().to_vec()),
            actors: vec![Actor::Nobody; ENDINGS],
            first_edges: vec![0; ENDINGS + 1],
            targets: Vec::new(),
            turns: Vec::new(),
            order: Vec::new(),
            cycles: Vec::new(),
            states,
            size: 0,
        };
        Self { graph, path: Vec::new(), waiting: Vec::new(), closed: vec![true; ENDINGS], node_size }
    }

    /// Takes a batch of steps, and says how many.
    fn walk(&mut self, limit: u64) -> usize {
        for step in 0..BATCH {
            let Some(frame) = self.path.last_mut().filter(|_| self.graph.size <= limit) else { return step };
            let edge = frame.next_edge as usize;
            if edge == self.graph.edges(frame.node as usize).end {
                self.leave();
                continue;
            }
            frame.next_edge += 1;
            let (arrival, turns) = self.graph.states.follow();
            if let Arrival::Known(target) = arrival
                && !self.closed[target as usize]
            {
                frame.low_link = frame.low_link.min(target);
            }
            self.graph.targets[edge] = self.arrive(arrival);
            self.graph.turns[edge] = u8::try_from(turns).unwrap_or(u8::MAX);
        }
        BATCH
    }

    #[inline]
    fn arrive(&mut self, arrival: Arrival) -> u32 {
        let (turn, moves) = match arrival {
            Arrival::Known(node) => return node,
            Arrival::New { turn, moves } => (turn, moves),
        };
        let graph = &mut self.graph;
        let (node, first_edge) = (graph.actors.len() as u32, graph.targets.len());
        graph.actors.push(if let Turn::Seat(seat) = turn { Actor::Seat(seat as u8) } else { Actor::Dice });
        graph.targets.resize(first_edge + moves, 0);
        graph.turns.resize(first_edge + moves, 0);
        graph.first_edges.push((first_edge + moves) as u32);
        graph.size += self.node_size + size::EDGE * moves as u64;
        self.closed.push(false);
        self.path.push(Frame { node, next_edge: first_edge as u32, low_link: node });
        node
    }

    fn leave(&mut self) {
        let Frame { node, low_link, .. } = self.path.pop().expect("a node to leave");
        let graph = &mut self.graph;
        graph.states.leave();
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
