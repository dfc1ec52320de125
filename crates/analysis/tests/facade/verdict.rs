//! Verdicts, beginning with the rules that the three earlier rule checks got wrong.

use crate::designs::{FAMILIES, specs};
use crate::{assert_near, noughts_and_crosses, pig, rule};
use asobi_analysis::verdict::{Fairness, Longest, Note};
use asobi_analysis::{Depth, Verdict, verdict};
use asobi_common::stats::Step;
use asobi_rules::{Goal, Replay, Seats, Spec, Turn};

fn quick(spec: &Spec) -> Verdict {
    Step::finish(verdict(spec, Depth::Quick))
}

fn parity(piles: &[u32], take: &str) -> Verdict {
    quick(&Spec::parity(piles, take, asobi_rules::Ending::LastMoverWins).unwrap())
}

#[test]
fn five_stones_taking_two_or_three_always_last_two_moves() {
    let found = parity(&[5], "2,3");
    assert_eq!((found.choices_matter, found.fairness()), (false, Fairness::Forced(Seats::only(1))));
    assert_eq!((found.longest, found.random.mean_turns), (Longest::Exactly(2), Some(2.0)));
    assert_eq!(found.notes, [Note::Stuck { most_left: 1, stuck_finishes: false }]);
}

#[test]
fn a_take_of_fifty_is_a_choice_that_matters() {
    assert!(parity(&[60, 3, 3], "1,50").choices_matter);
    assert!(!parity(&[49, 3, 3], "1,50").choices_matter);
}

#[test]
fn odd_takes_leave_no_choice_however_long_the_piles() {
    let found = parity(&[200, 200, 200, 200, 199], "odd");
    assert_eq!((found.choices_matter, found.fairness()), (false, Fairness::Forced(Seats::only(0))));
    assert!(found.is_exact());
}

#[test]
fn the_second_of_three_skilled_players_never_takes_the_last_of_21() {
    let found = quick(&Spec::nim(21, "1-3", 3, Goal::Wins).unwrap());
    assert_eq!(found.fairness(), Fairness::NeverWins(1));
    assert_near(&[found.skilled.wins.iter().sum(), found.random.wins.iter().sum()], &[1.0, 1.0], 1e-12, "one winner");
}

#[test]
fn free_corners_and_a_huge_komi_are_lopsided_and_standard_reversi_is_not() {
    assert_eq!(quick(&rule!("family": "reversi", "corners": 4)).fairness(), Fairness::Lopsided(0));
    assert_eq!(quick(&rule!("family": "reversi", "komi": 60)).fairness(), Fairness::Lopsided(1));
    assert!(matches!(quick(&rule!("family": "reversi")).fairness(), Fairness::Even | Fairness::Unclear));
}

#[test]
fn an_early_double_move_in_reversi_forces_a_wipe_out() {
    for turn in 1..=4 {
        let spec = rule!("family": "reversi", "doubleMove": { "side": "black", "turn": turn });
        let found = quick(&spec);
        assert_eq!((found.fairness(), found.choices_matter), (Fairness::Forced(Seats::only(0)), turn > 1));
        let Note::WipeOut { seat: 0, line, .. } = &found.notes[0] else { panic!("{:?}", found.notes) };
        let game = Replay::new(&spec, &line.iter().map(ToString::to_string).collect::<Vec<_>>()).unwrap();
        assert_eq!(game.position().turn(), Turn::Over(Seats::only(0)));
    }
}

#[test]
fn a_forced_draw_is_named_and_judged_again_with_slips() {
    let found = quick(&noughts_and_crosses());
    assert_eq!((found.fairness(), found.longest), (Fairness::Forced(Seats::all(2)), Longest::Exactly(9)));
    assert!(found.slipping.unwrap().gap() > 0.05);
    let skill = found.skill.unwrap();
    assert!(skill.wins > 0.8 && skill.by_luck < 0.5 && skill.games.is_none());
}

#[test]
fn dice_can_make_a_game_as_long_as_they_like() {
    assert_eq!(quick(&pig(10)).longest, Longest::Unbounded);
    let sugoroku = quick(&rule!("family": "race", "length": 10, "dice": "1D6"));
    assert_eq!((sugoroku.longest, sugoroku.choices_matter, sugoroku.skill), (Longest::Exactly(19), false, None));
}

#[test]
fn a_seat_that_can_lose_unasked_is_named() {
    let found = quick(&Spec::nim(4, "1-3", 3, Goal::Wins).unwrap());
    assert_eq!(found.notes, [Note::OutUnasked { seat: 2 }]);
}

#[test]
fn what_was_solved_before_does_not_change_a_quick_verdict() {
    let first = quick(&pig(45));
    assert!(Step::finish(verdict(&pig(45), Depth::Full)).is_exact() && !first.is_exact());
    assert_eq!(quick(&pig(45)), first);
}

#[test]
fn every_rule_gets_a_coherent_verdict() {
    for (spec, _) in FAMILIES.into_iter().flat_map(|family| specs(family, 12)) {
        let found = quick(&spec);
        for odds in [&found.random, &found.skilled].into_iter().filter(|odds| odds.games != Some(0)) {
            assert_near(&[odds.share.iter().sum()], &[1.0], 1e-9, &spec);
        }
        assert!(found.choices_matter || found.skilled == found.random, "{spec}");
    }
}
