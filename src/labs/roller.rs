//! Dice that the user rolls, on the screen or by hand.

use super::dice::History;
use super::{Guesses, Playable, Predictable};
use crate::view::{Report, Section};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::Seed;
use asobi_dice::Expression;

/// What the dice are rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// Their own sake. The history outlives a change of dice.
    Play,
    /// To find the commonest total, or the chances of this one.
    Totals(Option<i64>),
    /// To test a real die.
    Fairness,
}

/// Dice to roll.
pub trait Roller: Playable + Predictable {
    /// The dice.
    fn expression(&self) -> &Expression;

    /// What they are rolled for.
    fn purpose(&self) -> Purpose;

    /// What the dice give, for someone about to publish them. It runs on a worker.
    fn summary<'a>(&'a self, pace: &'a Pace) -> Paced<'a, Report>;

    /// The user's own rolls, counted. It gives no theory away, and is redrawn after every roll.
    fn counted(&self, history: &History) -> Section;

    /// What the theory says of those rolls, and of the computer's if there is a `sample` seed. It runs on a worker.
    fn review<'a>(
        &'a self,
        history: &'a History,
        sample: Option<Seed>,
        guesses: &'a Guesses,
        pace: &'a Pace,
    ) -> Paced<'a, Result<Report>>;
}
