//! The two catalogues hold the same messages, and every message that the source names.

use asobi::text::furigana::{Run, annotate, is_kanji};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn files(folder: &Path, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| match path.extension() {
            None => files(&path, extension),
            Some(found) if found == extension => vec![fs::read_to_string(path).unwrap()],
            Some(_) => Vec::new(),
        })
        .collect()
}

fn word_at(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
}

/// Each message's id with the arguments that it shows. One that only selects an English plural does not count.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for file in files(&Path::new("src/text").join(language), "ftl") {
        for message in file.replace("\n ", " ").lines().filter(|line| line.starts_with(char::is_alphabetic)) {
            let arguments = message
                .split('$')
                .skip(1)
                .filter(|rest| !rest[word_at(rest).len()..].starts_with(" ->"))
                .map(|rest| word_at(rest).to_owned())
                .collect();
            messages.insert(word_at(message).to_owned(), arguments);
        }
    }
    messages
}

#[test]
fn both_languages_have_the_same_messages_and_arguments() {
    let (japanese, english) = (catalogue("ja"), catalogue("en"));
    let differing: Vec<_> =
        japanese.keys().chain(english.keys()).filter(|id| japanese.get(*id) != english.get(*id)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

#[test]
fn every_message_named_in_the_source_exists() {
    let messages = catalogue("ja");
    let sources = [files(Path::new("src"), "rs"), files(Path::new("crates"), "rs"), files(Path::new("www"), "js")]
        .concat()
        .concat();
    let calls =
        [("say!(\"", ""), ("phrase!(\"", ""), ("problem!(\"", "problem-"), ("{t('", ""), ("(t('", ""), (" t('", "")];
    let named = calls
        .into_iter()
        .flat_map(|(call, prefix)| sources.split(call).skip(1).map(move |rest| format!("{prefix}{}", word_at(rest))));
    let (found, missing): (Vec<_>, Vec<_>) = named.partition(|id| messages.contains_key(id));
    assert!(missing.is_empty() && found.len() > 300, "{missing:?}");
}

/// The Ministry of Education's kanji for the first four school years, a year to a line.
const EASY_KANJI: &str = include_str!("../data/kanji-years-1-4.txt");

/// The Japanese messages as they are shown, with a number in each argument's place.
fn japanese_lines() -> Vec<String> {
    let catalogue = files(Path::new("src/text/ja"), "ftl").join("\n");
    let is_shown = |line: &&str| !line.starts_with('#') && !word_at(line).ends_with("-also");
    let filled = |line: &str| line.replace("{ $", "").replace(" }", "3");
    catalogue.lines().filter(is_shown).map(filled).collect()
}

#[test]
fn every_hard_kanji_in_the_catalogue_has_a_reading() {
    let is_hard = |character| is_kanji(character) && character != '々' && !EASY_KANJI.contains(character);
    let lines = japanese_lines();
    let runs = lines.iter().flat_map(|line| annotate(line));
    let bare: Vec<_> = runs.filter(|Run(text, reading)| reading.is_none() && text.contains(is_hard)).collect();
    assert!(bare.is_empty(), "{bare:?}");
    assert!(include_str!("../../src/text/ja/readings.txt").lines().is_sorted());
}

#[test]
fn a_reading_follows_its_context_and_leaves_names_alone() {
    let read = |text| annotate(text).into_iter().filter_map(|Run(_, reading)| reading).collect::<Vec<_>>();
    assert_eq!(read("3個取る確率と、まん中の値（中央値）"), ["こ", "かくりつ", "あたい", "ちゅうおうち"]);
    assert_eq!(read("割合を2で割る"), ["わりあい", "わ"]);
    assert!(read("得田さん").is_empty());
}
