//! A game of Nim, and who sits where.

use super::{MAX_NIM_STONES, SEATS};
use crate::Player;
use asobi_common::{Result, problem};
use asobi_rules::stones::StonesRules;
use asobi_rules::{Goal, Spec, TakeRule};
use std::ops::Range;
use std::rc::Rc;

/// A game in which every player has a legal take at every count.
#[derive(Clone)]
pub struct LineUp {
    spec: Spec,
    rules: Rc<StonesRules>,
    /// Copied from the spec, since the tables ask for them at every count.
    take: TakeRule,
    goal: Goal,
    players: Vec<Player>,
}

impl std::fmt::Debug for LineUp {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:?} in {}", self.players, self.spec)
    }
}

impl LineUp {
    /// Seats players at a game of Nim. Refusals name the field `stones` or `seats`.
    pub fn new(stones: u32, rule: &TakeRule, goal: Goal, players: &[Player]) -> Result<Self> {
        check_game(stones, rule, players.len())?;
        Self::of(&Spec::nim(stones, rule.spelling(), players.len(), goal)?, players).expect("a game of Nim")
    }

    /// The line-up with a player for each seat of the spec, or none if that is no game of Nim.
    pub fn of(spec: &Spec, players: &[Player]) -> Option<Result<Self>> {
        let rules = spec.plain_stones().filter(|rules| rules.piles().len() == 1 && !rules.stuck_finishes())?;
        Some(
            Self {
                spec: spec.clone(),
                rules: Rc::clone(rules),
                take: rules.take().clone(),
                goal: spec.design().goal,
                players: Vec::new(),
            }
            .with(players),
        )
    }

    /// The same game with other players in its seats.
    pub fn with(&self, players: &[Player]) -> Result<Self> {
        check_game(self.stones(), self.rule(), players.len())?;
        let line_up = Self { players: players.to_vec(), ..self.clone() };
        (0..players.len()).try_for_each(|seat| line_up.check_seat(seat).map_err(|fault| fault.in_field("seats")))?;
        Ok(line_up)
    }

    fn check_seat(&self, seat: usize) -> Result<()> {
        match self.players[seat] {
            Player::Aim(other) | Player::Ally(other) if other == seat || other >= self.seats() => {
                Err(problem!("nim-other-seat", seat = seat + 1, seats = self.seats()))
            }
            Player::Slip(share) if share > Player::SLIP_SCALE => Err(problem!("not-a-number", min = 0, max = 1)),
            player if !player.plays_nim() => Err(problem!("player-not-here", player = player.spelling())),
            Player::Mod4 => {
                let mut counts = (self.rule().smallest()..=self.stones()).take(4);
                counts.find(|&stones| !self.rule().allows(self.mod4(stones))).map_or(Ok(()), |stones| {
                    Err(problem!("nim-mod4-illegal", seat = seat + 1, stones = stones, take = self.mod4(stones)))
                })
            }
            _ => Ok(()),
        }
    }

    /// The game.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// The stones at the start.
    pub fn stones(&self) -> u32 {
        self.rules.piles()[0]
    }

    /// The take rule.
    pub fn rule(&self) -> &TakeRule {
        &self.take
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
        self.rules.takes_up_to(stones)
    }

    pub(super) fn looks_ahead(&self) -> bool {
        self.players.iter().any(|player| player.looks_ahead())
    }

    fn mod4(&self, stones: u32) -> u32 {
        ((stones - u32::from(self.goal() == Goal::Loses)) % 4).max(1)
    }

    /// The part of [`Self::legal`] that a player picks from before any look at the odds. A take must be possible.
    pub(super) fn candidates(&self, player: Player, stones: u32) -> Range<usize> {
        let all = self.legal(stones).len();
        let single = |count| count - 1..count;
        match player {
            Player::Mod4 => single(self.legal(self.mod4(stones)).len()),
            Player::Fewest => single(1),
            Player::Most => single(all),
            Player::Careful => match (self.goal(), self.legal(stones - self.rule().smallest()).len()) {
                (Goal::Loses, continuing) if continuing > 0 => 0..continuing,
                (Goal::Wins, continuing) if continuing < all => continuing..all,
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
