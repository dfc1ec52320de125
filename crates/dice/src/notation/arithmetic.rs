//! Parses everything but a term's modifiers, checking each part where it stands.

use super::modifiers::read_modifiers;
use super::scanner::{Scanner, folded};
use crate::expression::{Dice, Expression, Node, Reach};
use crate::limits;
use crate::operator::{Operator, Rounding};
use crate::term::{Condition, DigitOrder, Faces, Term};
use asobi_common::input::{at_most, excerpt};
use asobi_common::{Result, problem};

const ROUNDINGS: [(&str, Rounding); 4] =
    [("f", Rounding::Down), ("c", Rounding::Up), ("u", Rounding::Up), ("r", Rounding::Nearest)];
const DIGIT_ORDERS: [(&str, DigitOrder); 4] = [
    ("n", DigitOrder::AsThrown),
    ("a", DigitOrder::SmallerFirst),
    ("s", DigitOrder::SmallerFirst),
    ("d", DigitOrder::LargerFirst),
];

impl Expression {
    /// Reads notation as people type it. A refusal points at the character at fault.
    pub fn parse(text: &str) -> Result<Self> {
        let typed: Vec<char> = at_most(text, limits::LENGTH)?.chars().collect();
        let folded = folded(&typed);
        let mut text = Scanner { typed: &typed, rest: &folded };
        text.skip_spaces();
        if text.rest.is_empty() {
            return Err(problem!("dice-empty"));
        }
        let word = text.rest.split(|c: char| !c.is_ascii_lowercase()).next().unwrap_or_default();
        if word.len() > 1 && !word.trim_start_matches('s').starts_with('d') {
            return Err(problem!("dice-game-command", given = excerpt(&word.to_uppercase())).at(text.place()));
        }
        let secret = text.eat("s");
        let mut parser = Parser { text, depth: 0, dice: 0, throws: 0.0, untargeted_pool: None };
        let Part { node: root, reach } = parser.test()?;
        let expression = Self { root, reach, throws: parser.throws, secret, comment: parser.comment()? };
        // Links hold the canonical spelling, which may be the longer one.
        at_most(&expression.to_string(), limits::LENGTH)
            .map_err(|_| problem!("dice-too-long", max = limits::LENGTH))?;
        Ok(expression)
    }
}

struct Part {
    node: Node,
    reach: Reach,
}

impl Part {
    fn number(value: i64) -> Self {
        Self { node: Node::Number(value), reach: Reach::of_number(value) }
    }

    fn join(self, operator: Operator, right: Self, place: usize) -> Result<Self> {
        let reach = self.reach.combine(operator, &right.reach).map_err(|problem| problem.at(place))?;
        Ok(Self { node: Node::Binary(operator, Box::new(self.node), Box::new(right.node)), reach })
    }

    fn constant(&self, place: usize) -> Result<i64> {
        let value = self.reach.support.min().filter(|_| !self.node.has_dice());
        value.ok_or_else(|| problem!("dice-not-constant").at(place))
    }
}

struct Parser<'a> {
    text: Scanner<'a>,
    depth: usize,
    dice: i64,
    throws: f64,
    /// Where the `B` dice start that still wait for their target.
    untargeted_pool: Option<usize>,
}

impl Parser<'_> {
    fn comment(&mut self) -> Result<String> {
        let spaced = self.text.skip_spaces();
        let set_apart = spaced && !self.text.sees(")") && !self.text.sees("[");
        if self.text.eat("#") || self.text.rest.is_empty() || set_apart {
            return Ok(self.text.remainder().trim().to_owned());
        }
        Err(self.text.stuck())
    }

    fn test(&mut self) -> Result<Part> {
        let outer_pool = self.untargeted_pool.take();
        let mut part = self.sum()?;
        if let Some(comparison) = self.text.comparison() {
            let (pool, place) = (self.untargeted_pool.take(), self.text.place());
            let right = self.sum()?;
            part = match pool {
                Some(start) => targeted(&part.node, Condition { comparison, target: right.constant(place)? }, start)?,
                None => part.join(Operator::Compare(comparison), right, place)?,
            };
            if self.text.comparison().is_some() {
                return Err(problem!("dice-chained-test").at(self.text.place() - 1));
            }
        }
        match std::mem::replace(&mut self.untargeted_pool, outer_pool) {
            Some(start) => Err(problem!("dice-pool-target").at(start)),
            None => Ok(part),
        }
    }

    fn sum(&mut self) -> Result<Part> {
        let mut part = self.product()?;
        while let Some(subtracts) = self.sign() {
            let place = self.text.place() - 1;
            part = part.join(if subtracts { Operator::Subtract } else { Operator::Add }, self.product()?, place)?;
        }
        Ok(part)
    }

    /// Whether the sign that comes next is a minus.
    fn sign(&mut self) -> Option<bool> {
        if self.text.eat_spaced("-") { Some(true) } else { self.text.eat_spaced("+").then_some(false) }
    }

    fn product(&mut self) -> Result<Part> {
        let mut part = self.unary(false)?;
        loop {
            let divides = self.text.eat_spaced("/");
            if !divides && !self.text.eat_spaced("*") {
                return Ok(part);
            }
            let place = self.text.place() - 1;
            let right = self.unary(divides)?;
            let operator = match divides {
                true => Operator::Divide(self.suffix(&ROUNDINGS).unwrap_or(Rounding::Down)),
                false => Operator::Multiply,
            };
            part = part.join(operator, right, place)?;
        }
    }

    fn suffix<T: Copy>(&mut self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|(token, _)| self.text.eat(token)).map(|found| found.1)
    }

    fn unary(&mut self, is_divisor: bool) -> Result<Part> {
        let negated = std::iter::from_fn(|| self.sign()).fold(false, |negated, minus| negated != minus);
        self.text.skip_spaces();
        let Part { mut node, mut reach } = self.atom(is_divisor)?;
        if let Some(label) = self.text.label()? {
            node = Node::Labelled(Box::new(node), label);
        }
        if negated {
            (node, reach) = (Node::Negated(Box::new(node)), Reach::of_number(0).combine(Operator::Subtract, &reach)?);
        }
        Ok(Part { node, reach })
    }

    fn atom(&mut self, is_divisor: bool) -> Result<Part> {
        let start = self.text.place();
        let size = self.size()?;
        if self.text.eat("d") {
            return self.dice(size, start, is_divisor);
        }
        let size = size.ok_or_else(|| self.text.stuck())?;
        if self.text.sees_sized("r") || self.text.sees_sized("u") {
            return Err(problem!("dice-upward-roll").at(self.text.place()));
        }
        if !(self.text.sees_sized("b") && self.text.eat("b")) {
            return Ok(size);
        }
        let count = self.count(size.constant(start)?, start)?;
        let term = Term::plain(count, Faces::Numbered(self.sides()?.ok_or_else(|| self.text.stuck())?));
        self.admit(&term, start)?;
        self.untargeted_pool.get_or_insert(start);
        Ok(Part { reach: Reach::of_term(&term)?, node: Node::Pool(vec![Dice::new(term)]) })
    }

    /// A number or a bracket.
    fn size(&mut self) -> Result<Option<Part>> {
        let start = self.text.place();
        if !self.text.eat("(") {
            return Ok(self.text.integer()?.map(Part::number));
        }
        if self.depth == limits::NESTING {
            return Err(problem!("dice-too-deep", max = limits::NESTING).at(start));
        }
        self.depth += 1;
        let Part { node, reach } = self.test()?;
        self.depth -= 1;
        self.text.skip_spaces();
        match self.text.eat(")") {
            true => Ok(Some(Part { node: Node::Bracketed(Box::new(node)), reach })),
            false if self.text.rest.is_empty() => Err(problem!("dice-unclosed", bracket = ")").at(start)),
            false => Err(self.text.stuck()),
        }
    }

    fn count(&mut self, count: i64, place: usize) -> Result<u32> {
        self.dice += count;
        if count < 0 || self.dice > limits::DICE.into() {
            return Err(problem!("dice-count", max = limits::DICE).at(place));
        }
        Ok(count as u32)
    }

    fn sides(&mut self) -> Result<Option<u32>> {
        let place = self.text.place();
        let Some(size) = self.size()? else { return Ok(None) };
        match u32::try_from(size.constant(place)?) {
            Ok(sides @ 1..=limits::SIDES) => Ok(Some(sides)),
            _ => Err(problem!("dice-sides", max = limits::SIDES).at(place)),
        }
    }

    /// What follows a `D`.
    fn dice(&mut self, size: Option<Part>, start: usize, is_divisor: bool) -> Result<Part> {
        let count = self.count(size.as_ref().map_or(Ok(1), |size| size.constant(start))?, start)?;
        let faces = match self.suffix(&[("%", Faces::Numbered(100)), ("f", Faces::Fudge)]) {
            Some(faces) => faces,
            None => match self.sides()? {
                Some(sides) => Faces::with_sides(sides),
                None if size.is_some() => Faces::Numbered(6),
                None => return Err(problem!("dice-bare-d").at(start)),
            },
        };
        let is_bare_d66 = size.is_none() && matches!(faces, Faces::Digits(_));
        let order = if is_bare_d66 && !self.text.sees_sized("d") { self.suffix(&DIGIT_ORDERS) } else { None };
        let (mut term, modifiers) = (Term::plain(count, order.map_or(faces, Faces::Digits)), self.text.place());
        read_modifiers(&mut self.text, &mut term, is_divisor)?;
        if is_bare_d66 && self.text.place() > modifiers {
            return Err(problem!("dice-d66-modifier", spelling = Term { faces, ..term }.spelling(false)).at(modifiers));
        }
        self.admit(&term, modifiers)?;
        let reach = Reach::of_term(&term).map_err(|problem| problem.at(start))?;
        Ok(Part { reach, node: Node::Dice(Box::new(Dice::new(term))) })
    }

    /// Refuses a term that would never, or hardly ever, stop being thrown.
    fn admit(&mut self, term: &Term, place: usize) -> Result<()> {
        let (ending, exploding) = term.pieces();
        if ending.is_empty() {
            let code = if exploding.is_empty() { "dice-endless-reroll" } else { "dice-endless-explosion" };
            return Err(problem!(code).at(place));
        }
        self.throws += term.throws();
        if self.throws.round() > limits::THROWS {
            return Err(problem!("dice-too-many-throws", throws = self.throws.round(), max = limits::THROWS).at(place));
        }
        Ok(())
    }
}

/// Gives a sum of `B` dice its target.
fn targeted(sum: &Node, success: Condition, place: usize) -> Result<Part> {
    let (mut pool, mut reach) = (Vec::new(), Reach::of_number(0));
    for addend in sum.addends() {
        let (false, Node::Pool(dice)) = addend else { return Err(problem!("dice-pool-target").at(place)) };
        let term = Term { success: Some(success), ..dice[0].term.clone() };
        reach = reach.combine(Operator::Add, &Reach::of_term(&term)?)?;
        pool.push(Dice::new(term));
    }
    Ok(Part { node: Node::Pool(pool), reach })
}
