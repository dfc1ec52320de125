//! The orders of turns that have a name, for any number of seats.

use asobi_common::input::Named;
use asobi_rules::{Design, Order};

/// An order of turns that one tap chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// 1, 2, 1, 2, …
    InTurn,
    /// 1, 1, 2, 1, 2, …
    FirstTwice,
    /// 1, 2, 2, 1, 1, …
    Pairs,
    /// 1, 2, 3, 3, 2, 1, …
    ThereAndBack,
}

impl Named for Pattern {
    const NAMES: &'static [(Self, &'static str)] = &[
        (Self::InTurn, "in-turn"),
        (Self::FirstTwice, "first-twice"),
        (Self::Pairs, "pairs"),
        (Self::ThereAndBack, "there-and-back"),
    ];
}

impl Pattern {
    /// The patterns that differ for so many seats. For two, there and back is the same as pairs.
    pub fn all(seats: usize) -> impl Iterator<Item = Self> {
        Self::NAMES.iter().map(|(pattern, _)| *pattern).filter(move |&one| seats > 2 || one != Self::ThereAndBack)
    }

    /// The pattern that a rule's turns follow, however they are written.
    pub fn of(design: &Design) -> Option<Self> {
        Self::all(design.seats).find(|pattern| agree(&pattern.order(design.seats), &design.order, design.seats))
    }

    /// The pattern for so many seats.
    pub fn order(self, seats: usize) -> Order {
        let from_second = (1..seats).chain([0]);
        let (opening, cycle) = match self {
            Self::InTurn => (vec![], vec![]),
            Self::FirstTwice => (vec![0, 0], from_second.collect()),
            Self::Pairs => (vec![0], from_second.flat_map(|seat| [seat; 2]).collect()),
            Self::ThereAndBack => (vec![], (0..seats).chain((0..seats).rev()).collect()),
        };
        Order { opening, cycle }
    }
}

/// The turns that repeat, written out.
pub fn cycle(design: &Design) -> Vec<usize> {
    if design.order.cycle.is_empty() { (0..design.seats).collect() } else { design.order.cycle.clone() }
}

/// The rule's order, carried over to another number of seats.
pub fn reseated(design: &Design, seats: usize) -> Order {
    if let Some(pattern) = Pattern::of(design) {
        return pattern.order(seats);
    }
    let staying = |turns: Vec<usize>| turns.into_iter().filter(|&seat| seat < seats);
    Order {
        opening: staying(design.order.opening.clone()).collect(),
        cycle: staying(cycle(design)).chain(design.seats..seats).collect(),
    }
}

/// Whether two orders give the same turns. Those that agree through an opening and both cycles agree for ever.
pub fn agree(one: &Order, other: &Order, seats: usize) -> bool {
    one.turns(seats).zip(other.turns(seats)).take(3 * Order::MAX_TURNS).all(|(one, other)| one == other)
}
