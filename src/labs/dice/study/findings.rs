//! Each pupil's ragged histogram adds up to the class's.

use super::{ClassRolls, PupilRow};
use crate::labs::dice::words::{name, named};
use crate::labs::dice::{histogram, odds};
use crate::labs::{Guesses, Row, certainty};
use crate::say;
use crate::text::{sentences, word};
use crate::view::{Colour, Report, RulesNote, Section};
use asobi_common::stats::{Effect, Tally, at_least};

/// More charts than a class has pupils would only make the page slow.
const MOST_CHARTS: usize = 60;

pub fn added(rows: &[Row<PupilRow>]) -> Tally {
    rows.iter().flat_map(|row| row.counts.iter()).collect()
}

impl ClassRolls {
    /// How often luck alone would put the commonest total so far ahead of the next, were the two equally likely.
    pub(super) fn chance_of_lead(&self, class: &Tally) -> f64 {
        let mut counts: Vec<u32> = self.totals.iter().map(|&total| class.count(total)).collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        (2.0 * at_least(counts[0], counts[0].saturating_add(counts[1]), 0.5)).min(1.0)
    }

    pub(super) fn findings(&self, rows: &[Row<PupilRow>], guesses: &Guesses) -> Report {
        let (dice, class, exact) = (&self.dice, added(rows), self.dice.distribution().ok());
        let (tops, chance) = (histogram::commonest(&class), self.chance_of_lead(&class));
        let chart = histogram::chart_with_odds(dice, &class, exact.as_ref(), Colour::nth(1));
        let mut whole = histogram::section(say!("dice-class-title", people = rows.len()), dice, &class, &chart);
        let is_open = Effect::from_chance(chance) != Effect::Clear && tops.len() == 1;
        whole.finding = sentences([whole.finding].into_iter().chain(is_open.then(|| say!("dice-class-close"))));
        // One face of a fair die always leads by luck, but none is likelier.
        let is_flat = exact.as_ref().is_some_and(|exact| exact.modes().len() == self.totals.len());
        whole.marks.extend(odds::mark_commonest(
            guesses,
            if is_flat { &self.totals } else { &tops },
            self.totals.len(),
        ));
        whole.notes.push(sentences([say!("dice-class-lead"), certainty(chance)]));
        whole.rules = Some(RulesNote { text: word(dice.reading()), picture: None });
        whole.procedure = say!("dice-class-procedure", people = rows.len(), dice = name(dice), rolls = class.total());
        whole.method = say!("dice-class-method");

        if let ([top], 2..) = (&tops[..], rows.len()) {
            let count = rows.iter().filter(|row| histogram::commonest(&row.counts).contains(top)).count();
            whole.notes.push(say!("dice-class-agreeing", people = rows.len(), total = named(&tops), count = count));
        }

        let mut sections = vec![whole];
        // The square root lies halfway between one pupil and the class, as a ratio.
        for people in [1, rows.len().isqrt().max(2)].into_iter().filter(|&people| people < rows.len()) {
            let (title, counts) = (say!("dice-class-people", people = people), added(&rows[..people]));
            sections.push(histogram::section(title, dice, &counts, &histogram::chart(dice, &counts, Colour::nth(0))));
        }
        if rows.len() > 1 {
            let mut each = Section::secondary(say!("dice-class-each"), String::new());
            each.figures.extend(rows.iter().take(MOST_CHARTS).map(|row| self.figure(row.name.clone(), &row.counts)));
            each.warnings.extend((rows.len() > MOST_CHARTS).then(|| say!("dice-class-first", people = MOST_CHARTS)));
            sections.push(each);
        }
        sections.extend(exact.map(|exact| Section { secondary: true, ..odds::explained(dice, &exact, true) }));
        Report { sections }
    }
}
