//! Arbitrary designs of every family. Many are refused, as a user's would be.

use asobi_common::input::Named;
use asobi_common::stats::{Generator, Seed};
use asobi_reversi::{DoubleMove, Rule, When};
use asobi_rules::{Board, Design, Family, Order, Race, Reversi, Spec, Stones};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

const DICE: [&str; 8] = ["1d6", "2d4", "1d3", "1d6-2", "1d4!", "3", "2d6kh1", "1d2*2"];

fn named<T: Named>(random: &mut Generator) -> T {
    T::NAMES.choose(random).unwrap().0
}

fn some(random: &mut Generator, count: std::ops::Range<usize>, below: u32) -> Vec<u32> {
    (0..random.random_range(count)).map(|_| random.random_range(0..below)).collect()
}

fn seated(random: &mut Generator, seats: usize, family: Family) -> Design {
    let mut order = Order::default();
    if random.random_bool(0.5) {
        let mut turns = || some(random, 0..4, seats as u32).into_iter().map(|seat| seat as usize);
        order = Order { opening: turns().collect(), cycle: turns().chain(0..seats).collect() };
        order.cycle.shuffle(random);
    }
    Design { seats, order, goal: named(random), family }
}

pub fn stones(random: &mut Generator) -> Design {
    let stones = Stones {
        piles: some(random, 1..4, 14),
        take: ["1-3", "2,3", "odd", "1,4,9", "k => k > 0", "5"].choose(random).unwrap().to_string(),
        dice: random.random_bool(0.4).then(|| DICE.choose(random).unwrap().to_string()),
        at_most_double: random.random_bool(0.25),
        no_repeat: random.random_bool(0.25),
        at_most_half: random.random_bool(0.25),
        two_piles: random.random_bool(0.25),
        stuck_finishes: random.random_bool(0.25),
    };
    let seats = random.random_range(2..=6);
    seated(random, seats, Family::Stones(stones))
}

pub fn board(random: &mut Generator) -> Design {
    let (seats, most) = (random.random_range(2..=4), *[4, 4, 8, 15].choose(random).unwrap());
    let (width, height) = (random.random_range(1..=most), random.random_range(1..=most));
    let filled = *[0.0, 0.1, 0.4].choose(random).unwrap();
    let mut cell =
        |_| if random.random_bool(filled) { char::from(b"#1234"[random.random_range(0..=seats)]) } else { '.' };
    let rows = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
    let line = random.random_bool(0.8).then(|| random.random_range(2..=most.min(6)));
    let board = Board { rows, place: named(random), line };
    seated(random, seats, Family::Board(board))
}

pub fn race(random: &mut Generator) -> Design {
    let (seats, length) = (random.random_range(2..=6), random.random_range(1..30));
    let mut race = Race {
        length,
        dice: DICE.choose(random).unwrap().to_string(),
        start: some(random, 0..3, length),
        jumps: some(random, 0..5, length).into_iter().zip(some(random, 4..5, length + 1)).collect(),
        rests: some(random, 0..4, length),
        overshoot: named(random),
        choice: named(random),
        bust: Vec::new(),
    };
    if race.choice == asobi_rules::Choice::Push {
        race.bust = some(random, 0..3, 5).into_iter().map(|total| total as i32).collect();
    }
    seated(random, seats, Family::Race(race))
}

pub fn reversi(random: &mut Generator) -> Design {
    let when = *[When::Turn(1), When::Turn(4), When::Every, When::Choice].choose(random).unwrap();
    let rule = Rule {
        size: *Rule::SIZES.choose(random).unwrap(),
        double_move: random.random_bool(0.7).then(|| DoubleMove { side: named(random), when }),
        corners: random.random_range(0..=4),
        komi: f64::from(random.random_range(-5..=5)) / 2.0,
        empties: named(random),
    };
    Design::new(Family::Reversi(Reversi { rule, start: None }))
}

pub const FAMILIES: [fn(&mut Generator) -> Design; 4] = [stones, board, race, reversi];

/// The first `count` designs of a family that are accepted, each with a generator to play it by.
pub fn specs(family: fn(&mut Generator) -> Design, count: usize) -> impl Iterator<Item = (Spec, Generator)> {
    let accepted = (0..).filter_map(move |number| {
        let mut random = Seed(1).stream(number);
        Some((family(&mut random).check().ok()?, random))
    });
    accepted.take(count)
}
