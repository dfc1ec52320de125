//! A look back over one game: the engine's evaluation move by move, and the move that turned it.

use super::board::{self, move_name};
use super::fields::{self, side_name};
use super::reading::sided_bars;
use crate::say;
use crate::view::{Axis, Chart, Colour, Draft, Figure, Layer, Link, Point, Report, Section, Style, Surface, Unit};
use asobi_common::stats::Work;
use asobi_reversi::Game;
use asobi_reversi::engine::{self, Review};

/// `seating` says who is a computer, for the link that tries the game again.
pub fn review(game: Game, seating: Draft) -> Work<Report> {
    let mut work = engine::review((0..=game.plies().len()).map(|plies| game.position_after(plies)).collect());
    Box::new(move || work().map(|review| section(&game, &review, &seating).into()))
}

fn outlook(black_lead: f64) -> String {
    match black_lead.round() {
        0.0 => say!("othello-level"),
        lead => say!("othello-lead", side = side_name(fields::favoured(lead)), lead = lead.abs()),
    }
}

fn section(game: &Game, review: &Review, seating: &Draft) -> Section {
    let leads = &review.black_leads;
    let points: Vec<Point> = leads.iter().enumerate().map(|(plies, lead)| Point::new(plies as f64, *lead)).collect();
    let mut chart = Chart {
        title: say!("othello-review-chart"),
        x: Axis::new(say!("othello-axis-move"), Unit::Whole),
        y: Axis::new(say!("othello-axis-lead"), Unit::Signed).reaching(&[-4.0, 4.0]),
        layers: vec![Layer::new(String::new(), Style::Line, Colour::INK, points.clone())],
    };
    let mut section = Section::new(String::new(), say!("othello-no-turning-move"));
    section.tables.push(chart.table());
    chart.layers = sided_bars(&points, |point| point.y, "othello-ahead");

    if let Some(index) = review.turning_point {
        let (before, after) = (outlook(leads[index]), outlook(leads[index + 1]));
        section.finding = say!("othello-turning", move = move_name(game, index), before = before, after = after);
        let marked = vec![Point::new(index as f64 + 1.0, 0.0)];
        chart.layers.push(Layer::new(say!("othello-turning-move"), Style::Upright, Colour::nth(1), marked));
        section.figures.extend(review.verdicts[index].choice.map(|advised| Figure::Position {
            title: say!("othello-advised", number = index + 1, square = advised.to_string()),
            surface: Surface::Board(board::board(game, index, Some(advised.at))),
        }));
        let mut settings = board::settings(game, index);
        settings.extend(seating.clone());
        section.next.push(Link::new(say!("othello-next-retry"), "othello/play", settings));
    }
    section.figures.insert(0, chart.figure());
    section.method = say!("othello-review-method");
    section
}
