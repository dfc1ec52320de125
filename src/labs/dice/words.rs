//! Totals, chances and ranges in words, and the links that several screens offer.

use crate::say;
use crate::text::list;
use crate::text::number::{self, fixed, plain};
use crate::view::{Link, draft};
use asobi_common::input::excerpt;
use asobi_dice::{Distribution, Expression};

pub const MOST_NAMED_MODES: usize = 4;
/// Longer fractions say less than a percentage does.
const MOST_DENOMINATOR: i64 = 99_999;

/// The notation, short enough for a sentence or a legend.
pub fn name(expression: &Expression) -> String {
    excerpt(&expression.notation())
}

pub fn whole(total: i64) -> String {
    fixed(total as f64, 0)
}

/// A total, or what it means for a test.
pub fn result(expression: &Expression, total: i64) -> String {
    match (expression.is_test(), total) {
        (true, 0) => say!("dice-failure"),
        (true, _) => say!("dice-success"),
        (false, _) => whole(total),
    }
}

pub fn span(low: i64, high: i64) -> String {
    if low == high { whole(low) } else { say!("dice-span", low = whole(low), high = whole(high)) }
}

/// The likeliest totals as a span or a short list.
pub fn named(modes: &[i64]) -> String {
    match modes {
        [first, second] => say!("dice-pair", first = whole(*first), second = whole(*second)),
        [first, .., last] if last - first + 1 == modes.len() as i64 => span(*first, *last),
        _ => {
            let more = (modes.len() > MOST_NAMED_MODES).then(|| "…".to_owned());
            list(modes.iter().take(MOST_NAMED_MODES).map(|&mode| whole(mode)).chain(more))
        }
    }
}

/// The true lowest and highest totals.
pub fn ends(expression: &Expression) -> [String; 2] {
    [(expression.min(), "−∞"), (expression.max(), "∞")]
        .map(|(end, endless)| end.map_or_else(|| endless.to_owned(), whole))
}

/// A mean or a spread.
pub fn measure(value: f64) -> String {
    if value.abs() >= 1e6 { fixed(value, 0) } else { plain((value * 1000.0).round() / 1000.0) }
}

/// A percentage that keeps three figures however small it is. Only what is certain reads as 100%.
pub fn chance(chance: f64) -> String {
    let percent = chance * 100.0;
    let power = (percent * (1.0 + 5e-4)).log10().floor();
    match percent {
        ..=0.0 => "0%".to_owned(),
        100.0.. => "100%".to_owned(),
        99.95.. => number::percent(chance.min(0.9999)),
        _ if power >= -4.0 => format!("{}%", fixed(percent, (2.0 - power) as usize)),
        _ => {
            let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize - '0' as usize);
            let exponent: String = (-power as u32).to_string().chars().filter_map(raised).collect();
            format!("{}×10⁻{exponent}%", fixed(percent / 10f64.powf(power), 2))
        }
    }
}

/// The chance as a fraction, where that is short.
pub fn fraction(odds: &Distribution, chance: f64) -> Option<String> {
    odds.fraction(chance).filter(|it| (2..=MOST_DENOMINATOR).contains(&it.denominator)).map(|it| it.to_string())
}

/// The chance as a percentage, with its fraction where that is short.
pub fn exact_chance(odds: &Distribution, share: f64) -> String {
    match fraction(odds, share) {
        Some(fraction) => say!("dice-with-fraction", chance = chance(share), fraction = fraction),
        None => chance(share),
    }
}

/// A link that takes these dice to another screen.
pub fn link(id: &str, path: &str, roll: &dyn std::fmt::Display) -> Link {
    Link::new(say!(id), path, draft(&[("roll", roll)]))
}

#[cfg(test)]
mod tests {
    use super::chance;

    #[test]
    fn a_chance_keeps_three_figures() {
        let worded = [0.0, 1.0 / 6.0, 1.0 / 1296.0, 0.099999, 6f64.powi(-20), 0.99999, 1.0].map(chance);
        assert_eq!(worded, ["0%", "16.7%", "0.0772%", "10.0%", "2.74×10⁻¹⁴%", "ほぼ100%", "100%"]);
    }
}
