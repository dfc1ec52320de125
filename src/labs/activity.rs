//! What a lab is made of. The loop around these parts, from set-up to notebook, is written once in `session`.

use super::{Game, Guesses, Study};
use crate::report::{Draft, Filled, Form, Report, Tray};
use crate::say;
use crate::stats::{Generator, Series, Tally};
use crate::text::{Result, has};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// One lab. Its words are the messages `<name>-lab` and `<name>-lab-question`.
#[derive(Clone, Copy)]
pub struct Lab {
    /// The first part of its addresses.
    pub name: &'static str,
    /// Play first, then its experiments, then its study.
    pub activities: &'static [Activity],
}

impl Lab {
    /// The first activity of each tab.
    pub fn tabs(self) -> impl Iterator<Item = &'static Activity> {
        self.activities.chunk_by(|one, next| one.tab() == next.tab()).map(|tab| &tab[0])
    }
}

/// One screen of a lab.
///
/// Its words are messages named after its path, such as `nim-explore-sweep-title`. `-title` is a short name,
/// `-question` its heading, `-intro` a line or two, and `-guide` background, a paragraph to a line, with `# `
/// before a heading. `-work` is the title that a published copy starts with, if not the lab's.
pub struct Activity {
    /// Its address, such as `nim/explore/sweep`.
    pub path: &'static str,
    /// Describes and reads the set-up. It runs on every tap, so it leaves costly work to the value that it builds.
    /// It may give `None` only after the form has refused something.
    pub set_up: fn(&mut Form) -> Option<Built>,
}

/// An activity with a valid set-up.
#[derive(Clone)]
pub enum Built {
    /// A game of turns.
    Game(Rc<dyn Game>),
    /// Dice to roll.
    Roller(Rc<dyn Roller>),
    /// A question for the computer.
    Experiment(Rc<dyn Experiment>),
    /// A question for people.
    Study(Rc<dyn Study>),
}

impl Activity {
    /// The lab's name.
    pub fn lab(&self) -> &'static str {
        self.path.split('/').next().expect("a path has a first part")
    }

    /// `play`, `explore` or `study`.
    pub fn tab(&self) -> &'static str {
        self.path.split('/').nth(1).expect("a path has a tab")
    }

    /// The path of its tab, such as `nim/explore`.
    pub fn tab_path(&self) -> &'static str {
        &self.path[..self.lab().len() + 1 + self.tab().len()]
    }

    /// The activity's `title`, `question`, `intro` or `guide`; empty if it has none.
    pub fn words(&self, part: &str) -> String {
        let id = format!("{}-{part}", self.path.replace('/', "-"));
        if has(&id) { say!(&id) } else { String::new() }
    }

    /// Reads a set-up, of which the user may have just edited one key.
    pub fn read(&self, given: &Draft, edited: Option<&str>) -> (Filled, Option<Built>) {
        let mut form = Form::new(self.lab(), "field", given).after_editing(edited);
        let built = (self.set_up)(&mut form);
        if matches!(&built, Some(Built::Experiment(experiment)) if form.is_valid() && !experiment.series().is_empty()) {
            form.rare(|form| form.blank_integer("seed", 0..=u32::MAX.into(), false));
        }
        let built = built.filter(|_| form.is_valid());
        (form.finish(), built)
    }
}

impl Built {
    /// The part that can be published as a work, if it is one.
    pub fn playable(&self) -> Option<&dyn Playable> {
        match self {
            Self::Game(game) => Some(game.as_ref()),
            Self::Roller(roller) => Some(roller.as_ref()),
            _ => None,
        }
    }

    /// The part that asks for a prediction, if it does.
    pub fn predictable(&self) -> Option<&dyn Predictable> {
        match self {
            Self::Experiment(experiment) => Some(experiment.as_ref()),
            Self::Study(study) => Some(study.as_ref()),
            _ => None,
        }
    }
}

/// Something to guess at beforehand.
pub trait Predictable {
    /// Adds the guesses. Each may be left empty, so choices have no default.
    fn ask(&self, form: &mut Form);
}

/// A question that the computer answers.
pub trait Experiment: Predictable {
    /// What to sample. An experiment that samples nothing redraws as its set-up is edited.
    fn series(&self) -> Vec<Series> {
        Vec::new()
    }

    /// The findings, from one tally for each series. While the run lasts the tallies are partial, but none is empty.
    /// It runs on a worker.
    fn report(&self, tallies: &[Tally], guesses: &Guesses) -> Result<Report>;
}

/// Something that people play.
pub trait Playable {
    /// The rules in a few sentences, one to a line, for someone who has never seen the game.
    fn how_to_play(&self) -> String;

    /// The rule check: is the result forced, do choices matter, can a player be stuck? It runs on a worker.
    fn check(&self) -> Report;

    /// How many people can play.
    fn most_players(&self) -> usize;
}

/// One roll, kept as what repeats it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    /// What was rolled.
    pub expression: String,
    /// The generator's whole seed, in base64: 32 bits could not reach every way that a handful of dice can fall.
    pub seed: String,
    /// What it came to, so that the history need not roll it again.
    pub total: i64,
}

/// Dice to roll. Unlike a game's moves, the history outlives a change of set-up.
pub trait Roller: Playable {
    /// Rolls the dice of this set-up.
    fn roll(&self, generator: &mut Generator) -> Roll;

    /// The latest roll and the history.
    fn tray(&self, rolls: &[Roll]) -> Tray;

    /// Where the latest roll falls among all that could have come up. It runs on a worker.
    fn review(&self, rolls: &[Roll]) -> Report;
}
