//! A checked game of Nim: stones, rule, goal and who sits where.

use super::{MAX_NIM_STONES, Player, SEATS};
use asobi_common::input::Named;
use asobi_common::{Result, problem};
use asobi_rules::{AnyRules, Family, Order, Spec, Stones, TakeRule};
use std::ops::Range;
use std::rc::Rc;

/// What becomes of the seat that moves last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// It alone loses.
    #[default]
    LastLoses,
    /// It alone wins.
    LastWins,
}

impl Named for Goal {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::LastLoses, "loses"), (Self::LastWins, "wins")];
}

impl Goal {
    /// Whether `seat` has lost a game in which `last_taker` moved last.
    pub fn has_lost(self, seat: usize, last_taker: usize) -> bool {
        (seat == last_taker) == (self == Self::LastLoses)
    }
}

/// A game in which every player has a legal take at every count.
#[derive(Clone, Debug)]
pub struct LineUp {
    stones: u32,
    rule: TakeRule,
    goal: Goal,
    players: Vec<Player>,
    takes: Rc<[u32]>,
}

impl LineUp {
    /// Checks the game. Refusals name the field `stones` or `seats`.
    pub fn new(stones: u32, rule: &TakeRule, goal: Goal, players: &[Player]) -> Result<Self> {
        check_game(stones, rule, players.len())?;
        let line_up =
            Self { stones, rule: rule.clone(), goal, players: players.to_vec(), takes: rule.takes(stones).into() };
        (0..players.len()).try_for_each(|seat| line_up.check_seat(seat).map_err(|fault| fault.in_field("seats")))?;
        Ok(line_up)
    }

    /// The line-up in a spec that [`Spec::nim`] made, or none for any other kind of game.
    pub fn of(spec: &Spec, players: &[Player]) -> Option<Result<Self>> {
        let (Family::Stones(fields), AnyRules::Stones(rules)) = (spec.family(), spec.rules()) else { return None };
        let plain = Stones {
            stuck_finishes: fields.stuck_finishes && rules.take().allows(1),
            ..Stones::new(&fields.piles, &fields.take)
        };
        let goal = if spec.design().goal == asobi_rules::Goal::Wins { Goal::LastWins } else { Goal::LastLoses };
        let is_nim = fields.piles.len() == 1 && *fields == plain && spec.design().order == Order::default();
        is_nim.then(|| Self::new(fields.piles[0], rules.take(), goal, players))
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        match self.players[seat] {
            Player::Aim(other) | Player::Ally(other) if other == seat || other >= self.seats() => {
                Err(problem!("nim-other-seat", seat = seat + 1, seats = self.seats()))
            }
            Player::Slip(share) if share > Player::SLIP_SCALE => Err(problem!("not-a-number", min = 0, max = 1)),
            player if !player.plays_nim() => Err(problem!("player-not-here", player = player.spelling())),
            Player::Mod4 => {
                let mut counts = (self.rule.smallest()..=self.stones).take(4);
                counts.find(|&stones| !self.rule.allows(self.mod4(stones))).map_or(Ok(()), |stones| {
                    Err(problem!("nim-mod4-illegal", seat = seat + 1, stones = stones, take = self.mod4(stones)))
                })
            }
            _ => Ok(()),
        }
    }

    /// The stones at the start.
    pub fn stones(&self) -> u32 {
        self.stones
    }

    /// The take rule.
    pub fn rule(&self) -> &TakeRule {
        &self.rule
    }

    /// What becomes of the last taker.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The player in each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.players.len()
    }

    /// The takes that are possible from `stones`, smallest first.
    pub fn legal(&self, stones: u32) -> &[u32] {
        &self.takes[..self.takes.partition_point(|&take| take <= stones)]
    }

    pub(super) fn looks_ahead(&self) -> bool {
        self.players.iter().any(|player| player.looks_ahead())
    }

    fn mod4(&self, stones: u32) -> u32 {
        ((stones - u32::from(self.goal == Goal::LastLoses)) % 4).max(1)
    }

    /// The part of [`Self::legal`] that a player picks from before any look at the odds. A take must be possible.
    pub(super) fn candidates(&self, player: Player, stones: u32) -> Range<usize> {
        let all = self.legal(stones).len();
        let single = |count| count - 1..count;
        match player {
            Player::Mod4 => single(self.legal(self.mod4(stones)).len()),
            Player::Fewest => single(1),
            Player::Most => single(all),
            Player::Careful => match (self.goal, self.legal(stones - self.rule.smallest()).len()) {
                (Goal::LastLoses, continuing) if continuing > 0 => 0..continuing,
                (Goal::LastWins, continuing) if continuing < all => continuing..all,
                _ => 0..all,
            },
            _ => 0..all,
        }
    }
}

/// Refuses a number of seats or stones that makes no game, such as a pile that nobody can take from.
pub fn check_game(stones: u32, rule: &TakeRule, seats: usize) -> Result<()> {
    if !SEATS.contains(&seats) {
        Err(problem!("list-length", min = *SEATS.start(), max = *SEATS.end()).in_field("seats"))
    } else if !(1..=MAX_NIM_STONES).contains(&stones) {
        Err(problem!("out-of-range", min = 1, max = MAX_NIM_STONES).in_field("stones"))
    } else if stones < rule.smallest() {
        Err(problem!("nim-no-first-move", smallest = rule.smallest()).in_field("stones"))
    } else {
        Ok(())
    }
}
