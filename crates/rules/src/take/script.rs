//! Reads a condition in the style of JavaScript, such as `k => k % 2 === 1 && k <= 5`.
//!
//! Numbers and conditions are kept apart, so `k === 1 || 3` and `1 <= k <= 3`, which JavaScript would silently take
//! as always true, are refused.

use super::formula::{Binary, Formula, Unary};
use super::tokens::{Parsed, Source, decimal, phrase};
use asobi_common::{Result, problem};
use winnow::Parser;
use winnow::combinator::alt;
use winnow::token::{one_of, take_while};

const MAX_DEPTH: usize = 24;
const PREFIX_STRENGTH: u8 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Token<'a> {
    Number(f64),
    /// An operator and how strongly it binds.
    Infix(Binary, u8),
    Function(Unary),
    Arrow,
    Includes,
    Name(&'a str),
    Mark(char),
}

const VOCABULARY: &[(&str, Token)] = &[
    ("=>", Token::Arrow),
    (".includes", Token::Includes),
    ("||", Token::Infix(Binary::Or, 1)),
    ("&&", Token::Infix(Binary::And, 2)),
    ("&", Token::Infix(Binary::BitAnd, 3)),
    ("===;==", Token::Infix(Binary::Equal, 4)),
    ("!==;!=;≠", Token::Infix(Binary::Unequal, 4)),
    ("<", Token::Infix(Binary::Less, 5)),
    ("<=;≦;≤", Token::Infix(Binary::AtMost, 5)),
    (">", Token::Infix(Binary::Greater, 5)),
    (">=;≧;≥", Token::Infix(Binary::AtLeast, 5)),
    ("+", Token::Infix(Binary::Add, 6)),
    ("-", Token::Infix(Binary::Subtract, 6)),
    ("*;×", Token::Infix(Binary::Multiply, 7)),
    ("/;÷", Token::Infix(Binary::Divide, 7)),
    ("%", Token::Infix(Binary::Remainder, 7)),
    ("**", Token::Infix(Binary::Power, 9)),
    ("math.sqrt", Token::Function(Unary::Sqrt)),
    ("math.floor", Token::Function(Unary::Floor)),
    ("math.ceil", Token::Function(Unary::Ceil)),
    ("math.round", Token::Function(Unary::Round)),
    ("math.abs", Token::Function(Unary::Abs)),
    ("math.log2", Token::Function(Unary::Log2)),
    ("number.isinteger", Token::Function(Unary::IsWhole)),
];

fn token<'a>(input: &mut &'a str) -> Parsed<Token<'a>> {
    alt((
        decimal.map(Token::Number),
        |input: &mut &'a str| phrase(input, VOCABULARY),
        take_while(1.., ('a'..='z', '_')).map(Token::Name),
        one_of(['(', ')', '[', ']', '{', '}', ',', ';', '!']).map(Token::Mark),
    ))
    .parse_next(input)
}

pub fn parse(source: &Source) -> Result<Formula> {
    use Token::{Arrow, Mark, Name};
    let tokens = source.tokens(token)?;
    let kinds: Vec<_> = tokens.iter().map(|&(token, _)| token).collect();
    let (variable, next) = match kinds[..] {
        [Name(variable), Arrow, ..] => (variable, 2),
        [Mark('('), Name(variable), Mark(')'), Arrow, ..]
        | [Name("function"), Mark('('), Name(variable), Mark(')'), ..] => (variable, 4),
        _ => ("k", 0),
    };
    let mut reader = Reader { source, tokens, next, variable };
    let block = reader.skip(Mark('{'));
    if block {
        reader.expect(Name("return"))?;
    }
    let place = reader.place();
    let formula = reader.expression(0, 0)?;
    if block {
        reader.skip(Mark(';'));
        reader.expect(Mark('}'))?;
    }
    if reader.peek().is_some() {
        return Err(source.unexpected(reader.place()));
    }
    of_kind(formula, true, place)
}

fn of_kind(formula: Formula, condition: bool, place: usize) -> Result<Formula> {
    match (formula.is_condition(), condition) {
        (false, true) => Err(problem!("take-not-a-condition").at(place)),
        (true, false) => Err(problem!("take-not-a-number").at(place)),
        _ => Ok(formula),
    }
}

struct Reader<'a> {
    source: &'a Source,
    tokens: Vec<(Token<'a>, usize)>,
    next: usize,
    variable: &'a str,
}

impl<'a> Reader<'a> {
    fn peek(&self) -> Option<Token<'a>> {
        self.tokens.get(self.next).map(|&(token, _)| token)
    }

    fn place(&self) -> usize {
        self.tokens.get(self.next).map_or(self.source.end(), |&(_, place)| place)
    }

    fn skip(&mut self, token: Token<'a>) -> bool {
        let found = self.peek() == Some(token);
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, token: Token<'a>) -> Result<()> {
        if self.skip(token) { Ok(()) } else { Err(self.source.unexpected(self.place())) }
    }

    /// Reads as far as the operators bind more strongly than `floor`.
    fn expression(&mut self, floor: u8, depth: usize) -> Result<Formula> {
        let start = self.place();
        if depth > MAX_DEPTH {
            return Err(problem!("take-too-deep", max = MAX_DEPTH).at(start));
        }
        let mut left = self.operand(depth + 1)?;
        while let Some(Token::Infix(operator, strength)) = self.peek()
            && strength > floor
        {
            let place = self.place();
            self.next += 1;
            let right_start = self.place();
            // Only powers group from the right.
            let right = self.expression(strength - u8::from(operator == Binary::Power), depth + 1)?;
            let logical = matches!(operator, Binary::And | Binary::Or);
            let operands = [of_kind(left, logical, start)?, of_kind(right, logical, right_start)?];
            left = Formula::Binary(operator, Box::new(operands), place);
        }
        Ok(left)
    }

    fn number(&mut self, floor: u8, depth: usize) -> Result<Formula> {
        let place = self.place();
        of_kind(self.expression(floor, depth)?, false, place)
    }

    fn argument(&mut self, depth: usize) -> Result<Formula> {
        self.expect(Token::Mark('('))?;
        let argument = self.number(0, depth)?;
        self.expect(Token::Mark(')')).map(|()| argument)
    }

    fn operand(&mut self, depth: usize) -> Result<Formula> {
        let (token, place) = (self.peek(), self.place());
        self.next += 1;
        Ok(match token {
            Some(Token::Number(number)) => Formula::Number(number),
            Some(Token::Name(name)) if name == self.variable => Formula::Take,
            Some(Token::Name(name @ ("true" | "false"))) => Formula::Number((name == "false").into()).apply(Unary::Not),
            Some(Token::Mark('!')) => self.expression(PREFIX_STRENGTH, depth)?.apply(Unary::Not),
            Some(Token::Infix(Binary::Subtract, _)) => self.number(PREFIX_STRENGTH, depth)?.apply(Unary::Negate),
            Some(Token::Function(function)) => self.argument(depth)?.apply(function),
            Some(Token::Mark('[')) => self.membership(depth)?,
            Some(Token::Mark('(')) => {
                let inner = self.expression(0, depth)?;
                self.expect(Token::Mark(')')).map(|()| inner)?
            }
            _ => return Err(self.source.unexpected(place)),
        })
    }

    /// The rest of `[1, 3, 4].includes(k)`.
    fn membership(&mut self, depth: usize) -> Result<Formula> {
        let mut members = Vec::new();
        while let Some(Token::Number(member)) = self.peek() {
            members.push(member);
            self.next += 1;
            if !self.skip(Token::Mark(',')) {
                break;
            }
        }
        self.expect(Token::Mark(']'))?;
        self.expect(Token::Includes)?;
        let sought = self.argument(depth)?;
        let never = Formula::Number(1.0).apply(Unary::Not);
        Ok(members.iter().fold(never, |any, &member| any.join(Binary::Or, sought.clone().with(Binary::Equal, member))))
    }
}
