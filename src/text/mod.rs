//! Every sentence of the product, in Japanese and English, and the errors that are worded from them.

mod catalogue;
pub mod furigana;
mod label;
pub mod number;
mod refusal;

pub use catalogue::{Language, has, language, say, set_language, spellings};
pub use label::Label;
pub use refusal::Explain;

use asobi_common::{Argument, Value};

/// The message `id` in the current language.
///
/// ```
/// use asobi::{say, text::{Language, set_language}};
/// set_language(Language::English);
/// assert_eq!(say!("problem-out-of-range", min = 1, max = 100_000), "Use a whole number from 1 to 100,000.");
/// ```
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::say($id, concat!($(stringify!($name), " "),*), &[$(&$value),*])
    };
}

/// What a crate had to say, in the current language.
pub fn word(said: impl Argument) -> String {
    match said.value() {
        Value::Number(value) => number::plain(value),
        Value::Text(text) => text,
        Value::Phrase(phrase) => {
            let arguments: Vec<&dyn Argument> = phrase.values.iter().map(|value| value as _).collect();
            say(&phrase.id, phrase.names, &arguments)
        }
        Value::List(items) => list(items.into_iter().map(word)),
        Value::Sentences(parts) => sentences(parts.into_iter().map(word)),
    }
}

/// Joins items as a sentence lists them.
pub fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<T> = items.into_iter().collect();
    items.iter().map(T::as_ref).collect::<Vec<_>>().join(&say!("list-separator"))
}

/// Joins whole sentences: English puts a space between them and Japanese does not.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(&say!("sentence-separator"))
}

/// The letter of the nth person or condition, counted from 0.
pub fn letter(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8).to_string()
}
