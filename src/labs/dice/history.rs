//! Every roll that was made, on the screen or by hand.

use asobi_common::stats::{Generator, Tally};
use asobi_dice::Expression;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// The rolls, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History(pub(super) Vec<Run>);

/// Rolls of the same dice, one after another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Run {
    /// The notation, with its comment.
    pub dice: String,
    pub batches: Vec<Batch>,
}

/// Rolls that were added together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub enum Batch {
    /// Rolled on the screen.
    Screen {
        /// What repeats the dice: 256 bits in base64, since 32 could not reach every way that a handful can fall.
        seed: String,
        /// What they came to, so that counting need not roll them again.
        totals: Vec<i64>,
    },
    /// Real rolls, tapped in one by one.
    Tapped(Vec<i64>),
    /// Real rolls, typed or pasted.
    Written {
        /// As typed.
        text: String,
        /// As read.
        counts: Tally,
    },
}

/// A generator for each roll of a batch, so that any one can be repeated without those before it.
pub(super) fn generators(seed: &str) -> impl Iterator<Item = Generator> + use<> {
    let bytes = URL_SAFE_NO_PAD.decode(seed).ok().and_then(|bytes| bytes.try_into().ok());
    bytes.map(Generator::from_seed).into_iter().flat_map(|mut parent| {
        std::iter::once(parent.clone()).chain(std::iter::repeat_with(move || Generator::from_seed(parent.random())))
    })
}

impl Batch {
    /// Rolls the dice `count` times.
    pub fn rolled(expression: &Expression, count: u32, generator: &mut Generator) -> Self {
        let seed = URL_SAFE_NO_PAD.encode(generator.random::<[u8; 32]>());
        let totals = generators(&seed).take(count as usize).map(|generator| expression.total(generator)).collect();
        Self::Screen { seed, totals }
    }

    /// The first `count` of its rolls on the screen.
    pub(super) fn first(&self, count: u32) -> Self {
        let mut first = self.clone();
        if let Self::Screen { totals, .. } = &mut first {
            totals.truncate(count as usize);
        }
        first
    }

    /// The totals whose order is known.
    pub(super) fn totals(&self) -> &[i64] {
        match self {
            Self::Screen { totals, .. } | Self::Tapped(totals) => totals,
            Self::Written { .. } => &[],
        }
    }

    pub(super) fn rolls(&self) -> u32 {
        if let Self::Written { counts, .. } = self { counts.total() } else { self.totals().len() as u32 }
    }

    fn is_real(&self) -> bool {
        !matches!(self, Self::Screen { .. })
    }
}

impl History {
    /// Adds rolls of the dice with this notation.
    pub fn add(&mut self, dice: String, batch: Batch) {
        let Some(run) = self.0.last_mut().filter(|run| run.dice == dice) else {
            return self.0.push(Run { dice, batches: vec![batch] });
        };
        match (run.batches.last_mut(), batch) {
            (Some(Batch::Tapped(earlier)), Batch::Tapped(totals)) => earlier.extend(totals),
            (_, batch) => run.batches.push(batch),
        }
    }

    /// Whether the latest roll was a real one, which may have been entered wrongly.
    pub fn can_take_back(&self) -> bool {
        self.batches().next_back().is_some_and(Batch::is_real)
    }

    /// Takes back the latest real roll. Rolls that were written down go together, and their text is returned.
    pub fn take_back(&mut self) -> Option<String> {
        let run = self.0.last_mut()?;
        if let Some(Batch::Tapped(totals)) = run.batches.last_mut().filter(|last| last.totals().len() > 1) {
            totals.pop();
            return None;
        }
        let taken = run.batches.pop_if(|last| last.is_real());
        self.0.pop_if(|run| run.batches.is_empty());
        if let Some(Batch::Written { text, .. }) = taken { Some(text) } else { None }
    }

    fn batches(&self) -> impl DoubleEndedIterator<Item = &Batch> {
        self.0.iter().flat_map(|run| &run.batches)
    }

    /// Whether dice with this notation and comment were rolled.
    pub fn has(&self, dice: &str) -> bool {
        self.0.iter().any(|run| run.dice == dice)
    }

    /// Whether nothing has been rolled.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many rolls there are.
    pub fn rolls(&self) -> u32 {
        self.batches().fold(0, |sum, batch| sum.saturating_add(batch.rolls()))
    }

    /// How many of them are kept one by one.
    pub fn listed(&self) -> usize {
        self.batches().map(|batch| batch.totals().len()).sum()
    }

    /// How many were rolled by hand.
    pub fn real_rolls(&self) -> u32 {
        self.batches().filter(|batch| batch.is_real()).fold(0, |sum, batch| sum.saturating_add(batch.rolls()))
    }

    /// The batches of these dice, whatever their comment.
    pub(super) fn batches_of(&self, expression: &Expression) -> impl DoubleEndedIterator<Item = &Batch> {
        let notation = expression.notation();
        let is_same = move |run: &&Run| {
            run.dice.strip_prefix(&notation).is_some_and(|rest| rest.is_empty() || rest.starts_with(" # "))
        };
        self.0.iter().filter(is_same).flat_map(|run| &run.batches)
    }

    /// How often these dice came to each total.
    pub fn tally(&self, expression: &Expression) -> Tally {
        let mut tally = Tally::default();
        for batch in self.batches_of(expression) {
            batch.totals().iter().for_each(|&total| tally.add(total, 1));
            if let Batch::Written { counts, .. } = batch {
                tally.merge(counts);
            }
        }
        tally
    }

    /// The latest roll, if it was one of these dice on the screen.
    pub(super) fn latest(&self, expression: &Expression) -> Option<asobi_dice::Roll> {
        let run = self.0.last().filter(|run| run.dice == expression.to_string())?;
        let Batch::Screen { seed, totals } = run.batches.last()? else { return None };
        Some(expression.roll(&mut generators(seed).nth(totals.len().checked_sub(1)?)?))
    }
}
