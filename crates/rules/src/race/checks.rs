//! Refuses a race that is past the limits or might not end.

use super::{Choice, MAX_LENGTH, MAX_ROLLS, Race, RaceRules};
use crate::dice::MAX_TOTAL;
use asobi_common::{Result, problem, ranked};

impl Race {
    /// Checks the squares, and drops what has no effect so that equal games have equal fields.
    pub(super) fn check(&mut self, seats: usize) -> Result<()> {
        let length = self.length;
        if !(1..=MAX_LENGTH).contains(&length) {
            return Err(problem!("out-of-range", min = 1, max = MAX_LENGTH).in_field("length"));
        }
        if self.start.len() > seats {
            return Err(problem!("list-length", min = 0, max = seats).in_field("start"));
        }
        let within = |field, highest: Option<&u32>, max: u32| match highest {
            Some(&square) if square > max => {
                Err(problem!("race-off-track", square = square, max = max).in_field(field))
            }
            _ => Ok(()),
        };
        within("start", self.start.iter().max(), length - 1)?;
        within("rests", self.rests.iter().max(), length - 1)?;
        within("jumps", self.jumps.keys().max(), length - 1)?;
        within("jumps", self.jumps.values().max(), length)?;
        if !self.bust.is_empty() && self.choice != Choice::Push {
            return Err(problem!("race-bust-needs-push").in_field("bust"));
        }
        if self.bust.iter().any(|total| total.unsigned_abs() > MAX_TOTAL as u32) {
            return Err(problem!("out-of-range", min = -MAX_TOTAL, max = MAX_TOTAL).in_field("bust"));
        }
        self.start.resize(if self.start.iter().all(|&square| square == 0) { 0 } else { seats }, 0);
        self.jumps.retain(|from, to| from != to);
        self.rests = (0..length).filter(|square| self.rests.contains(square)).collect();
        self.bust = ranked(self.bust.clone(), |&total| total.into());
        self.bust.dedup();
        Ok(())
    }
}

impl RaceRules {
    /// Pieces never meet, so the game always ends if one of them always can. Whatever a player chooses, any run of
    /// totals may still come up, so it is enough to follow a piece that rolls once a turn.
    pub(super) fn check_that_it_ends(&self) -> Result<()> {
        let goal = usize::from(self.length);
        let steps: Vec<Vec<(usize, f64)>> = (0..self.length).map(|from| self.steps(from)).collect();
        let mut leads_home = vec![false; goal + 1];
        leads_home[goal] = true;
        let is_new = |known: &[bool], from: usize| !known[from] && steps[from].iter().any(|&(to, _)| known[to]);
        while let Some(from) = (0..goal).rfind(|&from| is_new(&leads_home, from)) {
            leads_home[from] = true;
        }
        let starts = self.start[..self.seating.count].iter();
        let mut routes: Vec<Vec<usize>> = starts.map(|&start| reachable(&steps, start.into())).collect();
        let trap = routes[0].iter().copied().find(|&square| !leads_home[square]);
        routes.retain(|squares| squares.iter().all(|&square| leads_home[square]));
        if let Some(square) = trap.filter(|_| routes.is_empty()) {
            return Err(problem!("race-never-ends", square = square).in_field("dice"));
        }
        // The chance of finishing from each square within so many rolls.
        let mut finishes = vec![0.0; goal + 1];
        finishes[goal] = 1.0;
        for _ in 0..MAX_ROLLS {
            let one_more = steps.iter().map(|steps| steps.iter().map(|&(to, chance)| chance * finishes[to]).sum());
            finishes = one_more.chain([1.0]).collect();
            if routes.iter().any(|squares| squares.iter().all(|&square| finishes[square] > 0.5)) {
                return Ok(());
            }
        }
        Err(problem!("race-too-slow", rolls = MAX_ROLLS).in_field("dice"))
    }

    /// Where each total takes a piece, with its chance.
    #[inline(never)]
    pub(super) fn steps(&self, from: u8) -> Vec<(usize, f64)> {
        let to = |total| match self.landing(from, total) {
            Some(square) if !self.is_bust(total) => self.jumps[usize::from(square)],
            _ => from,
        };
        self.dice.totals().iter().zip(self.dice.chances()).map(|(&total, &chance)| (to(total).into(), chance)).collect()
    }
}

/// The squares before the goal that a piece can get to, nearest first.
fn reachable(steps: &[Vec<(usize, f64)>], start: usize) -> Vec<usize> {
    let (mut squares, mut seen, mut done) = (vec![start], [false; 256], 0);
    (seen[start], seen[steps.len()]) = (true, true);
    while let Some(&from) = squares.get(done) {
        squares.extend(steps[from].iter().map(|&(to, _)| to).filter(|&to| !std::mem::replace(&mut seen[to], true)));
        done += 1;
    }
    squares
}
