//! Robots on any rule.

#[path = "../../rules/tests/families/designs.rs"]
mod designs;

use asobi_analysis::MoveValue;
use asobi_analysis::robot::{Level, Robot};
use asobi_common::pace::sliced;
use asobi_common::stats::{Seed, Step};
use asobi_rules::{Move, Position, Replay, Spec, Turn};

const GOMOKU: &str = "board_line-5_rows-15.15.15.15.15.15.15.15.15.15.15.15.15.15.15";
const CONNECT_FOUR: &str = "board_line-4_place-drop_rows-7.7.7.7.7.7";
const PIG: &str = "race_length-100_dice-1d6_choice-push_bust-1";

fn position(rule: &str, moves: &str) -> Position {
    Replay::new(&rule.parse().unwrap(), &moves.split_whitespace().collect::<Vec<_>>()).unwrap().position().clone()
}

fn choose(robot: Robot, position: &Position, seed: u32) -> Move {
    let position = position.clone();
    Step::finish(sliced(async move |pace| robot.choose(&position, &mut Seed(seed).stream(0), pace).await))
}

fn values(robot: Robot, position: &Position) -> Vec<MoveValue> {
    let position = position.clone();
    Step::finish(sliced(async move |pace| robot.values(&position, &mut Seed(1).stream(0), pace).await))
}

/// The robot's share against one rival in all other seats, random if there is none, as it takes each seat in turn.
fn share(rule: &str, robot: Robot, rival: Option<Robot>, games: u32) -> f64 {
    let (spec, mut random) = (rule.parse::<Spec>().unwrap(), Seed(3).stream(0));
    let play = |game: u32| {
        let (seat, mut position) = (game as usize % spec.seats(), spec.start());
        for ply in 0.. {
            let player = match position.turn() {
                Turn::Over(winners) => return winners.share(seat),
                Turn::Seat(mover) => {
                    if mover == seat {
                        Some(robot)
                    } else {
                        rival
                    }
                }
                Turn::Chance(_) => None,
            };
            let random_move = || position.random_move(&mut random).unwrap();
            position =
                position.after(player.map_or_else(random_move, |player| choose(player, &position, game << 16 | ply)));
        }
        unreachable!()
    };
    (0..games).map(play).sum::<f64>() / f64::from(games)
}

#[test]
fn any_rule_gets_legal_repeatable_moves_and_a_value_for_each() {
    for (spec, mut random) in designs::FAMILIES.into_iter().flat_map(|family| designs::specs(family, 40)) {
        let mut position = spec.start();
        for seed in 0..12 {
            let Some(seat) = position.turn().seat() else { break };
            let robot = [Robot::with_nodes(0), Robot::new(Level::Easy), Robot::new(Level::Normal)][seed as usize % 3];
            let chosen = choose(robot, &position, seed);
            assert!(position.legal().contains(&chosen) && chosen == choose(robot, &position, seed), "{spec}");
            if position.turn() == Turn::Seat(seat) {
                let values = values(robot, &position);
                assert_eq!(values.iter().map(|value| value.played).collect::<Vec<_>>(), position.legal(), "{spec}");
                assert!(
                    values.iter().all(|value| (value.after.seats.iter().sum::<f64>() - 1.0).abs() < 1e-4),
                    "{spec}"
                );
            }
            position = position.after(position.random_move(&mut random).unwrap());
        }
    }
}

#[test]
fn every_level_takes_a_win_in_one_and_all_but_easy_block_one() {
    let (winning, losing) = (position(GOMOKU, "a1 h8 b2 i8 d4 j8 e5 k8"), position(GOMOKU, "a1 h8 b2 i9 d4 o1 e5"));
    for (level, seed) in
        [Level::Easy, Level::Normal, Level::Strong].into_iter().flat_map(|level| (0..10).map(move |seed| (level, seed)))
    {
        assert_eq!(choose(Robot::new(level), &winning, seed).to_string(), "c3");
        assert!(level == Level::Easy || choose(Robot::new(level), &losing, seed).to_string() == "c3");
    }
}

#[test]
fn a_good_robot_blocks_an_open_three_and_makes_an_open_four() {
    let robot = Robot::with_nodes(300_000);
    for (moves, good) in [
        ("h8 a1 i8 a5 j8", &["g8", "k8"][..]),
        ("h8 a1 i9 a5 k11", &["g7", "j10", "l12"]),
        ("h8 a1 i9 a5 k11 o1", &["j10"]),
    ] {
        for seed in 0..3 {
            assert!(good.contains(&&*choose(robot, &position(GOMOKU, moves), seed).to_string()), "{moves}");
        }
    }
}

#[test]
fn strong_wins_by_the_short_way() {
    // Eleven stones go in an odd number of odd takes, so every move wins.
    let position = position("stones_piles-11_take-1*2c3*2c5", "");
    assert!((0..5).all(|seed| choose(Robot::new(Level::Strong), &position, seed).to_string() == "a5"));
}

#[test]
fn each_level_beats_the_one_below() {
    let (easy, normal) = (Robot::new(Level::Easy), Robot::new(Level::Normal));
    for (rule, games, least) in [
        (CONNECT_FOUR, 30, 0.75),
        ("board_place-flank_seats-3_rows-6.6.1abc2.1cab2.6.x4x", 30, 0.45),
        ("stones_piles-15_take-1-6_dice-1d6_goal-loses", 200, 0.55),
        (PIG, 200, 0.55),
    ] {
        assert!(share(rule, easy, None, games) > least && share(rule, normal, Some(easy), games) > least, "{rule}");
    }
    assert!(share(CONNECT_FOUR, Robot::with_nodes(100_000), Some(normal), 20) > 0.6);
}

/// Best play holds at about 20 from the start, and pushes on when far behind.
#[test]
fn pig_is_played_much_as_best_play_does() {
    let choice = |rule: &str, moves| choose(Robot::with_nodes(2000), &position(rule, moves), 0);
    let behind = format!("{PIG}_start-0.90");
    assert_eq!(choice(PIG, "r6 again r6 again r6"), Move::Again);
    assert_eq!(choice(PIG, "r6 again r6 again r6 again r6"), Move::Stop);
    assert_eq!(choice(&behind, "r6 again r6 again r6 again r6"), Move::Again);
}

#[test]
fn values_are_exact_only_where_they_are_proven() {
    let corner = values(Robot::new(Level::Strong), &position("board_line-3_rows-3.3.3", "a1"));
    assert!(
        corner.iter().all(|value| value.after.exact
            && value.after.seats[1] == if value.played.to_string() == "b2" { 0.5 } else { 0.0 })
    );
    let open_three = values(Robot::with_nodes(600_000), &position(CONNECT_FOUR, "d6 d5 e6"));
    let holding: Vec<_> =
        open_three.iter().filter(|value| value.after.seats[1] > 0.1).map(|value| value.played.to_string()).collect();
    assert_eq!(holding, ["c6", "f6"]);
    assert!(open_three.iter().all(|value| !value.after.exact));
}
