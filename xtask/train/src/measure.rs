//! The measurements in docs/engine.md, printed as Markdown tables.

use crate::parallel;
use asobi::text::Label;
use asobi_common::stats::{Estimate, Seed, Series, Step, Summary, Tally, Trial};
use asobi_reversi::engine::{Level, Match, PairedMatch, Player};
use asobi_reversi::{Count, Results, Rule, Side, When};
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The turns of Black's double move that [`worth`] weighs.
const TURNS: [u8; 7] = [1, 2, 3, 4, 5, 10, 20];

/// Plays each of `levels` against the one below, `openings` openings with both colours.
pub fn ladder(size: u8, openings: u32, levels: RangeInclusive<Level>) {
    let rule = Rule { size, ..Rule::STANDARD };
    println!("| Player | Opponent | Points | Mean lead in discs |\n|---|---|---|---|");
    for level in Level::all().filter(|level| levels.contains(level)) {
        let player = Player::Level(level);
        let below = Level::new(i64::from(level.number()) - 1).map_or(Player::Random, Player::Level);
        let mut leads = Vec::new();
        for (black, white, sign) in [(player, below, 1.0), (below, player, -1.0)] {
            let tally = sample(Match { rule, black, white }, openings);
            leads.extend(
                tally.iter().map(|(outcome, games)| (sign * rule.difference(Count::from_outcome(outcome)), games)),
            );
        }
        println!("| {} | {} | {} | {} |", player.label(), below.label(), points(&leads), mean(&leads));
    }
}

/// Weighs Black's double move against the standard game in `pairs` pairs of games, with `player` on both sides.
pub fn worth(player: Player, pairs: u32) {
    println!("| Turn | Black's points | Wipe-outs | Worth in discs | Fair komi |\n|---|---|---|---|---|");
    for turn in TURNS {
        let rule = Rule::with_double_move(Side::Black, When::Turn(turn));
        let paired = PairedMatch { variant: Match { rule, black: player, white: player }, baseline: Rule::STANDARD };
        let tally = sample(paired, pairs);
        let counts = || tally.iter().map(|(outcome, games)| (PairedMatch::counts(outcome).0, games));
        let gains: Vec<_> = tally.iter().map(|(outcome, games)| (paired.gain(outcome), games)).collect();
        let results = Results::of(rule, &counts().map(|(count, games)| (count.outcome(), games)).collect());
        let wipe_outs = 100.0 * f64::from(results.wipe_outs) / f64::from(pairs);
        let komi = results.fair_komi().map(|komi| format!("{} ({} to {})", komi.value, komi.low, komi.high));
        println!(
            "| {turn} | {} | {wipe_outs:.0}% | {} | {} |",
            points(&results.histogram),
            mean(&gains),
            komi.unwrap_or_default()
        );
    }
}

fn sample(trial: impl Trial + Copy + Sync + 'static, games: u32) -> Tally {
    let series = || Series::new(Rc::new(trial), games);
    let blocks = parallel::map(series().blocks(), |block| Step::finish(series().start(block, Seed(1).stream(block))));
    blocks.iter().flat_map(Tally::iter).collect()
}

fn points(leads: &[(f64, u32)]) -> String {
    let games = |counted: fn(f64) -> bool| -> f64 {
        leads.iter().filter(|(lead, _)| counted(*lead)).map(|(_, games)| f64::from(*games)).sum()
    };
    let share = Estimate::share((games(|lead| lead > 0.0) + games(|lead| lead >= 0.0)) / 2.0, games(|_| true));
    format!("{:.0}% ({:.0} to {:.0})", 100.0 * share.value, 100.0 * share.low, 100.0 * share.high)
}

fn mean(leads: &[(f64, u32)]) -> String {
    let mean = Summary::of(leads.iter().copied()).expect("at least one game").estimate();
    format!("{:+.1} ± {:.1}", mean.value, mean.high - mean.value)
}
