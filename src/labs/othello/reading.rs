//! Words and pictures for results, whether computers or people played the games.

use super::board;
use super::fields::{self, SIDES, side_name};
use crate::labs::Guesses;
use crate::say;
use crate::text::number::{percent, signed};
use crate::text::sentences;
use crate::view::{Colour, Layer, Mark, Point, RulesNote, Style};
use asobi_common::stats::{Estimate, at_least};
use asobi_reversi::{Game, Results, Rule};

/// How many games in a hundred a guess may miss by and still count as right.
const NEAR: f64 = 5.0;

/// Marks a guess at a `share`, made as so many times in a hundred.
pub fn mark_share(guesses: &Guesses, key: &str, share: f64) -> Option<Mark> {
    let (guess, times) = (guesses.get(key)?.parse::<f64>().ok()?, |times: f64| say!("othello-times", times = times));
    let answer = (share * 1000.0).round() / 10.0;
    Some(Mark { guess: times(guess), ..guesses.mark(key, times(answer), |_| (guess - answer).abs() <= NEAR + 1e-9)? })
}

/// How Reversi is played and how the board starts, with what each change in `rules` means.
pub fn rules_note(rules: &[Rule]) -> RulesNote {
    let mut lines = vec![say!("othello-about")];
    for rule in rules {
        let changes = [
            rule.double_move.map(|_| say!("othello-about-double")),
            (rule.corners > 0).then(|| say!("othello-about-corners", corners = rule.corners)),
            (rule.komi != 0.0).then(|| say!("othello-about-komi", komi = rule.komi)),
            (rule.size != Rule::STANDARD.size).then(|| say!("othello-about-size", size = rule.size)),
        ];
        let new: Vec<String> = changes.into_iter().flatten().filter(|line| !lines.contains(line)).collect();
        lines.extend(new);
    }
    let picture = board::figure(&Game::new(rules[0]), 0);
    RulesNote { text: sentences(lines), picture: Some(picture) }
}

/// Black, white and grey bars, by the sign of each point's `lead`. The message `legend` names a side's.
pub fn sided_bars(points: &[Point], lead: fn(&Point) -> f64, legend: &str) -> Vec<Layer> {
    let layer = |name, colour, side| {
        let own = |point: &&Point| (lead(point) != 0.0).then(|| fields::favoured(lead(point))) == side;
        Layer::new(name, Style::Bars, colour, points.iter().filter(own).copied().collect())
    };
    let sided = SIDES.map(|side| layer(say!(legend, side = side_name(side)), fields::colour(side), Some(side)));
    sided.into_iter().chain([layer(String::new(), Colour::MUTED, None)]).collect()
}

pub fn mean(results: &Results) -> f64 {
    results.difference.map_or(0.0, |summary| summary.mean)
}

/// The highest and lowest difference.
pub fn extremes(results: &Results) -> [String; 2] {
    results.difference.map_or([0.0; 2], |summary| [summary.max, summary.min]).map(discs)
}

/// A difference in whole or half discs, with its sign.
pub fn discs(difference: f64) -> String {
    signed(difference, usize::from(difference.fract() != 0.0))
}

/// How much higher the mean difference is than under `base`.
pub fn mean_gap(results: &Results, base: &Results) -> Estimate {
    let estimate = |results: &Results| results.difference.expect("at least one game").estimate();
    estimate(results).minus(estimate(base))
}

/// An interval's ends, multiplied by `scale`. One game gives none.
pub fn range(estimate: Estimate, scale: f64) -> String {
    match (estimate.high - estimate.low).is_finite() {
        true => say!("othello-range", low = signed(estimate.low * scale, 1), high = signed(estimate.high * scale, 1)),
        false => say!("othello-range-unknown"),
    }
}

/// Whether wipe-outs, which end early and so score little, make the mean misleading.
pub fn is_distorted(results: &Results) -> bool {
    let shifted = results.difference_without_wipe_outs.is_none_or(|rest| (rest.mean - mean(results)).abs() >= 0.5);
    shifted || results.wipe_outs > results.games / 20
}

pub fn distortion(name: &str, results: &Results) -> Option<String> {
    let share = percent(f64::from(results.wipe_outs) / f64::from(results.games));
    is_distorted(results).then(|| say!("othello-distorted", name = name, share = share))
}

/// The wins that make seven and eight tenths of `games`.
pub fn many_wins(games: u32) -> [u32; 2] {
    let most = (games * 7).div_ceil(10);
    [most, (games * 8).div_ceil(10).max(most + 1)]
}

/// How often a tossed coin gives one side [`many_wins`].
pub fn coin_tails(games: u32) -> String {
    let [most, more] = many_wins(games);
    let chance = |wins| percent(at_least(wins, games, 0.5));
    let id = if more > games { "othello-coin-tail" } else { "othello-coin-tails" };
    say!(id, games = games, wins = most, chance = chance(most), more = more, moreChance = chance(more.min(games)))
}
