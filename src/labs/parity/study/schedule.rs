//! The positions of a study, fixed before anyone plays: its games and its quiz.

use crate::labs::parity::fields::{Counts, join};
use crate::say;
use crate::view::{Draft, Form, draft};
use asobi_common::stats::{Generator, Seed};
use asobi_common::{Result, input, problem};
use asobi_rules::MAX_PILES;
use rand::RngExt;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const GAMES: usize = 10;
pub const MOST_GAMES: usize = 20;
pub const QUESTIONS: usize = 3;
pub const MOST_STONES: u32 = 99;
const GROUP_B_PILES: usize = 3;
/// Generated games start from at least this many stones, so that three piles have something to hide.
const FEWEST_STONES: u32 = 7;
const ROW: u32 = 7;
const DEFAULT_SEED: u32 = 1;

/// A total and the piles that it is laid out in.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Split {
    pub piles: Vec<u32>,
}

impl Split {
    fn new(piles: Vec<u32>) -> Self {
        Self { piles }
    }

    pub fn total(&self) -> u32 {
        self.piles.iter().fold(0, |total, &pile| total.saturating_add(pile))
    }

    /// Reads `15`, `3+5+7`, `15 (3, 5, 7)` or `15=3+5+7`.
    pub fn parse(text: &str) -> Result<Self> {
        let folded = input::fold(text);
        let (total, piles) = folded.split_once(['(', '=', ':']).unwrap_or(("", &folded));
        let split = Self::new(Counts::parse(piles.trim_end_matches([')', ' ']), 1, MAX_PILES, MOST_STONES)?.0);
        if split.total() > MOST_STONES {
            return Err(problem!("out-of-range", min = 1, max = MOST_STONES));
        }
        if !total.trim().is_empty() && input::number(total) != Some(split.total().into()) {
            return Err(problem!("parity-wrong-total", split = join(&split.piles, "+"), total = total.trim()));
        }
        Ok(split)
    }

    /// Reads splits with commas or line breaks between them.
    pub fn parse_all(text: &str) -> Result<Vec<Self>> {
        let folded = input::fold(input::at_most(text, 1000)?);
        folded.split([',', '、', '/', ';', '\n']).filter(|part| !part.trim().is_empty()).map(Self::parse).collect()
    }

    /// As a group sees it: A, the first, in one pile.
    pub fn shown_to(&self, group: usize) -> Self {
        if group == 1 { self.clone() } else { Self::new(vec![self.total()]) }
    }

    /// Three piles, none of them tiny. While they can, each fits one row of a phone.
    fn generate(total: u32, generator: &mut Generator) -> Self {
        let least = (total / 6).max(1);
        let mut piles = vec![least; GROUP_B_PILES];
        let most = if total <= ROW * GROUP_B_PILES as u32 { ROW } else { total };
        while piles.iter().sum::<u32>() < total {
            let pile = &mut piles[generator.random_range(0..GROUP_B_PILES as u32) as usize];
            *pile = most.min(*pile + 1);
        }
        Self::new(piles)
    }
}

impl fmt::Display for Split {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.piles.len() {
            1 => write!(out, "{}", self.total()),
            _ => write!(out, "{} ({})", self.total(), join(&self.piles, "+")),
        }
    }
}

pub fn spell_all(splits: &[Split]) -> String {
    splits.iter().map(|split| join(&split.piles, "+")).collect::<Vec<_>>().join(", ")
}

pub struct Schedule {
    pub games: Vec<Split>,
    pub quiz: Vec<Split>,
    /// `first` or `second` in the first game and alternating from there, or `choose`.
    sides: String,
}

impl Schedule {
    pub fn read(form: &mut Form) -> Option<Self> {
        let sides = form.worded("sides", "parity-sides", &["first", "second", "choose"], "first");
        let default = join(&generate_counts(DEFAULT_SEED, GAMES), ", ");
        let counts = form.parsed("counts", &default, |text| Counts::parse(text, 4, MOST_GAMES, MOST_STONES));
        let seed = crc32fast::hash(form.given("counts").unwrap_or(&default).as_bytes());
        let fresh = generate_counts(seed, counts.as_ref().map_or(GAMES, |counts| counts.0.len()));
        form.shortcut(say!("parity-regenerate"), Self::around(&fresh, "").positions(), None);
        let counts = counts?.0;

        let mut schedule = Self::around(&counts, &sides);
        let (splits, quiz) = (spell_all(&schedule.games), spell_all(&schedule.quiz));
        if form.was_edited("counts") {
            form.set("splits", &splits);
            form.set("quiz", &quiz);
        }
        form.check("counts", check_counts(&counts, sides == "choose"))?;
        let (splits, quiz) =
            form.advanced(|form| (form.paragraph("splits", &splits, 1000), form.paragraph("quiz", &quiz, 1000)));
        let (games, quiz) =
            (form.check("splits", read_games(&splits, &counts)), form.check("quiz", read_quiz(&quiz, &counts)));
        (schedule.games, schedule.quiz) = (games?, quiz?);
        Some(schedule)
    }

    /// Splits for these counts, and a quiz of both parities that none of them gives away.
    fn around(counts: &[u32], sides: &str) -> Self {
        let generator = &mut Seed(counts.iter().sum()).stream(1);
        let mut parities = vec![0, 1, generator.random_range(0..2)];
        let mut used = counts.to_vec();
        for _ in 0..QUESTIONS {
            let parity = draw(&mut parities, generator);
            let unused = (FEWEST_STONES + 2..).filter(|total| total % 2 == parity && !used.contains(total));
            let total = draw(&mut unused.take(3).collect(), generator);
            used.push(total);
        }
        let mut games: Vec<Split> = used.iter().map(|&total| Split::generate(total, generator)).collect();
        Self { quiz: games.split_off(counts.len()), games, sides: sides.to_owned() }
    }

    /// Whether the participant moves first in a game, unless that is theirs to choose.
    pub fn goes_first(&self, game: usize) -> Option<bool> {
        (self.sides != "choose").then(|| game.is_multiple_of(2) == (self.sides == "first"))
    }

    fn positions(&self) -> Draft {
        let counts: Vec<u32> = self.games.iter().map(|split| split.total()).collect();
        draft(&[
            ("counts", &join(&counts, ", ")),
            ("splits", &spell_all(&self.games)),
            ("quiz", &spell_all(&self.quiz)),
        ])
    }

    /// What [`Schedule::read`] reads back.
    pub fn settings(&self) -> Draft {
        let mut settings = self.positions();
        settings.insert("sides".to_owned(), self.sides.clone());
        settings
    }
}

fn draw(from: &mut Vec<u32>, generator: &mut Generator) -> u32 {
    from.swap_remove(generator.random_range(0..from.len() as u32) as usize)
}

/// Different counts. Either side gets the same number of odd ones, which makes half the games winnable.
fn generate_counts(seed: u32, games: usize) -> Vec<u32> {
    let generator = &mut Seed(seed).stream(0);
    let mut each_side = [vec![0; games / 4], vec![1; games / 4]].concat();
    each_side.resize(games.div_ceil(2), generator.random_range(0..2));
    let mut parities = [each_side.clone(), each_side];
    let most = 20.max(2 * games as u32);
    let mut totals = [0, 1].map(|parity| (FEWEST_STONES..=most).filter(|total| total % 2 == parity).collect());
    (0..games).map(|game| draw(&mut totals[draw(&mut parities[game % 2], generator) as usize], generator)).collect()
}

fn check_counts(counts: &[u32], sides_are_chosen: bool) -> Result<()> {
    if counts.iter().any(|&count| count < GROUP_B_PILES as u32) {
        Err(problem!("out-of-range", min = GROUP_B_PILES, max = MOST_STONES))
    } else if counts.iter().all(|count| count % 2 == counts[0] % 2) {
        Err(problem!("parity-one-parity"))
    } else if !sides_are_chosen && counts.windows(2).all(|pair| pair[0] % 2 != pair[1] % 2) {
        Err(problem!("parity-fixed-results"))
    } else {
        Ok(())
    }
}

fn read_games(text: &str, counts: &[u32]) -> Result<Vec<Split>> {
    let splits = read_splits(text, counts.len())?;
    match splits.iter().zip(counts).find(|(split, count)| split.total() != **count) {
        Some((split, &count)) => Err(problem!("parity-wrong-total", split = join(&split.piles, "+"), total = count)),
        None => Ok(splits),
    }
}

fn read_quiz(text: &str, counts: &[u32]) -> Result<Vec<Split>> {
    let quiz = read_splits(text, QUESTIONS)?;
    if let Some(played) = quiz.iter().find(|split| counts.contains(&split.total())) {
        return Err(problem!("parity-quiz-played", total = played.total()));
    }
    check_counts(&quiz.iter().map(|split| split.total()).collect::<Vec<_>>(), true).map(|()| quiz)
}

fn read_splits(text: &str, count: usize) -> Result<Vec<Split>> {
    let splits = Split::parse_all(text)?;
    let fits = splits.len() == count && splits.iter().all(|split| split.piles.len() > 1);
    if fits { Ok(splits) } else { Err(problem!("parity-splits", count = count)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_generated_schedule_has_as_many_games_as_were_asked_for() {
        for (seed, games) in (0..20).flat_map(|seed| (4..=MOST_GAMES).map(move |games| (seed, games))) {
            let counts = generate_counts(seed, games);
            assert_eq!((counts.len(), check_counts(&counts, false)), (games, Ok(())), "{counts:?}");
        }
    }

    #[test]
    fn every_generated_schedule_crosses_parity_with_side() {
        for seed in 0..200 {
            let counts = generate_counts(seed, GAMES);
            let schedule = Schedule::around(&counts, "first");
            let winnable = (0..GAMES).filter(|&game| schedule.goes_first(game) == Some(counts[game] % 2 == 1));
            assert_eq!((winnable.count(), check_counts(&counts, false)), (5, Ok(())), "{counts:?}");
            assert!(read_games(&spell_all(&schedule.games), &counts).is_ok());
            assert!(read_quiz(&spell_all(&schedule.quiz), &counts).is_ok());
        }
    }
}
