//! What holds of every game of every family.

use crate::designs::{FAMILIES, specs};
use asobi_common::stats::Seed;
use asobi_rules::{Design, Move, Replay, Seats, Spec, Turn};
use std::collections::{BTreeMap, BTreeSet};

#[test]
fn random_games_end_and_replay() {
    for (spec, mut random) in FAMILIES.into_iter().flat_map(|family| specs(family, 150)) {
        let mut game = Replay::start(&spec);
        while let Some(chosen) = game.position().random_move(&mut random) {
            let (position, legal) = (game.position(), game.position().legal());
            assert!(legal.contains(&chosen), "{spec}");
            assert_eq!(legal.iter().collect::<BTreeSet<_>>().len(), legal.len(), "{spec}");
            assert_eq!(matches!(position.turn(), Turn::Chance(_)), matches!(chosen, Move::Roll(_)), "{spec}");
            assert!(position.turn().seat().unwrap() < spec.seats() && game.plies().len() < 100_000, "{spec}");
            // Moves that were legal earlier are the likeliest to be let through by mistake.
            for other in game.plies().iter().rev().take(3).map(|ply| ply.played).chain([chosen, Move::Stop]) {
                assert_eq!(position.allows(other), legal.contains(&other), "{spec}: {other}");
            }
            assert_eq!(game.play(&chosen.to_string()).unwrap().played, chosen, "{spec}");
        }
        let Turn::Over(winners) = game.position().turn() else { panic!("{spec} stopped early") };
        assert!(winners != Seats::NONE && winners <= Seats::all(spec.seats()), "{spec}");
        assert_eq!(game.position().legal(), [], "{spec}");
        let words: Vec<String> = game.plies().iter().map(|ply| ply.played.to_string()).collect();
        assert_eq!(Replay::new(&spec.to_string().parse().unwrap(), &words).unwrap(), game);
        assert_eq!(game.play("a1").unwrap_err().code(), "move-after-end");
    }
}

/// Holds each family's fast playouts to the plain rules.
#[test]
fn playouts_have_the_odds_of_games_played_move_by_move() {
    const GAMES: u32 = 400;
    for (spec, mut random) in FAMILIES.into_iter().flat_map(|family| specs(family, 40)) {
        let mut from = spec.start();
        for _ in 0..spec.seats() {
            from = from.random_move(&mut random).map_or(from.clone(), |chosen| from.after(chosen));
        }
        let measures = |winners: Seats, turns: u32| [winners.share(0), winners.share(1), f64::from(turns)];
        let (mut fast, mut plain) = (Vec::new(), Vec::new());
        from.play_out(GAMES, &mut random, &mut |outcome| fast.push(measures(outcome.winners, outcome.turns)));
        for _ in 0..GAMES {
            let (mut position, mut log) = (from.clone(), Default::default());
            while let Some(chosen) = position.random_move(&mut random) {
                position.apply(chosen, &mut log);
            }
            let Turn::Over(winners) = position.turn() else { unreachable!() };
            plain.push(measures(winners, log.turns));
        }
        assert_eq!(fast.len(), plain.len());
        for measure in 0..3 {
            let gaps: Vec<f64> = fast.iter().zip(&plain).map(|(fast, plain)| fast[measure] - plain[measure]).collect();
            let (sum, squares): (f64, f64) = (gaps.iter().sum(), gaps.iter().map(|gap| gap * gap).sum());
            assert!(sum.abs() <= 4.5 * squares.sqrt(), "{spec}: measure {measure} differs by {sum}");
        }
    }
}

#[test]
fn designs_survive_json_and_links_whether_or_not_they_are_accepted() {
    for (family, number) in FAMILIES.into_iter().flat_map(|family| (0..200).map(move |number| (family, number))) {
        let design = family(&mut Seed(2).stream(number));
        let link = design.to_string();
        assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"*-._".contains(&byte)), "{link}");
        assert_eq!(link.parse::<Design>().unwrap(), design);
        assert_eq!(serde_json::from_str::<Design>(&serde_json::to_string(&design).unwrap()).unwrap(), design);
        match design.check() {
            Ok(spec) => assert_eq!(Spec::from_json(spec.design().to_json()).unwrap(), spec),
            Err(problem) => assert!(problem.field().is_some(), "{link}"),
        }
    }
}

#[test]
fn different_positions_have_different_fingerprints() {
    for (spec, mut random) in FAMILIES.into_iter().flat_map(|family| specs(family, 20)) {
        let mut seen = BTreeMap::new();
        for _ in 0..20 {
            let mut position = spec.start();
            while let Some(chosen) = position.random_move(&mut random) {
                position = position.after(chosen);
                assert_eq!(*seen.entry(position.fingerprint()).or_insert_with(|| position.clone()), position, "{spec}");
            }
        }
    }
}
