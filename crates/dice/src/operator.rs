//! Integer arithmetic and comparisons, as the notation means them.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    NotEqual,
    AtLeast,
    Greater,
}

impl Comparison {
    pub fn accepts(self, order: Ordering) -> bool {
        // One bit each for less, equal and greater, so that counting successes does not branch.
        let accepted: u8 = match self {
            Self::Less => 0b001,
            Self::Equal => 0b010,
            Self::AtMost => 0b011,
            Self::Greater => 0b100,
            Self::NotEqual => 0b101,
            Self::AtLeast => 0b110,
        };
        accepted >> (order as i8 + 1) & 1 == 1
    }

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Equal => "=",
            Self::NotEqual => "<>",
            Self::AtLeast => ">=",
            Self::Greater => ">",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    /// Halves go away from zero.
    Nearest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide(Rounding),
    Compare(Comparison),
}

impl Operator {
    /// The parser has already ruled out a divisor of 0.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left.saturating_mul(right),
            Self::Divide(rounding) => {
                let (left, right) = (left * right.signum(), right.abs());
                match rounding {
                    Rounding::Down => left.div_euclid(right),
                    Rounding::Up => -(-left).div_euclid(right),
                    Rounding::Nearest => left.signum() * ((left.abs() + right / 2) / right),
                }
            }
            Self::Compare(comparison) => comparison.accepts(left.cmp(&right)).into(),
        }
    }
}
