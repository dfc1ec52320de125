//! The engine through its public interface, against plain minimax and against itself.

use asobi::api;
use asobi_common::stats::{Generator, Seed, Series, Step, Tally, Trial, Work};
use asobi_reversi::engine::{self, Level, Match, PairedMatch, Player, Verdict};
use asobi_reversi::wipe_out::{self, WipeOut};
use asobi_reversi::{Board, Count, DoubleMove, Empties, Position, Rule, Side, Square, Turn, When};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Value, json};
use std::rc::Rc;

fn level(number: i64) -> Level {
    Level::new(number).unwrap()
}

fn choose(position: Position, number: i64, seed: u32) -> Verdict {
    Step::finish(engine::choose(position, level(number), Seed(seed)))
}

fn solve(position: Position) -> Verdict {
    Step::finish(engine::solve(position, Seed(1)).unwrap())
}

fn sample(trial: impl Trial + 'static, games: u32) -> Tally {
    Series::new(Rc::new(trial), games).run(Seed(1))
}

fn random_rule(generator: &mut Generator) -> Rule {
    let plain = Rule { size: *Rule::SIZES.choose(generator).unwrap(), ..Rule::STANDARD };
    let late = When::Turn(plain.turns() - generator.random_range(0..5));
    let when = [None, None, Some(late), Some(When::Every), Some(When::Choice)].choose(generator).copied().flatten();
    let side = if generator.random() { Side::Black } else { Side::White };
    Rule {
        double_move: when.map(|when| DoubleMove { side, when }),
        corners: generator.random_range(0..8u8).saturating_sub(3),
        komi: f64::from(generator.random_range(-9..=9)) / 2.0,
        empties: if generator.random() { Empties::Nobody } else { Empties::Winner },
        ..plain
    }
}

/// Plays at random until `empties` squares are left, saving any double move of choice.
fn random_position(rule: Rule, empties: u32, generator: &mut Generator) -> Position {
    let mut position = Position::start(rule);
    while position.empty().count_ones() > empties
        && let Some(choice) = position.moves().filter(|choice| !choice.again).choose(generator)
    {
        position = position.play(choice).unwrap();
    }
    position
}

/// Black's result under perfect play.
fn minimax(position: &Position) -> f64 {
    fn within(position: &Position, mut low: f64, mut high: f64) -> f64 {
        let Some(side) = position.side() else { return position.rule().difference(position.count()) };
        for choice in position.moves() {
            if low < high {
                let result = within(&position.play(choice).unwrap(), low, high);
                if side == Side::Black { low = low.max(result) } else { high = high.min(result) }
            }
        }
        if side == Side::Black { low } else { high }
    }
    within(position, f64::MIN, f64::MAX)
}

fn assert_solved(position: Position) {
    let (verdict, truth) = (solve(position), minimax(&position));
    assert_eq!((verdict.for_black(&position), verdict.exact), (truth, true), "{position:?}");
    match verdict.choice {
        Some(choice) => assert_eq!(minimax(&position.play(choice).unwrap()), truth, "{position:?}"),
        None => assert_eq!(position.side(), None),
    }
}

#[test]
fn exact_scores_and_moves_agree_with_minimax_under_every_rule() {
    for case in 0..660 {
        let mut generator = Seed(1).stream(case);
        assert_solved(random_position(random_rule(&mut generator), case % 11, &mut generator));
    }
}

#[test]
fn deeper_endings_agree_with_minimax() {
    for case in 0..12 {
        let mut generator = Seed(2).stream(case);
        let rule = Rule { double_move: None, ..random_rule(&mut generator) };
        assert_solved(random_position(rule, 13, &mut generator));
    }
}

/// Too deep for minimax, but deep enough that the solver guesses with selective searches first.
#[test]
fn an_exact_score_is_the_best_exact_score_one_move_later() {
    for (case, size) in [8, 8, 6].into_iter().enumerate() {
        let position = random_position(Rule { size, ..Rule::STANDARD }, 18, &mut Seed(3).stream(case as u32));
        let sign = if position.side() == Some(Side::Black) { 1.0 } else { -1.0 };
        let children = position.moves().map(|choice| position.play(choice).unwrap());
        let best = children.map(|child| sign * solve(child).for_black(&child)).reduce(f64::max);
        assert_eq!(Some(solve(position).score), best);
    }
}

#[test]
fn every_level_plays_a_legal_move_and_claims_no_false_exactness() {
    for case in 0..400 {
        let mut generator = Seed(4).stream(case);
        let position = random_position(random_rule(&mut generator), generator.random_range(0..40), &mut generator);
        let verdict = choose(position, 1 + i64::from(case % 7), case);
        assert_eq!(verdict.choice.and_then(|choice| position.play(choice)).is_some(), position.side().is_some());
        if verdict.exact {
            assert_eq!(verdict.score, solve(position).score, "{position:?}");
        }
    }
}

#[test]
fn boards_that_no_game_reaches_are_handled_too() {
    for case in 0..300 {
        let mut generator = Seed(7).stream(case);
        let rule = random_rule(&mut generator);
        let empties = generator.random_range(0..=if case % 2 == 0 { 8 } else { 64 });
        let empty: u64 = Square::each(rule.squares()).sample(&mut generator, empties).iter().map(|at| at.bit()).sum();
        let (discs, black) = (rule.squares() & !empty, generator.random::<u64>() & generator.random::<u64>());
        let board = Board { mover: discs & black, other: discs & !black };
        let position = Position::new(rule, board, Turn::first(rule.double_move));
        if empties <= 8 {
            assert_solved(position);
        }
        let played = choose(position, 5, case).choice.and_then(|choice| position.play(choice));
        assert_eq!(played.is_some(), position.side().is_some(), "{position:?}");
    }
}

#[test]
fn a_seed_repeats_whatever_was_searched_before_and_seeds_differ() {
    let position = random_position(Rule::STANDARD, 44, &mut Seed(5).stream(0));
    let first = choose(position, 7, 9);
    choose(position, 8, 9);
    assert_eq!(choose(position, 7, 9), first);

    let opening = |seed| choose(Position::start(Rule::STANDARD), 7, seed).choice;
    assert!((1..8).any(|seed| opening(seed) != opening(0)));
}

fn shares<T>(mut work: Work<T>) -> Vec<f64> {
    std::iter::from_fn(|| if let Step::Working(share) = work() { Some(share) } else { None }).collect()
}

#[test]
fn long_work_comes_in_slices_with_rising_progress() {
    let position = random_position(Rule::STANDARD, 40, &mut Seed(6).stream(0));
    let game = Rc::new(Match { rule: Rule::STANDARD, black: Player::Level(level(8)), white: Player::Random });
    for shares in [shares(engine::choose(position, level(10), Seed(1))), shares(game.start(1, Seed(1).stream(0)))] {
        assert!(shares.len() >= 3 && shares.is_sorted(), "{shares:?}");
        assert!(shares[0] > 0.0 && shares[0] < shares[2] && shares[shares.len() - 1] < 1.0, "{shares:?}");
    }
}

#[test]
fn middling_levels_never_miss_a_wipe_out_that_the_rule_check_finds() {
    let mut forced_rules = 0;
    for when in (1..=5).map(When::Turn).chain([When::Every, When::Choice]) {
        for (size, side) in [(8, Side::Black), (8, Side::White), (6, Side::Black), (6, Side::White)] {
            let rule = Rule { size, ..Rule::with_double_move(side, when) };
            let WipeOut::Forced { side: attacker, .. } = wipe_out::check(rule, wipe_out::QUICK_NODES) else { continue };
            forced_rules += 1;
            for defender in [Player::Random, Player::Level(level(6))] {
                let player = |side| if side == attacker { Player::Level(Level::SEES_WIPE_OUTS) } else { defender };
                let tally = sample(Match { rule, black: player(Side::Black), white: player(Side::White) }, 12);
                let is_won = |count: Count| (count.black > count.white) == (attacker == Side::Black);
                let mut counts = tally.iter().map(|(outcome, _)| Count::from_outcome(outcome));
                assert!(counts.all(|count| count.is_wipe_out() && is_won(count)), "{rule:?}: {tally:?}");
            }
        }
    }
    assert_eq!(forced_rules, 12);
}

#[test]
fn games_vary_where_the_opening_cannot_be_random() {
    let (rule, player) = (Rule::with_double_move(Side::White, When::Turn(2)), Player::Level(level(6)));
    assert!(sample(Match { rule, black: player, white: player }, 20).iter().count() >= 10);
}

#[test]
fn a_wipe_out_is_reported_at_its_true_count_and_shunned_when_komi_makes_it_a_loss() {
    let verdict = choose(Position::start(Rule::with_double_move(Side::Black, When::Turn(1))), 5, 1);
    assert_eq!((verdict.score, verdict.ends_early), (6.0, true));
    let rule = Rule::with_double_move(Side::Black, When::Choice);
    assert!(choose(Position::start(rule), 5, 1).ends_early);
    assert!(!choose(Position::start(Rule { komi: 30.5, ..rule }), 5, 1).choice.unwrap().again);
}

#[test]
fn higher_levels_win_on_every_board() {
    for size in Rule::SIZES {
        let rule = Rule { size, ..Rule::STANDARD };
        let lead = |black, white| -> f64 {
            let tally = sample(Match { rule, black, white }, 30);
            tally.iter().map(|(outcome, games)| rule.difference(Count::from_outcome(outcome)) * f64::from(games)).sum()
        };
        let ladder = [Player::Random, Player::Level(level(3)), Player::Level(level(6))];
        for pair in ladder.windows(2) {
            let margin = (lead(pair[1], pair[0]) - lead(pair[0], pair[1])) / 60.0;
            assert!(margin > 3.0 * f64::from(size - 4), "{size}: {pair:?} differ by {margin}");
        }
    }
}

#[test]
fn paired_games_differ_only_by_their_rule() {
    let player = Player::Level(level(3));
    let variant = Match { rule: Rule { komi: 2.5, ..Rule::STANDARD }, black: player, white: player };
    let komi = PairedMatch { variant, baseline: Rule::STANDARD };
    let tally = sample(komi, 20);
    assert!(tally.iter().count() > 10, "the pairs vary");
    assert!(tally.iter().all(|(outcome, _)| komi.gain(outcome) == -2.5), "{tally:?}");

    let corners = PairedMatch { variant: Match { rule: Rule { corners: 4, ..Rule::STANDARD }, ..variant }, ..komi };
    let gain: f64 = sample(corners, 20).iter().map(|(outcome, pairs)| corners.gain(outcome) * f64::from(pairs)).sum();
    assert!(gain / 20.0 > 15.0, "{gain}");
}

#[test]
fn a_reviewer_scores_a_small_game_exactly() {
    let mut position = Position::start(Rule { size: 4, ..Rule::STANDARD });
    while let Some(first) = position.moves().next() {
        position = position.play(first).unwrap();
        assert_eq!(Step::finish(engine::assess(position)).for_black(&position), minimax(&position));
    }
}

fn call(name: &str, mut request: Value) -> Result<Value, &'static str> {
    request["game"] = json!("othello");
    api::call(name, request, Seed(0).stream(0)).map_err(|problem| problem.code())
}

#[test]
fn solve_answers_and_refuses() {
    let small = call("solve", json!({"rule": {"size": 4, "empties": "winner", "komi": 0.5}, "seed": 7})).unwrap();
    assert_eq!((&small["score"], &small["exact"], &small["seed"]), (&json!(-10.5), &json!(true), &json!(7)));
    let over = call("solve", json!({"rule": {"doubleMove": {"side": "black", "turn": 1}}, "moves": "f5d3"})).unwrap();
    assert_eq!((&over["move"], &over["exact"]), (&Value::Null, &json!(true)));
    assert_eq!(call("solve", json!({"moves": "f5", "level": "３"})).unwrap()["exact"], false);

    assert_eq!(call("solve", json!({})), Err("too-open"));
    let choice = json!({"size": 6, "doubleMove": {"side": "white", "turn": "choice"}});
    assert_eq!(call("solve", json!({"rule": choice})), Err("too-open-double"));
    assert_eq!(call("solve", json!({"level": 11})), Err("out-of-range"));
}

#[test]
fn simulate_takes_a_level_for_either_colour() {
    let wins =
        |side: &str| call("simulate", json!({side: 5, "games": 10, "seed": 1})).unwrap()[format!("{side}Wins")].take();
    assert_eq!([wins("black"), wins("white")], [10, 10]);
    assert_eq!(call("simulate", json!({"white": 0, "games": 10})), Err("not-a-player"));
}
