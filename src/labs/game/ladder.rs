//! A ladder for one player: stages built from a rule, each with a fresh start that can be won.

use super::seats::{self, NAMED_ROBOTS};
use super::{Game, OWN_LOOK, at_once, words};
use crate::say;
use crate::view::{Address, Draft, Link, Surface, draft};
use asobi_analysis::{Depth, Evaluation, Unit, Values, values};
use asobi_common::stats::{Generator, Step, Work};
use asobi_rules::{Family, Position, Replay, Turn};
use rand::RngExt;
use serde::Serialize;
use std::rc::Rc;

/// How a stage is made harder than the one before.
struct Rung {
    /// Which of the named robots plays.
    robot: usize,
    /// The piles, as a share of the author's.
    size: f64,
    /// The [edge](Game::edge) that its start should give the player.
    edge: f64,
}

const RUNGS: [Rung; 5] = [
    Rung { robot: 0, size: 0.5, edge: 0.85 },
    Rung { robot: 1, size: 0.7, edge: 0.75 },
    Rung { robot: 1, size: 0.9, edge: 0.62 },
    Rung { robot: 2, size: 1.1, edge: 0.55 },
    Rung { robot: 2, size: 1.4, edge: 0.4 },
];
/// How many stages a ladder has.
pub const STAGES: usize = RUNGS.len();
/// The starts that are compared, and the most that are tried while none can be won.
const TRIES: usize = 10;
const MOST_TRIES: usize = 80;
const PLAYOUTS: u32 = 500;
/// A pile grows no larger, unless the author's is.
const MOST_STONES: u32 = 200;

/// One stage, ready to play.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Stage {
    /// Its start.
    surface: Surface,
    /// The game; or one for each side, where choosing the side is the puzzle.
    sides: Vec<Link>,
}

/// A start, and the seat that the player takes.
#[derive(Clone)]
struct Start {
    replay: Replay,
    seat: usize,
}

/// Values a start. With dice, random games tell a head start well enough, and far sooner than solving each.
fn judge(position: &Position, generator: &mut Generator) -> Work<Values> {
    if position.spec().dice().is_none() {
        return values(position, Depth::Quick);
    }
    let mut seats = vec![0.0; position.spec().seats()];
    position.play_out(PLAYOUTS, generator, &mut |end| {
        end.winners.iter().for_each(|seat| seats[seat] += end.winners.share(seat) / f64::from(PLAYOUTS));
    });
    at_once(Values { position: Evaluation { seats, exact: false }, moves: Vec::new() })
}

impl Game {
    /// Builds the stage `index`, or nothing if no start was found that can be won. It runs on a worker.
    pub fn stage(self: Rc<Self>, index: usize, setup: Draft, mut generator: Generator) -> Work<Option<Stage>> {
        let rung = &RUNGS[index.min(STAGES - 1)];
        let (mut tries, mut best, mut judging) = (0, None::<(f64, Start)>, None::<(Start, Work<Values>)>);
        Box::new(move || {
            if let Some((start, work)) = &mut judging {
                let Step::Done(values) = work() else { return Step::Working((tries as f64 / TRIES as f64).min(0.95)) };
                let miss = self.edge(start, &values).map(|edge| (edge - rung.edge).abs());
                if let Some(miss) = miss.filter(|miss| best.as_ref().is_none_or(|(least, _)| miss < least)) {
                    best = Some((miss, start.clone()));
                }
                judging = None;
            }
            if tries >= MOST_TRIES || (tries >= TRIES && best.is_some()) {
                return Step::Done(best.as_ref().map(|(_, start)| self.staged(start, index, &setup)));
            }
            tries += 1;
            match self.vary(rung, tries, &mut generator) {
                Some(start) if self.side_decides() => return Step::Done(Some(self.staged(&start, index, &setup))),
                Some(start) => judging = Some((start.clone(), judge(start.replay.position(), &mut generator))),
                None => {}
            }
            Step::Working((tries as f64 / TRIES as f64).min(0.95))
        })
    }

    /// Whether one of two sides can always force a win, so that any start can be won by choosing that side.
    fn side_decides(&self) -> bool {
        matches!(self.spec.family(), Family::Stones(stones) if stones.dice.is_none()) && self.seats.len() == 2
    }

    /// A random start: other piles, a few pieces already placed, or a head start.
    fn vary(&self, rung: &Rung, tries: usize, generator: &mut Generator) -> Option<Start> {
        let (mut design, seats) = (self.spec.design().clone(), self.seats.len());
        let (seat, mut opening) = (generator.random_range(0..seats), 0);
        match &mut design.family {
            Family::Stones(stones) => {
                for pile in &mut stones.piles {
                    let varied = (f64::from(*pile) * rung.size * generator.random_range(0.85..1.15)).ceil() as u32;
                    *pile = (varied + generator.random_range(0..=1 + tries as u32 / 8)).min(MOST_STONES.max(*pile));
                }
            }
            Family::Race(race) => {
                let (lead, to_player) = (generator.random_range(0..=race.length / 3), generator.random_bool(rung.edge));
                race.start = (0..seats).map(|other| if (other == seat) == to_player { lead } else { 0 }).collect();
            }
            Family::Board(_) | Family::Reversi(_) => opening = generator.random_range(2..=seats + 2 + tries / 8),
        }
        let mut replay = Replay::start(&design.check().ok()?);
        for _ in 0..opening {
            replay.apply(replay.position().random_move(generator)?);
        }
        let (position, mover) = (replay.position(), replay.position().turn().seat()?);
        let ends_at_once =
            position.legal().into_iter().any(|first| matches!(position.after(first).turn(), Turn::Over(_)));
        // A first move that ends the game is no puzzle, but some rules allow nothing else.
        (!ends_at_once || tries > MOST_TRIES / 2)
            .then(|| Start { seat: if opening > 0 { mover } else { seat }, replay: replay.clone() })
    }

    /// How much a start favours the player, from 0 to 1 with a half for an even game; `None` if it may not be winnable.
    fn edge(&self, start: &Start, Values { position, moves }: &Values) -> Option<f64> {
        let (own, seats) = (position.seats[start.seat], self.seats.len() as f64);
        if Unit::of(&self.spec) == Unit::Discs {
            return (own > 0.0).then_some(0.5 + own / 40.0);
        }
        if self.is_forced(position) {
            // The fewer first moves keep the win, the harder it is.
            let keeping = moves.iter().filter(|value| value.after.seats[start.seat] > 0.75).count();
            return (own > 0.75).then_some(0.4 + 0.6 * keeping as f64 / moves.len() as f64);
        }
        let (even, most) = (1.0 / seats, if self.counts_losses() { 1.0 / (seats - 1.0) } else { 1.0 });
        let edge = if own > even { 0.5 + 0.5 * (own - even) / (most - even) } else { 0.5 * own / even };
        // Dice give everyone a chance, and an exact chance is one; an estimate must at least look even.
        (edge >= if position.exact || self.spec.dice().is_some() { 0.25 } else { 0.5 }).then_some(edge)
    }

    fn staged(&self, Start { replay, seat }: &Start, index: usize, setup: &Draft) -> Stage {
        let (spec, robot) = (replay.spec(), NAMED_ROBOTS[RUNGS[index.min(STAGES - 1)].robot].0);
        let moves: Vec<String> = replay.plies().iter().map(|ply| ply.played.to_string()).collect();
        let mut rivals: Vec<String> = self.look.rivals.iter().map(|(face, name)| format!("{face}{name}")).collect();
        rivals.rotate_left(index.checked_rem(self.look.rivals.len()).unwrap_or(0));
        let own = |key| format!("{OWN_LOOK}.{key}");
        let side = |seat: usize| {
            let mut settings = draft(&[(&own("signs"), &"")]);
            settings.extend(
                setup
                    .iter()
                    .filter(|(key, _)| key.starts_with(&own("")))
                    .map(|(key, value)| (key.clone(), value.clone())),
            );
            settings.extend(draft(&[
                ("rule", spec),
                ("moves", &moves.join(" ")),
                (&own("challenge"), &"yes"),
                (&own("rivals"), &rivals.join(",")),
            ]));
            settings.extend(seats::one_against(spec.seats(), seat, robot));
            let label = say!("ladder-side", side = words::seat_label(spec, seat));
            Link { label, address: Address::new("make/play", settings).to_string() }
        };
        let shown = Game { spec: spec.clone(), seats: self.seats.clone(), look: self.look.clone() };
        let sides = if self.side_decides() { vec![side(0), side(1)] } else { vec![side(*seat)] };
        Stage { surface: shown.surface(replay, replay.plies().len()), sides }
    }
}
