//! Holds the kernel equal to the plain rules.

use super::batch::Batch;
use super::{Cell, Grid, LANES, Lanes, NONE, counter, lines};
use crate::{Board, DoubleMove, Move, Position, Rule, Side, Square, When};
use asobi_common::stats::{Seed, evenness};

fn is_set(lanes: Lanes, lane: usize) -> bool {
    lanes.to_array()[lane / 64] >> (lane % 64) & 1 == 1
}

fn squares(grid: &Grid, lane: usize, part: impl Fn(&Cell) -> Lanes) -> u64 {
    (0..64).filter(|&square| is_set(part(&grid[square]), lane)).map(|square| 1 << square).sum()
}

fn discs(batch: &Batch, lane: usize) -> [u64; 2] {
    [Side::Black, Side::White]
        .map(|side| squares(&batch.grid, lane, |cell| if side == batch.turn.side() { cell.mover } else { cell.other }))
}

fn variants() -> Vec<Rule> {
    let mut rules = Vec::new();
    for size in Rule::SIZES {
        let plain = Rule { size, ..Rule::STANDARD };
        let whens =
            [1, 2, 5, plain.turns() - 1, plain.turns()].map(When::Turn).into_iter().chain([When::Every, When::Choice]);
        let doubles = whens.flat_map(|when| [Side::Black, Side::White].map(|side| Some(DoubleMove { side, when })));
        for double_move in doubles.chain([None]) {
            rules.extend([0, 1 + rules.len() as u8 / 2 % 4].map(|corners| Rule { double_move, corners, ..plain }));
        }
    }
    rules
}

fn assert_finds_every_move(mut grid: Grid, rule: Rule) {
    lines::find_moves(&mut grid, rule.size);
    for lane in 0..LANES {
        let board =
            Board { mover: squares(&grid, lane, |cell| cell.mover), other: squares(&grid, lane, |cell| cell.other) };
        assert_eq!(squares(&grid, lane, |cell| cell.moves), board.moves() & rule.squares(), "{board:?}");
    }
}

#[test]
fn every_game_follows_the_plain_rules_move_by_move() {
    for (index, rule) in (0..).zip(variants()) {
        let mut generator = Seed(1).stream(index);
        let mut batch = Batch::new(rule, &mut generator);
        let mut positions = [Position::start(rule); LANES];
        let mut going = true;
        while going {
            assert_finds_every_move(batch.grid, rule);
            going = batch.step(&mut generator);
            for (lane, position) in positions.iter_mut().enumerate() {
                let [black, white] = discs(&batch, lane);
                if let Some(at) = Square::each((black | white) & position.empty()).next() {
                    let planned = batch.plans.get(usize::from(position.turn().number()));
                    let again = position.turn().may_choose() && planned.is_some_and(|games| is_set(*games, lane));
                    *position = position.play(Move { at, again }).unwrap_or_else(|| panic!("{at} under {rule:?}"));
                }
                assert_eq!([black, white], [Side::Black, Side::White].map(|side| position.discs(side)), "{rule:?}");
            }
        }
        assert!(positions.iter().all(|position| position.side().is_none()), "{rule:?}");
        assert!(batch.counts().eq(positions.iter().map(Position::count)), "{rule:?}");
    }
}

/// A grid in which each game's moves are the squares of `set(lane)`.
fn with_moves(set: impl Fn(usize) -> u64) -> Grid {
    let word = |square: usize, half: usize| (0..64).map(|bit| (set(64 * half + bit) >> square & 1) << bit).sum();
    std::array::from_fn(|square| Cell {
        moves: Lanes::from_array([word(square, 0), word(square, 1)]),
        ..Cell::default()
    })
}

/// The square that each game picks, `rounds` times over.
fn picks(grid: Grid, rounds: u32) -> impl Iterator<Item = [u64; LANES]> {
    let mut generator = Seed(2).stream(0);
    (0..rounds).map(move |_| {
        let mut grid = grid;
        let rank = counter::below(&counter::count(&mut grid), &mut generator);
        counter::keep_ranked(&mut grid, rank);
        std::array::from_fn(|lane| squares(&grid, lane, |cell| cell.moves))
    })
}

#[test]
fn each_of_any_number_of_moves_is_equally_likely() {
    // Two games for each number of moves from 0 to 63, on scattered squares.
    let set = |lane: usize| (0..lane % 64).map(|nth| 1 << ((nth * 27 + lane / 2) % 64)).sum::<u64>();
    let mut times = vec![[0; 64]; LANES];
    for picked in picks(with_moves(set), 6000) {
        for (lane, square) in picked.into_iter().enumerate() {
            assert_eq!((square.count_ones(), square & !set(lane)), (u32::from(set(lane) != 0), 0));
            Square::each(square).for_each(|at| times[lane][at.index()] += 1);
        }
    }
    for lane in (0..LANES).filter(|lane| lane % 64 > 1) {
        let counts: Vec<u32> = Square::each(set(lane)).map(|at| times[lane][at.index()]).collect();
        assert!(evenness(&counts) > 1e-5, "{counts:?}");
    }
}

#[test]
fn games_pick_independently_of_each_other() {
    let rounds: Vec<_> = picks(with_moves(|_| 0b111), 3000).collect();
    for other in 1..LANES {
        let mut pairs = [0; 9];
        rounds.iter().for_each(|picked| pairs[(3 * picked[0].ilog2() + picked[other].ilog2()) as usize] += 1);
        assert!(evenness(&pairs) > 1e-5, "games 0 and {other}: {pairs:?}");
    }
}

#[test]
fn each_game_plans_its_double_move_for_one_turn_evenly() {
    let (rule, mut generator) = (Rule::with_double_move(Side::White, When::Choice), Seed(3).stream(0));
    let mut games = [0; 32];
    for _ in 0..100 {
        let plans = Batch::new(rule, &mut generator).plans;
        assert_eq!(plans.iter().fold(NONE, |all, games| all ^ *games), !NONE);
        games
            .iter_mut()
            .zip(plans)
            .for_each(|(sum, plan)| *sum += plan.to_array().map(u64::count_ones).iter().sum::<u32>());
    }
    assert_eq!(games[1..=30].iter().sum::<u32>(), 100 * LANES as u32);
    assert!(evenness(&games[1..=30]) > 1e-3, "{games:?}");
}
