//! Random games in which pieces turn. The legal moves are never listed: empty cells beside a piece are tried in random
//! order, and the first that flanks anything is an even pick among them.

use super::{RunFinder, Slot, Words, side_by_side};
use crate::board::bits::Bits;
use crate::board::{BoardRules, MAX_SEATS, State};
use crate::rules::below;
use crate::seating::Clock;
use crate::{Outcome, Seats};
use asobi_common::stats::Generator;

pub fn play<const N: usize>(
    rules: &BoardRules<N>,
    state: &State<N>,
    games: u32,
    generator: &mut Generator,
    ended: &mut dyn FnMut(Outcome),
) {
    let (occupied, empty) = (state.occupied(), rules.cells & !state.occupied());
    let mut start = Game {
        pieces: state.pieces.map(|own| rules.words(own)),
        occupied: rules.words(occupied),
        owners: [0; 256],
        counts: state.pieces.map(Bits::count),
        frontier: [0; 256],
        frontier_count: 0,
        distant: empty,
    };
    state.each_piece(&mut |seat, index| start.owners[index] = seat as u8);
    start.widen(rules.grid.around(occupied));
    (0..games).for_each(|_| ended(start.clone().finish(rules, state.clock, generator)));
}

#[derive(Clone)]
struct Game<const N: usize> {
    pieces: [Words; MAX_SEATS],
    occupied: Words,
    owners: [u8; 256],
    counts: [usize; MAX_SEATS],
    /// The empty cells that are beside a piece, and those that are not.
    frontier: [u8; 256],
    frontier_count: usize,
    distant: Bits<N>,
}

impl<const N: usize> Game<N> {
    fn finish(&mut self, rules: &BoardRules<N>, mut clock: Clock, generator: &mut Generator) -> Outcome {
        let (seating, runs) = (&rules.seating, rules.line.map(RunFinder::new));
        let (mut turns, mut passes, mut stuck) = (0, 0, Seats::NONE);
        while stuck != seating.draw() {
            let seat = seating.seat(clock) % MAX_SEATS;
            clock = seating.next(clock);
            let Some((cell, turned)) = self.pick(rules, seat, generator) else {
                (passes, stuck) = (passes + 1, Seats(stuck.0 | Seats::only(seat).0));
                continue;
            };
            // Passes count only if a move follows them.
            (turns, passes, stuck) = (turns + passes + 1, 0, Seats::NONE);
            if self.place(rules, seat, cell, turned, runs) {
                return Outcome { winners: seating.winners(Seats::only(seat)), turns };
            }
        }
        Outcome { winners: rules.winners_when_stuck(self.counts), turns }
    }

    /// Takes a legal cell out of the frontier, and returns it with what it turns in its four words.
    #[inline(always)]
    fn pick(&mut self, rules: &BoardRules<N>, seat: usize, generator: &mut Generator) -> Option<(usize, u64)> {
        for untried in (1..=self.frontier_count).rev() {
            self.frontier.swap(below(generator, untried) % 256, (untried - 1) % 256);
            let cell = usize::from(self.frontier[(untried - 1) % 256]);
            let turned = self.flanked(&rules.slots[cell], seat);
            if turned != 0 {
                self.frontier_count -= 1;
                self.frontier[(untried - 1) % 256] = self.frontier[self.frontier_count % 256];
                return Some((cell, turned));
            }
        }
        None
    }

    #[inline(always)]
    fn flanked(&self, slot: &Slot, seat: usize) -> u64 {
        side_by_side(|axis| {
            let (bit, own) = (u32::from(slot.bits[axis]), u32::from(slot.word(&self.pieces[seat], axis)));
            let others = u32::from(slot.word(&self.occupied, axis)) ^ own;
            // Each way, the nearest cell that is not another seat's must be the mover's. Upwards, a carry finds it.
            let above = (others + 2 * bit) & own;
            let below = (1u32 << 31).wrapping_shr((!others & (bit - 1)).leading_zeros()) & own;
            let upwards = if above == 0 { 0 } else { above - 2 * bit };
            let downwards = if below == 0 { 0 } else { bit - 2 * below };
            (upwards | downwards) as u16
        })
    }

    /// Makes a move, and says whether it made a line.
    #[inline(always)]
    fn place(
        &mut self,
        rules: &BoardRules<N>,
        seat: usize,
        cell: usize,
        mut turned: u64,
        runs: Option<RunFinder>,
    ) -> bool {
        let placed = &rules.slots[cell];
        placed.toggle(&mut self.occupied);
        self.widen(rules.neighbours[cell]);
        // A line shows as soon as the last of its pieces is the mover's.
        let mut makes_line = self.claim(placed, cell, seat, runs);
        while turned != 0 {
            let (axis, place) = (turned.trailing_zeros() as usize / 16 % 4, turned.trailing_zeros() % 16);
            let steps = place.wrapping_sub(placed.bits[axis].trailing_zeros());
            let index = cell.wrapping_add(steps.wrapping_mul(rules.grid.step(axis)) as usize) % 256;
            let owner = usize::from(self.owners[index]) % MAX_SEATS;
            rules.slots[index].toggle(&mut self.pieces[owner]);
            self.counts[owner] -= 1;
            makes_line |= self.claim(&rules.slots[index], index, seat, runs);
            turned &= turned - 1;
        }
        makes_line
    }

    #[inline(always)]
    fn claim(&mut self, slot: &Slot, cell: usize, seat: usize, runs: Option<RunFinder>) -> bool {
        self.owners[cell] = seat as u8;
        self.counts[seat] += 1;
        let words = slot.toggle(&mut self.pieces[seat]);
        runs.is_some_and(|runs| runs.finds(words, || side_by_side(|axis| slot.bits[axis])))
    }

    /// Brings those of the cells that were distant into the frontier.
    #[inline(always)]
    fn widen(&mut self, cells: Bits<N>) {
        for index in (cells & self.distant).iter() {
            self.frontier[self.frontier_count % 256] = index as u8;
            self.frontier_count += 1;
        }
        self.distant = self.distant & !cells;
    }
}
