//! Plans one dice term.
//!
//! However its dice explode, a pool is one chain-ending throw for each die and a negative binomial
//! number of exploding throws, all independent.

use super::keep;
use super::plan::{Plan, Shape};
use super::weights::{MOST_EXPLOSIONS, binomial, explosions};
use crate::term::{Piece, Selection, Term, chance_of};
use std::ops::Range;

/// The most make-ups of one exploding pool that are planned one by one.
const MOST_CASES: usize = 12_000;
/// Weighing this many numbers of dice takes as long as planning one make-up.
const WEIGHTS_PER_CASE: usize = 50;

/// Plans terms until its allowance of work runs out.
pub struct Planner {
    /// Explosions with a chance of less than this in all are left out of each term.
    pub cut: f64,
    pub cases_left: usize,
}

impl Planner {
    fn spend(&mut self, cases: usize) -> Option<()> {
        self.cases_left = self.cases_left.saturating_sub(cases);
        (self.cases_left > 0).then_some(())
    }

    pub fn term(&mut self, term: &Term) -> Option<Plan> {
        let (dice, (ending, exploding), cut) = (term.count as usize, term.pieces(), self.cut);
        self.spend(1)?;
        if dice == 0 || exploding.is_empty() {
            return group(term, &ending, dice, term.selection.window(dice));
        }
        let chains = |dice, cut| explosions(dice, chance_of(&exploding), chance_of(&ending), cut);
        let together = chains(dice, cut);
        self.spend(together.as_ref().map_or(MOST_EXPLOSIONS, Vec::len) / WEIGHTS_PER_CASE + 3)?;
        let scores_each_die = term.floor.is_some() || term.ceiling.is_some() || term.success.is_some();
        if term.compounds() && (scores_each_die || term.selection != Selection::All) {
            let die = faces(&ending)?.plus(faces(&exploding)?.mixed_sums(chains(1, cut / dice as f64)?)?)?;
            let ceiling = match together {
                Some(chains) if term.success.is_none() && die.shape.low >= 0 => {
                    let throws = (dice + chains.len()) as i64;
                    throws * term.faces.highest() + dice as i64 * term.floor.unwrap_or(0)
                }
                _ => i64::MAX,
            };
            keep::plan(term, ranked(term, die)?, dice, term.selection.window(dice), ceiling)
        } else if term.selection == Selection::All {
            group(term, &ending, dice, 0..dice)?.plus(group(term, &exploding, 1, 0..1)?.mixed_sums(together?)?)
        } else {
            selected(term, &ending, &exploding, &together?, self)
        }
    }
}

fn faces(pieces: &[Piece]) -> Option<Plan> {
    Plan::even(pieces.iter().map(|piece| (piece.span, piece.chance)).collect())
}

/// A value that sorts and scores as this one does. When successes are counted, few such values are needed.
fn rank(term: &Term, value: i64) -> i64 {
    let value = term.clamp(value);
    if term.success.is_none() {
        return value;
    }
    let first = term.edges().min().unwrap_or(value) - 1;
    term.edges().filter(|&edge| edge <= value).fold(first, i64::max)
}

fn ranked(term: &Term, die: Plan) -> Option<Plan> {
    let most = if term.success.is_some() { term.edges().count() as f64 + 1.0 } else { f64::INFINITY };
    let ends = (rank(term, die.shape.low), rank(term, die.shape.high));
    let (shape, term) = (Shape::new(ends, 1, die.shape.size.count.min(most)), term.clone());
    die.mapped(shape, Box::new(move |value| rank(&term, value)))
}

/// The score of a window of `dice` dice that are known to show one of these pieces.
fn group(term: &Term, pieces: &[Piece], dice: usize, window: Range<usize>) -> Option<Plan> {
    if window.is_empty() {
        return Plan::certain(0);
    }
    let ranks = pieces.iter().map(|piece| ((rank(term, piece.span.0), rank(term, piece.span.1)), piece.chance));
    keep::plan(term, Plan::even(ranks.collect())?, dice, window, i64::MAX)
}

/// Keeps or drops from a pool that grows. The exploding faces are neighbours, so the sorted pool is three groups:
/// dice that ended below them, dice that exploded, and dice that ended above them.
fn selected(term: &Term, ending: &[Piece], exploding: &[Piece], chains: &[f64], planner: &mut Planner) -> Option<Plan> {
    let (below, above): (Vec<Piece>, Vec<Piece>) = ending.iter().partition(|piece| piece.span < exploding[0].span);
    let dice = term.count as usize;
    let splits = binomial(dice, chance_of(&below), chance_of(&above));
    let count = splits.iter().filter(|&&chance| chance > 0.0).count() * chains.len();
    if count > MOST_CASES {
        return None;
    }
    planner.spend(count + dice / WEIGHTS_PER_CASE)?;
    let mut cases = Vec::new();
    for (low, &split) in splits.iter().enumerate().filter(|entry| *entry.1 > 0.0) {
        let windows = |extra: usize| {
            let kept = term.selection.window(dice + extra);
            [(0, low), (low, low + extra), (low + extra, dice + extra)]
                .map(|(start, end)| kept.start.clamp(start, end) - start..kept.end.clamp(start, end) - start)
        };
        let extras: Vec<_> = (0..chains.len()).map(|extra| (extra, windows(extra))).collect();
        // Past a few explosions the outer groups stop changing, and are worked out once.
        for alike in extras.chunk_by(|(_, a), (_, b)| a[0] == b[0] && a[2] == b[2]) {
            let middle = |(extra, [_, window, _]): &(usize, [Range<usize>; 3])| {
                Some((chains[*extra], group(term, exploding, *extra, window.clone())?))
            };
            let [first, _, last] = alike[0].1.clone();
            let outer = group(term, &below, low, first)?.plus(group(term, &above, dice - low, last)?)?;
            cases.push((split, outer.plus(Plan::mixture(alike.iter().map(middle).collect::<Option<_>>()?)?)?));
        }
    }
    Plan::mixture(cases)
}
