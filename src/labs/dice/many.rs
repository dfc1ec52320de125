//! Rolls 10, 100, … a million times, and watches the histogram and the mean close in on the exact ones.

use super::binned::{Binned, FINE_BINS};
use super::bins::{Bins, UNSEEN_TAIL, visible};
use super::words::{chance, measure, name, result, whole};
use super::{fields, paths};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{Explain, list, sentences, word};
use crate::view::{
    Axis, Chart, Choice, Colour, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit, draft,
};
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Series, Summary, Tally, Trial, Z_95};
use asobi_common::{Problem, Result};
use asobi_dice::{Distribution, Expression, limits};
use std::rc::Rc;

const MILLION: u32 = 1_000_000;
/// The run is looked at after each of these many rolls. Each series carries on from the one before.
const STOPS: [u32; 11] = [1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, MILLION, 10 * MILLION];
/// Series up to this long keep every total as it is.
const MOST_UNBINNED: u32 = 200;
/// The milliseconds that the exact distribution may take, since every partial result needs it.
const MOST_COST: f64 = 1500.0;

/// Histograms that overlap this much look alike.
const ALIKE: f64 = 0.9;

struct Many {
    dice: Rc<Binned>,
    rolls: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let expression = fields::notation(form, fields::TWO_DICE);
    let rolls = form.integer("games", 1..=STOPS[STOPS.len() - 1].into(), MILLION.into()) as u32;
    for count in [10, 100, 10_000, MILLION] {
        form.shortcut(whole(count.into()), draft(&[("games", &count)]), Some(count == rolls));
    }
    let expression = Rc::new(expression?);
    form.check("games", expression.series(rolls))?;
    Some(Built::Experiment(Rc::new(Many { dice: Rc::new(Binned::new(expression)), rolls })))
}

/// A link that rolls these dice as often as takes a moment.
pub fn link(expression: &Expression) -> Link {
    let rolls = 10u32.pow((expression.most_rolls() / 100).clamp(10, MILLION).ilog10());
    Link::new(say!("dice-next-many", rolls = rolls), paths::MANY, draft(&[("roll", expression), ("games", &rolls)]))
}

/// Says why there are no exact odds, and offers to sample instead.
pub fn refusal(expression: &Expression, problem: &Problem) -> Section {
    Section { next: vec![link(expression)], ..Section::new(name(expression), problem.fault()) }
}

/// The exact odds, if they are forecast to take at most so many milliseconds.
pub async fn within(expression: &Expression, most_cost: f64, pace: &Pace) -> Option<Distribution> {
    Some(expression.calculation().ok().filter(|plan| plan.cost() <= most_cost)?.run_paced(pace).await)
}

impl Predictable for Many {
    fn ask(&self, form: &mut Form) {
        if self.rolls > 10 {
            form.choice("alike", vec![Choice::worded("yes", "dice-alike"), Choice::worded("no", "dice-unlike")], "");
        }
        form.blank_number("mean", -limits::TOTAL as f64..=limits::TOTAL as f64);
    }
}

/// The run after so many rolls.
struct Stop {
    summary: Summary,
    shares: Vec<Point>,
}

/// How much of two histograms overlaps.
fn overlap(one: &[Point], other: &[Point]) -> f64 {
    1.0 - one.iter().zip(other).map(|(a, b)| (a.y - b.y).abs()).sum::<f64>() / 2.0
}

impl Experiment for Many {
    fn series(&self) -> Vec<Series> {
        let (mut series, mut done) = (Vec::new(), 0);
        for stop in STOPS.map(|stop| stop.min(self.rolls)) {
            let trial: Rc<dyn Trial> =
                if stop - done > MOST_UNBINNED { self.dice.clone() } else { self.dice.expression.clone() };
            series.extend((stop > done).then(|| Series::new(trial, stop - done)));
            done = stop;
        }
        series
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let expression = &*self.dice.expression;
            let exact = within(expression, MOST_COST, pace).await;
            let mut whole_run = Tally::default();
            tallies.iter().for_each(|tally| whole_run.merge(tally));
            let (bins, mut so_far, mut stops) = (self.bins(exact.as_ref(), &whole_run), Tally::default(), Vec::new());
            for tally in tallies {
                so_far.merge(tally);
                let summary =
                    Summary::of(so_far.iter().map(|(total, count)| (total as f64, count))).expect("some rolls");
                let shares =
                    bins.points(&mut so_far.iter().map(|(total, count)| (total, f64::from(count) / summary.count)));
                stops.push(Stop { summary, shares });
            }
            let means = Section { secondary: true, ..self.means(&stops, exact.as_ref(), guesses) };
            let mut shapes = self.shapes(&stops, bins, exact.as_ref(), guesses);
            shapes.procedure = say!("dice-procedure-computer", dice = name(expression), rolls = whole_run.total());
            shapes.method = say!("dice-many-method");
            shapes.next.push(Link::new(say!("dice-next-streak"), paths::STREAK, draft(&[])));
            Ok(Report { sections: vec![shapes, means] })
        })
    }

    fn rules(&self) -> Option<RulesNote> {
        Some(RulesNote { text: word(self.dice.expression.reading()), picture: None })
    }
}

impl Many {
    /// The tally's stretches, over all that is worth drawing.
    fn bins(&self, exact: Option<&Distribution>, tally: &Tally) -> Bins {
        let mut bins = self.dice.bins();
        let (low, high) = exact.map_or_else(|| sampled_ends(tally), visible);
        let [low, high] = [low, high].map(|end| bins.start(bins.index(end).clamp(1 - FINE_BINS, FINE_BINS - 1)));
        (bins.low, bins.high) = (low, high);
        bins
    }

    fn shapes(&self, stops: &[Stop], bins: Bins, exact: Option<&Distribution>, guesses: &Guesses) -> Section {
        let (expression, last) = (&*self.dice.expression, &stops[stops.len() - 1]);
        let early = stops.iter().find(|stop| stop.summary.count == 10.0).unwrap_or(last);
        let exact = exact.map(|odds| bins.exact(odds));
        let likeness = |stop: &Stop| overlap(&stop.shares, exact.as_ref().unwrap_or(&last.shares));
        let (rolls, late) = (last.summary.count, chance(likeness(last)));
        let finding = match exact {
            None => say!(
                "dice-many-sampled",
                dice = name(expression),
                rolls = rolls,
                commonest = self.commonest(last, bins)
            ),
            Some(_) if rolls <= 10.0 => say!("dice-many-short", rolls = rolls, late = late),
            Some(_) => say!("dice-many-finding", rolls = rolls, early = chance(likeness(early)), late = late),
        };
        let mut section = Section::new(say!("dice-many-shapes"), finding);
        let is_alike = likeness(early) >= ALIKE;
        let answer = say!(if is_alike { "dice-alike" } else { "dice-unlike" });
        section.marks.extend(guesses.mark("alike", answer, |guess| (guess == "yes") == is_alike));

        let is_drawn = |stop: &&Stop| [10.0, rolls].contains(&stop.summary.count);
        let top = stops.iter().filter(is_drawn).flat_map(|stop| &stop.shares).map(|point| point.y).fold(0.0, f64::max);
        for stop in stops.iter().filter(is_drawn) {
            let mut layers = vec![Layer::new(say!("dice-sampled"), Style::Bars, Colour::nth(0), stop.shares.clone())];
            layers
                .extend(exact.clone().map(|points| Layer::new(say!("dice-exact"), Style::Ticks, Colour::INK, points)));
            let mut chart = bins.chart(say!("dice-rolls", rolls = stop.summary.count), expression, layers);
            // One scale shows the bars settling, unless ten rolls would flatten the rest.
            chart.y = Axis::new(say!("dice-share"), Unit::Percent).reaching(&[if stop.shares.len() <= 20 {
                top
            } else {
                0.0
            }]);
            section.figures.push(chart.figure());
        }
        section.notes.extend(exact.is_none().then(|| say!("dice-no-exact")));
        section
    }

    fn commonest(&self, stop: &Stop, bins: Bins) -> String {
        let top = stop.shares.iter().map(|point| point.y).fold(0.0, f64::max);
        let label = |index: i64| match bins.are_wide() {
            true => bins.label(index),
            false => result(&self.dice.expression, bins.start(index)),
        };
        let mut tops =
            (0..).zip(&stop.shares).filter(|(_, point)| point.y >= top - 1e-12).map(|(index, _)| label(index));
        let named: Vec<String> = tops.by_ref().take(2).collect();
        list(named.into_iter().chain(tops.next().map(|_| "…".to_owned())))
    }

    fn means(&self, stops: &[Stop], exact: Option<&Distribution>, guesses: &Guesses) -> Section {
        let last = stops[stops.len() - 1].summary;
        let (mean, variance) = exact.map_or((last.mean, last.variance), |odds| (odds.mean, odds.variance));
        let margin = |rolls: f64| Z_95 * (variance / rolls).sqrt();
        let sampled = say!("dice-mean-finding", rolls = last.count, mean = measure(last.mean));
        let against = exact.map(|_| say!("dice-mean-exact", exact = measure(mean)));
        let mut section = Section::new(say!("dice-many-means"), sentences([sampled].into_iter().chain(against)));
        let is_near =
            |guess: &str| guess.parse().is_ok_and(|guess: f64| (guess - last.mean).abs() <= variance.sqrt() / 4.0);
        section.marks.extend(guesses.mark("mean", measure(last.mean), is_near));

        let line = |name, colour, height: &dyn Fn(Summary) -> f64| {
            let points = stops.iter().map(|stop| Point::new(stop.summary.count.log10(), height(stop.summary)));
            Layer::new(name, Style::Line, colour, points.collect())
        };
        let mut layers = Vec::new();
        if exact.is_some() {
            layers.push(line(say!("dice-usual-gap"), Colour::MUTED, &|it| mean + margin(it.count)));
            layers.push(line(String::new(), Colour::MUTED, &|it| mean - margin(it.count)));
            layers.push(Layer::new(say!("dice-expected"), Style::Level, Colour::INK, vec![Point::new(0.0, mean)]));
        }
        layers.push(line(say!("dice-running-mean"), Colour::nth(0), &|it| it.mean));
        layers.push(Layer { style: Style::Dots, ..line(String::new(), Colour::nth(0), &|it| it.mean) });
        let (x, y) = (Axis::new(say!("dice-field-games"), Unit::PowerOfTen), Axis::new(say!("dice-mean"), Unit::Plain));
        section.figures.push(Chart { title: String::new(), x, y, layers }.figure());

        let is_listed = |stop: &&Stop| {
            let count = stop.summary.count as u32;
            stop.summary.count == last.count || (count >= 10 && 10u32.pow(count.ilog10()) == count)
        };
        let row = |Stop { summary, .. }: &Stop| {
            vec![measure(summary.count), measure(summary.mean), format!("±{}", measure(margin(summary.count)))]
        };
        let columns = ["dice-field-games", "dice-mean", "dice-usual-gap"].map(|id| say!(id));
        section.tables.push(Table::new(
            String::new(),
            columns.into(),
            stops.iter().filter(is_listed).map(row).collect(),
        ));
        section.interpretation.extend((variance > 0.0).then(|| say!("dice-mean-note")));
        section
    }
}

/// The lowest and highest totals of a tally, but for its unseen tails.
fn sampled_ends(tally: &Tally) -> (i64, i64) {
    let end = |counts: &mut dyn Iterator<Item = (i64, u32)>| {
        let mut left = f64::from(tally.total()) * UNSEEN_TAIL;
        for (total, count) in counts {
            left -= f64::from(count);
            if left < 0.0 {
                return total;
            }
        }
        0
    };
    (end(&mut tally.iter()), end(&mut tally.iter().rev()))
}
