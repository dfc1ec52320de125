//! The rules against published counts and against a slow twin that walks a grid.

use asobi_reversi::{
    Count, DoubleMove, Empties, Game, Move, Position, Rule, Sequel, Side, Square, When, diagram, transcript,
};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

/// A forced pass uses a ply, and a finished game is one leaf at every later depth.
fn perft(position: Position, depth: u32) -> u64 {
    if depth == 0 || position.side().is_none() {
        return 1;
    }
    let leaves = |next: Position| perft(next, depth.saturating_sub(1 + u32::from(next.side() == position.side())));
    position.moves().map(|played| leaves(position.play(played).unwrap())).sum()
}

#[test]
fn perft_matches_the_published_counts() {
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(Position::start(Rule::STANDARD), depth), count, "depth {depth}");
    }
}

/// The game as one would explain it aloud, sharing no logic with the real one.
struct Twin {
    rule: Rule,
    grid: Vec<Vec<Option<Side>>>,
    side: Side,
    turns_begun: [u8; 2],
    second: bool,
    choice_spent: bool,
}

impl Twin {
    fn new(rule: Rule) -> Self {
        let (size, half) = (usize::from(rule.size), usize::from(rule.size / 2));
        let mut grid = vec![vec![None; size]; size];
        for (x, y) in [(half - 1, half - 1), (half - 1, half), (half, half - 1), (half, half)] {
            grid[y][x] = Some(if x == y { Side::White } else { Side::Black });
        }
        for (x, y) in [(0, 0), (size - 1, size - 1), (size - 1, 0), (0, size - 1)].into_iter().take(rule.corners.into())
        {
            grid[y][x] = Some(Side::Black);
        }
        Self { rule, grid, side: Side::Black, turns_begun: [1, 0], second: false, choice_spent: false }
    }

    fn at(&self, x: i8, y: i8) -> Option<Side> {
        *self.grid.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    fn squares(&self) -> impl Iterator<Item = (i8, i8)> + use<> {
        let size = self.rule.size as i8;
        (0..size).flat_map(move |y| (0..size).map(move |x| (x, y)))
    }

    fn flips(&self, side: Side, (x, y): (i8, i8)) -> Vec<(i8, i8)> {
        let mut flips = Vec::new();
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let ray = || (1..).map(|distance| (x + distance * dx, y + distance * dy));
            let run: Vec<_> = ray().take_while(|&(x, y)| self.at(x, y) == Some(!side)).collect();
            if ray().nth(run.len()).is_some_and(|(x, y)| self.at(x, y) == Some(side)) {
                flips.extend(run);
            }
        }
        flips
    }

    fn legal(&self, side: Side) -> Vec<(i8, i8)> {
        self.squares().filter(|&(x, y)| self.at(x, y).is_none() && !self.flips(side, (x, y)).is_empty()).collect()
    }

    fn has(&self, when: When) -> bool {
        !self.second && self.rule.double_move == Some(DoubleMove { side: self.side, when })
    }

    fn may_choose(&self) -> bool {
        self.has(When::Choice) && !self.choice_spent
    }

    fn end_turn(&mut self) {
        (self.side, self.second) = (!self.side, false);
        self.turns_begun[self.side as usize] += 1;
    }

    fn play(&mut self, square: (i8, i8), again: bool) -> Sequel {
        let side = self.side;
        for (x, y) in self.flips(side, square).into_iter().chain([square]) {
            self.grid[y as usize][x as usize] = Some(side);
        }
        self.choice_spent |= again;
        let double = again || self.has(When::Every) || self.has(When::Turn(self.turns_begun[side as usize]));
        let (can_move, can_reply) = (!self.legal(side).is_empty(), !self.legal(!side).is_empty());
        if !can_move && !can_reply {
            return Sequel::End;
        }
        if double && can_move {
            self.second = true;
            return Sequel::SecondMove;
        }
        self.end_turn();
        if !can_reply {
            self.end_turn();
            return Sequel::Pass;
        }
        if double { Sequel::SecondMoveLost } else { Sequel::Reply }
    }

    fn discs(&self, side: Side) -> u64 {
        set(self.squares().filter(|&(x, y)| self.at(x, y) == Some(side)))
    }
}

fn set(squares: impl IntoIterator<Item = (i8, i8)>) -> u64 {
    squares.into_iter().map(|(x, y)| 1 << (8 * y + x)).sum()
}

fn rules() -> impl Strategy<Value = Rule> {
    let when = prop_oneof![(0..30u8).prop_map(When::Turn), Just(When::Every), Just(When::Choice)];
    let double_move = proptest::option::weighted(0.8, (select(&[Side::Black, Side::White]), when));
    (select(&Rule::SIZES), double_move, 0..=4u8).prop_map(|(size, double_move, corners)| {
        let plain = Rule { size, corners, ..Rule::STANDARD };
        let double_move = double_move.map(|(side, when)| match when {
            When::Turn(turn) => DoubleMove { side, when: When::Turn(1 + turn % plain.turns()) },
            when => DoubleMove { side, when },
        });
        Rule { double_move, ..plain }
    })
}

proptest! {
    #![proptest_config(Config { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whole_games_match_the_twin(rule in rules(), picks in prop::collection::vec((any::<Index>(), 0..8), 60)) {
        let (mut game, mut twin) = (Game::new(rule), Twin::new(rule));
        for (pick, die) in picks {
            let (before, legal) = (game.position(), twin.legal(twin.side));
            prop_assert_eq!(before.legal(), set(legal.clone()));
            if legal.is_empty() {
                break;
            }
            prop_assert_eq!((before.side(), before.turn().number()), (Some(twin.side), twin.turns_begun[twin.side as usize]));
            prop_assert_eq!(before.turn().may_choose(), twin.may_choose());

            let (square, again) = (*pick.get(&legal), die == 0 && twin.may_choose());
            let played = Move { at: Square::new(square.0 as u8, square.1 as u8), again };
            let ply = game.play(played).unwrap();
            prop_assert_eq!((ply.side, ply.flips), (twin.side, set(twin.flips(twin.side, square))));
            prop_assert_eq!(ply.sequel, twin.play(square, again));
            for side in [Side::Black, Side::White] {
                prop_assert_eq!(game.position().discs(side), twin.discs(side));
            }

            let mut undone = game.clone();
            prop_assert_eq!((undone.undo(), undone.position()), (Some(ply), before));
        }
        prop_assert_eq!(transcript::read(rule, &transcript::write(&game)), Ok(game.clone()));

        // Until somebody passes, the discs alone say whose turn of which number it is.
        for ply in game.plies().iter().take_while(|ply| matches!(ply.sequel, Sequel::Reply | Sequel::SecondMove)) {
            if !ply.played.again {
                let side = ply.position.side().unwrap();
                prop_assert_eq!(diagram::read(rule, &diagram::write(&ply.position), side), Ok(ply.position));
            }
        }
    }
}

#[test]
fn every_game_of_condition_b_ends_six_nil() {
    let rule = Rule::with_double_move(Side::Black, When::Turn(1));
    let games = Game::all(rule, 12).unwrap();
    let transcripts: std::collections::BTreeSet<_> = games.iter().map(transcript::write).collect();
    assert_eq!(transcripts.len(), 12);
    for game in games {
        assert_eq!((game.plies().len(), game.position().count()), (2, Count { black: 6, white: 0 }));
    }
    assert_eq!(Game::all(rule, 11), None);
    assert_eq!(Game::all(Rule::STANDARD, 100), None);
}

#[test]
fn empty_squares_are_settled_before_komi() {
    let difference = |empties, komi, black, white| {
        Rule { size: 6, empties, komi, ..Rule::STANDARD }.difference(Count { black, white })
    };
    assert_eq!(difference(Empties::Nobody, 0.0, 17, 15), 2.0);
    assert_eq!(difference(Empties::Winner, 2.5, 17, 15), 3.5);
    assert_eq!(difference(Empties::Winner, 0.0, 0, 10), -36.0);
    assert_eq!(difference(Empties::Winner, -0.5, 16, 16), 0.5);
}
