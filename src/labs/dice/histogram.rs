//! Counted rolls as a chart, with their commonest total.

use super::bins::{Bins, MOST_BARS};
use super::words::{named, result};
use crate::say;
use crate::text::list;
use crate::view::{Axis, Chart, Colour, Layer, Point, Section, Style, Table, Unit};
use asobi_common::stats::Tally;
use asobi_dice::{Distribution, Expression};
use num_integer::gcd;

/// The widest gap between neighbouring totals that is looked for, as in `1D6*100`.
const MOST_STEP: i64 = 1000;
/// An empty chart is this high, so that the first rolls have room to grow.
const LEAST_HEIGHT: f64 = 5.0;

/// Every total that the dice can make, unless there are more than `most`.
pub fn totals(expression: &Expression, most: usize) -> Option<Vec<i64>> {
    let (low, high) = (expression.min()?, expression.max()?);
    let totals = (low..=high).filter(|&total| expression.allows(total));
    (high - low <= 10 * MOST_STEP).then(|| totals.collect::<Vec<_>>()).filter(|totals| totals.len() <= most)
}

/// Stretches over all that the dice can make if that fits, so that the bars stay in place. Else over what came up.
fn bins(expression: &Expression, tally: &Tally) -> Bins {
    let mut seen: Vec<i64> = tally.iter().map(|(total, _)| total).collect();
    let first = expression.min().or(seen.first().copied()).unwrap_or(0);
    let next = (1..=MOST_STEP).map(|step| first + step).find(|&total| expression.allows(total));
    seen.extend(totals(expression, MOST_BARS as usize).unwrap_or_default());
    let low = seen.iter().copied().min().unwrap_or(first);
    let step = seen.iter().chain(&next).chain([&first]).fold(0, |step, total| gcd(step, total - low));
    Bins::new(low, seen.iter().copied().max().unwrap_or(low), step, MOST_BARS)
}

/// How often each total came up.
pub fn chart(expression: &Expression, tally: &Tally, colour: Colour) -> Chart {
    let bins = bins(expression, tally);
    let counts = bins.points(&mut tally.iter().map(|(total, count)| (total, count.into())));
    let chart = bins.chart(String::new(), expression, vec![Layer::new(String::new(), Style::Bars, colour, counts)]);
    Chart { y: Axis::new(say!("dice-times"), Unit::Whole).reaching(&[LEAST_HEIGHT]), ..chart }
}

/// The same, with the counts that the exact odds would give.
pub fn chart_with_odds(expression: &Expression, tally: &Tally, odds: Option<&Distribution>, colour: Colour) -> Chart {
    let (mut chart, rolls) = (chart(expression, tally, colour), f64::from(tally.total()));
    chart.layers.extend(odds.map(|odds| {
        let counts = bins(expression, tally)
            .exact(odds)
            .into_iter()
            .map(|it| Point::new(it.x, (it.y * rolls * 10.0).round() / 10.0));
        Layer::new(say!("dice-exact-count"), Style::Ticks, Colour::INK, counts.collect())
    }));
    chart
}

/// The totals that came up most often.
pub fn commonest(tally: &Tally) -> Vec<i64> {
    let most = tally.iter().map(|(_, count)| count).max();
    tally.iter().filter(|(_, count)| Some(*count) == most).map(|(total, _)| total).collect()
}

/// What came up most often, above the `chart` of the tally.
pub fn section(title: String, expression: &Expression, tally: &Tally, chart: &Chart) -> Section {
    let (rolls, tops) = (tally.total(), commonest(tally));
    let most = tops.first().map_or(0, |&top| tally.count(top));
    let finding = match tops[..] {
        [] => say!("dice-counted-none"),
        _ if expression.is_test() => say!("dice-counted-test", rolls = rolls, count = tally.count(1)),
        [top] => say!("dice-counted", rolls = rolls, total = result(expression, top), count = most),
        _ if most == 1 => say!("dice-counted-all-once", rolls = rolls),
        _ if tops.len() > 4 => say!("dice-counted-tied", rolls = rolls, totals = named(&tops), count = most),
        _ => {
            let totals = list(tops.iter().map(|&top| result(expression, top)));
            say!("dice-counted-tied", rolls = rolls, totals = totals, count = most)
        }
    };
    let mut section = Section::new(title, finding);
    section.figures.push(chart.figure());
    section.tables.extend((rolls > 0).then(|| Table { folded: true, ..chart.table() }));
    section
}
