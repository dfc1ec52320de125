//! The canonical spelling, which parses back to the same expression.

use crate::expression::{Expression, Node};
use crate::operator::{Comparison, Operator, Rounding};
use crate::term::{Condition, DigitOrder, Faces, Selection, Term};
use std::fmt;

impl Expression {
    /// The canonical spelling, with labels but without the comment.
    pub fn notation(&self) -> String {
        let undecided = self.undecided.map_or_else(String::new, |comparison| format!("{}?", comparison.symbol()));
        let root = self.root.spelling(false);
        let gap = if root.ends_with('!') && self.undecided.is_some() { " " } else { "" };
        format!("{}{root}{gap}{undecided}", if self.secret { "S" } else { "" })
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}{}{}", self.notation(), if self.comment.is_empty() { "" } else { " # " }, self.comment)
    }
}

pub fn rounding_suffix(rounding: Rounding) -> &'static str {
    match rounding {
        Rounding::Down => "",
        Rounding::Up => "C",
        Rounding::Nearest => "R",
    }
}

impl Node {
    pub fn spelling(&self, is_divisor: bool) -> String {
        match self {
            Self::Number(value) => value.to_string(),
            Self::Dice(dice) => dice.term.spelling(is_divisor),
            Self::Pool(pool) => {
                let terms: Vec<_> = pool.iter().map(|dice| dice.term.pool_spelling()).collect();
                terms.join("+") + &pool[0].term.success.map_or_else(String::new, Condition::spelling)
            }
            Self::Negated(inner) => format!("-{}", inner.spelling(is_divisor)),
            Self::Bracketed(inner) => format!("({})", inner.spelling(false)),
            Self::Labelled(inner, label) => format!("{}[{label}]", inner.spelling(is_divisor)),
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.spelling(false), right.spelling(matches!(operator, Operator::Divide(_))));
                match *operator {
                    Operator::Add => format!("{left}+{right}"),
                    Operator::Subtract => format!("{left}-{right}"),
                    Operator::Multiply => format!("{left}*{right}"),
                    Operator::Divide(rounding) => format!("{left}/{right}{}", rounding_suffix(rounding)),
                    // A bare explosion would take the comparison for its own condition.
                    Operator::Compare(comparison) if left.ends_with('!') => {
                        format!("{left} {} {right}", comparison.symbol())
                    }
                    Operator::Compare(comparison) => format!("{left}{}{right}", comparison.symbol()),
                }
            }
        }
    }
}

impl Condition {
    fn spelling(self) -> String {
        format!("{}{}", self.comparison.symbol(), self.target)
    }

    fn short_spelling(self) -> String {
        if self.comparison == Comparison::Equal && self.target >= 0 { self.target.to_string() } else { self.spelling() }
    }
}

impl Term {
    pub fn pool_spelling(&self) -> String {
        format!("{}B{}", self.count, self.faces.sides())
    }

    pub fn spelling(&self, is_divisor: bool) -> String {
        let mut text = match self.faces {
            Faces::Numbered(66) => format!("{}D66P", self.count),
            Faces::Fudge => format!("{}DF", self.count),
            Faces::Digits(DigitOrder::SmallerFirst) => "D66A".to_owned(),
            Faces::Digits(DigitOrder::LargerFirst) => "D66D".to_owned(),
            _ if *self == Self::plain(1, Faces::with_sides(66)) => "D66".to_owned(),
            faces => format!("{}D{}", self.count, faces.sides()),
        };
        let mut write = |token: &str, value: Option<String>| text.extend(value.map(|value| format!("{token}{value}")));
        if let Some(reroll) = self.reroll {
            let until = if is_divisor { "RR" } else { "R" };
            write(if reroll.once { "RO" } else { until }, Some(reroll.on.short_spelling()));
        }
        if let Some(explosion) = self.explosion {
            let is_usual = self.faces.ways() > 0 && explosion.on == Condition::equal(self.faces.highest());
            let on = if is_usual { String::new() } else { explosion.on.short_spelling() };
            write(if explosion.compounds { "!!" } else { "!" }, Some(on));
        }
        write("MIN", self.floor.map(|floor| floor.to_string()));
        write("MAX", self.ceiling.map(|ceiling| ceiling.to_string()));
        match self.selection {
            Selection::All => {}
            Selection::Highest(kept) => write("KH", Some(kept.to_string())),
            Selection::Lowest(kept) => write("KL", Some(kept.to_string())),
            Selection::Drop { lowest, highest } => {
                write("DH", (highest > 0).then(|| highest.to_string()));
                write("DL", (lowest > 0 || highest == 0).then(|| lowest.to_string()));
            }
        }
        write("CS", self.success.map(Condition::spelling));
        write("F", self.failure.map(Condition::short_spelling));
        text
    }
}
