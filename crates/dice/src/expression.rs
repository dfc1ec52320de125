//! A checked expression: it can be rolled without hanging, overflowing or dividing by 0.

use super::limits;
use super::operator::{Comparison, Operator};
use super::support::Support;
use super::term::Term;
use asobi_common::{Result, problem};

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Number(i64),
    Dice(Box<Dice>),
    /// `B` dice, each term counting those that meet one shared target.
    Pool(Vec<Dice>),
    Negated(Box<Node>),
    Bracketed(Box<Node>),
    Labelled(Box<Node>, String),
    Binary(Operator, Box<Node>, Box<Node>),
}

/// A term with what the roller would otherwise work out on every roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub term: Term,
    pub longest_chain: u32,
}

impl Dice {
    pub fn new(term: Term) -> Self {
        Self { longest_chain: term.longest_chain(), term }
    }
}

impl Node {
    /// Whether this node or any below it passes the test.
    pub fn any(&self, test: fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::Number(_) | Self::Dice(_) | Self::Pool(_) => false,
                Self::Negated(inner) | Self::Bracketed(inner) | Self::Labelled(inner, _) => inner.any(test),
                Self::Binary(_, left, right) => left.any(test) || right.any(test),
            }
    }

    /// How many nodes there are from this one down.
    pub fn size(&self) -> usize {
        1 + match self {
            Self::Number(_) | Self::Dice(_) => 0,
            Self::Pool(pool) => pool.len(),
            Self::Negated(inner) | Self::Bracketed(inner) | Self::Labelled(inner, _) => inner.size(),
            Self::Binary(_, left, right) => left.size() + right.size(),
        }
    }

    pub fn has_dice(&self) -> bool {
        self.any(|node| matches!(node, Self::Dice(_) | Self::Pool(_)))
    }

    /// The parts of the outermost sum, each with whether it is subtracted.
    pub fn addends(&self) -> Vec<(bool, &Self)> {
        let Self::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) = self else {
            return vec![(false, self)];
        };
        let mut addends = left.addends();
        addends.push((*operator == Operator::Subtract, right));
        addends
    }
}

/// What is known of a node's values without working out any chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Reach {
    pub support: Support,
    /// No roll is further from 0.
    magnitude: i64,
    /// No more different totals can be rolled.
    pub totals: f64,
}

impl Reach {
    pub fn of_number(value: i64) -> Self {
        Self { support: Support::single(value), magnitude: value.abs(), totals: 1.0 }
    }

    pub fn of_term(term: &Term) -> Result<Self> {
        let magnitude = within_limit(term.magnitude())?;
        Ok(Self::new(Support::of_term(term), magnitude, magnitude as f64 + f64::from(term.count) + 1.0))
    }

    pub fn combine(&self, operator: Operator, other: &Self) -> Result<Self> {
        let magnitude = within_limit(match operator {
            Operator::Add | Operator::Subtract => self.magnitude + other.magnitude,
            Operator::Multiply => self.magnitude.saturating_mul(other.magnitude),
            Operator::Divide(_) if other.support.contains(0) => return Err(problem!("dice-divides-by-zero")),
            Operator::Divide(_) => self.magnitude.min(self.magnitude / other.support.nearest_to_zero() + 1),
            Operator::Compare(_) => 1,
        })?;
        Ok(Self::new(self.support.combine(operator, &other.support), magnitude, self.totals * other.totals))
    }

    fn new(support: Support, magnitude: i64, totals: f64) -> Self {
        Self { totals: totals.min(support.size()).min(2.0 * magnitude as f64 + 1.0), support, magnitude }
    }
}

pub fn within_limit(value: i64) -> Result<i64> {
    if value > limits::TOTAL { Err(problem!("dice-overflow", max = limits::TOTAL)) } else { Ok(value) }
}

/// Dice notation, parsed and checked. `to_string` gives its canonical spelling, comment included.
///
/// ```
/// let expression = asobi_dice::Expression::parse("４ｄ６ｋ３ + 1 筋力").unwrap();
/// assert_eq!(expression.notation(), "4D6KH3+1");
/// assert_eq!((expression.min(), expression.max(), expression.comment()), (Some(4), Some(19), "筋力"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub(super) root: Node,
    pub(super) reach: Reach,
    pub(super) throws: f64,
    pub(super) secret: bool,
    /// The comparison in `2D6>=?`, whose target is not decided yet.
    pub(super) undecided: Option<Comparison>,
    pub(super) comment: String,
}

impl Expression {
    /// The lowest possible total, or `None` if there is no lowest.
    pub fn min(&self) -> Option<i64> {
        self.reach.support.min()
    }

    /// The highest possible total, or `None` if there is no highest.
    pub fn max(&self) -> Option<i64> {
        self.reach.support.max()
    }

    /// Whether `total` may come up. A few gaps among very scattered totals go unnoticed.
    pub fn allows(&self, total: i64) -> bool {
        self.reach.support.contains(total)
    }

    /// The text after the notation, as typed.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// Whether the total is 1 for success and 0 for failure.
    pub fn is_test(&self) -> bool {
        matches!(self.root, Node::Binary(Operator::Compare(_), ..))
    }
}
