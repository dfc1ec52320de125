//! Seats, the order of turns and the goal, for every family.

use asobi_common::input::Named;
use asobi_common::{Result, problem};

/// The most seats in a game. A board has at most [`board::MAX_SEATS`](crate::board::MAX_SEATS).
pub const MAX_SEATS: usize = 6;

/// A set of seats, which are counted from 0. Bit `n` is seat `n`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Seats(pub u8);

impl Seats {
    /// No seat.
    pub const NONE: Self = Self(0);

    /// One seat.
    pub const fn only(seat: usize) -> Self {
        Self(1 << seat)
    }

    /// Every seat of a game with `count` of them. As winners, this is a draw.
    pub const fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    /// Whether the seat is one of these.
    pub const fn contains(self, seat: usize) -> bool {
        self.0 >> seat & 1 == 1
    }

    /// The seats, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        (0..MAX_SEATS).filter(move |&seat| self.contains(seat))
    }

    /// A seat's part of the game's one point, if these are the winners.
    pub fn share(self, seat: usize) -> f64 {
        if self.contains(seat) { 1.0 / f64::from(self.0.count_ones()) } else { 0.0 }
    }
}

impl FromIterator<usize> for Seats {
    fn from_iter<I: IntoIterator<Item = usize>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |set, seat| set | 1 << seat))
    }
}

/// What finishing does to a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// Whoever finishes wins.
    #[default]
    Wins,
    /// Whoever finishes loses, and all the others win.
    Loses,
}

impl Named for Goal {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::Wins, "wins"), (Self::Loses, "loses")];
}

/// The order of turns. The default is each seat in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    /// The seats of the first turns.
    pub opening: Vec<usize>,
    /// The seats of the turns after those, repeated for ever. It holds every seat; empty stands for 0, 1, ….
    pub cycle: Vec<usize>,
}

impl Order {
    /// The most turns in the opening, and in the cycle.
    pub const MAX_TURNS: usize = 60;

    /// The seat of every turn, without end.
    pub fn turns(&self, seats: usize) -> impl Iterator<Item = usize> + '_ {
        let usual = 0..if self.cycle.is_empty() { seats } else { 0 };
        self.opening.iter().copied().chain(self.cycle.iter().copied().chain(usual).cycle())
    }
}

/// A place in the order of turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clock(u8);

/// A checked number of seats, order and goal.
#[derive(Clone, Debug)]
pub(crate) struct Seating {
    pub count: usize,
    pub goal: Goal,
    /// The turns of the opening and one cycle.
    pub length: usize,
    /// The seat at each clock, and the clock after it. Every `u8` is an index, which saves a bounds check a move.
    turns: [(u8, Clock); 256],
}

impl Seating {
    pub fn new(count: usize, most: usize, order: &Order, goal: Goal) -> Result<Self> {
        if !(2..=most).contains(&count) {
            return Err(problem!("out-of-range", min = 2, max = most).in_field("seats"));
        }
        let Order { opening, cycle } = order;
        if opening.len().max(cycle.len()) > Order::MAX_TURNS {
            return Err(problem!("list-length", min = 0, max = Order::MAX_TURNS).in_field("order"));
        }
        if opening.iter().chain(cycle).any(|&seat| seat >= count) {
            return Err(problem!("order-unknown-seat", seats = count).in_field("order"));
        }
        if let Some(seat) = (0..count).find(|seat| !cycle.is_empty() && !cycle.contains(seat)) {
            return Err(problem!("order-misses-seat", seat = seat + 1).in_field("order"));
        }
        let length = opening.len() + if cycle.is_empty() { count } else { cycle.len() };
        let mut turns = [(0, Clock(0)); 256];
        for (index, seat) in order.turns(count).take(length).enumerate() {
            turns[index] = (seat as u8, Clock(if index + 1 < length { index + 1 } else { opening.len() } as u8));
        }
        Ok(Self { count, goal, length, turns })
    }

    #[inline(always)]
    pub fn seat(&self, clock: Clock) -> usize {
        self.turns[usize::from(clock.0)].0.into()
    }

    #[inline(always)]
    pub fn next(&self, clock: Clock) -> Clock {
        self.turns[usize::from(clock.0)].1
    }

    #[inline(always)]
    pub fn draw(&self) -> Seats {
        Seats::all(self.count)
    }

    /// Who wins when these seats finish together. If that is all of them, it is a draw.
    #[inline(always)]
    pub fn winners(&self, finishers: Seats) -> Seats {
        if self.goal == Goal::Wins || finishers == self.draw() { finishers } else { Seats(self.draw().0 ^ finishers.0) }
    }
}
