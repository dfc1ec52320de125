//! Is this real die fair?

use super::streak;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::number::tested_chance;
use crate::view::{Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, Section, Style, Table, Unit, draft};
use asobi_common::Result;
use asobi_common::stats::Tally;
use asobi_dice::{Fairness, Verdict, limits};
use std::rc::Rc;

pub const PATH: &str = "dice/explore/fairness";
/// It looks lopsided, and yet proves nothing.
const EXAMPLE: &str = "8 12 9 6 10 15";
const MOST_CHARACTERS: usize = 20_000;
const VERDICTS: [(Verdict, &str); 3] =
    [(Verdict::LooksFair, "fair"), (Verdict::Uneven, "uneven"), (Verdict::TooFewRolls, "unknown")];

struct RealDie(Vec<u32>);

pub fn set_up(form: &mut Form) -> Option<Built> {
    let sides = form.integer("sides", 2..=limits::TALLIED_FACES as i64, 6) as usize;
    let text = form.paragraph("tally", EXAMPLE, MOST_CHARACTERS);
    if !form.is_valid() {
        return None;
    }
    let faces: Vec<i64> = (1..=sides as i64).collect();
    let tally = form.check("tally", asobi_dice::read_tally(&text, &faces))?;
    Some(Built::Experiment(Rc::new(RealDie(faces.iter().map(|&face| tally.count(face)).collect()))))
}

impl Predictable for RealDie {
    fn ask(&self, form: &mut Form) {
        let options = VERDICTS.map(|(_, name)| Choice::worded(name, &format!("dice-verdict-{name}")));
        form.choice("verdict", options.into(), "");
    }
}

impl Experiment for RealDie {
    fn report(&self, _: &[Tally], guesses: &Guesses) -> Result<Report> {
        let Fairness { rolls, chance, rolls_needed, verdict, .. } = Fairness::of(&self.0)?;
        let verdict = if verdict == Verdict::Biased { Verdict::Uneven } else { verdict };
        let name = VERDICTS.iter().find(|(own, _)| *own == verdict).expect("every verdict is named").1;
        let mut section = Section::new(String::new(), say!(&format!("dice-fairness-{name}"), rolls = rolls));
        section.marks.extend(guesses.mark("verdict", say!(&format!("dice-verdict-{name}")), |guess| guess == name));
        section.notes.push(say!("dice-fairness-chance", chance = tested_chance(chance)));
        section.notes.push(say!(
            &format!("dice-fairness-{name}-note"),
            needed = rolls_needed,
            bias = Fairness::NOTABLE_BIAS
        ));

        let even = rolls as f64 / self.0.len() as f64;
        let bars = (1..).zip(&self.0).map(|(face, &count)| Point::new(face.into(), count.into())).collect();
        let layers = vec![
            Layer::new(String::new(), Style::Bars, Colour::nth(0), bars),
            Layer::new(say!("dice-if-even"), Style::Level, Colour::INK, vec![Point::new(1.0, even)]),
        ];
        let (x, y) = (Axis::new(say!("dice-face"), Unit::Whole), Axis::new(say!("dice-times"), Unit::Whole));
        let chart = Chart { title: String::new(), x, y, layers };
        section.figures.push(chart.figure());
        section.tables.push(Table { folded: true, ..chart.table() });
        section.method = say!("dice-fairness-method");
        section.next.push(Link::new(say!("dice-next-streak"), streak::PATH, draft(&[("sides", &self.0.len())])));
        Ok(section.into())
    }
}
