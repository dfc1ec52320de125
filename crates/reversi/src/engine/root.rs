//! Chooses a move: deepens the search step by step, within a level's budget or to the end of the game.

use super::caution::Caution;
use super::level::Strength;
use super::lookahead::{Scene, komi_for};
use super::node::{DISC, INFINITE, Node, Score, WON};
use super::search::{Budget, Search};
use crate::{Move, Position, Side, When};
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use rand::RngExt;
use rand::seq::SliceRandom;

/// Double moves up to this turn can force a wipe-out from the start.
const LAST_EARLY_TURN: u8 = 4;
/// Deepening leaps to the end from this close, where true counts tell more than further estimates.
const LEAP: u32 = 8;
/// About how many times cheaper a rash search to the end is than an exact one.
const RASH_SAVING: u64 = 100;

/// What the engine makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    /// The move to play, or none when the game is over.
    pub choice: Option<Move>,
    /// The final lead in discs of the side whose turn it is, komi included.
    pub score: f64,
    /// Whether the score is that of perfect play.
    pub exact: bool,
    /// Whether the search saw the game end early, as in a wipe-out. Then even a small lead is a sure win.
    pub ends_early: bool,
    /// The positions searched; two of the endgame solver's count as one.
    pub nodes: u64,
}

impl Verdict {
    /// The score for Black, given the position that was judged.
    pub fn for_black(&self, position: &Position) -> f64 {
        if position.turn().side() == Side::Black { self.score } else { 0.0 - self.score }
    }
}

struct Candidate {
    choice: Move,
    /// A seeded random bonus on the move's score. It gives variety, and low levels their mistakes.
    noise: Score,
}

struct Root<'a> {
    search: Search<'a>,
    scene: Scene,
    /// The best so far comes first.
    candidates: Vec<Candidate>,
    score: Score,
}

/// How hard a position is to solve, as the empty squares of an equally hard one without a double move.
fn openness(position: &Position) -> u32 {
    let empties = position.empty().count_ones();
    // The fast endgame solver cannot take over until the double move is spent, and there are more lines.
    if position.turn().pending().is_some() { empties * 13 / 10 } else { empties }
}

/// Searches `position` with the given strength. The generator decides between moves that seem about as good.
pub async fn decide(position: &Position, strength: Strength, generator: &mut Generator, pace: &Pace) -> Verdict {
    let (rule, node, empties) = (position.rule(), Node::of(position), position.empty().count_ones());
    let side = position.turn().side();
    if position.side().is_none() {
        let black = rule.difference(position.count());
        let score = if side == Side::Black { black } else { 0.0 - black };
        return Verdict { choice: None, score, exact: true, ends_early: false, nodes: 0 };
    }

    let solves = empties == 1 || openness(position) <= strength.exact_empties;
    let budget = match solves {
        true => Budget { expected: solving_effort(openness(position)), limit: strength.nodes.saturating_mul(8) },
        false => {
            let expected = strength.nodes * quarters_of_budget(position) / 4;
            Budget { expected, limit: 2 * expected }
        }
    };
    let candidate = |choice| {
        let noise = if solves { 0 } else { generator.random_range(0..=strength.noise) };
        Candidate { choice, noise }
    };
    let mut candidates: Vec<_> = position.moves().map(candidate).collect();
    candidates.shuffle(generator);
    let search = Search::new(rule, budget, pace);
    let mut root = Root { scene: search.lookahead.scene(node), search, candidates, score: 0 };

    root.glance();
    let exact = if solves {
        root.solve(empties).await.is_some()
    } else {
        let wipe_out_depth = if strength.sees_wipe_outs { early_double_move_depth(position) } else { 0 };
        root.deepen(empties, wipe_out_depth).await;
        false
    };
    root.search.keep_pace().await;

    let ends_early = root.score.abs() > WON;
    let lead = f64::from(root.score - if ends_early { root.score.signum() * WON } else { 0 }) / f64::from(DISC);
    let choice = Some(root.candidates[0].choice);
    Verdict { choice, score: lead + komi_for(side, rule), exact, ends_early, nodes: root.search.effort() }
}

/// The share of a level's nodes that a move gets. They gain twice as much in the second half of a game.
fn quarters_of_budget(position: &Position) -> u64 {
    match position.empty().count_ones() {
        _ if position.moves().nth(1).is_none() => 1,
        ..=34 => 6,
        _ => 3,
    }
}

/// The typical effort of an exact solve. It sizes the tables and scales the progress.
fn solving_effort(empties: u32) -> u64 {
    (0..empties).fold(1, |effort: u64, _| effort.saturating_mul(21) / 10 + 1) / 2
}

/// The moves up to the end of a double move that comes early enough to force a wipe-out, or 0.
pub fn early_double_move_depth(position: &Position) -> u32 {
    let mut turn = position.turn();
    let is_early = |when| !matches!(when, When::Turn(number) if number > LAST_EARLY_TURN);
    let placed = position.board().occupied().count_ones().saturating_sub(4 + u32::from(position.rule().corners));
    if placed > 2 * u32::from(LAST_EARLY_TURN) || !turn.pending().is_some_and(|double| is_early(double.when)) {
        return 0;
    }
    let seconds = (2..=2 * u32::from(LAST_EARLY_TURN) + 1).filter(|_| {
        turn = turn.after_move(true);
        turn.is_second()
    });
    // A double move on every turn may need two of them.
    seconds.take(2).last().unwrap_or(0)
}

impl Root<'_> {
    /// Orders the moves by a look at each. It ignores the budget, so there is always a move to play.
    fn glance(&mut self) {
        let mut ranks = Vec::new();
        for index in 0..self.candidates.len() {
            let Candidate { choice, noise } = self.candidates[index];
            let rank = self.search.lookahead.glance(&self.scene, choice) + noise;
            let place = ranks.partition_point(|&better| better >= rank);
            ranks.insert(place, rank);
            self.candidates[place..=index].rotate_right(1);
        }
        self.score = ranks[0] - self.candidates[0].noise;
    }

    /// Looks ever deeper until the budget is spent. Every line is followed for `full_depth` moves, at any cost.
    async fn deepen(&mut self, empties: u32, full_depth: u32) -> Option<()> {
        let budget = self.search.budget;
        // In hundredths. It rises when the best move changes and fades while that stays.
        let mut doubt = 0;
        for depth in 2..=empties {
            let is_owed = depth <= full_depth && depth < empties;
            let is_spent = self.search.effort() > budget.expected * (50 + doubt) / 100;
            // Taking the soonest sure win keeps it within sight at the next move.
            if self.score.abs() > WON || (is_spent && !is_owed) {
                break;
            }
            if !is_owed
                && depth + LEAP > empties
                && depth > LEAP
                && solving_effort(empties) / RASH_SAVING <= budget.limit
            {
                return self.leap(empties).await;
            }
            self.search.lookahead.caution = if is_owed { Caution::Certain } else { Caution::Bold };
            self.search.budget.limit = if is_owed { u64::MAX } else { budget.limit };
            let best = self.candidates[0].choice;
            self.aspiration(depth).await?;
            doubt = doubt * 2 / 3 + if self.candidates[0].choice == best { 0 } else { 50 };
        }
        Some(())
    }

    /// Searches to the end of the game, with more caution each time, for as long as the budget lasts.
    async fn leap(&mut self, empties: u32) -> Option<()> {
        self.candidates.iter_mut().for_each(|candidate| candidate.noise = 0);
        for caution in [Caution::Rash, Caution::Bold, Caution::Careful] {
            self.search.lookahead.caution = caution;
            self.aspiration(empties).await?;
            if self.search.effort() > self.search.budget.expected * 2 / 3 {
                break;
            }
        }
        Some(())
    }

    /// Solves the position. Cheaper searches come first, to guess the score and to order the moves.
    async fn solve(&mut self, empties: u32) -> Option<()> {
        self.search.lookahead.caution = Caution::Bold;
        for depth in (2 + empties % 2..=empties.saturating_sub(12)).step_by(2) {
            self.aspiration(depth).await?;
        }
        for (caution, worthwhile_from) in [(Caution::Bold, 16), (Caution::Careful, 24), (Caution::Certain, 0)] {
            if empties >= worthwhile_from {
                self.search.lookahead.caution = caution;
                self.aspiration(empties).await?;
            }
        }
        Some(())
    }

    /// Searches to `depth` in a narrow window around the last score, and moves the window until the score is inside.
    async fn aspiration(&mut self, depth: u32) -> Option<()> {
        let to_the_end = depth >= self.search.lookahead.empties(self.scene.node);
        let guess = (self.score + self.candidates[0].noise + DISC).div_euclid(2 * DISC) * 2 * DISC;
        let reach = match depth {
            ..=3 => 2 * INFINITE,
            _ if to_the_end => DISC,
            _ => 2 * DISC,
        };
        let (mut alpha, mut beta, mut slack) = (guess - reach, guess + reach, 0);
        loop {
            let score = self.search_all(depth, alpha.max(-INFINITE), beta.min(INFINITE)).await?;
            if alpha < score && score < beta {
                return Some(());
            }
            // Selective searches can contradict each other, so both ends give way and the loop must end.
            let (behind, ahead) = (1 + slack / 4, reach + slack);
            (alpha, beta) =
                if score <= alpha { (score - ahead, score + behind) } else { (score - behind, score + ahead) };
            slack += ahead / 2;
        }
    }

    /// Searches every move once. A move that proves better goes to the front at once, in case the budget runs out.
    async fn search_all(&mut self, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let mut best = -INFINITE;
        for index in 0..self.candidates.len() {
            let Candidate { choice, noise } = self.candidates[index];
            let child = &self.search.lookahead.after(&self.scene, choice);
            let (low, high) = (alpha.max(best) - noise, beta - noise);
            let score = match index {
                0 => self.search.score_move(child, depth - 1, low, high).await?,
                _ => self.search.score_rival(child, depth - 1, low, high).await?,
            };
            best = best.max(score + noise);
            if score > low {
                self.score = score;
                self.candidates[..=index].rotate_right(1);
            }
            if best >= beta {
                break;
            }
        }
        Some(best)
    }
}
