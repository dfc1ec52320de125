//! A look back over a game, finished or not: how it stood at each move, and which moves cost most.

use crate::values::Judge;
use crate::{Depth, Evaluation, Unit, Values};
use asobi_common::pace::sliced;
use asobi_common::stats::Work;
use asobi_rules::{Move, Replay};

/// A smaller cost than these is not called a mistake. The last two are within the noise of their estimates.
const LEAST_EXACT_SHARE: f64 = 0.002;
const LEAST_ESTIMATED_SHARE: f64 = 0.08;
const LEAST_DISCS: f64 = 2.0;

/// The course of a game. Indices are those of [`Replay::plies`].
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The position before each ply, and the one after the last.
    pub positions: Vec<Evaluation>,
    /// Each ply.
    pub plies: Vec<Judged>,
    /// The move that turned the game: the last that gave away a game not yet lost, or else the costliest, by a seat
    /// that did not end ahead. Among three or more, it may be a move that cost its player nothing and chose the winner.
    pub turning: Option<usize>,
    /// Each seat's costliest move, if it made a mistake.
    pub costliest: Vec<Option<usize>>,
}

/// One move or roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Judged {
    /// The best move in its place. A roll has none.
    pub best: Option<Move>,
    /// What the mover gave away, in the game's [`Unit`]. It is 0 for a roll and for a difference too small to trust.
    pub cost: f64,
}

/// Evaluates every position of a game.
pub fn review(game: &Replay) -> Work<Review> {
    let game = game.clone();
    sliced(async move |pace| {
        let mut judge = pace.part(0.0..0.2, Judge::new(game.spec(), pace)).await;
        let count = game.plies().len() + 1;
        let (mut positions, mut plies, mut before) = (Vec::new(), Vec::new(), None::<Values>);
        for index in 0..count {
            let (position, done) = (game.position_after(index), |index| 0.2 + 0.8 * index as f64 / count as f64);
            let stretch = done(index)..done(index + 1);
            let values = match judge.tuned.as_ref().and_then(|tuned| tuned.best_move(position)) {
                Some(work) => pace.part(stretch, pace.run(work)).await,
                None => pace.part(stretch, judge.values(position, Depth::Quick, pace)).await,
            };
            plies.extend(before.map(|before| judge_ply(&game, index - 1, &before, &values.position)));
            positions.push(values.position.clone());
            pace.spend(values.moves.len() as u64);
            pace.pause(done(index + 1)).await;
            before = Some(values);
        }
        let mut review = Review { positions, plies, turning: None, costliest: Vec::new() };
        review.turning = review.turning_move(&game);
        review.costliest = (0..game.spec().seats())
            .map(|seat| review.costliest_of(|index| game.plies()[index].seat == seat))
            .collect();
        review
    })
}

fn judge_ply(game: &Replay, index: usize, before: &Values, next: &Evaluation) -> Judged {
    let ply = &game.plies()[index];
    let Some(best) = before.moves.first() else { return Judged { best: None, cost: 0.0 } };
    // Two estimates from one search share much of their error, so they compare better than those of two searches.
    let after = before.moves.iter().find(|value| value.played == ply.played).map_or(next, |value| &value.after);
    let least = match Unit::of(game.spec()) {
        Unit::Discs => LEAST_DISCS,
        Unit::Share if best.after.exact && after.exact => LEAST_EXACT_SHARE,
        Unit::Share => LEAST_ESTIMATED_SHARE,
    };
    let cost = best.after.seats[ply.seat] - after.seats[ply.seat];
    Judged { best: Some(best.played), cost: if cost >= least { cost } else { 0.0 } }
}

impl Review {
    fn costliest_of(&self, counts: impl Fn(usize) -> bool) -> Option<usize> {
        let mistakes = (0..self.plies.len()).filter(|&index| self.plies[index].cost > 0.0 && counts(index));
        mistakes.max_by(|&one, &other| self.plies[one].cost.total_cmp(&self.plies[other].cost))
    }

    fn turning_move(&self, game: &Replay) -> Option<usize> {
        let spec = game.spec();
        let level = if Unit::of(spec) == Unit::Discs { 0.0 } else { 1.0 / spec.seats() as f64 };
        let own = |position: usize, ply: usize| self.positions[position].seats[game.plies()[ply].seat] - level;
        let by_a_loser = |index: usize| own(self.plies.len(), index) <= 1e-9;
        let gave_away = |&index: &usize| {
            self.plies[index].cost > 0.0
                && by_a_loser(index)
                && own(index, index) >= -1e-9
                && own(index + 1, index) < -1e-9
        };
        // With dice no game is lost until it is over, so only the size of a mistake counts.
        let decisive = (0..self.plies.len()).rfind(gave_away).filter(|_| spec.dice().is_none());
        let kingmaking = || {
            let swing = |index: usize| {
                let (before, after) = (&self.positions[index], &self.positions[index + 1]);
                let changes = before.seats.iter().zip(&after.seats).map(|(before, after)| (before - after).abs());
                if before.exact && self.plies[index].best.is_some() { changes.fold(0.0, f64::max) } else { 0.0 }
            };
            let swings =
                (0..self.plies.len()).filter(|&index| spec.seats() > 2 && swing(index) >= LEAST_ESTIMATED_SHARE);
            swings.max_by(|&one, &other| swing(one).total_cmp(&swing(other)))
        };
        decisive.or_else(|| self.costliest_of(by_a_loser)).or_else(kingmaking)
    }
}
