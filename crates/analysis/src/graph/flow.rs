//! Follows the chance of being at each node from the start to the endings, once every seat's choices are known.

use super::{Actor, BATCH, Budget, ENDINGS, Graph, Pass, Strategy};
use crate::Odds;
use asobi_common::pace::Pace;
use asobi_rules::{Log, Position, Seats, Spec};

/// A component with cycles is swept until less than this chance is still going round in it.
const DRAINED: f64 = 1e-14;

struct Flow<'a> {
    graph: &'a Graph,
    strategy: &'a Strategy,
    /// By node: the chance that has arrived and not yet moved on.
    waiting: Vec<f64>,
    turns: f64,
}

impl Graph {
    /// How games from a rule's start end, or none if they do not all end within the budget.
    pub async fn odds_of(&self, spec: &Spec, strategy: &Strategy, budget: Budget, pace: &Pace) -> Option<Odds> {
        let mut passes = Log::default();
        let root = self.find(&Position::start(spec, &mut passes))?;
        let (waiting, turns) = (vec![0.0; self.actors.len()], passes.turns.into());
        let mut flow = Flow { graph: self, strategy, waiting, turns };
        flow.waiting[root] = 1.0;
        let (mut done, mut visits) = (0, 0);
        for stage in self.stages().iter().rev() {
            loop {
                let share = done as f64 / self.order.len() as f64;
                let pass = Pass::over(stage.nodes.rchunks(BATCH), |nodes| flow.push(nodes), share, pace).await;
                visits += pass.visits;
                if visits > budget.visits() {
                    return None;
                }
                if !stage.repeats || pass.change < DRAINED {
                    break;
                }
            }
            done += stage.nodes.len();
        }
        let endings = (0..).map(Seats).zip(flow.waiting[..ENDINGS].iter().copied());
        Some(Odds { mean_turns: Some(flow.turns), ..Odds::of_endings(self.seats, endings) })
    }
}

impl Flow<'_> {
    /// Moves on what waits at each node, last node first, and gives the most that any of them held.
    #[inline(never)]
    fn push(&mut self, nodes: &[u32]) -> Pass {
        let (graph, waiting) = (self.graph, &mut self.waiting[..]);
        let (mut most, mut turns, mut visits) = (0.0, 0.0, nodes.len());
        for &node in nodes.iter().rev() {
            let here = std::mem::take(&mut waiting[node as usize]);
            // Smaller chances cannot show in any result, and arithmetic on the very smallest is slow.
            if here < 1e-30 {
                continue;
            }
            most = if here > most { here } else { most };
            let edges = graph.edges(node as usize);
            visits += edges.len();
            let mut send = |edge: usize, chance: f64| {
                waiting[graph.targets[edge] as usize] += here * chance;
                turns += here * chance * f64::from(graph.turns[edge]);
            };
            let Actor::Seat(seat) = graph.actors[node as usize] else {
                edges.zip(&graph.chances).for_each(|(edge, &chance)| send(edge, chance));
                continue;
            };
            let slip = self.strategy.slips[usize::from(seat)];
            if slip > 0.0 {
                let chance = slip / edges.len() as f64;
                edges.clone().for_each(|edge| send(edge, chance));
            }
            if slip < 1.0 {
                let chosen = edges.filter(|&edge| self.strategy.chosen[edge]);
                let chance = (1.0 - slip) / chosen.clone().count() as f64;
                chosen.for_each(|edge| send(edge, chance));
            }
        }
        self.turns += turns;
        Pass { change: most, visits: visits as u64 }
    }
}
