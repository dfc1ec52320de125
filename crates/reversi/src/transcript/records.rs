//! The structured records of game servers: GGF and Othello Quest's JSON.

use super::{Entry, Rule, Script, Side, diagram, entries_of, prose};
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
                script.board = Some((board, Some(side)));
            }
            // SGF's ways to add discs.
            "AB" | "AW" => return None,
            key if key.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {}
            _ => return None,
        }
        record = rest;
    }
}

/// The JSON that follows `"key":`, or `Null` if that is damaged.
fn member(text: &str, key: &str) -> Option<Value> {
    let json = text.split_once(&format!("\"{key}\""))?.1.trim_start().strip_prefix(':')?;
    Some(Deserializer::from_str(json).into_iter().next().and_then(|value| value.ok()).unwrap_or_default())
}

/// The list in `"moves":[{"t":1,"m":"e6"}, …]`, if the text holds one, after the opening that `startPos` sets.
/// Items without a move are resignations and such.
pub fn quest(text: &str, rule: Rule) -> Option<Result<Script>> {
    let (moves, start) = (member(text, "moves")?, member(text, "startPos").filter(|start| !start.is_null()));
    let is_quest = start.is_some() || moves.is_null() || moves[0].is_object();
    is_quest.then(|| {
        let broken = || problem!("othello-broken-record");
        let items = moves.as_array().filter(|_| text.matches("\"moves\"").count() == 1).ok_or_else(broken)?;
        let mut script = match start {
            Some(start) => prose::read(start.as_str().ok_or_else(broken)?, rule)?,
            None => Script::default(),
        };
        for square in items.iter().filter_map(|item| if item.is_object() { item.get("m") } else { Some(item) }) {
            let unreadable = || vec![Entry::Unreadable(square.to_string())];
            script.entries.extend(square.as_str().map_or_else(unreadable, |square| entries_of(square, None)));
        }
        if script.entries.is_empty() && script.board.is_none() { Err(problem!("othello-no-moves")) } else { Ok(script) }
    })
}
