//! Each seat's exact loss rate against the number of stones, and the fairest counts.

use super::fields::{self, Rules, seat_name, seat_names};
use super::reading::{self, per_hundred};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{list, number::percent};
use crate::view::{Axis, Chart, Colour, Form, Layer, Link, Point, Report, RulesNote, Section, Style, Table, Unit};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable};
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use asobi_common::{Result, ranked};
use std::rc::Rc;

/// A gap between seats that people would never notice.
const SMALL_GAP: f64 = 0.02;

struct Sweep {
    /// The game with the most stones.
    line_up: LineUp,
    from: u32,
}

pub fn set_up(form: &mut Form) -> Option<Built> {
    let from = form.integer("from", 1..=asobi_analysis::stones::MAX_NIM_STONES.into(), 1) as u32;
    let stones = fields::stones(form, 40);
    form.last().label(say!("nim-up-to"));
    if from > stones {
        form.refuse("from", asobi_common::problem!("out-of-range", min = 1, max = stones));
    }
    let players = form.advanced(|form| fields::players(form, &[Player::Random; 3]));
    let line_up = Rules::read_advanced(form)?.line_up(form, stones, &players)?;
    Some(Built::Experiment(Rc::new(Sweep { from: from.max(line_up.rule().smallest()), line_up })))
}

impl Predictable for Sweep {
    fn ask(&self, form: &mut Form) {
        // One count of stones has no trend.
        if self.from < self.line_up.stones() {
            form.worded("trend", "nim-trend", &["fades", "stays"], "");
        }
    }
}

impl Experiment for Sweep {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&self.line_up, self.line_up.players()))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (game, odds) = (&self.line_up, LossTable::new(&self.line_up, pace).await?);
            let counts: Vec<(u32, Vec<f64>)> =
                (self.from..=game.stones()).map(|stones| (stones, odds.loss(stones, 0))).collect();
            let gap = |(_, rates): &(u32, Vec<f64>)| reading::gap(rates);
            // The last fifth, so that a gap that swings with the count is not caught at a low point.
            let late_gap = counts[counts.len() * 4 / 5..].iter().map(gap).fold(0.0, f64::max);
            let trend = if late_gap < SMALL_GAP { "fades" } else { "stays" };
            let finding = say!(&format!("nim-sweep-{trend}"), stones = game.stones(), gap = per_hundred(late_gap));

            let mut section = Section::new(reading::players_name(game.players()), finding);
            section.marks.extend(guesses.mark("trend", say!(&format!("nim-trend-{trend}")), |guess| guess == trend));
            let line = |seat: usize| {
                let points = counts.iter().map(|(stones, rates)| Point::new(f64::from(*stones), rates[seat])).collect();
                Layer::new(seat_name(seat), Style::Line, Colour::nth(seat), points)
            };
            let chart = Chart {
                title: String::new(),
                x: Axis::new(say!("field-stones"), Unit::Whole),
                y: Axis::new(say!("nim-axis-loss"), Unit::Percent),
                layers: (0..game.seats()).map(line).collect(),
            };
            // With 100,000 counts, each of these takes a few slices' time.
            pace.pause(1.0).await;
            section.figures.push(chart.figure());
            pace.pause(1.0).await;
            section.tables.push(chart.table());
            pace.pause(1.0).await;
            section.procedure =
                say!("nim-sweep-procedure", players = &section.title, from = self.from, to = game.stones());
            section.method = say!("nim-exact-method");

            // Among counts that read as equally fair, the shorter game comes first.
            let mut best = ranked(counts.iter().collect(), |count| (gap(count) * 1e3).round() as i64);
            best.truncate(5);
            let names = list(best.iter().take(3).map(|(stones, _)| stones.to_string()));
            let mut fairest = Section::secondary(
                say!("nim-fairest-title"),
                say!("nim-fairest", counts = names, gap = per_hundred(gap(best[0]))),
            );
            let row = |count: &&(u32, Vec<f64>)| {
                [count.0.to_string()]
                    .into_iter()
                    .chain(count.1.iter().map(|rate| percent(*rate)))
                    .chain([per_hundred(gap(count))])
                    .collect()
            };
            let columns = [say!("field-stones")]
                .into_iter()
                .chain(seat_names(game.seats()))
                .chain([say!("nim-column-gap")])
                .collect();
            fairest.tables.push(Table::new(say!("nim-fairest-title"), columns, best.iter().map(row).collect()));
            let stones = best[0].0;
            if i64::from(stones) <= super::play::MOST_STONES {
                let mut settings = fields::settings(game, "", stones, game.players());
                settings.retain(|key, _| ["take", "last", "stones", "seatCount"].contains(&key.as_str()));
                fairest.next.push(Link::new(say!("nim-next-play", stones = stones), "nim/play", settings));
            }
            Ok(Report { sections: vec![section, fairest] })
        })
    }
}
