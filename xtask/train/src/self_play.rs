//! Plays training games and labels each position with the lead that it led to.

use asobi_common::stats::Generator;
use asobi_reversi::engine::training::{Evaluator, Teacher};
use asobi_reversi::{Board, DoubleMove, Empties, Position, Rule, Side, Turn, When};
use rand::RngExt;
use rand::seq::IteratorRandom;

/// One move in this many is random, because searches mostly meet positions that follow a mistake.
const SLIP_ODDS: u32 = 12;

/// A position and the final lead of its mover.
#[derive(Clone, Copy)]
pub struct Example {
    pub board: Board,
    pub turn: Turn,
    pub lead: f32,
}

/// How far the players of a round look, and how far their labels look back.
#[derive(Clone, Copy)]
pub struct Sight {
    pub depth: u32,
    pub exact_empties: u32,
    /// The share of each later surprise that a label takes over: the λ of TD(λ).
    pub hindsight: f32,
}

/// The examples from one game.
pub fn game(evaluator: &Evaluator, size: u8, sight: Sight, generator: &mut Generator) -> Vec<Example> {
    let rule = random_rule(size, generator);
    let mut teacher = Teacher::new(evaluator, rule);
    let mut position = Position::start(rule);
    let opening = generator.random_range(0..u32::from(rule.turns()) / 2);
    let mut steps = Vec::new();
    while let Some(lesson) = teacher.lesson(&position, sight.depth, sight.exact_empties) {
        let slips = (steps.len() as u32) < opening || generator.random_range(0..SLIP_ODDS) == 0;
        let random = slips.then(|| position.moves().filter(|choice| !choice.again).choose(generator)).flatten();
        let choice = random.unwrap_or(lesson.choice);
        let example = Example { board: position.board(), turn: position.turn(), lead: lesson.lead };
        steps.push((example, choice != lesson.choice, lesson.exact));
        position = position.play(choice).expect("a legal move");
    }

    // The next position's label and its own search's score, both for Black.
    let result = rule.difference(position.count()) as f32;
    let (mut label, mut searched) = (result, result);
    for (example, slipped, exact) in steps.iter_mut().rev() {
        let sign = if example.turn.side() == Side::Black { 1.0 } else { -1.0 };
        // What a slip lost is no surprise, so it does not count against the position before it.
        let expected = if *slipped { searched } else { sign * example.lead };
        searched = sign * example.lead;
        label = if *exact { searched } else { searched + sight.hindsight * (label - expected) };
        example.lead = sign * label;
    }
    steps.into_iter().map(|(example, ..)| example).collect()
}

/// Mostly the standard game; one in ten has handicap corners and about one in six a double move.
fn random_rule(size: u8, generator: &mut Generator) -> Rule {
    let plain = Rule { size, empties: Empties::Winner, ..Rule::STANDARD };
    let side = if generator.random() { Side::Black } else { Side::White };
    let double = |when| Rule { double_move: Some(DoubleMove { side, when }), ..plain };
    match generator.random_range(0..100u32) {
        0..10 => Rule { corners: generator.random_range(1..=4), ..plain },
        10..20 => double(When::Turn(generator.random_range(3..=plain.turns()))),
        20..25 => double(When::Choice),
        25 => double(When::Every),
        _ => plain,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fit::Model;
    use asobi_common::stats::Seed;

    #[test]
    fn a_model_learns_to_predict_games_that_it_has_not_seen() {
        let (blank, sight) = (Evaluator::new(6, Vec::new()), Sight { depth: 1, exact_empties: 8, hindsight: 0.5 });
        let games = |seed| crate::parallel::map(1000, |n| game(&blank, 6, sight, &mut Seed(seed).stream(n))).concat();
        let (mut seen, mut unseen) = (games(1), games(2));
        for examples in [&mut seen, &mut unseen] {
            examples.retain(|example| example.board.occupied().count_ones() >= 36 - sight.exact_empties);
        }
        let mut model = Model::new(6);
        let before = model.learn(&unseen, 0.0);
        model.learn(&seen, 0.006);
        let after = model.learn(&unseen, 0.0);
        assert!(after < 0.7 * before, "{before} to {after}");
    }
}
