//! Every way to seat the same players, so that skill and seat can be told apart.

use super::fields::{self, ARTICLE_STONES, Rules, Spread, points, seat_names, seats_at};
use crate::labs::{Built, Experiment, Guesses, Predictable};
use crate::say;
use crate::text::{letter, list, number::percent};
use crate::view::{Axis, Chart, Colour, Form, Layer, Point, Report, Section, Style, Table, Unit};
use asobi_analysis::stones::{LineUp, Odds, Player, affordable};
use asobi_common::Result;
use asobi_common::stats::Tally;
use std::rc::Rc;

struct Seatings(LineUp);

pub fn set_up(form: &mut Form) -> Option<Built> {
    let stones = fields::stones(form, ARTICLE_STONES);
    let players = fields::players(form, &[Player::Mod4, Player::Random, Player::Random]);
    let line_up = Rules::read_rare(form)?.line_up(form, stones, &players)?;
    let count: u64 = (1..=players.len() as u64).product();
    form.check("stones", affordable(Odds::cost(&line_up).ok()? * count, "stones"));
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
        let name =
            |(person, player): (usize, &Player)| format!("{} {}", letter(person), fields::players_name(&[*player]));
        self.0.players().iter().enumerate().map(name).collect()
    }

    /// Each seat's loss rate when people sit in this order.
    fn rates(&self, order: &[usize]) -> Result<Vec<f64>> {
        let (game, seat_of) = (&self.0, |person| seat_of(order, person));
        let players: Vec<Player> =
            order.iter().map(|&person| fields::reseated(game.players()[person], seat_of)).collect();
        Ok(Odds::new(&LineUp::new(game.stones(), game.rule(), game.goal(), &players)?)?.loss(game.stones(), 0))
    }
}

fn seat_of(order: &[usize], person: usize) -> usize {
    order.iter().position(|&other| other == person).expect("everyone has a seat")
}

impl Predictable for Seatings {
    fn ask(&self, form: &mut Form) {
        fields::seat_choice(form, "safest", self.people(), None);
    }
}

impl Experiment for Seatings {
    fn report(&self, _: &[Tally], guesses: &Guesses) -> Result<Report> {
        let (seats, people) = (self.0.seats(), self.people());
        let seatings: Vec<(Vec<usize>, Vec<f64>)> =
            orders(seats).into_iter().map(|order| Ok((order.clone(), self.rates(&order)?))).collect::<Result<_>>()?;
        let of_person =
            |person: usize| seatings.iter().map(|(order, rates)| rates[seat_of(order, person)]).collect::<Vec<_>>();
        let by_person: Vec<Vec<f64>> = (0..seats).map(of_person).collect();
        let means: Vec<f64> = by_person.iter().map(|rates| rates.iter().sum::<f64>() / rates.len() as f64).collect();
        let spread = Spread::of(&means);
        let safest = seats_at(&means, spread.low);
        let safest_names = list(safest.iter().map(|&person| &people[person]));
        let finding = match spread.is_even() {
            true => say!("nim-seatings-even", orders = seatings.len()),
            false => {
                say!("nim-seatings-finding", orders = seatings.len(), names = &safest_names, rate = percent(spread.low))
            }
        };

        let mut section = Section::new(fields::game_name(&self.0), finding);
        section.marks.extend(guesses.mark("safest", safest_names, |guess| fields::is_among(guess, &safest)));
        let dots = by_person.iter().enumerate().map(|(person, rates)| {
            Layer::new(
                people[person].clone(),
                Style::Dots,
                Colour::nth(person),
                rates.iter().map(|rate| Point::new(person as f64, *rate)).collect(),
            )
        });
        let mean_points = means.iter().enumerate().map(|(person, mean)| Point::new(person as f64, *mean)).collect();
        let chart = Chart {
            title: say!("nim-seatings-chart"),
            x: Axis::categories(String::new(), (0..seats).map(letter).collect()),
            y: Axis::new(say!("nim-axis-loss"), Unit::Percent).reaching(&[0.0]),
            layers: [Layer::new(say!("nim-seatings-mean"), Style::Ticks, Colour::MUTED, mean_points)]
                .into_iter()
                .chain(dots)
                .collect(),
        };
        section.figures.push(chart.figure());

        let order_name = |order: &[usize]| order.iter().map(|&person| letter(person)).collect::<String>();
        let widest = by_person.iter().map(|rates| Spread::of(rates).gap()).fold(0.0, f64::max);
        let gap = |(_, rates): &&(Vec<usize>, Vec<f64>)| Spread::of(rates).gap();
        let fairest =
            seatings.iter().min_by(|one, other| gap(one).total_cmp(&gap(other))).expect("two seatings or more");
        section.notes.push(say!("nim-seatings-sizes", skill = points(spread.gap()), seating = points(widest)));
        section.notes.push(say!("nim-seatings-fairest", order = order_name(&fairest.0), gap = points(gap(&fairest))));
        let row = |(order, rates): &(Vec<usize>, Vec<f64>)| {
            let cells = order.iter().zip(rates).map(|(&person, rate)| format!("{} {}", letter(person), percent(*rate)));
            [order_name(order)].into_iter().chain(cells).collect()
        };
        let columns = [say!("nim-column-order")].into_iter().chain(seat_names(seats)).collect();
        section.tables.push(Table::new(chart.title, columns, seatings.iter().map(row).collect()));
        section.method = say!("nim-exact-method");
        Ok(section.into())
    }
}
