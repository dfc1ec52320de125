//! Reads the smallest parts of a rule: numbers, ranges, limits, families and progressions.

use super::set::{Item, Set};
use super::vocabulary::{Family, Link, Token};
use crate::take::formula::{Binary, Formula, Unary};
use crate::take::tokens::Source;
use asobi_common::{Problem, Result, problem};

/// What kind of set a part is, which decides how it joins its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub enum Sort {
    Number,
    Range,
    Family,
    Limit,
    Exception,
}

/// One pass over the tokens. Where they can be grouped in two ways, it follows `turns`, and then the first way.
pub struct Reader<'a> {
    source: &'a Source,
    tokens: Vec<Token>,
    places: Vec<usize>,
    pub next: usize,
    forks: usize,
    pub turns: Vec<bool>,
    pub unusual: usize,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source, tokens: &[(Token, usize)], turns: Vec<bool>) -> Self {
        let (tokens, places) = tokens.iter().copied().unzip();
        let mut reader = Self { source, tokens, places, next: 0, forks: 0, turns, unusual: 0 };
        if let Some(comma) = reader.tokens.iter().position(|token| matches!(token, Token::CommaOrThousands(_)))
            && let Token::CommaOrThousands(whole) =
                std::mem::replace(&mut reader.tokens[comma], Token::Link(Link::Comma))
            && matches!(reader.tokens.get(comma + 1), Some(Token::Number(_)))
            && reader.either()
        {
            reader.tokens[comma - 1] = Token::Number(whole);
            reader.tokens.drain(comma..comma + 2);
            reader.places.drain(comma..comma + 2);
        }
        reader
    }

    /// A fork whose ways are equally usual.
    pub fn either(&mut self) -> bool {
        if self.forks == self.turns.len() {
            self.turns.push(true);
        }
        self.forks += 1;
        self.turns[self.forks - 1]
    }

    /// A fork at which people usually mean `true`.
    pub fn usually(&mut self) -> bool {
        let usual = self.either();
        self.unusual += usize::from(!usual);
        usual
    }

    pub fn before(&self) -> &[Token] {
        &self.tokens[..self.next]
    }

    pub fn follows_family(&self) -> bool {
        self.before().iter().any(|token| matches!(token, Token::Family(_) | Token::MultiplesOf | Token::ItsMultiples))
    }

    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.next..]
    }

    pub fn skip(&mut self, token: Token) -> bool {
        let found = self.rest().first() == Some(&token);
        self.next += usize::from(found);
        found
    }

    pub fn place(&self) -> usize {
        self.places.get(self.next).copied().unwrap_or(self.source.end())
    }

    pub fn unexpected(&self, place: usize) -> Problem {
        self.source.unexpected(place)
    }

    pub fn item(&mut self) -> Result<(Set, Sort)> {
        let place = self.place();
        let (formula, sort, length, text) = match self.progression()? {
            Some((formula, length)) => (formula, Sort::Family, length, None),
            None => self.shared_word().or_else(|| self.plain_item()).ok_or_else(|| self.unexpected(place))?,
        };
        self.next += length;
        let text = text.unwrap_or_else(|| self.source.between(place, self.place()));
        Ok((Set::Item(Item { formula, text, place }), sort))
    }

    /// A number in a list, read with a word that stands at the list's end: "multiples of 2 or 3", 「1個、3個、5個まで」.
    fn shared_word(&mut self) -> Option<(Formula, Sort, usize, Option<String>)> {
        use Token::{After, Before, ItsMultiples, MultiplesOf, Number};
        let is_listed = |token: &&Token| matches!(token, Number(_) | Token::Link(Link::Comma | Link::And | Link::Or));
        let mut earlier = self.before().iter().rev();
        let ends_list = matches!(
            earlier.clone().find(|token| !matches!(token, Token::Link(link) if *link != Link::But)),
            Some(Number(_))
        );
        match *self.rest() {
            [Number(last), After(Binary::AtMost), ..] | [Before(Binary::AtMost), Number(last), ..] => {
                let is_list = ends_list
                    && !matches!(
                        earlier.find(|token| !is_listed(token)),
                        Some(Before(_) | MultiplesOf | Token::Except)
                    );
                (is_list && !self.usually())
                    .then(|| (take(Binary::Equal, last), Sort::Number, 2, Some(last.to_string())))
            }
            [Number(_), ItsMultiples | Token::To | After(_), ..] => None,
            [Number(by), ..] => {
                let is_shared = ends_list && earlier.find(|token| !is_listed(token)) == Some(&MultiplesOf)
                    || self.rest().iter().find(|token| !is_listed(token)) == Some(&ItsMultiples);
                (is_shared && self.either())
                    .then(|| (steps(by, by), Sort::Family, 1, Some(format!("multiples of {by}"))))
            }
            _ => None,
        }
    }

    fn plain_item(&mut self) -> Option<(Formula, Sort, usize, Option<String>)> {
        use Binary::{AtLeast, AtMost};
        use Token::{After, AndSoOn, Before, Between, ItsMultiples, MultiplesOf, Number, To};
        // "Odd except 3 up to 9" and "odd or 2 up to 5" may limit the odd numbers.
        let is_excepted = self.before().contains(&Token::Except);
        let is_listed = matches!(self.before().last(), Some(Token::Link(Link::Or | Link::And | Link::Comma)));
        let may_be_limit = (is_excepted || (is_listed && self.follows_family()))
            && matches!(self.rest(), [Number(_), Before(AtMost), Number(_), ..]);
        let stands_alone = may_be_limit && self.either();
        // Beside a family, the range is no likelier than the limit.
        self.unusual += usize::from(may_be_limit && !is_excepted && !stands_alone);
        let rest = self.rest();
        let range = |low, high, length: usize| {
            let closed = usize::from(rest.get(length) == Some(&After(AtMost)));
            (low <= high)
                .then(|| (take(AtLeast, low).join(Binary::And, take(AtMost, high)), Sort::Range, length + closed))
        };
        let (formula, sort, length) = match *rest {
            [Before(AtLeast), Number(low), To, Before(AtMost), Number(high), ..] => range(low, high, 5)?,
            [Before(AtLeast), Number(low), To, Number(high), ..]
            | [Between, Number(low), Token::Link(Link::And), Number(high), ..]
            | [Number(low), To, Before(AtMost), Number(high), ..] => range(low, high, 4)?,
            [Number(low), To | AndSoOn | Before(AtMost), Number(high), ..] if !stands_alone => range(low, high, 3)?,
            [Before(limit), Number(number), After(again), ..] if limit == again => {
                (take(limit, number), Sort::Limit, 3)
            }
            [Before(limit), Number(number), ..] | [Number(number), After(limit), ..] => {
                (take(limit, number), Sort::Limit, 2)
            }
            [Number(number), Before(limit @ (AtMost | AtLeast))] => (take(limit, number), Sort::Limit, 2),
            [MultiplesOf, Number(by), ..] | [Number(by), ItsMultiples, ..] => (steps(by, by), Sort::Family, 2),
            [Number(_), To, ..] => return None,
            [Number(number), ..] => (take(Binary::Equal, number), Sort::Number, 1),
            [Token::Family(family), ..] => (family.formula(), Sort::Family, 1),
            _ => return None,
        };
        Some((formula, sort, length, None))
    }

    /// `1, 3, 5, …` or `2, 4, …, 20`, and how many tokens it takes up. Every number of the list must fit the pattern.
    fn progression(&self) -> Result<Option<(Formula, usize)>> {
        let rest = self.rest();
        let listed =
            rest.iter().take_while(|token| matches!(token, Token::Number(_) | Token::Link(Link::Comma))).count();
        let number = |token: &Token| if let Token::Number(number) = *token { Some(number) } else { None };
        let terms: Vec<f64> = rest[..listed].iter().filter_map(number).collect();
        let (last, length) = match rest[listed..] {
            _ if terms.len() < 2 => return Ok(None),
            [Token::AndSoOn, Token::Link(Link::Comma), Token::Number(last), ..] => (Some(last), listed + 3),
            [Token::AndSoOn, Token::Number(last), ..] => (Some(last), listed + 2),
            [Token::AndSoOn, ..] => (None, listed + 1),
            _ => return Ok(None),
        };
        let closed = usize::from(last.is_some() && rest.get(length) == Some(&Token::After(Binary::AtMost)));
        let families = [Family::Squares, Family::Primes, Family::PowersOfTwo].map(Family::formula);
        let patterns = [steps(terms[0], (terms[1] - terms[0]).max(1.0))].into_iter().chain(families);
        let fits = |pattern: &Formula| {
            let own = (terms[0] as usize..=terms[terms.len() - 1] as usize).filter(|&take| pattern.holds(take));
            terms.len() + usize::from(last.is_some()) >= 3
                && own.eq(terms.iter().map(|&term| term as usize))
                && last.is_none_or(|last| last > terms[terms.len() - 1] && pattern.holds(last as usize))
        };
        let refusal = || problem!("take-no-pattern").at(self.places[self.next + listed]);
        let pattern = patterns.into_iter().find(fits).ok_or_else(refusal)?;
        let starts_late = (1..terms[0] as usize).any(|take| pattern.holds(take));
        let limits =
            [starts_late.then(|| take(Binary::AtLeast, terms[0])), last.map(|last| take(Binary::AtMost, last))];
        Ok(Some((
            limits.into_iter().flatten().fold(pattern, |all, limit| limit.join(Binary::And, all)),
            length + closed,
        )))
    }
}

fn take(comparison: Binary, number: f64) -> Formula {
    Formula::Take.with(comparison, number)
}

/// The numbers a whole number of steps away from `member`.
fn steps(member: f64, step: f64) -> Formula {
    take(Binary::Remainder, step).with(Binary::Equal, member % step)
}

impl Family {
    fn formula(self) -> Formula {
        match self {
            Self::Any => take(Binary::AtLeast, 1.0),
            Self::Odd => steps(1.0, 2.0),
            Self::Even => steps(2.0, 2.0),
            Self::Squares => Formula::Take.apply(Unary::IsSquare),
            Self::Primes => Formula::Take.apply(Unary::IsPrime),
            Self::PowersOfTwo => Formula::Take.apply(Unary::Log2).apply(Unary::IsWhole),
        }
    }
}
