//! Which numbers of stones may be taken.

mod description;
mod formula;
mod script;
mod spelling;
mod tokens;
mod trend;
mod words;

use asobi_common::pace::Pace;
use asobi_common::{Argument, Phrase, Result, input, problem};
use formula::{BLOCK, Binary, Formula};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use tokens::Source;

/// The most stones in one pile, and the largest number that a rule may name.
pub const MAX_STONES: u32 = 1_000_000;
/// The most steps spent on one answer: a second or two. A step is about 10 ns of work.
pub const MAX_STEPS: u64 = 150_000_000;
/// The most characters in a rule.
const MAX_LENGTH: usize = 400;
/// The room for examples after it.
const MAX_EXAMPLES_LENGTH: usize = 80;
/// The most parts in a formula. `includes` repeats its argument, so the length alone does not bound them.
const MAX_PARTS: u64 = 1500;
/// The most parts evaluated in reading a rule, which happens at every key.
const MAX_READING_STEPS: u64 = 20_000_000;
/// After this many takes in a row that had to be evaluated singly, the next are evaluated as a block.
const SINGLES_BEFORE_BLOCK: usize = 16;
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

#[derive(Debug)]
struct Takes {
    formula: Formula,
    shape: Shape,
    /// Whether each number from 0 is allowed: to the largest take, to the end of the first period, or as far as checked.
    known: Vec<bool>,
    /// The numbers after those, as far as an irregular rule has been gone through.
    further: RefCell<Vec<bool>>,
}

impl Takes {
    fn new(formula: Formula) -> Result<Self> {
        let parts = formula.size();
        let (cycle, check_to) = (parts <= MAX_PARTS)
            .then(|| trend::analyse(&formula))
            .filter(|&(cycle, check_to)| parts * cycle.map_or(MAX_STONES.into(), |_| check_to as u64) <= MAX_STEPS)
            .ok_or_else(|| problem!("take-too-complex"))?;
        let (mut known, mut steps, mut singles) = (vec![false], 0, 0);
        // Without a cycle, the search goes on to the smallest take.
        let mut end = if cycle.is_some() { check_to } else { check_to.max(MAX_STONES as usize) };
        while known.len() <= end {
            let first = known.len();
            let block = (singles >= SINGLES_BEFORE_BLOCK && first + BLOCK <= end).then(|| formula.block(first));
            // A block that may hold a division by zero, or the smallest take, is gone through singly.
            let block = block.filter(|(values, zero)| !zero && (end == check_to || !values.contains(&1.0)));
            if singles >= SINGLES_BEFORE_BLOCK && block.is_none() {
                singles = 0;
            }
            steps += parts * block.map_or(1, |_| BLOCK as u64);
            if steps > MAX_READING_STEPS {
                return Err(problem!("take-too-complex"));
            }
            if let Some((values, _)) = block {
                known.extend(values.map(|value| value == 1.0));
                singles -= 1;
                continue;
            }
            let (holds, last) = formula.checked(first)?;
            if holds {
                end = check_to.max(first);
            }
            singles = if last == first { singles + 1 } else { 0 };
            known.resize(last.min(end) + 1, holds);
        }
        let Some((mut start, period)) = cycle else {
            return Ok(Self { formula, shape: Shape::Irregular, known, further: RefCell::default() });
        };
        let pattern = &known[start..start + period];
        let repeats =
            |&length: &usize| period.is_multiple_of(length) && pattern[length..] == pattern[..period - length];
        let length = (1..period).find(repeats).unwrap_or(period);
        while start > 1 && known[start - 1] == known[start - 1 + length] {
            start -= 1;
        }
        known.truncate(start + length);
        let shape = if length == 1 && !known[start] {
            Shape::Finite { largest: start as u32 - 1 }
        } else {
            Shape::Periodic { start: start as u32, length: length as u32 }
        };
        Ok(Self { formula, shape, known, further: RefCell::default() })
    }

    fn allows(&self, take: u32) -> bool {
        self.known.get(take as usize).copied().unwrap_or_else(|| match self.shape {
            Shape::Finite { .. } => false,
            Shape::Periodic { start, length } => self.known[(start + (take - start) % length) as usize],
            Shape::Irregular => self.allows_further(take as usize),
        })
    }

    /// Takes are mostly asked about in rising order, so the first that is not yet known brings a whole block.
    fn allows_further(&self, take: usize) -> bool {
        let (index, mut further) = (take - self.known.len(), self.further.borrow_mut());
        if index == further.len() {
            further.extend(self.formula.block(take).0.map(|value| value == 1.0));
        }
        further.get(index).copied().unwrap_or_else(|| self.formula.holds(take))
    }

    fn up_to(&self, stones: u32) -> impl Iterator<Item = u32> + '_ {
        let end = if let Shape::Finite { largest } = self.shape { largest.min(stones) } else { stones };
        (1..=end).filter(|&take| self.allows(take))
    }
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
        let source = Source::new(input::at_most(text, MAX_LENGTH + MAX_EXAMPLES_LENGTH).map_err(too_long)?);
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
        self.0.takes.up_to(stones).collect()
    }

    /// Goes through an irregular rule in slices, after which its [`takes`](Self::takes) up to `stones` are quick.
    pub async fn prepare(&self, stones: u32, pace: &Pace) {
        let Takes { shape: Shape::Irregular, known, further, formula } = &self.0.takes else { return };
        // A part of a formula takes about a twentieth of a unit of effort.
        let (reached, effort) = (|| known.len() + further.borrow().len(), formula.size() * BLOCK as u64 / 20);
        while reached() <= stones as usize {
            self.allows(reached() as u32);
            pace.step(effort, 0.0).await;
        }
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
