//! Fits the weights to labelled positions by stochastic gradient descent.
//!
//! It runs on one thread and uses only exactly rounded arithmetic, so every machine gets the same weights.

use crate::self_play::Example;
use asobi_reversi::Rule;
use asobi_reversi::engine::training::{ANCHOR_GAP, Patterns, STEPS_PER_DISC, anchors, blend, features};

/// Errors count as at most this many discs, so that wipe-outs do not drown close games.
const LARGEST_ERROR: f32 = 12.0;

/// Weights in discs, before rounding.
pub struct Model {
    size: u8,
    patterns: Patterns,
    /// Each weight at every anchor, side by side for the cache's sake.
    weights: Vec<f32>,
}

impl Model {
    /// A model that knows nothing.
    pub fn new(size: u8) -> Self {
        let patterns = Patterns::new(size);
        Self { size, weights: vec![0.0; patterns.weights() * anchors(size)], patterns }
    }

    /// One pass over the examples. Returns the mean error in discs, each taken before its example was learnt.
    pub fn learn(&mut self, examples: &[Example], rate: f32) -> f64 {
        let (squares, anchors) = (Rule { size: self.size, ..Rule::STANDARD }.squares(), anchors(self.size));
        let mut total_error = 0.0;
        for example in examples {
            let empties = (squares & !example.board.occupied()).count_ones() as usize;
            let blend = blend(self.size, empties).map(|(anchor, share)| (anchor, share as f32 / ANCHOR_GAP as f32));
            let features = features(&self.patterns, example.board, example.turn, squares);
            // Weight 0 only pads the features of small boards.
            let places = || features.iter().filter(|&&weight| weight != 0).map(|&weight| weight as usize * anchors);
            let sum_at = |anchor| places().map(|place| self.weights[place + anchor]).sum::<f32>();
            let error = example.lead - blend.iter().map(|&(anchor, share)| share * sum_at(anchor)).sum::<f32>();
            let step = rate * error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
            for (anchor, share) in blend {
                places().for_each(|place| self.weights[place + anchor] += step * share);
            }
            total_error += f64::from(error.abs());
        }
        total_error / examples.len() as f64
    }

    /// The weights as they are stored, one anchor after another.
    pub fn rounded(&self) -> Vec<i16> {
        let anchors = anchors(self.size);
        let at_anchor = |anchor| self.weights.iter().skip(anchor).step_by(anchors);
        (0..anchors).flat_map(at_anchor).map(|weight| (weight * STEPS_PER_DISC as f32).round() as i16).collect()
    }
}
