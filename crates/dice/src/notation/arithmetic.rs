//! Parses everything but a term's modifiers, checking each part where it stands.

use super::scanner::{Scanner, folded};
use super::{remark, repair};
use crate::expression::{Dice, Expression, Node, Reach};
use crate::limits;
use crate::operator::{Comparison, Operator, Rounding};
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
    /// Reads notation as people type it. A refusal points at the character at fault, and offers what may have been meant.
    pub fn parse(text: &str) -> Result<Self> {
        Self::read(text, false).map_err(|refusal| repair::with_offers(text, refusal))
    }

    /// Text that reads as it did when any remark passed for a comment or a label, for notation stored at that time.
    ///
    /// ```
    /// assert_eq!(asobi_dice::Expression::respelt("4d6 kh3"), "4D6 # kh3");
    /// assert_eq!(asobi_dice::Expression::respelt("4d6 strength"), "4d6 strength");
    /// ```
    pub fn respelt(text: &str) -> String {
        match Self::read(text, false).map_err(|_| Self::read(text, true)) {
            Err(Ok(marked)) => marked.to_string(),
            _ => text.to_owned(),
        }
    }

    /// With `marks_remarks`, a doubtful comment or label is given the `#` that settles it.
    pub(super) fn read(text: &str, marks_remarks: bool) -> Result<Self> {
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
        let mut parser =
            Parser { text, depth: 0, dice: 0, throws: 0.0, untargeted_pool: None, undecided: None, marks_remarks };
        let Part { node: root, reach } = parser.test()?;
        let Parser { throws, undecided, .. } = parser;
        let mut expression = Self { root, reach, throws, secret, undecided, comment: String::new() };
        expression.comment = parser.comment(&expression)?;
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

pub(super) struct Parser<'a> {
    pub text: Scanner<'a>,
    depth: usize,
    dice: i64,
    throws: f64,
    /// Where the `B` dice start that still wait for their target.
    untargeted_pool: Option<usize>,
    undecided: Option<Comparison>,
    marks_remarks: bool,
}

impl Parser<'_> {
    fn comment(&mut self, expression: &Expression) -> Result<String> {
        let follows_dice = expression.root.has_dice();
        let spaced = self.text.skip_spaces();
        let (place, given) = (self.text.place(), excerpt(&self.text.remainder()));
        let is_marked = self.text.eat("#");
        let is_bracket = self.text.sees(")") || (self.text.sees("[") && self.undecided.is_none());
        if !(is_marked || self.text.rest.is_empty() || (spaced && !is_bracket)) {
            return Err(self.text.stuck());
        }
        let comment = self.text.remainder().trim().to_owned();
        let is_doubtful = || remark::could_change(expression, &self.text.typed[self.text.place()..]);
        let is_refused = match is_marked {
            // Chat bots read `3#2D6` as three rolls.
            true => !spaced && !follows_dice && is_doubtful(),
            false => !comment.is_empty() && (!follows_dice || is_doubtful()),
        };
        if is_refused && !self.marks_remarks {
            return Err(problem!("dice-doubtful-comment", given = given).at(place));
        }
        Ok(comment)
    }

    fn label(&mut self) -> Result<Option<String>> {
        let Some(label) = self.text.label()? else { return Ok(None) };
        let typed: Vec<char> = label.chars().collect();
        match (remark::is_notation(&typed), self.marks_remarks) {
            (false, _) => Ok(Some(label)),
            (true, true) => Ok(Some(format!("#{label}"))),
            (true, false) => {
                Err(problem!("dice-doubtful-label", given = excerpt(&label)).at(self.text.place() - typed.len() - 2))
            }
        }
    }

    fn test(&mut self) -> Result<Part> {
        let outer_pool = self.untargeted_pool.take();
        let mut part = self.sum()?;
        if let Some(comparison) = self.text.comparison() {
            let (pool, place) = (self.untargeted_pool.take(), self.text.place());
            if pool.is_none() && self.depth == 0 && self.text.eat_spaced("?") {
                self.undecided = Some(comparison);
                return Ok(part);
            }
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
        if let Some(label) = self.label()? {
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

    /// How many dice are kept or dropped. No pool comes near `u32::MAX` dice, so larger amounts all mean the same.
    pub(super) fn amount(&mut self) -> Result<u32> {
        let place = self.text.place();
        match self.size()?.map_or(Ok(1), |size| size.constant(place))? {
            ..0 => Err(problem!("dice-count", max = limits::DICE).at(place)),
            amount => Ok(amount.try_into().unwrap_or(u32::MAX)),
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
                Some(66) if self.text.eat("p") => Faces::Numbered(66),
                Some(sides) => Faces::with_sides(sides),
                None if size.is_some() => Faces::Numbered(6),
                None => return Err(problem!("dice-bare-d").at(start)),
            },
        };
        let is_bare_d66 = size.is_none() && matches!(faces, Faces::Digits(_));
        let order = if is_bare_d66 && !self.text.sees_sized("d") { self.suffix(&DIGIT_ORDERS) } else { None };
        let (mut term, modifiers) = (Term::plain(count, order.map_or(faces, Faces::Digits)), self.text.place());
        let misplaced = self.modifiers(&mut term, is_divisor)?;
        let respelt = |code, term: Term, place| {
            let spelling = term.spelling(is_divisor);
            let whole = String::from_iter(&self.text.typed[..start]) + &spelling + &self.text.remainder();
            Err(problem!(code, spelling = spelling).at(place).or_read_as(&whole, &whole))
        };
        if let Some(place) = misplaced {
            return respelt("dice-modifier-order", term, place);
        }
        if is_bare_d66 && self.text.place() > modifiers {
            return respelt("dice-d66-modifier", Term { faces, ..term }, modifiers);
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
