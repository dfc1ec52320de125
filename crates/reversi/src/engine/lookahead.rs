//! Alpha-beta to a small fixed depth under any rule. Depth counts discs placed, so passes are free.

use super::caution::Caution;
use super::evaluation::Evaluator;
use super::geometry::{around, corners, preferring};
use super::node::{DISC, INFINITE, Node, RankedMoves, Score, WON};
use super::patterns::Reading;
use crate::{Move, Rule, Side};

/// The best of several estimates tends to be too high, so one more move of depth lifts a score by about this.
const MOVERS_OPTIMISM: Score = DISC * 3 / 4;

/// A node with its patterns read. A move changes few of them, so each scene is made from the one before.
#[derive(Clone, Copy)]
pub struct Scene {
    pub node: Node,
    reading: Reading,
}

impl Scene {
    pub fn passed(&self) -> Self {
        Self { node: self.node.passed(), reading: self.reading.swapped() }
    }
}

/// Searches too short to need a table or a pause.
pub struct Lookahead<'a> {
    evaluator: &'a Evaluator,
    rule: Rule,
    squares: u64,
    corners: u64,
    /// For each number of empty squares, the last two squares that caused a cut-off at the horizon.
    killers: [[u64; 2]; 64],
    /// Unless this is certain, a move whose evaluation lies far outside the window is not searched.
    pub caution: Caution,
    /// Positions visited so far.
    pub nodes: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(evaluator: &'a Evaluator, rule: Rule) -> Self {
        Self {
            evaluator,
            rule,
            squares: rule.squares(),
            corners: corners(rule.size),
            killers: [[0; 2]; 64],
            caution: Caution::Certain,
            nodes: 0,
        }
    }

    #[inline(always)]
    pub fn legal(&self, node: Node) -> u64 {
        node.board.moves() & self.squares
    }

    #[inline(always)]
    pub fn empties(&self, node: Node) -> u32 {
        (self.squares & !node.board.occupied()).count_ones()
    }

    pub fn scene(&self, node: Node) -> Scene {
        Scene { node, reading: self.evaluator.patterns().read(node.board) }
    }

    /// The scene after a legal move.
    #[inline(never)]
    pub fn after(&self, scene: &Scene, choice: Move) -> Scene {
        self.child(scene, choice)
    }

    #[inline(always)]
    fn child(&self, scene: &Scene, choice: Move) -> Scene {
        let flips = scene.node.board.flips(choice.at);
        let node = scene.node.after_turning(choice, flips);
        let reading = self.evaluator.patterns().placed(&scene.reading, choice.at, flips);
        Scene { node, reading: if node.turn.is_second() { reading } else { reading.swapped() } }
    }

    /// The evaluation after a move, for its maker. Searches spend most of their time here.
    #[inline(never)]
    pub fn glance(&mut self, scene: &Scene, choice: Move) -> Score {
        // Most positions have no double move to come and no pass, and the compiler makes the most of knowing so.
        if scene.node.turn.pending().is_none() {
            let child = self.child(scene, choice);
            let legal = child.node.legal_for_both(self.squares);
            if legal[0] != 0 {
                self.nodes += 1;
                return -self.evaluator.evaluate(child.node, &child.reading, legal);
            }
        }
        self.score_child(&self.after(scene, choice), 0, -INFINITE, INFINITE)
    }

    /// The score of a move for its maker, with `depth` more moves to follow.
    #[inline(always)]
    pub fn score_move(&mut self, scene: &Scene, choice: Move, depth: u32, alpha: Score, beta: Score) -> Score {
        match depth {
            0 => self.glance(scene, choice),
            _ => self.score_child(&self.after(scene, choice), depth, alpha, beta),
        }
    }

    #[inline(always)]
    fn score_child(&mut self, child: &Scene, depth: u32, alpha: Score, beta: Score) -> Score {
        let (alpha, beta) = child.node.window(alpha, beta);
        child.node.for_parent(self.score(child, depth, alpha, beta))
    }

    /// The minimax score if it lies between `alpha` and `beta`, or else a bound on it.
    #[inline(never)]
    pub fn score(&mut self, scene: &Scene, depth: u32, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let (node, [legal, replies]) = (scene.node, scene.node.legal_for_both(self.squares));
        match depth {
            _ if legal | replies == 0 => self.result(node, depth),
            _ if legal == 0 => self.score_child(&scene.passed(), depth, alpha, beta),
            0 => self.evaluator.evaluate(node, &scene.reading, [legal, replies]),
            1 => self.best_glance(scene, legal, beta),
            _ => self.best_move(scene, legal, depth, alpha, beta),
        }
    }

    /// Ranking the last moves would cost as much as scoring them, so they go by rules of thumb.
    #[inline(always)]
    fn best_glance(&mut self, scene: &Scene, mut left: u64, beta: Score) -> Score {
        let (mut best, ply) = (-INFINITE, self.empties(scene.node) as usize % 64);
        let [latest, earlier] = self.killers[ply];
        let safe = !around(self.corners & !scene.node.board.occupied());
        while left != 0 {
            let at = 1 << preferring(left, [latest, earlier | self.corners, safe]).trailing_zeros();
            left ^= at;
            for choice in scene.node.moves(at) {
                best = best.max(self.glance(scene, choice));
            }
            if best >= beta {
                self.killers[ply] = [at, if at == latest { earlier } else { latest }];
                break;
            }
        }
        best
    }

    #[inline(never)]
    fn best_move(&mut self, scene: &Scene, legal: u64, depth: u32, alpha: Score, beta: Score) -> Score {
        let margin = self.caution.margin(self.empties(scene.node) - 1, 0, depth - 1);
        let mut ranked = RankedMoves::new();
        for choice in scene.node.moves(legal) {
            let glance = self.glance(scene, choice) - if depth == 2 { MOVERS_OPTIMISM } else { 0 };
            if glance - margin >= beta {
                return glance - margin;
            }
            ranked.push(choice, glance);
        }
        let mut best = -INFINITE;
        for (choice, glance) in ranked {
            if glance + margin <= alpha.max(best) {
                return best.max(glance + margin);
            }
            best = best.max(self.score_move(scene, choice, depth - 1, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    /// The score of a finished game, met with `depth` still to go.
    ///
    /// A search that reaches the last square wants the true count. Any other would spurn a 6-0 wipe-out
    /// for a hoped-for lead of ten, so there an early win is worth [`WON`] more, unless komi undoes it.
    pub fn result(&self, node: Node, depth: u32) -> Score {
        let empties = self.empties(node);
        let discs = node.board.mover.count_ones() as i32 - node.board.other.count_ones() as i32;
        let lead = self.rule.empties.settle(discs, empties as i32);
        let stands = (f64::from(lead) + komi_for(node.turn.side(), self.rule)) * f64::from(lead) > 0.0;
        lead * DISC + if depth < empties && stands { lead.signum() * WON } else { 0 }
    }
}

/// What komi adds to one side's lead.
pub fn komi_for(side: Side, rule: Rule) -> f64 {
    if side == Side::White { rule.komi } else { -rule.komi }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DoubleMove, Position, When};
    use asobi_common::stats::Seed;
    use rand::seq::IteratorRandom;

    #[test]
    fn a_scene_that_follows_the_moves_scores_as_one_read_afresh() {
        let doubles =
            [When::Turn(5), When::Every, When::Choice].map(|when| Some(DoubleMove { side: Side::White, when }));
        for (size, double_move) in Rule::SIZES.into_iter().flat_map(|size| doubles.map(|double| (size, double))) {
            let rule = Rule { size, double_move, ..Rule::STANDARD };
            let mut lookahead = Lookahead::new(Evaluator::trained(size), rule);
            let (mut position, mut generator) = (Position::start(rule), Seed(1).stream(0));
            let mut scene = lookahead.scene(Node::of(&position));
            while let Some(choice) = position.moves().choose(&mut generator) {
                let afresh = lookahead.scene(Node::of(&position).after(choice));
                assert_eq!(lookahead.glance(&scene, choice), lookahead.score_child(&afresh, 0, -INFINITE, INFINITE));
                position = position.play(choice).unwrap();
                scene = lookahead.after(&scene, choice);
                if scene.node.turn != position.turn() {
                    scene = scene.passed();
                }
            }
        }
    }
}
