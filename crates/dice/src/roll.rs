//! One roll, die by die.

use super::expression::{Dice, Expression, Node};
use super::notation::rounding_suffix;
use super::operator::Operator;
use super::roller::{Roller, Witness};
use super::term::{Faces, Term};
use asobi_common::stats::Generator;
use serde::Serialize;
use std::mem::take;

/// A term with more kept dice than this is spelled as its total.
const MOST_SPELLED_DICE: usize = 30;

/// A die of the pool as it ended up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Die {
    /// Its sides: 3 for a Fudge die, 66 for tens and units.
    pub sides: u32,
    /// What it is worth, after compounding and clamping.
    pub value: i64,
    /// Whether it counts towards the total.
    pub kept: bool,
    /// The faces that stood: one, or more if it compounded.
    pub faces: Vec<i64>,
    /// The faces that were thrown away by rerolls.
    pub rerolled: Vec<i64>,
    /// Whether it earned another throw.
    pub exploded: bool,
    /// Whether it was counted as a success.
    pub success: bool,
    /// Whether it was counted as a failure.
    pub failure: bool,
}

/// The dice of one term, in the order thrown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct RolledTerm {
    /// The term's spelling.
    pub notation: String,
    /// The nearest label around it.
    pub label: Option<String>,
    /// Whether its dice show −1, 0 and +1.
    pub fudge: bool,
    /// Its dice.
    pub dice: Vec<Die>,
    /// Their sum, or the number of successes.
    pub total: i64,
}

/// What one roll came to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Roll {
    /// The result.
    pub total: i64,
    /// The dice terms from left to right.
    pub terms: Vec<RolledTerm>,
    /// The arithmetic, with the modifier last: `(3 + 5) + 2 = 10`.
    pub sum: String,
    /// For a test, the total that was compared with the target.
    #[serde(skip)]
    pub tested: Option<i64>,
}

impl Expression {
    /// What [`roll`](Self::roll) would come to, without the dice.
    pub fn total(&self, generator: Generator) -> i64 {
        Roller::new(generator, ()).total(&self.root)
    }

    /// Rolls once.
    pub fn roll(&self, generator: &mut Generator) -> Roll {
        let mut roller = Roller::new(generator.clone(), Record::default());
        let (total, tested) = match &self.root {
            Node::Binary(test @ Operator::Compare(_), left, right) => {
                let tested = roller.total(left);
                (test.apply(tested, roller.total(right)), Some(tested))
            }
            root => (roller.total(root), None),
        };
        *generator = roller.generator;
        let mut terms = roller.witness.terms;
        let worked = Speller { terms: terms.iter_mut() }.spell(&self.root, None, true);
        let (result, sign) = (signed(total), if self.is_test() { "→" } else { "=" });
        Roll { total, terms, tested, sum: if worked == result { result } else { format!("{worked} {sign} {result}") } }
    }
}

#[derive(Default)]
struct Record {
    die: Die,
    dice: Vec<Die>,
    terms: Vec<RolledTerm>,
}

impl Witness for Record {
    fn discarded(&mut self, face: i64) {
        self.die.rerolled.push(face);
    }

    fn threw(&mut self, face: i64, explodes: bool) {
        self.die.faces.push(face);
        self.die.exploded |= explodes;
    }

    fn settled(&mut self, value: i64) {
        self.dice.push(Die { value, ..take(&mut self.die) });
    }

    fn finished(&mut self, term: &Term, total: i64) {
        let mut dice = take(&mut self.dice);
        let mut ranked: Vec<(i64, i64)> = dice.iter().map(|die| die.value).zip(0..).collect();
        ranked.sort_unstable();
        let window = term.selection.window(dice.len());
        for (rank, (value, index)) in ranked.into_iter().enumerate() {
            let die = &mut dice[index as usize];
            (die.sides, die.kept) = (term.faces.sides(), window.contains(&rank));
            [die.success, die.failure] =
                [term.success, term.failure].map(|condition| die.kept && condition.is_some_and(|it| it.matches(value)));
        }
        let (notation, fudge) = (term.spelling(false), term.faces == Faces::Fudge);
        self.terms.push(RolledTerm { notation, label: None, fudge, dice, total });
    }
}

fn signed(value: i64) -> String {
    value.to_string().replace('-', "−")
}

/// Writes the expression with the rolled dice in place of its terms, and gives those their labels.
struct Speller<'a> {
    terms: std::slice::IterMut<'a, RolledTerm>,
}

impl Speller<'_> {
    /// What stands `alone` needs no brackets.
    fn spell(&mut self, node: &Node, label: Option<&str>, alone: bool) -> String {
        match node {
            Node::Number(value) => signed(*value),
            Node::Dice(dice) => self.term(&dice.term, label, alone, None),
            Node::Pool(pool) => {
                let counts =
                    pool.iter().map(|Dice { term, .. }| self.term(term, label, true, Some(term.pool_spelling())));
                counts.collect::<Vec<_>>().join(" + ")
            }
            Node::Negated(inner) => format!("−{}", self.spell(inner, label, false)),
            Node::Bracketed(inner) if alone => self.spell(inner, label, true),
            Node::Bracketed(inner) => format!("({})", self.spell(inner, label, true)),
            Node::Labelled(inner, label) => self.spell(inner, Some(label), alone),
            Node::Binary(operator, left, right) => {
                let (symbol, suffix) = match *operator {
                    Operator::Add | Operator::Subtract => return self.sum(node, label),
                    Operator::Multiply => ("×", ""),
                    Operator::Divide(rounding) => ("÷", rounding_suffix(rounding)),
                    Operator::Compare(comparison) => (comparison.symbol(), ""),
                };
                format!("{} {symbol} {}{suffix}", self.spell(left, label, false), self.spell(right, label, false))
            }
        }
    }

    fn sum(&mut self, node: &Node, label: Option<&str>) -> String {
        let (dice, modifiers): (Vec<_>, Vec<_>) = node.addends().into_iter().partition(|addend| addend.1.has_dice());
        let mut text = String::new();
        for (subtracted, addend) in dice.into_iter().chain(modifiers) {
            text += match (text.is_empty(), subtracted) {
                (true, false) => "",
                (true, true) => "−",
                (false, false) => " + ",
                (false, true) => " − ",
            };
            text += &self.spell(addend, label, false);
        }
        text
    }

    fn term(&mut self, term: &Term, label: Option<&str>, alone: bool, notation: Option<String>) -> String {
        let rolled = self.terms.next().expect("every term was rolled");
        rolled.label = label.map(str::to_owned);
        if let Some(notation) = notation {
            rolled.notation = notation;
        }
        let kept: Vec<i64> = rolled.dice.iter().filter(|die| die.kept).map(|die| die.value).collect();
        let is_listed = term.success.is_none() && (2..=MOST_SPELLED_DICE).contains(&kept.len());
        let mut text = signed(if is_listed { kept[0] } else { rolled.total });
        for value in kept.iter().skip(1).filter(|_| is_listed) {
            text += &format!(" {} {}", if *value < 0 { "−" } else { "+" }, value.abs());
        }
        if !alone && (is_listed || rolled.total < 0) { format!("({text})") } else { text }
    }
}
