//! Rolling, and where a roll falls among all that could have come up.

use super::bins::Bins;
use super::words::{chance, exact_chance, link, result};
use super::{fields, many, odds, streak, tray};
use crate::labs::{Built, Playable, Predictable, Roll, Roller};
use crate::say;
use crate::text::{sentences, word};
use crate::view::{Colour, Form, Layer, Link, Report, Section, Style, Tray, Unit, draft};
use asobi_common::stats::{Generator, Z_95};
use asobi_dice::{Distribution, Expression};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{RngExt, SeedableRng};
use std::rc::Rc;

/// The milliseconds that a distribution may take after every roll.
const MOST_COST: f64 = 400.0;
/// From this many rolls on, their mean is near enough to a bell to say how far it usually strays.
const ROLLS_FOR_A_MARGIN: usize = 10;
const NOTABLE_STREAK: usize = 3;

struct Dice(Expression);

pub fn set_up(form: &mut Form) -> Option<Built> {
    fields::parts(form);
    Some(Built::Roller(Rc::new(Dice(fields::notation_with_variations(form)?))))
}

impl Dice {
    /// The latest roll, if it was one of these dice.
    fn latest(&self, rolls: &[Roll]) -> Option<asobi_dice::Roll> {
        let roll = rolls.last().filter(|roll| roll.expression == self.0.to_string())?;
        let seed = URL_SAFE_NO_PAD.decode(&roll.seed).ok()?.try_into().ok()?;
        Some(self.0.roll(&mut Generator::from_seed(seed)))
    }

    fn odds(&self) -> Option<Distribution> {
        self.0.calculation().ok().filter(|calculation| calculation.cost() <= MOST_COST).map(|it| it.run())
    }

    fn standing(&self, odds: &Distribution, total: i64) -> Section {
        let (row, bins) = (odds.standing(total), Bins::showing(&[odds]));
        let finding = say!("dice-rolled", total = result(&self.0, total), chance = exact_chance(odds, row.probability));
        let mut section = Section::new(String::new(), finding);
        let (own, others): (Vec<_>, Vec<_>) = bins.exact(odds).into_iter().partition(|it| it.x == bins.centre(total));
        let mut layers = vec![Layer::new(String::new(), Style::Bars, Colour::MUTED, others)];
        layers.push(Layer::new(say!("dice-this-roll"), Style::Bars, Colour::nth(1), own.clone()));
        layers.push(Layer::new(String::new(), Style::Dots, Colour::INK, own));
        section.figures.push(bins.chart(String::new(), &self.0, layers).figure());
        if !self.0.is_test() {
            let [least, most] = [row.at_least, row.at_most].map(chance);
            section.notes.push(say!("dice-either-side", total = total, least = least, most = most));
        }
        section
    }

    /// What the rolls of these dice come to so far.
    fn so_far(&self, odds: &Distribution, rolls: &[Roll], section: &mut Section) {
        let (own, rough) = (self.0.to_string(), |value| Unit::Plain.word(value));
        let totals: Vec<i64> = rolls.iter().filter(|roll| roll.expression == own).map(|roll| roll.total).collect();
        let (count, Some(&last)) = (totals.len(), totals.last()) else { return };
        if count > 1 && odds.variance > 0.0 && !self.0.is_test() {
            let mean = totals.iter().map(|&total| total as f64).sum::<f64>() / count as f64;
            let margin = match count {
                ..ROLLS_FOR_A_MARGIN => say!("dice-too-few-for-mean"),
                _ => say!("dice-margin", margin = rough(Z_95 * (odds.variance / count as f64).sqrt())),
            };
            let means = say!("dice-so-far", rolls = count, mean = rough(mean), exact = rough(odds.mean));
            section.notes.push(sentences([means, margin]));
        }
        let length = totals.iter().rev().take_while(|&&total| total == last).count();
        let streak = asobi_dice::streak_of_outcome(odds.standing(last).probability, length as u32, count as u32);
        if let Some(streak) = streak.ok().filter(|_| length >= NOTABLE_STREAK && odds.variance > 0.0) {
            let (total, chance) = (result(&self.0, last), chance(streak));
            section.notes.push(say!(
                "dice-on-a-streak",
                total = total,
                length = length,
                rolls = count,
                chance = chance
            ));
            section.next.push(Link::new(say!("dice-next-streak"), streak::PATH, draft(&[])));
        }
    }
}

impl Playable for Dice {
    fn how_to_play(&self) -> String {
        word(self.0.reading())
    }

    fn check(&self) -> Report {
        match self.odds() {
            Some(odds) => odds::summary(&self.0, &odds),
            None => Section::new(String::new(), say!("dice-not-at-once")),
        }
        .into()
    }

    fn most_players(&self) -> usize {
        1
    }
}

impl Predictable for Dice {
    fn ask(&self, _: &mut Form) {}
}

impl Roller for Dice {
    fn roll(&self, generator: &mut Generator) -> Roll {
        let seed: [u8; 32] = generator.random();
        let total = self.0.roll(&mut Generator::from_seed(seed)).total;
        Roll { expression: self.0.to_string(), seed: URL_SAFE_NO_PAD.encode(seed), total }
    }

    fn tray(&self, rolls: &[Roll]) -> Tray {
        tray::tray(&self.0, self.latest(rolls), rolls)
    }

    fn review(&self, rolls: &[Roll]) -> Report {
        let Some(roll) = self.latest(rolls) else { return Report::default() };
        let mut section = Section::new(String::new(), say!("dice-not-at-once"));
        if let Some(odds) = self.odds() {
            section = self.standing(&odds, roll.total);
            self.so_far(&odds, rolls, &mut section);
        }
        section.next.extend([link("dice-next-odds", odds::PATH, &self.0), many::link(&self.0)]);
        section.into()
    }
}
