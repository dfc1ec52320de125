//! How large a graph may grow, and a guess at how large it would.

use super::lanes;
use asobi_rules::{AnyRules, Choice, Content, Family, Layout, Placing, Position};

/// The bytes of one edge.
const EDGE: u64 = 6;
/// The bytes of a node with a few edges.
pub const TYPICAL_NODE: f64 = 90.0;
/// The edges that the sweeps of one analysis may visit, for each byte of its budget.
const VISITS_PER_BYTE: u64 = 5;

/// The bytes that a graph may take. It limits the time too, and never depends on the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(pub u64);

impl Budget {
    /// About 70,000 positions, or some tens of milliseconds.
    pub const QUICK: Self = Self(6_000_000);
    /// About 2,300,000 positions, or a few seconds.
    pub const FULL: Self = Self(200_000_000);
    /// Even a game that looks hopeless gets this much, in case it ends at once.
    const GLANCE: u64 = 100_000;

    /// Whether a graph from this position is worth attempting.
    pub fn may_hold(self, position: &Position) -> bool {
        self.for_estimate(estimate(position)) == self.0
    }

    pub(super) fn for_estimate(self, bytes: f64) -> u64 {
        if bytes <= 1.5 * self.0 as f64 { self.0 } else { Self::GLANCE.min(self.0) }
    }

    pub(super) fn visits(self) -> u64 {
        self.0 * VISITS_PER_BYTE
    }
}

/// The bytes of one node: its slots in the index, its place in the graph, its shares and its edges.
pub fn of_node(seats: usize, edges: usize) -> u64 {
    (44 + 8 * lanes(seats)) as u64 + EDGE * edges as u64
}

/// The bytes of the graph from a position, to within a small factor for ordinary games.
pub fn estimate(position: &Position) -> f64 {
    let spec = position.spec();
    let (seats, totals) = (spec.seats() as f64, spec.dice().map_or(1.0, |dice| dice.chances().len() as f64));
    let nodes = match (spec.family(), position.layout()) {
        (_, Layout::Piles { piles, .. }) if let AnyRules::Stones(rules) = spec.rules() => {
            let take = rules.take();
            let most = spec.dice().map_or(u32::MAX, |dice| dice.totals()[dice.totals().len() - 1] as u32);
            let moves: usize = piles.iter().map(|&pile| rules.takes_up_to(most.min(pile / 2)).len()).sum();
            let counts: f64 = piles.iter().map(|&pile| f64::from(pile / take.smallest() + 1)).product();
            counts * totals * seats * (0.5 + moves as f64 * EDGE as f64 / TYPICAL_NODE)
        }
        (Family::Race(race), _) => {
            let length = f64::from(race.length);
            let (within_a_turn, edges) = match race.choice {
                Choice::None => (1.0, totals),
                Choice::Pick => (totals * (totals + 1.0) / 2.0, 3.0),
                Choice::Push => (length, 1.0 + totals / 2.0),
            };
            length.powf(seats) * seats * within_a_turn * of_node(spec.seats(), edges as usize) as f64 / TYPICAL_NODE
        }
        (family, Layout::Grid(rows)) if let Some(placing) = family.placing() => {
            let empty = |column: usize| rows.iter().filter(|row| row[column] == Content::Empty).count() as i32;
            let columns = (0..rows[0].len()).map(empty);
            // The divisors stand for positions that have the wrong numbers of pieces, or come after the end.
            match placing {
                Placing::Anywhere => (seats + 1.0).powi(columns.sum()) / 5_f64.powf(seats - 1.0),
                Placing::Drop => {
                    let fillings = |height| (0..=height).map(|pieces| seats.powi(pieces)).sum::<f64>();
                    columns.map(fillings).product::<f64>() / 7_f64.powf(seats - 1.0)
                }
                Placing::Flank => 2.5_f64.powi(columns.sum()),
            }
        }
        // With no guess, the graph is tried until it outgrows its budget.
        _ => 0.0,
    };
    nodes * TYPICAL_NODE
}
