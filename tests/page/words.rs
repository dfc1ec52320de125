//! The two catalogues hold the same messages, and every message that the source names.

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
