//! A graph with its best play, and a memory of the last one, so that a robot does not solve its game at every move.

use super::{Budget, Graph, Strategy, size};
use crate::Player;
use asobi_common::pace::Pace;
use asobi_rules::{Position, Seats, Spec};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A game in which best play is known at every position.
pub struct Solved {
    /// The positions.
    pub graph: Graph,
    /// Every seat plays its best.
    pub best: Strategy,
    by_length: OnceCell<Strategy>,
}

/// A game, the budget that it was given, and what came of it.
type Attempt = (Spec, u64, Option<Rc<Solved>>);

thread_local! {
    /// It only saves time: every answer is the one that the same budget would give afresh.
    static LAST: RefCell<Option<Attempt>> = const { RefCell::new(None) };
}

/// Frees the last solved game, to make room for another large graph.
pub(super) fn forget() {
    LAST.set(None);
}

impl Solved {
    /// Solves the game from these positions on, if the budget allows. See [`Graph::build`].
    pub async fn from(roots: &[Position], budget: Budget, pace: &Pace) -> Option<Self> {
        let graph = pace.part(0.0..0.5, Graph::build(roots, budget, pace)).await?;
        let players = vec![Player::Best; graph.seats];
        let best = pace.part(0.5..1.0, Strategy::best_replies(&graph, &players, None, budget, pace)).await?;
        Some(Self { graph, best, by_length: OnceCell::new() })
    }

    /// Solves the whole game, if the budget allows.
    pub async fn game(spec: &Spec, budget: Budget, pace: &Pace) -> Option<Rc<Self>> {
        let start = spec.start();
        let limit = budget.for_estimate(size::estimate(&start));
        match LAST.with_borrow(|last| last.clone().filter(|last| last.0 == *spec)) {
            Some((.., Some(solved))) => {
                return (solved.graph.size <= limit && solved.best.visits <= budget.visits()).then_some(solved);
            }
            Some((_, tried, None)) if tried >= budget.0 => return None,
            _ => forget(),
        }
        let solved = Self::from(&[start], budget, pace).await.map(Rc::new);
        LAST.set(Some((spec.clone(), budget.0, solved.clone())));
        solved
    }

    /// Best play that wins by the shortest way and loses by the longest.
    pub fn by_length(&self) -> &Strategy {
        self.by_length.get_or_init(|| self.best.by_length(&self.graph))
    }

    /// How a line-up plays. Those who know the others' methods take any robot to play its best.
    pub async fn strategy(&self, players: &[Player], budget: Budget, pace: &Pace) -> Option<Strategy> {
        let strong: Seats = (0..players.len()).filter(|&seat| players[seat] == Player::Strong).collect();
        let given = if strong == Seats::NONE {
            self.best.clone()
        } else {
            self.best.mixed(&self.graph, self.by_length(), strong)
        };
        let never_errs = |player: &Player| *player != Player::Random && player.slip_chance() == 0.0;
        // Against faultless play, best play is already the best reply.
        if !players.iter().any(|player| player.looks_ahead()) || players.iter().all(never_errs) {
            return Some(given.with_slips(players));
        }
        Strategy::best_replies(&self.graph, players, Some(&given), budget, pace).await
    }
}
