//! What every spelling of a rule is read into, and its value for one take.

use super::MAX_STONES;
use asobi_common::{Result, problem};
use std::cell::{Cell, LazyCell};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Not,
    Negate,
    Sqrt,
    Floor,
    Ceil,
    Round,
    Abs,
    Log2,
    IsWhole,
    IsSquare,
    IsPrime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    BitAnd,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

/// How many takes are evaluated together, which is several times quicker than one by one.
pub const BLOCK: usize = 64;

/// Arithmetic on the take, with JavaScript's numbers. Conditions are 1 or 0.
#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    Take,
    Number(f64),
    Unary(Unary, Box<Self>),
    /// The last field is the operator's place in the text.
    Binary(Binary, Box<[Self; 2]>, usize),
}

impl Formula {
    pub fn apply(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    pub fn join(self, operator: Binary, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]), 0)
    }

    pub fn with(self, operator: Binary, number: f64) -> Self {
        self.join(operator, Self::Number(number))
    }

    /// Whether the value is true or false, not a number.
    pub fn is_condition(&self) -> bool {
        use Binary::*;
        matches!(
            self,
            Self::Unary(Unary::Not | Unary::IsWhole | Unary::IsSquare | Unary::IsPrime, _)
                | Self::Binary(Or | And | Equal | Unequal | Less | AtMost | Greater | AtLeast, ..)
        )
    }

    /// How many numbers and operators it has.
    pub fn size(&self) -> u64 {
        match self {
            Self::Take | Self::Number(_) => 1,
            Self::Unary(_, operand) => 1 + operand.size(),
            Self::Binary(_, operands, _) => 1 + operands[0].size() + operands[1].size(),
        }
    }

    pub fn holds(&self, take: usize) -> bool {
        self.value(take) == 1.0
    }

    /// Like [`Self::holds`], but refuses a division by zero. Also gives a take up to which the answer stays the same.
    pub fn checked(&self, take: usize) -> Result<(bool, usize)> {
        let zero_divisor = Cell::new(None);
        let (value, last) = self.stretch(take as f64, &zero_divisor);
        let refusal = |place| Err(problem!("take-zero-divisor", take = take).at(place));
        zero_divisor.get().map_or(Ok((value == 1.0, last as usize)), refusal)
    }

    /// The value, and how far it is sure to last. A take compared with a number changes only at that number.
    fn stretch(&self, take: f64, zero_divisor: &Cell<Option<usize>>) -> (f64, f64) {
        match self {
            Self::Unary(Unary::Not, operand) => {
                let (value, last) = operand.stretch(take, zero_divisor);
                (Unary::Not.of(value), last)
            }
            Self::Binary(operator @ (Binary::And | Binary::Or), operands, _) => {
                let (left, last) = operands[0].stretch(take, zero_divisor);
                if operator.is_settled_by(left) {
                    return (left, last);
                }
                let (right, right_last) = operands[1].stretch(take, zero_divisor);
                (right, last.min(right_last))
            }
            Self::Binary(operator, operands, _)
                if self.is_condition()
                    && let [Self::Take, Self::Number(number)] = **operands =>
            {
                (operator.of(take, number), if take > number { f64::INFINITY } else { take.max(number.ceil() - 1.0) })
            }
            _ => (self.evaluate(take, zero_divisor), take),
        }
    }

    pub fn value(&self, take: usize) -> f64 {
        self.evaluate(take as f64, &Cell::new(None))
    }

    /// The values of [`BLOCK`] takes from `first`, and whether a divisor was 0 in any part, even one that went unused.
    pub fn block(&self, first: usize) -> ([f64; BLOCK], bool) {
        let mut values = [0.0; BLOCK];
        let divides_by_zero = self.fill(first, &mut values);
        (values, divides_by_zero)
    }

    fn fill(&self, first: usize, values: &mut [f64; BLOCK]) -> bool {
        match self {
            Self::Take => values.iter_mut().zip(first as u32..).for_each(|(value, take)| *value = take.into()),
            Self::Number(number) => values.fill(*number),
            Self::Unary(operator, operand) => {
                let divides_by_zero = operand.fill(first, values);
                values.iter_mut().for_each(|value| *value = operator.of(*value));
                return divides_by_zero;
            }
            Self::Binary(operator, operands, _) => {
                return operands[0].fill(first, values) | operator.of_each(values, &operands[1], first);
            }
        }
        false
    }

    fn evaluate(&self, take: f64, zero_divisor: &Cell<Option<usize>>) -> f64 {
        match self {
            Self::Take => take,
            Self::Number(number) => *number,
            Self::Unary(operator, operand) => operator.of(operand.evaluate(take, zero_divisor)),
            Self::Binary(operator, operands, place) => {
                let left = operands[0].evaluate(take, zero_divisor);
                if operator.is_settled_by(left) {
                    return left;
                }
                let right = operands[1].evaluate(take, zero_divisor);
                if right == 0.0 && matches!(operator, Binary::Divide | Binary::Remainder) {
                    zero_divisor.set(zero_divisor.get().or(Some(*place)));
                }
                operator.of(left, right)
            }
        }
    }
}

impl Unary {
    fn of(self, value: f64) -> f64 {
        match self {
            Self::Not => (value == 0.0 || value.is_nan()).into(),
            Self::Negate => -value,
            Self::Sqrt => value.sqrt(),
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
            Self::Round => (value + 0.5).floor(),
            Self::Abs => value.abs(),
            Self::Log2 => value.log2(),
            Self::IsWhole => (value.fract() == 0.0).into(),
            Self::IsSquare => (value.sqrt().fract() == 0.0).into(),
            Self::IsPrime => is_prime(value as usize).into(),
        }
    }
}

impl Binary {
    fn is_settled_by(self, left: f64) -> bool {
        (self == Self::And && left == 0.0) || (self == Self::Or && left == 1.0)
    }

    /// Replaces each of `lefts` by its result. It is out of line so that a long chain of operators needs little stack.
    #[inline(never)]
    fn of_each(self, lefts: &mut [f64; BLOCK], right: &Formula, first: usize) -> bool {
        if lefts.iter().all(|&left| self.is_settled_by(left)) {
            return false;
        }
        let (rights, divides_by_zero) = right.block(first);
        for (left, &right) in lefts.iter_mut().zip(&rights) {
            *left = self.of(*left, right);
        }
        divides_by_zero || (matches!(self, Self::Divide | Self::Remainder) && rights.contains(&0.0))
    }

    #[inline(always)]
    fn of(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Or | Self::And => {
                if self.is_settled_by(left) {
                    left
                } else {
                    right
                }
            }
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::Greater => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::BitAnd => (left as i64 as i32 & right as i64 as i32).into(),
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            // wasm has no instruction for the remainder of floats, and the library's is many times slower.
            Self::Remainder if right >= 1.0 && f64::from(left as u32) == left && f64::from(right as u32) == right => {
                (left as u32 % right as u32).into()
            }
            Self::Remainder => left % right,
            Self::Power if right == 2.0 => left * left,
            Self::Power => left.powf(right),
        }
    }
}

fn is_prime(number: usize) -> bool {
    const SIEVED_FROM: usize = 1 << 14;
    thread_local! {
        static COMPOSITE: LazyCell<Vec<bool>> = const { LazyCell::new(sieve) };
    }
    if (SIEVED_FROM..=MAX_STONES as usize).contains(&number) {
        return COMPOSITE.with(|composite| !composite[number]);
    }
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

fn sieve() -> Vec<bool> {
    let mut composite = vec![false; MAX_STONES as usize + 1];
    for factor in 2..=composite.len().isqrt() {
        if !composite[factor] {
            composite[factor * factor..].iter_mut().step_by(factor).for_each(|multiple| *multiple = true);
        }
    }
    composite
}
