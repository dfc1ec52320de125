use crate::{game, legal};
use asobi_rules::Event::{self, *};
use asobi_rules::{Layout, Seats, Turn};

const TRACK: &str = "race_length-10_dice-1d6_jumps.2-5_jumps.5-9_jumps.8-4_rests-4";

fn last_events(twist: &str, moves: &str) -> Vec<Event> {
    game(&format!("{TRACK}{twist}"), moves).plies().last().unwrap().events.clone()
}

#[test]
fn a_roll_takes_one_jump_and_rests_where_that_ends() {
    assert_eq!(last_events("", "r2"), [Rolled(2), Hopped { from: 0, to: 2 }, Jumped { from: 2, to: 5 }]);
    let events = [Rolled(2), Hopped { from: 6, to: 8 }, Jumped { from: 8, to: 4 }, MustRest];
    assert_eq!(last_events("", "r6 r1 r2"), events);
}

#[test]
fn a_rest_uses_up_a_turn() {
    let game = game(TRACK, "r4 r1");
    assert_eq!(game.plies()[1].events.last(), Some(&Rested(0)));
    assert_eq!((game.position().turn(), game.turns()), (Turn::Chance(1), 3));
}

#[test]
fn each_overshoot_has_its_own_ending() {
    let finished = game(TRACK, "r6 r1 r5");
    assert_eq!(finished.position().turn(), Turn::Over(Seats::only(0)));
    let bounced = [Rolled(5), Hopped { from: 6, to: 10 }, Bounced { from: 10, to: 9 }];
    assert_eq!(last_events("_overshoot-bounce", "r6 r1 r5"), bounced);
    assert_eq!(last_events("_overshoot-stay", "r6 r1 r5"), [Rolled(5), Stayed]);
}

#[test]
fn a_piece_never_goes_below_the_start() {
    assert_eq!(game("race_length-9_dice-1d6-3_start-1", "r-2").plies()[0].events[1], Hopped { from: 1, to: 0 });
}

#[test]
fn two_rolls_are_a_choice_only_if_they_differ() {
    let rule = format!("{TRACK}_choice-pick");
    assert_eq!(legal(&game(&rule, "r6 r3")), "use3 use6");
    assert_eq!(last_events("_choice-pick", "r6 r3 use6"), [Hopped { from: 0, to: 6 }]);
    assert_eq!(game(&rule, "r3 r3").position().turn(), Turn::Chance(1));
}

#[test]
fn a_bust_loses_this_turn_and_no_more() {
    let pig = "race_length-20_dice-1d6_choice-push_bust-1";
    let pushing = game(pig, "r3 stop r1 r4 again r5");
    assert_eq!(legal(&pushing), "stop again");
    let track = Layout::Track { squares: vec![12, 0], resting: Seats::NONE, turn_start: Some(3), rolls: vec![] };
    assert_eq!(pushing.position().layout(), track);
    let bust = game(pig, "r3 stop r1 r4 again r5 again r1");
    assert_eq!((&bust.plies()[7].events[1], bust.turns()), (&Bust { from: 12, to: 3 }, 3));
}

#[test]
fn a_stored_total_gets_faces_that_add_up_to_it() {
    let game = game("race_length-50_dice-3d6*2b1", "r4 r12 r19");
    for (index, total) in [4, 12, 19].into_iter().enumerate() {
        let faces = game.faces(index).unwrap();
        assert_eq!(faces.terms[0].dice.iter().map(|die| die.value).sum::<i64>() + 1, total);
        assert_eq!(game.faces(index), Some(faces));
    }
}

#[test]
fn rolls_come_up_as_often_as_their_chances() {
    let (game, mut random) = (game("race_length-9_dice-2d3", ""), asobi_common::stats::Seed(1).stream(0));
    let rolls: Vec<_> = (0..9000).map(|_| game.position().random_move(&mut random).unwrap()).collect();
    for (roll, expected) in game.position().legal().into_iter().zip([1000, 2000, 3000, 2000, 1000]) {
        assert!(rolls.iter().filter(|&&rolled| rolled == roll).count().abs_diff(expected) < 180, "{roll}");
    }
}
