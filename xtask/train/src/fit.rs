//! Fits the weights to labelled positions by stochastic gradient descent.
//!
//! It runs on one thread and uses only exactly rounded arithmetic, so every machine gets the same weights.

use crate::self_play::Example;
use asobi_reversi::engine::training::{ANCHOR_GAP, Patterns, STEPS_PER_DISC, anchors, blend, features};

/// Errors count as at most this many discs, so that wipe-outs do not drown close games.
const LARGEST_ERROR: f32 = 12.0;
/// What is learnt at one stage of the game is learnt this much at every stage, which helps rare patterns.
const CARRY_OVER: f32 = 0.2;

/// A value for each anchor, with room to spare so that it fills vectors.
type ByAnchor = [f32; 8];

/// Weights in discs, before rounding.
pub struct Model {
    size: u8,
    patterns: Patterns,
    weights: Vec<ByAnchor>,
}

impl Model {
    /// A model that knows nothing.
    pub fn new(size: u8) -> Self {
        let patterns = Patterns::new(size);
        Self { size, weights: vec![ByAnchor::default(); patterns.weights()], patterns }
    }

    /// One pass over the examples. Returns the mean error in discs, each taken before its example was learnt.
    pub fn learn(&mut self, examples: &[Example], rate: f32) -> f64 {
        let mut total_error = 0.0;
        for example in examples {
            let (features, shares) = (features(&self.patterns, example.board, example.turn), self.shares(example));
            let sums =
                features.iter().fold(ByAnchor::default(), |sums, &weight| add(sums, self.weights[weight as usize]));
            let error = example.lead - sums.iter().zip(shares).map(|(sum, share)| sum * share).sum::<f32>();
            let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
            let steps = shares.map(|share| step * (CARRY_OVER + (1.0 - 2.0 * CARRY_OVER) * share));
            for weight in features {
                self.weights[weight as usize] = add(self.weights[weight as usize], steps);
            }
            // Weight 0 only pads the features.
            self.weights[0] = ByAnchor::default();
            total_error += f64::from(error.abs());
        }
        total_error / examples.len() as f64
    }

    /// How much each anchor counts in an example.
    fn shares(&self, example: &Example) -> ByAnchor {
        let empties = (self.patterns.squares() & !example.board.occupied()).count_ones() as usize;
        let mut shares = ByAnchor::default();
        for (anchor, share) in blend(self.size, empties) {
            shares[anchor] += share as f32 / ANCHOR_GAP as f32;
        }
        shares
    }

    /// The weights in steps, one anchor after another.
    pub fn rounded(&self) -> Vec<i16> {
        let at_anchor = |anchor: usize| self.weights.iter().map(move |weights| weights[anchor]);
        (0..anchors(self.size))
            .flat_map(at_anchor)
            .map(|weight| (weight * STEPS_PER_DISC as f32).round() as i16)
            .collect()
    }
}

fn add(first: ByAnchor, second: ByAnchor) -> ByAnchor {
    std::array::from_fn(|anchor| first[anchor] + second[anchor])
}
