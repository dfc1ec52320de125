//! The three labs' games as specs, with moves spelled as their notebooks store them.

use crate::designs::{self, specs};
use asobi_reversi::{Game, Rule, Sequel, Side, diagram};
use asobi_rules::{Ending, Event, Goal, Replay, Seats, Spec, Turn};

fn winners(spec: &Spec, moves: &[&str]) -> Turn {
    Replay::new(spec, moves).unwrap().position().turn()
}

#[test]
fn nim_reads_bare_takes() {
    let nim = Spec::nim(5, "１〜３", 2, Goal::Loses).unwrap();
    assert_eq!(winners(&nim, &["3", "2"]), Turn::Over(Seats::only(0)));
    assert_eq!(nim, Spec::nim(5, "1,2,3", 2, Goal::Loses).unwrap());
}

#[test]
fn parity_has_three_endings() {
    for (ending, cleared, stranded) in
        [(Ending::LastMoverWins, 1, 1), (Ending::LastMoverLoses, 0, 0), (Ending::StuckLoses, 0, 1)]
    {
        let spec = Spec::parity(&[3, 2], "2,3", ending).unwrap();
        assert_eq!(winners(&spec, &["a3", "b2"]), Turn::Over(Seats::only(cleared)));
        assert_eq!(winners(&spec, &["a2", "b2"]), Turn::Over(Seats::only(stranded)));
        assert_eq!(Replay::new(&spec, &["2"]).unwrap_err().code(), "move-illegal");
        for (piles, winner) in [([0, 0], cleared), ([1, 0], stranded)] {
            let finished = Spec::parity_position(&piles, "2,3", ending).unwrap();
            assert_eq!(finished.start().turn(), Turn::Over(Seats::only(winner)));
            assert_eq!(Spec::parity(&piles, "2,3", ending).unwrap_err().code(), "stones-no-first-take");
        }
    }
}

#[test]
fn reversi_follows_the_lab() {
    for (spec, mut random) in specs(designs::reversi, 100) {
        let (mut replay, mut lab) = (Replay::start(&spec), Game::from_position(spec.start().reversi().unwrap()));
        while let Some(played) = replay.position().random_move(&mut random) {
            let (ours, theirs) = (replay.apply(played), lab.play(played.reversi().unwrap()).unwrap());
            assert_eq!((played.to_string(), ours.seat), (theirs.played.to_string(), theirs.side as usize));
            assert_eq!(ours.position.reversi(), Some(theirs.position));
            let passed = matches!(ours.events.last(), Some(Event::Passed(_)));
            assert_eq!(passed, matches!(theirs.sequel, Sequel::Pass | Sequel::SecondMoveLost));
        }
        let lead = lab.rule().difference(lab.position().count());
        let winners = [lead >= 0.0, lead <= 0.0].into_iter().zip(0..).filter_map(|(wins, seat)| wins.then_some(seat));
        assert_eq!(replay.position().turn(), Turn::Over(winners.collect()));
    }
}

#[test]
fn a_pasted_reversi_position_is_part_of_the_spec() {
    let pasted = diagram::read(Rule { size: 4, ..Rule::STANDARD }, "-X-- -XX- -XO- ----", Side::White).unwrap();
    let spec = Spec::reversi(&pasted).unwrap();
    assert_eq!(spec.to_string(), "reversi_board--X---XX--XO-----_side-white_size-4");
    assert_eq!(Replay::new(&spec.to_string().parse().unwrap(), &["a1"]).unwrap().plies()[0].seat, 1);
}

#[test]
fn a_reversi_start_keeps_what_a_pass_did_to_the_double_move() {
    use asobi_reversi::{DoubleMove, Rule, Side, When, diagram};
    let rule =
        Rule { size: 4, double_move: Some(DoubleMove { side: Side::White, when: When::Choice }), ..Rule::STANDARD };
    let start = diagram::read(rule, "XXXOOXOXOXXXOX-O", Side::Black).unwrap();
    assert_eq!(start.side(), Some(Side::White));
    let linked: Spec = Spec::reversi(&start).unwrap().to_string().parse().unwrap();
    assert_eq!(linked.start().reversi(), Some(start));
}
