//! Making a rule fair.

use crate::{assert_near, pig, rule};
use asobi_analysis::balance::{Balance, Change, Judges, Repairs};
use asobi_analysis::{Player, odds};
use asobi_common::stats::{Seed, Step};
use asobi_rules::Spec;

fn repairs(spec: &Spec) -> Repairs {
    let search = Balance::new(spec, Seed(0));
    let screened: Vec<_> = search.series().iter().map(|series| series.run(Seed(0))).collect();
    // A worker that did none of the screening may be the one to finish.
    Step::finish(Balance::new(spec, Seed(0)).finish(&screened))
}

#[test]
fn pig_is_fair_when_the_second_player_starts_on_four() {
    let found = repairs(&pig(100));
    assert_eq!((&found.suggestions[0].change, found.judges), (&Change::HeadStart(vec![0, 4]), Judges::Best));
    // Neller and Presser, "Optimal Play of the Dice Game Pig", UMAP Journal 25(1), 2004.
    assert_near(&[found.before.wins[0], found.suggestions[0].after.wins[0]], &[0.5306, 0.5016], 5e-5, "Pig");
}

#[test]
fn suggestions_are_fairer_about_as_long_and_stated_truly() {
    let sugoroku = rule!("family": "race", "length": 20, "dice": "1D6", "seats": 3);
    let losing = rule!("family": "race", "length": 15, "dice": "1D4", "goal": "loses");
    let stones = rule!("family": "stones", "piles": [7], "take": "1-6", "dice": "1D6");
    for spec in [sugoroku, losing, stones] {
        let exact = |spec: &Spec, player| Step::finish(odds(spec, &vec![player; spec.seats()])).unwrap();
        let turns = |spec| exact(spec, Player::Random).mean_turns.unwrap();
        let found = repairs(&spec);
        assert!((1..=3).contains(&found.suggestions.len()), "{spec}: {found:?}");
        for suggestion in &found.suggestions {
            let after = exact(&suggestion.spec, Player::Best);
            assert_near(&suggestion.after.wins, &after.wins, 1e-9, &suggestion.spec);
            assert!(after.gap() < exact(&spec, Player::Best).gap() * 0.7, "{suggestion:?}");
            assert!((0.5..2.0).contains(&(turns(&suggestion.spec) / turns(&spec))), "{suggestion:?}");
        }
    }
}

#[test]
fn a_fair_rule_is_left_alone() {
    let found = repairs(&rule!("family": "stones", "piles": [15], "take": "1-6", "dice": "1D6", "goal": "loses"));
    assert!(found.is_fair && found.suggestions.is_empty());
}

#[test]
fn a_die_is_offered_where_it_evens_a_forced_win() {
    for stones in [14, 19] {
        let found = repairs(&rule!("family": "stones", "piles": [stones], "take": "1,3,4"));
        assert_eq!((found.before.gap(), found.judges), (1.0, Judges::Best));
        assert!(
            matches!(&found.suggestions[..], [one] if matches!(one.change, Change::Dice(_)) && one.after.gap() < 0.02)
        );
    }
}

#[test]
fn players_who_slip_judge_the_rest_and_no_seat_is_handed_a_forced_win() {
    let mut offered = 0;
    for rows in [["...", "...", "..."], ["...", "...", "..#"]] {
        for goal in ["wins", "loses"] {
            let spec = rule!("family": "board", "rows": rows, "line": 3, "goal": goal);
            let best = |spec: &Spec| Step::finish(odds(spec, &[Player::Best; 2])).unwrap();
            let found = repairs(&spec);
            assert_eq!(found.judges, Judges::Slipping);
            for suggestion in found.suggestions {
                let after = best(&suggestion.spec);
                assert!(after.draw == 1.0 || after.wins == best(&spec).wins, "{suggestion:?}");
                assert!(suggestion.after.gap() < found.before.gap());
                offered += 1;
            }
        }
    }
    assert!(offered > 0);
}

#[test]
fn no_change_is_offered_that_leaves_choices_meaningless() {
    let found = repairs(&rule!("family": "stones", "piles": [9], "take": "odd"));
    assert!(found.suggestions.iter().all(|one| matches!(one.change, Change::Dice(_))), "{found:?}");
}

#[test]
fn a_huge_komi_is_taken_back() {
    let found = repairs(&rule!("family": "reversi", "size": 4, "komi": 12));
    assert!(matches!(found.suggestions[0].change, Change::Komi { to: ..=0.0, .. }), "{found:?}");
}

#[test]
fn a_race_too_large_to_solve_is_balanced_from_games() {
    let found = repairs(&rule!("family": "race", "length": 16, "dice": "2D6", "seats": 6));
    let after = &found.suggestions[0].after;
    assert!(after.games.is_some() && after.gap() < found.before.gap() / 2.0, "{found:?}");
}
