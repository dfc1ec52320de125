//! The rule check against known answers and against a search with no short cuts.

use asobi_reversi::wipe_out::{QUICK_NODES, WipeOut, check};
use asobi_reversi::{Position, Rule, Side, When};

/// The attacker's turn on which it takes the last disc with best play by both, if that is by turn `last`.
fn soonest(position: Position, attacker: Side, last: u8) -> Option<u8> {
    let (side, turn) = (position.side()?, position.turn().number());
    if turn > last {
        return None;
    }
    let outcomes = position.moves().map(|played| match position.play(played).unwrap() {
        next if next.discs(!attacker) == 0 => Some(turn),
        next => soonest(next, attacker, last),
    });
    if side == attacker { outcomes.flatten().min() } else { outcomes.collect::<Option<Vec<_>>>()?.into_iter().max() }
}

#[test]
fn black_forces_a_wipe_out_with_a_double_move_on_turns_one_to_four() {
    for turn in 1..=4 {
        let verdict = check(Rule::with_double_move(Side::Black, When::Turn(turn)), QUICK_NODES);
        let WipeOut::Forced { side: Side::Black, turn: found, line } = verdict else { panic!("{verdict:?}") };
        assert_eq!((found, line.plies().len(), line.position().count().white), (turn, 2 * usize::from(turn), 0));
    }
}

#[test]
fn there_is_none_by_the_end_of_turn_five() {
    for rule in [Rule::STANDARD, Rule::with_double_move(Side::Black, When::Turn(5))] {
        assert!(matches!(check(rule, QUICK_NODES), WipeOut::NoneByTurn(5..)), "{rule:?}");
    }
}

#[test]
fn a_spent_budget_claims_only_what_was_searched() {
    let rule = Rule::with_double_move(Side::Black, When::Turn(4));
    assert_eq!(check(rule, 0), WipeOut::NoneByTurn(0));
    assert!(matches!(check(rule, 100), WipeOut::NoneByTurn(1..4)));
}

#[test]
fn verdicts_and_lines_match_the_full_search() {
    let whens = [When::Turn(1), When::Turn(2), When::Turn(3), When::Every, When::Choice];
    for (size, corners, last) in [(4, 0, 12), (4, 1, 12), (6, 0, 3), (8, 2, 3)] {
        for (side, when) in whens.into_iter().flat_map(|when| [(Side::Black, when), (Side::White, when)]) {
            let rule = Rule { size, corners, ..Rule::with_double_move(side, when) };
            let forced = |side| soonest(Position::start(rule), side, last).map(|turn| (turn, side));
            let expected = [Side::Black, Side::White].into_iter().filter_map(forced).min_by_key(|(turn, _)| *turn);
            match check(rule, QUICK_NODES) {
                WipeOut::Forced { side, turn, line } if turn <= last => {
                    assert_eq!(Some((turn, side)), expected, "{rule:?}");
                    assert_eq!(line.position().discs(!side), 0);
                    for moves in 0..line.plies().len() {
                        assert_eq!(soonest(line.position_after(moves), side, last), Some(turn), "{rule:?}");
                    }
                }
                verdict => assert_eq!((expected, verdict == WipeOut::Never), (None, size == 4), "{rule:?}"),
            }
        }
    }
}
