//! What the lab's screens share: the rules, the piles, and their fields.

use crate::labs::game;
pub use crate::labs::take::take_rule as take;

use crate::labs::stones;
use crate::say;
use crate::text::list;
use crate::view::{Draft, Figure, Form, Link, draft};
use asobi_analysis::stones::{Solver, Stuck};
use asobi_common::input::{self, Named};
use asobi_common::pace::unpaced;
use asobi_common::{Result, problem};
use asobi_rules::{Ending, MAX_PILES, Move, Shape, Spec, TakeRule, Turn};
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

    /// The game from these piles, even if it is over there.
    pub fn game(&self, piles: &[u32]) -> Result<Spec> {
        Spec::parity_position(piles, self.take.spelling(), self.ending)
    }

    /// The game from these piles if it can be played and solved. Otherwise the field `piles` is refused.
    pub fn solvable(&self, form: &mut Form, piles: &[u32]) -> Option<Spec> {
        if piles.iter().all(|&stones| stones < self.take.smallest()) {
            form.refuse("piles", problem!("nim-no-first-move", smallest = self.take.smallest()));
        }
        form.check("piles", Solver::cost(&self.take, self.ending, piles))?;
        form.check("piles", self.game(piles))
    }

    /// Solves a small game in one go.
    pub fn solve(&self, piles: &[u32]) -> Result<Solver> {
        let game = self.game(piles)?;
        unpaced(async |pace| Solver::new(&game, pace).await)
    }

    /// The seat that won a game from these piles with these moves, which must finish it.
    pub fn winner(&self, piles: &[u32], moves: &[String]) -> Result<usize> {
        let read =
            |word: &String| Some(Move::take(word.bytes().next()?.checked_sub(b'a')?, word.get(1..)?.parse().ok()?));
        let moves: Option<Vec<Move>> = moves.iter().map(read).collect();
        let end = self.game(piles)?.after_takes(&moves.ok_or_else(|| problem!("parity-move-unreadable"))?)?;
        match end.turn() {
            Turn::Over(winners) => Ok(usize::from(winners.contains(1))),
            _ => Err(problem!("parity-unfinished", left = end.piles().iter().sum::<u32>())),
        }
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
    pub fn figure(&self, title: String, piles: &[u32], look: &'static str) -> Figure {
        let look = game::Look { stones: look, quiet: true, ..game::Look::default() };
        Figure::Position { title, surface: game::still_piles(piles, &look) }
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
pub fn start(form: &mut Form, default: &str, most: u32) -> Option<Vec<u32>> {
    let piles = form.parsed("piles", default, |text| Counts::parse(text, 1, MAX_PILES, most))?;
    // "1,500" or "1-5" could have been meant as one pile or as five.
    if form.given("piles").is_some_and(|typed| typed.trim() != piles.to_string()) {
        let sizes = list(piles.0.iter().map(|&count| say!("parity-move", count = count)));
        form.last().hint(say!("parity-piles-read-as", piles = piles.0.len(), sizes = sizes));
    }
    Some(piles.0)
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

/// A move in words: "3 from pile 2".
pub fn move_name(made: Move, piles: usize) -> String {
    let (pile, count) = made.taken();
    say!(if piles == 1 { "parity-move" } else { "parity-move-from" }, pile = pile + 1, count = count)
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
