//! Random games on a board, faster than move by move.

use super::bits::{Bits, DOWN};
use super::{BoardRules, MAX_SEATS, MAX_SIDE, Placing, State};
use crate::rules::below;
use crate::seating::{Clock, Seating};
use crate::{Cell, Log, Outcome, Rules, Seats};
use asobi_common::stats::Generator;

/// Marks the top of a stack of open cells.
const NOWHERE: u8 = u8::MAX;

/// One seat's pieces with a word for each row, column and diagonal, so that a placed piece touches only four words.
/// The words of the four axes are interleaved, which keeps those of a small board together.
type Words = [u16; 128];

impl<const N: usize> BoardRules<N> {
    pub(super) fn random_games(
        &self,
        state: &State<N>,
        games: u32,
        generator: &mut Generator,
        ended: &mut dyn FnMut(Outcome),
    ) {
        let has_line = |length| state.pieces.iter().any(|&own| !self.new_lines(own, own, length).is_empty());
        match self.line {
            Some(length) if self.place != Placing::Flank && state.winners == Seats::NONE && !has_line(length) => {
                LineGames::new(self, state, length).play(&self.seating, state.clock, games, generator, ended);
            }
            _ => (0..games).for_each(|_| ended(self.random_game(*state, generator))),
        }
    }

    pub(super) fn random_game(&self, mut state: State<N>, generator: &mut Generator) -> Outcome {
        let mut log = Log::default();
        let mut legal = self.turn(&state).seat().map_or(Bits::EMPTY, |seat| self.legal(&state, seat));
        while !legal.is_empty() {
            legal = self.place(&mut state, legal.nth(below(generator, legal.count())), &mut log);
        }
        Outcome { winners: state.winners, turns: log.turns }
    }
}

/// Games in which pieces never turn and no line is there at the start, so that any line found ends the game.
struct LineGames {
    pieces: [Words; MAX_SEATS],
    /// How many of a seat's words the board uses.
    used: usize,
    open: [u8; 256],
    open_count: usize,
    /// The cell that opens when each one is filled.
    above: [u8; 256],
    slots: [Slot; 256],
    /// Shifts that shorten every run of bits by one less than the line, doubling each time.
    shifts: [u32; 4],
}

/// Where a cell is among the words: its four words, and its bit in each, side by side.
#[derive(Clone, Copy)]
struct Slot {
    words: [u8; 4],
    bits: [u16; 4],
}

impl Slot {
    fn new(Cell { row, column }: Cell, width: usize) -> Self {
        let falling = (row.wrapping_add(width as u8 - 1)).wrapping_sub(column);
        let lines = [row, column, falling, row.wrapping_add(column)];
        let bits = [column, row, row, row].map(|place| 1 << (usize::from(place) % MAX_SIDE));
        Self { words: std::array::from_fn(|axis| lines[axis] % 32 * 4 + axis as u8), bits }
    }

    /// Adds a piece, and returns its four words. The top bit of each is clear, so no run crosses from one to the next.
    #[inline(always)]
    fn fill(&self, pieces: &mut Words) -> u64 {
        (0..4).fold(0, |lines, axis| {
            let word = &mut pieces[usize::from(self.words[axis]) % 128];
            *word |= self.bits[axis];
            lines | u64::from(*word) << (16 * axis)
        })
    }
}

impl LineGames {
    fn new<const N: usize>(rules: &BoardRules<N>, state: &State<N>, length: usize) -> Self {
        let (grid, empty, legal) = (&rules.grid, rules.cells & !state.occupied(), rules.legal(state, 0));
        let mut games = Self {
            pieces: [[0; 128]; MAX_SEATS],
            used: 4 * (grid.width + grid.height - 1),
            open: [0; 256],
            open_count: legal.count(),
            above: [NOWHERE; 256],
            slots: std::array::from_fn(|index| Slot::new(grid.cell(index), grid.width)),
            shifts: [1, 2, 4, 8].map(|covered: u32| covered.min((length as u32).saturating_sub(covered))),
        };
        legal.iter().zip(&mut games.open).for_each(|(index, open)| *open = index as u8);
        for index in grid.ahead(empty & !legal, DOWN).iter() {
            games.above[index] = (index - grid.width) as u8;
        }
        for (own, words) in state.pieces.iter().zip(&mut games.pieces) {
            for index in own.iter() {
                games.slots[index].fill(words);
            }
        }
        games
    }

    #[inline(never)]
    fn play(
        &self,
        seating: &Seating,
        first: Clock,
        games: u32,
        shared: &mut Generator,
        ended: &mut dyn FnMut(Outcome),
    ) {
        // A copy can live in registers.
        let mut generator = shared.clone();
        let (mut pieces, mut open) = (self.pieces, self.open);
        let drops = self.above != [NOWHERE; 256];
        for _ in 0..games {
            for (words, start) in pieces.iter_mut().zip(&self.pieces).take(seating.count) {
                restore(words, start, self.used);
            }
            // Without drops, a game only shuffles the open cells.
            if drops {
                restore(&mut open, &self.open, self.open_count);
            }
            let (mut clock, mut left, mut turns) = (first, self.open_count, 0);
            let winners = loop {
                let pick = below(&mut generator, left) % 256;
                let cell = open[pick];
                let above = self.above[usize::from(cell)];
                if above == NOWHERE {
                    left -= 1;
                    open.swap(pick, left % 256);
                } else {
                    open[pick] = above;
                }
                turns += 1;
                let seat = seating.seat(clock) % MAX_SEATS;
                let lines = self.slots[usize::from(cell)].fill(&mut pieces[seat]);
                if self.shifts.iter().fold(lines, |runs, shift| runs & runs >> shift) != 0 {
                    break seating.winners(Seats::only(seat));
                }
                if left == 0 {
                    break seating.draw();
                }
                clock = seating.next(clock);
            };
            ended(Outcome { winners, turns });
        }
        *shared = generator;
    }
}

/// Copies at least the first `used` items, in pieces of fixed size: in WebAssembly a copy of any length is a slow call.
#[inline(always)]
fn restore<T: Copy>(items: &mut [T], start: &[T], used: usize) {
    let chunks = items.as_chunks_mut::<8>().0.iter_mut().zip(start.as_chunks::<8>().0);
    for (index, (chunk, start)) in chunks.enumerate() {
        if 8 * index >= used {
            break;
        }
        *chunk = *start;
    }
}
