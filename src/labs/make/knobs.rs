//! Which knobs each family has.

use super::change::{self, toggle};
use super::knob::{Knob, Panel, Shelf};
use super::order::{self, Pattern};
use super::{grid, words};
use crate::say;
use asobi_common::input::Named;
use asobi_rules::{Board, Choice, Design, Family, MAX_SEATS, Placing, Race, Stones, board, race, stones};

/// The dice that one tap chooses.
const DICE: [&str; 3] = ["1D6", "2D6", "1D3"];
/// Dice with more totals than this have their bad rolls set in a link or through the API.
const MOST_BUST_CHIPS: usize = 20;
/// The most stones in a pile that is built by tapping.
const MOST_STONES: u32 = 300;
/// The most turns in an opening or a cycle that is built by tapping.
const MOST_TURNS: usize = 12;

/// A change to one family's fields, as a change to the whole rule.
macro_rules! within {
    ($family:ident, |$fields:ident $(, $value:ident)?| $body:expr) => {
        &|design: &mut Design $(, $value)?| {
            if let Family::$family($fields) = &mut design.family {
                $body;
            }
        }
    };
}

/// Every knob for a rule, valid or not.
pub fn knobs(design: &Design) -> Vec<Knob> {
    let mut panel = Panel::new(design);
    let (most_seats, goal) = match &design.family {
        Family::Stones(stones) => stones_knobs(&mut panel, stones),
        Family::Board(board) => board_knobs(&mut panel, board, design.seats),
        Family::Race(race) => race_knobs(&mut panel, race),
        Family::Reversi(_) => return Vec::new(),
    };
    panel.shelf = Shelf::Twists;
    panel.knob("seats");
    for seats in 2..=most_seats {
        panel
            .chip(say!("knob-seats-count", seats = seats), seats == design.seats, &|own| change::set_seats(own, seats));
    }
    panel.knob("order");
    let now = Pattern::of(design);
    for pattern in Pattern::all(design.seats) {
        let label = say!(&format!("knob-order-{}", pattern.name()));
        panel.chip(label, now == Some(pattern), &|own| own.order = pattern.order(own.seats));
    }
    panel.knob(goal);
    for &(goal, name) in asobi_rules::Goal::NAMES {
        panel.chip(say!(&format!("knob-goal-{name}")), goal == design.goal, &|own| own.goal = goal);
    }
    panel.shelf = Shelf::Advanced;
    turns_knob(&mut panel, "opening", &design.order.opening, design.seats, |own, turns| own.order.opening = turns);
    turns_knob(&mut panel, "cycle", &order::cycle(design), design.seats, |own, turns| own.order.cycle = turns);
    panel.knobs
}

/// A tap on a turn gives it to the next seat.
fn turns_knob(panel: &mut Panel, key: &str, turns: &[usize], seats: usize, set: fn(&mut Design, Vec<usize>)) {
    panel.knob(key);
    let mut offer = |label: String, enabled, change: &dyn Fn(&mut Vec<usize>)| {
        panel.button(label, enabled, &|design| {
            let mut turns = turns.to_vec();
            change(&mut turns);
            set(design, turns);
        });
    };
    offer("−".to_owned(), turns.len() > usize::from(key == "cycle"), &|turns| turns.truncate(turns.len() - 1));
    offer("＋".to_owned(), turns.len() < MOST_TURNS, &|turns| turns.push(0));
    for (index, &seat) in turns.iter().enumerate() {
        offer(say!("knob-turn", number = seat + 1), true, &|turns| turns[index] = (seat + 1) % seats);
    }
}

/// Each family adds its knobs, and returns its most seats and the key of its goal's knob.
fn stones_knobs(panel: &mut Panel, now: &Stones) -> (usize, &'static str) {
    let count = now.piles.len();
    let like_last = now.piles.last().copied().unwrap_or(1);
    let limits = 1..=stones::MAX_PILES as u32;
    panel.stepper(
        "piles",
        count as u32,
        limits,
        within!(Stones, |own, count| own.piles.resize(count as usize, like_last)),
    );
    for (pile, &stones) in now.piles.iter().enumerate() {
        let key = if count == 1 { "stones".to_owned() } else { format!("pile{}", pile + 1) };
        panel.stepper(&key, stones, 1..=MOST_STONES, within!(Stones, |own, stones| own.piles[pile] = stones));
    }

    panel.shelf = Shelf::Twists;
    panel.knob("take-dice");
    panel.chip(say!("knob-dice-none"), now.dice.is_none(), within!(Stones, |own| own.dice = None));
    for dice in DICE {
        let on = now.dice.as_deref() == Some(dice);
        panel.chip(say!(&format!("knob-dice-{dice}")), on, within!(Stones, |own| change::set_take_dice(own, dice)));
    }
    panel.knob("limits");
    let mut switch = |name: &str, field: fn(&mut Stones) -> &mut bool| {
        let on = *field(&mut now.clone());
        panel.chip(say!(&format!("knob-{name}")), on, within!(Stones, |own| *field(own) = !on));
    };
    switch("at-most-double", |stones| &mut stones.at_most_double);
    switch("no-repeat", |stones| &mut stones.no_repeat);
    switch("at-most-half", |stones| &mut stones.at_most_half);
    if count > 1 || now.two_piles {
        switch("two-piles", |stones| &mut stones.two_piles);
    }
    if now.stuck_finishes || words::leaves_stones(now) {
        switch("stuck-finishes", |stones| &mut stones.stuck_finishes);
    }
    (MAX_SEATS, "goal-stones")
}

fn board_knobs(panel: &mut Panel, now: &Board, seats: usize) -> (usize, &'static str) {
    let ((width, height), sides) = (grid::size(now), 1..=board::MAX_SIDE as u32);
    let resize =
        |board: &mut Board, width: u32, height: u32| grid::resize(board, seats, width as usize, height as usize);
    let (width, height) = (width as u32, height as u32);
    panel.stepper("width", width, sides.clone(), within!(Board, |own, width| resize(own, width, height)));
    panel.stepper("height", height, sides, within!(Board, |own, height| resize(own, width, height)));

    panel.shelf = Shelf::Twists;
    panel.named("place", now.place, within!(Board, |own, place| grid::set_placing(own, seats, place)));
    if now.place == Placing::Flank || now.line.is_none() {
        panel.knob("aim");
        panel.chip(say!("knob-aim-most"), now.line.is_none(), within!(Board, |own| own.line = None));
        let line = now.line.unwrap_or(grid::usual_line(now).max(5).min(width.max(height)));
        panel.chip(say!("knob-aim-line"), now.line.is_some(), within!(Board, |own| own.line = Some(line)));
    }
    if let Some(line) = now.line {
        panel.stepper("line", line, 2..=width.max(height).max(2), within!(Board, |own, line| own.line = Some(line)));
    }
    (board::MAX_SEATS, if now.line.is_some() { "goal-line" } else { "goal-most" })
}

fn race_knobs(panel: &mut Panel, now: &Race) -> (usize, &'static str) {
    panel.stepper(
        "length",
        now.length,
        2..=race::MAX_LENGTH,
        within!(Race, |own, length| change::set_length(own, length)),
    );

    panel.shelf = Shelf::Twists;
    panel.knob("dice");
    for dice in DICE {
        panel.chip(
            say!(&format!("knob-dice-{dice}")),
            now.dice == dice,
            within!(Race, |own| change::set_race_dice(own, dice)),
        );
    }
    panel.named("choice", now.choice, within!(Race, |own, choice| change::set_choice(own, choice)));
    if now.choice == Choice::Push {
        panel.knob("bust");
        let totals = change::totals(&now.dice);
        let mut offered: Vec<i32> = totals.into_iter().take(MOST_BUST_CHIPS).collect();
        offered.extend(now.bust.iter().filter(|total| !offered.contains(total)).collect::<Vec<_>>());
        for total in offered {
            panel.chip(total.to_string(), now.bust.contains(&total), within!(Race, |own| toggle(&mut own.bust, total)));
        }
    }
    panel.named("overshoot", now.overshoot, within!(Race, |own, overshoot| own.overshoot = overshoot));
    (MAX_SEATS, "goal-race")
}
