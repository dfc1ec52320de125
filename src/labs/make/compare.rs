//! Explore: predict which of two games is fairer, then see their verdicts side by side.

use super::knob::Shelf;
use super::made::game_fields;
use super::{EDIT, Made, knobs, words};
use crate::labs::game::picture;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::sentences;
use crate::view::{Card, Choice, Figure, Form, Link, Report, RulesNote, Section, draft};
use asobi_analysis::verdict::CLEAR;
use asobi_analysis::{Depth, Odds, verdict};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_rules::{Design, Spec};
use std::rc::Rc;

/// The field that says what to compare with: a twist's key, an earlier rule, or another game as `rule|name`.
pub const OTHER: &str = "other";
/// The answers to "which is fairer?": this rule, the other, or neither.
const ANSWERS: [&str; 3] = ["own", "other", "same"];
/// A smaller difference between two gaps would never be noticed at a table, however sure it is.
const LEAST_DIFFERENCE: f64 = 0.02;

/// This rule, then the other, each with what it is called here.
struct Comparison {
    versions: [(String, Spec); 2],
    /// Opens the other in the editor.
    onward: Link,
}

/// The value of [`OTHER`] that stands for another game.
pub fn rival(made: &Made) -> String {
    format!("{}|{}", made.design, made.name)
}

/// The game in a value of [`OTHER`], and whether it is an earlier version of the one in hand.
fn read(value: &str) -> Option<(Made, bool)> {
    let (rule, name) = value.split_once('|').map_or((value, None), |(rule, name)| (rule, Some(name)));
    Some((Made { design: rule.parse().ok()?, name: name.unwrap_or("").to_owned() }, name.is_none()))
}

/// The option for an earlier rule or a [`rival`], unless it cannot be played. A version is known by what differs.
pub fn offer(value: &str, own: &Design) -> Option<Choice> {
    let (made, is_earlier) = read(value).filter(|(made, _)| made.design.check().is_ok())?;
    let lacks_pieces = words::first_pieces(&made.design).is_empty() && !words::first_pieces(own).is_empty();
    let lack = lacks_pieces.then(|| say!("compare-no-pieces"));
    let difference = lack.into_iter().chain(words::only_in(&made.design, own).into_iter().take(1));
    let difference = Some(sentences(difference)).filter(|text| !text.is_empty());
    let label = match difference {
        _ if !is_earlier => return Some(Choice::new(value, made.title()).under(say!("compare-saved"))),
        Some(sentence) => say!("compare-change", knob = say!("compare-before"), chip = sentence),
        None => say!("compare-before"),
    };
    Some(Choice::new(value, label))
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let own = game_fields(form)?;
    // Links and entries may name the earlier rule in a key of its own.
    if let (Some(before), None | Some("before")) = (form.given("before").map(str::to_owned), form.given(OTHER)) {
        form.set(OTHER, &before);
    }
    let mut options = neighbours(&own);
    let first = options.first()?.0.value.clone();
    let given = form.given(OTHER).and_then(|value| offer(value, own.design()));
    options.splice(0..0, given.map(|option| (option.clone(), option.value)));
    let chosen = form.choice(OTHER, options.iter().map(|(option, _)| option.clone()).collect(), &first);
    let (option, value) = options.iter().find(|(option, _)| option.value == chosen)?;
    let (other, is_version) = read(value)?;
    let name = if is_version && *value == chosen { say!("compare-before") } else { option.label.clone() };
    let mut settings = draft(&[("rule", &other.design)]);
    settings.extend((!is_version).then(|| ("name".to_owned(), other.name.clone())));
    let onward = Link::new(say!("compare-open", name = &name), EDIT, settings);
    let versions = [(say!("compare-own"), own), (name, form.check(OTHER, other.design.check())?)];
    Some(Built::Experiment(Rc::new(Comparison { versions, onward })))
}

/// The rules that are one tap away among the editor's twists, the order of turns first.
fn neighbours(spec: &Spec) -> Vec<(Choice, String)> {
    let (order, others): (Vec<_>, Vec<_>) =
        knobs::knobs(spec.design()).into_iter().partition(|knob| knob.key == "order");
    let mut options = Vec::new();
    for knob in order.into_iter().chain(others).filter(|knob| knob.shelf == Shelf::Twists) {
        for (index, chip) in knob.chips.into_iter().enumerate().filter(|(_, chip)| chip.on == Some(false)) {
            let label = say!("compare-change", knob = &knob.label, chip = chip.label);
            let option = Choice::new(format!("{}-{index}", knob.key), label).under(say!("compare-twists"));
            options.extend(chip.rule.map(|rule| (option, rule)));
        }
    }
    options
}

/// Which is fairer, as a place in [`ANSWERS`].
fn fairer(own: &Odds, other: &Odds) -> usize {
    let (difference, margin) = (own.gap() - other.gap(), CLEAR * own.gap_error().hypot(other.gap_error()));
    if difference.abs() < margin.max(LEAST_DIFFERENCE) { 2 } else { usize::from(difference > 0.0) }
}

impl Comparison {
    fn answer_name(&self, answer: usize) -> String {
        self.versions.get(answer).map_or_else(|| say!("compare-same"), |(name, _)| name.clone())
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
        let [own, other] = self.versions.each_ref().map(|(_, spec)| spec.design());
        let only_in = |((name, _), rules): (&(String, Spec), Vec<String>)| {
            (!rules.is_empty()).then(|| say!("compare-only", name = name, rules = sentences(rules)))
        };
        let differences = [words::only_in(own, other), words::only_in(other, own)];
        let lines: Vec<_> = self.versions.iter().zip(differences).filter_map(only_in).collect();
        Some(RulesNote {
            text: if lines.is_empty() && own != other { say!("compare-layouts") } else { lines.join("\n") },
            picture: Some(Figure::Position { title: String::new(), surface: picture(own) }),
        })
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (mut section, mut verdicts) = (Section::default(), Vec::new());
            for (index, (name, spec)) in self.versions.iter().enumerate() {
                pace.begin(index, 2);
                let verdict = pace.run(verdict(spec, Depth::Full)).await;
                section.figures.push(Figure::Verdict { title: name.clone(), card: Card::of(spec, &verdict) });
                verdicts.push(verdict);
            }
            let (own, other) = (&verdicts[0], &verdicts[1]);
            let by_skill = fairer(&own.skilled, &other.skilled);
            let slipping = own.slipping.as_ref().zip(other.slipping.as_ref()).filter(|_| by_skill == 2);
            let answer = slipping.map_or(by_skill, |(own, other)| fairer(own, other));
            let name = self.answer_name(answer);
            section.finding = say!(if answer == 2 { "compare-no-difference" } else { "compare-fairer" }, name = &name);
            if slipping.is_some() {
                section.finding = say!("compare-both-forced", finding = section.finding);
            }
            section.marks.extend(guesses.mark("fairer", name, |guess| guess == ANSWERS[answer]));
            section.next.push(self.onward.clone());
            let rules = sentences(words::rule_sentences(&self.versions[0].1));
            (section.procedure, section.method) = (say!("compare-procedure", rules = rules), say!("compare-method"));
            Ok(section.into())
        })
    }
}
