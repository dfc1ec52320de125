//! Stones with no dice and no twist, taken in the usual order: one pile for any seats, or any piles for two.

use super::{Tuned, not_here};
use crate::playout::Agent;
use crate::stones::{self, Ending, LineUp, Solver, Stuck};
use crate::verdict::Note;
use crate::{Depth, Evaluation, MoveValue, Odds, Player, Values};
use asobi_common::Result;
use asobi_common::stats::{Step, Work};
use asobi_rules::{AnyRules, Family, Goal, Layout, Move, Order, Position, Seats, Spec, TakeRule, Turn};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// Steps of the stones solvers that take as long as one unit of effort.
const STEPS_PER_EFFORT: u64 = 8;

pub struct Stones {
    spec: Spec,
    piles: Vec<u32>,
    take: TakeRule,
    seats: usize,
    goal: Goal,
    stuck_finishes: bool,
    duel: OnceCell<Option<Rc<Solver>>>,
    /// The table of the last line-up that was asked about.
    nim: RefCell<Option<Rc<stones::Odds>>>,
}

impl Stones {
    pub fn of(spec: &Spec) -> Option<Self> {
        let (Family::Stones(fields), AnyRules::Stones(rules)) = (spec.family(), spec.rules()) else { return None };
        let (stuck_finishes, goal) = (fields.stuck_finishes && rules.take().smallest() > 1, spec.design().goal);
        let plain = asobi_rules::Stones {
            stuck_finishes: fields.stuck_finishes,
            ..asobi_rules::Stones::new(&fields.piles, &fields.take)
        };
        let is_known = if spec.seats() == 2 {
            !stuck_finishes || goal == Goal::Loses
        } else {
            !stuck_finishes && fields.piles.len() == 1
        };
        (is_known && *fields == plain && spec.design().order == Order::default()).then(|| Self {
            spec: spec.clone(),
            piles: fields.piles.clone(),
            take: rules.take().clone(),
            seats: spec.seats(),
            goal,
            stuck_finishes,
            duel: OnceCell::new(),
            nim: RefCell::new(None),
        })
    }

    fn ending(&self) -> Ending {
        match self.goal {
            Goal::Wins => Ending::LastMoverWins,
            Goal::Loses if self.stuck_finishes => Ending::StuckLoses,
            Goal::Loses => Ending::LastMoverLoses,
        }
    }

    fn duel_start(&self) -> Option<stones::Position> {
        stones::Position::new(&self.piles, 2).ok().filter(|_| self.seats == 2)
    }

    fn duel(&self) -> Option<Rc<Solver>> {
        let solve = || Solver::new(&self.take, self.ending(), &self.duel_start()?).ok().map(Rc::new);
        self.duel.get_or_init(solve).clone()
    }

    /// The game as the Nim lab sees it, with a best player for each that the lab does not have.
    fn line_up(&self, players: &[Player]) -> Option<Result<LineUp>> {
        let players: Vec<_> =
            players.iter().map(|&player| if player.plays_nim() { player } else { Player::Best }).collect();
        LineUp::of(&self.spec, &players)
    }

    fn nim(&self, players: &[Player]) -> Option<Rc<stones::Odds>> {
        let (line_up, mut last) = (self.line_up(players)?.ok()?, self.nim.borrow_mut());
        if last.as_ref().is_none_or(|last| last.line_up().players() != line_up.players()) {
            *last = stones::Odds::new(&line_up).ok().map(Rc::new);
        }
        last.clone()
    }

    fn nim_odds(&self, table: &stones::Odds, stones: u32, mover: usize) -> Odds {
        let winners = |last| {
            if self.goal == Goal::Wins {
                Seats::only(last)
            } else {
                (0..self.seats).filter(|&seat| seat != last).collect()
            }
        };
        Odds::of_endings(self.seats, (0..self.seats).map(winners).zip(table.last_taker(stones, mover).iter().copied()))
    }

    fn evaluate(&self, piles: &[u32], mover: usize) -> Option<Evaluation> {
        Some(match self.duel() {
            Some(duel) => Evaluation::won_by(Seats::only(if duel.wins(piles) { mover } else { 1 - mover }), 2),
            None => {
                let table = self.nim(&vec![Player::Best; self.seats])?;
                Evaluation { seats: self.nim_odds(&table, piles[0], mover).share, exact: true }
            }
        })
    }
}

fn piles(position: &Position) -> Vec<u32> {
    let Layout::Piles { piles, .. } = position.layout() else { unreachable!("a game of stones") };
    piles
}

fn ready<T: Clone + 'static>(answer: T) -> Work<T> {
    Box::new(move || Step::Done(answer.clone()))
}

impl Tuned for Stones {
    fn check(&self, players: &[Player], seat: usize) -> Result<()> {
        let line_up = self.line_up(players).filter(|_| players[seat].plays_nim());
        stones::Odds::cost(&line_up.ok_or_else(|| not_here(players[seat]))??).map(drop)
    }

    fn agent(&self, players: &[Player], seat: usize) -> Option<Agent> {
        let player = players[seat];
        let from_table = || {
            let table = self.nim(players)?;
            Some(Agent::Guided(Rc::new(move |position, generator| {
                let mover = position.turn().seat().expect("the game is not over");
                let count = table.choose(piles(position)[0], mover, generator).expect("the game is not over");
                Move::Take { pile: 0, also: None, count }
            })))
        };
        let from_duel = || {
            let duel = self.duel()?;
            Some(Agent::Guided(Rc::new(move |position, generator| {
                let position = stones::Position::new(&piles(position), 2).expect("piles within the limits");
                let chosen = duel.choose(&position, player.slip_chance(), generator).expect("the game is not over");
                Move::Take { pile: chosen.pile as u8, also: None, count: chosen.take }
            })))
        };
        match player {
            Player::Perfect(_) => from_duel(),
            Player::Strong => from_duel().or_else(from_table),
            Player::Best if players.iter().all(|player| player.is_faultless()) => from_table().or_else(from_duel),
            _ if player.plays_nim() => from_table(),
            _ => None,
        }
    }

    fn skilled(&self, _: Depth) -> Option<Agent> {
        self.agent(&vec![Player::Strong; self.seats], 0)
    }

    fn odds(&self, players: &[Player], effort: u64) -> Option<Work<Odds>> {
        let affordable = |steps: Result<u64>| steps.is_ok_and(|steps| steps / STEPS_PER_EFFORT <= effort);
        let faultless = players.iter().all(|player| player.is_faultless());
        if faultless
            && self.duel_start().is_some_and(|start| affordable(Solver::cost(&self.take, self.ending(), &start)))
        {
            return Some(ready(Odds::certain(2, Seats::only(usize::from(!self.duel()?.wins(&self.piles))))));
        }
        let is_known = players.iter().all(|player| player.plays_nim());
        if !is_known || !affordable(stones::Odds::cost(&self.line_up(players)?.ok()?)) {
            return None;
        }
        Some(ready(self.nim_odds(&*self.nim(players)?, self.piles[0], 0)))
    }

    fn values(&self, position: &Position, _: Depth) -> Option<Work<Values>> {
        let Turn::Seat(seat) = position.turn() else { return None };
        let value = |played: Move| {
            let next = position.after(played);
            let after = match next.turn() {
                Turn::Over(winners) => Evaluation::won_by(winners, self.seats),
                turn => self.evaluate(&piles(&next), turn.seat()?)?,
            };
            Some(MoveValue { played, after })
        };
        Some(ready(Values::of_moves(seat, position.legal().into_iter().rev().map(value).collect::<Option<_>>()?)))
    }

    fn notes(&self) -> Vec<Note> {
        let Some(Stuck { most_left }) = Stuck::under(&self.take) else { return Vec::new() };
        let smallest = self.take.smallest();
        let exact_fit = |count: &u32| count.is_multiple_of(smallest);
        let never = self.piles.iter().all(exact_fit) && self.take.takes(largest(&self.piles)).iter().all(exact_fit);
        if never { Vec::new() } else { vec![Note::Stuck { most_left, stuck_finishes: self.stuck_finishes }] }
    }

    /// Counted in smallest takes, every take is one more than a multiple of the seats, so the last taker is fixed.
    fn is_foregone(&self) -> bool {
        let smallest = self.take.smallest();
        let keeps_the_count =
            |take: &u32| take.is_multiple_of(smallest) && (take / smallest) as usize % self.seats == 1;
        self.take.takes(largest(&self.piles)).iter().all(keeps_the_count)
    }
}

fn largest(piles: &[u32]) -> u32 {
    piles.iter().copied().max().unwrap_or(0)
}
