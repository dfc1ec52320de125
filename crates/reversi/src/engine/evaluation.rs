//! Estimates the final lead of the side to move as a sum of pattern weights.
//!
//! Weights are stored for a few anchor stages of the game and blended for the stages between.

use super::node::{DISC, Node, Score};
use super::patterns::{Patterns, Reading, SLOTS};
use super::weights;
use std::sync::OnceLock;

/// Stored weights count in this fraction of a disc.
pub const STEPS_PER_DISC: i32 = 4;
/// Stages from one anchor to the next, and so the sum of the shares in a [`blend`].
pub const ANCHOR_GAP: usize = 3;
const EMPTIES_PER_STAGE: usize = 4;

/// How many sets of weights a board size has.
pub fn anchors(size: u8) -> usize {
    match size {
        8 => 5,
        6 => 3,
        _ => 2,
    }
}

/// The two anchors whose weights apply with `empties` squares left, each with its share.
pub fn blend(size: u8, empties: usize) -> [(usize, usize); 2] {
    let last = anchors(size) - 1;
    let place = (empties / EMPTIES_PER_STAGE).saturating_sub(1).min(last * ANCHOR_GAP);
    let (anchor, beyond) = (place / ANCHOR_GAP, place % ANCHOR_GAP);
    [(anchor, ANCHOR_GAP - beyond), (last.min(anchor + 1), beyond)]
}

fn packed(size: u8) -> &'static [u8] {
    match size {
        8 => include_bytes!("weights/8.bin"),
        6 => include_bytes!("weights/6.bin"),
        _ => include_bytes!("weights/4.bin"),
    }
}

/// The evaluation for one board size.
pub struct Evaluator {
    size: u8,
    patterns: Patterns,
    /// One anchor after another.
    weights: Vec<i16>,
    stages: [OnceLock<Box<[i16; SLOTS]>>; 16],
}

impl Evaluator {
    /// An evaluation with the given weights, one anchor after another. Missing ones are zero.
    pub fn new(size: u8, mut weights: Vec<i16>) -> Self {
        let patterns = Patterns::new(size);
        weights.resize(patterns.weights() * anchors(size), 0);
        Self { size, patterns, weights, stages: Default::default() }
    }

    /// The evaluation that ships, decoded on first use.
    pub fn trained(size: u8) -> &'static Self {
        static EVALUATORS: [OnceLock<Evaluator>; 3] = [const { OnceLock::new() }; 3];
        EVALUATORS[usize::from(size / 2 - 2)]
            .get_or_init(|| Self::new(size, weights::unpack(packed(size), anchors(size))))
    }

    /// The patterns that are weighed.
    pub fn patterns(&self) -> &Patterns {
        &self.patterns
    }

    /// The mover's expected lead, given the squares where each side may place.
    #[inline(always)]
    pub(super) fn evaluate(&self, node: Node, reading: &Reading, legal: [u64; 2]) -> Score {
        let empties = (self.patterns.squares() & !node.board.occupied()).count_ones() as usize;
        let stage = self.stages[empties / EMPTIES_PER_STAGE % 16].get_or_init(|| self.stage(empties));
        let mut sum = 0;
        self.patterns.each_slot(node, reading, legal, |slot| sum += Score::from(stage[slot]));
        let most = (self.patterns.squares().count_ones() as Score - 1) * DISC;
        sum.max(-most).min(most)
    }

    #[cold]
    fn stage(&self, empties: usize) -> Box<[i16; SLOTS]> {
        let blend = blend(self.size, empties);
        let mut slots = vec![0; SLOTS];
        for (slot, &weight) in slots.iter_mut().zip(self.patterns.weight_of_slot()) {
            let [near, far] = blend.map(|(anchor, share)| {
                i32::from(self.weights[anchor * self.patterns.weights() + weight as usize]) * share as i32
            });
            *slot = ((near + far) * (DISC / STEPS_PER_DISC) / ANCHOR_GAP as i32) as i16;
        }
        slots.try_into().expect("a value for every slot")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Position, Rule, Square};
    use asobi_common::stats::Seed;
    use rand::seq::IteratorRandom;

    #[test]
    fn the_shipped_weights_fit_the_patterns() {
        for size in Rule::SIZES {
            let expected = Patterns::new(size).weights() * anchors(size);
            assert_eq!(weights::unpack(packed(size), anchors(size)).len(), expected, "run `cargo xtask train`");
        }
    }

    #[test]
    fn mirror_images_are_worth_the_same() {
        for size in Rule::SIZES {
            let rule = Rule { size, ..Rule::STANDARD };
            let evaluate = |node: Node| {
                let evaluator = Evaluator::trained(size);
                evaluator.evaluate(node, &evaluator.patterns.read(node.board), node.legal_for_both(rule.squares()))
            };
            let (mut position, mut generator) = (Position::start(rule), Seed(1).stream(0));
            while let Some(choice) = position.moves().choose(&mut generator) {
                let node = Node::of(&position);
                // These two reflections generate all eight symmetries.
                for transposes in [false, true] {
                    let square = |x, y| if transposes { Square::new(y, x) } else { Square::new(size - 1 - x, y) };
                    let reflect = |set| {
                        Square::each(set).map(|at| square(at.index() as u8 % 8, at.index() as u8 / 8).bit()).sum()
                    };
                    let board = Board { mover: reflect(node.board.mover), other: reflect(node.board.other) };
                    assert_eq!(evaluate(Node { board, ..node }), evaluate(node), "{position:?}");
                }
                position = position.play(choice).unwrap();
            }
        }
    }
}
