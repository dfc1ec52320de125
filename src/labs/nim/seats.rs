//! The article's experiment: loss rates by seat for a list of line-ups, sampled beside exact.

use super::fields::{self, ARTICLE_STONES, Rules, Spread, points, seat_name, seat_names, seats_at};
use super::reading;
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{
    list,
    number::{percent, tested_chance},
};
use crate::view::{Axis, Chart, Choice, Colour, Form, Layer, Mark, Point, Report, Section, Style, Table, Unit};
use asobi_analysis::stones::Player::{Mod4, Random};
use asobi_analysis::stones::{Goal, LineUp, Odds, Player, Simulation};
use asobi_common::Result;
use asobi_common::stats::{SIGNIFICANT, Series, Tally, Z_95, evenness};
use std::rc::Rc;

const ARTICLE: [&[Player]; 4] =
    [&[Random, Random], &[Random, Random, Random], &[Mod4, Random, Random], &[Mod4, Mod4, Random]];
const EVEN: &str = "even";
/// The 95% points of the range of 2 to 6 standard normal values.
const RANGE_95: [f64; 5] = [2.772, 3.314, 3.633, 3.858, 4.030];
/// The standard normal value that gives a test four chances in five of seeing a real gap.
const Z_POWER: f64 = 0.8416;

struct Condition {
    /// The row's lasting number, which keys its guesses.
    number: usize,
    line_up: LineUp,
    simulation: Rc<Simulation>,
}

struct Seats {
    conditions: Vec<Condition>,
    games: u32,
    repeats: usize,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rules = Rules::read_rare(form);
    let conditions = form.rows("rows", 1..=12, ARTICLE.len(), |form, number| {
        let stones = fields::stones(form, ARTICLE_STONES);
        let players = fields::players(form, ARTICLE.get(number - 1).unwrap_or(&ARTICLE[1]));
        form.fold_group(fields::line_up_name(stones, &players));
        let line_up = rules.as_ref()?.line_up(form, stones, &players)?;
        let simulation = Rc::new(form.check("stones", Simulation::new(&line_up))?);
        Some(Condition { number, line_up, simulation })
    });
    let games = form.integer("games", 1..=100_000_000, 20_000) as u32;
    let repeats = form.integer("repeats", 1..=5, 3) as usize;
    Some(Built::Experiment(Rc::new(Seats {
        conditions: conditions.into_iter().collect::<Option<_>>()?,
        games,
        repeats,
    })))
}

impl Predictable for Seats {
    fn ask(&self, form: &mut Form) {
        for Condition { number, line_up, .. } in &self.conditions {
            form.group(&number.to_string(), fields::game_name(line_up), |form| {
                for key in ["highest", "lowest"] {
                    fields::seat_choice(form, key, seat_names(line_up.seats()), Some(Choice::worded(EVEN, "nim-even")));
                }
            });
        }
    }
}

impl Experiment for Seats {
    fn series(&self) -> Vec<Series> {
        let repeated =
            |condition: &Condition| vec![Series::new(condition.simulation.clone(), self.games); self.repeats];
        self.conditions.iter().flat_map(repeated).collect()
    }

    fn report(&self, tallies: &[Tally], guesses: &Guesses) -> Result<Report> {
        let (mut sections, mut earlier) = (Vec::new(), Vec::<(&LineUp, Vec<f64>)>::new());
        for (condition, runs) in self.conditions.iter().zip(tallies.chunks(self.repeats)) {
            let line_up = &condition.line_up;
            let exact = Odds::new(line_up)?.loss(line_up.stones(), 0);
            let mut section = condition.section(&exact, runs, guesses)?;
            let same_game = |(other, rates): &&(&LineUp, Vec<f64>)| {
                other.players() == line_up.players()
                    && other.stones() != line_up.stones()
                    && reading::same_rates(rates, &exact)
            };
            section.warnings.extend(
                earlier.iter().find(same_game).map(|(other, _)| say!("nim-same-experiment", stones = other.stones())),
            );
            earlier.push((line_up, exact));
            sections.push(section);
        }
        let mut closing = Section::new(say!("nim-reading-title"), String::new());
        closing.notes = vec![say!("nim-higher-is-worse"), say!("nim-only-candidates")];
        closing.method = say!("nim-seats-method");
        sections.push(closing);
        Ok(Report { sections })
    }
}

impl Condition {
    fn section(&self, exact: &[f64], runs: &[Tally], guesses: &Guesses) -> Result<Section> {
        let (line_up, spread) = (&self.line_up, Spread::of(exact));
        let named = |rate: f64| list(seats_at(exact, rate).into_iter().map(seat_name));
        let finding = match spread.is_even() {
            true => say!("nim-finding-even", rate = percent(spread.high)),
            false => say!(
                "nim-finding",
                high = named(spread.high),
                highRate = percent(spread.high),
                low = named(spread.low),
                lowRate = percent(spread.low)
            ),
        };
        let mut section = Section::new(fields::game_name(line_up), finding);
        section.marks.extend(
            [("highest", spread.high), ("lowest", spread.low)]
                .into_iter()
                .filter_map(|(key, rate)| self.mark(guesses, key, exact, rate)),
        );

        let rates = |tally: &Tally| {
            self.simulation.losses(tally).iter().map(|&losses| f64::from(losses) / f64::from(tally.total())).collect()
        };
        let sampled: Vec<Vec<f64>> = runs.iter().map(rates).collect();
        let chart = self.chart(exact, &sampled);
        section.figures.push(chart.figure());
        section.tables.push(Table { title: fields::game_name(line_up), ..chart.table() });

        let mut pooled = Tally::default();
        runs.iter().for_each(|run| pooled.merge(run));
        let chance = evenness(&(0..line_up.seats()).map(|seat| pooled.count(seat as i64)).collect::<Vec<_>>());
        let noise = |games: u32| RANGE_95[line_up.seats() - 2] / (line_up.seats() as f64 * f64::from(games)).sqrt();
        // A true gap this far below the noise cannot be what the test has seen.
        let detectable = spread.gap() > noise(pooled.total()) / 4.0;
        section.notes.push(self.size(&spread, noise(runs[0].total()).min(1.0), runs[0].total()));
        section.notes.push(certainty(chance, pooled.total(), &sampled, detectable));
        reading::read(line_up, exact, chance < SIGNIFICANT && detectable, &mut section)?;
        Ok(section)
    }

    fn mark(&self, guesses: &Guesses, key: &str, exact: &[f64], rate: f64) -> Option<Mark> {
        let (even, seats) = (Spread::of(exact).is_even(), seats_at(exact, rate));
        let answer = if even { say!("nim-even") } else { list(seats.iter().copied().map(seat_name)) };
        let is_right = |guess: &str| if even { guess == EVEN } else { fields::is_among(guess, &seats) };
        guesses.mark(&format!("{}.{key}", self.number), answer, is_right)
    }

    fn size(&self, spread: &Spread, noise: f64, games: u32) -> String {
        let size = say!("nim-size", gap = points(spread.gap()), games = games, noise = points(noise));
        // The two seats' shares of last takes, which exclude each other whatever the goal.
        let shares = spread.high + spread.low;
        let shares = if self.line_up.goal() == Goal::LastLoses { shares } else { 2.0 - shares };
        let needed = (Z_95 + Z_POWER).powi(2) * (shares - spread.gap().powi(2)) / spread.gap().powi(2);
        let needed = match needed {
            _ if spread.gap() < 1e-12 => String::new(),
            1e8.. => say!("nim-needed-endless"),
            // No fewer than six games can give a result that chance gives less than one time in twenty.
            needed => say!("nim-needed", games = two_figures(needed.max(6.0))),
        };
        crate::text::sentences([size, needed])
    }

    fn chart(&self, exact: &[f64], sampled: &[Vec<f64>]) -> Chart {
        let layer = |name, style, colour, rates: &[f64]| {
            Layer::new(
                name,
                style,
                colour,
                rates.iter().enumerate().map(|(seat, rate)| Point::new(seat as f64, *rate)).collect(),
            )
        };
        let run = |(index, rates): (usize, &Vec<f64>)| {
            layer(say!("nim-run", number = index + 1), Style::Bars, Colour::nth(index), rates)
        };
        let mut layers: Vec<Layer> = sampled.iter().enumerate().map(run).collect();
        layers.push(layer(say!("nim-exact"), Style::Ticks, Colour::INK, exact));
        let fair = exact.iter().sum::<f64>() / exact.len() as f64;
        layers.push(layer(say!("nim-fair-share"), Style::Level, Colour::MUTED, &[fair]));
        let x = Axis::categories(String::new(), seat_names(exact.len()));
        Chart { title: String::new(), x, y: Axis::new(say!("nim-axis-loss"), Unit::Percent), layers }
    }
}

fn certainty(chance: f64, games: u32, sampled: &[Vec<f64>], detectable: bool) -> String {
    let id = match (chance < SIGNIFICANT, detectable) {
        (true, false) => "nim-false-alarm",
        (true, true) => "nim-sure",
        (false, _) => "nim-unsure",
    };
    let tops: Vec<Vec<usize>> = sampled
        .iter()
        .map(|rates| (0..rates.len()).filter(|&seat| rates[seat] == Spread::of(rates).high).collect())
        .collect();
    let direction = match tops.iter().all(|top| *top == tops[0] && top.len() == 1) {
        _ if tops.len() == 1 => String::new(),
        true => say!("nim-same-direction", runs = tops.len(), seat = seat_name(tops[0][0])),
        false => say!("nim-mixed-direction"),
    };
    crate::text::sentences([say!(id, games = games, chance = tested_chance(chance)), direction])
}

/// Rounded up to two significant figures.
fn two_figures(value: f64) -> f64 {
    let unit = 10f64.powf((value.log10().floor() - 1.0).max(0.0));
    (value / unit).ceil() * unit
}
