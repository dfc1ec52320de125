//! Questions about one position, answered in slices.

use super::level::{Level, Strength};
use super::root::{Verdict, decide};
use crate::Position;
use asobi_common::pace::sliced;
use asobi_common::stats::{Generator, Seed, Work};
use asobi_common::{Result, problem};

/// The most empty squares that [`solve`] accepts. Each further one would about double the wait.
pub const MAX_EXACT_EMPTIES: u32 = 26;
/// The same limit while a double move is still to come.
pub const MAX_EXACT_EMPTIES_DOUBLE: u32 = 20;

const PERFECT: Strength = Strength { nodes: u64::MAX, exact_empties: u32::MAX, noise: 0, sees_wipe_outs: true };
const REVIEWER: Strength = Strength { nodes: 250_000, exact_empties: 18, noise: 0, sees_wipe_outs: true };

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

/// One seed serves a whole game, with fresh noise at each move.
fn stream(position: &Position, seed: Seed) -> Generator {
    seed.stream(position.empty().count_ones())
}

/// The engine's opinion of one position in a review: no noise, and exact from 18 empty squares.
pub fn assess(position: Position) -> Work<Verdict> {
    judge(position, REVIEWER, Seed(0))
}
