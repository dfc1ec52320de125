use crate::designs::{self, specs};
use crate::{game, legal};
use asobi_rules::{Event, Family, Layout, Move, Replay, Seats, Stones, TakeRule, Turn};
use std::collections::BTreeSet;

/// The slow, obvious twin: every conceivable take, tested against every rule.
fn plain_takes(fields: &Stones, piles: &[u32], last: Option<u32>, roll: u32) -> BTreeSet<Move> {
    let (rule, mut takes) = (TakeRule::parse(&fields.take).unwrap(), BTreeSet::new());
    for (pile, also) in (0..piles.len()).flat_map(|pile| (pile..piles.len()).map(move |also| (pile, also))) {
        let stones = piles[pile].min(piles[also]);
        for count in (1..=stones.min(roll)).filter(|&count| rule.allows(count) && (pile == also || fields.two_piles)) {
            let takes_all = count * if pile == also { 1 } else { 2 } == piles.iter().sum::<u32>();
            let too_many = last.map_or(takes_all, |last| count > 2 * last);
            let broken = [
                (fields.at_most_double, too_many),
                (fields.no_repeat, last == Some(count)),
                (fields.at_most_half, 2 * count > stones),
            ];
            if !broken.contains(&(true, true)) {
                takes.insert(Move::Take { pile: pile as u8, also: (pile != also).then_some(also as u8), count });
            }
        }
    }
    takes
}

#[test]
fn takes_are_those_that_every_twist_allows() {
    for (spec, mut random) in specs(designs::stones, 400) {
        let Family::Stones(fields) = spec.family() else { unreachable!() };
        let best_roll = spec.dice().map_or(u32::MAX, |dice| *dice.totals().last().unwrap() as u32);
        let (mut game, mut last) = (Replay::start(&spec), None);
        loop {
            let position = game.position().clone();
            let Layout::Piles { piles, roll } = position.layout() else { unreachable!() };
            let takes = |roll: u32| plain_takes(fields, &piles, last, roll);
            assert_eq!(position.turn().seat().is_none(), takes(best_roll).is_empty(), "{spec}");
            let Some(played) = position.random_move(&mut random) else { break };
            assert_eq!(position.turn().seat(), spec.design().order.turns(spec.seats()).nth(game.turns() as usize));
            let ply = game.apply(played);
            match played {
                Move::Roll(total) => {
                    assert_eq!(
                        ply.events.contains(&Event::Passed(ply.seat)),
                        takes(total.max(0) as u32).is_empty(),
                        "{spec}"
                    );
                }
                Move::Take { count, .. } => {
                    assert_eq!(
                        BTreeSet::from_iter(position.legal()),
                        takes(roll.map_or(u32::MAX, |roll| roll as u32)),
                        "{spec}"
                    );
                    last = Some(count);
                }
                other => panic!("{other}"),
            }
        }
    }
}

#[test]
fn a_take_from_two_piles_names_both() {
    let rule = "stones_piles-2.1_take-1-9_twoPiles-true";
    assert_eq!(legal(&game(rule, "")), "a1 a2 b1 ab1");
    let took = |pile| Event::Took { pile, count: 1 };
    assert_eq!(game(rule, "ＢＡ１").plies()[0].events, [took(0), took(1)]);
}

#[test]
fn the_last_taker_alone_loses_among_three() {
    let game = game("stones_seats-3_goal-loses_piles-4_take-1-3", "3 1");
    assert_eq!(game.position().turn(), Turn::Over(Seats::from_iter([0, 2])));
}
