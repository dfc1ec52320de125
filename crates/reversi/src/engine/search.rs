//! The deep search: principal variation search with a table, for any rule.
//!
//! Depth counts discs placed, so a search as deep as there are empty squares is exact on every line.
//! Short subtrees go to [`Lookahead`] or [`Endgame`], which are faster because they cannot pause.

use super::endgame::Endgame;
use super::evaluation::Evaluator;
use super::lookahead::Lookahead;
use super::node::{DISC, FULL_BOARD, INFINITE, Node, RankedMoves, Score};
use super::table::{Key, Table};
use crate::{Move, Rule};
use asobi_common::pace::Pace;

/// Searches no deeper than this go to [`Lookahead`].
const SHORT_DEPTH: u32 = 2;
/// Exact searches of no more empty squares than this go to [`Endgame`].
const LAST_STRETCH: u32 = 10;
/// An evaluated position costs about as much time as this many positions of the endgame solver.
const ENDGAME_NODES_PER_EFFORT: u64 = 2;

/// How sure a short search must be before its verdict stands in for a deep one (Buro's ProbCut).
#[derive(Clone, Copy, PartialEq)]
pub enum Caution {
    Bold,
    Careful,
    /// No short search is ever trusted.
    Certain,
}

/// How much effort a search is expected to take, and how much it may. One evaluated position is one effort.
#[derive(Clone, Copy)]
pub struct Budget {
    pub expected: u64,
    pub limit: u64,
}

/// The state of the search for one move. It starts empty, so nothing searched earlier can change the result.
pub struct Search<'a> {
    pub caution: Caution,
    pub budget: Budget,
    lookahead: Lookahead<'static>,
    endgame: Endgame,
    table: Table,
    pace: &'a Pace,
    effort_paced: u64,
}

impl<'a> Search<'a> {
    pub fn new(rule: Rule, budget: Budget, pace: &'a Pace) -> Self {
        let entries = |per_entry: u64, most: u64| (budget.expected / per_entry).clamp(16, most) as usize;
        Self {
            caution: Caution::Certain,
            budget,
            lookahead: Lookahead::new(Evaluator::trained(rule.size), rule),
            endgame: Endgame::new(rule, entries(64, 1 << 15)),
            table: Table::new(entries(32, 1 << 20)),
            pace,
            effort_paced: 0,
        }
    }

    pub fn effort(&self) -> u64 {
        self.lookahead.nodes + self.endgame.nodes / ENDGAME_NODES_PER_EFFORT
    }

    pub fn empties(&self, node: Node) -> u32 {
        self.lookahead.empties(node)
    }

    /// The evaluation of `child` for whoever just moved.
    pub fn glance(&mut self, child: Node) -> Score {
        self.lookahead.score_move(child, 0, -INFINITE, INFINITE)
    }

    /// Pauses if the slice is used up.
    pub async fn keep_pace(&mut self) {
        let effort = self.effort();
        if self.pace.spend(effort - std::mem::replace(&mut self.effort_paced, effort)) {
            // The true total is unknown, so the share nears 1 without reaching it.
            self.pace.pause(effort as f64 / (effort + self.budget.expected / 2) as f64).await;
        }
    }

    /// The score of a move that is not the first tried: most are worse, which a null window shows cheaply.
    pub async fn score_rival(&mut self, child: Node, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let score = self.score_move(child, depth, alpha, alpha + 1).await?;
        if alpha < score && score < beta { self.score_move(child, depth, alpha, beta).await } else { Some(score) }
    }

    /// The score of `child` for whoever just moved, or a bound if it is outside their window.
    /// There is none once the budget's limit is reached.
    pub async fn score_move(&mut self, child: Node, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let (alpha, beta) = child.window(alpha, beta);
        Some(child.for_parent(self.score(child, depth, alpha, beta).await?))
    }

    async fn score(&mut self, node: Node, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let empties = self.empties(node);
        let is_last_stretch = depth >= empties && empties <= LAST_STRETCH && node.turn.pending().is_none();
        if is_last_stretch && beta == alpha + 1 {
            Some(self.endgame.bound(node.board, alpha.div_euclid(DISC)) * DISC)
        } else if depth <= SHORT_DEPTH {
            Some(self.lookahead.score(node, depth, alpha, beta))
        } else {
            Box::pin(self.branch(node, depth, alpha, beta)).await
        }
    }

    async fn branch(&mut self, node: Node, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        self.lookahead.nodes += 1;
        self.keep_pace().await;
        if self.effort() > self.budget.limit {
            return None;
        }
        let legal = self.lookahead.legal(node);
        if legal == 0 {
            return match self.lookahead.legal(node.passed()) {
                0 => Some(self.lookahead.result(node, depth)),
                _ => self.score_move(node.passed(), depth, alpha, beta).await,
            };
        }

        let (key, quality) = (Key::new(node.board, node.turn), self.quality(depth));
        let entry = self.table.get(key).copied();
        if let Some(score) = entry.and_then(|entry| entry.cut_off(quality, alpha, beta)) {
            return Some(score);
        }
        let to_the_end = depth >= self.empties(node);
        if to_the_end && let Some(score) = self.known_ending(node, legal, depth, alpha, beta) {
            return Some(score);
        }
        if self.caution != Caution::Certain
            && beta == alpha + 1
            && let Some(score) = self.likely_cut_off(node, depth, alpha).await?
        {
            return Some(score);
        }

        let favourite = entry.map(|entry| entry.best());
        let mut best = (-INFINITE, None);
        if let Some(choice) = favourite {
            best = (self.score_move(node.after(choice), depth - 1, alpha, beta).await?, favourite);
        }
        if best.0 < beta {
            for choice in self.ranked(node, legal, favourite, depth, (alpha, beta)) {
                let child = node.after(choice);
                let score = match best.1 {
                    None => self.score_move(child, depth - 1, alpha, beta).await?,
                    Some(_) => self.score_rival(child, depth - 1, alpha.max(best.0), beta).await?,
                };
                if score > best.0 {
                    best = (score, Some(choice));
                    if score >= beta {
                        break;
                    }
                }
            }
        }
        self.table.put(key, quality, (alpha, beta), best.0, best.1?);
        Some(best.0)
    }

    fn quality(&self, depth: u32) -> u16 {
        (depth as u16) << 2 | self.caution as u16
    }

    /// A cut-off that safe discs or the table's entry for a child already prove.
    fn known_ending(&self, node: Node, legal: u64, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        if let Some(ceiling) = self.endgame.geometry.ceiling(node.board, alpha.div_euclid(DISC)) {
            return Some(ceiling * DISC);
        }
        // The children are in the endgame solver's own table.
        if depth <= LAST_STRETCH + 1 {
            return None;
        }
        node.moves(legal).find_map(|choice| {
            let child = node.after(choice);
            let (low, high) = child.window(beta - 1, beta);
            let bound =
                self.table.get(Key::new(child.board, child.turn))?.cut_off(self.quality(depth - 1), low, high)?;
            Some(child.for_parent(bound)).filter(|&score| score >= beta)
        })
    }

    /// The end of the null window above `alpha` that a much shorter search clears by a wide margin, if any.
    /// The outer `None` is the budget's limit.
    async fn likely_cut_off(&mut self, node: Node, depth: u32, alpha: Score) -> Option<Option<Score>> {
        // The evaluation swings with who placed last, so the short search keeps the depth's parity.
        let shortened = |divisor: u32| (depth / divisor * 2 + depth % 2).min(depth - 2);
        let (short, usual_error) = if depth >= self.empties(node) {
            (shortened(6), 5 * DISC)
        } else {
            (shortened(4), 3 * DISC / 2 + (depth - shortened(4)) as Score * DISC / 5)
        };
        let margin = if self.caution == Caution::Bold { usual_error } else { usual_error * 9 / 5 };
        if alpha.abs() + margin >= FULL_BOARD - DISC {
            return Some(None);
        }
        let glance = self.lookahead.score(node, 0, -INFINITE, INFINITE);
        let (bar, verdict) = if glance > alpha { (alpha + margin, alpha + 1) } else { (alpha - margin, alpha) };
        let score = self.score(node, short, bar, bar + 1).await?;
        Some(((score > bar) == (glance > alpha)).then_some(verdict))
    }

    /// The moves other than `tried`, likeliest first. The more is at stake, the further it looks.
    fn ranked(
        &mut self,
        node: Node,
        legal: u64,
        tried: Option<Move>,
        depth: u32,
        (alpha, beta): (Score, Score),
    ) -> RankedMoves {
        let to_the_end = depth >= self.empties(node);
        let sight = (depth.saturating_sub(if to_the_end { 14 } else { 4 }) / 3).min(4);
        let mut ranked = RankedMoves::new();
        for choice in node.moves(legal).filter(|&choice| Some(choice) != tried) {
            let child = node.after(choice);
            let mut rank = self.lookahead.score_move(child, sight, alpha - 12 * DISC, beta + 20 * DISC);
            if to_the_end && !child.turn.is_second() {
                // Of two good moves, the one that leaves fewer replies is quicker to prove.
                rank -= 2 * DISC * self.endgame.geometry.freedom(self.lookahead.legal(child));
            }
            ranked.push(choice, rank);
        }
        ranked
    }
}
