//! Groups a rule's items. From the tightest binding to the loosest:
//!
//! - an *exception* leaves out an item or a list: 「3と5以外」, "except 3 and 5";
//! - a *term* is parts that narrow one another: 「5以下の奇数」, "odd up to 5";
//! - a *clause* is a list of terms;
//! - a rule is clauses that each narrow all before them: 「奇数、ただし5個まで」.
//!
//! Of equally usual readings, the plain list comes first. Notebooks of format 1 meant that one.

use super::items::{Reader, Sort};
use super::set::Set;
use super::vocabulary::{Link, Token};
use asobi_common::Result;
use std::collections::VecDeque;

/// An item, a bracket or an exception, with the link before it.
struct Part {
    link: Link,
    place: usize,
    set: Set,
    sort: Sort,
}

/// Parts that narrow one another. Those around a family may also be meant for the families listed beside it.
struct Term {
    front: Vec<Set>,
    core: Set,
    back: Vec<Set>,
    sort: Sort,
}

fn narrowed(set: Set, by: Vec<Set>) -> Set {
    by.into_iter().fold(set, Set::and)
}

/// Whether two parts belong to one term.
fn is_tight(first: Sort, link: Link, second: Sort) -> bool {
    let either = |sort| first == sort || second == sort;
    match link {
        _ if either(Sort::Number) => false,
        Link::Of => true,
        Link::None => either(Sort::Family) || either(Sort::Exception) || !either(Sort::Range),
        _ => false,
    }
}

impl Reader<'_> {
    pub fn rule(&mut self) -> Result<Set> {
        let (set, _) = self.bracket()?;
        if self.rest().is_empty() { Ok(set) } else { Err(self.unexpected(self.place())) }
    }

    /// Everything up to a closing bracket or the end.
    fn bracket(&mut self) -> Result<(Set, Sort)> {
        let mut parts = self.parts()?;
        let (mut set, mut sort) = self.clause(&mut parts, None, false)?;
        while parts.front().is_some() {
            set = set.and(self.clause(&mut parts, None, true)?.0);
            (set, sort) = self.clause(&mut parts, Some((set, Sort::Family)), false)?;
        }
        Ok((set, sort))
    }

    fn link(&mut self) -> Link {
        let mut strongest = Link::None;
        loop {
            let link = match *self.rest() {
                [Token::Link(link), ..] => link,
                [Token::But, Token::Number(_), Token::To | Token::After(_), ..] => Link::But,
                [Token::But, Token::Number(_), ..] => return strongest,
                [Token::But, ..] => Link::But,
                _ => return strongest,
            };
            self.next += 1;
            strongest = if link > strongest { link } else { strongest };
        }
    }

    fn parts(&mut self) -> Result<VecDeque<Part>> {
        let mut parts: Vec<Part> = Vec::new();
        loop {
            let (place, link) = (self.place(), self.link());
            match self.rest().first() {
                None | Some(Token::Close) if !parts.is_empty() && link <= Link::Comma => return Ok(parts.into()),
                _ if parts.is_empty() && ![Link::None, Link::But].contains(&link) => return Err(self.unexpected(place)),
                Some(&word @ (Token::Excepted | Token::Forbidden)) if !parts.is_empty() && link <= Link::Of => {
                    self.next += 1;
                    self.except_last(&mut parts, word);
                }
                Some(Token::Except | Token::But) => {
                    self.next += 1;
                    let set = self.excepted_list()?.negated();
                    let link = if link == Link::Or { link } else { Link::But };
                    parts.push(Part { link, place, set, sort: Sort::Exception });
                }
                _ => parts.push(self.part(link, place)?),
            }
        }
    }

    fn part(&mut self, link: Link, place: usize) -> Result<Part> {
        let is_bracket = self.skip(Token::Open);
        let (set, sort) = if is_bracket { self.bracket() } else { self.item() }?;
        if is_bracket && !self.skip(Token::Close) {
            return Err(self.unexpected(self.place()));
        }
        Ok(Part { link, place, set, sort })
    }

    /// What an "except" leaves out.
    fn excepted_list(&mut self) -> Result<Set> {
        let mut latest = self.part(Link::None, self.place())?;
        loop {
            let (start, link) = (self.next, self.link());
            let goes_on = match self.rest() {
                [] | [Token::Close | Token::Except | Token::But, ..] => false,
                _ if link == Link::But => false,
                [Token::Before(_), ..] if link != Link::Or => self.either(),
                _ => self.usually(),
            };
            if !goes_on {
                self.next = start;
                return Ok(latest.set);
            }
            let next = self.part(link, self.place())?;
            let join = if is_tight(latest.sort, link, next.sort) { Set::and } else { Set::or };
            latest = Part { set: join(latest.set, next.set), ..next };
        }
    }

    /// Turns the last part, and perhaps some before it, into what a 「以外」 leaves out.
    fn except_last(&mut self, parts: &mut Vec<Part>, word: Token) {
        let stands_apart = word == Token::Forbidden && !parts.iter().any(|part| part.link == Link::But);
        let mut last = parts.pop().expect("a part to leave out");
        while let Some(before) = parts.last() {
            let is_tight = is_tight(before.sort, last.link, last.sort);
            let reaches_back = match (before.sort, last.link) {
                (Sort::Exception, _) | (_, Link::But) => false,
                (_, Link::Of) if !is_tight => false,
                (Sort::Number, _) if stands_apart => !self.usually(),
                _ if stands_apart => false,
                (Sort::Number, link) if link != Link::Or => self.usually(),
                _ => self.either() != is_tight,
            };
            let Some(before) = parts.pop_if(|_| reaches_back) else { break };
            last = Part { set: if is_tight { before.set.and(last.set) } else { before.set.or(last.set) }, ..before };
        }
        parts.push(Part { set: last.set.negated(), sort: Sort::Exception, ..last });
    }

    fn term(&self, parts: &mut VecDeque<Part>) -> Result<Term> {
        let first = parts.pop_front().expect("a part to start with");
        let mut term = Term { front: Vec::new(), core: first.set, back: Vec::new(), sort: first.sort };
        let mut last = first.sort;
        while let Some(next) = parts.pop_front() {
            if !is_tight(last, next.link, next.sort) {
                // 「2の奇数」 and 「奇数3個」 are no lists.
                let is_member =
                    || (1..=100).any(|take| term.core.formula().holds(take) && next.set.formula().holds(take));
                if next.link == Link::Of
                    || (next.link == Link::None && [last, next.sort].contains(&Sort::Family) && is_member())
                {
                    return Err(self.unexpected(next.place));
                }
                parts.push_front(next);
                break;
            }
            last = next.sort;
            match (term.sort, next.sort) {
                (Sort::Family, Sort::Family) => term.core = term.core.and(next.set),
                (Sort::Family, _) => term.back.push(next.set),
                (_, Sort::Family) => {
                    term.front.push(std::mem::replace(&mut term.core, next.set));
                    term.sort = Sort::Family;
                }
                (Sort::Limit, Sort::Limit) | (Sort::Exception, Sort::Exception) => term.core = term.core.and(next.set),
                _ => (term.core, term.sort) = (term.core.and(next.set), Sort::Range),
            }
        }
        Ok(term)
    }

    /// Whether a listed term narrows the one before it ("odd, up to 5") or adds to it ("1, 5 or more").
    fn narrows(&mut self, first: Sort, link: Link, second: Sort) -> bool {
        use Sort::{Exception, Family, Limit, Number, Range};
        match (first, second) {
            _ if link == Link::Or => false,
            (_, Exception) => true,
            (_, Number) | (Number, Range | Family) | (Range, Range) => false,
            (Exception, _) | (Family | Limit, Limit) | (Limit, Family) => self.usually(),
            (Number, Limit) => self.follows_family() && !self.usually(),
            (Range, Limit) | (Limit, Range) => !self.usually(),
            (Family, Family) => link == Link::And && !self.either(),
            (Family, Range) | (Range, Family) => !self.either(),
        }
    }

    /// Terms up to the next "but", going on from `start` if given. One that follows a "but" may also end at an "or".
    fn clause(
        &mut self,
        parts: &mut VecDeque<Part>,
        start: Option<(Set, Sort)>,
        after_but: bool,
    ) -> Result<(Set, Sort)> {
        let mut front = Vec::new();
        let (mut latest, mut sort) = match start {
            Some(start) => start,
            None => {
                let term = self.term(parts)?;
                front.clone_from(&term.front);
                (narrowed(narrowed(term.core, term.front), term.back), term.sort)
            }
        };
        let (mut earlier, mut has_family) = (None::<Set>, sort == Sort::Family);
        let whole =
            |earlier: Option<Set>, latest: Set| earlier.into_iter().fold(latest, |latest, earlier| earlier.or(latest));
        while let Some(link) = parts.front().map(|part| part.link).filter(|&link| link != Link::But) {
            let is_over = after_but && earlier.is_none() && sort == Sort::Exception;
            if is_over || (after_but && link == Link::Or && !self.usually()) {
                break;
            }
            let term = self.term(parts)?;
            let mut next = narrowed(term.core, term.front.clone());
            if self.narrows(sort, link, term.sort) {
                if earlier.is_some() && !self.either() {
                    latest = whole(earlier.take(), latest);
                }
                latest = latest.and(narrowed(next, term.back));
                sort = if has_family { Sort::Family } else { term.sort };
            } else {
                // 「5以下の奇数か偶数」 and "odd or even up to 5" may limit both families.
                if term.sort == Sort::Family && term.front.is_empty() && !front.is_empty() && !self.either() {
                    next = narrowed(next, front.clone());
                }
                if has_family && !term.back.is_empty() && !self.either() {
                    latest = narrowed(whole(earlier.take(), latest), term.back.clone());
                }
                earlier = Some(whole(earlier, latest));
                (latest, sort) = (narrowed(next, term.back), term.sort);
            }
            has_family |= term.sort == Sort::Family;
        }
        Ok((whole(earlier, latest), if has_family { Sort::Family } else { sort }))
    }
}
