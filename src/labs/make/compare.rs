//! Explore: predict how two versions of a game differ, then have the computer play both.

use super::knob::Shelf;
use super::made::{game_fields, show_as};
use super::{EDIT, knobs, words};
use crate::labs::game::picture;
use crate::labs::{Built, Experiment, Guesses, Predictable, certainty};
use crate::say;
use crate::text::number::{fixed, percent};
use crate::text::sentences;
use crate::view::{
    Axis, Chart, Choice, Colour, Figure, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit,
    draft,
};
use asobi_analysis::{Odds, Player, Sampler};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Effect, Estimate, Series, Tally, Z_95};
use asobi_rules::Spec;
use std::rc::Rc;

const BEFORE: &str = "before";
/// The answers to "which is fairer?": this rule, the other, or neither.
const ANSWERS: [&str; 3] = ["own", "other", "same"];
/// A smaller difference between two gaps would never be noticed at a table, however sure it is.
const LEAST_DIFFERENCE: f64 = 0.02;

struct Version {
    name: String,
    spec: Spec,
    sampler: Rc<Sampler>,
}

struct Comparison {
    /// This rule, then the other.
    versions: [Version; 2],
    /// `random` or `normal`.
    player: Player,
    games: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let own = game_fields(form)?;
    let mut options = Vec::new();
    let before = form.given(BEFORE).is_some().then(|| {
        form.advanced(|form| {
            let before = form.parsed(BEFORE, "", str::parse::<Spec>)?;
            show_as(form, sentences(words::rule_sentences(&before)));
            options.push((Choice::worded(BEFORE, "compare-before"), before.to_string()));
            Some(())
        })
    });
    before.unwrap_or(Some(()))?;
    options.extend(neighbours(&own));
    let chosen = form.choice("other", options.iter().map(|(option, _)| option.clone()).collect(), &options[0].0.value);
    let (option, rule) = options.iter().find(|(option, _)| option.value == chosen)?;
    let other: Spec = form.check("other", rule.parse())?;

    let player = Player::parse(&form.worded("players", "compare-players", &["random", "normal"], "random")).ok()?;
    let usual_games = if player == Player::Random { 10_000 } else { 200 };
    if form.was_edited("players") {
        form.set("games", &usual_games);
    }
    let games = form.advanced(|form| form.integer("games", 10..=100_000_000, usual_games)) as u32;
    let mut version = |name: String, spec: Spec| {
        let sampler = Rc::new(form.check("players", Sampler::new(&spec, &vec![player; spec.seats()]))?);
        Some(Version { name, spec, sampler })
    };
    let versions = [version(say!("compare-own"), own)?, version(option.label.clone(), other)?];
    Some(Built::Experiment(Rc::new(Comparison { versions, player, games })))
}

/// The rules that are one tap away among the editor's twists, the order of turns first.
fn neighbours(spec: &Spec) -> Vec<(Choice, String)> {
    let (order, others): (Vec<_>, Vec<_>) =
        knobs::knobs(spec.design()).into_iter().partition(|knob| knob.key == "order");
    let mut options = Vec::new();
    for knob in order.into_iter().chain(others).filter(|knob| knob.shelf == Shelf::Twists) {
        for (index, chip) in knob.chips.into_iter().enumerate().filter(|(_, chip)| chip.on == Some(false)) {
            let label = say!("compare-change", knob = &knob.label, chip = chip.label);
            options.extend(chip.rule.map(|rule| (Choice::new(format!("{}-{index}", knob.key), label), rule)));
        }
    }
    options
}

impl Comparison {
    fn answer_name(&self, answer: usize) -> String {
        self.versions.get(answer).map_or_else(|| say!("compare-same"), |version| version.name.clone())
    }

    fn chart(&self, odds: &[Odds]) -> Chart {
        let seats = odds.iter().map(|odds| odds.wins.len()).max().unwrap_or(0);
        let has_draws = odds.iter().any(|odds| odds.draw > 0.0);
        let layer = |(index, (version, odds)): (usize, (&Version, &Odds))| {
            let wins = odds.wins.iter().enumerate().map(|(seat, &wins)| Point::new(seat as f64, wins));
            let points = wins.chain(has_draws.then(|| Point::new(seats as f64, odds.draw))).collect();
            Layer::new(version.name.clone(), Style::Bars, [Colour::nth(3), Colour::MUTED][index], points)
        };
        let names = (0..seats)
            .map(|seat| say!("rule-seat", number = seat + 1))
            .chain(has_draws.then(|| say!("compare-draws")))
            .collect();
        Chart {
            title: String::new(),
            x: Axis::categories(String::new(), names),
            y: Axis::new(say!("compare-axis"), Unit::Percent),
            layers: self.versions.iter().zip(odds).enumerate().map(layer).collect(),
        }
    }
}

/// Which of two samples is fairer, as a place in [`ANSWERS`], how firmly, and how often luck gives such a difference.
fn fairer(odds: &[Odds]) -> (usize, Effect, f64) {
    let (value, margin) = (odds[0].gap() - odds[1].gap(), Z_95 * odds[0].gap_error().hypot(odds[1].gap_error()));
    let chance = Estimate { value, low: value - margin, high: value + margin }.chance();
    match Effect::from_chance(chance) {
        effect if effect != Effect::None && value.abs() >= LEAST_DIFFERENCE => {
            (usize::from(value > 0.0), effect, chance)
        }
        _ => (2, Effect::None, chance),
    }
}

impl Predictable for Comparison {
    fn ask(&self, form: &mut Form) {
        let options = ANSWERS.iter().enumerate().map(|(index, answer)| Choice::new(answer, self.answer_name(index)));
        form.choice("fairer", options.collect(), "");
    }
}

impl Experiment for Comparison {
    fn rules(&self) -> Option<RulesNote> {
        let rules = self.versions.each_ref().map(|version| words::rule_sentences(&version.spec));
        let only_in = |index: usize| {
            let own = sentences(rules[index].iter().filter(|line| !rules[1 - index].contains(line)).cloned());
            (!own.is_empty()).then(|| say!("compare-only", name = &self.versions[index].name, rules = own))
        };
        let differences = sentences([0, 1].into_iter().filter_map(only_in));
        Some(RulesNote {
            text: if differences.is_empty() { say!("compare-layouts") } else { differences },
            picture: Some(Figure::Position { title: String::new(), surface: picture(self.versions[0].spec.design()) }),
        })
    }

    fn series(&self) -> Vec<Series> {
        self.versions.iter().map(|version| Series::new(version.sampler.clone(), self.games)).collect()
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, _: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let odds = self.versions.iter().zip(tallies).map(|(version, tally)| version.sampler.odds(tally));
            let odds = odds.collect::<Result<Vec<_>>>()?;
            let (answer, effect, chance) = fairer(&odds);
            let id = match effect {
                Effect::Clear => "compare-fairer",
                Effect::Tendency => "compare-maybe-fairer",
                Effect::None => "compare-no-difference",
            };
            let mut section = Section::new(String::new(), say!(id, name = self.answer_name(answer)));
            section.marks.extend(guesses.mark("fairer", self.answer_name(answer), |guess| guess == ANSWERS[answer]));
            let chart = self.chart(&odds);
            section.figures.push(chart.figure());
            section.tables.push(Table { title: say!("compare-axis"), ..chart.table() });
            for (Version { name, spec, .. }, odds) in self.versions.iter().zip(&odds) {
                let ((weakest, strongest), turns) = (odds.extremes(), fixed(odds.mean_turns.unwrap_or(0.0), 1));
                let (high, low) = (percent(odds.wins[strongest]), percent(odds.wins[weakest]));
                section.notes.push(say!("compare-size", name = name, high = high, low = low, turns = turns));
                section
                    .warnings
                    .extend((odds.draw > 0.5).then(|| say!("compare-drawn", name = name, draws = percent(odds.draw))));
                if *spec != self.versions[0].spec {
                    section.next.push(Link::new(say!("compare-open", name = name), EDIT, draft(&[("rule", spec)])));
                }
            }
            section.notes.push(certainty(chance));
            let played = say!(&format!("compare-procedure-{}", self.player.name()), games = tallies[0].total());
            let rules = say!("compare-rules", rules = sentences(words::rule_sentences(&self.versions[0].spec)));
            section.procedure = sentences([played, rules]);
            section.method = say!("compare-method");
            Ok(section.into())
        })
    }
}
