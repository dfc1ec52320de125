//! The article's experiment: loss rates by seat for a list of line-ups, sampled beside exact.

mod evidence;
mod interpretation;

use super::fields::{self, ARTICLE_STONES, Rules, seat_name, seat_names};
use super::reading::{self, per_hundred, seats_named};
use crate::labs::{Built, Experiment, Guesses, Predictable, certainty};
use crate::say;
use crate::text::number::percent;
use crate::view::{
    Axis, Chart, Colour, Draft, Figure, Form, Layer, Mark, Point, Report, RulesNote, Section, Style, Table, Unit, draft,
};
use asobi_analysis::Player;
use asobi_analysis::Player::{Mod4, Random};
use asobi_analysis::stones::{LineUp, LossTable, Simulation};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Effect, Series, Tally, evenness};
use evidence::Evidence;
use std::rc::Rc;

const ARTICLE: [&[Player]; 4] =
    [&[Random, Random], &[Random, Random, Random], &[Mod4, Random, Random], &[Mod4, Mod4, Random]];

struct Condition {
    /// The row's lasting number, which keys its guesses.
    number: usize,
    line_up: LineUp,
    simulation: Rc<Simulation>,
}

struct LineUps {
    conditions: Vec<Condition>,
    games: u32,
    repeats: usize,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let rules = Rules::read_advanced(form);
    let conditions = form.rows("rows", 1..=12, ARTICLE.len(), |form, number| {
        let stones = fields::stones(form, ARTICLE_STONES);
        let players = fields::players(form, ARTICLE.get(number - 1).unwrap_or(&ARTICLE[1]));
        form.fold_group(reading::line_up_name(stones, &players));
        let line_up = rules.as_ref()?.line_up(form, stones, &players)?;
        let simulation = Rc::new(form.check("stones", Simulation::new(&line_up))?);
        Some(Condition { number, line_up, simulation })
    });
    if conditions.len() == 1 {
        form.shortcut(say!("nim-article"), article(), None);
    }
    let games = form.advanced(|form| form.integer("games", 1..=100_000_000, 20_000)) as u32;
    let repeats = form.advanced(|form| form.integer("repeats", 1..=5, 3)) as usize;
    Some(Built::Experiment(Rc::new(LineUps {
        conditions: conditions.into_iter().collect::<Option<_>>()?,
        games,
        repeats,
    })))
}

/// The edit that brings back the article's four line-ups.
fn article() -> Draft {
    let mut patch = draft(&[("rows", &"1-2-3-4")]);
    for (index, players) in ARTICLE.iter().enumerate() {
        let row = format!("rows.{}.", index + 1);
        patch
            .extend(draft(&[(&format!("{row}stones"), &ARTICLE_STONES), (&format!("{row}seatCount"), &players.len())]));
        patch.extend((0..players.len()).flat_map(|seat| fields::player_settings(&row, seat, players[seat])));
    }
    patch
}

impl Predictable for LineUps {
    fn ask(&self, form: &mut Form) {
        for condition in &self.conditions {
            for end in ["highest", "lowest"] {
                reading::ask_which(form, &format!("{}.{end}", condition.number), seat_names(condition.line_up.seats()));
                let question = say!(&format!("nim-guess-{end}"));
                form.last().label(match self.conditions.len() {
                    1 => question,
                    _ => say!("nim-ask-of", game = condition.name(), question = question),
                });
            }
        }
    }
}

impl Experiment for LineUps {
    fn rules(&self) -> Option<RulesNote> {
        let players: Vec<Player> = self.conditions.iter().flat_map(|one| one.line_up.players()).copied().collect();
        let longest = self.conditions.iter().map(|one| &one.line_up).max_by_key(|line_up| line_up.stones())?;
        Some(reading::rules_note(longest, &players))
    }

    fn opening(&self) -> Draft {
        draft(&[("rows", &2)])
    }

    fn series(&self) -> Vec<Series> {
        let repeated =
            |condition: &Condition| vec![Series::new(condition.simulation.clone(), self.games); self.repeats];
        self.conditions.iter().flat_map(repeated).collect()
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (mut sections, mut earlier) = (Vec::new(), Vec::<(&LineUp, Vec<f64>)>::new());
            for (index, (condition, runs)) in self.conditions.iter().zip(tallies.chunks(self.repeats)).enumerate() {
                let line_up = &condition.line_up;
                let parts = 2 * self.conditions.len();
                let odds = pace.nth(2 * index, parts, LossTable::new(line_up, pace)).await?;
                let exact = odds.loss(line_up.stones(), 0);
                let mut section = condition.section(&exact, odds.last_taker(line_up.stones(), 0), runs, guesses);
                pace.nth(2 * index + 1, parts, interpretation::interpret(line_up, &exact, &mut section, pace)).await?;
                let same_game = |(other, rates): &&(&LineUp, Vec<f64>)| {
                    other.players() == line_up.players()
                        && other.stones() != line_up.stones()
                        && interpretation::same_rates(rates, &exact)
                };
                section.warnings.extend(
                    earlier
                        .iter()
                        .find(same_game)
                        .map(|(other, _)| say!("nim-same-experiment", stones = other.stones())),
                );
                earlier.push((line_up, exact));
                sections.push(section);
            }
            sections[0].method = say!("nim-seats-method");
            Ok(Report { sections })
        })
    }
}

impl Condition {
    fn name(&self) -> String {
        reading::line_up_name(self.line_up.stones(), self.line_up.players())
    }

    fn section(&self, exact: &[f64], last_takes: &[f64], runs: &[Tally], guesses: &Guesses) -> Section {
        let mut pooled = Tally::default();
        runs.iter().for_each(|run| pooled.merge(run));
        let (games, losses) = (pooled.total(), self.simulation.losses(&pooled));
        let chance = evenness(&(0..exact.len()).map(|seat| pooled.count(seat as i64)).collect::<Vec<_>>());
        let evidence = Evidence::of(exact, &losses, Effect::from_chance(chance));
        let finding = match &evidence {
            Evidence::Even => say!("nim-finding-even"),
            Evidence::Shown(seats) => say!("nim-finding", seats = seats_named(seats)),
            Evidence::Unshown(seats) => say!("nim-finding-unshown", games = games, seats = seats_named(seats)),
        };
        let mut section = Section::new(self.name(), finding);
        for (end, seats) in [("highest", reading::highest(exact)), ("lowest", reading::lowest(exact))] {
            let mark = reading::mark_which(guesses, &format!("{}.{end}", self.number), seats_named(&seats), &seats);
            // The section's title already names the line-up.
            section.marks.extend(mark.map(|mark| Mark { question: say!(&format!("nim-guess-{end}")), ..mark }));
        }
        section.figures.push(chart(&self.rates(&pooled), games));
        section.tables.push(self.table(exact, runs));
        section.notes.push(say!("nim-size", gap = per_hundred(reading::gap(exact))));
        if evidence != Evidence::Even {
            section.notes.push(say!("nim-needed", games = evidence::games_needed(last_takes)));
            section.notes.push(certainty(chance));
        }
        let id = if runs.len() == 1 { "nim-seats-procedure-once" } else { "nim-seats-procedure" };
        let players = reading::players_name(self.line_up.players());
        section.procedure =
            say!(id, players = players, stones = self.line_up.stones(), games = runs[0].total(), runs = runs.len());
        section
    }

    fn rates(&self, tally: &Tally) -> Vec<f64> {
        self.simulation.losses(tally).iter().map(|&losses| f64::from(losses) / f64::from(tally.total())).collect()
    }

    fn table(&self, exact: &[f64], runs: &[Tally]) -> Table {
        let row = |name, rates: &[f64]| [name].into_iter().chain(rates.iter().copied().map(percent)).collect();
        let sampled =
            runs.iter().enumerate().map(|(index, run)| row(say!("nim-run", number = index + 1), &self.rates(run)));
        let columns = [say!("nim-axis-loss")].into_iter().chain((0..exact.len()).map(seat_name)).collect();
        Table::new(self.name(), columns, sampled.chain([row(say!("nim-exact"), exact)]).collect())
    }
}

fn chart(rates: &[f64], games: u32) -> Figure {
    let fair = Point::new(0.0, rates.iter().sum::<f64>() / rates.len() as f64);
    let mut layers = vec![Layer::new(say!("nim-fair-share"), Style::Level, Colour::MUTED, vec![fair])];
    layers.extend(Layer::seat_bars(rates.iter().copied()));
    let x = Axis::categories(String::new(), seat_names(rates.len()));
    Chart { title: String::new(), x, y: Axis::new(say!("nim-axis-lost-of", games = games), Unit::Percent), layers }
        .figure()
}
