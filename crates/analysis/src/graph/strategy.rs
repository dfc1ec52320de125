//! What each player chooses at every node and the shares that follow, worked out from the end of the game backwards.

use super::{Actor, BATCH, Budget, ENDINGS, Graph, Pass, lanes};
use crate::Player;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use asobi_rules::{MAX_SEATS, Seats};
use rand::RngExt;
use std::rc::Rc;

/// Shares this close are equal, so that rounding errors do not break ties.
pub const TIE: f64 = 1e-9;
/// A component with cycles is swept until no share changes by more than this.
const SETTLED: f64 = 1e-12;
/// With three or more seats, best replies can chase each other for ever. After this many sweeps that come no nearer
/// to settling, the players keep the choices that they have.
const PATIENCE: u32 = 60;

/// How every seat plays.
#[derive(Clone)]
pub struct Strategy {
    /// By edge: whether its seat picks evenly among it and the like, unless it slips.
    pub(super) chosen: Rc<Vec<bool>>,
    /// By seat: the chance that it picks evenly among all its moves instead.
    pub(super) slips: [f64; MAX_SEATS],
    /// By node and seat. Empty where the choices were not worked out for this line-up.
    shares: Rc<Vec<f64>>,
    lanes: usize,
    /// The edges that it took to work out.
    pub(super) visits: u64,
}

struct Sweeper<'a> {
    graph: &'a Graph,
    chosen: Vec<bool>,
    slips: [f64; MAX_SEATS],
    shares: Vec<f64>,
    /// The seats that may still change their choices.
    choosing: Seats,
}

impl Strategy {
    /// Players that all pick at random.
    pub fn random() -> Self {
        Self { chosen: Rc::default(), slips: [1.0; MAX_SEATS], shares: Rc::default(), lanes: 0, visits: 0 }
    }

    /// The same choices, made by players that slip as these do.
    pub fn with_slips(&self, players: &[Player]) -> Self {
        Self { slips: slips(players), shares: Rc::default(), ..self.clone() }
    }

    /// Lets each player that knows the others' methods find its best reply. The others choose as in `given`.
    /// None if the shares do not settle within the budget.
    pub async fn best_replies(
        graph: &Graph,
        players: &[Player],
        given: Option<&Self>,
        budget: Budget,
        pace: &Pace,
    ) -> Option<Self> {
        let lanes = lanes(graph.seats);
        let mut shares = vec![1.0 / graph.seats as f64; graph.actors.len() * lanes];
        for (index, share) in shares[..ENDINGS * lanes].iter_mut().enumerate() {
            *share = Seats((index / lanes) as u8).share(index % lanes);
        }
        let chosen = given.map_or_else(|| vec![true; graph.targets.len()], |given| given.chosen.to_vec());
        let choosing = (0..players.len()).filter(|&seat| players[seat].looks_ahead()).collect();
        let mut sweeper = Sweeper { graph, chosen, slips: slips(players), shares, choosing };
        let (mut done, mut visits) = (0, 0);
        for stage in graph.stages() {
            let mut convergence = Convergence::default();
            sweeper.choosing = choosing;
            loop {
                let extrapolation = convergence.extrapolation().map(|factor| (factor, sweeper.shares_of(stage.nodes)));
                let share = done as f64 / graph.order.len() as f64;
                let Pass { change, visits: more } =
                    Pass::over(stage.nodes.chunks(BATCH), |nodes| sweeper.sweep(nodes), share, pace).await;
                visits += more;
                if visits > budget.visits() {
                    return None;
                }
                if !stage.repeats || change < SETTLED {
                    break;
                }
                convergence.record(change);
                if let Some((factor, before)) = extrapolation {
                    sweeper.extrapolate(stage.nodes, &before, factor);
                    convergence.forget_rate();
                }
                if convergence.stalled > PATIENCE && (graph.seats > 2 || change < TIE) {
                    sweeper.choosing = Seats::NONE;
                }
            }
            done += stage.nodes.len();
        }
        let Sweeper { chosen, slips, shares, .. } = sweeper;
        Some(Self { chosen: Rc::new(chosen), slips, shares: Rc::new(shares), lanes, visits })
    }

    /// Each seat's share from a node on.
    pub fn shares(&self, graph: &Graph, node: usize) -> &[f64] {
        &self.shares[node * self.lanes..][..graph.seats]
    }

    /// The indices among a node's legal moves of those that its seat picks from, unless it slips.
    pub fn choices(&self, graph: &Graph, node: usize) -> Vec<usize> {
        self.chosen[graph.edges(node)]
            .iter()
            .enumerate()
            .filter(|(_, chosen)| **chosen)
            .map(|(index, _)| index)
            .collect()
    }

    /// The index among a node's legal moves of the one that its seat plays this time.
    pub fn pick(&self, graph: &Graph, node: usize, generator: &mut Generator) -> usize {
        let Actor::Seat(seat) = graph.actors[node] else { unreachable!("a seat is to choose") };
        if generator.random_bool(self.slips[usize::from(seat)]) {
            return generator.random_range(0..graph.edges(node).len() as u32) as usize;
        }
        let choices = self.choices(graph, node);
        choices[generator.random_range(0..choices.len() as u32) as usize]
    }

    /// Whether some move leads to other shares than another from the same position.
    ///
    /// If none does, these shares hold however anyone plays, so it does not matter which strategy is asked.
    pub fn choices_matter(&self, graph: &Graph) -> bool {
        (ENDINGS..graph.actors.len()).filter(|&node| graph.actors[node] != Actor::Dice).any(|node| {
            let differs = |&next: &u32| {
                self.shares(graph, next as usize).iter().zip(self.shares(graph, node)).any(|(a, b)| (a - b).abs() > TIE)
            };
            graph.successors(node).iter().any(differs)
        })
    }

    /// Narrows each choice to the shortest game for a seat that is ahead, and to the longest for one that is behind.
    /// Level seats keep all their choices, as do those within a cycle, where moves hardly ever tie.
    pub fn by_length(&self, graph: &Graph) -> Self {
        let (mut chosen, mut lengths) = (self.chosen.to_vec(), vec![0.0_f32; graph.actors.len()]);
        for stage in graph.stages().iter().filter(|stage| !stage.repeats) {
            for node in stage.nodes.iter().map(|&node| node as usize) {
                let length = |edge: usize| lengths[graph.targets[edge] as usize] + f32::from(graph.turns[edge]);
                let Actor::Seat(seat) = graph.actors[node] else {
                    let rolls = graph.edges(node).zip(&graph.chances);
                    lengths[node] = rolls.map(|(edge, &chance)| length(edge) * chance as f32).sum();
                    continue;
                };
                let lead = self.shares(graph, node)[usize::from(seat)] - 1.0 / graph.seats as f64;
                let options = graph.edges(node).filter(|&edge| self.chosen[edge]).map(length);
                let wanted = options.reduce(if lead > 0.0 { f32::min } else { f32::max }).expect("a chosen move");
                if lead.abs() > TIE {
                    graph.edges(node).for_each(|edge| chosen[edge] &= length(edge) == wanted);
                }
                lengths[node] = wanted;
            }
        }
        Self { chosen: Rc::new(chosen), ..self.clone() }
    }

    /// These choices, except that `seats` choose as in `other`.
    pub fn mixed(&self, graph: &Graph, other: &Self, seats: Seats) -> Self {
        let mut chosen = self.chosen.to_vec();
        for (node, actor) in graph.actors.iter().enumerate() {
            if matches!(actor, Actor::Seat(seat) if seats.contains(usize::from(*seat))) {
                chosen[graph.edges(node)].copy_from_slice(&other.chosen[graph.edges(node)]);
            }
        }
        Self { chosen: Rc::new(chosen), ..self.clone() }
    }
}

fn slips(players: &[Player]) -> [f64; MAX_SEATS] {
    std::array::from_fn(|seat| match players.get(seat) {
        Some(Player::Random) | None => 1.0,
        Some(player) => player.slip_chance(),
    })
}

/// How the largest change of a share has gone from sweep to sweep.
#[derive(Default)]
struct Convergence {
    /// The last three, the latest last. Zero stands for none.
    changes: [f64; 3],
    least: Option<f64>,
    /// The sweeps since the least.
    stalled: u32,
}

impl Convergence {
    fn record(&mut self, change: f64) {
        self.changes = [self.changes[1], self.changes[2], change];
        self.stalled += 1;
        if self.least.is_none_or(|least| change < least) {
            (self.least, self.stalled) = (Some(change), 0);
        }
    }

    fn forget_rate(&mut self) {
        self.changes = [0.0; 3];
    }

    /// Once the changes shrink at a steady rate, all those after the next add up to this many times that one
    /// (Aitken's extrapolation). It cuts Pig's sweeps to a third. Later sweeps still have to confirm the result.
    fn extrapolation(&self) -> Option<f64> {
        let [first, second, third] = self.changes;
        let (earlier, rate) = (second / first, third / second);
        (first > 0.0 && (rate - earlier).abs() < 0.02 * (1.0 - rate)).then(|| rate / (1.0 - rate))
    }
}

impl Sweeper<'_> {
    fn shares_of(&self, nodes: &[u32]) -> Vec<f64> {
        let lanes = lanes(self.graph.seats);
        nodes.iter().flat_map(|&node| &self.shares[node as usize * lanes..][..lanes]).copied().collect()
    }

    /// Moves each share on by `factor` times its change since `before`.
    fn extrapolate(&mut self, nodes: &[u32], before: &[f64], factor: f64) {
        let lanes = lanes(self.graph.seats);
        for (&node, before) in nodes.iter().zip(before.chunks_exact(lanes)) {
            for (share, before) in self.shares[node as usize * lanes..].iter_mut().zip(before) {
                *share = (*share + (*share - before) * factor).clamp(0.0, 1.0);
            }
        }
    }

    /// Updates the nodes in turn, and gives the largest change of a share.
    fn sweep(&mut self, nodes: &[u32]) -> Pass {
        match lanes(self.graph.seats) {
            2 => self.sweep_lanes::<2>(nodes),
            4 => self.sweep_lanes::<4>(nodes),
            _ => self.sweep_lanes::<MAX_SEATS>(nodes),
        }
    }

    #[inline(never)]
    fn sweep_lanes<const N: usize>(&mut self, nodes: &[u32]) -> Pass {
        let (graph, shares) = (self.graph, self.shares.as_chunks_mut::<N>().0);
        let add = |sum: [f64; N], part: [f64; N], weight: f64| std::array::from_fn(|i| sum[i] + part[i] * weight);
        let (mut change, mut visits) = (0.0, 0);
        for &node in nodes {
            let edges = graph.edges(node as usize);
            let next = graph.targets[edges.clone()].iter().map(|&target| shares[target as usize]);
            visits += edges.len();
            let mean = if let Actor::Seat(seat) = graph.actors[node as usize] {
                let (seat, chosen) = (usize::from(seat), &mut self.chosen[edges]);
                if self.choosing.contains(seat) {
                    let own = next.clone().map(|shares| shares[seat]);
                    let best = own.clone().fold(0.0, |best, share| if share > best { share } else { best });
                    chosen.iter_mut().zip(own).for_each(|(chosen, share)| *chosen = share >= best - TIE);
                }
                // Summing before dividing keeps the mean of equal shares exactly that share.
                let (mut sum, mut count) = ([0.0; N], 0.0);
                for (part, &chosen) in next.clone().zip(&*chosen) {
                    (sum, count) = (add(sum, part, f64::from(chosen)), count + f64::from(chosen));
                }
                let meant = if count == 1.0 { sum } else { sum.map(|sum| sum / count) };
                match self.slips[seat] {
                    0.0 => meant,
                    slip => next.fold(meant.map(|share| share * (1.0 - slip)), |sum, part| {
                        add(sum, part, slip / chosen.len() as f64)
                    }),
                }
            } else {
                next.zip(&graph.chances).fold([0.0; N], |sum, (part, &chance)| add(sum, part, chance))
            };
            for (old, new) in shares[node as usize].iter_mut().zip(mean) {
                let step = (std::mem::replace(old, new) - new).abs();
                change = if step > change { step } else { change };
            }
        }
        Pass { change, visits: visits as u64 }
    }
}
