//! What the trainer needs of the engine.
//!
//! A [`Teacher`] gives pure minimax scores and breaks ties by a fixed order of moves,
//! so tuning the searches never changes the weights that training produces.

use super::endgame::Endgame;
pub use super::evaluation::{ANCHOR_GAP, Evaluator, STEPS_PER_DISC, anchors, blend};
use super::lookahead::Lookahead;
use super::node::{DISC, FULL_BOARD, INFINITE, Node, Score};
pub use super::patterns::{FEATURES, Patterns};
pub use super::weights::pack;
use crate::{Board, Move, Position, Rule, Turn};
use std::cmp::Reverse;

/// The weights that add up to the evaluation of a position.
pub fn features(patterns: &Patterns, board: Board, turn: Turn) -> [u32; FEATURES] {
    let (mut features, mut count) = ([0; FEATURES], 0);
    let node = Node { board, turn };
    patterns.each_slot(node, &patterns.read(board), node.legal_for_both(patterns.squares()), |slot| {
        features[count] = patterns.weight_of_slot()[slot];
        count += 1;
    });
    features
}

/// A move, and what the teacher expects of it.
pub struct Lesson {
    /// The best move.
    pub choice: Move,
    /// The mover's final lead in discs.
    pub lead: f32,
    /// Whether the search reached the end of the game.
    pub exact: bool,
}

/// The player of training games.
pub struct Teacher<'a> {
    lookahead: Lookahead<'a>,
    endgame: Endgame,
}

impl<'a> Teacher<'a> {
    /// A teacher for games under `rule`.
    pub fn new(evaluator: &'a Evaluator, rule: Rule) -> Self {
        Self { lookahead: Lookahead::new(evaluator, rule), endgame: Endgame::new(rule, 1 << 10) }
    }

    /// Looks `depth` moves ahead, or to the end from `exact_empties` on. A finished game has no lesson.
    pub fn lesson(&mut self, position: &Position, depth: u32, exact_empties: u32) -> Option<Lesson> {
        let (node, empties) = (Node::of(position), position.empty().count_ones());
        let solves = empties <= exact_empties && node.turn.pending().is_none();
        let mut choices: Vec<Move> = position.moves().collect();
        let scene = self.lookahead.scene(node);
        if depth > 1 {
            choices.sort_by_cached_key(|&choice| Reverse(self.lookahead.glance(&scene, choice)));
        }
        let (mut best, mut best_choice) = (-INFINITE, *choices.first()?);
        for choice in choices {
            let score = match solves {
                true => self.solve_move(node.after(choice).board, best),
                false => self.lookahead.score_move(&scene, choice, depth - 1, best, INFINITE),
            };
            if score > best {
                (best, best_choice) = (score, choice);
            }
        }
        let lead = best.clamp(-FULL_BOARD, FULL_BOARD) as f32 / DISC as f32;
        Some(Lesson { choice: best_choice, lead, exact: solves || depth >= empties })
    }

    /// The exact score of the move that led to `child`, unless it is no more than `alpha`.
    fn solve_move(&mut self, child: Board, alpha: Score) -> Score {
        let (mut lower, mut upper) = ((alpha / DISC).max(-64), 64);
        let mut asked = if alpha == -INFINITE { 0 } else { lower };
        while lower < upper {
            let bound = -self.endgame.bound(child, !asked);
            if bound > asked {
                lower = bound
            } else {
                upper = bound
            }
            asked = (lower + upper).div_euclid(2).clamp(bound - 4, bound + 3);
        }
        lower * DISC
    }
}
