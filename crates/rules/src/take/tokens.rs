//! Separates a rule from its name and cuts it into tokens that remember their places.

use asobi_common::{Problem, Result, input, problem};
use winnow::Parser;
use winnow::ascii::{digit1, multispace0};
use winnow::combinator::{alt, delimited, opt, terminated};
use winnow::token::{one_of, take_till};

/// The result of a winnow parser. Faults are worded from the place where reading stopped, so it needs no details.
pub type Parsed<T> = winnow::Result<T, winnow::error::EmptyError>;

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '「', '」'];

/// A rule's folded text.
pub struct Source {
    pub name: Option<String>,
    body: String,
    start: usize,
}

/// The takes that a rule is said to begin with.
pub struct Examples {
    pub takes: Vec<u32>,
    /// Whether dots follow them.
    pub go_on: bool,
    pub place: usize,
}

impl Source {
    /// Words before a colon are the rule's name, unless they are `part_of_rule`, as in `max: 3`.
    pub fn new(text: &str, part_of_rule: fn(&str) -> bool) -> Self {
        let folded = input::fold(text);
        let mut rest = folded.trim_start();
        let place = |rest: &str| folded.chars().count() - rest.chars().count();
        let name_start = place(rest);
        let label = label.verify(|&(quoted, name): &(bool, &str)| quoted || !part_of_rule(name));
        let name = opt(label).parse_next(&mut rest).ok().flatten().map(|(quoted, name)| {
            let typed = text.chars().skip(name_start + usize::from(quoted)).take(name.chars().count());
            typed.collect::<String>().trim().to_owned()
        });
        let rest = rest.trim_start();
        let body = rest
            .split("//")
            .next()
            .unwrap_or(rest)
            .trim_end_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
        Self { name: name.filter(|name| !name.is_empty()), body: body.to_owned(), start: place(rest) }
    }

    /// The rule itself, without a name, a closing comma or a comment.
    pub fn body(&self) -> &str {
        &self.body
    }

    /// The place of the body in the typed text.
    pub fn start(&self) -> usize {
        self.start
    }

    /// The body from one place up to another.
    pub fn between(&self, start: usize, end: usize) -> String {
        self.body.chars().take(end - self.start).skip(start - self.start).collect::<String>().trim().to_owned()
    }

    /// The rule without the numbers in brackets at its end, as in `odd (1, 3, 5, …)`, and those numbers.
    pub fn split_examples(&self) -> Option<(Self, Examples)> {
        let (rule, inside) = self.body.trim_end_matches(['。', '.']).strip_suffix(')')?.rsplit_once('(')?;
        let listed = inside.trim_end_matches("など").trim_end_matches(['…', '.', '・', '個', ' ']);
        let numbers =
            listed.split([',', '、', '個', ' ']).filter(|word| !word.is_empty()).map(|word| word.parse().ok());
        let takes = numbers.collect::<Option<Vec<u32>>>().filter(|takes| !takes.is_empty())?;
        let examples = Examples {
            takes,
            go_on: inside.contains(['…', '.', '・', 'な']),
            place: self.start + rule.chars().count(),
        };
        Some((Self { name: self.name.clone(), body: rule.trim_end().to_owned(), start: self.start }, examples))
    }

    pub fn tidied(&self) -> String {
        self.body.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn is_script(&self) -> bool {
        let mut words = self.body.split(|character: char| !character.is_ascii_alphabetic());
        self.body.contains("=>") || words.any(|word| word == "k" || word == "function")
    }

    /// Reads the whole body, giving each token with its place.
    pub fn tokens<'a, T>(&'a self, token: fn(&mut &'a str) -> Parsed<T>) -> Result<Vec<(T, usize)>> {
        let mut tokens = Vec::new();
        let mut rest = self.body();
        while !rest.is_empty() {
            let place = self.end() - rest.chars().count();
            tokens.push((token(&mut rest).map_err(|_| self.unexpected(place))?, place));
            rest = rest.trim_start();
        }
        Ok(tokens)
    }

    pub fn end(&self) -> usize {
        self.start + self.body.chars().count()
    }

    /// The refusal of whatever stands at `place`.
    pub fn unexpected(&self, place: usize) -> Problem {
        let rest: String = self.body.chars().skip(place - self.start).collect();
        let problem = match rest.as_str() {
            "" => problem!("take-unfinished"),
            rest if self.is_script() => problem!("take-unreadable-condition", given = input::excerpt(rest)),
            rest => problem!("take-unreadable", given = input::excerpt(rest)),
        };
        problem.at(place)
    }
}

/// `"name":` or `name:`, and whether it has quotes.
fn label<'a>(input: &mut &'a str) -> Parsed<(bool, &'a str)> {
    let quoted = delimited(one_of(QUOTES), take_till(0.., QUOTES), one_of(QUOTES)).map(|name| (true, name));
    let bare = take_till(1.., [':', '=', '?', '/']).map(|name| (false, name));
    terminated(alt((quoted, bare)), (multispace0, ':')).parse_next(input)
}

/// Digits, with or without a decimal point.
pub fn decimal(input: &mut &str) -> Parsed<f64> {
    (digit1, opt(('.', digit1))).take().parse_to().parse_next(input)
}

/// The meaning of the longest phrase that comes next. Each entry lists its phrases with `;` between them.
pub fn phrase<'v, T: Copy + 'v>(input: &mut &str, vocabulary: impl IntoIterator<Item = &'v (&'v str, T)>) -> Parsed<T> {
    let is_letter = |character: char| character.is_ascii_alphabetic();
    let phrases =
        vocabulary.into_iter().flat_map(|&(phrases, meaning)| phrases.split(';').map(move |text| (text, meaning)));
    let found = phrases.filter_map(|(text, meaning)| {
        let rest = input.strip_prefix(text)?;
        (!(text.ends_with(is_letter) && rest.starts_with(is_letter))).then_some((rest, meaning))
    });
    let (rest, meaning) = found.min_by_key(|(rest, _)| rest.len()).ok_or(winnow::error::EmptyError)?;
    *input = rest;
    Ok(meaning)
}
