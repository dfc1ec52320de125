//! Random games in which pieces never turn: pick from a list of open cells, and look only at the lines through the pick.

use super::{RunFinder, Slot, Words, side_by_side};
use crate::board::bits::{Bits, DOWN};
use crate::board::{BoardRules, MAX_SEATS, State};
use crate::rules::below;
use crate::seating::{Clock, Seating};
use crate::{Outcome, Seats};
use asobi_common::stats::Generator;

/// Marks a cell that opens no other when it is filled.
const NOWHERE: u8 = u8::MAX;

pub fn play<const N: usize>(
    rules: &BoardRules<N>,
    state: &State<N>,
    length: usize,
    games: u32,
    generator: &mut Generator,
    ended: &mut dyn FnMut(Outcome),
) {
    let (grid, legal) = (&rules.grid, rules.legal(state, 0));
    let mut start = Start {
        seating: &rules.seating,
        clock: state.clock,
        open: [0; 256],
        open_count: legal.count(),
        above: [NOWHERE; 256],
        runs: RunFinder::new(length),
    };
    legal.iter().zip(&mut start.open).for_each(|(index, open)| *open = index as u8);
    for index in grid.ahead(rules.cells & !state.occupied() & !legal, DOWN).iter() {
        start.above[index] = (index - grid.width) as u8;
    }
    if let Some(bits) = pack(rules, length) {
        let mut first = [0; MAX_SEATS];
        state.each_piece(&mut |seat, index| first[seat] |= bits[index]);
        start.play(Packed { bits: &bits, first, now: first }, games, generator, ended);
    } else {
        let (first, used) = (state.pieces.map(|own| rules.words(own)), 4 * (grid.width + grid.height - 1));
        start.play(Spread { slots: &rules.slots, first: &first, now: first, used }, games, generator, ended);
    }
}

struct Start<'a> {
    seating: &'a Seating,
    clock: Clock,
    open: [u8; 256],
    open_count: usize,
    /// The cell that opens when each one is filled.
    above: [u8; 256],
    runs: RunFinder,
}

impl Start<'_> {
    #[inline(never)]
    fn play(&self, mut pieces: impl Pieces, games: u32, shared: &mut Generator, ended: &mut dyn FnMut(Outcome)) {
        // A copy can live in registers.
        let (mut generator, mut open) = (shared.clone(), self.open);
        let drops = self.above != [NOWHERE; 256];
        for _ in 0..games {
            pieces.reset(self.seating.count);
            // Without drops, a game only shuffles the open cells.
            if drops {
                restore(&mut open, &self.open, self.open_count);
            }
            let (mut clock, mut left, mut turns) = (self.clock, self.open_count, 0);
            let winners = loop {
                let pick = below(&mut generator, left) % 256;
                let cell = usize::from(open[pick]);
                if self.above[cell] == NOWHERE {
                    left -= 1;
                    open.swap(pick, left % 256);
                } else {
                    open[pick] = self.above[cell];
                }
                turns += 1;
                let seat = self.seating.seat(clock) % MAX_SEATS;
                if pieces.completes(seat, cell, self.runs) {
                    break self.seating.winners(Seats::only(seat));
                }
                if left == 0 {
                    break self.seating.draw();
                }
                clock = self.seating.next(clock);
            };
            ended(Outcome { winners, turns });
        }
        *shared = generator;
    }
}

/// Every seat's pieces.
trait Pieces {
    /// Goes back to the first position.
    fn reset(&mut self, seats: usize);

    /// Adds a piece, and says whether it is in a line.
    fn completes(&mut self, seat: usize, cell: usize, runs: RunFinder) -> bool;
}

/// Pieces on any board.
struct Spread<'a> {
    slots: &'a [Slot; 256],
    first: &'a [Words; MAX_SEATS],
    now: [Words; MAX_SEATS],
    /// How many of a seat's words the board uses.
    used: usize,
}

impl Pieces for Spread<'_> {
    #[inline(always)]
    fn reset(&mut self, seats: usize) {
        self.now.iter_mut().zip(self.first).take(seats).for_each(|(now, first)| restore(now, first, self.used));
    }

    #[inline(always)]
    fn completes(&mut self, seat: usize, cell: usize, runs: RunFinder) -> bool {
        let slot = &self.slots[cell];
        runs.finds(slot.toggle(&mut self.now[seat]), || side_by_side(|axis| slot.bits[axis]))
    }
}

/// Pieces on a board whose lines all fit in one word, where a game is so short that resetting [`Spread`] would show.
struct Packed<'a> {
    bits: &'a [u64; 256],
    first: [u64; MAX_SEATS],
    now: [u64; MAX_SEATS],
}

impl Pieces for Packed<'_> {
    #[inline(always)]
    fn reset(&mut self, _: usize) {
        self.now = self.first;
    }

    #[inline(always)]
    fn completes(&mut self, seat: usize, cell: usize, runs: RunFinder) -> bool {
        self.now[seat] |= self.bits[cell];
        runs.finds(self.now[seat], || self.bits[cell])
    }
}

/// Each cell's bits when every stretch of cells that could hold a line is laid end to end, with a gap after each.
fn pack<const N: usize>(rules: &BoardRules<N>, length: usize) -> Option<[u64; 256]> {
    let (mut bits, mut used) = ([0; 256], 0);
    for axis in 0..4 {
        let heads = rules.grid.run_starts(rules.cells, axis, length) & !rules.grid.ahead(rules.cells, axis);
        for head in heads.iter() {
            let mut cell = Bits::only(head);
            while let Some(index) = cell.iter().next() {
                bits[index] |= 1u64.checked_shl(used)?;
                (cell, used) = (rules.grid.ahead(cell, axis) & rules.cells, used + 1);
            }
            used += 1;
        }
    }
    Some(bits)
}

/// Copies at least the first `used` items, in pieces of fixed size: in WebAssembly a copy of any length is a slow call.
#[inline(always)]
fn restore<T: Copy>(items: &mut [T], first: &[T], used: usize) {
    let chunks = items.as_chunks_mut::<8>().0.iter_mut().zip(first.as_chunks::<8>().0);
    for (index, (chunk, first)) in chunks.enumerate() {
        if 8 * index >= used {
            break;
        }
        *chunk = *first;
    }
}
