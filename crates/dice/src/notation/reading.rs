//! Says in words how an expression was read.

use crate::expression::{Expression, Node};
use crate::operator::{Comparison, Operator, Rounding};
use crate::term::{Condition, DigitOrder, Faces, Selection, Term};
use asobi_common::{Argument, Phrase, Value, phrase};

impl Expression {
    /// What will be done, step by step.
    pub fn reading(&self) -> Value {
        let mut steps = Vec::new();
        describe(&self.root, &mut steps);
        if steps.is_empty() {
            steps.push(phrase!("dice-read-constant", value = self.root.spelling(false)));
        }
        steps.extend(self.undecided.map(|_| phrase!("dice-read-undecided")));
        steps.extend(self.secret.then(|| phrase!("dice-read-secret")));
        steps.extend((!self.comment.is_empty()).then(|| phrase!("dice-read-comment", comment = &self.comment)));
        Value::sentences(steps)
    }
}

/// Adds the steps that leave this node's value in hand.
fn describe(node: &Node, steps: &mut Vec<Phrase>) {
    match node {
        Node::Number(_) => {}
        Node::Dice(dice) => describe_term(&dice.term, steps),
        Node::Pool(pool) => {
            steps.push(phrase!("dice-read-roll", dice = Value::list(pool.iter().map(|dice| dice_words(&dice.term)))));
            steps.extend(pool[0].term.success.map(|success| phrase!("dice-read-count", faces = faces_words(success))));
        }
        Node::Negated(inner) if inner.has_dice() => {
            describe(inner, steps);
            steps.push(phrase!("dice-read-negate"));
        }
        Node::Negated(_) => {}
        Node::Bracketed(inner) | Node::Labelled(inner, _) => describe(inner, steps),
        Node::Binary(..) if !node.has_dice() => {}
        Node::Binary(operator, left, right) => {
            describe(left, steps);
            if !left.has_dice() {
                steps.push(phrase!("dice-read-start", value = left.spelling(false)));
            }
            if let (Operator::Add | Operator::Subtract, Some(term)) = (operator, plain_term(right)) {
                let id = if *operator == Operator::Add { "dice-read-add-dice" } else { "dice-read-subtract-dice" };
                return steps.push(phrase!(id, dice = dice_words(term)));
            }
            let value = right.spelling(false);
            steps.push(match *operator {
                Operator::Add => phrase!("dice-read-add", value = &value),
                Operator::Subtract => phrase!("dice-read-subtract", value = &value),
                Operator::Multiply => phrase!("dice-read-multiply", value = &value),
                Operator::Divide(Rounding::Down) => phrase!("dice-read-divide-down", value = &value),
                Operator::Divide(Rounding::Up) => phrase!("dice-read-divide-up", value = &value),
                Operator::Divide(Rounding::Nearest) => phrase!("dice-read-divide-nearest", value = &value),
                Operator::Compare(comparison) => phrase!("dice-read-test", goal = comparison_words(comparison, &value)),
            });
            if right.has_dice() {
                let mut aside = Vec::new();
                describe(right, &mut aside);
                steps.push(phrase!("dice-read-aside", value = value, steps = Value::sentences(aside)));
            }
        }
    }
}

/// The node's term, if naming its dice says all there is to say.
fn plain_term(node: &Node) -> Option<&Term> {
    match node {
        Node::Labelled(inner, _) => plain_term(inner),
        Node::Dice(dice) if !matches!(dice.term.faces, Faces::Digits(_)) => {
            Some(&dice.term).filter(|term| **term == Term::plain(term.count, term.faces))
        }
        _ => None,
    }
}

fn describe_term(term: &Term, steps: &mut Vec<Phrase>) {
    steps.push(phrase!("dice-read-roll", dice = dice_words(term)));
    steps.extend(match term.faces {
        Faces::Digits(DigitOrder::AsThrown) => Some(phrase!("dice-read-digits")),
        Faces::Digits(DigitOrder::SmallerFirst) => Some(phrase!("dice-read-digits-smaller")),
        Faces::Digits(DigitOrder::LargerFirst) => Some(phrase!("dice-read-digits-larger")),
        _ => None,
    });
    if let Some(reroll) = term.reroll {
        let id = if reroll.once { "dice-read-reroll-once" } else { "dice-read-reroll" };
        steps.push(phrase!(id, faces = faces_words(reroll.on)));
    }
    if let Some(explosion) = term.explosion {
        let id = if explosion.compounds { "dice-read-compound" } else { "dice-read-explode" };
        steps.push(phrase!(id, faces = faces_words(explosion.on)));
    }
    steps.extend(term.floor.map(|floor| phrase!("dice-read-floor", value = floor)));
    steps.extend(term.ceiling.map(|ceiling| phrase!("dice-read-ceiling", value = ceiling)));
    match term.selection {
        Selection::All => {}
        Selection::Highest(kept) => steps.push(phrase!("dice-read-keep-highest", count = kept)),
        Selection::Lowest(kept) => steps.push(phrase!("dice-read-keep-lowest", count = kept)),
        Selection::Drop { lowest, highest } => {
            steps.extend((highest > 0).then(|| phrase!("dice-read-drop-highest", count = highest)));
            steps.extend((lowest > 0).then(|| phrase!("dice-read-drop-lowest", count = lowest)));
        }
    }
    let may_keep_several =
        term.selection.window(if term.explosion.is_some() { usize::MAX } else { term.count as usize });
    match term.success {
        Some(success) => steps.push(phrase!("dice-read-count", faces = faces_words(success))),
        None => steps.extend((may_keep_several.len() > 1).then(|| phrase!("dice-read-sum"))),
    }
    steps.extend(term.failure.map(|failure| phrase!("dice-read-failures", faces = faces_words(failure))));
}

fn dice_words(term: &Term) -> Phrase {
    match term.faces {
        Faces::Numbered(sides) => phrase!("dice-words-numbered", count = term.count, sides = sides),
        Faces::Fudge => phrase!("dice-words-fudge", count = term.count),
        Faces::Digits(_) => phrase!("dice-words-digits", count = term.count),
    }
}

fn faces_words(condition: Condition) -> Phrase {
    comparison_words(condition.comparison, condition.target)
}

fn comparison_words(comparison: Comparison, value: impl Argument) -> Phrase {
    let id = match comparison {
        Comparison::Less => "dice-words-less",
        Comparison::AtMost => "dice-words-at-most",
        Comparison::Equal => "dice-words-equal",
        Comparison::NotEqual => "dice-words-not-equal",
        Comparison::AtLeast => "dice-words-at-least",
        Comparison::Greater => "dice-words-greater",
    };
    phrase!(id, value = value)
}
