//! The worth of a rule in discs as play improves from random to strong, and the komi that evens it.

use super::fields::{self, LATE_DOUBLE, side_name};
use super::trials::Pairs;
use super::{check, reading};
use crate::labs::{Built, Experiment, Guesses, Predictable, certainty};
use crate::say;
use crate::text::number::{fixed, percent, plain, signed};
use crate::text::{Label, sentences};
use crate::view::{
    Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit,
};
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Effect, Estimate, Series, Tally};
use asobi_common::{Result, problem};
use asobi_reversi::engine::{Level, Match, PairedMatch, Player};
use asobi_reversi::{Results, Rule, Side};
use std::rc::Rc;

/// Weaker players are so much quicker that they can play this many times the strongest's pairs.
const MORE_PAIRS: u32 = 4;
/// Fewer pairs than this say too little of their own spread for any gap to be believed.
const FEWEST_PAIRS: u32 = 10;
const TRENDS: [&str; 3] = ["grows", "stays", "shrinks"];

struct Worth {
    rule: Rule,
    /// Weakest first.
    players: Vec<Player>,
    pairs: u32,
}

/// What one player's pairs came to.
struct Weighed {
    player: Player,
    results: Results,
    gain: Estimate,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rule = fields::rule(form, LATE_DOUBLE);
    let levels = || Level::all().filter(|level| level.number() % 2 == 0);
    let options = levels().map(|level| Choice::new(level.number(), level.number().to_string())).collect();
    let top = Level::read(&form.choice("topLevel", options, "6")).ok()?;
    let players: Vec<Player> =
        [Player::Random].into_iter().chain(levels().filter(|level| *level <= top).map(Player::Level)).collect();
    let edited = form.was_edited("topLevel");
    let pairs = form.advanced(|form| fields::games(form, 2000, 3, &players, edited));
    form.last().label(say!("othello-pairs"));
    Some(Built::Experiment(Rc::new(Worth { rule, players, pairs })))
}

impl Predictable for Worth {
    fn ask(&self, form: &mut Form) {
        if self.pairs >= FEWEST_PAIRS {
            form.worded("trend", "othello-trend", &TRENDS, "");
        }
    }
}

impl Experiment for Worth {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&[self.rule]))
    }

    fn series(&self) -> Vec<Series> {
        let series = |player: &Player| {
            let variant = Match { rule: self.rule, black: *player, white: *player };
            let pairs = self.pairs * if self.players.last() == Some(player) { 1 } else { MORE_PAIRS };
            Pairs(PairedMatch { variant, baseline: fields::baseline(self.rule) }).series(pairs)
        };
        self.players.iter().map(series).collect()
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, _: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let mut all = Vec::new();
            for (&player, tally) in self.players.iter().zip(tallies) {
                let (results, gains) = Pairs::read(self.rule, tally).ok_or_else(|| problem!("not-now"))?;
                all.push(Weighed { player, results, gain: gains.estimate() });
            }
            Ok(Report { sections: vec![self.worth(&all, guesses), self.komi(&all)] })
        })
    }
}

/// What may be claimed of a gap measured over so many pairs.
fn effect(gap: Estimate, pairs: u32) -> Effect {
    if pairs < FEWEST_PAIRS { Effect::None } else { Effect::from_chance(gap.chance()) }
}

fn table(all: &[Weighed], headings: [String; 3], cells: &dyn Fn(&Weighed) -> [String; 3]) -> Table {
    let row = |one: &Weighed| [&[one.player.label()], &cells(one)[..]].concat();
    Table::new(String::new(), [&[String::new()], &headings[..]].concat(), all.iter().map(row).collect())
}

impl Worth {
    fn worth(&self, all: &[Weighed], guesses: &Guesses) -> Section {
        let (random, best) = (&all[0], &all[all.len() - 1]);
        let (player, pairs) = (best.player.label(), best.results.games);
        let (side, discs) = (side_name(fields::favoured(best.gain.value)), fixed(best.gain.value.abs(), 1));
        let claim = say!(
            &format!("othello-worth-{}", effect(best.gain, pairs).name()),
            player = &player,
            side = side,
            discs = discs
        );
        let numbers = say!(
            "othello-worth",
            from = signed(random.gain.value, 1),
            to = signed(best.gain.value, 1),
            player = &player
        );
        let mut section = Section::new(fields::rule_name(self.rule), sentences([claim, numbers]));
        let change = best.gain.minus(random.gain);
        let trend =
            TRENDS[if effect(change, pairs) == Effect::Clear { 2 * usize::from(change.value < 0.0) } else { 1 }];
        section.marks.extend(guesses.mark("trend", say!(&format!("othello-trend-{trend}")), |guess| guess == trend));
        check::warn(self.rule, &mut section);
        section.warnings.extend(reading::distortion(&player, &best.results));

        let short = |one: &Weighed| match one.player {
            Player::Level(level) => level.number().to_string(),
            random => random.label(),
        };
        let points = all.iter().enumerate().map(|(index, one)| Point::estimated(index as f64, one.gain)).collect();
        let chart = Chart {
            title: String::new(),
            x: Axis::categories(say!("field-level"), all.iter().map(short).collect()),
            y: Axis::new(say!("othello-axis-gain"), Unit::Signed),
            layers: vec![
                Layer::new(say!("othello-no-gain"), Style::Level, Colour::MUTED, vec![Point::new(0.0, 0.0)]),
                Layer::new(String::new(), Style::Dots, Colour::nth(0), points),
            ],
        };
        section.figures.push(chart.figure());
        let headings = [say!("othello-gain"), say!("othello-interval"), say!("othello-pair-count")];
        section.tables.push(table(all, headings, &|one| {
            [signed(one.gain.value, 1), reading::range(one.gain, 1.0), plain(one.results.games.into())]
        }));
        section.notes.extend((pairs >= FEWEST_PAIRS).then(|| certainty(best.gain.chance())));
        section.interpretation.push(say!("othello-computer-caveat"));
        section.procedure = say!("othello-worth-procedure", rule = &section.title, player = player);
        section.method = say!("othello-worth-method", times = MORE_PAIRS);
        section
    }

    fn komi(&self, all: &[Weighed]) -> Section {
        let (best, given) = (&all[all.len() - 1], self.rule.komi);
        let fair = best.results.fair_komi().map(|komi| (given + komi.value).clamp(-Rule::MAX_KOMI, Rule::MAX_KOMI));
        let id = match fair {
            _ if best.results.games < FEWEST_PAIRS && fair.is_some() => "othello-komi-few",
            None => "othello-komi-none",
            Some(0.0) => "othello-komi-zero",
            Some(_) => "othello-komi-fair",
        };
        let komi = fair.unwrap_or(0.0);
        let side = side_name(!fields::favoured(komi));
        let finding = say!(id, player = best.player.label(), side = side, discs = komi.abs(), komi = komi);
        let mut section = Section::secondary(say!("othello-komi-title"), finding);
        let points = say!("othello-axis-points", side = side_name(Side::Black));
        section.tables.push(table(all, [points, say!("field-komi"), say!("othello-interval")], &|one| {
            let [komi, range] = one.results.fair_komi().map_or(["—".to_owned(), "—".to_owned()], |komi| {
                let [value, low, high] = [komi.value, komi.low, komi.high].map(|komi| plain(given + komi));
                [value, say!("othello-range", low = low, high = high)]
            });
            [percent(one.results.black_share(0.5).value), komi, range]
        }));
        section.method = say!("othello-komi-method");
        let with_komi = |komi| fields::settings(Rule { komi, ..self.rule }, "");
        let fair = fair.filter(|_| best.results.games >= FEWEST_PAIRS);
        section.next.extend(fair.map(|komi| Link::new(say!("othello-next-komi"), "othello/play", with_komi(komi))));
        section
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use asobi_common::stats::{Seed, Summary};
    use rand::RngExt;

    /// Of 10,000 runs whose gains spread by 12 discs, how many claim at least a tendency, and how many a clear gain.
    fn claims(pairs: u32, gain: f64) -> [usize; 2] {
        let effects: Vec<Effect> = (0..10_000)
            .map(|run| {
                let mut random = Seed(1).stream(run);
                let gains =
                    (0..pairs).map(|_| (gain + (0..3).map(|_| random.random_range(-12.0..12.0)).sum::<f64>(), 1));
                effect(Summary::of(gains).unwrap().estimate(), pairs)
            })
            .collect();
        [Effect::Tendency, Effect::Clear].map(|least| effects.iter().filter(|&&effect| effect >= least).count())
    }

    #[test]
    fn no_gain_is_seldom_claimed_and_a_large_one_is_found() {
        for pairs in [2, 10, 100] {
            let [any, clear] = claims(pairs, 0.0);
            assert!(any <= 1000 && clear <= 500, "{pairs} pairs: {any} {clear}");
        }
        assert!(claims(10, 12.0)[0] >= 8000);
    }
}
