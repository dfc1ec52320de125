//! Exact distributions.
//!
//! Chances are only ever added and multiplied, never subtracted, so the smallest is as accurate as the largest.

mod chances;
mod dense;
mod distribution;
mod keep;
mod plan;
mod pool;
mod weights;

pub use chances::Contest;
pub use distribution::{Distribution, Fraction, Row};

use super::expression::{Dice, Expression, Node};
use super::limits;
use super::operator::Operator;
use crate::problem;
use crate::text::Result;
use plan::{MOST_COST, Plan};

/// A few milliseconds, which typing does not notice.
const INSTANT_COST: f64 = 5e6;
/// Summing the tails of one total and handing it to the page.
const ROW_COST: f64 = 800.0;
/// The chance of the explosions that one term leaves out.
const CUT: f64 = 1e-27;
/// Tried first where a far tail can end up among the listed totals.
const DEEP_CUTS: [f64; 3] = [1e-292, 1e-120, 1e-60];
/// How many times the cost a deeper cut is worth, once the work has left the page's thread.
const DEEP_CUT_WORTH: f64 = 10.0;

/// A distribution that has been planned and found affordable, but not yet computed.
pub struct Calculation {
    plan: Plan,
    min: Option<i64>,
    max: Option<i64>,
    outcomes: f64,
}

impl Calculation {
    /// A rough forecast of the milliseconds that computing and listing take in a browser.
    pub fn cost(&self) -> f64 {
        cost(&self.plan) / 1e6
    }

    /// Whether it is quick enough for the page's own thread, on every keystroke.
    pub fn is_instant(&self) -> bool {
        cost(&self.plan) <= INSTANT_COST
    }

    /// Computes the distribution.
    pub fn run(&self) -> Distribution {
        Distribution::new(self.plan.run(), self.min, self.max, self.outcomes)
    }
}

impl Expression {
    /// Plans the distribution, or refuses at once with `dice-too-large`.
    pub fn calculation(&self) -> Result<Calculation> {
        let within = |cut, most| {
            plan(&self.root, cut)
                .filter(|plan| cost(plan) <= MOST_COST.min(most) && plan.shape.size.count <= limits::TOTALS.into())
        };
        let mut plan = within(CUT, MOST_COST).ok_or_else(|| problem!("dice-too-large"))?;
        let explodes = self.root.any(|node| matches!(node, Node::Dice(dice) if dice.longest_chain > 0));
        let compares = self.root.any(|node| matches!(node, Node::Binary(Operator::Compare(_), ..)));
        if explodes && (compares || self.min().and(self.max()).is_some()) {
            let most = if cost(&plan) <= INSTANT_COST { INSTANT_COST } else { cost(&plan) * DEEP_CUT_WORTH };
            plan = DEEP_CUTS.into_iter().find_map(|cut| within(cut, most)).unwrap_or(plan);
        }
        Ok(Calculation { plan, min: self.min(), max: self.max(), outcomes: outcomes(&self.root) })
    }

    /// Plans and computes the distribution.
    pub fn distribution(&self) -> Result<Distribution> {
        Ok(self.calculation()?.run())
    }
}

fn cost(plan: &Plan) -> f64 {
    plan.cost + plan.shape.size.count * ROW_COST
}

fn plan(node: &Node, cut: f64) -> Option<Plan> {
    match node {
        Node::Number(value) => Plan::certain(*value),
        Node::Dice(dice) => pool::plan(&dice.term, cut),
        Node::Pool(pool) => pool.iter().try_fold(Plan::certain(0)?, |sum, dice| sum.plus(pool::plan(&dice.term, cut)?)),
        Node::Negated(inner) => plan(inner, cut)?.negated(),
        Node::Bracketed(inner) | Node::Labelled(inner, _) => plan(inner, cut),
        Node::Binary(operator, left, right) => plan(left, cut)?.combine(*operator, plan(right, cut)?),
    }
}

/// How many equally likely ways the dice can fall: the common denominator of every chance.
fn outcomes(node: &Node) -> f64 {
    let of_term = |dice: &Dice| match dice.longest_chain {
        0 => dice.term.outcomes().powi(dice.term.count as i32),
        _ => f64::INFINITY,
    };
    match node {
        Node::Number(_) => 1.0,
        Node::Dice(dice) => of_term(dice),
        Node::Pool(pool) => pool.iter().map(of_term).product(),
        Node::Negated(inner) | Node::Bracketed(inner) | Node::Labelled(inner, _) => outcomes(inner),
        Node::Binary(_, left, right) => outcomes(left) * outcomes(right),
    }
}
