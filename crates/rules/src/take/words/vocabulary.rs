//! The words of a rule, in Japanese and English.

use crate::take::MAX_STONES;
use crate::take::formula::Binary;
use crate::take::tokens::{Parsed, Source, decimal, phrase};
use asobi_common::{Result, input, problem};
use winnow::Parser;
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, not, opt, repeat};
use winnow::token::{one_of, take_while};

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Number(f64),
    Family(Family),
    Link(Link),
    To,
    Between,
    AndSoOn,
    /// A limit that stands before its number.
    Before(Binary),
    /// A limit that stands after its number.
    After(Binary),
    MultiplesOf,
    ItsMultiples,
    /// Leaves out what follows.
    Except,
    /// Leaves out what came before.
    Excepted,
    /// The same as a sentence of its own, which rarely reaches far back.
    Forbidden,
    /// The English "but": "except" before a plain number, and [`Link::But`] otherwise.
    But,
    /// The comma of `1,500`, with the number that it may be part of.
    CommaOrThousands(f64),
    Open,
    Close,
    /// A word that changes nothing wherever it stands.
    Filler,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Any,
    Odd,
    Even,
    Squares,
    Primes,
    PowersOfTwo,
}

/// What stands between two parts of a rule.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Link {
    None,
    Of,
    Comma,
    And,
    Or,
    But,
}

const VOCABULARY: &[(&str, Token)] = &[
    ("odd;odds;奇数;きすう", Token::Family(Family::Odd)),
    ("even;evens;偶数;ぐうすう", Token::Family(Family::Even)),
    ("square;squares;perfect square;perfect squares;平方数", Token::Family(Family::Squares)),
    ("prime;primes;素数;そすう", Token::Family(Family::Primes)),
    ("power of 2;powers of 2;power of two;powers of two;2のべき乗;2の累乗", Token::Family(Family::PowersOfTwo)),
    (
        "any;all;anything;as many as you like;いくつでも;何個でも;何こでも;なんこでも;好きな数;すきな数;好きな個数;\
         好きなだけ;すきなだけ",
        Token::Family(Family::Any),
    ),
    ("-;~;..;to;through;から", Token::To),
    ("between", Token::Between),
    ("…;……;⋯;...;....;・・・;etc;and so on;など", Token::AndSoOn),
    ("up to;at most;no more than;max;maximum;最大;最高;多くても;多くて", Token::Before(Binary::AtMost)),
    ("at least;from;min;minimum;最小;最低;少なくとも", Token::Before(Binary::AtLeast)),
    ("less than;fewer than;smaller than;under;below", Token::Before(Binary::Less)),
    ("more than;greater than;larger than;over;above", Token::Before(Binary::Greater)),
    ("or fewer;or less;まで;迄;以下;いか;以内", Token::After(Binary::AtMost)),
    ("or more;以上;いじょう", Token::After(Binary::AtLeast)),
    ("未満;みまん;より小さい;よりちいさい;より少ない;よりすくない", Token::After(Binary::Less)),
    ("より大きい;よりおおきい;より多い;よりおおい", Token::After(Binary::Greater)),
    ("multiples of;multiple of", Token::MultiplesOf),
    ("の倍数;のばいすう", Token::ItsMultiples),
    ("of;の;で;なら;のうち;のうちの;の中の;の中で;の中から", Token::Link(Link::Of)),
    (",;、;､;・;･;/;と", Token::Link(Link::Comma)),
    ("and", Token::Link(Link::And)),
    ("or;か;または;又は;もしくは;あるいは", Token::Link(Link::Or)),
    ("but only;ただし;但し;かつ;でも;けど", Token::Link(Link::But)),
    ("but", Token::But),
    ("except;except for;not;other than;excluding", Token::Except),
    ("以外;いがい;のぞく;のぞいた;のぞいて;除く;除いた;除いて;でない;ではない;じゃない", Token::Excepted),
    ("取れない;とれない;取れません;とれません;だめ;ダメ;禁止", Token::Forbidden),
    ("(;[;{", Token::Open),
    (");];}", Token::Close),
    (
        "個;こ;コ;つ;ずつ;ちょうど;だけ;のみ;を;は;石;数;個数;どれか;どちらか;いずれか;間;です;\
         1回に;1回で;1回につき;一回に;一回で;1度に;一度に;いちどに;1手で;毎回;\
         取る;とる;取れる;とれる;取ります;とります;取れます;とれます;取っていい;とっていい;取ってよい;ことができる;\
         ことができます;「;」;。;.;:;\";you;can;may;take;remove;exactly;only;either;any of;one of;a;an;number;numbers;\
         stone;stones;at a time;each turn;per turn",
        Token::Filler,
    ),
];

/// The words for 1, 2, 3 and so on.
const NUMERALS: [&str; 12] = [
    "one;ひとつ;いっこ",
    "two;ふたつ;にこ",
    "three;みっつ;さんこ",
    "four;よっつ;よんこ",
    "five;いつつ;ごこ",
    "six;むっつ;ろっこ",
    "seven;ななつ;ななこ",
    "eight;やっつ;はっこ",
    "nine;ここのつ;きゅうこ",
    "ten;じゅっこ",
    "eleven",
    "twelve",
];
const KANJI_DIGITS: &str = "一二三四五六七八九";

/// `1,100` may be a list, but no take starts with 0, so `1,000` is a thousand.
fn digits(input: &mut &str) -> Parsed<f64> {
    let group = (",0", take_while(2, '0'..='9'));
    let text = (decimal, repeat::<_, _, (), _, _>(0.., group), opt('万'), not(one_of('0'..='9'))).take();
    text.verify_map(input::number).parse_next(input)
}

/// 一 to 九十九.
fn kanji(input: &mut &str) -> Parsed<f64> {
    let digit = |text: &str| KANJI_DIGITS.chars().position(|digit| text == digit.to_string()).map(|index| index + 1);
    let digit_or = |text: &str, default| if text.is_empty() { Some(default) } else { digit(text) };
    let value = |text: &str| match text.split_once('十') {
        Some((tens, ones)) => Some(10 * digit_or(tens, 1)? + digit_or(ones, 0)?),
        None => digit(text),
    };
    take_while(1.., |c| c == '十' || KANJI_DIGITS.contains(c)).verify_map(value).map(|n| n as f64).parse_next(input)
}

fn token(input: &mut &str) -> Parsed<Token> {
    let numerals: Vec<_> = NUMERALS.into_iter().zip(1..).map(|(words, n)| (words, Token::Number(n.into()))).collect();
    let word = |input: &mut &str| phrase(input, VOCABULARY.iter().chain(&numerals));
    // `3+` is three or more, but `2+3` is no rule.
    let plus = ('+', not((space0, digit1))).value(Token::After(Binary::AtLeast));
    alt((word, plus, digits.map(Token::Number), kanji.map(Token::Number))).parse_next(input)
}

/// Whether the words leave a number to follow, as "max" does in `max: 3`.
pub fn awaits_number(mut text: &str) -> bool {
    let mut last = None;
    while let Ok(next) = token(&mut text) {
        (last, text) = (Some(next).filter(|&next| next != Token::Filler).or(last), text.trim_start());
    }
    text.is_empty() && matches!(last, Some(Token::Before(_) | Token::Except | Token::MultiplesOf))
}

/// The words that mean something, each with its place.
pub fn tokens(source: &Source) -> Result<Vec<(Token, usize)>> {
    let mut kept: Vec<(Token, usize)> = Vec::new();
    for (token, place) in source.tokens(token)? {
        match (kept.last().map(|&(last, _)| last), token) {
            (_, Token::Number(take)) if take.fract() != 0.0 || take < 1.0 || take > MAX_STONES.into() => {
                return Err(problem!("out-of-range", min = 1, max = MAX_STONES).at(place));
            }
            // "Number of stones" and "(個)" are fillers as a whole.
            (Some(Token::Link(Link::Of)), Token::Filler) | (Some(Token::Open), Token::Close) => drop(kept.pop()),
            (_, Token::Filler) | (None | Some(Token::Before(_)), Token::Link(Link::Of)) => {}
            (Some(Token::Number(_)), Token::Link(Link::Comma)) => {
                kept.push((thousands(source, place).map_or(token, Token::CommaOrThousands), place));
            }
            _ => kept.push((token, place)),
        }
    }
    Ok(kept)
}

/// The number around `place`, if the rule's only comma stands there as in `1,500`. A rising list of bare numbers,
/// which is how rules are stored, is always a list.
fn thousands(source: &Source, place: usize) -> Option<f64> {
    let (before, after) = source.body().split_once(',')?;
    let is_other = |character: char| !character.is_ascii_digit();
    let (high, low) = (before.rsplit(is_other).next()?, after.split(is_other).next()?);
    let bare: Option<Vec<u32>> = source.body().split([',', '-']).map(|number| number.parse().ok()).collect();
    let is_grouped = source.start() + before.chars().count() == place
        && !after.contains(',')
        && matches!((high.len(), low.len()), (1 | 2, 3))
        && !bare.is_some_and(|numbers| numbers.is_sorted_by(|a, b| a < b));
    input::number(&format!("{high}{low}")).filter(|_| is_grouped)
}
