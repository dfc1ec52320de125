//! Edits to a rule. Each takes along what must change with it, so that one tap seldom leads to a refusal.

use super::{grid, order};
use asobi_common::Result;
use asobi_rules::{Choice, Design, Dice, Family, Race, Shape, Stones, TakeRule};
use serde::{Deserialize, Serialize};

/// One thing done in the editor.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Becomes this rule: a chip's or a suggestion's.
    Rule(String),
    /// A tap on a square of the board or the track.
    Tap(Brush, u32),
    /// An arrow from one square of the track to another.
    Jump(u32, u32),
    /// The take rule, as typed.
    Take(String),
    /// The dice, as typed.
    Dice(String),
}

/// What a tap on a square does. A second tap takes it off again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
#[serde(rename_all = "camelCase")]
pub enum Brush {
    /// Makes a hole in the board.
    Hole,
    /// Puts this seat's piece there.
    Piece(usize),
    /// Begins an arrow on the track.
    Jump,
    /// Makes the square cost a turn.
    Rest,
    /// Clears the square.
    Erase,
}

impl Edit {
    /// Changes the rule. An edit that belongs to another family changes nothing.
    pub fn apply(self, design: &mut Design) -> Result<()> {
        let seats = design.seats;
        match (self, &mut design.family) {
            (Self::Rule(text), _) => *design = text.parse()?,
            (Self::Tap(Brush::Piece(seat), _), _) if seat >= seats => {}
            (Self::Tap(brush, cell), Family::Board(board)) => {
                let paint = match brush {
                    Brush::Hole => grid::HOLE,
                    Brush::Piece(seat) => grid::piece(seat),
                    _ => grid::EMPTY,
                };
                grid::paint(board, cell as usize, paint);
            }
            (Self::Tap(brush, square), Family::Race(race)) if square < race.length => tap_track(race, brush, square),
            (Self::Jump(from, to), Family::Race(race)) if from != to => drop(race.jumps.insert(from, to)),
            (Self::Take(text), Family::Stones(stones)) => {
                stones.take = TakeRule::parse(&text).map_or(text, |take| take.to_string())
            }
            (Self::Dice(text), Family::Stones(stones)) => {
                stones.dice = Some(spelt(text)).filter(|text| !text.is_empty())
            }
            (Self::Dice(text), Family::Race(race)) => race.dice = spelt(text),
            _ => {}
        }
        Ok(())
    }
}

/// A rule's dice, if it has any.
pub fn dice_of(design: &mut Design) -> Option<&mut String> {
    match &mut design.family {
        Family::Stones(stones) => stones.dice.as_mut(),
        Family::Race(race) => Some(&mut race.dice),
        _ => None,
    }
}

/// Dice in their canonical spelling, or as typed while they are refused.
fn spelt(dice: String) -> String {
    super::game_dice(&dice).map_or(dice, |dice| dice.expression().notation())
}

fn tap_track(race: &mut Race, brush: Brush, square: u32) {
    match brush {
        Brush::Piece(seat) => {
            race.start.resize(race.start.len().max(seat + 1), 0);
            race.start[seat] = if race.start[seat] == square { 0 } else { square };
        }
        Brush::Rest if square > 0 => toggle(&mut race.rests, square),
        Brush::Erase => {
            race.jumps.retain(|from, to| *from != square && *to != square);
            race.rests.retain(|rest| *rest != square);
            race.start.iter_mut().filter(|start| **start == square).for_each(|start| *start = 0);
        }
        _ => {}
    }
}

/// Takes an item out of a sorted list, or puts it in.
pub fn toggle<T: Ord>(items: &mut Vec<T>, item: T) {
    match items.iter().position(|other| *other == item) {
        Some(index) => drop(items.remove(index)),
        None => items.insert(items.partition_point(|other| *other < item), item),
    }
}

pub fn set_seats(design: &mut Design, seats: usize) {
    design.order = order::reseated(design, seats);
    match &mut design.family {
        Family::Board(board) if grid::has_usual_start(board, design.seats) => grid::make_room_and_start(board, seats),
        Family::Board(board) => grid::clear_from(board, seats),
        Family::Race(race) => race.start.truncate(seats),
        _ => {}
    }
    design.seats = seats;
}

/// What lay beyond a shortened track goes with it, and an arrow to the goal still leads there.
pub fn set_length(race: &mut Race, length: u32) {
    let goal = std::mem::replace(&mut race.length, length);
    race.jumps.values_mut().filter(|to| **to == goal).for_each(|to| *to = length);
    race.jumps.retain(|from, to| *from < length && *to <= length);
    race.rests.retain(|rest| *rest < length);
    race.start.iter_mut().for_each(|start| *start = (*start).min(length.saturating_sub(1)));
}

/// Rolling again is no gamble unless some roll is bad, so it begins with the lowest.
pub fn set_choice(race: &mut Race, choice: Choice) {
    if race.choice != choice {
        race.bust = totals(&race.dice).into_iter().take(usize::from(choice == Choice::Push)).collect();
    }
    race.choice = choice;
}

/// A bad roll that was the lowest stays the lowest, which also stands in for any that the new dice cannot give.
pub fn set_race_dice(race: &mut Race, dice: &str) {
    let was_lowest = race.bust.iter().eq(totals(&race.dice).first());
    let (totals, had_bust) = (totals(dice), !race.bust.is_empty());
    race.bust.retain(|total| !was_lowest && totals.contains(total));
    if had_bust && race.bust.is_empty() {
        race.bust.extend(totals.first());
    }
    dice.clone_into(&mut race.dice);
}

/// A die would hardly matter beside takes of 1 to 3, so a plain run of takes is fitted to its highest total.
pub fn set_take_dice(stones: &mut Stones, dice: &str) {
    let plain_run = |take: TakeRule| match take.shape() {
        Shape::Finite { largest } => take.takes(largest).len() == largest as usize,
        _ => false,
    };
    if let Some(highest) = totals(dice).last().filter(|_| TakeRule::parse(&stones.take).is_ok_and(plain_run)) {
        stones.take = format!("1-{highest}");
    }
    stones.dice = Some(dice.to_owned());
}

/// The totals that dice can give, lowest first; none if they cannot be read.
pub fn totals(dice: &str) -> Vec<i32> {
    Dice::read(dice).map(|dice| dice.totals().iter().map(|&total| total.into()).collect()).unwrap_or_default()
}
