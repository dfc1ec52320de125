//! What may be claimed of one rule's results against another's.

use super::reading;
use crate::labs::certainty;
use crate::say;
use crate::text::number::signed;
use asobi_common::stats::{Effect, Estimate, RankTest};
use asobi_reversi::Results;

/// How a condition's results differ from the first one's.
pub struct Gap {
    wins: Estimate,
    mean: Estimate,
    /// How often luck alone gives such a gap in wins.
    chance: f64,
    effect: Effect,
}

impl Gap {
    /// Each of several `comparisons` must be that much less likely, or one would stand out by luck.
    pub fn new(results: &Results, base: &Results, comparisons: usize) -> Self {
        let wins = results.black_share(0.0).minus(base.black_share(0.0));
        // Intervals flatter a handful of games, so the claim rests on an exact test.
        let [base_counts, counts] =
            [base, results].map(|run| [run.games - run.black_wins, run.black_wins].map(|games| games as usize));
        let chance = RankTest::new(&base_counts, &counts).chance;
        let effect = Effect::from_chance(chance * comparisons as f64);
        Self { wins, chance, mean: reading::mean_gap(results, base), effect }
    }

    pub fn claim(&self, name: &str, base: &str) -> String {
        let way = if self.wins.value > 0.0 { "more" } else { "fewer" };
        match self.effect {
            Effect::None => say!("othello-gap-none", name = name),
            effect => say!(&format!("othello-gap-{}-{way}", effect.name()), name = name, base = base),
        }
    }

    pub fn notes(&self) -> Vec<String> {
        let size = |id: &str, gap: Estimate, scale: f64| {
            say!(id, gap = signed(gap.value * scale, 1), range = reading::range(gap, scale))
        };
        vec![
            size("othello-gap-wins", self.wins, 100.0),
            certainty(self.chance),
            size("othello-gap-mean", self.mean, 1.0),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use asobi_common::stats::at_least;
    use asobi_reversi::{Count, Rule};

    /// The exact chances of at least a tendency, and of a clear gap, when Black wins these shares of `games` games.
    fn rates(games: u32, shares: [f64; 2]) -> [f64; 2] {
        let (won, lost) = (Count { black: 40, white: 24 }.outcome(), Count { black: 24, white: 40 }.outcome());
        let results = |wins| Results::of(Rule::STANDARD, &vec![(won, wins), (lost, games - wins)].into());
        let chance = |wins, share| at_least(wins, games, share) - at_least(wins + 1, games, share);
        let mut rates = [0.0; 2];
        for (base, other) in (0..=games).flat_map(|base| (0..=games).map(move |other| (base, other))) {
            let (effect, both) = (
                Gap::new(&results(other), &results(base), 1).effect,
                chance(base, shares[0]) * chance(other, shares[1]),
            );
            rates[0] += both * f64::from(effect >= Effect::Tendency);
            rates[1] += both * f64::from(effect == Effect::Clear);
        }
        rates
    }

    #[test]
    fn equal_rules_seldom_differ_and_a_large_gap_is_found() {
        for games in 1..=40 {
            let [any, clear] = rates(games, [0.5; 2]);
            assert!(any <= 0.1 && clear <= 0.05, "{games}: {any} {clear}");
        }
        assert!(rates(40, [0.5, 0.8])[0] >= 0.8);
    }
}
