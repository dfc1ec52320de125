//! One reading of a rule: the sets that its words name, joined.

use crate::take::formula::{Binary, Formula, Unary};

/// A set that a few words name, such as "3", "1 to 5" or "odd".
#[derive(Clone)]
pub struct Item {
    pub formula: Formula,
    pub text: String,
    pub place: usize,
}

#[derive(Clone)]
pub enum Set {
    Item(Item),
    Not(Box<Self>),
    /// Joined by [`Binary::And`] or [`Binary::Or`].
    Joined(Binary, Box<[Self; 2]>),
}

impl Set {
    pub fn and(self, other: Self) -> Self {
        Self::Joined(Binary::And, Box::new([self, other]))
    }

    pub fn or(self, other: Self) -> Self {
        Self::Joined(Binary::Or, Box::new([self, other]))
    }

    pub fn negated(self) -> Self {
        Self::Not(Box::new(self))
    }

    pub fn items(&self) -> Vec<&Item> {
        match self {
            Self::Item(item) => vec![item],
            Self::Not(inner) => inner.items(),
            Self::Joined(_, sides) => {
                let mut items = sides[0].items();
                items.extend(sides[1].items());
                items
            }
        }
    }

    pub fn formula(&self) -> Formula {
        match self {
            Self::Item(item) => item.formula.clone(),
            Self::Not(inner) => inner.formula().apply(Unary::Not),
            Self::Joined(operator, sides) => sides[0].formula().join(*operator, sides[1].formula()),
        }
    }

    /// The reading with brackets that leave no other.
    pub fn bracketed(&self) -> String {
        match self {
            Self::Item(item) => item.text.clone(),
            Self::Not(inner) => format!("not ({})", inner.bracketed()),
            Self::Joined(operator, sides) => {
                let link = if *operator == Binary::Or { "or" } else { "but only" };
                format!("({}) {link} ({})", sides[0].bracketed(), sides[1].bracketed())
            }
        }
    }

    /// Which of up to 128 takes it allows, given which each item allows. An item that gives `None` is left out.
    pub fn bits(&self, of_item: &dyn Fn(&Item) -> Option<u128>) -> Option<u128> {
        match self {
            Self::Item(item) => of_item(item),
            Self::Not(inner) => inner.bits(of_item).map(|bits| !bits),
            Self::Joined(operator, sides) => {
                let sides = sides.iter().filter_map(|side| side.bits(of_item));
                sides.reduce(|left, right| if *operator == Binary::Or { left | right } else { left & right })
            }
        }
    }
}
