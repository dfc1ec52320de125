//! How games between some players end.

use crate::graph::{Budget, Graph, Solved, Strategy};
use crate::{Player, search, tuned};
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::Work;
use asobi_common::{Problem, Result, problem};
use asobi_rules::{Seats, Spec};

/// The nodes that [`odds`] searches before it gives up: about fifteen seconds.
const SEARCH_NODES: u64 = 200_000_000;
/// A game whose graph would be larger than this, such as Connect Four on 7×5, is only searched for a short forced win.
const SEARCHABLE: Budget = Budget(20_000_000_000_000);
const GLANCE_NODES: u64 = 2_000_000;

/// How games end, calculated or sampled.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Each seat's expected part of the game's one point.
    pub share: Vec<f64>,
    /// Each seat's chance of being among the winners of a game that is not drawn.
    pub wins: Vec<f64>,
    /// The chance of a draw.
    pub draw: f64,
    /// The winners, if they are calculated to be the same in every game. In a draw they are all the seats.
    pub certain: Option<Seats>,
    /// The mean length, passes and rests included, unless only the result was worked out.
    pub mean_turns: Option<f64>,
    /// How many games were played to find this, or none if it was calculated.
    pub games: Option<u32>,
}

impl Odds {
    /// Calculated odds, from the chance of each set of winners.
    pub(crate) fn of_endings(seats: usize, endings: impl Iterator<Item = (Seats, f64)>) -> Self {
        let (mut share, mut wins, mut draw) = (vec![0.0; seats], vec![0.0; seats], 0.0);
        let possible: Vec<_> = endings.filter(|&(_, chance)| chance > 0.0).collect();
        // Dividing by the total keeps rounding errors from making a certain result 0.999….
        let total: f64 = possible.iter().map(|(_, chance)| chance).sum();
        for &(winners, chance) in &possible {
            winners.iter().for_each(|seat| share[seat] += chance / total * winners.share(seat));
            match winners == Seats::all(seats) {
                true => draw += chance / total,
                false => winners.iter().for_each(|seat| wins[seat] += chance / total),
            }
        }
        let certain = if let [(winners, _)] = possible[..] { Some(winners) } else { None };
        Self { share, wins, draw, certain, mean_turns: None, games: None }
    }

    /// The odds of a game whose winners are known.
    pub(crate) fn certain(seats: usize, winners: Seats) -> Self {
        Self::of_endings(seats, [(winners, 1.0)].into_iter())
    }

    /// Whether they were calculated.
    pub fn is_exact(&self) -> bool {
        self.games.is_none()
    }

    /// The seats that win least and most often.
    pub fn extremes(&self) -> (usize, usize) {
        let (seats, by_wins) = (0..self.wins.len(), |a: &usize, b: &usize| self.wins[*a].total_cmp(&self.wins[*b]));
        (seats.clone().min_by(by_wins).unwrap_or(0), seats.rev().max_by(by_wins).unwrap_or(0))
    }

    /// How much more often the strongest seat wins than the weakest.
    pub fn gap(&self) -> f64 {
        let (weakest, strongest) = self.extremes();
        self.wins[strongest] - self.wins[weakest]
    }

    /// The standard error of the [`gap`](Self::gap), at the most. It is 0 if the odds were calculated.
    pub fn gap_error(&self) -> f64 {
        let (weakest, strongest) = self.extremes();
        let (won, lost) = (self.wins[weakest] + self.wins[strongest], 1.0 - self.draw);
        // Only games that one of the two seats wins and the other loses add to the error.
        let telling = won.min(2.0 * lost - won);
        self.games.map_or(0.0, |games| (telling.max(0.1) / f64::from(games.max(1))).sqrt())
    }
}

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
