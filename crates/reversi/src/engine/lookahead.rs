//! Plain alpha-beta to a small fixed depth under any rule. Depth counts discs placed, so passes are free.

use super::evaluation::Evaluator;
use super::node::{DISC, INFINITE, Node, RankedMoves, Score, WON};
use crate::{Rule, Side};

/// Searches too short to need a table or a pause.
pub struct Lookahead<'a> {
    evaluator: &'a Evaluator,
    rule: Rule,
    squares: u64,
    /// Positions visited so far.
    pub nodes: u64,
}

impl<'a> Lookahead<'a> {
    pub fn new(evaluator: &'a Evaluator, rule: Rule) -> Self {
        Self { evaluator, rule, squares: rule.squares(), nodes: 0 }
    }

    #[inline(always)]
    pub fn legal(&self, node: Node) -> u64 {
        node.board.moves() & self.squares
    }

    #[inline(always)]
    pub fn empties(&self, node: Node) -> u32 {
        (self.squares & !node.board.occupied()).count_ones()
    }

    /// The minimax score if it lies between `alpha` and `beta`, or else a bound on it.
    pub fn score(&mut self, node: Node, depth: u32, alpha: Score, beta: Score) -> Score {
        self.nodes += 1;
        let legal = self.legal(node);
        if legal == 0 {
            return self.without_move(node, depth, alpha, beta);
        }
        if depth == 0 {
            return self.evaluator.evaluate(node, legal);
        }
        self.best_move(node, legal, depth, alpha, beta)
    }

    /// The score of `child` for whoever just moved, whose window is given.
    #[inline(always)]
    pub fn score_move(&mut self, child: Node, depth: u32, alpha: Score, beta: Score) -> Score {
        let (alpha, beta) = child.window(alpha, beta);
        child.for_parent(self.score(child, depth, alpha, beta))
    }

    #[inline(never)]
    fn best_move(&mut self, node: Node, legal: u64, depth: u32, alpha: Score, beta: Score) -> Score {
        let mut best = -INFINITE;
        if depth == 1 {
            for choice in node.moves(legal) {
                best = best.max(self.score_move(node.after(choice), 0, alpha, beta));
                if best >= beta {
                    break;
                }
            }
            return best;
        }
        let mut ranked = RankedMoves::new();
        for choice in node.moves(legal) {
            ranked.push(choice, self.score_move(node.after(choice), 0, -INFINITE, INFINITE));
        }
        for choice in ranked {
            best = best.max(self.score_move(node.after(choice), depth - 1, alpha.max(best), beta));
            if best >= beta {
                break;
            }
        }
        best
    }

    #[inline(never)]
    fn without_move(&mut self, node: Node, depth: u32, alpha: Score, beta: Score) -> Score {
        let passed = node.passed();
        if self.legal(passed) != 0 { self.score_move(passed, depth, alpha, beta) } else { self.result(node, depth) }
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
