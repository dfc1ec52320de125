//! What a lab is made of. The loop around these parts, from set-up to notebook, is written once in `activities`.

use super::{Experiment, Playable, Predictable, Roller, SharedGame, Study};
use crate::say;
use crate::text::has;
use crate::view::{Draft, Filled, Form};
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
    Game(SharedGame),
    /// Dice to roll.
    Roller(Rc<dyn Roller>),
    /// A question for the computer.
    Experiment(Rc<dyn Experiment>),
    /// A question for people.
    Study(Rc<dyn Study>),
    /// A rule in the workshop's editor.
    Design,
}

impl Activity {
    /// The lab's name.
    pub fn lab(&self) -> &'static str {
        self.path.split('/').next().expect("a path has a first part")
    }

    /// `play`, `explore`, `study`, or the workshop's `edit`.
    pub fn tab(&self) -> &'static str {
        self.path.split('/').nth(1).expect("a path has a tab")
    }

    /// The name of its tab: the message `<lab>-tab-<tab>`, or else `tab-<tab>`.
    pub fn tab_label(&self) -> String {
        let own = format!("{}-tab-{}", self.lab(), self.tab());
        say!(if has(&own) { &own } else { &own[self.lab().len() + 1..] })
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
            form.advanced(|form| form.blank_integer("seed", 0..=u32::MAX.into(), false));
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
            Self::Roller(roller) => Some(roller.as_ref()),
            _ => None,
        }
    }
}
