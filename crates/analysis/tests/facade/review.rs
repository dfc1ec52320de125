//! Move values, and the review of a game.

use crate::designs::{FAMILIES, specs};
use crate::{noughts_and_crosses, pig, rule};
use asobi_analysis::{Depth, Player, Unit, choose, review, values};
use asobi_common::stats::{Seed, Step};
use asobi_rules::{Move, Replay, Turn};

#[test]
fn each_seat_gets_its_costliest_move_beside_the_turning_move() {
    // b1 loses a drawn game, b3 lets the win go, and a2 loses again.
    let game = Replay::new(&noughts_and_crosses(), &["b2", "b1", "b3", "a2", "c3", "a1", "a3"]).unwrap();
    let found = Step::finish(review(&game));
    assert_eq!(found.plies.iter().map(|ply| ply.cost).collect::<Vec<_>>(), [0.0, 0.5, 0.5, 0.5, 0.0, 0.0, 0.0]);
    assert_eq!((found.turning, found.costliest), (Some(3), vec![Some(2), Some(3)]));
    assert!(found.positions.iter().all(|position| position.exact));
}

#[test]
fn an_unfinished_game_is_reviewed_and_rolls_are_nobodys_fault() {
    let found = Step::finish(review(&Replay::new(&pig(30), &["r2", "stop", "r1", "r6"]).unwrap()));
    assert_eq!(found.plies.iter().map(|ply| ply.best).collect::<Vec<_>>(), [None, Some(Move::Again), None, None]);
    assert_eq!((found.positions.len(), found.costliest), (5, vec![Some(1), None]));
}

#[test]
fn a_person_who_beats_a_robot_still_hears_of_their_blunder() {
    let mut game = Replay::start(&rule!("family": "reversi", "size": 4));
    // White, who wins by 8 with best play, starts with its worst move.
    while let Turn::Seat(seat) = game.position().turn() {
        let moves = Step::finish(values(game.position(), Depth::Quick)).moves;
        let errs = if seat == 1 { game.plies().len() < 2 } else { game.plies().len() > 1 };
        game.apply(moves[if errs { moves.len() - 1 } else { 0 }].played);
    }
    let found = Step::finish(review(&game));
    assert!(found.positions.last().unwrap().seats[1] > 0.0);
    assert_eq!(found.costliest[1], Some(1));
    assert_eq!(found.turning.map(|ply| game.plies()[ply].seat), Some(0));
}

#[test]
fn a_reversi_ending_is_valued_exactly_in_discs_and_an_opening_is_estimated() {
    let mut game = Replay::start(&rule!("family": "reversi"));
    assert_eq!(Unit::of(game.spec()), Unit::Discs);
    assert!(!Step::finish(values(game.position(), Depth::Quick)).position.exact);
    for ply in 0..43 {
        game.apply(Step::finish(choose(game.position(), &[Player::Normal; 2], Seed(1).stream(ply))).unwrap());
    }
    let (found, position) = (Step::finish(values(game.position(), Depth::Full)), game.position().reversi().unwrap());
    let solved = Step::finish(asobi_reversi::engine::solve(position, Seed(0)).unwrap());
    assert!(found.position.exact && found.moves.iter().all(|value| value.after.exact));
    assert_eq!(
        (found.position.seats[0], found.moves.len()),
        (solved.for_black(&position), game.position().legal().len())
    );
}

#[test]
fn a_win_in_a_large_game_is_proven() {
    let spec = rule!("family": "board", "rows": vec!["......."; 6], "line": 4, "place": "drop");
    let game = Replay::new(&spec, &["c6", "c5", "d6", "d5"]).unwrap();
    let found = Step::finish(values(game.position(), Depth::Quick));
    assert!(["b6", "e6"].contains(&found.moves[0].played.to_string().as_str()));
    assert_eq!((found.position.seats, found.position.exact), (vec![1.0, 0.0], true));
}

#[test]
fn any_game_can_be_played_by_robots_and_reviewed() {
    for (spec, mut generator) in FAMILIES.into_iter().flat_map(|family| specs(family, 5)) {
        let (mut game, players) = (Replay::start(&spec), [Player::Easy, Player::Normal].repeat(3));
        while game.position().turn().seat().is_some() && game.plies().len() < 4 {
            game.apply(game.position().random_move(&mut generator).unwrap());
            if game.position().turn().seat().is_some() {
                let chosen = Step::finish(choose(game.position(), &players[..spec.seats()], generator.clone()));
                game.play(&chosen.unwrap().to_string()).unwrap();
            }
        }
        let found = Step::finish(review(&game));
        assert_eq!((found.plies.len(), found.positions.len()), (game.plies().len(), game.plies().len() + 1));
        assert!(found.positions.iter().flat_map(|position| &position.seats).all(|value| value.is_finite()), "{spec}");
    }
}
