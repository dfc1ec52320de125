//! Readings for the catalogue's words that have a kanji beyond the fourth school year.
//!
//! `ja/readings.txt` holds a word and its reading on each line. Kana after a word's kanji are context: `比べ くら`
//! reads 比 only before べ. The longest word that fits wins, and a one-kanji word is read only after a number or
//! where no other kanji touches it, so a name that happens to contain it gets no reading rather than a wrong one.

use serde::Serialize;
use std::sync::LazyLock;

/// A stretch of text, with its reading if it needs one.
#[derive(Debug, PartialEq, Serialize)]
pub struct Run<'a>(pub &'a str, pub Option<&'static str>);

struct Word {
    /// The kanji and their context.
    spelling: &'static str,
    kanji: &'static str,
    reading: &'static str,
}

/// In order of spelling.
static WORDS: LazyLock<Vec<Word>> = LazyLock::new(|| {
    let word = |line: &'static str| {
        let (spelling, reading) = line.split_once(' ').expect("a word and its reading");
        Word { spelling, kanji: spelling.trim_end_matches(|c| !is_kanji(c)), reading }
    };
    include_str!("ja/readings.txt").lines().map(word).collect()
});

/// Whether a character is a kanji or the mark that repeats one.
pub fn is_kanji(character: char) -> bool {
    matches!(character, '\u{4E00}'..='\u{9FFF}' | '々')
}

/// Cuts text into runs that together spell it.
pub fn annotate(text: &str) -> Vec<Run<'_>> {
    let (mut runs, mut done) = (Vec::new(), 0);
    for (at, first) in text.char_indices().filter(|&(_, character)| is_kanji(character)) {
        if let Some(word) = word_at(text, at, first).filter(|_| at >= done) {
            runs.extend((at > done).then(|| Run(&text[done..at], None)));
            runs.push(Run(word.kanji, Some(word.reading)));
            done = at + word.kanji.len();
        }
    }
    runs.extend((done < text.len()).then(|| Run(&text[done..], None)));
    runs
}

fn word_at(text: &str, at: usize, first: char) -> Option<&'static Word> {
    let (before, rest) = text.split_at(at);
    let stands_alone = !before.ends_with(is_kanji) && !rest[first.len_utf8()..].starts_with(is_kanji);
    let is_counter = before.trim_end().ends_with(|c: char| c.is_ascii_digit());
    let from = WORDS.partition_point(|word| word.spelling < &rest[..first.len_utf8()]);
    let candidates = WORDS[from..].iter().take_while(|word| word.spelling.starts_with(first));
    candidates
        .filter(|word| {
            rest.starts_with(word.spelling) && (stands_alone || is_counter || word.spelling.chars().count() > 1)
        })
        .last()
}
