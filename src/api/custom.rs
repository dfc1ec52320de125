//! Requests about any game: a user's own rule, and the verdict on any lab's.

use super::request::Given;
use super::{Job, Reply, Request, spec};
use crate::labs::verdict::{Card, Repaired};
use asobi_analysis::balance::Balance;
use asobi_analysis::verdict::{Fairness, Longest};
use asobi_analysis::{self as analysis, Depth, Odds, Player, Sampler, Verdict};
use asobi_common::input::choice;
use asobi_common::stats::{Seed, Series, Work};
use asobi_common::{Result, problem};
use asobi_rules::{MAX_SEATS, Replay, Spec, Turn};
use serde_json::{Value, json};
use std::rc::Rc;

/// The most moves and rolls in one request.
const MAX_MOVES: usize = 100_000;

fn game(request: &mut Request) -> Result<Replay> {
    let spec = spec::custom(request)?;
    let moves = request.optional("moves", |given| given.list(0..=MAX_MOVES, |played| Ok(played.typed())))?;
    Replay::new(&spec, &moves.unwrap_or_default())
}

fn player(given: Given) -> Result<Player> {
    Player::parse(&given.typed())
}

fn players(given: Given, spec: &Spec) -> Result<Vec<Player>> {
    let players = given.list(2..=MAX_SEATS, player)?;
    analysis::check_line_up(spec, &players).map(|()| players)
}

fn depth(request: &mut Request) -> Result<Depth> {
    let given = request.optional("depth", |given| choice(given.text()?, &["quick", "full"]))?;
    Ok(if given == Some(0) { Depth::Quick } else { Depth::Full })
}

fn job<T: 'static>(mut work: Work<T>, reply: impl Fn(T) -> Result<Reply> + 'static) -> Job {
    Job::sliced(move || work().map(&reply))
}

fn odds_json(Odds { share, wins, draw, mean_turns, games, .. }: &Odds) -> Value {
    json!({ "share": share, "wins": wins, "draw": draw, "meanTurns": mean_turns, "exact": games.is_none(), "games": games })
}

pub fn play(request: &mut Request) -> Result<Job> {
    let game = game(request)?;
    let turn = game.position().turn();
    let shares =
        |winners: asobi_rules::Seats| (0..game.spec().seats()).map(|seat| winners.share(seat)).collect::<Vec<_>>();
    Ok(Job::ready(&json!({
        "turn": turn.seat(),
        "rolls": matches!(turn, Turn::Chance(_)),
        "legal": game.position().legal().iter().map(ToString::to_string).collect::<Vec<_>>(),
        "share": if let Turn::Over(winners) = turn { Some(shares(winners)) } else { None },
        "turns": game.turns(),
    })))
}

pub fn solve(request: &mut Request) -> Result<Job> {
    let game = game(request)?;
    let (spec, position) = (game.spec(), game.position());
    let line_up = request.optional("players", |given| players(given, spec))?;
    let (mover, seed) = (request.optional("player", player)?, request.seed()?);
    match (line_up, mover) {
        (Some(players), None) if game.plies().is_empty() => {
            Ok(job(analysis::odds(spec, &players), |odds| Ok(Reply::of(&odds_json(&odds?)))))
        }
        (None, Some(player)) => {
            let seat = position.turn().seat().ok_or_else(|| problem!("game-over").in_field("moves"))?;
            let mut players = vec![Player::Best; spec.seats()];
            players[seat] = player;
            let generator = seed.stream(game.plies().len() as u32);
            Ok(job(analysis::choose(position, &players, generator), move |chosen| {
                let chosen = chosen.map_err(|problem| problem.in_field("player"))?;
                Ok(Reply::of(&json!({ "move": chosen.to_string(), "seed": seed })))
            }))
        }
        (None, None) => Ok(job(analysis::values(position, depth(request)?), |values| {
            let value = |value: &analysis::MoveValue| json!({ "move": value.played.to_string(), "value": value.after.seats, "exact": value.after.exact });
            let (position, moves) = (values.position, values.moves.iter().map(value).collect::<Vec<_>>());
            Ok(Reply::of(&json!({ "value": position.seats, "exact": position.exact, "moves": moves })))
        })),
        _ => Err(problem!("players-or-player").in_field("players")),
    }
}

pub fn simulate(request: &mut Request) -> Result<Job> {
    let spec = spec::custom(request)?;
    let sampler = Rc::new(Sampler::new(&spec, &request.required("players", |given| players(given, &spec))?)?);
    let (series, seed) = (Series::new(sampler.clone(), request.games()?), request.seed()?);
    Ok(Job::sampled_or_refused(vec![series], seed, move |tallies| {
        let mut reply = odds_json(&sampler.odds(&tallies[0]).map_err(|problem| problem.in_field("players"))?);
        reply["seed"] = seed.0.into();
        Ok(Reply::of(&reply))
    }))
}

pub fn check(request: &mut Request) -> Result<Job> {
    let spec = spec::of_any_game(request)?;
    Ok(job(analysis::verdict(&spec, depth(request)?), move |verdict| Ok(Reply::of(&verdict_json(&spec, &verdict)))))
}

fn verdict_json(spec: &Spec, verdict: &Verdict) -> Value {
    let (fairness, seats): (_, Vec<usize>) = match verdict.fairness() {
        Fairness::Forced(winners) => ("forced", winners.iter().collect()),
        Fairness::NeverWins(seat) => ("neverWins", vec![seat]),
        Fairness::Lopsided(seat) => ("lopsided", vec![seat]),
        Fairness::Leaning(seat) => ("leaning", vec![seat]),
        Fairness::Trailing(seat) => ("trailing", vec![seat]),
        Fairness::MostlyDrawn => ("mostlyDrawn", Vec::new()),
        Fairness::Even => ("even", Vec::new()),
        Fairness::Unclear => ("unclear", Vec::new()),
    };
    let longest = match verdict.longest {
        Longest::Exactly(turns) => json!({ "turns": turns, "exact": true }),
        Longest::Seen(turns) => json!({ "turns": turns, "exact": false }),
        Longest::Unbounded => json!({ "turns": null, "exact": true }),
    };
    let card = Card::of(spec, verdict);
    json!({
        "random": odds_json(&verdict.random),
        "skilled": odds_json(&verdict.skilled),
        "slipping": verdict.slipping.as_ref().map(odds_json),
        "choicesMatter": verdict.choices_matter,
        "fairness": { "kind": fairness, "seats": seats },
        "skill": verdict.skill.map(|skill| json!({ "wins": skill.wins, "byLuck": skill.by_luck, "games": skill.games })),
        "longest": longest,
        "headline": card.headline,
        "notes": card.notes,
    })
}

/// The page's own form of [`check`].
pub fn card(request: &mut Request) -> Result<Job> {
    let spec = spec::custom(request)?;
    Ok(job(analysis::verdict(&spec, depth(request)?), move |verdict| Ok(Reply::of(&Card::of(&spec, &verdict)))))
}

pub fn balance(request: &mut Request) -> Result<Job> {
    let spec = spec::of_any_game(request)?;
    // Like a verdict, the advice on a rule is the same each time it is asked for.
    let seed = request.given_seed()?.unwrap_or(Seed(0));
    let search = Balance::new(&spec, seed);
    Ok(Job::sampled_then(search.series(), seed, move |tallies| {
        let (spec, mut work) = (spec.clone(), Rc::clone(&search).finish(tallies));
        Box::new(move || work().map(|repairs| Reply::of(&Repaired::of(&spec, repairs))))
    }))
}
