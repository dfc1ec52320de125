//! A survey of one take rule over many starts: where do choices matter, and can a player be stuck?

use super::fields::Rules;
use super::pattern;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::Label;
use crate::text::number::percent;
use crate::view::{Axis, Chart, Form, Layer, Link, Report, RulesNote, Section, Unit, draft};
use asobi_analysis::stones::{Stuck, Survey, WinTable};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_rules::{Ending, MAX_PILES, MAX_STONES};
use std::rc::Rc;

/// By number of piles, the largest pile at which a survey under any rule takes a moment.
pub const MOST_SURVEYED: [u32; MAX_PILES] = [1000, 100, 40, 18, 10];
/// How many counts show the two readings of being stuck.
const COUNTS_COMPARED: u32 = 20;

struct Check {
    rules: Rules,
    piles: usize,
    each: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rules = Rules::read(form, "odd");
    let piles = form.advanced(|form| form.integer("pileCount", 1..=MAX_PILES as i64, 3)) as usize;
    let most = MOST_SURVEYED[piles - 1].into();
    let each = form.advanced(|form| form.integer("each", 1..=most, most.min(15))) as u32;
    Some(Built::Experiment(Rc::new(Check { rules: rules?, piles, each })))
}

impl Check {
    /// One pile in which a choice changes the winner. There is none if every take is an odd multiple of the smallest.
    /// Any other take can be played against taking the smallest throughout, from itself or from the next multiple.
    fn pile_with_a_choice(&self) -> Option<u32> {
        let smallest = self.rules.take.smallest();
        let take = (smallest..=MAX_STONES)
            .find(|&take| self.rules.take.allows(take) && !(take - smallest).is_multiple_of(2 * smallest))?;
        let differ_at_once = (take / smallest).is_multiple_of(2) != (self.rules.ending == Ending::StuckLoses);
        Some(if differ_at_once { take } else { take.next_multiple_of(smallest) }).filter(|&stones| stones <= MAX_STONES)
    }

    /// Whether any choice matters, and the finding that says so.
    async fn choices(&self, pace: &Pace) -> Result<(bool, Section)> {
        let survey = Survey::new(&self.rules.take, self.rules.ending, self.piles, self.each, pace).await?;
        let share = |count: u32| percent(f64::from(count) / f64::from(survey.positions));
        let (seen, proven) = (survey.choice_matters > 0, self.rules.only_flips_parity());
        let larger = if seen || proven { None } else { self.pile_with_a_choice() };
        let finding = match larger {
            Some(stones) => say!("parity-choices-larger", each = self.each, stones = stones),
            None if seen => say!("parity-choices-matter", share = share(survey.choice_matters), each = self.each),
            None => say!("parity-choices-never"),
        };
        let mut section = Section::new(String::new(), finding);
        let chart = Chart {
            title: String::new(),
            x: Axis::categories(String::new(), vec![say!("parity-matters-yes"), say!("parity-matters-no")]),
            y: Axis::new(say!("parity-axis-positions"), Unit::Whole),
            layers: Layer::seat_bars([survey.choice_matters, survey.positions - survey.choice_matters].map(f64::from)),
        };
        section.figures.push(chart.figure());
        section.procedure = say!("parity-choices-procedure", piles = self.piles, each = self.each);
        section.notes.push(say!(
            "parity-choices-counted",
            piles = self.piles,
            each = self.each,
            positions = survey.positions,
            count = survey.choice_matters
        ));
        section.notes.extend(seen.then(|| say!("parity-choices-now", share = share(survey.move_matters))));
        section.interpretation.extend(proven.then(|| say!("parity-choices-why")));
        Ok((seen || larger.is_some(), section))
    }

    async fn stuck(&self, pace: &Pace) -> Result<Section> {
        let take = &self.rules.take;
        let finding = say!(if Stuck::under(take).is_some() { "parity-can-be-stuck" } else { "stones-never-stuck" });
        let mut section = Section::secondary(say!("parity-stuck-title"), finding);
        section.notes.extend(self.rules.stuck_note());
        if Stuck::under(take).is_none() {
            section.next.push(Link::new(
                say!("parity-next-stuck"),
                "parity/explore/check",
                draft(&[("take", &"2,3"), ("last", &"loses")]),
            ));
        } else if self.rules.ending != Ending::LastMoverWins {
            let endings = [Ending::LastMoverLoses, Ending::StuckLoses];
            let tables = [
                WinTable::new(take, endings[0], COUNTS_COMPARED, pace).await?,
                WinTable::new(take, endings[1], COUNTS_COMPARED, pace).await?,
            ];
            let differing: Vec<u32> =
                (0..COUNTS_COMPARED).filter(|&stones| tables[0].wins(stones) != tables[1].wins(stones)).collect();
            for (ending, table) in endings.iter().zip(&tables) {
                section.figures.push(pattern::window(ending.label(), table, 0..=COUNTS_COMPARED - 1, &differing));
            }
            section.notes.push(say!("parity-stuck-readings"));
        }
        Ok(section)
    }
}

impl Predictable for Check {
    fn ask(&self, form: &mut Form) {
        form.worded("matters", "parity-matters", &["yes", "no"], "");
    }
}

impl Experiment for Check {
    fn rules(&self) -> Option<RulesNote> {
        Some(pattern::rules_note(Some(&self.rules.take), Some(self.rules.ending), None))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (matter, mut choices) = self.choices(pace).await?;
            let answer = if matter { "yes" } else { "no" };
            choices
                .marks
                .extend(guesses.mark("matters", say!(&format!("parity-matters-{answer}")), |guess| guess == answer));
            choices.method = say!("parity-choices-method");
            if !matter {
                choices.next.push(Link::new(
                    say!("parity-next-one-or-two"),
                    "parity/explore/check",
                    draft(&[("take", &"1,2")]),
                ));
                choices.next.push(Link::new(
                    say!("parity-next-choose"),
                    "parity/study",
                    draft(&[("sides", &"choose")]),
                ));
            }
            Ok(Report { sections: vec![choices, self.stuck(pace).await?] })
        })
    }
}
