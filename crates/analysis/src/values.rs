//! What a position and each of its moves are worth when everyone plays well from there on.

use crate::graph::{Budget, Solved};
use crate::robot::Robot;
use crate::tuned::{self, Tuned};
use crate::{Depth, Evaluation, MoveValue, Unit, Values, search};
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Seed, Work};
use asobi_rules::{Position, Spec, Turn};
use std::rc::Rc;

/// The value of a position and of each legal move: exact where that is within reach, and estimated elsewhere.
pub fn values(position: &Position, depth: Depth) -> Work<Values> {
    let position = position.clone();
    sliced(async move |pace| {
        let mut judge = pace.part(0.0..0.3, Judge::new(position.spec(), pace)).await;
        pace.part(0.3..1.0, judge.values(&position, depth, pace)).await
    })
}

/// Evaluates positions of one game, keeping what it has solved.
pub(crate) struct Judge {
    pub tuned: Option<Box<dyn Tuned>>,
    solved: Option<Rc<Solved>>,
}

/// What may be spent on one position.
struct PositionBudget {
    graph: Budget,
    search_nodes: u64,
    robot_nodes: u64,
}

const QUICK: PositionBudget = PositionBudget { graph: Budget(1_000_000), search_nodes: 200_000, robot_nodes: 300_000 };
const FULL: PositionBudget =
    PositionBudget { graph: Budget(30_000_000), search_nodes: 8_000_000, robot_nodes: 3_000_000 };
/// The random games that estimate a position where the dice are next.
const PLAYOUTS: u32 = 400;

impl Judge {
    pub async fn new(spec: &Spec, pace: &Pace) -> Self {
        let tuned = tuned::of(spec);
        let solved = match (&tuned, Unit::of(spec)) {
            (_, Unit::Discs) => None,
            (Some(_), _) => Solved::game(spec, Budget::QUICK, pace).await,
            (None, _) => Solved::game(spec, Budget::FULL, pace).await,
        };
        Self { tuned, solved }
    }

    pub async fn values(&mut self, position: &Position, depth: Depth, pace: &Pace) -> Values {
        if let Some(values) = self.look_up(position) {
            return values;
        }
        if let Some(tuned) = &self.tuned
            && let Some(values) = tuned.values(position, depth, pace).await
        {
            return values;
        }
        let budgets = if depth == Depth::Quick { QUICK } else { FULL };
        let roots = [position.clone()];
        if let Some(solved) = pace.part(0.0..0.2, Solved::from(&roots, budgets.graph, pace)).await {
            self.solved = Some(Rc::new(solved));
            return self.look_up(position).expect("the root of the graph");
        }
        let Turn::Seat(seat) = position.turn() else { return Values::without_moves(by_playouts(position, pace).await) };
        let robot = Robot::with_nodes(budgets.robot_nodes);
        let mut moves = pace.part(0.2..0.6, robot.values(position, &mut Seed(0).stream(0), pace)).await;
        if search::applies(position.spec()) {
            moves = Values::of_moves(seat, moves).moves;
            pace.part(0.6..1.0, prove(position, &mut moves, budgets.search_nodes, pace)).await;
        }
        let mut values = Values::of_moves(seat, moves);
        // Nothing beats a proven win, whatever the other moves are worth.
        values.position.exact |= values.moves[0].after.exact && values.position.seats[seat] == 1.0;
        values
    }

    /// The mean over the rolls, for a position that the graph does not list.
    fn before_a_roll(&self, position: &Position) -> Option<Values> {
        let (solved, Turn::Chance(_)) = (self.solved.as_ref()?, position.turn()) else { return None };
        let mut seats = vec![0.0; position.spec().seats()];
        for (roll, chance) in position.legal().into_iter().zip(position.spec().dice()?.chances()) {
            let shares = solved.best.shares(&solved.graph, solved.graph.find(&position.after(roll))?);
            seats.iter_mut().zip(shares).for_each(|(sum, share)| *sum += chance * share);
        }
        Some(Values::without_moves(Evaluation { seats, exact: true }))
    }

    fn look_up(&self, position: &Position) -> Option<Values> {
        let solved = self.solved.as_ref()?;
        let graph = &solved.graph;
        let Some(node) = graph.find(position) else { return self.before_a_roll(position) };
        let evaluate = |node: usize| Evaluation { seats: solved.best.shares(graph, node).to_vec(), exact: true };
        let Turn::Seat(seat) = position.turn() else { return Some(Values::without_moves(evaluate(node))) };
        let (legal, quickest) = (position.legal(), solved.by_length().choices(graph, node));
        let others = (0..legal.len()).filter(|index| quickest.binary_search(index).is_err());
        let value =
            |index: usize| MoveValue { played: legal[index], after: evaluate(graph.successors(node)[index] as usize) };
        Some(Values::of_moves(seat, quickest.iter().copied().chain(others).map(value).collect()))
    }
}

/// Replaces estimates by searched results, most promising move first, until a search runs out of nodes.
async fn prove(position: &Position, moves: &mut [MoveValue], nodes: u64, pace: &Pace) {
    let (mut search, count) = (search::Search::new(nodes), moves.len() as f64);
    for (index, value) in moves.iter_mut().enumerate().filter(|(_, value)| !value.after.exact) {
        let next = position.after(value.played);
        let stretch = index as f64 / count..(index + 1) as f64 / count;
        let Some(winners) = pace.part(stretch, search.winners(&next, pace)).await else { return };
        value.after = Evaluation::won_by(winners, 2);
    }
}

async fn by_playouts(position: &Position, pace: &Pace) -> Evaluation {
    let (mut seats, mut generator) = (vec![0.0; position.spec().seats()], Seed(0).stream(0));
    for game in 0..PLAYOUTS {
        let mut turns = 0;
        position.play_out(1, &mut generator, &mut |outcome| {
            turns = outcome.turns;
            outcome.winners.iter().for_each(|seat| seats[seat] += outcome.winners.share(seat) / f64::from(PLAYOUTS));
        });
        if pace.spend(turns.into()) {
            pace.pause(f64::from(game) / f64::from(PLAYOUTS)).await;
        }
    }
    Evaluation { seats, exact: false }
}
