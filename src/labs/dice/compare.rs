//! Several expressions overlaid, the winner among them, and the chance of a total or more.

use super::bins::Bins;
use super::words::{chance, ends, measure, name, named};
use super::{fields, many, paths};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{list, sentences};
use crate::view::{
    Axis, Chart, Choice, Colour, Draft, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit,
};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_dice::{Distribution, Expression, limits};
use std::rc::Rc;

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
const MOST_AXIS_CHARACTERS: usize = 32;

struct Compare {
    dice: Vec<Expression>,
    target: Option<i64>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let read = |form: &mut Form, number: usize| fields::notation(form, ARTICLE.1.get(number - 1).unwrap_or(&"3D6"));
    let rows = form.rows("rows", 2..=6, ARTICLE.1.len(), read);
    let target = form.blank_integer("atLeast", -limits::TOTAL..=limits::TOTAL, false);
    Some(Built::Experiment(Rc::new(Compare { dice: rows.into_iter().collect::<Option<_>>()?, target })))
}

pub fn example((id, dice): Example) -> Link {
    let (mut settings, numbers) = (Draft::new(), (1..=dice.len()).map(|number| number.to_string()));
    for (number, roll) in numbers.clone().zip(dice) {
        settings.insert(format!("rows.{number}.roll"), (*roll).to_owned());
    }
    settings.insert("rows".to_owned(), numbers.collect::<Vec<_>>().join("-"));
    Link::new(say!(id), paths::COMPARE, settings)
}

impl Predictable for Compare {
    fn ask(&self, form: &mut Form) {
        let options = |count| {
            let named =
                self.dice.iter().take(count).enumerate().map(|(index, dice)| Choice::new(index + 1, name(dice)));
            named.chain([Choice::worded(EVEN, "dice-even")]).collect()
        };
        if self.dice.len() > 2 {
            form.choice("best", options(self.dice.len()), "");
        }
        // Stored entries may hold a guess about only the first two of several.
        if self.dice.len() == 2 || form.given("winner").is_some_and(|guess| !guess.is_empty()) {
            form.choice("winner", options(2), "");
        }
        form.choice("steadiest", options(self.dice.len()), "");
    }
}

impl Experiment for Compare {
    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let mut all = Vec::new();
            for expression in &self.dice {
                match expression.calculation() {
                    Ok(plan) => all.push(pace.nth(all.len(), self.dice.len(), plan.run_paced(pace)).await),
                    Err(problem) => return Ok(many::refusal(expression, &problem).into()),
                }
            }
            let names: Vec<String> = self.dice.iter().map(name).collect();
            let bins = Bins::showing(&all.iter().collect::<Vec<_>>());
            let mut shapes = self.shapes(&names, &all, bins, guesses);
            let is_shown = |(_, dice): &Example| names == *dice;
            shapes.next = EXAMPLES.into_iter().filter(|example| !is_shown(example)).map(example).collect();
            let mut sections = vec![contest(&names, &all, guesses), self.at_least(&names, &all, bins), shapes];
            // A total that was asked about comes first.
            sections[..2].rotate_left(usize::from(self.target.is_some()));
            Ok(Report { sections })
        })
    }

    fn rules(&self) -> Option<RulesNote> {
        Some(RulesNote { text: say!("dice-compare-rules"), picture: None })
    }
}

impl Compare {
    fn at_least(&self, names: &[String], all: &[Distribution], bins: Bins) -> Section {
        let total = self.target.unwrap_or_else(|| all.iter().map(Distribution::median).max().unwrap_or(0));
        let shares: Vec<f64> = all.iter().map(|odds| odds.standing(total).at_least).collect();
        let each =
            names.iter().zip(&shares).map(|(name, &share)| say!("dice-each", dice = name, chance = chance(share)));
        let finding = say!("dice-at-least-finding", total = total, each = list(each));
        let mut section = Section::new(say!("dice-at-least-title"), finding);
        section.secondary = self.target.is_none();
        let line = |(index, odds): (usize, &Distribution)| {
            let starts = (0..=bins.index(bins.high)).map(|bar| bins.start(bar));
            let points = starts.map(|total| Point::new(total as f64, odds.standing(total).at_least)).collect();
            Layer::new(names[index].clone(), Style::Line, Colour::nth(index), points)
        };
        let mut chart = bins.chart(String::new(), &self.dice[0], all.iter().enumerate().map(line).collect());
        chart.x = Axis::new(say!("dice-or-more"), Unit::Whole);
        section.tables.push(Table { folded: true, ..chart.table() });
        let mark = (bins.low..=bins.high).contains(&total).then(|| vec![Point::new(total as f64, 0.0)]);
        chart.layers.extend(mark.map(|mark| Layer::new(String::new(), Style::Upright, Colour::INK, mark)));
        section.figures.push(chart.figure());
        section
    }

    fn shapes(&self, names: &[String], all: &[Distribution], bins: Bins, guesses: &Guesses) -> Section {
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

        let (mut layers, mut rows) = (Vec::new(), Vec::new());
        for (index, (odds, expression)) in all.iter().zip(&self.dice).enumerate() {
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
        let mut chart = bins.chart(String::new(), &self.dice[0], layers);
        chart.y = chart.y.reaching(&[0.0]);
        section.figures.push(chart.figure());
        let columns = ["dice-dice", "dice-reach", "dice-mean", "dice-spread", "dice-middle"].map(|id| say!(id));
        section.tables.push(Table::new(String::new(), columns.into(), rows));
        section.notes.extend((all.len() == 2).then(|| sentences([0, 1].map(|index| peak(&names[index], &all[index])))));
        section.interpretation.extend(gathering);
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
    let (top, modes) = (chance(odds.standing(modes[0]).probability), named(&modes));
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

/// The dice that win most often, or none if they all win equally often.
fn winners(wins: &[f64]) -> Vec<usize> {
    let most = wins.iter().copied().fold(0.0, f64::max);
    let winners: Vec<usize> = (0..wins.len()).filter(|&index| most - wins[index] < SAME).collect();
    if winners.len() == wins.len() { Vec::new() } else { winners }
}

/// Everyone rolls once, and the highest total wins.
fn contest(names: &[String], all: &[Distribution], guesses: &Guesses) -> Section {
    let wins = Distribution::chances_of_winning(all);
    let named = |winners: &[usize]| list(winners.iter().map(|&index| &names[index]));
    let finding = match &winners(&wins)[..] {
        [] => say!("dice-contest-even", wins = chance(wins[0])),
        best => say!("dice-contest", winner = named(best), wins = chance(wins[best[0]])),
    };
    let mut section = Section::new(say!("dice-contest-title"), finding);
    for (key, best) in [("best", winners(&wins)), ("winner", winners(&Distribution::chances_of_winning(&all[..2])))] {
        let answer = if best.is_empty() { say!("dice-even") } else { named(&best) };
        let is_right =
            |guess: &str| guess.parse().map_or(best.is_empty(), |number: usize| best.contains(&(number - 1)));
        section.marks.extend(guesses.mark(key, answer, is_right));
    }
    let ties = Some(1.0 - wins.iter().sum::<f64>()).filter(|&ties| ties > 1e-12).unwrap_or(0.0);
    let mut layers = Layer::seat_bars(wins);
    layers.push(Layer::new(String::new(), Style::Bars, Colour::MUTED, vec![Point::new(all.len() as f64, ties)]));
    // Many or long names do not fit under the bars of a phone, so they go into the legend.
    let fit = names.iter().all(|name| name.chars().count() * (all.len() + 1) <= MOST_AXIS_CHARACTERS);
    let mut places: Vec<String> = if fit { names.to_vec() } else { (1..=all.len()).map(|it| it.to_string()).collect() };
    for ((layer, name), place) in layers.iter_mut().zip(names).zip(&places).filter(|_| !fit) {
        layer.name = format!("{place}. {name}");
    }
    places.push(say!("dice-tie"));
    let (x, y) = (Axis::categories(String::new(), places), Axis::new(say!("dice-winning"), Unit::Percent));
    section.figures.push(Chart { title: String::new(), x, y, layers }.figure());
    section.procedure = say!("dice-procedure-exact");
    if all.len() > 2 {
        let row = |own: usize| {
            let cell = |other| if other == own { "–".to_owned() } else { chance(all[own].against(&all[other]).wins) };
            [names[own].clone()].into_iter().chain((0..all.len()).map(cell)).collect()
        };
        let columns = [String::new()].into_iter().chain(names.iter().cloned()).collect();
        section.tables.push(Table {
            folded: true,
            ..Table::new(say!("dice-contest-table"), columns, (0..all.len()).map(row).collect())
        });
    }
    section
}
