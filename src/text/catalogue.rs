//! Looks messages up in the Fluent files.

use super::{number, word};
use asobi_common::{Argument, Value};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::{Cell, LazyCell, RefCell};
use std::collections::HashMap;

/// A language of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// 日本語
    Japanese,
    /// English
    English,
}

impl Language {
    /// Both languages.
    pub const ALL: [Self; 2] = [Self::Japanese, Self::English];

    /// The language for a browser's tag such as `ja-JP`.
    pub fn from_tag(tag: &str) -> Self {
        if tag.split('-').next() == Some("ja") { Self::Japanese } else { Self::English }
    }

    /// The tag for `<html lang>`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::English => "en",
        }
    }
}

/// One language's messages. Each is parsed when first used, since parsing them all would hold up the first screen.
struct Catalogue {
    sources: HashMap<&'static str, &'static str>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::Japanese) };
    static CATALOGUES: [LazyCell<Catalogue>; 2] = const {
        [
            LazyCell::new(|| Catalogue::new(Language::Japanese, include_str!(concat!(env!("OUT_DIR"), "/ja.txt")))),
            LazyCell::new(|| Catalogue::new(Language::English, include_str!(concat!(env!("OUT_DIR"), "/en.txt")))),
        ]
    };
}

impl Catalogue {
    /// `messages` is what build.rs writes: Fluent messages with a form feed after each.
    fn new(language: Language, messages: &'static str) -> Self {
        let mut bundle = FluentBundle::new(vec![language.tag().parse().expect("a valid tag")]);
        // Neither language is right-to-left, and the marks would end up in spreadsheets.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(value) => Some(number::plain(value.value)),
            _ => None,
        }));
        let sources = messages.split('\x0c').filter_map(|source| Some((source.split_once(' ')?.0, source))).collect();
        Self { sources, parsed: RefCell::new(bundle) }
    }

    /// Parses the message `id` and those that it quotes, as in `{ other-message }`.
    fn parse(&self, id: &str) {
        let Some(&source) = self.sources.get(id).filter(|_| !self.parsed.borrow().has_message(id)) else { return };
        let resource = FluentResource::try_new(source.to_owned()).expect("build.rs has parsed it");
        self.parsed.borrow_mut().add_resource_overriding(resource);
        source.split('{').skip(1).filter_map(|rest| rest.split_once('}')).for_each(|(id, _)| self.parse(id.trim()));
    }
}

/// Chooses the language of everything worded from now on.
pub fn set_language(language: Language) {
    CURRENT.set(language);
}

/// The language that messages are worded in.
pub fn language() -> Language {
    CURRENT.get()
}

/// Whether the catalogue holds the message `id`.
pub fn has(id: &str) -> bool {
    CATALOGUES.with(|catalogues| catalogues[language() as usize].sources.contains_key(id))
}

/// The message `id` in the current language; [`say!`](crate::say) is the short way to call it.
/// The arguments' names come as one text, between spaces, which keeps a thousand calls small.
#[inline(never)]
pub fn say(id: &str, names: &str, arguments: &[&dyn Argument]) -> String {
    say_in(language(), id, names, arguments)
}

/// The ways to write a label in a language: the message itself, then those that `<id>-also` lists between bars.
/// Its `$number`, if it has one, is written `#`.
pub fn spellings(language: Language, id: &str) -> Vec<String> {
    let ids = [id.to_owned(), format!("{id}-also")];
    let worded = ids.iter().filter(|id| has(id)).map(|id| say_in(language, id, "number", &[&"#"]));
    worded.collect::<Vec<_>>().join("|").split('|').map(str::to_owned).collect()
}

/// A missing message or argument fails the tests.
fn say_in(language: Language, id: &str, names: &str, arguments: &[&dyn Argument]) -> String {
    let mut values = FluentArgs::new();
    for (name, argument) in names.split(' ').zip(arguments) {
        match argument.value() {
            Value::Number(number) => values.set(name, number),
            other => values.set(name, word(other)),
        }
    }
    CATALOGUES.with(|catalogues| {
        let catalogue = &catalogues[language as usize];
        catalogue.parse(id);
        let bundle = catalogue.parsed.borrow();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut faults = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&values), &mut faults).into_owned());
        debug_assert!(text.is_some() && faults.is_empty(), "message {id} in {language:?}: {faults:?}");
        text.unwrap_or_else(|| id.to_owned())
    })
}
