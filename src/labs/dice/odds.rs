//! Which total is commonest? What the computer's rolls say, and the exact distribution.

use super::bins::Bins;
use super::words::{
    MOST_NAMED_MODES, chance, ends, exact_chance, fraction, link, measure, name, named, result, span, whole,
};
use super::{compare, histogram, many, paths};
use crate::labs::Guesses;
use crate::say;
use crate::text::{list, sentences, word};
use crate::view::{
    Cell, Choice, Colour, Control, Figure, Form, Grid, Layer, Mark, Point, Report, RulesNote, Section, Style, Table,
    Why, draft,
};
use asobi_common::pace::Pace;
use asobi_common::stats::Seed;
use asobi_common::{Problem, Result, input, problem};
use asobi_dice::{Distribution, Expression, Pair, Row, limits};

/// The guess that no total is commoner than another.
const EVEN: &str = "even";
const MOST_ROWS: usize = 300;
/// Two dice with up to this many sides fit a phone as a table of ways.
const MOST_GRID_SIDES: u32 = 8;
const MOST_PICTURED_SIDES: u32 = 20;
/// A guessed percentage is right if it is this close.
const NEAR_POINTS: f64 = 5.0;
const SAMPLE: u32 = 10_000;
/// The sample is rolled again for each report, so it is cut down to this much work.
const MOST_SAMPLE_STEPS: f64 = 2e7;

pub fn ask(expression: &Expression, form: &mut Form) {
    if expression.is_test() {
        form.blank_number("success", 0.0..=100.0);
    } else {
        ask_for_commonest(expression, form);
        form.blank_number("peak", 0.0..=100.0);
    }
}

/// Asks for one total, or that all are equally likely.
pub fn ask_for_commonest(expression: &Expression, form: &mut Form) {
    let ([low, high], is_locked) = (ends(expression), form.is_locked);
    let even = [Choice::worded(EVEN, "dice-all-equal")];
    let guess = form.parsed("mode", "", |typed| match input::integer(typed, -limits::TOTAL..=limits::TOTAL) {
        Ok(total) if is_locked || expression.allows(total) => Ok(total.to_string()),
        Ok(total) => Err(problem!("dice-guess-impossible", total = total)),
        _ if typed.trim().is_empty() => Ok(String::new()),
        _ if Choice::find(&even, typed).is_some() => Ok(EVEN.to_owned()),
        _ => Err(problem!("dice-guess-one", low = &low, high = &high)),
    });
    form.last().hint(say!("dice-guess-between", low = low, high = high)).control = Control::Number { signed: true };
    form.shortcut(even[0].label.clone(), draft(&[("mode", &even[0].label)]), Some(guess.as_deref() == Some(EVEN)));
}

/// Marks that guess against the commonest of so many `totals`. Where all are tied, no one total is right.
pub fn mark_commonest(guesses: &Guesses, commonest: &[i64], totals: usize) -> Option<Mark> {
    if totals > 1 && commonest.len() == totals {
        return guesses.mark("mode", say!("dice-all-equal"), |guess| guess == EVEN);
    }
    guesses.mark("mode", named(commonest), |guess| guess.parse().is_ok_and(|guess| commonest.contains(&guess)))
}

/// How many times the computer rolls these dice.
pub fn sample_size(expression: &Expression) -> u32 {
    10u32.pow(((MOST_SAMPLE_STEPS / expression.steps()) as u32).clamp(10, SAMPLE).ilog10())
}

/// Marks a guessed percentage.
pub fn mark_chance(guesses: &Guesses, key: &str, share: f64) -> Option<Mark> {
    let is_near = |guess: &str| guess.parse().is_ok_and(|guess: f64| (guess - share * 100.0).abs() <= NEAR_POINTS);
    guesses.mark(key, chance(share), is_near)
}

/// The computer's rolls, if there is a seed for them, and then the exact odds.
pub async fn report(
    expression: &Expression,
    target: Option<i64>,
    sample: Option<Seed>,
    guesses: &Guesses,
    pace: &Pace,
) -> Result<Report> {
    let exact = async { Ok::<_, Problem>(expression.calculation()?.run_paced(pace).await) };
    let (exact, mut sections) = (exact.await, Vec::new());
    if let Some(seed) = sample {
        sections.push(sampled(expression, seed, exact.as_ref().ok(), pace).await?);
    }
    match exact {
        Ok(odds) => {
            sections.push(calculated(expression, &odds, sample.is_some(), guesses));
            let has_tails = !expression.is_test() && odds.variance > 0.0;
            sections.extend(has_tails.then(|| tails(expression, target, &odds)));
        }
        Err(problem) => sections.push(many::refusal(expression, &problem)),
    }
    sections[0].rules = Some(RulesNote { text: word(expression.reading()), picture: faces(expression) });
    Ok(Report { sections })
}

/// The faces of one die, if the dice are alike and have few.
fn faces(expression: &Expression) -> Option<Figure> {
    let parts = expression.parts();
    let (count, sides) = (parts.count?, parts.sides.filter(|&sides| sides <= MOST_PICTURED_SIDES)?);
    let cell = |face: u32| {
        let (label, sign) = match sides {
            6 => (face.to_string(), ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"][face as usize - 1].to_owned()),
            _ => (String::new(), face.to_string()),
        };
        Cell { label, sign, colour: Colour::MUTED, ..Cell::default() }
    };
    let (title, cells) = (say!("dice-picture", sides = sides, count = count), (1..=sides).map(cell).collect());
    Some(Figure::Grid(Grid { title, columns: 6, cells, ..Grid::default() }))
}

async fn sampled(expression: &Expression, seed: Seed, odds: Option<&Distribution>, pace: &Pace) -> Result<Section> {
    let rolls = sample_size(expression);
    let tally = expression.series(rolls)?.run_paced(seed, pace).await;
    let chart = histogram::chart_with_odds(expression, &tally, odds, Colour::nth(1));
    // Counts this large do not fit above the bars.
    let section = histogram::section(say!("dice-sample-title"), expression, &tally, &chart);
    let section = Section { tables: vec![Table { folded: true, ..chart.table() }], ..section };
    Ok(Section { procedure: say!("dice-procedure-computer", dice = name(expression), rolls = rolls), ..section })
}

/// The likeliest total and why. After a sample, whose chart has the exact shape over it, the ways alone will do.
pub fn explained(expression: &Expression, odds: &Distribution, follows_sample: bool) -> Section {
    let (mut section, grid) = (summary(expression, odds), ways_grid(expression, &odds.modes()));
    section.title = say!("dice-exact-title");
    if !follows_sample {
        let bins = Bins::showing(&[odds]);
        let bars = Layer::new(String::new(), Style::Bars, Colour::nth(0), bins.exact(odds));
        section.figures.push(bins.chart(String::new(), expression, vec![bars]).figure());
        section.notes.extend(bins.caveat(odds));
    }
    section.figures.extend(grid);
    section.procedure = say!("dice-procedure-exact");
    section
}

fn calculated(expression: &Expression, odds: &Distribution, follows_sample: bool, guesses: &Guesses) -> Section {
    let (mut section, modes) = (explained(expression, odds, follows_sample), odds.modes());
    section.repeats = follows_sample;
    section.tables.iter_mut().for_each(|table| table.folded |= follows_sample);
    section.marks.extend(mark_commonest(guesses, &modes, odds.rows().count()));
    section.marks.extend(mark_chance(guesses, "peak", odds.standing(modes[0]).probability));
    section.marks.extend(mark_chance(guesses, "success", odds.standing(1).probability));
    section.method = say!("dice-odds-method");
    section.next = vec![compare::example(compare::MORE_DICE), many::link(expression)];
    section.next.extend((expression.min() >= Some(1)).then(|| link("dice-next-negative", paths::ODDS, &"1D6-5")));
    section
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
        section.interpretation.extend(ways);
        section.notes.push(usual);
    }
    if let Some(modifier @ ..0) = expression.parts().modifier.filter(|_| odds.min.is_some_and(|min| min < 1)) {
        section.interpretation.push(say!("dice-below-one", modifier = modifier, min = &ends(expression)[0]));
    }
    section
}

/// Every way that two dice can fall. Tapping one lights all that make the same total.
fn ways_grid(expression: &Expression, modes: &[i64]) -> Option<Figure> {
    let rows = expression.pairs(MOST_GRID_SIDES)?;
    let pairs = rows.concat();
    let faces = |pair: &Pair| say!("dice-faces", first = pair.faces[0], second = pair.faces[1]);
    let is_ringed = |total| if expression.is_test() { total == 1 } else { modes.contains(&total) };
    let cell = |pair: &Pair| {
        let sign = if expression.is_test() { ["×", "○"][pair.total as usize].to_owned() } else { whole(pair.total) };
        let colour = if is_ringed(pair.total) { Colour::nth(0) } else { Colour::MUTED };
        Cell { label: faces(pair), sign, colour, ..Cell::default() }
    };
    let why = |(cell, pair): (usize, &Pair)| {
        let lights: Vec<usize> = (0..pairs.len()).filter(|&other| pairs[other].total == pair.total).collect();
        let more = (lights.len() > MOST_GRID_SIDES as usize).then(|| "…".to_owned());
        let each = lights.iter().take(MOST_GRID_SIDES as usize).map(|&way| faces(&pairs[way])).chain(more);
        let total = result(expression, pair.total);
        let text = say!("dice-why", total = total, ways = lights.len(), all = pairs.len(), each = list(each));
        Why { cell, text, lights, ..Why::default() }
    };
    let (title, cells) = (say!("dice-grid", ways = pairs.len()), pairs.iter().map(cell).collect());
    let grid = Grid { title, columns: rows[0].len(), cells, ..Grid::default() };
    Some(Figure::ExplainedGrid { grid, whys: pairs.iter().enumerate().map(why).collect() })
}

/// At least and at most.
fn tails(expression: &Expression, target: Option<i64>, odds: &Distribution) -> Section {
    let bins = Bins::showing(&[odds]);
    let row = odds.standing(target.unwrap_or_else(|| odds.quantile(0.75)));
    // A chance too small to compute is still not 0.
    let worded = |share: f64, possible: bool| match possible && share < odds.smallest {
        true => format!("<{}", chance(odds.smallest)),
        false => exact_chance(odds, share),
    };
    let least = worded(row.at_least, odds.max.is_none_or(|max| row.total <= max));
    let most = worded(row.at_most, odds.min.is_none_or(|min| row.total >= min));
    let exactly = worded(row.probability, expression.allows(row.total));
    let finding = say!("dice-either-side", total = row.total, least = least, most = most);
    let asked = target.map(|total| say!("dice-exactly-target", total = total, chance = exactly));
    let mut section = Section::new(say!("dice-tails-title"), sentences([finding].into_iter().chain(asked)));
    section.secondary = target.is_none();
    let marks: Vec<Row> = (0..=bins.index(bins.high)).map(|index| odds.standing(bins.start(index))).collect();
    let line = |id: &str, colour, share: fn(&Row) -> f64| {
        let points = marks.iter().map(|row| Point::new(row.total as f64, share(row))).collect();
        Layer::new(say!(id), Style::Line, Colour::nth(colour), points)
    };
    let layers = vec![line("dice-at-least", 0, |row| row.at_least), line("dice-at-most", 1, |row| row.at_most)];
    let mut chart = bins.chart(String::new(), expression, layers);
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
        let mut cells = vec![result(expression, row.total), chance(row.probability)];
        cells.extend(fraction(odds, row.probability).filter(|_| has_fractions));
        cells.extend([row.at_least, row.at_most].map(chance));
        cells
    };
    let columns = ["dice-total", "dice-exactly", "dice-fraction", "dice-at-least", "dice-at-most"];
    let columns = columns.into_iter().filter(|id| has_fractions || *id != "dice-fraction").map(|id| say!(id));
    section.tables.push(Table::new(String::new(), columns.collect(), rows.iter().map(cells).collect()));
    section
}
