//! Taking stones from piles: Nim, the parity puzzle and their relatives.
//!
//! A move takes an allowed number of stones from one pile. The game ends when no take is possible, even with the best
//! roll, and whoever took last finishes. With dice, a turn begins with a roll that no take may exceed, and a roll that
//! allows no take is a pass. A pass leaves the last take as it was.

use crate::rules::below;
use crate::seating::{Clock, Seating};
use crate::{Dice, Ending, Event, Goal, Layout, Log, MAX_STONES, Move, Rules, Seats, TakeRule, Turn};
use asobi_common::stats::Generator;
use asobi_common::{Result, problem};

/// The most piles in one game.
pub const MAX_PILES: usize = 5;
/// A game is refused if a take that it may need is allowed by fewer rolls than one in this many.
const RAREST_ROLL: f64 = 1000.0;

/// The fields of a game of stones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stones {
    /// The stones in each pile.
    pub piles: Vec<u32>,
    /// The allowed takes, as [`TakeRule`] reads them.
    pub take: String,
    /// Dice notation. No take may exceed the total.
    pub dice: Option<String>,
    /// Fibonacci Nim: take at most twice the last take. The first take may not be all the stones.
    pub at_most_double: bool,
    /// Never take the same number as the last take.
    pub no_repeat: bool,
    /// Take at most half of the pile, rounded down.
    pub at_most_half: bool,
    /// Wythoff's game: a move may also take the same number from each of two piles.
    pub two_piles: bool,
    /// If stones remain at the end, the seat that is stuck finishes instead of the last taker.
    pub stuck_finishes: bool,
}

impl Stones {
    /// A game with no dice and no twist.
    pub fn new(piles: &[u32], take: &str) -> Self {
        Self { piles: piles.to_vec(), take: take.to_owned(), ..Self::default() }
    }
}

/// A checked game of stones.
pub struct StonesRules {
    seating: Seating,
    fields: Stones,
    take: TakeRule,
    /// The allowed takes up to the largest pile, smallest first.
    takes: Vec<u32>,
    /// How many of them are at most each number, up to the last of them.
    counts: Vec<u32>,
    /// The pile, or two piles, that a move can take from.
    sources: Vec<(u8, Option<u8>)>,
    dice: Option<Dice>,
}

/// A position in a game of stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    piles: [u32; MAX_PILES],
    /// The last take, or 0 before the first and where no rule looks at it.
    last: u32,
    /// The roll, or 0 until there is one.
    roll: u16,
    clock: Clock,
    winners: Seats,
}

impl StonesRules {
    pub(crate) fn new(fields: &mut Stones, seating: Seating) -> Result<Self> {
        if !(1..=MAX_PILES).contains(&fields.piles.len()) {
            return Err(problem!("list-length", min = 1, max = MAX_PILES).in_field("piles"));
        }
        let largest = fields.piles.iter().copied().max().unwrap_or(0);
        if largest > MAX_STONES {
            return Err(problem!("out-of-range", min = 0, max = MAX_STONES).in_field("piles"));
        }
        let take = TakeRule::parse(&fields.take).map_err(|problem| problem.in_field("take"))?;
        fields.take = take.spelling().to_owned();
        let dice = fields.dice.as_mut().map(Dice::new).transpose()?;
        let count = fields.piles.len() as u8;
        let mut sources: Vec<_> = (0..count).map(|pile| (pile, None)).collect();
        if fields.two_piles {
            sources.extend((0..count).flat_map(|pile| (pile + 1..count).map(move |also| (pile, Some(also)))));
        }
        let (takes, mut counts) = (take.takes(largest), vec![0]);
        for (&take, count) in takes.iter().zip(0..) {
            counts.resize(take as usize, count);
            counts.push(count + 1);
        }
        Ok(Self { seating, fields: fields.clone(), takes, counts, take, sources, dice })
    }

    /// Refuses a game with no first take, or with dice that hardly ever allow one.
    pub(crate) fn check_start(&self) -> Result<()> {
        let start = self.start(&mut Log::default());
        if !self.can_take(&start, u32::MAX) {
            return Err(problem!("stones-no-first-take").in_field("piles"));
        }
        if let Some(dice) = &self.dice {
            if !self.can_take(&start, self.best_roll()) {
                return Err(problem!("stones-roll-too-small", take = self.takes[0]).in_field("dice"));
            }
            let mut needed = self.takes.iter().take(1 + usize::from(self.fields.no_repeat));
            let is_rare = |&&take: &&u32| take <= self.best_roll() && dice.at_least(take) * RAREST_ROLL < 1.0;
            if let Some(take) = needed.find(is_rare) {
                return Err(problem!("stones-roll-too-rare", take = take).in_field("dice"));
            }
        }
        Ok(())
    }

    /// The allowed takes.
    pub fn take(&self) -> &TakeRule {
        &self.take
    }

    /// The piles at the start.
    pub fn piles(&self) -> &[u32] {
        &self.fields.piles
    }

    /// The allowed takes of at most `stones`, smallest first. None is larger than the largest pile at the start.
    #[inline(always)]
    pub fn takes_up_to(&self, stones: u32) -> &[u32] {
        &self.takes[..self.counts[(stones as usize).min(self.counts.len() - 1)] as usize]
    }

    /// Whether stones can remain at the end, and the seat that is stuck then finishes.
    pub fn stuck_finishes(&self) -> bool {
        self.fields.stuck_finishes && self.take.smallest() > 1
    }

    /// How a game for two ends. The parity lab has no ending in which the stuck seat wins.
    pub fn ending(&self) -> Option<Ending> {
        match (self.seating.goal, self.stuck_finishes()) {
            _ if self.seating.count != 2 => None,
            (Goal::Wins, false) => Some(Ending::LastMoverWins),
            (Goal::Wins, true) => None,
            (Goal::Loses, false) => Some(Ending::LastMoverLoses),
            (Goal::Loses, true) => Some(Ending::StuckLoses),
        }
    }

    fn best_roll(&self) -> u32 {
        self.dice.as_ref().map_or(u32::MAX, |dice| dice.largest().max(0) as u32)
    }

    /// The takes from one source: those below a take that may not be repeated, and those above it.
    #[inline(always)]
    fn takes(&self, state: &State, (pile, also): (u8, Option<u8>), roll: u32) -> [&[u32]; 2] {
        let stones = state.piles[usize::from(pile)].min(state.piles[usize::from(also.unwrap_or(pile))]);
        let mut most = roll.min(if self.fields.at_most_half { stones / 2 } else { stones });
        if self.fields.at_most_double {
            let all_but_one = || state.piles.iter().sum::<u32>().saturating_sub(1) >> u32::from(also.is_some());
            most = most.min(if state.last == 0 { all_but_one() } else { 2 * state.last });
        }
        let takes = self.takes_up_to(most);
        if self.fields.no_repeat && (1..=most).contains(&state.last) {
            let through_last = self.takes_up_to(state.last).len();
            return [&takes[..through_last - 1], &takes[through_last..]];
        }
        [takes, &[]]
    }

    fn can_take(&self, state: &State, roll: u32) -> bool {
        self.sources.iter().any(|&source| self.takes(state, source, roll).iter().any(|takes| !takes.is_empty()))
    }

    /// Ends the game if no take is possible after the turn of `mover`.
    #[inline(always)]
    fn settle(&self, state: &mut State, mover: usize, next: Clock) {
        if !self.can_take(state, self.best_roll()) {
            let stuck = self.fields.stuck_finishes && state.piles != [0; MAX_PILES];
            state.winners = self.seating.winners(Seats::only(if stuck { self.seating.seat(next) } else { mover }));
        }
    }

    fn roll(&self, state: &State) -> u32 {
        if self.dice.is_some() { state.roll.into() } else { u32::MAX }
    }
}

impl Rules for StonesRules {
    type State = State;

    fn start(&self, _: &mut Log) -> State {
        let piles = std::array::from_fn(|pile| self.fields.piles.get(pile).copied().unwrap_or(0));
        let mut state = State { piles, last: 0, roll: 0, clock: Clock::default(), winners: Seats::NONE };
        // Piles that are finished from the start count as left by the last seat.
        self.settle(&mut state, self.seating.count - 1, Clock::default());
        state
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        match self.seating.seat(state.clock) {
            _ if state.winners != Seats::NONE => Turn::Over(state.winners),
            seat if self.roll(state) == 0 => Turn::Chance(seat),
            seat => Turn::Seat(seat),
        }
    }

    fn moves(&self, state: &State, into: &mut Vec<Move>) {
        into.clear();
        match self.turn(state) {
            Turn::Over(_) => {}
            Turn::Chance(_) => into.extend(self.dice.iter().flat_map(Dice::rolls)),
            Turn::Seat(_) => {
                for &(pile, also) in &self.sources {
                    for takes in self.takes(state, (pile, also), self.roll(state)) {
                        into.extend(takes.iter().map(|&count| Move::Take { pile, also, count }));
                    }
                }
            }
        }
    }

    fn apply(&self, state: &mut State, chosen: Move, log: &mut Log) {
        let (seat, next) = (self.seating.seat(state.clock), self.seating.next(state.clock));
        match chosen {
            Move::Roll(total) => {
                log.note(|| Event::Rolled(total));
                if total > 0 && self.can_take(state, total as u32) {
                    state.roll = total as u16;
                    return;
                }
                log.note(|| Event::Passed(seat));
            }
            Move::Take { pile, also, count } => {
                for pile in [pile].into_iter().chain(also).map(usize::from) {
                    state.piles[pile] -= count;
                    log.note(|| Event::Took { pile, count });
                }
                state.last = if self.fields.at_most_double || self.fields.no_repeat { count } else { 0 };
                self.settle(state, seat, next);
            }
            _ => unreachable!("not a move of stones"),
        }
        (state.roll, state.clock) = (0, next);
        log.turns += 1;
    }

    fn layout(&self, state: &State) -> Layout {
        let piles = state.piles[..self.fields.piles.len()].to_vec();
        Layout::Piles { piles, roll: (state.roll > 0).then_some(state.roll as i16) }
    }

    fn dice(&self) -> Option<&Dice> {
        self.dice.as_ref()
    }

    fn allows(&self, state: &State, chosen: Move) -> bool {
        match (self.turn(state), chosen) {
            (Turn::Seat(_), Move::Take { pile, also, count }) if self.sources.contains(&(pile, also)) => {
                let takes = self.takes(state, (pile, also), self.roll(state));
                takes.iter().any(|takes| takes.binary_search(&count).is_ok())
            }
            (Turn::Chance(_), _) => self.dice.iter().flat_map(Dice::rolls).any(|roll| roll == chosen),
            _ => false,
        }
    }

    /// Counts the takes instead of listing them, since there may be a million.
    fn random_move(&self, state: &State, generator: &mut Generator, _: &mut Vec<Move>) -> Move {
        let takes = |source| self.takes(state, source, self.roll(state));
        let count = self.sources.iter().flat_map(|&source| takes(source)).map(<[u32]>::len).sum();
        let mut index = below(generator, count);
        for &(pile, also) in &self.sources {
            for takes in takes((pile, also)) {
                match takes.get(index) {
                    Some(&count) => return Move::Take { pile, also, count },
                    None => index -= takes.len(),
                }
            }
        }
        unreachable!("a seat to move has a take")
    }
}
