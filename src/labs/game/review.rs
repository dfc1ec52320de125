//! What each move is worth, and which moves decided a game.

use super::Game;
use crate::say;
use crate::text::number::{percent, plain};
use crate::text::{list, sentences};
use crate::view::{Axis, Chart, Colour, Layer, Point, Report, Style, Unit as AxisUnit};
use asobi_analysis::stones::{Forcing, LineUp};
use asobi_analysis::{Depth, Evaluation, Player, Review, Unit, Values};
use asobi_common::pace::unpaced;
use asobi_common::stats::Work;
use asobi_rules::{Goal, Move, Replay};
use serde::Serialize;
use std::rc::Rc;

/// Values closer than this are equal.
const TIE: f64 = 1e-6;

/// One position with the worth of its moves.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Appraisal {
    /// How the game stands, and the best move.
    finding: String,
    /// Whether the values are exact or estimated, in a word.
    basis: String,
    exact: bool,
    /// The moves, best first.
    moves: Vec<ValuedMove>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct ValuedMove {
    play: String,
    label: String,
    /// What the move leaves the mover with, in words.
    worth: String,
    /// The same in a few characters, for a square of a board.
    short: String,
    best: bool,
    /// Whether the game went on with it.
    played: bool,
}

/// A whole game, finished or not.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct LookBack {
    moments: Vec<KeyMove>,
    report: Report,
}

/// A move worth a second look.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct KeyMove {
    /// `turning`, `costliest` or `kingmaker`.
    kind: &'static str,
    title: String,
    text: String,
    /// How many moves came before it.
    ply: usize,
}

impl LookBack {
    /// The same for paper, where the key moves lead nowhere.
    pub fn printed(mut self) -> Report {
        let lines = self.moments.into_iter().map(|moment| say!("fact", label = moment.title, value = moment.text));
        self.report.sections[0].notes.splice(0..0, lines);
        self.report
    }
}

impl Game {
    /// Values the moves of the position after `ply` moves. It runs on a worker.
    pub fn appraise(self: &Rc<Self>, replay: &Replay, ply: usize, depth: Depth) -> Work<Appraisal> {
        let (game, position) = (Rc::clone(self), replay.position_after(ply));
        let mover = position.turn().seat().expect("the game is not over");
        let played = replay.plies().get(ply).map(|next| next.played);
        let mut work = asobi_analysis::values(position, depth);
        Box::new(move || work().map(|values| game.appraisal(&values, mover, played)))
    }

    fn appraisal(&self, Values { position, moves }: &Values, mover: usize, played: Option<Move>) -> Appraisal {
        let top = moves.first().map_or(0.0, |best| best.after.seats[mover]);
        let is_best = |after: &Evaluation| after.seats[mover] >= top - TIE;
        let all_equal = moves.iter().all(|value| is_best(&value.after));
        let value = |value: &asobi_analysis::MoveValue| {
            let (worth, short) = self.worth(&value.after, mover);
            ValuedMove {
                play: self.look.spell(value.played),
                label: self.move_name(value.played),
                worth: if value.after.exact || !position.exact { worth } else { say!("review-about", worth = worth) },
                short,
                best: is_best(&value.after) && !all_equal,
                played: played == Some(value.played),
            }
        };
        let advice = match moves.as_slice() {
            [] | [_] => String::new(),
            _ if all_equal => say!("review-all-equal"),
            [best, ..] => say!("review-best", move = self.move_name(best.played)),
        };
        Appraisal {
            finding: sentences([self.standing(position), advice]),
            basis: say!(if position.exact { "review-exact" } else { "review-estimated" }),
            exact: position.exact,
            moves: moves.iter().map(value).collect(),
        }
    }

    /// Whether one seat loses and several win, so that players think of their chance of losing.
    pub(super) fn counts_losses(&self) -> bool {
        self.spec.design().goal == Goal::Loses && self.seats.len() > 2
    }

    /// A seat's chance of winning, or of losing where that [counts](Self::counts_losses).
    fn chance(&self, value: &Evaluation, seat: usize) -> f64 {
        let share = value.seats[seat];
        if self.counts_losses() { 1.0 - share * (self.seats.len() - 1) as f64 } else { share }.clamp(0.0, 1.0)
    }

    /// Whether the value is a forced win, draw or loss rather than a chance.
    pub(super) fn is_forced(&self, value: &Evaluation) -> bool {
        value.exact && self.seats.len() == 2 && self.spec.dice().is_none()
    }

    /// What a position is worth to a seat, in words and in a few characters.
    fn worth(&self, value: &Evaluation, seat: usize) -> (String, String) {
        let own = value.seats[seat];
        if Unit::of(&self.spec) == Unit::Discs {
            let lead = if value.exact { own } else { own.round() };
            let short = format!(
                "{}{}",
                if lead > 0.0 {
                    "+"
                } else if lead < 0.0 {
                    "−"
                } else {
                    "±"
                },
                plain(lead.abs())
            );
            return (say!("review-discs", lead = &short), short);
        }
        if self.is_forced(value) {
            let (id, sign) =
                [("review-loses", "×"), ("review-draws", "△"), ("review-wins", "○")][(own * 2.0).round() as usize];
            return (say!(id), sign.to_owned());
        }
        let short = format!("{:.0}%", self.chance(value, seat) * 100.0);
        // With dice, two moves often differ by less than one in a hundred.
        let chance =
            if value.exact && self.spec.dice().is_some() { percent(self.chance(value, seat)) } else { short.clone() };
        (say!(if self.counts_losses() { "review-loss-chance" } else { "review-win-chance" }, chance = chance), short)
    }

    /// How a position stands for everyone.
    fn standing(&self, value: &Evaluation) -> String {
        let leader = usize::from(value.seats[1] > value.seats[0]);
        let (name, lead) = (&self.seats[leader].name, value.seats[leader]);
        match Unit::of(&self.spec) {
            _ if self.is_forced(value) && (value.seats[0] - value.seats[1]).abs() < TIE => say!("review-forced-draw"),
            Unit::Discs if value.exact => say!("review-forced-discs", name = name, lead = lead),
            Unit::Discs if lead.round() == 0.0 => say!("review-level"),
            Unit::Discs => say!("review-lead", name = name, lead = lead.round()),
            _ if self.is_forced(value) => say!("review-forced-win", name = name),
            _ => {
                let chance = |seat: usize| format!("{} {}", self.seats[seat].name, self.worth(value, seat).1);
                let chances = list((0..self.seats.len()).map(chance));
                say!(if self.counts_losses() { "review-loss-chances" } else { "review-win-chances" }, chances = chances)
            }
        }
    }

    /// Values every position of a game. It runs on a worker.
    pub fn look_back(self: &Rc<Self>, replay: &Replay) -> Work<LookBack> {
        let (game, replay, mut work) = (Rc::clone(self), replay.clone(), asobi_analysis::review(replay));
        Box::new(move || work().map(|review| game.worded_review(&replay, &review)))
    }

    fn worded_review(&self, replay: &Replay, review: &Review) -> LookBack {
        let key_move = |kind, title, ply| KeyMove { kind, title, text: self.change(replay, review, ply), ply };
        let mut moments = Vec::from_iter(review.turning.map(|ply| key_move("turning", say!("review-turning"), ply)));
        let mut section = self.look.afterword.clone();
        for (seat, costliest) in self.seats.iter().zip(&review.costliest).filter(|(seat, _)| seat.robot.is_none()) {
            match *costliest {
                Some(ply) if review.turning == Some(ply) => {
                    moments[0].title = say!("review-turning-costliest", name = &seat.name);
                }
                Some(ply) => moments.push(key_move("costliest", say!("review-costliest", name = &seat.name), ply)),
                None if self.look.fated || review.plies.iter().all(|ply| ply.best.is_none()) => {}
                None => section.notes.push(say!("review-faultless", name = &seat.name)),
            }
        }
        moments.extend(self.kingmaker(replay));
        if self.look.fated {
            let winner = &self.seats[usize::from(review.positions[0].seats[1] > review.positions[0].seats[0])];
            section.finding = say!("parity-review-fated", name = &winner.name);
        } else if moments.is_empty() {
            (section.finding, section.notes) = (say!("review-no-turning-move"), self.look.afterword.notes.clone());
        }
        let start = &review.positions[0].seats;
        if review.positions.iter().any(|value| value.seats != *start) {
            let chart = self.chart(review);
            section.tables.push(crate::view::Table { folded: true, ..chart.table() });
            section.figures.push(chart.figure());
        }
        let exact = review.positions.iter().all(|value| value.exact);
        section.method = sentences([
            say!(if exact { "review-method-exact" } else { "review-method-estimated" }),
            say!("review-method"),
        ]);
        LookBack { moments, report: section.into() }
    }

    /// A move, what it did to its mover's prospects, and what was better.
    fn change(&self, replay: &Replay, review: &Review, ply: usize) -> String {
        let made = &replay.plies()[ply];
        let [before, after] = [ply, ply + 1].map(|at| self.worth(&review.positions[at], made.seat).0);
        let better = review.plies[ply].best.filter(|&best| best != made.played && review.plies[ply].cost > TIE);
        let change = say!("review-change", number = ply + 1, deed = self.deed(made), before = before, after = after);
        sentences([change].into_iter().chain(better.map(|best| say!("review-better", move = self.move_name(best)))))
    }

    fn chart(&self, review: &Review) -> Chart {
        let in_discs = Unit::of(&self.spec) == Unit::Discs;
        let line = |seat: usize| {
            let height = |value: &Evaluation| if in_discs { value.seats[seat] } else { self.chance(value, seat) };
            let points = review.positions.iter().enumerate().map(|(ply, value)| Point::new(ply as f64, height(value)));
            let colour = if in_discs { Colour::INK } else { Colour::nth(seat) };
            Layer::new(self.seats[seat].name.clone(), Style::Line, colour, points.collect())
        };
        let mut layers: Vec<Layer> = (0..if in_discs { 1 } else { self.seats.len() }).map(line).collect();
        let upright =
            |ply| Layer::new(say!("review-turning"), Style::Upright, Colour::MUTED, vec![Point::new(ply, 0.0)]);
        layers.extend(review.turning.map(|ply| upright(ply as f64 + 1.0)));
        let y = match self.counts_losses() {
            _ if in_discs => {
                Axis::new(say!("review-axis-lead", name = &self.seats[0].name), AxisUnit::Signed).reaching(&[-4.0, 4.0])
            }
            losses => Axis::new(say!(if losses { "review-axis-loss" } else { "review-axis-win" }), AxisUnit::Percent)
                .reaching(&[0.0, 1.0]),
        };
        Chart { title: say!("review-chart"), x: Axis::new(say!("review-axis-move"), AxisUnit::Whole), y, layers }
    }

    /// In the Nim lab, the first move by which a player who could not be safe chose who else would be.
    fn kingmaker(&self, replay: &Replay) -> Option<KeyMove> {
        let left = |ply| replay.position_after(ply).piles()[0];
        let game = LineUp::of(&self.spec, &vec![Player::Random; self.seats.len()]).filter(|_| self.look.nim);
        let forcing = game.map(|game| unpaced(async |pace| Forcing::new(&game?, pace).await))?.ok()?;
        let moment = |(ply, made): (usize, &asobi_rules::Ply)| {
            let favoured = forcing.favoured(left(ply), made.seat, left(ply) - left(ply + 1));
            let names = list(favoured.iter().map(|&seat| &self.seats[seat].name));
            let text = say!("review-kingmaker-favoured", number = ply + 1, deed = self.deed(made), names = names);
            (forcing.is_kingmaker(left(ply)) && !favoured.is_empty()).then(|| KeyMove {
                kind: "kingmaker",
                title: say!("review-kingmaker"),
                text,
                ply,
            })
        };
        replay.plies().iter().enumerate().find_map(moment)
    }
}
