//! The dice of a game, as a short table of totals.

use crate::Move;
use asobi_common::stats::Generator;
use asobi_common::{Result, problem};
use asobi_dice::{Expression, Roll};
use rand::RngExt;

/// The most different totals that a game's dice may give.
const MAX_TOTALS: usize = 200;
/// The largest total, either way.
pub(crate) const MAX_TOTAL: i32 = 10_000;
/// Exploding dice have no largest total. Their tails are cut where less than this chance remains.
const TAIL: f64 = 1e-9;
/// The most rolls made in search of faces that give a total.
const MAX_TRIES: u32 = 20_000;

/// The totals that a chance turn can give, lowest first, and their chances.
pub struct Dice {
    expression: Expression,
    totals: Vec<i16>,
    chances: Vec<f64>,
    /// The chance of each total but the last, or a lower one, out of 2⁶⁴.
    bounds: Vec<u64>,
}

impl Dice {
    /// Reads notation and rewrites it in its canonical spelling.
    pub(crate) fn new(notation: &mut String) -> Result<Self> {
        let dice = Self::read(notation).map_err(|problem| problem.in_field("dice"))?;
        *notation = dice.expression.to_string();
        Ok(dice)
    }

    /// Reads notation, and refuses dice that a game cannot use.
    pub fn read(notation: &str) -> Result<Self> {
        let expression = Expression::parse(notation)?;
        let too_varied = || problem!("game-dice-too-varied", totals = MAX_TOTALS, max = MAX_TOTAL);
        let planned = expression.quickly_planned().and_then(Result::ok);
        let odds = planned.filter(|calculation| calculation.is_instant()).ok_or_else(too_varied)?.run();
        let (mut totals, mut chances) = (Vec::new(), Vec::new());
        for row in odds.rows() {
            if (odds.max.is_none() && row.at_least < TAIL) || (odds.min.is_none() && row.at_most < TAIL) {
                continue;
            }
            if totals.len() == MAX_TOTALS || row.total.abs() > MAX_TOTAL.into() {
                return Err(too_varied());
            }
            totals.push(row.total as i16);
            chances.push(row.probability);
        }
        let whole: f64 = chances.iter().sum();
        chances.iter_mut().for_each(|chance| *chance /= whole);
        let mut sum = 0.0;
        let bound = |chance: &f64| {
            sum += chance;
            (sum * u64::MAX as f64) as u64
        };
        let bounds = chances[..chances.len() - 1].iter().map(bound).collect();
        Ok(Self { expression, totals, chances, bounds })
    }

    /// The notation, parsed.
    pub fn expression(&self) -> &Expression {
        &self.expression
    }

    /// The totals, lowest first.
    pub fn totals(&self) -> &[i16] {
        &self.totals
    }

    /// The chance of each of the [`totals`](Self::totals). They add up to 1.
    pub fn chances(&self) -> &[f64] {
        &self.chances
    }

    /// Rolls once.
    #[inline]
    pub fn roll(&self, generator: &mut Generator) -> Move {
        let drawn: u64 = generator.random();
        Move::Roll(self.totals[self.bounds.partition_point(|&bound| bound <= drawn)])
    }

    /// Faces that give a total, as likely as they are in real rolls, so that a game need store only its totals.
    /// A total as rare as ten sixes may get none.
    pub fn faces(&self, total: i16, generator: &mut Generator) -> Option<Roll> {
        (0..MAX_TRIES).map(|_| self.expression.roll(generator)).find(|roll| roll.total == i64::from(total))
    }

    #[inline]
    pub(crate) fn rolls(&self) -> impl Iterator<Item = Move> {
        self.totals.iter().map(|&total| Move::Roll(total))
    }

    pub(crate) fn largest(&self) -> i16 {
        self.totals[self.totals.len() - 1]
    }

    /// The chance of this total or more.
    pub(crate) fn at_least(&self, total: u32) -> f64 {
        self.chances[self.totals.partition_point(|&lower| i64::from(lower) < total.into())..].iter().sum()
    }
}
