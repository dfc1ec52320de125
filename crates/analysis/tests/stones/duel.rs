//! Two-player tables, periods and several piles, against plain search.

use asobi_analysis::stones::{CounterExample, Period, Solver, Stuck, Survey, WinTable};
use asobi_common::input::Named;
use asobi_common::pace::unpaced;
use asobi_common::stats::Seed;
use asobi_rules::{Ending, Position, Spec, TakeRule, Turn};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashMap;

fn rule(text: &str) -> TakeRule {
    TakeRule::parse(text).unwrap()
}

fn win_table(rule: &TakeRule, ending: Ending, up_to: u32) -> asobi_common::Result<WinTable> {
    unpaced(async |pace| WinTable::new(rule, ending, up_to, pace).await)
}

fn solved(rule: &TakeRule, ending: Ending, piles: &[u32]) -> (Solver, Position) {
    let spec = Spec::parity_position(piles, rule.spelling(), ending).unwrap();
    (unpaced(async |pace| Solver::new(&spec, pace).await).unwrap(), spec.start())
}

fn any_rule() -> impl Strategy<Value = TakeRule> {
    let list = |takes: Vec<u32>| takes.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let finite = prop::collection::vec(1..14_u32, 1..5).prop_map(list);
    let periodic = (finite.clone(), 2..8, 0..2, 1..90)
        .prop_map(|(few, by, left, from)| format!("[{few}].includes(k) || k % {by} === {left} && k >= {from}"));
    let named = prop::sample::select(&["squares", "primes", "any", "3-70", "odd up to 15"][..]).prop_map(str::to_owned);
    prop_oneof![finite, periodic, named].prop_map(|text| rule(&text))
}

fn any_ending() -> impl Strategy<Value = Ending> {
    prop::sample::select(Ending::NAMES).prop_map(|(ending, _)| ending)
}

fn plain_table(rule: &TakeRule, ending: Ending, up_to: u32) -> Vec<bool> {
    let takes = rule.takes(up_to);
    let mut wins: Vec<bool> = Vec::new();
    for stones in 0..=up_to {
        let mut legal = takes.iter().take_while(|&&take| take <= stones);
        wins.push(if stones < takes[0] {
            ending.stuck_player_wins(stones > 0)
        } else {
            legal.any(|take| !wins[(stones - take) as usize])
        });
    }
    wins
}

fn plain_wins(position: &Position, mover: usize, known: &mut HashMap<Vec<u32>, bool>) -> bool {
    if let Turn::Over(winners) = position.turn() {
        return winners.contains(mover);
    }
    if !known.contains_key(&position.piles()) {
        let wins = position.legal().into_iter().any(|next| !plain_wins(&position.after(next), 1 - mover, known));
        known.insert(position.piles(), wins);
    }
    known[&position.piles()]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn tables_and_periods_match_plain_search(rule in any_rule(), ending in any_ending()) {
        let plain = plain_table(&rule, ending, 4000);
        let table = win_table(&rule, ending, 4000).unwrap();
        prop_assert_eq!(table.marks(), plain.iter().map(|&wins| if wins { '1' } else { '0' }).collect::<String>());
        prop_assert_eq!(table.alternation_breaks(), (1..=4000).find(|&n| plain[n as usize] == plain[n as usize - 1]));
        let proven = table.period().filter(|period| period.proven);
        prop_assert_eq!(proven.is_none(), ["squares", "primes"].contains(&rule.spelling()));
        if let Some(Period { start, length, .. }) = proven {
            let repeats = |from: usize, by: usize| plain[from..4001 - by] == plain[from + by..];
            prop_assert_eq!((1..2000).find(|&by| repeats(2000, by)), Some(length as usize));
            prop_assert_eq!((0..2000).find(|&from| repeats(from, length as usize)), Some(start as usize));
            let losing = table.losing_remainders();
            prop_assert!((start..4000).all(|n| losing.contains(&(n % length)) != plain[n as usize]));
        }
    }

    #[test]
    fn several_piles_match_plain_search(
        rule in any_rule(),
        ending in any_ending(),
        piles in prop_oneof![prop::collection::vec(0..6_u32, 1..=5), (0..5_u32, 50..140_u32).prop_map(|(a, b)| vec![a, b, 2])],
    ) {
        let (solver, start) = solved(&rule, ending, &piles);
        let mut known = HashMap::new();
        let mut winning = start.legal();
        winning.retain(|&next| !plain_wins(&start.after(next), 1, &mut known));
        prop_assert_eq!(solver.winning_moves(&start), winning);
        prop_assert_eq!(solver.wins(&piles), plain_wins(&start, 0, &mut known));
        prop_assert!(known.iter().all(|(piles, &wins)| solver.wins(piles) == wins));
    }
}

#[test]
fn sixteen_cells_prove_nothing() {
    for (take, breaks) in [("1,3,5,18", Some(18)), ("1,20", Some(20)), ("odd or 5000", Some(5000)), ("odd", None)] {
        let table = win_table(&rule(take), Ending::LastMoverWins, 16).unwrap();
        assert_eq!(table.marks(), "01010101010101010");
        assert_eq!((table.alternation_breaks(), table.parity_decides()), (breaks, breaks.is_none()));
    }
    let unproven = win_table(&rule("k => k * k % 2 === 1"), Ending::LastMoverWins, 16).unwrap();
    assert_eq!(unproven.period(), Some(Period { start: 0, length: 2, proven: false }));
    assert!(!unproven.parity_decides());
}

#[test]
fn the_prototypes_reading_differs_when_stones_can_be_left() {
    let marks = |ending| win_table(&rule("2,3"), ending, 7).unwrap().marks();
    assert_eq!([marks(Ending::StuckLoses), marks(Ending::LastMoverLoses)], ["10011100", "11001110"]);
    assert_eq!(Stuck::under(&rule("3,5")), Some(Stuck { most_left: 2 }));
    assert_eq!(Stuck::under(&rule("1,5")), None);
}

#[test]
fn a_million_stones_are_solved() {
    let squares = win_table(&rule("squares"), Ending::LastMoverWins, 1_000_000).unwrap();
    let lost = |stones: u32| (1..=stones.isqrt()).all(|root| squares.wins(stones - root * root));
    assert!((999_000..=1_000_000).all(|stones| squares.wins(stones) != lost(stones)));
    let primes = rule("primes");
    let (takes, table) = (primes.takes(1_000_000), win_table(&primes, Ending::LastMoverLoses, 1_000_000).unwrap());
    let can_win = |stones: u32| takes.iter().any(|&take| take <= stones && !table.wins(stones - take));
    assert!((999_000..=1_000_000).all(|stones| table.wins(stones) == can_win(stones)));
    let widest = win_table(&rule("1-1000000"), Ending::LastMoverWins, 10).unwrap();
    assert_eq!(widest.period(), Some(Period { start: 0, length: 1_000_001, proven: true }));
}

#[test]
fn the_search_has_its_stated_limit() {
    let cost = |piles: &[u32]| Solver::cost(&rule("any"), Ending::LastMoverLoses, piles);
    assert!(cost(&[300; 3]).is_ok() && cost(&[75; 4]).is_ok() && cost(&[30; 5]).is_ok());
    assert_eq!(cost(&[1_000_000; 5]).unwrap_err().code(), "piles-too-large");
    // Bouton: with a pile above 1, misère Nim is lost just when the piles' exclusive or is 0.
    let (solver, _) = solved(&rule("any"), Ending::LastMoverLoses, &[100; 3]);
    assert!((2..=100).all(|a| (0..=100).all(|b| solver.wins(&[a, b, 77]) == (a ^ b != 77))));
}

#[test]
fn only_a_fallible_computer_throws_a_win_away() {
    let (solver, start) = solved(&rule("1-3"), Ending::LastMoverWins, &[4, 5, 7]);
    let winning = solver.winning_moves(&start);
    let mut generator = Seed(1).stream(0);
    let mut errors =
        |slip| (0..1000).filter(|_| !winning.contains(&solver.choose(&start, slip, &mut generator).unwrap())).count();
    assert_eq!((winning.len(), errors(0.0)), (3, 0));
    assert!((270..400).contains(&errors(0.5)));
}

#[test]
fn surveys_count_choices_and_counter_examples() {
    let attempt = |take, piles, each| {
        unpaced(async |pace| Survey::new(&rule(take), Ending::LastMoverWins, piles, each, pace).await)
    };
    let survey = |take, piles, each| attempt(take, piles, each).unwrap();
    for take in ["odd", "1,3"] {
        assert_eq!(survey(take, 3, 15), Survey { positions: 4095, ..Survey::default() });
    }
    let one_or_two = survey("1,2", 3, 15);
    assert_eq!(one_or_two.choice_matters, 4088);
    assert_eq!(one_or_two.counter_example, Some(CounterExample { piles: vec![1, 1], wins: false }));
    assert_eq!(survey("1,2", 1, 6).move_matters, 3, "from 2, 4 and 5");
    assert_eq!(survey("1,2", 2, 2).total_misleads, 4, "1+1, 1+2, 2+1 and 2+2");
    assert!(attempt("any", 5, 1000).is_err());
}
