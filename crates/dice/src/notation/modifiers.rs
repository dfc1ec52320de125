//! Parses the modifiers of a dice term. Any order is read, so that a wrong one can be answered with the right one.

use super::arithmetic::Parser;
use crate::term::{Condition, Explosion, Reroll, Selection, Term};
use asobi_common::{Result, problem};

/// In the order in which they are written and applied.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Reroll,
    Explode,
    Floor,
    Ceiling,
    Select,
    Count,
}

impl Parser<'_> {
    /// Gives the place of the first modifier that is out of order, if one is.
    pub(super) fn modifiers(&mut self, term: &mut Term, is_divisor: bool) -> Result<Option<usize>> {
        let (mut seen, mut misplaced) = (Vec::new(), None);
        loop {
            let place = self.text.place();
            let Some(stage) = self.modifier(term, is_divisor)? else { return Ok(misplaced) };
            if seen.contains(&stage) {
                return Err(problem!("dice-repeated-modifier").at(place));
            }
            if seen.iter().any(|earlier| *earlier > stage) {
                misplaced.get_or_insert(place);
            }
            seen.push(stage);
        }
    }

    fn modifier(&mut self, term: &mut Term, is_divisor: bool) -> Result<Option<Stage>> {
        let place = self.text.place();
        let once = self.text.eat("ro");
        let stage = if once || self.text.eat("rr") || (!is_divisor && self.text.eat("r")) {
            term.reroll =
                Some(Reroll { on: self.text.condition()?.unwrap_or(Condition::equal(term.faces.lowest())), once });
            Stage::Reroll
        } else if self.text.sees_sized("r") {
            return Err(problem!("dice-divisor-reroll").at(place));
        } else if !self.text.sees("!=") && self.text.eat("!") {
            let compounds = self.text.eat("!");
            if self.text.sees("p") {
                return Err(problem!("dice-penetrating").at(place));
            }
            let on = self.text.condition()?.unwrap_or(Condition::equal(term.faces.highest()));
            term.explosion = Some(Explosion { on, compounds });
            Stage::Explode
        } else if !self.text.sees("min(") && self.text.sees_sized("min") && self.text.eat("min") {
            term.floor = self.text.integer()?;
            Stage::Floor
        } else if !self.text.sees("max(") && self.text.sees_sized("max") && self.text.eat("max") {
            term.ceiling = self.text.integer()?;
            Stage::Ceiling
        } else if let Some(selection) = self.selection()? {
            term.selection = selection;
            Stage::Select
        } else if self.text.eat("cs") {
            term.success =
                Some(self.text.condition()?.ok_or_else(|| problem!("dice-count-condition").at(self.text.place()))?);
            let mut ahead = self.text;
            term.failure = if ahead.eat("f") { ahead.condition()? } else { None };
            if term.failure.is_some() {
                self.text = ahead;
            }
            Stage::Count
        } else {
            return Ok(None);
        };
        Ok(Some(stage))
    }

    fn selection(&mut self) -> Result<Option<Selection>> {
        if self.text.eat("kl") || self.text.eat("min") {
            return Ok(Some(Selection::Lowest(self.amount()?)));
        }
        if self.text.eat("kh") || self.text.eat("k") || self.text.eat("max") {
            return Ok(Some(Selection::Highest(self.amount()?)));
        }
        let (mut lowest, mut highest) = (None, None);
        loop {
            if highest.is_none() && self.text.eat("dh") {
                highest = Some(self.amount()?);
            } else if lowest.is_none() && (self.text.eat("dl") || (self.text.sees_sized("d") && self.text.eat("d"))) {
                lowest = Some(self.amount()?);
            } else {
                let drop = Selection::Drop { lowest: lowest.unwrap_or(0), highest: highest.unwrap_or(0) };
                return Ok(lowest.or(highest).map(|_| drop));
            }
        }
    }
}
