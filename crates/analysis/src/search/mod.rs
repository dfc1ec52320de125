//! Solves games for two without dice that are too large for a state graph.
//!
//! Everything is built on one question: can this seat force a win within so many moves? It is alpha-beta search with
//! a null window, a transposition table, and the family's [`candidates`](asobi_rules::Rules::candidates) tried best
//! first. A game that neither seat can win is drawn.

mod table;

use asobi_common::pace::Pace;
use asobi_rules::{Candidate, Log, Move, Position, Seats, Spec, Turn};
use table::Table;

/// Stands for any number of moves.
const EVER: u16 = u16::MAX;
/// The most moves waiting to be tried. Past it, as with huge piles of stones, the search gives up.
const MAX_WAITING: usize = 1 << 21;
/// The effort of one position, in moves: it takes a list of candidates and a look in the table.
const NODE_EFFORT: u64 = 4;

/// Whether a game can be searched.
pub fn applies(spec: &Spec) -> bool {
    spec.seats() == 2 && spec.dice().is_none()
}

/// Who wins with best play, both in a draw, or `None` if that takes more than `nodes`.
pub async fn solve(position: &Position, nodes: u64, pace: &Pace) -> Option<Seats> {
    Search::new(nodes).winners(position, pace).await
}

/// A budget, and a memory that makes later questions about the same game cheap.
///
/// Every answer is `None` once the budget is used up. A node is a unit of [`Pace`]'s effort, about 80 ns.
pub struct Search {
    table: Table,
    nodes: u64,
    spent: u64,
    /// The line being searched. Frames are kept for reuse, so only the first few are in use.
    line: Vec<Frame>,
    /// The untried moves of every frame in the line, each frame's most promising last.
    waiting: Vec<Candidate>,
    candidates: Vec<Candidate>,
    scratch: Vec<Move>,
}

struct Frame {
    position: Position,
    key: u64,
    within: u16,
    /// Whether the seat that is trying to win moves here, so that one winning move settles it.
    attacks: bool,
    first_waiting: usize,
    spent_before: u64,
}

impl Search {
    /// A search that may spend `nodes` on all its answers together.
    pub fn new(nodes: u64) -> Self {
        let (line, waiting, candidates, scratch) = Default::default();
        Self { table: Table::new(), nodes, spent: 0, line, waiting, candidates, scratch }
    }

    /// Gives a new budget, and keeps what is known.
    pub fn renew(&mut self, nodes: u64) {
        (self.nodes, self.spent) = (nodes, 0);
    }

    /// Who wins with best play; both in a draw.
    pub async fn winners(&mut self, position: &Position, pace: &Pace) -> Option<Seats> {
        let mover = position.turn().seat().unwrap_or(0);
        for seat in [mover, 1 - mover] {
            if self.wins(position, seat, EVER, pace).await? {
                return Some(Seats::only(seat));
            }
        }
        Some(Seats::all(2))
    }

    /// Each legal move, and who wins after it.
    pub async fn move_results(&mut self, position: &Position, pace: &Pace) -> Option<Vec<(Move, Seats)>> {
        let mut results = Vec::new();
        for played in position.legal() {
            results.push((played, self.winners(&position.after(played), pace).await?));
        }
        Some(results)
    }

    /// The moves of best play: all that keep a draw, those that win soonest, or those that lose latest.
    /// If the budget lasts for the result but not for its distance, they are moves that keep the result.
    pub async fn best_moves(&mut self, position: &Position, pace: &Pace) -> Option<Vec<Move>> {
        let seat = position.turn().seat()?;
        let winners = self.winners(position, pace).await?;
        if !winners.contains(seat) {
            let mut longest = position.legal();
            for within in 0..EVER {
                match self.moves_where(position, longest.clone(), (1 - seat, within, false), pace).await {
                    moves if moves.is_empty() => break,
                    moves => longest = moves,
                }
            }
            return Some(longest);
        }
        let keeps_result = if winners == Seats::only(seat) { (seat, EVER, true) } else { (1 - seat, EVER, false) };
        // The move that proved the result is in the table, so the order of the search finds it at no cost.
        let keeping = self.moves_where(position, in_order(position), keeps_result, pace).await;
        let soonest = if winners == Seats::only(seat) { self.soonest_wins(position, pace).await } else { None };
        soonest.or(Some(keeping)).filter(|moves| !moves.is_empty())
    }

    /// The moves that force a win soonest. It looks ever deeper, so a short win is found even in a large game.
    pub async fn soonest_wins(&mut self, position: &Position, pace: &Pace) -> Option<Vec<Move>> {
        let seat = position.turn().seat()?;
        for within in 1..=position.spec().rough_length().min(u64::from(EVER) - 1) as u16 {
            if self.wins(position, seat, within, pace).await? {
                let moves = self.moves_where(position, in_order(position), (seat, within - 1, true), pace).await;
                return Some(moves).filter(|moves| !moves.is_empty());
            }
        }
        None
    }

    /// Those of `moves` that are known to give this answer to whether a seat wins within so many more.
    async fn moves_where(
        &mut self,
        position: &Position,
        moves: Vec<Move>,
        (seat, within, answer): (usize, u16, bool),
        pace: &Pace,
    ) -> Vec<Move> {
        let mut found = Vec::new();
        for played in moves {
            if self.wins(&position.after(played), seat, within, pace).await == Some(answer) {
                found.push(played);
            }
        }
        found
    }

    /// Whether a seat can force a win within so many moves by both seats.
    async fn wins(&mut self, position: &Position, seat: usize, within: u16, pace: &Pace) -> Option<bool> {
        self.waiting.clear();
        let cost = NODE_EFFORT * position.spec().move_cost();
        self.frame(0, position).position.clone_from(position);
        let mut answer = self.enter(0, seat, within, cost);
        let mut depth = 0;
        while depth > 0 || answer.is_none() {
            if self.spent >= self.nodes || self.waiting.len() > MAX_WAITING {
                return None;
            }
            let before = self.spent;
            (depth, answer) = self.step(depth, answer, seat, cost);
            if pace.spend(self.spent - before) {
                pace.pause(self.spent as f64 / self.nodes as f64).await;
            }
        }
        answer
    }

    /// Goes one move down from the frame at `depth` if it has no answer yet, and otherwise hands its answer up.
    #[inline]
    fn step(&mut self, depth: usize, answer: Option<bool>, seat: usize, cost: u64) -> (usize, Option<bool>) {
        let Some(wins) = answer else {
            let next = self.waiting.pop().expect("an open frame has a move left").play;
            if self.line.len() == depth + 1 {
                self.frame(depth + 1, &self.line[0].position.clone());
            }
            let [parent, child] = &mut self.line[depth..depth + 2] else { unreachable!() };
            child.position.clone_from(&parent.position);
            child.position.apply(next, &mut Log::default());
            let within = parent.within - u16::from(parent.within != EVER);
            return (depth + 1, self.enter(depth + 1, seat, within, cost));
        };
        let parent = &self.line[depth - 1];
        if wins != parent.attacks && self.waiting.len() > parent.first_waiting {
            return (depth - 1, None);
        }
        self.waiting.truncate(parent.first_waiting);
        self.table.set(parent.key, parent.within, wins, self.spent - parent.spent_before);
        (depth - 1, Some(wins))
    }

    /// Answers for the position of a frame at once or, while the budget lasts, lists its moves.
    #[inline]
    fn enter(&mut self, depth: usize, seat: usize, within: u16, cost: u64) -> Option<bool> {
        let frame = &mut self.line[depth];
        self.spent += cost / 2;
        let mover = match frame.position.turn() {
            Turn::Over(winners) => return Some(winners == Seats::only(seat)),
            _ if within == 0 || !frame.position.could_win(seat) => return Some(false),
            Turn::Seat(mover) | Turn::Chance(mover) => mover,
        };
        let key = frame.position.fingerprint() ^ seat as u64;
        if let Some(known) = self.table.get(key, within) {
            return Some(known);
        }
        if self.spent >= self.nodes {
            return None;
        }
        (frame.key, frame.within, frame.attacks) = (key, within, mover == seat);
        (frame.first_waiting, frame.spent_before) = (self.waiting.len(), self.spent);
        frame.position.candidates(&mut self.candidates, &mut self.scratch);
        sort(&mut self.candidates);
        self.waiting.extend(&self.candidates);
        self.spent += cost + self.candidates.len() as u64 / 2;
        None
    }

    fn frame(&mut self, depth: usize, like: &Position) -> &mut Frame {
        if depth == self.line.len() {
            let position = like.clone();
            self.line.push(Frame { position, key: 0, within: 0, attacks: false, first_waiting: 0, spent_before: 0 });
        }
        &mut self.line[depth]
    }
}

/// The candidates of a position, most promising first.
fn in_order(position: &Position) -> Vec<Move> {
    let mut candidates = Vec::new();
    position.candidates(&mut candidates, &mut Vec::new());
    sort(&mut candidates);
    candidates.iter().rev().map(|candidate| candidate.play).collect()
}

/// Puts the most promising last. Insertion is the fastest sort for short lists, and long ones are mostly equal.
#[inline]
pub(crate) fn sort(candidates: &mut [Candidate]) {
    for end in 1..candidates.len() {
        let (moved, mut place) = (candidates[end], end);
        while place > 0 && candidates[place - 1].promise > moved.promise {
            candidates[place] = candidates[place - 1];
            place -= 1;
        }
        candidates[place] = moved;
    }
}
