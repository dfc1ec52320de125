//! The worth of a rule in discs as play improves from random to strong, and the komi that evens it.

use super::fields::{self, LATE_DOUBLE, side_name};
use super::trials::Pairs;
use super::{check, reading};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::Label;
use crate::text::number::{fixed, percent, plain, signed};
use crate::view::{Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, Section, Style, Table, Unit};
use asobi_common::stats::{Estimate, Series, Tally};
use asobi_common::{Result, problem};
use asobi_reversi::engine::{Level, Match, PairedMatch, Player};
use asobi_reversi::{Results, Rule, Side};
use std::rc::Rc;

/// Weaker players are so much quicker that they can play this many times the strongest's pairs.
const MORE_PAIRS: u32 = 4;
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
    let pairs = fields::games(form, 2000, 3, &players, form.was_edited("topLevel"));
    form.last().label(say!("othello-pairs"));
    Some(Built::Experiment(Rc::new(Worth { rule, players, pairs })))
}

impl Predictable for Worth {
    fn ask(&self, form: &mut Form) {
        form.worded("trend", "othello-trend", &TRENDS, "");
    }
}

impl Experiment for Worth {
    fn series(&self) -> Vec<Series> {
        let series = |player: &Player| {
            let variant = Match { rule: self.rule, black: *player, white: *player };
            let pairs = self.pairs * if self.players.last() == Some(player) { 1 } else { MORE_PAIRS };
            Pairs(PairedMatch { variant, baseline: fields::baseline(self.rule) }).series(pairs)
        };
        self.players.iter().map(series).collect()
    }

    fn report(&self, tallies: &[Tally], guesses: &Guesses) -> Result<Report> {
        let mut all = Vec::new();
        for (&player, tally) in self.players.iter().zip(tallies) {
            let (results, gains) = Pairs::read(self.rule, tally).ok_or_else(|| problem!("not-now"))?;
            all.push(Weighed { player, results, gain: gains.estimate() });
        }
        Ok(Report { sections: vec![self.worth(&all, guesses), self.komi(&all)] })
    }
}

fn table(all: &[Weighed], headings: [String; 3], cells: &dyn Fn(&Weighed) -> [String; 3]) -> Table {
    let row = |one: &Weighed| [&[one.player.label()], &cells(one)[..]].concat();
    Table::new(String::new(), [&[String::new()], &headings[..]].concat(), all.iter().map(row).collect())
}

impl Worth {
    fn worth(&self, all: &[Weighed], guesses: &Guesses) -> Section {
        let (random, best) = (&all[0], &all[all.len() - 1]);
        let (from, to, player) = (signed(random.gain.value, 1), signed(best.gain.value, 1), best.player.label());
        let finding = say!("othello-worth", from = from, to = to, player = &player);
        let mut section = Section::new(fields::rule_name(self.rule), finding);
        let change = best.gain.minus(random.gain);
        let trend = TRENDS[if change.allows(0.0) { 1 } else { 2 * usize::from(change.value < 0.0) }];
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
        let id = if best.gain.allows(0.0) { "othello-worth-unsure" } else { "othello-worth-sure" };
        let side = side_name(fields::favoured(best.gain.value));
        section.notes.push(say!(id, player = player, side = side, discs = fixed(best.gain.value.abs(), 1)));
        section.notes.push(say!("othello-computer-caveat"));
        section.method = say!("othello-worth-method", times = MORE_PAIRS);
        section
    }

    fn komi(&self, all: &[Weighed]) -> Section {
        let (best, given) = (&all[all.len() - 1], self.rule.komi);
        let fair = best.results.fair_komi().map(|komi| (given + komi.value).clamp(-Rule::MAX_KOMI, Rule::MAX_KOMI));
        let id = match fair {
            None => "othello-komi-none",
            Some(0.0) => "othello-komi-zero",
            Some(_) => "othello-komi-fair",
        };
        let komi = fair.unwrap_or(0.0);
        let side = side_name(!fields::favoured(komi));
        let finding = say!(id, player = best.player.label(), side = side, discs = komi.abs(), komi = komi);
        let mut section = Section::new(say!("othello-komi-title"), finding);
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
        section.next.extend(fair.map(|komi| Link::new(say!("othello-next-komi"), "othello/play", with_komi(komi))));
        section
    }
}
