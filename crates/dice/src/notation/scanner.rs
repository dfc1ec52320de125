//! The tokens of the notation.

use crate::expression::within_limit;
use crate::operator::Comparison;
use crate::term::Condition;
use asobi_common::input::{excerpt, narrow};
use asobi_common::{Problem, Result, problem};
use winnow::ascii::{digit1, space0};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{literal, take_till};

/// Longest first. The flag says whether a modifier's condition may be spelled so.
const COMPARISONS: [(&str, Comparison, bool); 13] = [
    (">=", Comparison::AtLeast, true),
    ("<=", Comparison::AtMost, true),
    ("=>", Comparison::AtLeast, false),
    ("=<", Comparison::AtMost, false),
    ("==", Comparison::Equal, false),
    ("<>", Comparison::NotEqual, false),
    ("!=", Comparison::NotEqual, false),
    (">", Comparison::Greater, true),
    ("<", Comparison::Less, true),
    ("=", Comparison::Equal, true),
    ("G", Comparison::AtLeast, true),
    ("L", Comparison::AtMost, true),
    ("N", Comparison::NotEqual, false),
];

/// One ASCII byte for each typed character, so that offsets are places.
/// Letters are lower case, which frees capitals to stand for `≧`, `≦` and `≠`.
pub fn folded(typed: &[char]) -> String {
    let fold = |&character: &char| match narrow(character) {
        '×' | '✖' => '*',
        '÷' | '➗' => '/',
        '➕' => '+',
        '➖' => '-',
        // A phone's keyboard puts an invisible variation selector after a sign.
        '\u{FE0E}' | '\u{FE0F}' => ' ',
        '≧' | '≥' => 'G',
        '≦' | '≤' => 'L',
        '≠' => 'N',
        space if space.is_whitespace() => ' ',
        ascii if ascii.is_ascii() => ascii.to_ascii_lowercase(),
        _ => '_',
    };
    typed.iter().map(fold).collect()
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    pub typed: &'a [char],
    pub rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn read<T>(&mut self, mut token: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
        let (rest, value) = token.parse_peek(self.rest).ok()?;
        self.rest = rest;
        Some(value)
    }

    pub fn place(&self) -> usize {
        self.typed.len() - self.rest.len()
    }

    pub fn sees(&self, token: &str) -> bool {
        self.rest.starts_with(token)
    }

    /// Whether `token` comes next with a number or bracket straight after it.
    pub fn sees_sized(&self, token: &str) -> bool {
        self.rest.strip_prefix(token).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit() || c == '('))
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.read(literal(token)).is_some()
    }

    /// Eats `token` and any spaces before it, or nothing.
    pub fn eat_spaced(&mut self, token: &str) -> bool {
        self.read((space0, literal(token))).is_some()
    }

    pub fn skip_spaces(&mut self) -> bool {
        self.read(space0).is_some_and(|spaces| !spaces.is_empty())
    }

    pub fn integer(&mut self) -> Result<Option<i64>> {
        let place = self.place();
        let value = self.read(digit1).map(|digits| within_limit(digits.parse().unwrap_or(i64::MAX)));
        value.transpose().map_err(|problem| problem.at(place))
    }

    pub fn comparison(&mut self) -> Option<Comparison> {
        COMPARISONS.iter().find(|(token, ..)| self.eat_spaced(token)).map(|found| found.1)
    }

    /// A condition that touches what came before it.
    pub fn condition(&mut self) -> Result<Option<Condition>> {
        let mut ahead = *self;
        let (comparison, sign) = match COMPARISONS.iter().find(|(token, ..)| ahead.eat(token)) {
            Some(&(_, comparison, true)) => (comparison, if ahead.eat("-") { -1 } else { 1 }),
            Some(_) => return Ok(None),
            None => (Comparison::Equal, 1),
        };
        let Some(target) = ahead.integer()? else { return Ok(None) };
        *self = ahead;
        Ok(Some(Condition { comparison, target: sign * target }))
    }

    pub fn label(&mut self) -> Result<Option<String>> {
        if !self.eat_spaced("[") {
            return Ok(None);
        }
        let start = self.place();
        match self.read((take_till(0.., ']'), ']')) {
            Some(_) => Ok(Some(self.typed[start..self.place() - 1].iter().collect())),
            None => Err(problem!("dice-unclosed", bracket = "]").at(start - 1)),
        }
    }

    /// Everything not yet read, as typed.
    pub fn remainder(&self) -> String {
        self.typed[self.place()..].iter().collect()
    }

    /// Why what comes next cannot be read.
    pub fn stuck(&self) -> Problem {
        let problem = if self.rest.is_empty() {
            problem!("dice-unfinished")
        } else if self.sees("x") {
            problem!("dice-letter-x")
        } else if self.sees("{") {
            problem!("dice-braces")
        } else if self.sees(")") {
            problem!("dice-stray-bracket")
        } else {
            problem!("dice-unexpected", given = excerpt(&self.remainder()))
        };
        problem.at(self.place())
    }
}
