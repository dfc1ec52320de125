//! Several expressions overlaid, and the chance that one beats another.

use super::bins::Bins;
use super::words::{chance, ends, measure, name};
use super::{fields, odds};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{Choice, Colour, Draft, Form, Layer, Link, Report, Section, Style, Table, Unit};
use asobi_common::Result;
use asobi_common::stats::Tally;
use asobi_dice::{Distribution, Expression};
use std::rc::Rc;

pub const PATH: &str = "dice/explore/compare";

/// A message that names a comparison, and its dice.
type Example = (&'static str, &'static [&'static str]);
const ARTICLE: Example = ("dice-next-article", &["1D20", "4D6"]);
pub const MORE_DICE: Example = ("dice-next-more-dice", &["1D6", "2D6", "4D6", "10D6"]);
const EXAMPLES: [Example; 5] = [
    ARTICLE,
    MORE_DICE,
    ("dice-next-advantage", &["2D20KH1", "1D20", "2D20KL1"]),
    ("dice-next-drop-lowest", &["4D6DL1", "3D6"]),
    ("dice-next-exploding", &["1D6!", "1D6"]),
];
const EVEN: &str = "even";
/// Chances this close count as even.
const SAME: f64 = 5e-4;
/// Up to this many places, each is marked on its line.
const MOST_DOTS: i64 = 30;
/// A line this short would be missed without them.
const FEW_POINTS: usize = 4;

struct Compare(Vec<Expression>);

pub fn set_up(form: &mut Form) -> Option<Built> {
    let read = |form: &mut Form, number: usize| fields::notation(form, ARTICLE.1.get(number - 1).unwrap_or(&"3D6"));
    let rows = form.rows("rows", 2..=6, ARTICLE.1.len(), read);
    Some(Built::Experiment(Rc::new(Compare(rows.into_iter().collect::<Option<_>>()?))))
}

pub fn example((id, dice): Example) -> Link {
    let (mut settings, numbers) = (Draft::new(), (1..=dice.len()).map(|number| number.to_string()));
    for (number, roll) in numbers.clone().zip(dice) {
        settings.insert(format!("rows.{number}.roll"), (*roll).to_owned());
    }
    settings.insert("rows".to_owned(), numbers.collect::<Vec<_>>().join("-"));
    Link::new(say!(id), PATH, settings)
}

impl Predictable for Compare {
    fn ask(&self, form: &mut Form) {
        let options = |count| {
            let named = self.0.iter().take(count).enumerate().map(|(index, dice)| Choice::new(index + 1, name(dice)));
            named.chain([Choice::worded(EVEN, "dice-even")]).collect()
        };
        form.choice("winner", options(2), "");
        form.choice("steadiest", options(self.0.len()), "");
    }
}

impl Experiment for Compare {
    fn report(&self, _: &[Tally], guesses: &Guesses) -> Result<Report> {
        let mut all = Vec::new();
        for expression in &self.0 {
            match expression.distribution() {
                Ok(odds) => all.push(odds),
                Err(problem) => return Ok(odds::refusal(expression, &problem).into()),
            }
        }
        let names: Vec<String> = self.0.iter().map(name).collect();
        let mut contest = contest(&names, &all, guesses);
        let is_shown = |(_, dice): &Example| names == *dice;
        contest.next = EXAMPLES.into_iter().filter(|example| !is_shown(example)).map(example).collect();
        Ok(Report { sections: vec![self.shapes(&names, &all, guesses), contest] })
    }
}

impl Compare {
    fn shapes(&self, names: &[String], all: &[Distribution], guesses: &Guesses) -> Section {
        let least = all.iter().map(|odds| odds.variance).fold(f64::INFINITY, f64::min);
        let steadiest: Vec<usize> =
            (0..all.len()).filter(|&index| all[index].variance <= least * (1.0 + 1e-9)).collect();
        let is_even = steadiest.len() == all.len();
        let answer = if is_even { say!("dice-even") } else { list(steadiest.iter().map(|&index| &names[index])) };
        let (gathered, gathering) = gathering(names, all).unzip();
        let spread = match gathered {
            Some(most) => say!("dice-most-gathered", dice = &names[most]),
            None if is_even => say!("dice-same-spread"),
            None => say!("dice-steadiest", dice = &answer),
        };
        let mut section = Section::new(say!("dice-shapes-title"), sentences([highest_mean(names, all), spread]));
        let is_right = |guess: &str| match is_even {
            true => guess == EVEN,
            false => steadiest.iter().any(|index| guess == (index + 1).to_string()),
        };
        section.marks.extend(guesses.mark("steadiest", answer, is_right));

        let (bins, mut layers, mut rows) = (Bins::showing(&all.iter().collect::<Vec<_>>()), Vec::new(), Vec::new());
        for (index, (odds, expression)) in all.iter().zip(&self.0).enumerate() {
            let mut points = bins.exact(odds);
            points.truncate(points.iter().rposition(|point| point.y > 0.0).map_or(0, |last| last + 1));
            points.drain(..points.iter().position(|point| point.y > 0.0).unwrap_or(0));
            let dots = (bins.index(bins.high) < MOST_DOTS || points.len() < FEW_POINTS).then(|| points.clone());
            layers.push(Layer::new(names[index].clone(), Style::Line, Colour::nth(index), points));
            layers.extend(dots.map(|dots| Layer::new(String::new(), Style::Dots, Colour::nth(index), dots)));
            let ([low, high], middle) = (ends(expression), middle_third(odds).map_or_else(|| "–".to_owned(), chance));
            let range = say!("dice-span", low = low, high = high);
            let [mean, spread] = [odds.mean, odds.variance.sqrt()].map(|value| Unit::Plain.word(value));
            rows.push(vec![names[index].clone(), range, mean, spread, middle]);
        }
        let mut chart = bins.chart(String::new(), &self.0[0], layers);
        chart.y = chart.y.reaching(&[0.0]);
        section.figures.push(chart.figure());
        let columns = ["dice-dice", "dice-reach", "dice-mean", "dice-spread", "dice-middle"].map(|id| say!(id));
        section.tables.push(Table::new(String::new(), columns.into(), rows));
        section.notes.extend((all.len() == 2).then(|| sentences([0, 1].map(|index| peak(&names[index], &all[index])))));
        section.notes.extend(gathering);
        section.method = say!("dice-compare-method");
        section
    }
}

fn highest_mean(names: &[String], all: &[Distribution]) -> String {
    let mean = measure(all.iter().map(|odds| odds.mean).fold(f64::NEG_INFINITY, f64::max));
    let highest: Vec<&String> =
        names.iter().zip(all).filter(|(_, odds)| measure(odds.mean) == mean).map(|it| it.0).collect();
    say!(
        if highest.len() == all.len() { "dice-same-mean" } else { "dice-highest-mean" },
        dice = list(highest),
        mean = mean
    )
}

/// Whether the dice are flat, or where they peak and how rare their ends are.
fn peak(name: &str, odds: &Distribution) -> String {
    let modes = odds.modes();
    if modes.len() == odds.rows().count() {
        return say!("dice-shape-flat", dice = name);
    }
    let (top, modes) = (chance(odds.standing(modes[0]).probability), odds::named(&modes));
    match odds
        .max
        .map(|max| odds.standing(max))
        .filter(|row| row.probability >= odds.smallest && row.probability < 0.01)
    {
        Some(end) => {
            let rare = chance(end.probability);
            say!("dice-shape-rare-end", dice = name, modes = modes, top = top, max = end.total, rare = rare)
        }
        None => say!("dice-shape-peak", dice = name, modes = modes, top = top),
    }
}

/// The chance of a total in the middle third of the range.
fn middle_third(odds: &Distribution) -> Option<f64> {
    let (min, max) = (odds.min?, odds.max?);
    let outer = (max - min + 2) / 3;
    (max - min >= 2).then(|| odds.between(min + outer, max - outer))
}

/// Which dice keep most to the middle of their range, which is not the same as straying least.
fn gathering(names: &[String], all: &[Distribution]) -> Option<(usize, String)> {
    let shares: Vec<f64> = all.iter().map(middle_third).collect::<Option<_>>()?;
    let extreme = |sign: f64| (0..all.len()).reduce(|a, b| if sign * shares[b] > sign * shares[a] { b } else { a });
    let (most, least) = (extreme(1.0)?, extreme(-1.0)?);
    let id = if all[most].variance > all[least].variance { "dice-gathers-but-strays" } else { "dice-gathers" };
    let (high, low) = (chance(shares[most]), chance(shares[least]));
    (shares[most] - shares[least] > 0.05)
        .then(|| (most, say!(id, most = &names[most], least = &names[least], high = high, low = low)))
}

fn contest(names: &[String], all: &[Distribution], guesses: &Guesses) -> Section {
    let duel = all[0].against(&all[1]);
    let winner = usize::from(duel.losses > duel.wins);
    let [wins, losses, ties] = [duel.wins.max(duel.losses), duel.wins.min(duel.losses), duel.ties].map(chance);
    let is_even = (duel.wins - duel.losses).abs() < SAME;
    let id = if is_even { "dice-contest-even" } else { "dice-contest" };
    let finding =
        say!(id, winner = &names[winner], loser = &names[1 - winner], wins = wins, losses = losses, ties = ties);
    let mut section = Section::new(say!("dice-contest-title"), finding);
    let (answer, right) =
        if is_even { (say!("dice-even"), EVEN.to_owned()) } else { (names[winner].clone(), (winner + 1).to_string()) };
    section.marks.extend(guesses.mark("winner", answer, |guess| guess == right));
    if all.len() > 2 {
        let row = |own: usize| {
            let cell = |other| if other == own { "–".to_owned() } else { chance(all[own].against(&all[other]).wins) };
            [names[own].clone()].into_iter().chain((0..all.len()).map(cell)).collect()
        };
        let columns = [String::new()].into_iter().chain(names.iter().cloned()).collect();
        section.tables.push(Table::new(say!("dice-contest-title"), columns, (0..all.len()).map(row).collect()));
        section.notes.push(say!("dice-contest-table"));
    }
    section
}
