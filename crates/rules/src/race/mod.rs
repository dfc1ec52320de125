//! Rolling along a track: sugoroku and Pig.
//!
//! A piece moves by the total, never below 0, then takes at most one jump. The first piece on the last square finishes.
//! Pieces never block each other. A piece that stays after an overshoot, or goes back after a bust, has not landed,
//! so it neither jumps nor rests. When both rolls to pick from are equal, the piece moves without being asked.

mod checks;
mod outlook;

use crate::seating::{Clock, Seating};
use crate::{Dice, Event, Layout, Log, MAX_SEATS, Move, Rules, Seats, Turn};
use asobi_common::Result;
use asobi_common::input::Named;
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// The longest track.
pub const MAX_LENGTH: u32 = 200;
/// A race is refused unless some piece, wherever it gets to, is likelier than not to finish within this many rolls.
pub const MAX_ROLLS: u32 = 2000;

/// The fields of a race.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Race {
    /// The goal's square. Pieces start on 0.
    pub length: u32,
    /// Dice notation.
    pub dice: String,
    /// Each seat's first square. Seats beyond the list start on 0.
    pub start: Vec<u32>,
    /// Where a piece that lands on a square goes on to.
    pub jumps: BTreeMap<u32, u32>,
    /// A piece that ends a roll on one of these ends its turn and misses its next one.
    pub rests: Vec<u32>,
    /// What a roll past the goal does.
    pub overshoot: Overshoot,
    /// What a player chooses.
    pub choice: Choice,
    /// With [`Choice::Push`], the totals that send the piece back to where its turn began.
    pub bust: Vec<i32>,
}

/// What a roll past the goal does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overshoot {
    /// The piece finishes.
    #[default]
    Finish,
    /// It goes back by the excess.
    Bounce,
    /// It does not move, and the turn ends.
    Stay,
}

impl Named for Overshoot {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::Finish, "finish"), (Self::Bounce, "bounce"), (Self::Stay, "stay")];
}

/// What a player chooses in a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Choice {
    /// Nothing.
    #[default]
    None,
    /// Roll twice and use one.
    Pick,
    /// After each roll, stop or roll again.
    Push,
}

impl Named for Choice {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::None, "none"), (Self::Pick, "pick"), (Self::Push, "push")];
}

/// A checked race.
pub struct RaceRules {
    seating: Seating,
    length: u8,
    dice: Dice,
    start: [u8; MAX_SEATS],
    /// Where a piece that lands on each square ends up.
    jumps: [u8; 256],
    rests: [bool; 256],
    overshoot: Overshoot,
    choice: Choice,
    bust: Vec<i32>,
    /// Worked out when a robot first needs them.
    distances: OnceCell<Vec<outlook::Distance>>,
}

/// A position in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    squares: [u8; MAX_SEATS],
    resting: Seats,
    clock: Clock,
    stage: Stage,
}

/// How far the turn has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// A roll that moves the piece is due, and a bust would send it back to this square.
    Roll(u8),
    /// The mover stops or rolls again, with the same square to go back to.
    Push(u8),
    SecondRoll(i16),
    /// The lower total comes first.
    Pick(i16, i16),
    Over(Seats),
}

impl RaceRules {
    pub(crate) fn new(fields: &mut Race, seating: Seating) -> Result<Self> {
        fields.check(seating.count)?;
        let mut rules = Self {
            seating,
            length: fields.length as u8,
            dice: Dice::new(&mut fields.dice)?,
            start: std::array::from_fn(|seat| fields.start.get(seat).map_or(0, |&square| square as u8)),
            jumps: std::array::from_fn(|square| square as u8),
            rests: [false; 256],
            overshoot: fields.overshoot,
            choice: fields.choice,
            bust: fields.bust.clone(),
            distances: OnceCell::new(),
        };
        fields.jumps.iter().for_each(|(&from, &to)| rules.jumps[from as usize] = to as u8);
        fields.rests.iter().for_each(|&square| rules.rests[square as usize] = true);
        rules.check_that_it_ends()?;
        Ok(rules)
    }

    /// The square that a roll lands on before any jump, or `None` if the piece stays.
    #[inline]
    fn landing(&self, from: u8, total: i16) -> Option<u8> {
        let (goal, reach) = (i32::from(self.length), i32::from(from) + i32::from(total));
        let square = match self.overshoot {
            _ if reach <= goal => reach,
            Overshoot::Finish => goal,
            Overshoot::Bounce => 2 * goal - reach,
            Overshoot::Stay => return None,
        };
        Some(square.max(0) as u8)
    }

    #[inline]
    fn is_bust(&self, total: i16) -> bool {
        self.bust.iter().any(|&bust| bust == i32::from(total))
    }

    /// Moves the piece, and says whether its turn could go on.
    #[inline]
    fn advance(&self, state: &mut State, seat: usize, total: i16, log: &mut Log) -> bool {
        let from = state.squares[seat];
        let Some(landing) = self.landing(from, total) else {
            log.note(|| Event::Stayed);
            return false;
        };
        if self.overshoot == Overshoot::Bounce && total > i16::from(self.length - from) {
            log.note(|| Event::Hopped { from, to: self.length });
            log.note(|| Event::Bounced { from: self.length, to: landing });
        } else {
            log.note(|| Event::Hopped { from, to: landing });
        }
        let to = self.jumps[usize::from(landing)];
        if to != landing {
            log.note(|| Event::Jumped { from: landing, to });
        }
        state.squares[seat] = to;
        let rests = self.rests[usize::from(to)];
        if rests {
            log.note(|| Event::MustRest);
            state.resting.0 |= Seats::only(seat).0;
        }
        !rests && to != self.length
    }

    #[inline]
    fn end_turn(&self, state: &mut State, seat: usize, log: &mut Log) {
        log.turns += 1;
        if state.squares[seat] == self.length {
            state.stage = Stage::Over(self.seating.winners(Seats::only(seat)));
            return;
        }
        loop {
            state.clock = self.seating.next(state.clock);
            let next = self.seating.seat(state.clock);
            if !state.resting.contains(next) {
                state.stage = Stage::Roll(state.squares[next]);
                return;
            }
            state.resting.0 ^= Seats::only(next).0;
            log.note(|| Event::Rested(next));
            log.turns += 1;
        }
    }
}

impl Rules for RaceRules {
    type State = State;

    fn start(&self, _: &mut Log) -> State {
        let clock = Clock::default();
        let stage = Stage::Roll(self.start[self.seating.seat(clock)]);
        State { squares: self.start, resting: Seats::NONE, clock, stage }
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        match state.stage {
            Stage::Roll(_) | Stage::SecondRoll(_) => Turn::Chance(self.seating.seat(state.clock)),
            Stage::Push(_) | Stage::Pick(..) => Turn::Seat(self.seating.seat(state.clock)),
            Stage::Over(winners) => Turn::Over(winners),
        }
    }

    #[inline]
    fn moves(&self, state: &State, into: &mut Vec<Move>) {
        into.clear();
        match state.stage {
            Stage::Roll(_) | Stage::SecondRoll(_) => into.extend(self.dice.rolls()),
            Stage::Push(_) => into.extend([Move::Stop, Move::Again]),
            Stage::Pick(low, high) => into.extend([Move::Use(low), Move::Use(high)]),
            Stage::Over(_) => {}
        }
    }

    #[inline]
    fn apply(&self, state: &mut State, chosen: Move, log: &mut Log) {
        let seat = self.seating.seat(state.clock);
        if let Move::Roll(total) = chosen {
            log.note(|| Event::Rolled(total));
        }
        let goes_on = match (state.stage, chosen) {
            (Stage::Roll(_), Move::Roll(total)) if self.choice == Choice::Pick => Some(Stage::SecondRoll(total)),
            (Stage::SecondRoll(first), Move::Roll(total)) if first != total => {
                Some(Stage::Pick(first.min(total), first.max(total)))
            }
            (Stage::Roll(back), Move::Roll(total)) if self.is_bust(total) => {
                log.note(|| Event::Bust { from: state.squares[seat], to: back });
                state.squares[seat] = back;
                None
            }
            (Stage::Roll(back), Move::Roll(total)) if self.choice == Choice::Push => {
                self.advance(state, seat, total, log).then_some(Stage::Push(back))
            }
            (_, Move::Roll(total) | Move::Use(total)) => {
                self.advance(state, seat, total, log);
                None
            }
            (Stage::Push(back), Move::Again) => Some(Stage::Roll(back)),
            _ => {
                log.note(|| Event::Stopped);
                None
            }
        };
        match goes_on {
            Some(stage) => state.stage = stage,
            None => self.end_turn(state, seat, log),
        }
    }

    fn layout(&self, state: &State) -> Layout {
        let (turn_start, rolls) = match state.stage {
            Stage::Roll(back) | Stage::Push(back) => ((self.choice == Choice::Push).then_some(back), Vec::new()),
            Stage::SecondRoll(first) => (None, vec![first]),
            Stage::Pick(low, high) => (None, vec![low, high]),
            Stage::Over(_) => (None, Vec::new()),
        };
        let squares = state.squares[..self.seating.count].to_vec();
        Layout::Track { squares, resting: state.resting, turn_start, rolls }
    }

    #[inline]
    fn dice(&self) -> Option<&Dice> {
        Some(&self.dice)
    }

    fn estimate(&self, state: &State) -> Option<[f64; MAX_SEATS]> {
        Some(self.outlook(state))
    }
}
