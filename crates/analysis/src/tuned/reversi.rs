//! The Reversi lab's game, by its engine.

use super::{Tuned, not_here};
use crate::note::Note;
use crate::playout::{Agent, run_engine};
use crate::{Depth, Evaluation, MoveValue, Odds, Player, Values};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_common::stats::{Seed, Work};
use asobi_reversi::engine::{self, Level};
use asobi_reversi::wipe_out::{self, WipeOut};
use asobi_reversi::{self as reversi, Side};
use asobi_rules::{Position, Seats, Spec};

/// With this many empty squares or fewer, every move is solved in a quick and in a full answer.
const ALL_EXACT_QUICK: u32 = 15;
const ALL_EXACT_FULL: u32 = 20;

pub struct ReversiEngine {
    start: reversi::Position,
}

impl ReversiEngine {
    pub fn of(spec: &Spec) -> Option<Self> {
        Some(Self { start: spec.start().reversi()? })
    }
}

fn level(number: i64) -> Level {
    Level::new(number).expect("a level")
}

/// The empty squares of a position without a double move that is as hard to solve.
fn openness(position: &reversi::Position) -> u32 {
    let empties = position.empty().count_ones();
    if position.turn().pending().is_some() { empties * 13 / 10 } else { empties }
}

fn evaluation(found: &engine::Verdict, position: &reversi::Position) -> Evaluation {
    let black = found.for_black(position);
    Evaluation { seats: vec![black, 0.0 - black], exact: found.exact }
}

fn seat(side: Side) -> usize {
    usize::from(side == Side::White)
}

impl Tuned for ReversiEngine {
    fn check(&self, players: &[Player], seat: usize) -> Result<()> {
        if matches!(players[seat], Player::Level(_)) { Ok(()) } else { Err(not_here(players[seat])) }
    }

    fn agent<'a>(&'a self, players: &'a [Player], seat: usize, _: &'a Pace) -> Paced<'a, Option<Agent>> {
        let level = match players[seat] {
            Player::Level(level) => Some(level),
            Player::Easy => Some(level(2)),
            Player::Normal => Some(level(5)),
            Player::Strong => Some(level(9)),
            _ => None,
        };
        Box::pin(std::future::ready(level.map(Agent::Engine)))
    }

    fn skilled(&self, depth: Depth) -> Player {
        Player::Level(if depth == Depth::Quick { Level::SEES_WIPE_OUTS } else { level(5) })
    }

    fn odds<'a>(&'a self, players: &'a [Player], effort: u64, pace: &'a Pace) -> Paced<'a, Option<Odds>> {
        Box::pin(async move {
            // Each further empty square about doubles the work.
            if !players.iter().all(|player| player.is_faultless()) || openness(&self.start) > effort.max(1).ilog2() - 1
            {
                return None;
            }
            let leads = evaluation(&pace.run(engine::solve(self.start, Seed(0)).ok()?).await, &self.start).seats;
            Some(Odds::certain(2, (0..2).filter(|&seat| leads[seat] >= 0.0).collect::<Seats>()))
        })
    }

    fn values<'a>(&'a self, position: &'a Position, depth: Depth, pace: &'a Pace) -> Paced<'a, Option<Values>> {
        Box::pin(async move { Some(values(position.reversi()?, depth, pace).await) })
    }

    fn best_move(&self, position: &Position) -> Option<Work<Values>> {
        let position = position.reversi()?;
        let mut work = engine::assess(position);
        Some(Box::new(move || {
            work().map(|found| {
                let (choice, after) = (found.choice, evaluation(&found, &position));
                let moves = choice.map(|choice| MoveValue { played: choice.into(), after: after.clone() });
                Values { position: after, moves: moves.into_iter().collect() }
            })
        }))
    }

    fn notes(&self) -> Vec<Note> {
        let rule = self.start.rule();
        if self.start != reversi::Position::start(rule) {
            return Vec::new();
        }
        let WipeOut::Forced { side, turn, line } = wipe_out::check(rule, wipe_out::QUICK_NODES) else {
            return Vec::new();
        };
        let komi_against = if side == Side::Black { rule.komi } else { -rule.komi };
        let line = line.plies().iter().map(|ply| ply.played.into()).collect();
        // Even the quickest wipe-out leads by six discs.
        vec![Note::WipeOut { seat: seat(side), turn: turn.into(), line, wins: komi_against < 6.0 }]
    }
}

async fn values(position: reversi::Position, depth: Depth, pace: &Pace) -> Values {
    let (all_exact, estimator) =
        if depth == Depth::Quick { (ALL_EXACT_QUICK, level(8)) } else { (ALL_EXACT_FULL, level(9)) };
    let judge = |position: reversi::Position, exactly: bool| {
        let solving = exactly.then(|| engine::solve(position, Seed(0)).ok()).flatten();
        solving.unwrap_or_else(|| engine::choose(position, estimator, Seed(0)))
    };
    let Some(side) = position.side() else {
        return Values::without_moves(evaluation(&pace.run(judge(position, true)).await, &position));
    };
    let (exactly, legal) = (openness(&position) <= all_exact, position.moves().collect::<Vec<_>>());
    // Somewhat further from the end, the best move can still be proven, though not all the others.
    let best_alone = (depth == Depth::Full && !exactly).then(|| engine::solve(position, Seed(0)).ok()).flatten();
    let step = if best_alone.is_some() { 0.2 } else { 1.0 } / legal.len() as f64;
    let mut moves = Vec::new();
    for (index, played) in legal.into_iter().enumerate() {
        let next = position.play(played).expect("a legal move");
        let found =
            pace.part(index as f64 * step..(index + 1) as f64 * step, run_engine(judge(next, exactly), pace)).await;
        moves.push(MoveValue { played: played.into(), after: evaluation(&found, &next) });
    }
    let Some(work) = best_alone else { return Values::of_moves(seat(side), moves) };
    let found = pace.part(0.2..1.0, pace.run(work)).await;
    let (proven, best) = (evaluation(&found, &position), found.choice.map(Into::into));
    let place = moves.iter().position(|value| Some(value.played) == best).expect("a legal move");
    moves.swap(0, place);
    moves[0].after = proven.clone();
    for value in moves.iter_mut().filter(|value| value.after.seats[seat(side)] > proven.seats[seat(side)]) {
        value.after.seats.clone_from(&proven.seats);
    }
    Values { position: proven, ..Values::of_moves(seat(side), moves) }
}
