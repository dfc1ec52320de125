//! The deep search: principal variation search with a table, for any rule.
//!
//! Depth counts discs placed, so a search as deep as there are empty squares is exact on every line.
//! Short subtrees go to [`Lookahead`] or [`Endgame`], which are faster because they cannot pause.

use super::caution::Caution;
use super::endgame::Endgame;
use super::evaluation::Evaluator;
use super::lookahead::{Lookahead, Scene};
use super::node::{DISC, FULL_BOARD, INFINITE, Node, RankedMoves, Score};
use super::table::{Key, Table};
use crate::{Move, Rule};
use asobi_common::pace::Pace;

/// Searches no deeper than this go to [`Lookahead`].
const SHORT_DEPTH: u32 = 2;
/// Exact searches of no more empty squares than this go to [`Endgame`].
const LAST_STRETCH: u32 = 11;
/// An evaluated position costs about as much time as this many positions of the endgame solver.
const ENDGAME_NODES_PER_EFFORT: u64 = 2;

/// How much effort a search is expected to take, and how much it may. One evaluated position is one effort.
#[derive(Clone, Copy)]
pub struct Budget {
    pub expected: u64,
    pub limit: u64,
}

/// The state of the search for one move. It starts empty, so nothing searched earlier can change the result.
pub struct Search<'a> {
    pub budget: Budget,
    pub lookahead: Lookahead<'static>,
    endgame: Endgame,
    table: Table,
    pace: &'a Pace,
    effort_paced: u64,
}

impl<'a> Search<'a> {
    pub fn new(rule: Rule, budget: Budget, pace: &'a Pace) -> Self {
        let entries = |per_entry: u64, most: u64| (budget.expected / per_entry).clamp(16, most) as usize;
        Self {
            budget,
            lookahead: Lookahead::new(Evaluator::trained(rule.size), rule),
            endgame: Endgame::new(rule, entries(64, 1 << 14)),
            table: Table::new(entries(64, 1 << 19)),
            pace,
            effort_paced: 0,
        }
    }

    pub fn effort(&self) -> u64 {
        self.lookahead.nodes + self.endgame.nodes / ENDGAME_NODES_PER_EFFORT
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
    pub async fn score_rival(&mut self, child: &Scene, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let score = self.score_move(child, depth, alpha, alpha + 1).await?;
        if alpha < score && score < beta { self.score_move(child, depth, alpha, beta).await } else { Some(score) }
    }

    /// The score of `child` for whoever just moved, or a bound if it is outside their window.
    /// There is none once the budget's limit is reached.
    pub async fn score_move(&mut self, child: &Scene, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let (alpha, beta) = child.node.window(alpha, beta);
        Some(child.node.for_parent(self.score(child, depth, alpha, beta).await?))
    }

    async fn score(&mut self, scene: &Scene, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let (node, empties) = (scene.node, self.lookahead.empties(scene.node));
        let is_last_stretch = depth >= empties && empties <= LAST_STRETCH && node.turn.pending().is_none();
        if is_last_stretch && beta == alpha + 1 {
            Some(self.endgame.bound(node.board, alpha.div_euclid(DISC)) * DISC)
        } else if depth <= SHORT_DEPTH {
            Some(self.lookahead.score(scene, depth, alpha, beta))
        } else {
            Box::pin(self.branch(scene, depth, alpha, beta)).await
        }
    }

    async fn branch(&mut self, scene: &Scene, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        self.lookahead.nodes += 1;
        self.keep_pace().await;
        if self.effort() > self.budget.limit {
            return None;
        }
        let (node, legal) = (scene.node, self.lookahead.legal(scene.node));
        if legal == 0 {
            return match self.lookahead.legal(node.passed()) {
                0 => Some(self.lookahead.result(node, depth)),
                _ => self.score_move(&scene.passed(), depth, alpha, beta).await,
            };
        }

        let (key, quality) = (Key::new(node.board, node.turn), self.quality(depth));
        let entry = self.table.get(key).copied();
        if let Some(score) = entry.and_then(|entry| entry.cut_off(quality, alpha, beta)) {
            return Some(score);
        }
        let empties = self.lookahead.empties(node);
        let to_the_end = depth >= empties;
        if to_the_end && let Some(score) = self.known_ending(node, legal, depth, alpha, beta) {
            return Some(score);
        }
        if self.lookahead.caution != Caution::Certain
            && beta == alpha + 1
            && let Some(score) = self.likely_cut_off(scene, depth, alpha).await?
        {
            return Some(score);
        }

        // The short search may have left a move, but not one chosen for being quick to prove.
        let entry = if entry.is_none() && !to_the_end { self.table.get(key).copied() } else { entry };
        let favourite = entry.map(|entry| entry.best());
        let mut best = (-INFINITE, None);
        if let Some(choice) = favourite {
            best = (self.score_move(&self.lookahead.after(scene, choice), depth - 1, alpha, beta).await?, favourite);
        }
        if best.0 < beta {
            // The more is at stake, the further the ranking looks.
            let sight = (depth.saturating_sub(if to_the_end { 14 } else { 4 }) / 3).min(4);
            let hopeless = 2 * self.lookahead.caution.margin(empties - 1, sight, depth - 1);
            for (choice, rank) in self.ranked(scene, legal, favourite, (sight, to_the_end), (alpha, beta)) {
                let floor = alpha.max(best.0);
                if !to_the_end && best.1.is_some() && rank + hopeless <= floor {
                    best.0 = best.0.max(rank + hopeless);
                    break;
                }
                let child = self.lookahead.after(scene, choice);
                let score = match best.1 {
                    None => self.score_move(&child, depth - 1, alpha, beta).await?,
                    Some(_) => self.score_rival(&child, depth - 1, floor, beta).await?,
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
        (depth as u16) << 2 | self.lookahead.caution as u16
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
    async fn likely_cut_off(&mut self, scene: &Scene, depth: u32, alpha: Score) -> Option<Option<Score>> {
        let empties = self.lookahead.empties(scene.node);
        // The evaluation swings with who placed last, so the short search keeps the depth's parity.
        let short = (depth / if depth >= empties { 6 } else { 4 } * 2 + depth % 2).min(depth - 2);
        let [margin, obvious] = [short, 0].map(|short| self.lookahead.caution.margin(empties, short, depth));
        if alpha.abs() + margin >= FULL_BOARD - DISC {
            return Some(None);
        }
        let glance = self.lookahead.score(scene, 0, -INFINITE, INFINITE);
        let (bar, verdict) = if glance > alpha { (alpha + margin, alpha + 1) } else { (alpha - margin, alpha) };
        if (glance - alpha).abs() > 2 * obvious {
            return Some(Some(verdict));
        }
        let score = self.score(scene, short, bar, bar + 1).await?;
        Some(((score > bar) == (glance > alpha)).then_some(verdict))
    }

    /// The moves other than `tried`, likeliest first by a look `sight` moves further.
    fn ranked(
        &mut self,
        scene: &Scene,
        legal: u64,
        tried: Option<Move>,
        (sight, to_the_end): (u32, bool),
        (alpha, beta): (Score, Score),
    ) -> RankedMoves {
        // A wrong rank costs only time, so even an exact search ranks boldly.
        let caution = std::mem::replace(&mut self.lookahead.caution, Caution::Bold);
        let mut ranked = RankedMoves::new();
        for choice in scene.node.moves(legal).filter(|&choice| Some(choice) != tried) {
            let mut rank = self.lookahead.score_move(scene, choice, sight, alpha - 12 * DISC, beta + 20 * DISC);
            if to_the_end {
                let child = scene.node.after(choice);
                let replies = if child.turn.is_second() { 0 } else { self.lookahead.legal(child) };
                // A lead well beyond what is needed adds little.
                rank -= (rank - beta - 6 * DISC).max(0) / 2;
                // Of two good moves, the one that leaves fewer replies is quicker to prove.
                rank -= 2 * DISC * self.endgame.geometry.freedom(replies);
            }
            ranked.push(choice, rank);
        }
        self.lookahead.caution = caution;
        ranked
    }
}
