//! The numbers that a formula allows: evaluated as far as its shape needs, and further on demand.

use super::formula::{BLOCK, Formula};
use super::{MAX_READING_STEPS, MAX_STEPS, MAX_STONES, Shape, trend};
use asobi_common::pace::Pace;
use asobi_common::{Result, problem};
use std::cell::RefCell;

/// The most parts in a formula. `includes` repeats its argument, so the length alone does not bound them.
const MAX_PARTS: u64 = 1500;
/// After this many takes in a row that had to be evaluated singly, the next are evaluated as a block.
const SINGLES_BEFORE_BLOCK: usize = 16;

#[derive(Debug)]
pub struct Takes {
    pub formula: Formula,
    pub shape: Shape,
    /// Whether each number from 0 is allowed: to the largest take, to the end of the first period, or as far as checked.
    pub known: Vec<bool>,
    /// The numbers after those, as far as an irregular rule has been gone through.
    further: RefCell<Vec<bool>>,
}

impl Takes {
    pub fn new(formula: Formula) -> Result<Self> {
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

    pub fn allows(&self, take: u32) -> bool {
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

    pub fn up_to(&self, stones: u32) -> impl Iterator<Item = u32> + '_ {
        self.within(1, stones)
    }

    fn within(&self, first: u32, stones: u32) -> impl Iterator<Item = u32> + '_ {
        let end = if let Shape::Finite { largest } = self.shape { largest.min(stones) } else { stones };
        (first..=end).filter(|&take| self.allows(take))
    }

    pub fn list(&self, stones: u32) -> Vec<u32> {
        let Self { known, further, .. } = self;
        // What is already known is read straight from its lists, which is several times quicker.
        let (mut takes, mut next) = (Vec::new(), 0);
        for list in [known, &*further.borrow()] {
            let list = &list[..list.len().min((stones as usize).saturating_add(1) - next)];
            takes.extend((next as u32..).zip(list).filter_map(|(take, &allowed)| allowed.then_some(take)));
            next += list.len();
        }
        takes.extend(self.within(next as u32, stones));
        takes
    }

    pub async fn prepare(&self, stones: u32, pace: &Pace) {
        let Self { shape: Shape::Irregular, known, further, formula } = self else { return };
        // A part of a formula takes about a twentieth of a unit of effort.
        let (reached, effort) = (|| known.len() + further.borrow().len(), formula.size() * BLOCK as u64 / 20);
        while reached() <= stones as usize {
            self.allows(reached() as u32);
            pace.step(effort, 0.0).await;
        }
    }
}
