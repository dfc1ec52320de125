//! What the lab's screens share: the rules, the piles, and their fields.

use crate::labs::game;
pub use crate::labs::take::take_rule as take;

use crate::labs::stones;
use crate::say;
use crate::text::list;
use crate::view::{Draft, Figure, Form, Link, draft};
use asobi_analysis::stones::{Ending, MAX_PILES, Move, Position, Solver, Stuck};
use asobi_common::input::{self, Named};
use asobi_common::{Result, problem};
use asobi_rules::{Shape, TakeRule};
use std::fmt;

pub const LOOKS: [&str; 3] = ["plain", "coloured", "scattered"];

/// How stones are taken, and what becomes of the last taker.
#[derive(Clone)]
pub struct Rules {
    pub take: TakeRule,
    pub ending: Ending,
}

impl Rules {
    pub fn read(form: &mut Form, default: &str) -> Option<Self> {
        let take = take(form, default);
        let ending = ending(form, take.as_ref().and_then(Stuck::under).is_some());
        Some(Self { take: take?, ending })
    }

    /// Passes on a start that can be played and solved, or else refuses the field `piles`.
    pub fn solvable(&self, form: &mut Form, start: Position) -> Option<Position> {
        if start.is_over(&self.take) {
            form.refuse("piles", problem!("nim-no-first-move", smallest = self.take.smallest()));
        }
        form.check("piles", Solver::cost(&self.take, self.ending, &start))?;
        Some(start)
    }

    pub fn solve(&self, start: &Position) -> Result<Solver> {
        Solver::new(&self.take, self.ending, start)
    }

    /// Whether every move flips the total's parity and every game ends at 0. Then the total alone decides,
    /// however it is split and whatever anyone takes.
    pub fn only_flips_parity(&self) -> bool {
        let enough = match self.take.shape() {
            Shape::Finite { largest } => largest,
            Shape::Periodic { start, length } => start + 2 * length,
            Shape::Irregular => return false,
        };
        self.take.allows(1) && !(2..=enough).step_by(2).any(|take| self.take.allows(take))
    }

    /// What becomes of a player who is stuck with stones left, if that can happen.
    pub fn stuck_note(&self) -> Option<String> {
        match self.ending {
            Ending::StuckLoses => Stuck::under(&self.take).map(|at| say!("parity-stuck-loses", most = at.most_left)),
            _ => stones::stuck_note(&self.take),
        }
    }

    /// The set-up of the Play tab, or of an experiment, under these rules.
    pub fn settings(&self, piles: &[u32]) -> Draft {
        draft(&[("take", &self.take), ("last", &self.ending.name()), ("piles", &join(piles, ", "))])
    }

    /// A position to look at.
    pub fn figure(&self, title: String, position: &Position, look: &'static str) -> Figure {
        let look = game::Look { stones: look, quiet: true, ..game::Look::default() };
        Figure::Position { title, surface: game::still_piles(position.piles(), &look) }
    }
}

/// The field `last`. The prototype's reading is offered only where it makes a difference.
pub fn ending(form: &mut Form, can_be_stuck: bool) -> Ending {
    let offered = if can_be_stuck || form.given("last") == Some(Ending::StuckLoses.name()) { 3 } else { 2 };
    let names: Vec<&str> = Ending::NAMES[..offered].iter().map(|(_, name)| *name).collect();
    let chosen = form.worded("last", "parity-last", &names, "wins");
    if offered == 3 {
        form.last().hint(say!("parity-last-stuck-meaning"));
    }
    Ending::from_name(&chosen).unwrap_or(Ending::LastMoverWins)
}

pub fn look(form: &mut Form) -> &'static str {
    let chosen = form.worded("look", "parity-look", &LOOKS, LOOKS[0]);
    LOOKS.into_iter().find(|look| *look == chosen).unwrap_or(LOOKS[0])
}

/// The field `piles`, with up to `most` stones in each.
pub fn start(form: &mut Form, default: &str, most: u32) -> Option<Position> {
    let piles = form.parsed("piles", default, |text| Counts::parse(text, 1, MAX_PILES, most))?;
    // "1,500" or "1-5" could have been meant as one pile or as five.
    if form.given("piles").is_some_and(|typed| typed.trim() != piles.to_string()) {
        let sizes = list(piles.0.iter().map(|&count| say!("parity-move", count = count)));
        form.last().hint(say!("parity-piles-read-as", piles = piles.0.len(), sizes = sizes));
    }
    Some(position(&piles.0))
}

/// The start of a game from piles that were checked.
pub fn position(piles: &[u32]) -> Position {
    Position::new(piles, 2).expect("checked piles")
}

/// A list of numbers of stones.
pub struct Counts(pub Vec<u32>);

impl Counts {
    /// Reads `3, 5, 7`, `3+5+7`, `3-5-7` or `3個と5個`: `fewest` to `longest` numbers from 1 to `most`.
    pub fn parse(text: &str, fewest: usize, longest: usize, most: u32) -> Result<Self> {
        let folded = input::fold(input::at_most(text, 400)?);
        let words = folded.split([' ', '\n', ',', '、', '+', '・', '/', 'と', '個']).filter(|word| !word.is_empty());
        // A dash with no number before it is a minus sign, and leaves an empty word that is refused.
        let count = |word| Some(input::integer(word, 1..=most.into()).ok()? as u32);
        let counts: Option<Vec<u32>> = words.flat_map(|word| word.split('-')).map(count).collect();
        counts.filter(|counts| (fewest..=longest).contains(&counts.len())).map(Self).ok_or_else(|| {
            let length =
                if fewest == longest { fewest.to_string() } else { say!("take-span", first = fewest, last = longest) };
            problem!("parity-counts", length = length, most = most)
        })
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&join(&self.0, ", "))
    }
}

pub fn join(numbers: &[u32], separator: &str) -> String {
    numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(separator)
}

/// Reads moves such as `b3`: three from the second pile.
pub fn read_moves(words: &[String]) -> Result<Vec<Move>> {
    let read = |word: &String| {
        let pile = word.bytes().next()?.checked_sub(b'a')?.into();
        Some(Move { pile, take: word.get(1..)?.parse().ok()? })
    };
    words.iter().map(|word| read(word).ok_or_else(|| problem!("parity-move-unreadable"))).collect()
}

/// A move in words: "3 from pile 2".
pub fn move_name(made: Move, piles: usize) -> String {
    say!(if piles == 1 { "parity-move" } else { "parity-move-from" }, pile = made.pile + 1, count = made.take)
}

/// "First player" or "second player".
pub fn side_name(first: bool) -> String {
    say!(if first { "parity-side-first" } else { "parity-side-second" })
}

/// A link to the tables of these rules, up to so many stones.
pub fn tables_link(label: String, takes: &[&str], up_to: u32) -> Link {
    let numbers: Vec<u32> = (1..=takes.len() as u32).collect();
    let mut settings = draft(&[("rules", &join(&numbers, "-")), ("upTo", &up_to)]);
    for (number, take) in numbers.iter().zip(takes) {
        settings.insert(format!("rules.{number}.take"), (*take).to_owned());
    }
    Link::new(label, "parity/explore", settings)
}
