//! Finds how each player can be played in a game, for one move or for many games.

use crate::exact::{check_seat, too_large};
use crate::graph::{Budget, Solved};
use crate::playout::Agent;
use crate::robot::{self, Robot};
use crate::values::Judge;
use crate::{Depth, Player, tuned};
use asobi_common::Result;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Generator, Work};
use asobi_rules::{Move, Position, Seats, Spec, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::rc::Rc;

/// The move of the seat whose turn it is, or a fair roll if the dice are next. The game must not be over.
///
/// The other seats' players matter only to one that knows their methods. It takes any that it does not know, such as
/// a robot, to play its best.
pub fn choose(position: &Position, players: &[Player], mut generator: Generator) -> Work<Result<Move>> {
    let (position, players) = (position.clone(), players.to_vec());
    sliced(async move |pace| {
        let Turn::Seat(seat) = position.turn() else {
            return Ok(position.random_move(&mut generator).expect("the game is not over"));
        };
        check_seat(position.spec(), &players, seat)?;
        match pace.part(0.0..0.5, agents(position.spec(), &players, Seats::only(seat), pace)).await {
            Ok(agents) => Ok(pace.part(0.5..1.0, agents[seat].choose(&position, &mut generator, pace)).await),
            Err(problem) => late_in_the_game(&position, players[seat], &mut generator, pace).await.ok_or(problem),
        }
    })
}

/// A best move where the rest of a game can be solved, though the whole cannot.
async fn late_in_the_game(position: &Position, player: Player, generator: &mut Generator, pace: &Pace) -> Option<Move> {
    if !matches!(player, Player::Best | Player::Slip(_) | Player::Perfect(_)) {
        return None;
    }
    let values = Judge::new(position.spec(), pace).await.values(position, Depth::Full, pace).await;
    let best = values.position.exact.then(|| values.best(position))?;
    if generator.random_bool(player.slip_chance()) {
        position.random_move(generator)
    } else {
        best.choose(generator).copied()
    }
}

/// An agent for each seat. Only the `needed` ones are made ready; the rest are random.
pub(crate) async fn agents(spec: &Spec, players: &[Player], needed: Seats, pace: &Pace) -> Result<Vec<Agent>> {
    let tuned = tuned::of(spec);
    let from_tuned = async |seat| tuned.as_ref()?.agent(players, seat, pace).await;
    let mut agents = vec![Agent::Random; spec.seats()];
    let mut on_graph = None;
    for seat in needed.iter() {
        // The labs' own players come first, which keeps their seeded games as they were.
        if players[seat] != Player::Strong
            && let Some(agent) = from_tuned(seat).await
        {
            agents[seat] = agent;
            continue;
        }
        agents[seat] = match players[seat] {
            Player::Random => Agent::Random,
            Player::Easy => Agent::Robot(Robot::new(robot::Level::Easy)),
            Player::Normal => Agent::Robot(Robot::new(robot::Level::Normal)),
            player => {
                // A small graph comes before a tuned solver because it also knows the short way.
                if on_graph.is_none() && tuned.is_some() {
                    on_graph = from_graph(spec, players, Budget::QUICK, pace).await;
                }
                let known = if on_graph.is_some() { on_graph.clone() } else { from_tuned(seat).await };
                if known.is_none() {
                    on_graph = from_graph(spec, players, Budget::FULL, pace).await;
                }
                let robot = || (player == Player::Strong).then(|| Agent::Robot(Robot::new(robot::Level::Strong)));
                known.or_else(|| on_graph.clone()).or_else(robot).ok_or_else(too_large)?
            }
        };
    }
    Ok(agents)
}

async fn from_graph(spec: &Spec, players: &[Player], budget: Budget, pace: &Pace) -> Option<Agent> {
    let solved = Solved::game(spec, budget, pace).await?;
    let strategy = solved.strategy(players, budget, pace).await?;
    Some(Agent::Guided(Rc::new(move |position, generator| {
        let node = solved.graph.find(position).expect("a position of the solved game");
        position.legal()[strategy.pick(&solved.graph, node, generator)]
    })))
}
