//! Exact odds against a slow twin, published values and sampled games.

use crate::designs::{FAMILIES, specs};
use crate::{assert_near, noughts_and_crosses, pig, rule};
use asobi_analysis::{Player, Sampler, choose, odds};
use asobi_common::stats::{Seed, Series, Step};
use asobi_rules::{Log, Position, Replay, Seats, Spec, Turn};
use std::collections::HashMap;
use std::rc::Rc;

/// Each seat's share, then the chance of a draw, then the mean turns: by updating every position until nothing moves.
fn twin(spec: &Spec, players: &[Player]) -> Option<Vec<f64>> {
    let (seats, mut passes) = (spec.seats(), Log::default());
    let mut positions = vec![Position::start(spec, &mut passes)];
    let (mut numbers, mut moves) = (HashMap::from([(positions[0].fingerprint(), 0)]), Vec::new());
    while let Some(position) = positions.get(moves.len()).cloned() {
        let follow = |played| {
            let (mut next, mut log) = (position.clone(), Log::default());
            next.apply(played, &mut log);
            let number = *numbers.entry(next.fingerprint()).or_insert(positions.len());
            positions.extend((number == positions.len()).then_some(next));
            (number, f64::from(log.turns))
        };
        moves.push(position.legal().into_iter().map(follow).collect::<Vec<_>>());
        if positions.len() > 700 {
            return None;
        }
    }
    let mut values = vec![vec![0.0; seats + 2]; positions.len()];
    for _ in 0..3000 {
        let before = values.clone();
        for (here, moves) in moves.iter().enumerate().rev() {
            let weights = match positions[here].turn() {
                Turn::Over(winners) => {
                    let draw = f64::from(winners == Seats::all(seats));
                    values[here] = (0..seats).map(|seat| winners.share(seat)).chain([draw, 0.0]).collect();
                    continue;
                }
                Turn::Chance(_) => spec.dice().unwrap().chances().to_vec(),
                Turn::Seat(seat) => {
                    let slip = match players[seat] {
                        Player::Random => 1.0,
                        Player::Slip(share) => f64::from(share) / 1000.0,
                        _ => 0.0,
                    };
                    let best = moves.iter().map(|&(next, _)| values[next][seat]).fold(0.0, f64::max);
                    let ties: Vec<_> =
                        moves.iter().map(|&(next, _)| f64::from(values[next][seat] >= best - 1e-9)).collect();
                    ties.iter()
                        .map(|tie| slip / ties.len() as f64 + (1.0 - slip) * tie / ties.iter().sum::<f64>())
                        .collect()
                }
            };
            let part = |i: usize, &(next, turns): &(usize, f64)| values[next][i] + if i > seats { turns } else { 0.0 };
            values[here] = (0..seats + 2)
                .map(|i| moves.iter().zip(&weights).map(|(to, weight)| weight * part(i, to)).sum())
                .collect();
        }
        if values.concat().iter().zip(before.concat()).all(|(now, before)| (now - before).abs() < 1e-12) {
            values[0][seats + 1] += f64::from(passes.turns);
            return Some(values.swap_remove(0));
        }
    }
    None
}

#[test]
fn the_graph_agrees_with_plain_iteration() {
    let mut compared = [0; 3];
    for (family, count) in FAMILIES.into_iter().zip(&mut compared) {
        for (index, (spec, _)) in specs(family, 90).enumerate() {
            let kinds = [Player::Random, Player::Best, Player::Slip(300)];
            let mut players: Vec<_> = (0..spec.seats()).map(|seat| kinds[index / (seat + 1) % 3]).collect();
            // With cycles, three best players can have more than one equilibrium.
            if spec.dice().is_some() && spec.seats() > 2 {
                players[1..].fill(Player::Random);
            }
            let Some(want) = twin(&spec, &players) else { continue };
            let got = Step::finish(odds(&spec, &players)).unwrap();
            assert_near(&[got.share, vec![got.draw, got.mean_turns.unwrap()]].concat(), &want, 1e-6, (&spec, &players));
            *count += 1;
        }
    }
    assert!(compared.iter().all(|&count| count >= 10), "{compared:?}");
}

#[test]
fn known_values() {
    let random = Step::finish(odds(&noughts_and_crosses(), &[Player::Random; 2])).unwrap();
    assert_near(&[random.wins[0], random.draw], &[737.0 / 1260.0, 160.0 / 1260.0], 1e-12, "by enumeration");
    // Neller and Presser, "Optimal Play of the Dice Game Pig", UMAP Journal 25(1), 2004.
    assert_near(&Step::finish(odds(&pig(100), &[Player::Best; 2])).unwrap().share, &[0.5306, 0.4694], 5e-5, "Pig");
}

#[test]
fn a_game_beyond_the_graph_is_searched_for_its_result_alone() {
    let spec = rule!("family": "board", "rows": vec!["....."; 5], "line": 3);
    let searched = Step::finish(odds(&spec, &[Player::Best; 2])).unwrap();
    assert_eq!((searched.certain, searched.mean_turns), (Some(Seats::only(0)), None));
}

#[test]
fn a_hopeless_game_is_refused_in_its_first_slice() {
    let gomoku = rule!("family": "board", "rows": vec![".".repeat(15); 15], "line": 5);
    let race = rule!("family": "race", "length": 200, "dice": "1D6", "seats": 6);
    for (spec, player) in [(&gomoku, Player::Random), (&race, Player::Best)] {
        let Step::Done(refusal) = odds(spec, &vec![player; spec.seats()])() else { panic!("{spec} was attempted") };
        assert_eq!(refusal.unwrap_err().code(), "game-too-large");
    }
    // Best play is first searched, briefly, for a short forced win.
    let mut searching = odds(&gomoku, &[Player::Best; 2]);
    assert!((0..30).any(|_| matches!(searching(), Step::Done(Err(_)))));
    let sampler = Rc::new(Sampler::new(&gomoku, &[Player::Best; 2]).unwrap());
    let tally = Series::new(sampler.clone(), 5).run(Seed(1));
    assert_eq!(sampler.odds(&tally).unwrap_err().code(), "game-too-large");
}

#[test]
fn sampled_games_agree_with_the_odds() {
    let three = rule!("family": "stones", "piles": [3, 4], "take": "1-3", "seats": 3, "dice": "1D4");
    let cases = [
        (pig(12), vec![Player::Best, Player::Random]),
        (noughts_and_crosses(), vec![Player::Perfect(400), Player::Slip(200)]),
        (three, vec![Player::Strong, Player::Random, Player::Best]),
    ];
    for (spec, players) in cases {
        let sampler = Rc::new(Sampler::new(&spec, &players).unwrap());
        let sampled = sampler.odds(&Series::new(sampler.clone(), 20_000).run(Seed(1))).unwrap();
        let exact = Step::finish(odds(&spec, &players)).unwrap();
        assert_near(&sampled.wins, &exact.wins, 0.012, &spec);
        assert_near(&[sampled.mean_turns.unwrap() / exact.mean_turns.unwrap()], &[1.0], 0.02, &spec);
    }
}

#[test]
fn the_strong_robot_wins_by_the_short_way() {
    // c1 wins at once. Other moves win too, but later, and the best player picks among them all.
    let game = Replay::new(&noughts_and_crosses(), &["a1", "a2", "b1", "c3"]).unwrap();
    let moves = |player| {
        let chosen =
            |seed| Step::finish(choose(game.position(), &[player; 2], Seed(seed).stream(0))).unwrap().to_string();
        (0..30).map(chosen).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(moves(Player::Strong), ["c1".to_owned()].into());
    assert!(moves(Player::Best).len() > 1);
}

#[test]
fn a_player_is_refused_in_a_game_that_is_not_its_own() {
    for player in [Player::Mod4, Player::parse("7").unwrap()] {
        let refusal = Step::finish(choose(&noughts_and_crosses().start(), &[player; 2], Seed(1).stream(0)));
        assert_eq!(refusal.unwrap_err().code(), "player-not-here");
    }
}

#[test]
fn every_player_reads_back_from_its_spelling() {
    let others =
        [Player::Aim(2), Player::Slip(125), Player::Perfect(0), Player::Perfect(300), Player::parse("１０").unwrap()];
    for player in Player::PLAIN.into_iter().chain(Player::ROBOTS).chain(others) {
        assert_eq!(Player::parse(&player.spelling()), Ok(player));
    }
}
