//! Stones with no dice and no twist, taken in the usual order: the games of the Nim lab and the parity lab.

use crate::stones::StonesRules;
use crate::{AnyRules, Design, Ending, Family, Goal, Layout, Log, Move, Order, Position, Spec, Stones, Turn};
use asobi_common::{Problem, Result, phrase, problem};
use std::rc::Rc;

impl Spec {
    /// The Nim lab's game.
    pub fn nim(stones: u32, take: &str, seats: usize, goal: Goal) -> Result<Self> {
        Self::new(Design { seats, goal, ..Design::new(Family::Stones(Stones::new(&[stones], take))) })
    }

    /// The parity lab's game.
    pub fn parity(piles: &[u32], take: &str, ending: Ending) -> Result<Self> {
        Self::parity_position(piles, take, ending)?.with_first_move()
    }

    /// The parity lab's game from any piles, even ones in which it is already over.
    pub fn parity_position(piles: &[u32], take: &str, ending: Ending) -> Result<Self> {
        let goal = if ending == Ending::LastMoverWins { Goal::Wins } else { Goal::Loses };
        let stones = Stones { stuck_finishes: ending == Ending::StuckLoses, ..Stones::new(piles, take) };
        Self::possibly_over(Design { goal, ..Design::new(Family::Stones(stones)) })
    }

    /// The rules, if this is a game of stones with no dice and no twist, taken in the usual order.
    pub fn plain_stones(&self) -> Option<&Rc<StonesRules>> {
        let (Family::Stones(fields), AnyRules::Stones(rules)) = (self.family(), self.rules()) else { return None };
        let plain = Stones { stuck_finishes: fields.stuck_finishes, ..Stones::new(&fields.piles, &fields.take) };
        (*fields == plain && self.design().order == Order::default()).then_some(rules)
    }

    /// The position of a game of plain stones after some takes. A refusal says which is at fault, and why.
    ///
    /// Unlike a [`Replay`](crate::Replay) it keeps no history, so a million takes need no memory.
    pub fn after_takes(&self, takes: &[Move]) -> Result<Position> {
        let mut position = self.start();
        for (index, &take) in takes.iter().enumerate() {
            if !position.allows(take) {
                let number = phrase!("rules-move", number = index + 1);
                return Err(why_not(&position, take).in_field("moves").within(number));
            }
            position.apply(take, &mut Log::default());
        }
        Ok(position)
    }
}

fn why_not(position: &Position, refused: Move) -> Problem {
    let (Some(rules), Move::Take { pile, count, .. }) = (position.spec().plain_stones(), refused) else {
        unreachable!("a take in a game of plain stones")
    };
    let piles = position.piles();
    match piles.get(usize::from(pile)) {
        _ if matches!(position.turn(), Turn::Over(_)) => problem!("stones-game-over"),
        None => problem!("no-such-pile", piles = piles.len()),
        Some(&stones) if count > stones => problem!("too-few-stones", take = count, stones = stones),
        Some(_) => problem!("take-not-allowed", take = count, rule = rules.take().describe()),
    }
}

impl Position {
    /// The stones in each pile. Other families have no piles.
    pub fn piles(&self) -> Vec<u32> {
        if let Layout::Piles { piles, .. } = self.layout() { piles } else { Vec::new() }
    }
}

impl Move {
    /// A take from one pile.
    pub fn take(pile: u8, count: u32) -> Self {
        Self::Take { pile, also: None, count }
    }

    /// The pile and the stones of a take.
    pub fn taken(self) -> (usize, u32) {
        let Self::Take { pile, count, .. } = self else { unreachable!("a take") };
        (pile.into(), count)
    }
}
