//! Which numbers of stones may be taken.

mod description;
mod formula;
mod script;
mod spelling;
mod takes;
mod tokens;
mod trend;
mod words;

use asobi_common::pace::Pace;
use asobi_common::{Argument, Phrase, Result, input, problem};
use formula::{Binary, Formula};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use takes::Takes;
use tokens::Source;

/// The most stones in one pile, and the largest number that a rule may name.
pub const MAX_STONES: u32 = 1_000_000;
/// The most steps spent on one answer: a second or two. A step is about 10 ns of work.
pub const MAX_STEPS: u64 = 150_000_000;
/// The most characters in a rule.
const MAX_LENGTH: usize = 400;
/// The room for examples after it.
const MAX_EXAMPLES_LENGTH: usize = 80;
/// The most parts evaluated in reading a rule, which happens at every key.
const MAX_READING_STEPS: u64 = 20_000_000;
/// A form reads all its rules several times at every key, so this many of the latest are remembered.
const REMEMBERED: usize = 32;

/// What is proven about a rule's takes, however many stones there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// The takes come to an end.
    Finite {
        /// The largest take.
        largest: u32,
    },
    /// The takes go on for ever in a repeating pattern.
    Periodic {
        /// The least number from which the pattern holds.
        start: u32,
        /// The shortest period.
        length: u32,
    },
    /// Neither could be proven, as with squares and primes.
    Irregular,
}

/// A set of allowed takes, with at least one member. Rules are equal when their spellings are.
///
/// ```
/// let rule = asobi_rules::TakeRule::parse("奇数個、ただし最大5個まで").unwrap();
/// assert_eq!((rule.spelling(), rule.takes(4)), ("1,3,5", vec![1, 3]));
/// ```
#[derive(Clone, Debug)]
pub struct TakeRule(Rc<Details>);

#[derive(Debug)]
struct Details {
    name: Option<String>,
    spelling: String,
    is_canonical: bool,
    smallest: u32,
    takes: Takes,
    description: OnceCell<Phrase>,
}

impl TakeRule {
    /// Reads a rule written as numbers, as words, or as a condition on `k`. Nothing is run as JavaScript.
    /// Text that could mean several rules is refused with [readings](asobi_common::Problem::readings) to choose from.
    pub fn parse(text: &str) -> Result<Self> {
        thread_local! {
            static LATEST: RefCell<Vec<(String, Result<TakeRule>)>> = const { RefCell::new(Vec::new()) };
        }
        let known = LATEST.with_borrow_mut(|latest| {
            let place = latest.iter().position(|(read, _)| read == text);
            place.map(|place| latest.remove(place).1)
        });
        let rule = known.unwrap_or_else(|| Self::parse_afresh(text));
        LATEST.with_borrow_mut(|latest| {
            latest.truncate(REMEMBERED - 1);
            latest.insert(0, (text.to_owned(), rule.clone()));
        });
        rule
    }

    fn parse_afresh(text: &str) -> Result<Self> {
        let too_long = |_| problem!("too-long", max = MAX_LENGTH);
        let source = Source::new(
            input::at_most(text, MAX_LENGTH + MAX_EXAMPLES_LENGTH).map_err(too_long)?,
            words::awaits_number,
        );
        let Some((shorter, examples)) = source.split_examples() else { return Self::read(&source) };
        let fits =
            |rule: &Self| rule.0.takes.up_to(MAX_STONES).take(examples.takes.len()).eq(examples.takes.iter().copied());
        match Self::read(&shorter) {
            Ok(rule) if fits(&rule) => Ok(rule),
            Ok(rule) if examples.go_on => {
                Err(problem!("take-other-examples", takes = description::examples(&rule)).at(examples.place))
            }
            _ => Self::read(&source),
        }
    }

    fn read(source: &Source) -> Result<Self> {
        if input::at_most(source.body(), MAX_LENGTH)?.is_empty() {
            return Err(problem!("take-empty"));
        }
        let new = |formula, text| Self::new(formula, source.name.clone(), text, source.start());
        if source.is_script() {
            return new(script::parse(source)?, source.tidied());
        }
        let readings = words::readings(source)?;
        if let [only] = &readings[..] {
            return new(only.formula(), source.tidied());
        }
        let mut question = problem!("take-ambiguous");
        for reading in readings {
            let rule = new(reading.formula(), reading.bracketed())?;
            let label = if rule.0.is_canonical { rule.describe().value() } else { description::examples(&rule) };
            question = question.or_read_as(rule.spelling(), label);
        }
        Err(question)
    }

    /// `text` spells the rule if it has no canonical spelling, and starts at `place`.
    fn new(formula: Formula, name: Option<String>, text: String, place: usize) -> Result<Self> {
        let takes = Takes::new(formula)?;
        let nothing = || problem!("take-nothing", max = MAX_STONES).at(place);
        let smallest = takes.up_to(MAX_STONES).next().ok_or_else(nothing)?;
        let canonical = spelling::canonical(&takes);
        let (is_canonical, spelling) = (canonical.is_some(), canonical.unwrap_or(text));
        Ok(Self(Rc::new(Details { name, spelling, is_canonical, smallest, takes, description: OnceCell::new() })))
    }

    /// The rule with `take` allowed if it was not, and forbidden if it was. Gives `None` if that leaves no take,
    /// or no canonical spelling.
    pub fn toggled(&self, take: u32) -> Option<Self> {
        let (join, test) = if self.allows(take) { (Binary::And, Binary::Unequal) } else { (Binary::Or, Binary::Equal) };
        // What was typed may be far slower to go through than its spelling.
        let plain = Self::parse(self.spelling()).ok()?;
        let formula = Formula::Take.with(test, take.into()).join(join, plain.0.takes.formula.clone());
        Self::new(formula, None, String::new(), 0).ok().filter(|rule| rule.0.is_canonical)
    }

    /// The name, if the text was a line such as `"name": k => k <= 2,`.
    pub fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// A spelling that parses back to this rule, the same for every way of writing a finite or periodic rule.
    /// An irregular rule, or one too long to list, keeps its own text.
    pub fn spelling(&self) -> &str {
        &self.0.spelling
    }

    /// The rule in words that read back, such as "1, 3 or 4 stones".
    pub fn describe(&self) -> Phrase {
        self.0.description.get_or_init(|| description::describe(self)).clone()
    }

    /// What is proven about the takes.
    pub fn shape(&self) -> Shape {
        self.0.takes.shape
    }

    /// Whether `take` stones may be taken from a pile that has enough.
    pub fn allows(&self, take: u32) -> bool {
        self.0.takes.allows(take)
    }

    /// The smallest take. Nothing can be taken from a smaller pile.
    pub fn smallest(&self) -> u32 {
        self.0.smallest
    }

    /// The takes that are possible from a pile of `stones`, smallest first.
    pub fn takes(&self, stones: u32) -> Vec<u32> {
        self.0.takes.list(stones)
    }

    /// Goes through an irregular rule in slices, after which its [`takes`](Self::takes) up to `stones` are quick.
    pub async fn prepare(&self, stones: u32, pace: &Pace) {
        self.0.takes.prepare(stones, pace).await;
    }
}

impl PartialEq for TakeRule {
    fn eq(&self, other: &Self) -> bool {
        self.spelling() == other.spelling()
    }
}

impl std::fmt::Display for TakeRule {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.spelling())
    }
}
