//! Games in lock-step. All share one [`Turn`]: a game with no move simply places nothing.

use super::counter::{self, Number};
use super::{Cell, Grid, LANES, Lanes, NONE, lines};
use crate::{Count, DoubleMove, Rule, Side, Turn, When};
use asobi_common::stats::Generator;
use rand::RngExt;

/// The turn on which a random player spends a double move of its choice. If it must pass then, the chance is gone.
fn planned_turn(rule: Rule, generator: &mut Generator) -> u8 {
    generator.random_range(1..=rule.turns())
}

pub struct Batch {
    size: u8,
    /// The discs, seen from the side of `turn`.
    pub(super) grid: Grid,
    pub(super) turn: Turn,
    /// For each turn number, the games that chose it for their double move.
    pub(super) plans: [Lanes; 32],
    /// The games whose mover sits this turn out, which gives the other side its chosen second move.
    sitting_out: Lanes,
    /// Whether each side has found no move in any game since the last disc was placed.
    stuck: [bool; 2],
}

impl Batch {
    pub fn new(rule: Rule, generator: &mut Generator) -> Self {
        let (black, white) = rule.opening();
        let cell = |square: usize| {
            let [mover, other] = [black, white].map(|discs| if discs >> square & 1 == 1 { !NONE } else { NONE });
            Cell { mover, other, ..Cell::default() }
        };
        let mut plans = [[0; 2]; 32];
        if let Some(DoubleMove { when: When::Choice, .. }) = rule.double_move {
            for lane in 0..LANES {
                plans[usize::from(planned_turn(rule, generator))][lane / 64] |= 1 << (lane % 64);
            }
        }
        Self {
            size: rule.size,
            grid: std::array::from_fn(cell),
            turn: Turn::first(rule.double_move),
            plans: plans.map(Lanes::from_array),
            sitting_out: NONE,
            stuck: [false; 2],
        }
    }

    /// Lets the mover place one disc in every game where it can. Returns whether any game may still go on.
    #[inline(never)]
    pub fn step(&mut self, generator: &mut Generator) -> bool {
        let (grid, turn) = (&mut self.grid, self.turn);
        lines::find_moves(grid, self.size);
        let choices = counter::count(grid);
        let can_move = choices.iter().fold(NONE, |any, bit| any | *bit);
        let is_stuck = can_move == NONE;
        if is_stuck {
            self.stuck[turn.side() as usize] = true;
        } else {
            self.stuck = [false; 2];
            // No game has 64 moves, so those that sit out find none of rank 63.
            counter::keep_ranked(grid, counter::below(&choices, generator).map(|bit| bit | self.sitting_out));
            lines::place(grid, self.size);
        }

        let planned = self.plans.get(usize::from(turn.number())).filter(|_| turn.may_choose());
        self.sitting_out = planned.map_or(NONE, |games| *games & can_move);
        self.turn = turn.after_move(false);
        // Placing has handed the discs to the other side, which is right unless this side goes again.
        if is_stuck != self.turn.is_second() {
            grid.iter_mut().for_each(|cell| std::mem::swap(&mut cell.mover, &mut cell.other));
        }
        self.stuck != [true; 2]
    }

    /// The discs of each game.
    pub fn counts(&mut self) -> impl Iterator<Item = Count> + use<> {
        let [black, white] = [Side::Black, Side::White].map(|side| {
            for cell in &mut self.grid {
                cell.moves = if side == self.turn.side() { cell.mover } else { cell.other };
            }
            bytes(counter::count(&mut self.grid))
        });
        (0..LANES).map(move |lane| {
            let own = |bytes: &[Lanes; 8]| (bytes[lane % 8].as_array()[lane / 64] >> (lane & 56)) as u8;
            Count { black: own(&black), white: own(&white) }
        })
    }
}

/// Each game's number as a byte: that of lane `8i + j` is byte `i` of vector `j`.
fn bytes(number: Number) -> [Lanes; 8] {
    let lowest_bits = Lanes::splat(u64::from_le_bytes([1; 8]));
    std::array::from_fn(|j| number.iter().rev().fold(NONE, |bytes, bit| bytes << 1 | (*bit >> j as u32 & lowest_bits)))
}
