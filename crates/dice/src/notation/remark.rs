//! Tells a comment from text that was meant to change the roll.
//!
//! Whatever follows `#` is a comment. Text that follows only a space is one unless it holds dice, arithmetic,
//! a modifier or a rule in words. Such text is refused, so `4D6 KH3` can never be rolled as 4D6.

use super::scanner::folded;
use crate::expression::Expression;
use crate::parts::Variation::{self, Advantage, Disadvantage, DropLowest, Exploding};
use asobi_common::input::narrow;
use std::ops::Range;
use std::sync::LazyLock;

/// How a rule in words is written in the notation. `#` stands for the phrase's number.
#[derive(Clone, Copy)]
pub enum Meaning {
    Vary(Variation),
    /// Follows the dice.
    Modifier(&'static str),
    /// Follows the whole expression.
    Operation(&'static str),
    /// There is no one way to write it.
    Unclear,
}
use Meaning::{Modifier, Operation, Unclear, Vary};

/// Phrases between bars. `#` is a number, and a space may be left out. The longest match wins.
const PHRASES: &[(&str, Meaning)] = &[
    ("adv|advantage|with adv|with advantage|アドバンテージ|有利", Vary(Advantage)),
    ("dis|disadv|disadvantage|with disadvantage|ディスアドバンテージ|不利", Vary(Disadvantage)),
    ("drop lowest|drop the lowest|drop low|droplow|最低値除外", Vary(DropLowest)),
    ("explode|explodes|exploding|爆発ダイス|振り足し|ふり足し", Vary(Exploding)),
    ("drop #|drop lowest #|drop the lowest #|drop # lowest", Modifier("DL#")),
    ("drop highest|drop the highest|最高値除外", Modifier("DH1")),
    ("drop highest #|drop the highest #", Modifier("DH#")),
    ("keep #|keep highest #|keep the highest #|keep best #|highest #|best #|top #|上位#|上位#個", Modifier("KH#")),
    ("keep lowest #|keep the lowest #|lowest #|worst #|下位#|下位#個", Modifier("KL#")),
    ("keep highest|keep the highest|take highest|take higher|take the highest|keep best|keep high", Modifier("KH1")),
    ("keep lowest|keep the lowest|take lowest|take lower|take the lowest|keep worst|keep low", Modifier("KL1")),
    ("reroll #|reroll #s|re-roll #|re-roll #s|#は振り直し|#はふり直し|#はふりなおし", Modifier("R#")),
    ("min #|minimum #", Modifier("MIN#")),
    ("max #|maximum #", Modifier("MAX#")),
    ("plus #|add #|and #|と#|bonus #|たす#|足す#|プラス#|#を足す|#をたす|#足す|#たす|修正#|修正値#", Operation("+#")),
    ("minus #|less #|subtract #|ひく#|引く#|マイナス#|#を引く|#をひく|#引く|#ひく", Operation("-#")),
    ("x #|times #|multiplied by #|かける#|掛ける#|#倍|#をかける", Operation("*#")),
    ("doubled", Operation("*2")),
    ("divided by #|わる#|割る#|#でわる|#で割る", Operation("/#")),
    ("half|halved|半分|半減", Operation("/2")),
    ("#以上|# or more|# or higher|# or better|at least #|vs #|vs. #|dc #|vs dc #|vs ac #", Operation(">=#")),
    ("#以下|# or less|# or lower|at most #", Operation("<=#")),
    ("#未満|under #|below #|less than #", Operation("<#")),
    ("over #|above #|more than #|greater than #", Operation(">#")),
    ("highest|lowest|higher|lower of|twice|# times|round down|rounded down|count #|count #s|target #", Unclear),
    ("#回ふ|#回振|#より|目標#|目標値#|最低#|最高#|最大#|最小#|除外", Unclear),
    ("大きい方|大きいほう|小さい方|小さいほう|高い方|高いほう|低い方|低いほう|最大値|最小値|最高値|最低値", Unclear),
    ("大きい目|小さい目|高い目|低い目|切り上げ|四捨五入|round up|rounded up", Unclear),
    // A rule can be put in any number of ways, but hardly without a word for rolling, faces, choosing or a condition.
    ("ふりなお|ふり直|振り直|振直|振りなお|リロール|もう#回|もう#度|もういち|ふれる|振れる|ふって|振って", Unclear),
    ("出目|の目|ゾロ目|ぞろ目|が出|がで|合計|平均|中央|真ん中|まん中|まんなか|偶数|奇数|成功数|個数", Unclear),
    ("えらぶ|えらん|選ぶ|選ん|捨て|すてる|除く|除い|のぞく|残す|のこす|無視|数え|かぞえ|あつか|扱い|とみな", Unclear),
    ("なら|たら|場合|ときは|時は|ごとに|ずつ|ただし|以外|以上|以下|まで|だけ|のみ", Unclear),
    ("reroll|rerolls|rerolling|rerolled|again|once|ignore|ignoring|discard|dropping|keeping|choose|pick|sum", Unclear),
    ("ones|sixes|#s|doubles|pairs|successes|middle|median|average|odd|even|if|unless|when|until|except|each", Unclear),
];
/// The parts of dice that are named in words: their sides, how many they are, their name, and what joins those.
const DICE_WORDS: [&str; 4] =
    ["#面体|#面|1〜#|1~#|1-#|1–#|#-sided|# sided", "#個|#つ|#こ|#", "サイコロ|さいころ|ダイス|dice|die", "の|を|a| "];
/// Words that are a rule when they are the whole remark, though not in `high jump` or `double axe`.
const LONE_WORDS: &[(&str, Meaning)] = &[
    ("high|best|最大|最高", Modifier("KH1")),
    ("low|worst|最小|最低", Modifier("KL1")),
    ("double|倍", Operation("*2")),
    ("爆発", Vary(Exploding)),
];
const NUMERALS: [[&str; 10]; 2] = [
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    ["一", "二", "三", "四", "五", "六", "七", "八", "九", "十"],
];
/// Tokens of this notation or of other rollers, longest first. They are no words on their own.
const MODIFIERS: [&str; 20] =
    ["min", "max", "kh", "kl", "dh", "dl", "rr", "ro", "cs", "cf", "mi", "df", "k", "d", "r", "x", "e", "f", "!", "%"];
/// After a number, these make it a name: `3回目`, `2nd`.
const ORDINALS: [&str; 14] =
    ["st", "nd", "rd", "th", "番", "号", "章", "階", "年", "月", "組", "班", "ターン", "ラウンド"];

/// What in a remark looks like part of the roll.
pub enum Doubt {
    /// It opens with a number or a modifier, as in `2D6 3` or `4D6 KH3`.
    Fragment,
    /// Dice begin here.
    Dice(usize),
    /// An operator with a number after it stands here.
    Operator(usize),
    /// A rule in words, with its number.
    Phrase(Range<usize>, Meaning, String),
}

/// Whether the remark may say more than the expression does. `2D20KH1 advantage` only repeats it.
pub fn could_change(expression: &Expression, remark: &[char]) -> bool {
    let (notation, folded) = (expression.notation(), folded(remark));
    let word = folded.split(' ').next().unwrap_or_default();
    match doubt(remark) {
        // The order of D66 and the rounding of a division are single letters, which elsewhere are names.
        None if notation.ends_with("D66") => ["a", "s"].contains(&word),
        None if notation.contains('/') => ["c", "u", "up"].contains(&word),
        Some(Doubt::Phrase(range, Vary(variation), _)) if expression.has(variation) => {
            could_change(expression, &remark[range.end..])
        }
        doubt => doubt.is_some(),
    }
}

/// The first thing in `typed` that may have been meant to change the roll.
pub fn doubt(typed: &[char]) -> Option<Doubt> {
    let text: Vec<char> = typed.iter().map(|&c| narrow(c).to_ascii_lowercase()).collect();
    let ascii = folded(typed);
    let whole = String::from_iter(&text);
    if let Some((_, meaning)) = LONE_WORDS.iter().find(|(words, _)| words.split('|').any(|word| word == whole.trim())) {
        return Some(Doubt::Phrase(0..text.len(), *meaning, String::new()));
    }
    let found = (0..text.len()).find_map(|at| {
        let before = at.checked_sub(1).map(|before| text[before]);
        // The long vowel of パワー3 is no minus sign.
        let is_vowel = typed[at] == 'ー' && before.is_some_and(|c| ('ぁ'..='ヶ').contains(&c));
        if is_operation(&ascii[at..]) && !is_vowel {
            Some(Doubt::Operator(at))
        } else if before.is_some_and(|c| c.is_ascii_alphanumeric() && text[at].is_ascii_alphanumeric()) {
            None
        } else if is_dice(&ascii[at..]) {
            Some(Doubt::Dice(at))
        } else {
            phrase(&text, at)
        }
    });
    match found {
        Some(Doubt::Operator(1..)) | None if is_fragment(&text, &ascii) => Some(Doubt::Fragment),
        found => found,
    }
}

/// The notation for a text that only names some dice, such as `6面ダイス3個` or `two dice`.
pub fn dice_in_words(text: &str) -> Option<String> {
    let text: Vec<char> = text.trim().chars().map(|c| narrow(c).to_ascii_lowercase()).collect();
    let (mut at, mut parts) = (0, [const { None }; 4]);
    while at < text.len() {
        let is_next = |pattern| match pattern {
            " " => (text[at] == ' ').then_some((1, String::new())),
            _ => matched(pattern, &text[at..]),
        };
        let (part, (length, number)) = DICE_WORDS
            .iter()
            .enumerate()
            .find_map(|(part, words)| Some((part, words.split('|').find_map(is_next)?)))?;
        if parts[part].replace(number).is_some() && part < 3 {
            return None;
        }
        at += length;
    }
    let [sides, count, name, _] = parts;
    name.map(|_| format!("{}D{}", count.as_deref().unwrap_or("1"), sides.as_deref().unwrap_or("6")))
}

/// Whether a label is only a number, a condition or dice, as in `3D6R[<3]`.
pub fn is_notation(label: &[char]) -> bool {
    let ascii = folded(label);
    let ascii = ascii.trim();
    let is_symbol = |c: char| c.is_ascii_digit() || " +-*/<>=!.,dGLN".contains(c);
    ascii.contains(|c: char| c.is_ascii_digit()) && (ascii.chars().all(is_symbol) || after_modifiers(ascii).is_empty())
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

fn is_operation(ascii: &str) -> bool {
    let operand = ascii.trim_start_matches(['+', '-', '*', '/', '^', '<', '>', '=', 'G', 'L', 'N']);
    let rest = operand.trim_start_matches([' ', '(']);
    operand.len() < ascii.len() && (starts_with_digit(rest) || is_dice(rest))
}

fn is_dice(ascii: &str) -> bool {
    let (rest, is_counted) = (after_digits(ascii), starts_with_digit(ascii));
    match rest.strip_prefix('d') {
        Some(sides) if starts_with_digit(sides) || sides.starts_with('%') => true,
        Some(sides) => is_counted && !sides.trim_start_matches('f').starts_with(|c: char| c.is_ascii_lowercase()),
        None => is_counted && rest.strip_prefix('b').is_some_and(starts_with_digit),
    }
}

/// What is left of a text after any modifiers, with their numbers and conditions, at its start.
fn after_modifiers(mut ascii: &str) -> &str {
    while let Some(rest) = MODIFIERS.iter().find_map(|token| ascii.strip_prefix(token)) {
        ascii = rest.trim_start_matches(|c: char| c.is_ascii_digit() || "<>=GL".contains(c));
    }
    ascii
}

fn is_fragment(text: &[char], ascii: &str) -> bool {
    let Some(&first) = text.first() else { return false };
    if first.is_numeric() {
        let rest: String = text.iter().skip_while(|c| c.is_numeric()).take_while(|c| !c.is_whitespace()).collect();
        let is_ordinal =
            ORDINALS.iter().any(|suffix| rest.starts_with(suffix)) || rest.chars().take(4).any(|c| c == '目');
        return !is_ordinal;
    }
    // A sign that is no operator here, as in `3D6 ✕ 10`.
    if !first.is_alphanumeric() && !"(「『【〈《\"'“".contains(first) && starts_with_digit(ascii[1..].trim_start())
    {
        return true;
    }
    let word = ascii.split([' ', '+', '-', '*', '/', '(', '[', ',']).next().unwrap_or_default();
    // Words such as "red" and "fred" happen to be made of modifiers, so more than one needs a number or a sign.
    let is_word = word.chars().all(|c| c.is_ascii_lowercase()) && !MODIFIERS.contains(&word);
    !is_word && !word.is_empty() && after_modifiers(word).is_empty()
}

/// The longest phrase that starts at `at`.
fn phrase(text: &[char], at: usize) -> Option<Doubt> {
    // Most places begin no phrase, which their first character shows.
    static PATTERNS: LazyLock<Vec<(char, &str, Meaning)>> = LazyLock::new(|| {
        let patterns = PHRASES.iter().flat_map(|(patterns, meaning)| patterns.split('|').map(move |it| (it, *meaning)));
        patterns.filter_map(|(pattern, meaning)| Some((pattern.chars().next()?, pattern, meaning))).collect()
    });
    let is_number = number_at(&text[at..]).is_some();
    let likely = PATTERNS.iter().filter(|(first, ..)| *first == text[at] || (*first == '#' && is_number));
    let matches = likely.filter_map(|&(_, pattern, meaning)| Some((matched(pattern, &text[at..])?, meaning)));
    let ((length, number), meaning) = matches.max_by_key(|((length, _), _)| *length)?;
    Some(Doubt::Phrase(at..at + length, meaning, number))
}

/// How much of the start of `text` fits the pattern, and the number in it.
fn matched(pattern: &str, text: &[char]) -> Option<(usize, String)> {
    let (mut length, mut number) = (0, String::new());
    for wanted in pattern.chars() {
        if length > 0 && (wanted == '#' || text[length - 1].is_ascii_digit()) && wanted != 's' {
            length += text[length..].iter().take_while(|c| c.is_whitespace()).count();
        }
        length += match wanted {
            ' ' => text[length..].iter().take_while(|c| c.is_whitespace()).count(),
            '#' => {
                let (digits, read) = number_at(&text[length..])?;
                number = digits;
                read
            }
            _ if text.get(length) == Some(&wanted) => 1,
            _ => return None,
        };
    }
    let runs_on = match text[length..] {
        ['目', ..] => true,
        ['-', next, ..] if next.is_ascii_alphabetic() => true,
        [next, ..] => next.is_ascii_alphanumeric() && text[length - 1].is_ascii(),
        [] => false,
    };
    (!runs_on).then_some((length, number))
}

/// A number in digits or in words, with its length as typed.
fn number_at(text: &[char]) -> Option<(String, usize)> {
    let digits: String = text.iter().take_while(|c| c.is_ascii_digit()).collect();
    if !digits.is_empty() {
        return Some((digits.clone(), digits.len()));
    }
    let mut words = NUMERALS.iter().flat_map(|words| words.iter().zip(1..));
    let (word, value) = words.find(|(word, _)| word.chars().eq(text.iter().copied().take(word.chars().count())))?;
    Some((format!("{value}"), word.chars().count()))
}
