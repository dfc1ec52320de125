//! Trains the evaluation from nothing: each round plays with the last round's weights and learns from its games.

use crate::fit::Model;
use crate::parallel;
use crate::self_play::{self, Example, Sight};
use asobi_common::stats::Seed;
use asobi_reversi::Rule;
use asobi_reversi::engine::training::{Evaluator, anchors, pack};
use rand::seq::SliceRandom;
use std::path::Path;
use std::{fs, io};

/// Each round's games on the 8×8 board, its players' sight, and how many rounds' games it learns from.
const ROUNDS: [(u32, Sight, usize); 9] = [
    (5_000, Sight { depth: 1, exact_empties: 6, hindsight: 1.0 }, 1),
    (10_000, Sight { depth: 1, exact_empties: 8, hindsight: 1.0 }, 1),
    (15_000, Sight { depth: 2, exact_empties: 8, hindsight: 0.95 }, 1),
    (20_000, Sight { depth: 2, exact_empties: 10, hindsight: 0.95 }, 1),
    (30_000, Sight { depth: 2, exact_empties: 10, hindsight: 0.9 }, 1),
    (40_000, Sight { depth: 3, exact_empties: 11, hindsight: 0.9 }, 2),
    (70_000, Sight { depth: 3, exact_empties: 12, hindsight: 0.85 }, 2),
    (100_000, Sight { depth: 3, exact_empties: 12, hindsight: 0.8 }, 2),
    (120_000, Sight { depth: 4, exact_empties: 12, hindsight: 0.8 }, 2),
];
/// The learning rate of each pass over the examples.
const RATES: [f32; 2] = [0.006, 0.0008];

/// Writes the weights of every board size into `directory`.
pub fn train(directory: &Path) -> io::Result<()> {
    for size in Rule::SIZES {
        let mut model = Model::new(size);
        let mut rounds: Vec<Vec<Example>> = Vec::new();
        for (round, (games, sight, remembered)) in ROUNDS.into_iter().enumerate() {
            let seed = Seed(u32::from(size) * 100 + round as u32);
            let games = if size == 8 { games } else { games / 8 };
            let evaluator = Evaluator::new(size, model.rounded());
            let play = |game| self_play::game(&evaluator, size, sight, &mut seed.stream(game));
            rounds.push(parallel::map(games, play).concat());
            rounds.drain(..rounds.len() - remembered);

            let (mut examples, mut generator) = (rounds.concat(), seed.stream(games));
            let errors = RATES.map(|rate| {
                examples.shuffle(&mut generator);
                model.learn(&examples, rate)
            });
            println!("{size}×{size} round {round}: {} positions, mean errors {errors:.2?}", examples.len());
        }
        fs::write(directory.join(format!("{size}.bin")), pack(&model.rounded(), anchors(size)))?;
    }
    Ok(())
}
