//! Exact distributions.
//!
//! Chances are only ever added and multiplied, never subtracted, so the smallest is as accurate as the largest.

mod chances;
mod dense;
mod distribution;
mod keep;
mod meter;
mod plan;
mod pool;
mod weights;

pub use chances::Contest;
pub use distribution::{Distribution, Fraction, Row};

use super::expression::{Dice, Expression, Node};
use super::limits;
use asobi_common::pace::{Pace, unpaced};
use asobi_common::{Result, problem};
use meter::Meter;
use plan::{MOST_COST, Plan};
use pool::Planner;

/// A few milliseconds, which typing does not notice.
const INSTANT_COST: f64 = 5e6;
/// Summing the tails of one total and handing it to the page.
const ROW_COST: f64 = 800.0;
/// The chance of the explosions that one term leaves out.
const CUT: f64 = 1e-27;
/// Tried in turn, since each lets smaller chances be listed.
const DEEPER_CUTS: [f64; 4] = [1e-40, 1e-60, 1e-120, 1e-292];
/// A chance is listed only if it is this many times what was cut, which could all have been its own.
const CUT_MARGIN: f64 = 1e10;
/// Smaller chances are too near underflow to be trusted.
const SMALLEST_LISTED: f64 = 1e-280;
/// How many times the cost a deeper cut is worth, once the work has left the page's thread.
const DEEP_CUT_WORTH: f64 = 4.0;
/// Planning is work too, counted in make-ups of a pool: so many fit the page's thread, and so many a worker.
const INSTANT_CASES: usize = 1500;
const MOST_CASES: usize = 60_000;

/// A distribution that has been planned and found affordable, but not yet computed.
pub struct Calculation {
    plan: Plan,
    min: Option<i64>,
    max: Option<i64>,
    outcomes: f64,
    smallest: f64,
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
    pub async fn run_paced(self, pace: &Pace) -> Distribution {
        let meter = Meter::new(pace, self.plan.cost);
        Distribution::new(self.plan.run(&meter).await, self.min, self.max, self.outcomes, self.smallest)
    }

    /// The same in one go, where it is known to be short.
    pub fn run(self) -> Distribution {
        unpaced(async |pace| self.run_paced(pace).await)
    }
}

impl Expression {
    /// Plans the distribution, or refuses at once with `dice-too-large`.
    pub fn calculation(&self) -> Result<Calculation> {
        self.planned(&mut Planner { cut: CUT, cases_left: MOST_CASES })
    }

    /// The same, unless even planning is too slow for the page's own thread.
    pub fn quickly_planned(&self) -> Option<Result<Calculation>> {
        let mut planner = Planner { cut: CUT, cases_left: INSTANT_CASES };
        Some(self.planned(&mut planner)).filter(|_| planner.cases_left > 0)
    }

    fn planned(&self, planner: &mut Planner) -> Result<Calculation> {
        let mut within = |cut, most| {
            planner.cut = cut;
            plan(&self.root, planner)
                .filter(|plan| cost(plan) <= MOST_COST.min(most) && plan.shape.size.count <= limits::TOTALS.into())
        };
        let (mut plan, mut cut) = (within(CUT, MOST_COST).ok_or_else(|| problem!("dice-too-large"))?, 0.0);
        if self.root.any(|node| matches!(node, Node::Dice(dice) if dice.longest_chain > 0)) {
            let most = if cost(&plan) <= INSTANT_COST { INSTANT_COST } else { cost(&plan) * DEEP_CUT_WORTH };
            cut = CUT;
            for deeper in DEEPER_CUTS {
                let Some(better) = within(deeper, most) else { break };
                (plan, cut) = (better, deeper);
            }
        }
        let smallest = SMALLEST_LISTED.max(cut * self.root.size() as f64 * CUT_MARGIN);
        Ok(Calculation { plan, min: self.min(), max: self.max(), outcomes: outcomes(&self.root), smallest })
    }

    /// Plans and computes the distribution in one go.
    pub fn distribution(&self) -> Result<Distribution> {
        Ok(self.calculation()?.run())
    }
}

fn cost(plan: &Plan) -> f64 {
    plan.cost + plan.shape.size.count * ROW_COST
}

fn plan(node: &Node, planner: &mut Planner) -> Option<Plan> {
    match node {
        Node::Number(value) => Plan::certain(*value),
        Node::Dice(dice) => planner.term(&dice.term),
        Node::Pool(pool) => pool.iter().try_fold(Plan::certain(0)?, |sum, dice| sum.plus(planner.term(&dice.term)?)),
        Node::Negated(inner) => plan(inner, planner)?.negated(),
        Node::Bracketed(inner) | Node::Labelled(inner, _) => plan(inner, planner),
        Node::Binary(operator, left, right) => plan(left, planner)?.combine(*operator, plan(right, planner)?),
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
