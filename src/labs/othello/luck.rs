//! What ten games can show: many short runs beside one long one, and beside a tossed coin.

use super::trials::Runs;
use super::{fields, reading};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::number::percent;
use crate::view::{
    Axis, Chart, Colour, Draft, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit,
};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Series, Tally, at_least};
use asobi_reversi::{RandomGames, Results, Rule};
use std::rc::Rc;

/// The longest short run.
pub const MOST_GAMES: u32 = 100;
const LONG_RUN: u32 = 3000;

struct Luck {
    rule: Rule,
    games: u32,
    runs: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let games = form.integer("games", 1..=MOST_GAMES.into(), 10) as u32;
    form.last().label(say!("othello-run-length"));
    let runs = form.advanced(|form| form.integer("runs", 2..=1000, 100)) as u32;
    let rule = form.advanced(|form| fields::rule(form, Rule::STANDARD));
    Some(Built::Experiment(Rc::new(Luck { rule, games, runs })))
}

impl Predictable for Luck {
    fn ask(&self, form: &mut Form) {
        form.blank_number("lucky", 0.0..=100.0);
        form.last().label(say!("othello-ask-lucky", games = self.games, wins = reading::many_wins(self.games)[0]));
    }
}

impl Experiment for Luck {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&[self.rule]))
    }

    fn series(&self) -> Vec<Series> {
        let Self { rule, games, runs } = *self;
        vec![Series::new(Rc::new(Runs { rule, games }), runs), Series::new(Rc::new(RandomGames(rule)), LONG_RUN)]
    }

    fn report<'a>(&'a self, tallies: &'a [Tally], guesses: &'a Guesses, _: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (runs, games, long) = (&tallies[0], self.games, Results::of(self.rule, &tallies[1]));
            let with = |wins: u32| runs.count(wins.into());
            let share_from =
                |wins: u32| (wins..=games).map(|wins| f64::from(with(wins))).sum::<f64>() / f64::from(runs.total());
            let seen: Vec<u32> = (0..=games).filter(|&wins| with(wins) > 0).collect();
            let (low, high) = (*seen.first().unwrap_or(&0), *seen.last().unwrap_or(&0));
            let id = if low == high { "othello-luck-same" } else { "othello-luck" };
            let mut section =
                Section::new(fields::rule_name(self.rule), say!(id, games = games, low = low, high = high));

            let (many, rate) = (reading::many_wins(games)[0], long.black_share(0.0).value);
            let lucky = share_from(many);
            section.marks.extend(reading::mark_share(guesses, "lucky", lucky));
            let stack =
                |&wins: &u32| (1..=with(wins).min(self.runs)).map(move |run| Point::new(wins.into(), run.into()));
            let expected = vec![Point::new(rate * f64::from(games), 0.0)];
            let chart = Chart {
                title: say!("othello-luck-chart", games = games),
                x: Axis::new(say!("othello-black-wins"), Unit::Whole).reaching(&[0.0, games.into()]),
                y: Axis::new(say!("othello-axis-runs"), Unit::Whole).reaching(&[0.0]),
                layers: vec![
                    Layer::new(String::new(), Style::Dots, Colour::nth(0), seen.iter().flat_map(stack).collect()),
                    Layer::new(say!("othello-long-run", games = long.games), Style::Upright, Colour::nth(1), expected),
                ],
            };
            section.figures.push(chart.figure());
            section.notes.push(say!(
                "othello-luck-long",
                long = long.games,
                rate = percent(rate),
                wins = many,
                share = percent(lucky)
            ));
            section.notes.push(reading::coin_tails(games));
            let row = |wins: u32| {
                vec![
                    wins.to_string(),
                    with(wins).to_string(),
                    percent(share_from(wins)),
                    percent(at_least(wins, games, 0.5)),
                ]
            };
            let columns =
                ["black-wins", "axis-runs", "or-more", "or-more-coin"].map(|id| say!(&format!("othello-{id}")));
            let rows = (0..=games).map(row).collect();
            section.tables.push(Table { columns: columns.into(), rows, folded: true, ..Table::default() });
            section.procedure =
                say!("othello-luck-procedure", rule = &section.title, games = games, runs = runs.total());
            section.method = say!("othello-luck-method");
            section.next.push(Link::new(say!("othello-next-study"), "othello/study", Draft::new()));
            Ok(section.into())
        })
    }
}
