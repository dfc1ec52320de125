//! The expressions that three fields and a few buttons can stand for.

use super::expression::{Expression, Node};
use super::term::{Condition, Explosion, Faces, Selection, Term};
use asobi_common::Result;
use std::fmt;

/// One dice term plus a constant.
///
/// ```
/// use asobi_dice::{Expression, Selection, Simple};
/// let plain = Expression::parse("d20+5 attack").unwrap().simple().unwrap();
/// let advantage = Simple { count: 2, selection: Selection::Highest(1), ..plain };
/// assert_eq!(advantage.expression().unwrap().to_string(), "2D20KH1+5 # attack");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Simple {
    /// How many dice are thrown.
    pub count: u32,
    /// The sides of each. 66 is tens and units, as in the notation.
    pub sides: u32,
    /// Added after the dice.
    pub modifier: i64,
    /// Which dice count.
    pub selection: Selection,
    /// Whether the highest face adds another die.
    pub explodes: bool,
    /// The text after the notation.
    pub comment: String,
}

impl Simple {
    fn term(&self) -> Term {
        let faces = Faces::with_sides(self.sides);
        let explosion = Explosion { on: Condition::equal(self.sides.into()), compounds: false };
        Term {
            explosion: self.explodes.then_some(explosion),
            selection: self.selection,
            ..Term::plain(self.count, faces)
        }
    }

    /// The expression that these settings stand for, checked like a typed one.
    pub fn expression(&self) -> Result<Expression> {
        Expression::parse(&self.to_string())
    }
}

impl fmt::Display for Simple {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let modifier = if self.modifier == 0 { String::new() } else { format!("{:+}", self.modifier) };
        let before_comment = if self.comment.is_empty() { "" } else { " # " };
        write!(out, "{}{modifier}{before_comment}{}", self.term().spelling(false), self.comment)
    }
}

impl Expression {
    /// The fields that say the same as this expression, if any can.
    pub fn simple(&self) -> Option<Simple> {
        let (mut term, mut modifier) = (None, 0);
        for (subtracted, node) in self.root.addends() {
            let sign = if subtracted { -1 } else { 1 };
            match node {
                Node::Number(value) => modifier += sign * value,
                Node::Negated(inner) if let Node::Number(value) = **inner => modifier -= sign * value,
                Node::Dice(dice) if !subtracted && term.is_none() => term = Some(&dice.term),
                _ => return None,
            }
        }
        let term = term?;
        let simple = Simple {
            count: term.count,
            sides: term.faces.sides(),
            modifier,
            selection: term.selection,
            explodes: term.explosion.is_some(),
            comment: self.comment.clone(),
        };
        (simple.term() == *term && !self.secret).then_some(simple)
    }
}
