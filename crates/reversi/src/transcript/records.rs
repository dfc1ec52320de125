//! The structured records of game servers: GGF and Othello Quest's JSON.

use super::{Entry, Script, Side, diagram, entries_of};
use asobi_common::{Result, problem};
use serde_json::{Deserializer, Value};

/// A record such as `(;GM[Othello]BO[8 … *]B[F5//2.4]W[D6];)`, if the text holds one.
pub fn ggf(text: &str) -> Option<Result<Script>> {
    let (_, record) = text.split_once("(;").filter(|(_, record)| record.contains('['))?;
    Some(ggf_properties(record).ok_or_else(|| problem!("othello-broken-record")))
}

fn ggf_properties(mut record: &str) -> Option<Script> {
    let mut script = Script::default();
    loop {
        if let Some(after) = record.trim_start().strip_prefix(";)") {
            return (!after.contains("(;")).then_some(script);
        }
        let (key, rest) = record.split_once('[')?;
        let (value, rest) = rest.split_once(']')?;
        let square = value.split('/').next()?.trim();
        match key.trim() {
            "B" => script.entries.extend(entries_of(square, Some(Side::Black))),
            "W" => script.entries.extend(entries_of(square, Some(Side::White))),
            "BO" => {
                let mut board = value.trim().trim_start_matches(|size: char| size.is_ascii_digit()).to_owned();
                let side = diagram::symbol(board.pop()?)??;
                script.board = Some((board, side));
            }
            key if key.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {}
            _ => return None,
        }
        record = rest;
    }
}

/// The list in `"moves":[{"t":1,"m":"e6"}, …]`, if the text holds one. Items without a move are resignations and such.
pub fn quest(text: &str) -> Option<Result<Script>> {
    let list = text.split_once("\"moves\"")?.1.trim_start().strip_prefix(':')?.trim_start();
    list.strip_prefix('[')?.trim_start().strip_prefix('{')?;
    let Some(Ok(Value::Array(items))) = Deserializer::from_str(list).into_iter().next() else {
        return Some(Err(problem!("othello-broken-record")));
    };
    let entries = items.iter().filter_map(|item| item.get("m")).flat_map(|square| match square.as_str() {
        Some(square) => entries_of(square, None),
        None => vec![Entry::Unreadable(square.to_string())],
    });
    let script = Script { board: None, entries: entries.collect() };
    Some(if script.entries.is_empty() { Err(problem!("othello-no-moves")) } else { Ok(script) })
}
