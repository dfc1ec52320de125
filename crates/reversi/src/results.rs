//! What a tally of finished games comes to under a rule.

use super::{Count, Rule};
use asobi_common::stats::{Estimate, Summary, Tally};

/// Wins, wipe-outs and disc differences. A difference is Black's result minus White's, by [`Rule::difference`].
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// How many games there were.
    pub games: u32,
    /// Games with a difference above zero.
    pub black_wins: u32,
    /// Games with a difference of zero.
    pub draws: u32,
    /// Games with a difference below zero.
    pub white_wins: u32,
    /// Games that left one side with no disc.
    pub wipe_outs: u32,
    /// The mean, spread and extremes of the difference; none without games.
    pub difference: Option<Summary>,
    /// The same without the wipe-outs, which end early and so can score little however one-sided they are.
    pub difference_without_wipe_outs: Option<Summary>,
    /// Each difference that came up with its number of games, lowest first.
    pub histogram: Vec<(f64, u32)>,
}

impl Results {
    /// Sums up a tally of [`Count::outcome`]s.
    pub fn of(rule: Rule, tally: &Tally) -> Self {
        let counts = || tally.iter().map(|(outcome, games)| (Count::from_outcome(outcome), games));
        let scored = |(count, games)| (rule.difference(count), games);
        let halves: Tally =
            counts().map(scored).map(|(difference, games)| ((difference * 2.0) as i64, games)).collect();
        let games_with =
            |sign: i64| halves.iter().filter(|(halves, _)| halves.signum() == sign).map(|(_, games)| games).sum();
        let histogram: Vec<_> = halves.iter().map(|(halves, games)| (halves as f64 / 2.0, games)).collect();
        Self {
            games: tally.total(),
            black_wins: games_with(1),
            draws: games_with(0),
            white_wins: games_with(-1),
            wipe_outs: counts().filter(|(count, _)| count.is_wipe_out()).map(|(_, games)| games).sum(),
            difference: Summary::of(histogram.iter().copied()),
            difference_without_wipe_outs: Summary::of(counts().filter(|(count, _)| !count.is_wipe_out()).map(scored)),
            histogram,
        }
    }

    /// Black's share of the games, each draw counting as `draw` of a win.
    pub fn black_share(&self, draw: f64) -> Estimate {
        Estimate::share(f64::from(self.black_wins) + draw * f64::from(self.draws), self.games.into())
    }

    /// The further komi that would leave each side half the games: the median difference.
    /// There is none where most games are wipe-outs, since a komi that large would change how they are played.
    pub fn fair_komi(&self) -> Option<Estimate> {
        Estimate::median(&self.histogram).filter(|_| self.wipe_outs <= self.games / 2)
    }
}
