//! Reads a rule written as numbers and words, such as `1-3,5`, `odd up to 5` or `奇数個、ただし最大5個まで`.

use super::MAX_STONES;
use super::formula::{Binary, Formula, Unary};
use super::tokens::{Parsed, Source, decimal, phrase};
use asobi_common::{Result, problem};
use winnow::Parser;
use winnow::combinator::{alt, opt, repeat};
use winnow::token::{one_of, take_while};

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Number(f64),
    /// Numbers that leave this remainder by 2.
    Parity(f64),
    Family(Unary),
    Any,
    To,
    /// A limit that stands before its number.
    Before(Binary),
    /// A limit that stands after its number.
    After(Binary),
    MultiplesOf,
    ItsMultiples,
    Comma,
    Or,
    But,
    Except,
    Excepted,
    Filler,
}

const VOCABULARY: &[(&str, Token)] = &[
    ("odd;odds;奇数;きすう", Token::Parity(1.0)),
    ("even;evens;偶数;ぐうすう", Token::Parity(0.0)),
    ("square;squares;平方数", Token::Family(Unary::IsSquare)),
    ("prime;primes;素数;そすう", Token::Family(Unary::IsPrime)),
    ("any;all;いくつでも;何個でも;なんこでも;好きな数;好きなだけ;すきなだけ", Token::Any),
    ("-;~;..;to;through;から", Token::To),
    ("up to;at most;no more than;max;maximum;最大;最高;多くても", Token::Before(Binary::AtMost)),
    ("at least;from;min;minimum;最小;最低;少なくとも", Token::Before(Binary::AtLeast)),
    ("less than;fewer than;under", Token::Before(Binary::Less)),
    ("more than;over", Token::Before(Binary::Greater)),
    ("or fewer;or less;まで;以下;以内", Token::After(Binary::AtMost)),
    ("or more;以上", Token::After(Binary::AtLeast)),
    ("未満", Token::After(Binary::Less)),
    ("multiples of;multiple of", Token::MultiplesOf),
    ("の倍数", Token::ItsMultiples),
    (",;、;､;・;/;and;と", Token::Comma),
    ("or;か;または;もしくは;あるいは", Token::Or),
    ("but;ただし;但し;かつ", Token::But),
    ("except;not", Token::Except),
    ("以外", Token::Excepted),
    (
        "個;こ;コ;つ;ずつ;ちょうど;だけ;のみ;の;で;を;は;石;どれか;取る;取れる;とる;とれる;「;」;。;\";(;);[;];{;};\
         take;exactly;only;a;an;of;number;numbers;stone;stones",
        Token::Filler,
    ),
];

const NUMERALS: &[(&str, f64)] = &[
    ("one;一", 1.0),
    ("two;二", 2.0),
    ("three;三", 3.0),
    ("four;四", 4.0),
    ("five;五", 5.0),
    ("six;六", 6.0),
    ("seven;七", 7.0),
    ("eight;八", 8.0),
    ("nine;九", 9.0),
    ("ten;十", 10.0),
];

/// `1,100` is a list, but no take starts with 0, so `1,000` is a thousand.
fn digits(input: &mut &str) -> Parsed<f64> {
    let group = (",0", take_while(2, '0'..='9'));
    let text = (decimal, repeat::<_, _, (), _, _>(0.., group), opt('万')).take();
    text.verify_map(asobi_common::input::number).parse_next(input)
}

/// One numeral. `十二` is refused, which would otherwise be read as the list 10, 2.
fn numeral(input: &mut &str) -> Parsed<f64> {
    let value = phrase(input, NUMERALS)?;
    winnow::combinator::not(one_of(|next| "一二三四五六七八九十".contains(next))).value(value).parse_next(input)
}

fn token(input: &mut &str) -> Parsed<Token> {
    alt((digits.map(Token::Number), numeral.map(Token::Number), |input: &mut &str| phrase(input, VOCABULARY)))
        .parse_next(input)
}

#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Number,
    Range,
    Family,
    Limit,
}

/// The set that the tokens start with, and how many of them it takes up.
fn item(tokens: &[Token]) -> Option<(Formula, Sort, usize)> {
    use Token::*;
    let take = |operator, number| Formula::Take.with(operator, number);
    let remainder = |by, left| take(Binary::Remainder, by).with(Binary::Equal, left);
    let closing = |at: usize| at + usize::from(tokens.get(at) == Some(&After(Binary::AtMost)));
    let range = |low, high| take(Binary::AtLeast, low).join(Binary::And, take(Binary::AtMost, high));
    Some(match *tokens {
        [Before(Binary::AtLeast), Number(low), To, Number(high), ..] => (range(low, high), Sort::Range, 4),
        [Number(low), To | Before(Binary::AtMost), Number(high), ..] => (range(low, high), Sort::Range, closing(3)),
        [Before(limit), Number(number), After(again), ..] if limit == again => (take(limit, number), Sort::Limit, 3),
        [Before(limit), Number(number), ..] | [Number(number), After(limit), ..] => {
            (take(limit, number), Sort::Limit, 2)
        }
        [MultiplesOf, Number(by), ..] | [Number(by), ItsMultiples, ..] => (remainder(by, 0.0), Sort::Family, 2),
        [Number(_), To, ..] => return None,
        [Number(number), ..] => (take(Binary::Equal, number), Sort::Number, 1),
        [Parity(left), ..] => (remainder(2.0, left), Sort::Family, 1),
        [Family(test), ..] => (Formula::Take.apply(test), Sort::Family, 1),
        [Any, ..] => (take(Binary::AtLeast, 1.0), Sort::Family, 1),
        _ => return None,
    })
}

/// Whether the second item narrows the first ("odd, up to 5") or adds to it ("1, 5 or more").
fn narrows(first: Sort, link: Option<Token>, second: Sort) -> bool {
    match (first, link, second) {
        (_, Some(Token::Or), _) | (Sort::Number, ..) | (.., Sort::Number) => false,
        (Sort::Family | Sort::Limit, _, Sort::Limit) | (Sort::Limit, _, Sort::Family) => true,
        (_, link, _) => link.is_none() && (first == Sort::Family || second == Sort::Family),
    }
}

pub fn parse(source: &Source) -> Result<Formula> {
    let (tokens, places): (Vec<_>, Vec<_>) =
        source.tokens(token)?.into_iter().filter(|(token, _)| *token != Token::Filler).unzip();
    for (token, &place) in tokens.iter().zip(&places) {
        if matches!(*token, Token::Number(take) if take.fract() != 0.0 || take < 1.0 || take > MAX_STONES.into()) {
            return Err(problem!("out-of-range", min = 1, max = MAX_STONES).at(place));
        }
    }
    let mut reader = Reader { source, tokens, places, next: 0 };
    let mut rule = reader.clause()?;
    while reader.next < reader.tokens.len() {
        reader.skip(Token::But);
        rule = rule.join(Binary::And, reader.clause()?);
    }
    Ok(rule)
}

struct Reader<'a> {
    source: &'a Source,
    tokens: Vec<Token>,
    places: Vec<usize>,
    next: usize,
}

impl Reader<'_> {
    fn skip(&mut self, token: Token) -> bool {
        let found = self.tokens.get(self.next) == Some(&token);
        self.next += usize::from(found);
        found
    }

    fn item(&mut self) -> Result<(Formula, Sort)> {
        let place = self.places.get(self.next).copied().unwrap_or(self.source.end());
        let (formula, sort, length) = item(&self.tokens[self.next..]).ok_or_else(|| self.source.unexpected(place))?;
        self.next += length;
        Ok((formula, sort))
    }

    /// Alternatives, up to a "but" or an "except".
    fn clause(&mut self) -> Result<Formula> {
        let mut negated = self.skip(Token::Except);
        let mut earlier = Vec::new();
        let (mut latest, mut sort) = self.item()?;
        loop {
            if self.skip(Token::Excepted) {
                negated = true;
                self.skip(Token::Comma);
                break;
            }
            let comma = self.skip(Token::Comma).then_some(Token::Comma);
            let link = self.skip(Token::Or).then_some(Token::Or).or(comma);
            self.skip(Token::Comma);
            if link != Some(Token::Or) && matches!(self.tokens.get(self.next), None | Some(Token::But | Token::Except))
            {
                break;
            }
            let (next, next_sort) = self.item()?;
            if narrows(sort, link, next_sort) {
                latest = latest.join(Binary::And, next);
            } else {
                earlier.push(std::mem::replace(&mut latest, next));
            }
            sort = next_sort;
        }
        let any = earlier.into_iter().fold(latest, |any, other| any.join(Binary::Or, other));
        Ok(if negated { any.apply(Unary::Not) } else { any })
    }
}
