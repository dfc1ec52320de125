//! Numbers as both languages write them.

use crate::say;

/// `20,000` or `2.5`: as many decimals as the value has, up to six.
pub fn plain(value: f64) -> String {
    fixed(value, 6).trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// `1,234.50`, with a true minus sign and never `−0.0`.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let whole = digits.find('.').unwrap_or(digits.len());
    let mut text = String::from(if value < 0.0 && !is_zero(&digits) { "−" } else { "" });
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && index < whole && (whole - index) % 3 == 0 {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `+1.4`, `−0.9` or `0.0`.
pub fn signed(value: f64, decimals: usize) -> String {
    let text = fixed(value, decimals);
    if value > 0.0 && !is_zero(&text) { format!("+{text}") } else { text }
}

/// A share as `34.5%`. Only what is impossible or certain reads as 0% or 100%.
pub fn percent(share: f64) -> String {
    match fixed(share * 100.0, 1).as_str() {
        "0.0" if share > 0.0 => say!("almost-never"),
        "100.0" if share < 1.0 - 1e-12 => say!("almost-always"),
        text => format!("{text}%"),
    }
}

fn is_zero(digits: &str) -> bool {
    digits.bytes().all(|byte| matches!(byte, b'0' | b'.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_thousands_and_drops_the_sign_of_zero() {
        assert_eq!([plain(20000.0), plain(0.0), plain(-1234.5)], ["20,000", "0", "−1,234.5"]);
        assert_eq!([signed(-0.01, 1), signed(0.01, 1), signed(1.44, 1)], ["0.0", "0.0", "+1.4"]);
    }

    #[test]
    fn rounding_never_makes_a_chance_certain() {
        assert_eq!([0.0, 1e-5, 0.3455, 0.99999, 1.0].map(percent), ["0.0%", "ほぼ0%", "34.5%", "ほぼ100%", "100.0%"]);
    }
}
