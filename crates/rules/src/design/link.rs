//! A design as one word for links: its JSON, flattened into characters that an address need not escape.
//!
//! The family comes first, then `_name-value` for each field: `race_dice-1D6_jumps.3-9_length-20_rests-7.12`.
//! Lists are joined by dots, and `outer.inner` names a field of an object. In a board's row a number is that many
//! empty cells, `x` a hole and `a` to `d` a piece. Any other byte of text is `*` and two hexadecimal digits.

use super::Design;
use asobi_common::{Problem, Result, problem};
use serde_json::{Map, Value};
use std::fmt::{self, Write};
use std::str::FromStr;

/// The fields that hold lists, which a single item would not show.
const LISTS: [&str; 7] = ["piles", "rows", "start", "rests", "bust", "opening", "cycle"];
/// A row's symbols, and the letters that stand for them.
const LETTERS: [(char, char); 5] = [('#', 'x'), ('1', 'a'), ('2', 'b'), ('3', 'c'), ('4', 'd')];

impl fmt::Display for Design {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.family.name())?;
        write_fields(out, "", &self.to_json())
    }
}

fn write_fields(out: &mut fmt::Formatter<'_>, prefix: &str, object: &Value) -> fmt::Result {
    for (name, value) in object.as_object().into_iter().flatten().filter(|(name, _)| *name != "family") {
        if value.is_object() {
            write_fields(out, &format!("{name}."), value)?;
            continue;
        }
        write!(out, "_{prefix}{name}-")?;
        for (index, item) in value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().enumerate() {
            out.write_str(if index > 0 { "." } else { "" })?;
            match item {
                Value::String(row) if name == "rows" => write_row(out, row)?,
                Value::String(text) => text.bytes().try_for_each(|byte| write_byte(out, byte))?,
                other => write!(out, "{other}")?,
            }
        }
    }
    Ok(())
}

fn write_byte(out: &mut fmt::Formatter<'_>, byte: u8) -> fmt::Result {
    if byte.is_ascii_alphanumeric() || byte == b'-' { out.write_char(byte.into()) } else { write!(out, "*{byte:02x}") }
}

fn write_row(out: &mut fmt::Formatter<'_>, mut row: &str) -> fmt::Result {
    while let Some(symbol) = row.chars().next() {
        let empty = row.bytes().take_while(|&byte| byte == b'.').count();
        let (cells, rest) = row.split_at(empty.max(symbol.len_utf8()));
        match LETTERS.iter().find(|&&(known, _)| known == symbol) {
            _ if empty > 0 => write!(out, "{empty}")?,
            Some(&(_, letter)) => out.write_char(letter)?,
            None => cells.bytes().try_for_each(|byte| write!(out, "*{byte:02x}"))?,
        }
        row = rest;
    }
    Ok(())
}

impl FromStr for Design {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_json(read(text.trim()).ok_or_else(|| problem!("rule-link-broken").in_field("rule"))?)
    }
}

fn read(text: &str) -> Option<Value> {
    let mut fields = text.split('_');
    let mut rule = Map::new();
    rule.insert("family".to_owned(), fields.next()?.into());
    for field in fields {
        let (path, text) = field.split_once('-')?;
        let (object, name) = match path.split_once('.') {
            Some((outer, name)) => (rule.entry(outer).or_insert(Map::new().into()).as_object_mut()?, name),
            None => (&mut rule, path),
        };
        let items = text.split('.').filter(|_| !text.is_empty()).map(|item| read_text(item, name == "rows"));
        let value =
            if LISTS.contains(&name) { Value::Array(items.collect::<Option<_>>()?) } else { read_text(text, false)? };
        if object.insert(name.to_owned(), value).is_some() {
            return None;
        }
    }
    Some(rule.into())
}

fn read_text(mut text: &str, is_row: bool) -> Option<Value> {
    let mut bytes = Vec::new();
    while let Some(first) = text.chars().next() {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let used = if first == '*' {
            bytes.push(u8::from_str_radix(text.get(1..3)?, 16).ok()?);
            3
        } else if is_row && digits > 0 {
            bytes.resize(bytes.len() + usize::from(text[..digits].parse::<u8>().ok()?), b'.');
            digits
        } else {
            let symbol = if is_row { LETTERS.iter().find(|&&(_, letter)| letter == first)?.0 } else { first };
            bytes.extend(symbol.encode_utf8(&mut [0; 4]).bytes());
            first.len_utf8()
        };
        text = &text[used..];
    }
    Some(String::from_utf8(bytes).ok()?.into())
}
