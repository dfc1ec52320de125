//! Every way to seat the same players, so that skill and seat can be told apart.

use super::fields::{self, ARTICLE_STONES, Rules, seat_names};
use super::reading::{self, per_hundred};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{Label, letter, number::percent};
use crate::view::{Axis, Chart, Form, Layer, Report, RulesNote, Section, Table, Unit};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable, affordable};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Tally;
use std::rc::Rc;

struct Seatings(LineUp);

pub fn set_up(form: &mut Form) -> Option<Built> {
    let stones = fields::stones(form, ARTICLE_STONES);
    let players = fields::players(form, &[Player::Mod4, Player::Random, Player::Random]);
    let line_up = Rules::read_advanced(form)?.line_up(form, stones, &players)?;
    let count: u64 = (1..=players.len() as u64).product();
    form.check("stones", affordable(LossTable::cost(&line_up).ok()? * count, "stones"));
    Some(Built::Experiment(Rc::new(Seatings(line_up))))
}

/// Every order of `count` people, as the person in each seat.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let longer = |order: Vec<usize>| {
        (0..count).filter(|next| !order.contains(next)).map(|next| [&order[..], &[next]].concat()).collect::<Vec<_>>()
    };
    (0..count).fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(longer).collect())
}

impl Seatings {
    fn people(&self) -> Vec<String> {
        let name = |(person, player): (usize, &Player)| format!("{} {}", letter(person), player.label());
        self.0.players().iter().enumerate().map(name).collect()
    }

    /// Each seat's loss rate when people sit in this order.
    async fn rates(&self, order: &[usize], pace: &Pace) -> Result<Vec<f64>> {
        let (game, seat_of) = (&self.0, |person| seat_of(order, person));
        let players: Vec<Player> =
            order.iter().map(|&person| fields::reseated(game.players()[person], seat_of)).collect();
        reading::rates_with(game, &players, pace).await
    }
}

fn seat_of(order: &[usize], person: usize) -> usize {
    order.iter().position(|&other| other == person).expect("everyone has a seat")
}

impl Predictable for Seatings {
    fn ask(&self, form: &mut Form) {
        reading::ask_which(form, "safest", self.people());
    }
}

impl Experiment for Seatings {
    fn rules(&self) -> Option<RulesNote> {
        Some(reading::rules_note(&self.0, self.0.players()))
    }

    fn report<'a>(&'a self, _: &'a [Tally], guesses: &'a Guesses, pace: &'a Pace) -> Paced<'a, Result<Report>> {
        Box::pin(async move {
            let (seats, people) = (self.0.seats(), self.people());
            let (orders, mut seatings) = (orders(seats), Vec::new());
            for (index, order) in orders.iter().enumerate() {
                seatings.push((order.clone(), pace.nth(index, orders.len(), self.rates(order, pace)).await?));
            }
            let of_person =
                |person: usize| seatings.iter().map(|(order, rates)| rates[seat_of(order, person)]).collect::<Vec<_>>();
            let by_person: Vec<Vec<f64>> = (0..seats).map(of_person).collect();
            let means: Vec<f64> =
                by_person.iter().map(|rates| rates.iter().sum::<f64>() / rates.len() as f64).collect();
            let safest = reading::lowest(&means);
            let names = reading::named(&people, &safest);
            let id = if safest.is_empty() { "nim-seatings-even" } else { "nim-seatings-finding" };
            let name = reading::line_up_name(self.0.stones(), self.0.players());
            let mut section = Section::new(name, say!(id, orders = seatings.len(), names = &names));
            section.marks.extend(reading::mark_which(guesses, "safest", names, &safest));
            let chart = Chart {
                title: String::new(),
                x: Axis::categories(String::new(), (0..seats).map(letter).collect()),
                y: Axis::new(say!("nim-seatings-mean"), Unit::Percent),
                layers: Layer::seat_bars(means.iter().copied())
                    .into_iter()
                    .zip(people)
                    .map(|(bar, name)| Layer { name, ..bar })
                    .collect(),
            };
            section.figures.push(chart.figure());

            let order_name = |order: &[usize]| order.iter().map(|&person| letter(person)).collect::<String>();
            let widest = by_person.iter().map(|rates| reading::gap(rates)).fold(0.0, f64::max);
            let gap = |(_, rates): &&(Vec<usize>, Vec<f64>)| reading::gap(rates);
            let fairest =
                seatings.iter().min_by(|one, other| gap(one).total_cmp(&gap(other))).expect("two seatings or more");
            section.notes.push(say!(
                "nim-seatings-sizes",
                skill = per_hundred(reading::gap(&means)),
                seating = per_hundred(widest)
            ));
            section.notes.push(say!(
                "nim-seatings-fairest",
                order = order_name(&fairest.0),
                gap = per_hundred(gap(&fairest))
            ));
            let row = |(order, rates): &(Vec<usize>, Vec<f64>)| {
                let cells =
                    order.iter().zip(rates).map(|(&person, rate)| format!("{} {}", letter(person), percent(*rate)));
                [order_name(order)].into_iter().chain(cells).collect()
            };
            let columns = [say!("nim-column-order")].into_iter().chain(seat_names(seats)).collect();
            section.tables.push(Table::new(say!("nim-seatings-chart"), columns, seatings.iter().map(row).collect()));
            section.procedure = say!("nim-seatings-procedure", seats = seats, orders = seatings.len());
            section.method = say!("nim-exact-method");
            Ok(section.into())
        })
    }
}
