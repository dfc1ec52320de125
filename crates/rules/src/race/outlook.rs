//! A quick guess at each seat's chances, from how many turns its piece would need alone.

use super::{Choice, RaceRules, Stage, State};
use crate::{Goal, MAX_SEATS};

/// The most times that the table is refined. Squares that never lead home end up about this many rolls away.
const SWEEPS: usize = 200;
/// A logistic curve is close to a normal one whose standard deviation is this many times its scale.
const LOGISTIC_SCALE: f64 = 1.7;

/// The turns that a piece needs from a square.
#[derive(Clone, Copy, Default)]
pub struct Distance {
    mean: f64,
    variance: f64,
}

impl RaceRules {
    pub(super) fn distances(&self) -> Vec<Distance> {
        let (rolls_a_turn, bust_variance) = self.pushing();
        let mut steps: Vec<_> = (0..self.length).map(|from| self.steps(from)).collect();
        let mut table = vec![Distance::default(); steps.len() + 1];
        let mut settled = 0;
        for from in (0..SWEEPS).flat_map(|_| (0..usize::from(self.length)).rev()) {
            if settled == steps.len() {
                break;
            }
            let cost = |to: usize| table[to].mean + if self.rests[to] && to != from { rolls_a_turn } else { 0.0 };
            let steps = &mut steps[from];
            if self.choice == Choice::Pick {
                let sign = if self.seating.goal == Goal::Wins { 1.0 } else { -1.0 };
                for index in 1..steps.len() {
                    let place =
                        steps[..index].partition_point(|step| sign * (cost(step.0) - cost(steps[index].0)) <= 0.0);
                    steps[place..=index].rotate_right(1);
                }
            }
            let (mut mean, mut square, mut no_better) = (0.0, 0.0, 1.0);
            for &(to, chance) in &*steps {
                // Of two rolls, this one is used if neither is better and one of them is this.
                let used = if self.choice == Choice::Pick { chance * (2.0 * no_better - chance) } else { chance };
                no_better -= chance;
                mean += used * cost(to);
                square += used * (cost(to).powi(2) + table[to].variance);
            }
            settled = if (mean + 1.0 - table[from].mean).abs() < 1e-6 { settled + 1 } else { 0 };
            table[from] = Distance { mean: mean + 1.0, variance: (square - mean * mean).max(0.0) };
        }
        let in_turns = |rolls: &Distance| {
            let mean = rolls.mean / rolls_a_turn;
            Distance { mean, variance: rolls.variance / rolls_a_turn.powi(2) + mean * bust_variance }
        };
        table.iter().map(in_turns).collect()
    }

    /// How many single rolls a turn is worth when it is pushed to the best length, and the variance that busts add.
    fn pushing(&self) -> (f64, f64) {
        if self.choice != Choice::Push || self.seating.goal == Goal::Loses {
            return (1.0, 0.0);
        }
        let totals = self.dice.totals().iter().zip(self.dice.chances());
        let safe: f64 = totals.filter(|&(&total, _)| !self.is_bust(total)).map(|(_, chance)| chance).sum();
        let rolls = (1.0 / (1.0 - safe).max(0.02)).round();
        (rolls * safe.powi(rolls as i32 - 1), safe.powi(-rolls as i32) - 1.0)
    }

    /// A mover who could roll again is taken to stop.
    pub(super) fn outlook(&self, state: &State) -> [f64; MAX_SEATS] {
        let (table, count) = (self.distances.get_or_init(|| self.distances()), self.seating.count);
        let mut clock = if let Stage::Push(_) = state.stage { self.seating.next(state.clock) } else { state.clock };
        // When each seat should finish, in rounds from now: its turns are counted along the order.
        let distance = |seat: usize| table[usize::from(state.squares[seat])];
        let (mut first, mut turns) = ([0; MAX_SEATS], [0; MAX_SEATS]);
        let horizon = self.seating.length.max(count);
        for turn in 0..horizon {
            let seat = self.seating.seat(clock);
            first[seat] = if turns[seat] == 0 { turn } else { first[seat] };
            turns[seat] += 1;
            clock = self.seating.next(clock);
        }
        let rounds_a_turn = |seat: usize| horizon as f64 / (count * turns[seat].max(1)) as f64;
        let arrival = |seat: usize| {
            let later_turns = distance(seat).mean - f64::from(u8::from(!state.resting.contains(seat)));
            first[seat] as f64 / count as f64 + later_turns * rounds_a_turn(seat)
        };
        let soonest = (0..count).map(arrival).fold(f64::MAX, f64::min);
        let variance = (0..count).map(|seat| distance(seat).variance).sum::<f64>() * 2.0 / count as f64;
        let scale = (variance + 0.05).sqrt() / LOGISTIC_SCALE;
        let weight = |seat| if seat < count { ((soonest - arrival(seat)) / scale).exp() } else { 0.0 };
        let weights: [f64; MAX_SEATS] = std::array::from_fn(weight);
        let whole: f64 = weights.iter().sum();
        std::array::from_fn(|seat| match self.seating.goal {
            Goal::Loses if seat < count => (1.0 - weights[seat] / whole) / (count - 1) as f64,
            _ => weights[seat] / whole,
        })
    }
}
