//! Changes one part of an expression and keeps the rest, for the boxes and buttons beside the notation.

use super::expression::{Expression, Node};
use super::operator::Operator;
use super::term::{Condition, Explosion, Faces, Selection, Term};

/// What the three boxes hold. A part is `None` where the expression has no single such number.
///
/// ```
/// use asobi_dice::{Expression, Parts};
/// let skill = Expression::parse("1d100<=65 spot").unwrap();
/// assert_eq!(skill.parts(), Parts { count: Some(1), sides: Some(100), modifier: Some(0) });
/// assert_eq!(skill.with_parts(Parts { modifier: Some(3), ..skill.parts() }), "1D100+3<=65 # spot");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    /// How many dice are thrown.
    pub count: Option<u32>,
    /// The sides of each.
    pub sides: Option<u32>,
    /// What is added after the dice, and before any test.
    pub modifier: Option<i64>,
}

/// A common change to a handful of like dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    /// One or two dice get a spare, and the highest count.
    Advantage,
    /// One or two dice get a spare, and the lowest count.
    Disadvantage,
    /// The lowest die is left out.
    DropLowest,
    /// The highest face adds another die.
    Exploding,
}

/// With more dice than this, keeping all but one is known as dropping, as in `4D6KH3`.
const MOST_WITH_ADVANTAGE: u32 = 2;

impl Term {
    fn spares_one(&self) -> bool {
        matches!(self.selection, Selection::Highest(kept) | Selection::Lowest(kept) if kept > 0 && kept == self.count.saturating_sub(1))
    }

    fn has(&self, variation: Variation) -> bool {
        let is_small = self.count <= MOST_WITH_ADVANTAGE + 1;
        match (variation, self.selection) {
            (Variation::Advantage, Selection::Highest(_)) => self.spares_one() && is_small,
            (Variation::Disadvantage, Selection::Lowest(_)) => self.spares_one() && is_small,
            (Variation::DropLowest, Selection::Highest(_)) => self.spares_one() && !is_small,
            (Variation::DropLowest, Selection::Drop { lowest: 1, highest: 0 }) => true,
            (Variation::Exploding, _) => self.explosion.is_some(),
            _ => false,
        }
    }

    fn toggled(&self, variation: Variation) -> Option<Self> {
        let count = self.count - u32::from(self.has(Variation::Advantage) || self.has(Variation::Disadvantage));
        let (count, selection) = match variation {
            Variation::Exploding => {
                let usual = Explosion { on: Condition::equal(self.faces.highest()), compounds: false };
                return Some(Self { explosion: self.explosion.xor(Some(usual)), ..self.clone() });
            }
            _ if self.has(variation) => (count, Selection::All),
            Variation::DropLowest => (count.max(2), Selection::Drop { lowest: 1, highest: 0 }),
            _ if !(1..=MOST_WITH_ADVANTAGE).contains(&count) => return None,
            Variation::Advantage => (count + 1, Selection::Highest(count)),
            Variation::Disadvantage => (count + 1, Selection::Lowest(count)),
        };
        Some(Self { count, selection, ..self.clone() })
    }

    /// A spare die stays one spare die.
    fn recount(&mut self, count: u32) {
        self.selection = match self.selection {
            selection if count == self.count => selection,
            _ if count == 1 => Selection::All,
            Selection::Highest(_) if self.spares_one() => Selection::Highest(count.saturating_sub(1)),
            Selection::Lowest(_) if self.spares_one() => Selection::Lowest(count.saturating_sub(1)),
            selection => selection,
        };
        self.count = count;
    }

    /// An explosion on the highest face stays on the highest face.
    fn reshape(&mut self, sides: u32) {
        let highest = Condition::equal(self.faces.highest());
        if let Some(explosion) = self.explosion.as_mut().filter(|explosion| explosion.on == highest) {
            explosion.on.target = sides.into();
        }
        self.faces = Faces::Numbered(sides);
    }
}

impl Node {
    /// The dice terms from left to right.
    pub(super) fn terms(&mut self) -> Vec<&mut Term> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Dice(dice) => vec![&mut dice.term],
            Self::Pool(pool) => pool.iter_mut().map(|dice| &mut dice.term).collect(),
            Self::Negated(inner) | Self::Bracketed(inner) | Self::Labelled(inner, _) => inner.terms(),
            Self::Binary(_, left, right) => left.terms().into_iter().chain(right.terms()).collect(),
        }
    }

    /// The sum that a modifier joins: the left side of a test, or else the whole.
    fn modified(&mut self) -> Option<&mut Self> {
        match self {
            Self::Pool(_) => None,
            Self::Binary(Operator::Compare(_), left, _) => Some(left),
            sum => Some(sum),
        }
    }

    fn plain_number(&self) -> Option<i64> {
        match self {
            Self::Number(value) => Some(*value),
            Self::Negated(inner) => Some(-inner.plain_number()?),
            _ => None,
        }
    }

    fn modifier(&self) -> i64 {
        let signed = |(minus, node): (bool, &Self)| node.plain_number().map(|value| if minus { -value } else { value });
        self.addends().into_iter().filter_map(signed).sum()
    }

    fn with_modifier(&self, modifier: i64) -> Self {
        let number = Self::Number(modifier.abs());
        let others = self.addends().into_iter().filter(|(_, node)| node.plain_number().is_none());
        let mut addends = others.chain((modifier != 0).then_some((modifier < 0, &number)));
        let first = match addends.next() {
            Some((true, node)) => Self::Negated(Box::new(node.clone())),
            Some((false, node)) => node.clone(),
            None => Self::Number(0),
        };
        addends.fold(first, |sum, (minus, node)| {
            Self::Binary(if minus { Operator::Subtract } else { Operator::Add }, Box::new(sum), Box::new(node.clone()))
        })
    }
}

impl Expression {
    fn only_term(&self) -> Option<Term> {
        if let [term] = &self.root.clone().terms()[..] { Some((*term).clone()) } else { None }
    }

    /// The count, the sides and the modifier.
    pub fn parts(&self) -> Parts {
        let term = self.only_term();
        let numbered = term.as_ref().filter(|term| matches!(term.faces, Faces::Numbered(_)));
        Parts {
            count: term.as_ref().filter(|term| !term.faces.is_ordered()).map(|term| term.count),
            sides: numbered.map(|term| term.faces.sides()),
            modifier: self.root.clone().modified().map(|sum| sum.modifier()),
        }
    }

    /// The notation with those of `parts` that it has. It is text, since it may be something that cannot be rolled.
    pub fn with_parts(&self, parts: Parts) -> String {
        let (own, mut changed) = (self.parts(), self.clone());
        for term in changed.root.terms() {
            if let Some(count) = own.count.and(parts.count) {
                term.recount(count);
            }
            if let Some(sides) = own.sides.and(parts.sides) {
                term.reshape(sides);
            }
        }
        let modifier = parts.modifier.filter(|_| parts.modifier != own.modifier);
        if let Some((sum, modifier)) = changed.root.modified().zip(modifier) {
            *sum = sum.with_modifier(modifier);
        }
        changed.to_string()
    }

    /// Whether the variation is in force.
    pub fn has(&self, variation: Variation) -> bool {
        self.only_term().is_some_and(|term| term.has(variation))
    }

    /// The expression with the variation turned on, or off if it is in force. `None` where it does not apply.
    pub fn toggled(&self, variation: Variation) -> Option<Self> {
        let term = self.only_term().filter(|term| !term.faces.is_ordered())?.toggled(variation)?;
        let mut changed = self.clone();
        *changed.root.terms()[0] = term;
        Self::parse(&changed.to_string()).ok().filter(|changed| changed != self)
    }
}
