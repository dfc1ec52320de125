//! Reads what people type: full-width characters, thousands separators, any case.

use crate::problem;
use crate::{Result, Value};
use std::ops::RangeInclusive;

const UNITS: [&str; 13] = ["個", "こ", "コ", "つ", "回", "かい", "局", "石", "人", "にん", "面", "めん", "手"];
const GROUPING: [char; 3] = [',', '、', ' '];

/// The ASCII character that a full-width one stands for.
///
/// One character gives one character, so places in the folded text are places in the typed text.
/// NFKC would do too much: it turns `2d6²` into `2d62`.
pub fn narrow(character: char) -> char {
    match character {
        '\u{FF01}'..='\u{FF5E}' => char::from(u32::from(character) as u8 + 0x20),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '−' | '–' | '—' | '‐' | '―' | 'ー' | 'ｰ' => '-',
        '〜' => '~',
        other => other,
    }
}

/// Text with [`narrow`] characters and ASCII lower case.
pub fn fold(text: &str) -> String {
    text.chars().map(|character| narrow(character).to_ascii_lowercase()).collect()
}

/// A number as typed: `２１`, `20,000`, `+8`, `21個`, `20万`.
pub fn number(text: &str) -> Option<f64> {
    let folded = fold(text);
    let bare = UNITS.iter().find_map(|unit| folded.trim().strip_suffix(unit)).unwrap_or(folded.trim()).trim_end();
    let (digits, scale) = bare.strip_suffix('万').map_or((bare, ""), |digits| (digits, "e4"));
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    // `1,5` might be one and a half or a slip for 15, so only true thousands groups are accepted.
    if let Some((first, others)) = whole.trim_start_matches(['+', '-']).split_once(GROUPING)
        && !(matches!(first.len(), 1..=3)
            && !first.starts_with('0')
            && others.split(GROUPING).all(|group| group.len() == 3))
    {
        return None;
    }
    format!("{}{fraction}{scale}", whole.replace(GROUPING, "")).parse().ok().filter(|value: &f64| value.is_finite())
}

/// A whole number within limits. `20.000` is twenty thousand in much of the world, so where that fits it is a question.
pub fn integer(text: &str, limits: RangeInclusive<i64>) -> Result<i64> {
    let within = |text: &str| {
        number(text)
            .filter(|value| value.fract() == 0.0)
            .map(|value| value as i64)
            .filter(|value| limits.contains(value))
    };
    let folded = fold(text);
    let grouped = within(&folded.replace('.', ",")).filter(|_| folded.contains('.'));
    match (within(text), grouped) {
        (Some(value), None) => Ok(value),
        (None, None) => Err(problem!("out-of-range", min = *limits.start(), max = *limits.end())),
        (decimal, grouped) => {
            let readings = grouped.into_iter().chain(decimal);
            Err(readings
                .fold(problem!("point-or-thousands"), |question, value| question.or_read_as(value.to_string(), value)))
        }
    }
}

/// The index of the name that the text spells, in any case or width.
pub fn choice(text: &str, names: &[&str]) -> Result<usize> {
    let folded = fold(text);
    names
        .iter()
        .position(|name| fold(name) == folded.trim())
        .ok_or_else(|| problem!("unknown-choice", given = excerpt(text), choices = Value::list(names)))
}

/// Refuses text of more than `max` characters.
pub fn at_most(text: &str, max: usize) -> Result<&str> {
    if text.chars().nth(max).is_some() { Err(problem!("too-long", max = max)) } else { Ok(text) }
}

/// Refuses a file that was not UTF-8 text, which decoding leaves with NUL or U+FFFD in it.
pub fn undamaged(text: &str) -> Result<&str> {
    if text.contains('\0') {
        return Err(problem!("binary-file"));
    }
    match text.find('\u{FFFD}') {
        Some(place) => Err(problem!("not-utf8", line = text[..place].matches('\n').count() + 1)),
        None => Ok(text),
    }
}

/// The start of a text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A closed set of options, each with the name that requests, links and notebooks spell it by.
pub trait Named: Copy + PartialEq + 'static {
    /// Every option with its name.
    const NAMES: &'static [(Self, &'static str)];

    /// This option's name.
    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|(option, _)| *option == self).expect("every option is named").1
    }

    /// The option that the text names.
    fn from_name(text: &str) -> Result<Self> {
        let names: Vec<_> = Self::NAMES.iter().map(|(_, name)| *name).collect();
        Ok(Self::NAMES[choice(text, &names)?].0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_numbers_as_people_type_them() {
        for (typed, value) in [
            ("２１", 21),
            (" 20,000 ", 20_000),
            ("２０万", 200_000),
            ("−４", -4),
            ("＋８", 8),
            ("1.1万", 11_000),
            ("36.0", 36),
            ("21 個", 21),
            ("１０こ", 10),
            ("3にん", 3),
        ] {
            assert_eq!(integer(typed, -10..=1_000_000), Ok(value), "{typed}");
        }
    }

    #[test]
    fn refuses_what_is_not_a_whole_number_in_range() {
        for typed in
            ["", "0", "-1", "21.5", "1e15", "1,5", "NaN", "inf", "2 1", "二", ",500", "0,500", "1234,567", "3個回"]
        {
            assert_eq!(integer(typed, 1..=100_000).unwrap_err().code(), "out-of-range", "{typed}");
        }
    }

    #[test]
    fn a_point_before_three_digits_is_a_question_where_thousands_would_fit() {
        let offered = |typed| {
            let question = integer(typed, 1..=100_000).unwrap_err();
            question.readings().iter().map(|reading| reading.text.clone()).collect::<Vec<_>>()
        };
        assert_eq!(offered("20.000"), ["20000", "20"]);
        assert_eq!(offered("1.500"), ["1500"]);
        assert_eq!(integer("36.000", 0..=64), Ok(36));
        assert_eq!(number("1.5,3"), None);
    }
}
