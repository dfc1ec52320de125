//! The exact distribution of one expression.

use super::bins::Bins;
use super::words::{chance, ends, exact_chance, fraction, link, measure, name, result, span, whole};
use super::{compare, fields, many};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{Explain, list, sentences};
use crate::view::{Cell, Colour, Figure, Form, Grid, Layer, Link, Mark, Point, Report, Section, Style, Table};
use asobi_common::stats::Tally;
use asobi_common::{Problem, Result};
use asobi_dice::{Distribution, Expression, Pair, Row, limits};
use std::rc::Rc;

pub const PATH: &str = "dice/explore/odds";
const MOST_ROWS: usize = 300;
const MOST_NAMED_MODES: usize = 4;
/// Two dice with up to this many sides fit a phone as a table of sums.
const MOST_GRID_SIDES: u32 = 8;
/// A guessed chance is right within this many points.
const NEAR_POINTS: f64 = 5.0;

struct Odds {
    expression: Expression,
    target: Option<i64>,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let expression = fields::notation_with_variations(form);
    let target = form.advanced(|form| form.blank_integer("target", -limits::TOTAL..=limits::TOTAL, false));
    Some(Built::Experiment(Rc::new(Odds { expression: expression?, target })))
}

impl Predictable for Odds {
    fn ask(&self, form: &mut Form) {
        if self.expression.is_test() {
            form.blank_number("success", 0.0..=100.0);
        } else {
            form.blank_integer("mode", -limits::TOTAL..=limits::TOTAL, false);
            form.blank_number("peak", 0.0..=100.0);
        }
    }
}

/// Marks a guessed percentage.
pub fn mark_chance(guesses: &Guesses, key: &str, share: f64) -> Option<Mark> {
    let is_near = |guess: &str| guess.parse().is_ok_and(|guess: f64| (guess - share * 100.0).abs() <= NEAR_POINTS);
    guesses.mark(key, chance(share), is_near)
}

/// Says why there are no exact odds, and offers to sample instead.
pub fn refusal(expression: &Expression, problem: &Problem) -> Section {
    Section { next: vec![many::link(expression)], ..Section::new(name(expression), problem.fault()) }
}

impl Experiment for Odds {
    fn report(&self, _: &[Tally], guesses: &Guesses) -> Result<Report> {
        let expression = &self.expression;
        let odds = match expression.distribution() {
            Ok(odds) => odds,
            Err(problem) => return Ok(refusal(expression, &problem).into()),
        };
        let (mut main, bins, modes) = (summary(expression, &odds), Bins::showing(&[&odds]), odds.modes());
        let is_mode = |guess: &str| guess.parse().is_ok_and(|guess| modes.contains(&guess));
        main.marks.extend(guesses.mark("mode", named(&modes), is_mode));
        main.marks.extend(mark_chance(guesses, "peak", odds.standing(modes[0]).probability));
        main.marks.extend(mark_chance(guesses, "success", odds.standing(1).probability));
        let bars = Layer::new(String::new(), Style::Bars, Colour::nth(0), bins.exact(&odds));
        main.figures.push(bins.chart(String::new(), expression, vec![bars]).figure());
        main.figures.extend(sums_grid(expression, &modes));
        main.notes.extend(bins.caveat(&odds));

        let mut sections = vec![main];
        if !expression.is_test() && odds.variance > 0.0 {
            sections.push(self.tails(&odds, bins));
        }
        let last = sections.last_mut().expect("the main section");
        last.method = say!("dice-odds-method");
        last.next = self.next_steps();
        Ok(Report { sections })
    }
}

/// The likeliest total in a sentence, with the range, the mean and the spread.
pub fn summary(expression: &Expression, odds: &Distribution) -> Section {
    let (modes, dice) = (odds.modes(), name(expression));
    let peak = odds.standing(modes[0]).probability;
    let is_flat = modes.len() == odds.rows().count();
    let finding = match () {
        _ if expression.is_test() => {
            say!("dice-finding-test", dice = dice, chance = exact_chance(odds, odds.standing(1).probability))
        }
        _ if odds.min.is_some() && odds.min == odds.max => say!("dice-finding-certain", dice = dice, total = modes[0]),
        _ if is_flat => say!("dice-finding-flat", dice = dice, chance = exact_chance(odds, peak)),
        _ => {
            let id = if modes.len() == 1 { "dice-finding" } else { "dice-finding-tied" };
            say!(id, dice = dice, modes = named(&modes), chance = exact_chance(odds, peak))
        }
    };
    let mut section = Section::new(String::new(), finding);
    if expression.is_test() || odds.variance == 0.0 {
        return section;
    }
    let columns = ["dice-min", "dice-max", "dice-mean", "dice-median", "dice-spread"].map(|id| say!(id));
    let measures = [measure(odds.mean), whole(odds.median()), measure(odds.variance.sqrt())];
    let row = ends(expression).into_iter().chain(measures).collect();
    section.tables.push(Table::new(String::new(), columns.into(), vec![row]));
    if !is_flat {
        let ways = odds.ways(peak).filter(|_| modes.len() <= MOST_NAMED_MODES);
        let ways = ways.map(|it| say!("dice-ways", all = it.denominator, ways = it.numerator, total = modes[0]));
        let (low, high) = (odds.quantile(0.1), odds.quantile(0.9));
        let usual = say!("dice-usual", span = span(low, high), chance = chance(odds.between(low, high)));
        section.notes.push(sentences(ways.into_iter().chain([usual])));
    }
    if let Some(modifier @ ..0) = expression.parts().modifier.filter(|_| odds.min.is_some_and(|min| min < 1)) {
        section.notes.push(say!("dice-below-one", modifier = modifier, min = &ends(expression)[0]));
    }
    section
}

/// The likeliest totals as a span or a short list.
pub fn named(modes: &[i64]) -> String {
    match modes {
        [first, second] => say!("dice-pair", first = whole(*first), second = whole(*second)),
        [first, .., last] if last - first + 1 == modes.len() as i64 => span(*first, *last),
        _ => {
            let more = (modes.len() > MOST_NAMED_MODES).then(|| "…".to_owned());
            list(modes.iter().take(MOST_NAMED_MODES).map(|&mode| whole(mode)).chain(more))
        }
    }
}

/// Every way that two plain dice can fall, with the likeliest total ringed.
fn sums_grid(expression: &Expression, modes: &[i64]) -> Option<Figure> {
    let pairs = expression.pairs(MOST_GRID_SIDES)?;
    let cell = |&Pair { faces: [first, second], total }: &Pair| {
        let ringed = modes.contains(&total);
        let colour = if ringed { Colour::nth(0) } else { Colour::MUTED };
        Cell { label: format!("{first}+{second}"), sign: whole(total), colour, ringed, ..Cell::default() }
    };
    let cells: Vec<Cell> = pairs.iter().flatten().map(cell).collect();
    let title = say!("dice-grid", ways = cells.len());
    Some(Figure::Grid(Grid { title, columns: pairs[0].len(), cells, ..Grid::default() }))
}

impl Odds {
    /// At least and at most.
    fn tails(&self, odds: &Distribution, bins: Bins) -> Section {
        let row = odds.standing(self.target.unwrap_or_else(|| odds.quantile(0.75)));
        // A chance too small to compute is still not 0.
        let worded = |share: f64, possible: bool| match possible && share < odds.smallest {
            true => format!("<{}", chance(odds.smallest)),
            false => exact_chance(odds, share),
        };
        let least = worded(row.at_least, odds.max.is_none_or(|max| row.total <= max));
        let most = worded(row.at_most, odds.min.is_none_or(|min| row.total >= min));
        let exactly = worded(row.probability, self.expression.allows(row.total));
        let finding = say!("dice-either-side", total = row.total, least = least, most = most);
        let mut section = Section::new(say!("dice-tails-title"), finding);
        section.notes.extend(self.target.map(|total| say!("dice-exactly-target", total = total, chance = exactly)));
        let marks: Vec<Row> = (0..=bins.index(bins.high)).map(|index| odds.standing(bins.start(index))).collect();
        let line = |id: &str, colour, share: fn(&Row) -> f64| {
            let points = marks.iter().map(|row| Point::new(row.total as f64, share(row))).collect();
            Layer::new(say!(id), Style::Line, Colour::nth(colour), points)
        };
        let layers = vec![line("dice-at-least", 0, |row| row.at_least), line("dice-at-most", 1, |row| row.at_most)];
        let mut chart = bins.chart(String::new(), &self.expression, layers);
        chart.x.label = say!("dice-total");
        section.figures.push(chart.figure());

        let mut rows: Vec<Row> = odds.rows().take(MOST_ROWS + 1).collect();
        if rows.len() > MOST_ROWS {
            rows = marks;
            section.notes.push(say!("dice-some-rows", width = bins.width));
        } else if let Some(last) = rows.last().filter(|_| odds.tail_left_out() > 0.0) {
            let (span, chance) = (span(rows[0].total, last.total), chance(odds.tail_left_out()));
            section.notes.push(say!("dice-tail-left-out", span = span, chance = chance));
        }
        let has_fractions = rows.iter().all(|row| fraction(odds, row.probability).is_some());
        let cells = |row: &Row| {
            let mut cells = vec![result(&self.expression, row.total), chance(row.probability)];
            cells.extend(fraction(odds, row.probability).filter(|_| has_fractions));
            cells.extend([row.at_least, row.at_most].map(chance));
            cells
        };
        let columns = ["dice-total", "dice-exactly", "dice-fraction", "dice-at-least", "dice-at-most"];
        let columns = columns.into_iter().filter(|id| has_fractions || *id != "dice-fraction").map(|id| say!(id));
        section.tables.push(Table::new(String::new(), columns.collect(), rows.iter().map(cells).collect()));
        section
    }

    fn next_steps(&self) -> Vec<Link> {
        let mut next = vec![many::link(&self.expression), link("dice-next-roll", "dice/play", &self.expression)];
        next.push(compare::example(compare::MORE_DICE));
        next.extend((self.expression.min() >= Some(1)).then(|| link("dice-next-negative", PATH, &"1D6-5")));
        next
    }
}
