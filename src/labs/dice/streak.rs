//! Is this streak strange?

use super::odds::mark_chance;
use super::paths;
use super::words::chance;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::sentences;
use crate::view::{
    Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit, draft,
};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{SIGNIFICANT, Tally};
use asobi_dice::{limits, streak_of_any_face, streak_of_outcome};
use std::rc::Rc;

const POINTS: u32 = 60;
const ROLLS_PER_EFFORT: u64 = 8;
/// The people in a classroom, each rolling for themselves.
const CLASS: f64 = 30.0;

struct Streak {
    sides: u32,
    length: u32,
    rolls: u32,
    any_face: bool,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rolls = form.integer("games", 1..=limits::STREAK_ROLLS.into(), 30) as u32;
    let length = form.integer("length", 2..=50, 3) as u32;
    let options = vec![Choice::worded("any", "dice-any-face"), Choice::worded("one", "dice-one-face")];
    let sides = form.advanced(|form| form.integer("sides", 2..=1000, 6)) as u32;
    let any_face = form.advanced(|form| form.choice("face", options, "any")) == "any";
    Some(Built::Experiment(Rc::new(Streak { sides, length, rolls, any_face })))
}

impl Streak {
    fn chance(&self, length: u32, rolls: u32) -> Result<f64> {
        let chance = match self.any_face {
            true => streak_of_any_face(self.sides, length, rolls),
            false => streak_of_outcome(1.0 / f64::from(self.sides), length, rolls),
        };
        // However long one rolls, it is never certain.
        Ok(chance?.min(1.0 - f64::EPSILON))
    }
}

impl Predictable for Streak {
    fn ask(&self, form: &mut Form) {
        form.blank_number("streak", 0.0..=100.0);
    }
}

impl Experiment for Streak {
    fn rules(&self) -> Option<RulesNote> {
        let id = if self.any_face { "dice-streak-rules-any" } else { "dice-streak-rules-one" };
        Some(RulesNote { text: say!(id, sides = self.sides, rolls = self.rolls, length = self.length), picture: None })
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let Self { length, rolls, .. } = *self;
            let share = self.chance(length, rolls)?;
            let id = if self.any_face { "dice-streak-any" } else { "dice-streak-one" };
            let verdict = match share {
                _ if length > rolls => say!("dice-streak-impossible"),
                SIGNIFICANT.. => say!("dice-streak-common"),
                _ => say!("dice-streak-rare"),
            };
            let finding = sentences([say!(id, rolls = rolls, length = length, chance = chance(share)), verdict]);
            let mut section = Section::new(String::new(), finding);
            section.marks.extend(mark_chance(guesses, "streak", share));
            if length <= rolls && share < SIGNIFICANT {
                let someone = -(CLASS * (-share).ln_1p()).exp_m1();
                section.notes.push(say!("dice-streak-class", people = CLASS, chance = chance(someone)));
            }
            section.interpretation.push(say!("dice-no-memory", sides = self.sides));
            section.procedure = say!("dice-procedure-streak");

            let most = (rolls.max(length) * 3).min(limits::STREAK_ROLLS);
            let mut curve = Vec::new();
            for rolls in (0..=most).step_by(most.div_ceil(POINTS) as usize) {
                curve.push(Point::new(rolls.into(), self.chance(length, rolls)?));
                pace.step(u64::from(rolls) / ROLLS_PER_EFFORT, f64::from(rolls) / f64::from(most)).await;
            }
            let layers = vec![
                Layer::new(String::new(), Style::Line, Colour::nth(0), curve),
                Layer::new(
                    say!("dice-rolls", rolls = rolls),
                    Style::Dots,
                    Colour::nth(1),
                    vec![Point::new(rolls.into(), share)],
                ),
            ];
            let (x, y) =
                (Axis::new(say!("dice-field-games"), Unit::Whole), Axis::new(say!("dice-chance"), Unit::Percent));
            section.figures.push(Chart { title: String::new(), x, y, layers }.figure());
            let mut rows = Vec::new();
            for length in (length - 2).max(2)..=length + 2 {
                rows.push(vec![say!("dice-in-a-row", length = length), chance(self.chance(length, rolls)?)]);
                pace.step(u64::from(rolls) / ROLLS_PER_EFFORT, 1.0).await;
            }
            let columns = vec![say!("dice-field-length"), say!("dice-within", rolls = rolls)];
            section.tables.push(Table::new(String::new(), columns, rows));
            section.method = say!("dice-streak-method");
            section.next.push(Link::new(say!("dice-next-fairness"), paths::FAIRNESS, draft(&[])));
            Ok(section.into())
        })
    }
}
