//! What a sheet says of each participant: their prediction, their result, and any reason not to count them.

use super::people::{Noticed, Person};
use super::row::Row;
use super::schedule::QUESTIONS;
use super::summary::{by_group, noticed_name};
use super::{GROUPS, Noticing};
use crate::say;
use crate::text::list;
use crate::text::number::{fixed, percent};
use crate::view::{Axis, Chart, Colour, Layer, Point, Section, Style, Table, Unit};

const MOST_IDS_NAMED: usize = 5;

impl Noticing {
    /// The wins that pupils expected against those that they got.
    pub(super) fn predictions(&self, everyone: &[Person]) -> Option<Section> {
        let forecasts: Vec<[u32; 2]> = everyone.iter().filter_map(|person| self.forecast(person)).collect();
        let count = |test: &dyn Fn(&[u32; 2]) -> bool| forecasts.iter().filter(|forecast| test(forecast)).count();
        let [right, more] = [count(&|[guess, wins]| guess == wins), count(&|[guess, wins]| guess < wins)];
        let (people, fewer) = (forecasts.len(), forecasts.len() - right - more);
        let finding = say!("parity-predictions", people = people, right = right, more = more, fewer = fewer);
        let layer = |part: usize, id: &str, colour| {
            let point = |wins: u32| Point::new(wins.into(), count(&|forecast| forecast[part] == wins) as f64);
            Layer::new(say!(id), Style::Bars, colour, (0..=self.games()).map(point).collect())
        };
        let chart = Chart {
            title: String::new(),
            x: Axis::categories(say!("parity-wins"), (0..=self.games()).map(|wins| wins.to_string()).collect()),
            y: Axis::new(say!("parity-people"), Unit::Whole),
            layers: vec![layer(0, "mark-guess", Colour::MUTED), layer(1, "step-results", Colour::nth(3))],
        };
        (people > 0).then(|| Section { figures: vec![chart.figure()], ..Section::new(say!("class-guesses"), finding) })
    }

    pub(super) fn cautions(&self, everyone: &[Person]) -> Vec<String> {
        let is_impossible = |row: &&Row| {
            let said = row.first.zip(self.won(row));
            said.is_some_and(|(first, won)| won != (first == self.mover_wins(&row.piles)))
        };
        type Caution<'a> = (&'a str, &'a dyn Fn(&Person) -> bool);
        let cautions: [Caution; 6] = [
            ("provisional", &|person| person.is_provisional()),
            ("both-groups", &|person| person.in_both_groups),
            ("unjudged", &|person| !person.in_both_groups && person.noticed().is_none()),
            ("repeated", &|person| !person.in_both_groups && person.repeated),
            ("no-quiz", &|person| person.score.is_none() && person.noticed().is_some_and(|at| at != Noticed::Never)),
            ("impossible", &|person| person.rows.iter().any(is_impossible)),
        ];
        let caution = |(id, applies): Caution| {
            let mut ids: Vec<String> = everyone.iter().filter(|person| applies(person)).map(Person::name).collect();
            let count = ids.len();
            if count > MOST_IDS_NAMED {
                ids.truncate(MOST_IDS_NAMED);
                ids.push("…".to_owned());
            }
            (count > 0).then(|| say!(&format!("parity-caution-{id}"), count = count, ids = list(ids)))
        };
        cautions.into_iter().filter_map(caution).collect()
    }

    pub(super) fn participants(&self, everyone: &[Person], games: usize) -> Section {
        let mut section = Section::new(say!("parity-people-title"), String::new());
        let line = |person: &Person| {
            let waiting = || say!(if self.has_finished(person) { "parity-unjudged" } else { "entry-unfinished" });
            let noticed = person.noticed().map_or_else(waiting, |at| noticed_name(at, games));
            let score = person.score.map_or("—".to_owned(), |score| format!("{score}/{QUESTIONS}"));
            vec![person.name(), GROUPS[person.group()].to_owned(), score, noticed]
        };
        let columns =
            ["parity-column-participant", "parity-column-group", "parity-quiz", "parity-noticed"].map(|id| say!(id));
        let in_group = |group| everyone.iter().filter(move |person| person.group() == group);
        section.tables.push(Table::new(
            section.title.clone(),
            columns.into(),
            in_group(0).chain(in_group(1)).map(line).collect(),
        ));

        let mean = |group: usize, value: &dyn Fn(&Row) -> Option<f64>| {
            let counted = in_group(group).filter(|person| !person.in_both_groups && person.noticed().is_some());
            let values: Vec<f64> = counted.flat_map(|person| &person.rows).filter_map(|row| value(row)).collect();
            (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
        };
        if let [Some(a), Some(b)] = [0, 1].map(|group| mean(group, &|row| row.length().map(f64::from))) {
            let id = if (a - b).abs() < 1.0 { "parity-lengths" } else { "parity-lengths-differ" };
            section.notes.push(say!(id, a = fixed(a, 1), b = fixed(b, 1)));
        }
        if self.schedule.goes_first(0).is_none() {
            let half = games as u32 / 2;
            let share = |group: usize, second_half: bool| {
                mean(group, &|row| self.won(row).filter(|_| (row.number > half) == second_half).map(f64::from))
                    .map_or("—".to_owned(), percent)
            };
            let label = |first: u32, last: u32| {
                say!("parity-right-side", games = say!("parity-at-games", first = first, last = last))
            };
            section.tables.push(by_group(
                String::new(),
                &[
                    (label(1, half), &|group| share(group, false)),
                    (label(half + 1, games as u32), &|group| share(group, true)),
                ],
            ));
        }
        section
    }
}
