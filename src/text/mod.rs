//! Every sentence of the product, in Japanese and English, and the errors that are worded from them.

mod argument;
mod catalogue;
pub mod number;
mod problem;

pub use argument::{Argument, Value};
pub use catalogue::{Language, has, language, say, set_language, spellings};
pub use problem::{Problem, Result};

/// The message `id` in the current language.
///
/// ```
/// use asobi_games::{say, text::{Language, set_language}};
/// set_language(Language::English);
/// assert_eq!(say!("problem-out-of-range", min = 1, max = 100_000), "Use a whole number from 1 to 100,000.");
/// ```
#[macro_export]
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::say($id, concat!($(stringify!($name), " "),*), &[$(&$value),*])
    };
}

/// A [`Problem`] with a stable `code`, worded by the message `problem-<code>`.
#[macro_export]
macro_rules! problem {
    ($code:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Problem::new($code, concat!($(stringify!($name), " "),*), &[$(&$value),*])
    };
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
