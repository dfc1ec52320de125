//! The dice that the user rolls, and where a roll falls among all that could have come up.

use super::bins::Bins;
use super::history::{Batch, History};
use super::words::{chance, exact_chance, link, name, result};
use super::{fairness, fields, histogram, many, odds, paths};
use crate::labs::{Built, Guesses, Playable, Predictable, Purpose, Roller, make};
use crate::say;
use crate::text::word;
use crate::view::{Colour, Form, Layer, Link, Report, Section, Style, Unit, draft};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Seed, Summary};
use asobi_dice::{Distribution, Expression, Parts, limits};
use std::rc::Rc;

/// The milliseconds that a distribution may take after every roll.
const MOST_COST: f64 = 400.0;
const NOTABLE_STREAK: usize = 3;

struct Dice {
    expression: Expression,
    purpose: Purpose,
}

fn roller(expression: Expression, purpose: Purpose) -> Built {
    Built::Roller(Rc::new(Dice { expression, purpose }))
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    fields::parts(form);
    let expression = fields::notation(form, fields::TWO_DICE);
    fields::variations(form, expression.as_ref());
    Some(roller(expression?, Purpose::Play))
}

pub fn set_up_odds(form: &mut Form) -> Option<Built> {
    let expression = fields::notation_with_counts(form);
    fields::variations(form, expression.as_ref());
    let target = form.advanced(|form| form.blank_integer("target", -limits::TOTAL..=limits::TOTAL, false));
    Some(roller(expression?, Purpose::Totals(target)))
}

pub fn set_up_fairness(form: &mut Form) -> Option<Built> {
    let sides = form.integer("sides", 2..=limits::TALLIED_FACES as i64, 6) as u32;
    let die =
        Expression::parse("1D6").expect("a plain die").with_parts(Parts { sides: Some(sides), ..Parts::default() });
    Some(roller(Expression::parse(&die).expect("a plain die"), Purpose::Fairness))
}

impl Dice {
    /// How likely the latest roll was, and the streak that it ends.
    fn standing(&self, history: &History, odds: Option<Distribution>) -> Section {
        let dice = &self.expression;
        let totals: Vec<i64> = history.batches_of(dice).flat_map(Batch::totals).copied().collect();
        let (Some(odds), Some(&total)) = (odds, totals.last()) else {
            return Section::new(String::new(), say!("dice-not-at-once"));
        };
        let (row, bins) = (odds.standing(total), Bins::showing(&[&odds]));
        let finding = say!("dice-rolled", total = result(dice, total), chance = exact_chance(&odds, row.probability));
        let mut section = Section::new(String::new(), finding);
        let (own, others): (Vec<_>, Vec<_>) = bins.exact(&odds).into_iter().partition(|it| it.x == bins.centre(total));
        let mut layers = vec![Layer::new(String::new(), Style::Bars, Colour::MUTED, others)];
        layers.push(Layer::new(say!("dice-this-roll"), Style::Bars, Colour::nth(1), own.clone()));
        layers.push(Layer::new(String::new(), Style::Dots, Colour::INK, own));
        section.figures.push(bins.chart(String::new(), dice, layers).figure());
        if !dice.is_test() {
            let [least, most] = [row.at_least, row.at_most].map(chance);
            section.notes.push(say!("dice-either-side", total = total, least = least, most = most));
        }
        let length = totals.iter().rev().take_while(|&&earlier| earlier == total).count();
        let streak = asobi_dice::streak_of_outcome(row.probability, length as u32, totals.len() as u32);
        if let Some(streak) = streak.ok().filter(|_| length >= NOTABLE_STREAK && odds.variance > 0.0) {
            let (total, rolls, chance) = (result(dice, total), totals.len(), chance(streak));
            section.notes.push(say!(
                "dice-on-a-streak",
                total = total,
                length = length,
                rolls = rolls,
                chance = chance
            ));
            section.next.push(Link::new(say!("dice-next-streak"), paths::STREAK, draft(&[])));
        }
        section
    }
}

impl Playable for Dice {
    fn how_to_play(&self) -> String {
        word(self.expression.reading())
    }

    fn most_players(&self) -> usize {
        1
    }
}

impl Predictable for Dice {
    fn ask(&self, form: &mut Form) {
        match self.purpose {
            Purpose::Play => {}
            Purpose::Totals(_) => odds::ask(&self.expression, form),
            Purpose::Fairness => fairness::ask(form),
        }
    }
}

impl Roller for Dice {
    fn expression(&self) -> &Expression {
        &self.expression
    }

    fn purpose(&self) -> Purpose {
        self.purpose
    }

    fn summary<'a>(&'a self, pace: &'a Pace) -> Paced<'a, Report> {
        Box::pin(async move {
            match many::within(&self.expression, MOST_COST, pace).await {
                Some(odds) => odds::summary(&self.expression, &odds).into(),
                None => Section::new(String::new(), say!("dice-not-at-once")).into(),
            }
        })
    }

    fn counted(&self, history: &History) -> Section {
        let (dice, tally) = (&self.expression, history.tally(&self.expression));
        let mut chart = histogram::chart(dice, &tally, Colour::nth(0));
        if self.purpose == Purpose::Fairness {
            chart.x.label = say!("dice-face");
        }
        let mut section = histogram::section(String::new(), dice, &tally, &chart);
        let summary = Summary::of(tally.iter().map(|(total, count)| (total as f64, count))).filter(|_| !dice.is_test());
        section.notes.extend(summary.map(|summary| say!("dice-counted-mean", mean = Unit::Plain.word(summary.mean))));
        let (rolls, real) = (tally.total(), history.real_rolls());
        section.procedure = match real {
            _ if rolls == 0 => String::new(),
            0 => say!("dice-procedure-screen", dice = name(dice), rolls = rolls),
            _ if real == rolls => say!("dice-procedure-real", rolls = rolls),
            _ => say!("dice-procedure-both", real = real, screen = rolls.saturating_sub(real)),
        };
        if self.purpose == Purpose::Play {
            section.next.push(link("dice-next-guess", paths::ODDS, dice));
            section.next.extend(make::race_link(&dice.notation()));
        }
        section
    }

    fn review<'a>(
        &'a self,
        history: &'a History,
        sample: Option<Seed>,
        guesses: &'a Guesses,
        pace: &'a Pace,
    ) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            match self.purpose {
                Purpose::Play => {
                    Ok(self.standing(history, many::within(&self.expression, MOST_COST, pace).await).into())
                }
                Purpose::Totals(target) => odds::report(&self.expression, target, sample, guesses, pace).await,
                Purpose::Fairness => fairness::report(&self.expression, &history.tally(&self.expression), guesses),
            }
        })
    }
}
