//! Questions about one position or one game, answered in slices.

use super::level::{Level, Strength};
use super::root::{Verdict, decide};
use crate::{Position, Side};
use asobi_common::pace::sliced;
use asobi_common::stats::{Generator, Seed, Work};
use asobi_common::{Result, problem};

/// The most empty squares that [`solve`] accepts. Each further one would about double the wait.
pub const MAX_EXACT_EMPTIES: u32 = 26;
/// The same limit while a double move is still to come.
pub const MAX_EXACT_EMPTIES_DOUBLE: u32 = 20;

const PERFECT: Strength = Strength { nodes: u64::MAX, exact_empties: u32::MAX, whim: 0, sees_wipe_outs: true };
const REVIEWER: Strength = Strength { nodes: 250_000, exact_empties: 18, whim: 0, sees_wipe_outs: true };

/// The move that `level` plays, and its score. The same position and seed always give the same verdict.
pub fn choose(position: Position, level: Level, seed: Seed) -> Work<Verdict> {
    judge(position, level.strength(), seed)
}

/// A perfect move and its exact score; `seed` only breaks ties. A position that is too open is refused.
pub fn solve(position: Position, seed: Seed) -> Result<Work<Verdict>> {
    let empties = position.empty().count_ones();
    let (max, code) = match position.turn().pending() {
        None => (MAX_EXACT_EMPTIES, "too-open"),
        Some(_) => (MAX_EXACT_EMPTIES_DOUBLE, "too-open-double"),
    };
    if empties > max && position.side().is_some() {
        return Err(problem!(code, empties = empties, max = max));
    }
    Ok(judge(position, PERFECT, seed))
}

fn judge(position: Position, strength: Strength, seed: Seed) -> Work<Verdict> {
    sliced(async move |pace| decide(&position, strength, &mut stream(&position, seed), pace).await)
}

/// One seed serves a whole game, with fresh whims at each move.
fn stream(position: &Position, seed: Seed) -> Generator {
    seed.stream(position.empty().count_ones())
}

/// The course of a game, for a graph.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The verdict on each position.
    pub verdicts: Vec<Verdict>,
    /// Black's expected final lead in each position, in discs and with komi.
    pub black_leads: Vec<f64>,
    /// The index of the position in which the turning move was played: the last move that gave away a game
    /// not yet lost, or failing that the loser's costliest. A game without a mistake by the loser has none.
    pub turning_point: Option<usize>,
}

/// Scores every position of a game, given in order from the first to the last.
pub fn review(positions: Vec<Position>) -> Work<Review> {
    sliced(async move |pace| {
        let (mut verdicts, mut black_leads) = (Vec::new(), Vec::new());
        for (index, position) in positions.iter().enumerate() {
            pace.begin(index, positions.len());
            let verdict = decide(position, REVIEWER, &mut stream(position, Seed(0)), pace).await;
            black_leads.push(verdict.for_black(position));
            verdicts.push(verdict);
        }
        Review { turning_point: turning_point(&positions, &verdicts, &black_leads), verdicts, black_leads }
    })
}

fn turning_point(positions: &[Position], verdicts: &[Verdict], black_leads: &[f64]) -> Option<usize> {
    /// A smaller loss is within the noise of the evaluation.
    const LEAST_MISTAKE: f64 = 2.0;
    let result = *black_leads.last()?;
    let mistakes = (0..positions.len() - 1).filter_map(|index| {
        let sign = if positions[index].side()? == Side::Black { 1.0 } else { -1.0 };
        let (before, after) = (sign * black_leads[index], sign * black_leads[index + 1]);
        let advised = verdicts[index].choice.and_then(|choice| positions[index].play(choice));
        let is_mistake = before - after >= LEAST_MISTAKE && advised != Some(positions[index + 1]);
        (is_mistake && sign * result <= 0.0).then_some((index, before, after))
    });
    let decisive = mistakes.clone().rfind(|&(_, before, after)| before >= 0.0 && after < 0.0);
    decisive.or_else(|| mistakes.max_by(|a, b| (a.1 - a.2).total_cmp(&(b.1 - b.2)))).map(|(index, ..)| index)
}
