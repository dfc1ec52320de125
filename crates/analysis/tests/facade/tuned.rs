//! The tuned solvers give what the graph gives, and carry on where it cannot.

use crate::{assert_near, rule};
use asobi_analysis::stones::{LineUp, LossTable, Solver};
use asobi_analysis::{Depth, Player, choose, odds, values};
use asobi_common::pace::unpaced;
use asobi_common::stats::{Seed, Step};
use asobi_rules::{Ending, Goal, Seats, Spec};

const TAKES: [&str; 5] = ["1-3", "2,3", "odd", "1,4,9", "3-5"];

fn loss_table(spec: &Spec, players: &[Player]) -> LossTable {
    unpaced(async |pace| LossTable::new(&LineUp::of(spec, players).unwrap()?, pace).await).unwrap()
}

#[test]
fn the_nim_table_equals_the_graph() {
    let kinds = [Player::Best, Player::Random, Player::Slip(250)];
    for (case, take) in (0..60).zip(TAKES.into_iter().cycle()) {
        let (count, seats) = (5 + case as u32 % 14, 2 + case % 4);
        let goal = [Goal::Wins, Goal::Loses][case / 7 % 2];
        let players: Vec<_> = (0..seats).map(|seat| kinds[case / (seat + 1) % 3]).collect();
        let spec = Spec::nim(count, take, seats, goal).unwrap();
        let table = loss_table(&spec, &players);
        let graph = Step::finish(odds(&spec, &players)).unwrap();
        assert!(graph.mean_turns.is_some(), "only the graph knows the length");
        assert_near(&graph.wins.iter().map(|wins| 1.0 - wins).collect::<Vec<_>>(), &table.loss(count, 0), 1e-9, &spec);
    }
}

#[test]
fn the_two_player_solver_equals_the_graph() {
    let endings = [Ending::LastMoverWins, Ending::LastMoverLoses, Ending::StuckLoses];
    for (case, take) in (0..150).zip(TAKES.into_iter().cycle()) {
        let (ending, piles) = (endings[case % 3], [5 + case as u32 % 7, case as u32 % 11, case as u32 % 4]);
        let piles = &piles[..1 + case / 3 % 3];
        let spec = Spec::parity(piles, take, ending).unwrap();
        let solver = unpaced(async |pace| Solver::new(&spec, pace).await).unwrap();
        let winner = Seats::only(usize::from(!solver.wins(piles)));
        assert_eq!(Step::finish(odds(&spec, &[Player::Best; 2])).unwrap().certain, Some(winner), "{spec}");
    }
}

#[test]
fn the_reversi_engine_equals_the_graph() {
    for komi in [-8.5, -8.0, -7.5] {
        let spec = rule!("family": "reversi", "size": 4, "komi": komi);
        let lead = Step::finish(values(&spec.start(), Depth::Quick)).position;
        let share = if lead.seats[0] == 0.0 { 0.5 } else { f64::from(lead.seats[0] > 0.0) };
        assert_eq!((lead.seats[0], lead.exact), (-8.0 - komi, true));
        assert_eq!(Step::finish(odds(&spec, &[Player::Best; 2])).unwrap().share[0], share);
    }
}

#[test]
fn five_long_piles_are_played_perfectly() {
    // Bouton: the mover wins by leaving piles whose exclusive or is 0.
    let spec = Spec::parity(&[200, 200, 150, 150, 9], "any", Ending::LastMoverWins).unwrap();
    let found = Step::finish(values(&spec.start(), Depth::Quick));
    let winning: Vec<_> = found.best(&spec.start()).iter().map(ToString::to_string).collect();
    assert_eq!((winning, found.position.exact), (vec!["e9".to_owned(), "b7".to_owned(), "a7".to_owned()], true));
    for player in [Player::Best, Player::Strong, Player::Perfect(0)] {
        let chosen = Step::finish(choose(&spec.start(), &[player; 2], Seed(1).stream(0))).unwrap();
        assert!(found.best(&spec.start()).contains(&chosen));
    }
}

#[test]
fn best_replies_that_the_tuned_solver_lacks_come_from_the_graph() {
    let spec = Spec::parity(&[36, 36, 36], "1,2", Ending::LastMoverLoses).unwrap();
    assert!(Step::finish(choose(&spec.start(), &[Player::Best, Player::Random], Seed(1).stream(0))).is_ok());
}

#[test]
fn the_nim_labs_players_move_as_its_table_says_seed_for_seed() {
    let (spec, players) =
        (Spec::nim(21, "1-3", 3, Goal::Loses).unwrap(), [Player::Slip(300), Player::Careful, Player::Aim(0)]);
    let (table, start) = (loss_table(&spec, &players), spec.start());
    for seed in (0..20).map(Seed) {
        let want = format!("a{}", table.choose(21, 0, &mut seed.stream(0)).unwrap());
        assert_eq!(Step::finish(choose(&start, &players, seed.stream(0))).unwrap().to_string(), want);
    }
}
