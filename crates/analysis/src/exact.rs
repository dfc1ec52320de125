//! Works out the odds of a line-up, by the graph, a tuned solver or a search.

use crate::graph::{Budget, Graph, Solved, Strategy};
use crate::{Odds, Player, search, tuned};
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::Work;
use asobi_common::{Problem, Result, problem};
use asobi_rules::Spec;

/// The nodes that [`odds`] searches before it gives up: about fifteen seconds.
const SEARCH_NODES: u64 = 200_000_000;
/// A game whose graph would be larger than this, such as Connect Four on 7×5, is only searched for a short forced win.
const SEARCHABLE: Budget = Budget(20_000_000_000_000);
const GLANCE_NODES: u64 = 2_000_000;

/// The exact odds of a line-up, or a refusal if the game is too large or a player is a robot that guesses.
pub fn odds(spec: &Spec, players: &[Player]) -> Work<Result<Odds>> {
    let (spec, players) = (spec.clone(), players.to_vec());
    sliced(async move |pace| {
        check_line_up(&spec, &players)?;
        // Nim's own players are only in its table, which knows no others.
        let needs_table = !players.iter().all(|&player| plays_any_game(player));
        let is_unknown =
            |player: &&Player| matches!(player, Player::Easy | Player::Normal) || (needs_table && !player.plays_nim());
        if let Some(unknown) = players.iter().find(is_unknown) {
            return Err(problem!("player-not-exact", player = unknown.spelling()));
        }
        if let Some(odds) = on_graph(&spec, &players, Budget::FULL, pace).await {
            return Ok(odds);
        }
        beyond_graph(&spec, &players, SEARCH_NODES, pace).await.ok_or_else(too_large)
    })
}

pub(crate) fn too_large() -> Problem {
    problem!("game-too-large")
}

/// Refuses a line-up of the wrong length, or with a player that belongs to another game.
pub fn check_line_up(spec: &Spec, players: &[Player]) -> Result<()> {
    if players.len() != spec.seats() {
        return Err(problem!("players-count", seats = spec.seats()));
    }
    (0..players.len()).try_for_each(|seat| check_seat(spec, players, seat))
}

pub(crate) fn check_seat(spec: &Spec, players: &[Player], seat: usize) -> Result<()> {
    match tuned::of(spec) {
        _ if plays_any_game(players[seat]) => Ok(()),
        Some(tuned) => tuned.check(players, seat),
        None => Err(tuned::not_here(players[seat])),
    }
}

fn plays_any_game(player: Player) -> bool {
    matches!(player, Player::Random | Player::Best | Player::Slip(_) | Player::Perfect(_))
        || Player::ROBOTS.contains(&player)
}

pub(crate) async fn on_graph(spec: &Spec, players: &[Player], budget: Budget, pace: &Pace) -> Option<Odds> {
    if players.iter().all(|&player| player == Player::Random) {
        let graph = pace.part(0.0..0.6, Graph::build(&[spec.start()], budget, pace)).await?;
        return pace.part(0.6..1.0, graph.odds_of(spec, &Strategy::random(), budget, pace)).await;
    }
    if !players.iter().all(|&player| plays_any_game(player)) {
        return None;
    }
    let solved = pace.part(0.0..0.7, Solved::game(spec, budget, pace)).await?;
    let strategy = pace.part(0.7..0.85, solved.strategy(players, budget, pace)).await?;
    pace.part(0.85..1.0, solved.graph.odds_of(spec, &strategy, budget, pace)).await
}

/// The result alone, from a tuned solver or from a search of at most `nodes` nodes.
pub(crate) async fn beyond_graph(spec: &Spec, players: &[Player], nodes: u64, pace: &Pace) -> Option<Odds> {
    if let Some(tuned) = tuned::of(spec) {
        return tuned.odds(players, nodes, pace).await;
    }
    if !search::applies(spec) || !players.iter().all(|&player| player.is_faultless()) {
        return None;
    }
    let nodes = if SEARCHABLE.may_hold(&spec.start()) { nodes } else { nodes.min(GLANCE_NODES) };
    Some(Odds::certain(spec.seats(), search::solve(&spec.start(), nodes, pace).await?))
}
