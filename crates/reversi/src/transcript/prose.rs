//! Finds the moves in free text. Words may stand before and after the moves, but not among them.

use super::set_up::{self, pieces};
use super::{Entry, Rule, Script, Side, entries_of};
use asobi_common::{Result, problem};

const SEPARATORS: &str = ",.;:!?/|>\"'、。・→…\u{FEFF}\u{200B}";
/// Japanese has no spaces, so the words that may stand among moves are given some.
const JAPANESE: [(&str, &str); 10] = [
    ("パス", " pass "),
    ("手目", " "),
    ("黒番", " black "),
    ("白番", " white "),
    ("黒", " black "),
    ("白", " white "),
    ("●", " black "),
    ("○", " white "),
    ("⚫", " black "),
    ("⚪", " white "),
];
/// What may stand between a board and its moves.
const LABELS: [&str; 9] =
    ["moves", "Moves", "transcript", "Transcript", "sequence", "Sequence", "棋譜", "手順", "です"];

enum Word<'a> {
    /// Moves and passes, perhaps with an unreadable end.
    Entries(Vec<Entry>),
    Colour(Side),
    /// Much like a move, such as `z9`: a slip next to the moves, a name anywhere else.
    Slip(&'a str),
    Prose(&'a str),
}

/// The board and moves of any text that is not a structured record.
pub fn read(text: &str, rule: Rule) -> Result<Script> {
    let (bare, names_board) = without_notes(text);
    let (outside_links, links) = split_links(&bare);
    let spaced = |text: &str| JAPANESE.iter().fold(text.to_owned(), |text, (word, spaced)| text.replace(word, spaced));
    if let Some(found) = set_up::find(&outside_links, rule)? {
        let after = LABELS.iter().fold(spaced(&found.after), |text, label| text.replace(label, " "));
        // What follows other words may be a problem's answer, and not a move that was played.
        let is_unclear = words(&after).take_while(|word| !has_move(word)).any(|word| matches!(word, Word::Prose(_)));
        let moves = entries(&after);
        if !entries(&spaced(&found.before)).is_empty() || (is_unclear && !moves.is_empty()) {
            return Err(set_up::unreadable(rule));
        }
        return Ok(Script { board: Some((found.board, found.side)), entries: moves });
    }
    let mut entries = entries(&spaced(&outside_links));
    if names_board || (entries.is_empty() && set_up::find(&links.join(" "), rule)?.is_some()) {
        return Err(set_up::unreadable(rule));
    }
    if entries.is_empty() {
        entries = linked_moves(&links);
    }
    if entries.is_empty() && !text.trim().is_empty() {
        return Err(problem!("othello-no-moves"));
    }
    Ok(Script { board: None, entries })
}

/// The text without PGN's `[Tag "value"]` and `{comment}`. A tag for the starting position leaves its value, and `true`.
fn without_notes(text: &str) -> (String, bool) {
    let (mut kept, mut names_board) = (String::new(), false);
    for piece in text.split_inclusive([']', '}']) {
        let is_tag = |&start: &usize| piece[start + 1..].starts_with(char::is_alphabetic) && piece.ends_with("\"]");
        let is_comment = |&start: &usize| !piece[start + 1..].trim_start().starts_with('"') && piece.ends_with('}');
        let Some(start) = piece.find('[').filter(is_tag).or_else(|| piece.find('{').filter(is_comment)) else {
            kept.push_str(piece);
            continue;
        };
        let (name, value) = piece[start..].trim_end_matches("\"]").split_once('"').unwrap_or_default();
        let is_board = ["[fen", "[position"].contains(&name.trim().to_ascii_lowercase().as_str()) && !value.is_empty();
        kept.extend([&piece[..start], " ", if is_board { value } else { "" }, "\n"]);
        names_board |= is_board;
    }
    (kept, names_board)
}

/// The text without its links, and the links.
fn split_links(text: &str) -> (String, Vec<&str>) {
    let (mut outside, mut links) = (String::new(), Vec::new());
    for run in pieces(text, |character| character.is_ascii_graphic()) {
        let (before, link) = run.split_once("://").unwrap_or((run, ""));
        outside.push_str(if link.is_empty() { before } else { before.trim_end_matches(char::is_alphabetic) });
        links.push(link);
    }
    (outside, links)
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    text.split(|character: char| character.is_whitespace() || SEPARATORS.contains(character))
        .flat_map(|chunk| pieces(chunk, |character| character.is_ascii_alphanumeric() || "+-".contains(character)))
        .filter_map(classify)
}

/// What a word is. Move numbers, scores, dates and lone dashes are nothing.
fn classify(word: &str) -> Option<Word<'_>> {
    let has_letter = word.contains(|character: char| character.is_ascii_alphabetic());
    let has_digit = word.contains(|character: char| character.is_ascii_digit());
    if (has_digit && !has_letter) || (word != "--" && word.bytes().all(|byte| byte == b'-')) {
        return None;
    }
    let entries = entries_of(word, None);
    let readable = !matches!(entries.last(), Some(Entry::Unreadable(_)));
    Some(match word.to_ascii_lowercase().as_str() {
        "black" => Word::Colour(Side::Black),
        "white" => Word::Colour(Side::White),
        _ if readable || entries.iter().any(is_move) => Word::Entries(entries),
        _ if has_digit || word == "+" => Word::Slip(word),
        _ => Word::Prose(word),
    })
}

fn is_move(entry: &Entry) -> bool {
    matches!(entry, Entry::Move { .. })
}

fn has_move(word: &Word) -> bool {
    matches!(word, Word::Entries(entries) if entries.iter().any(is_move))
}

/// Everything from the first move to the last, with the passes and slips that touch them.
fn entries(text: &str) -> Vec<Entry> {
    let words: Vec<Word> = words(text).collect();
    let is_prose = |word: &Word| matches!(word, Word::Prose(_));
    let (Some(first), Some(last)) = (words.iter().position(has_move), words.iter().rposition(has_move)) else {
        return Vec::new();
    };
    let opens_with_prose = words[..first].iter().any(is_prose);
    let end = words[last..].iter().position(is_prose).map_or(words.len(), |offset| last + offset);
    let (mut entries, mut colour, mut all_coloured) = (Vec::new(), None, true);
    for (index, word) in words.iter().enumerate() {
        match word {
            Word::Colour(side) => colour = Some(*side),
            // In `Game 2 -- f5d6` or `kai99 v mio7 f5d6` nothing before the moves belongs to them.
            Word::Slip(word) if index + 1 == first && word.len() == 2 => entries.push(unreadable(word)),
            _ if index < first && opens_with_prose => {}
            // A last lone letter is a move cut short.
            Word::Prose(word) if index == end && end + 1 == words.len() && is_letter(word) => {
                entries.push(unreadable(word))
            }
            _ if index >= end => {}
            Word::Slip(word) | Word::Prose(word) => entries.push(unreadable(word)),
            Word::Entries(found) => entries.extend(found.iter().cloned().map(|mut entry| {
                if let Entry::Move { side, .. } = &mut entry {
                    *side = colour.take();
                    all_coloured &= side.is_some();
                }
                entry
            })),
        }
    }
    // A colour before only some of the moves is prose, as in `I had White: f5d6`.
    for entry in entries.iter_mut().filter(|_| !all_coloured) {
        if let Entry::Move { side, .. } = entry {
            *side = None;
        }
    }
    entries
}

fn is_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [letter] if letter.is_ascii_alphabetic())
}

fn unreadable(word: &str) -> Entry {
    Entry::Unreadable(word.to_owned())
}

/// The moves in a link such as `https://example.org/?moves=f5d6c3`. One square alone may be any identifier.
fn linked_moves(links: &[&str]) -> Vec<Entry> {
    let parts = links.iter().flat_map(|link| link.split(['/', '?', '&', '=', '#', '.', ')', '>', '"']));
    let moves = |entries: &Vec<Entry>| entries.iter().filter(|entry| is_move(entry)).count();
    let candidates = parts.map(|part| entries_of(&part.replace("%2B", "+"), None));
    candidates.filter(|entries| moves(entries) > 1).max_by_key(moves).unwrap_or_default()
}
