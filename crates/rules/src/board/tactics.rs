//! What a sensible player sees on a board at a glance. Search and robots start from it.

use super::bits::{Bits, DOWN};
use super::{BoardRules, MAX_SEATS, MAX_SIDE, Placing, State};
use crate::rules::below;
use crate::{Candidate, Goal, Outcome, Seats};
use asobi_common::stats::Generator;

/// The promise that a window lends its empty cells, by the pieces that it lacks, if it is the mover's or another's.
const WINDOW_PROMISE: [[u32; 2]; 5] = [[0, 0], [2000, 1000], [240, 120], [36, 20], [6, 4]];

impl<const N: usize> BoardRules<N> {
    /// Every place where a line could lie.
    pub(super) fn find_windows(&self, length: usize) -> Vec<Bits<N>> {
        let grow = |axis, start| (1..length).fold(Bits::only(start), |cells, _| cells | self.grid.ahead(cells, axis));
        let along = |axis| self.grid.run_starts(self.cells, axis, length).iter().map(move |start| grow(axis, start));
        (0..4).flat_map(along).collect()
    }

    /// The length of line, in a game where pieces never turn.
    pub(super) fn plain_line(&self) -> Option<usize> {
        self.line.filter(|_| self.place != Placing::Flank)
    }

    /// The cells, empty or not, where one more piece would give `own` a line.
    #[inline]
    fn completions(&self, own: Bits<N>, length: usize) -> Bits<N> {
        let mut found = Bits::EMPTY;
        let mut after = [!Bits::EMPTY; MAX_SIDE];
        for axis in 0..4 {
            // `after[n]` holds the cells that come after n pieces in a row, and `before` those ahead of the rest.
            for count in 1..length {
                after[count] = self.grid.ahead(own & after[count - 1], axis);
            }
            let mut before = !Bits::EMPTY;
            for count in (0..length).rev() {
                found = found | after[count] & before;
                before = self.grid.behind(own & before, axis);
            }
        }
        found
    }

    /// The legal cells that are left once the mover takes a win, blocks the next seat's, and does not lose at once.
    #[inline]
    fn sensible(&self, legal: Bits<N>, own_lines: Bits<N>, next_lines: Bits<N>) -> Bits<N> {
        let or_else = |cells: Bits<N>, others| if cells.is_empty() { others } else { cells };
        if self.seating.goal == Goal::Loses {
            return or_else(legal & !own_lines, legal);
        }
        let opens_a_win = if self.place == Placing::Drop { self.grid.ahead(next_lines, DOWN) } else { Bits::EMPTY };
        or_else(legal & own_lines, or_else(legal & next_lines, or_else(legal & !opens_a_win, legal)))
    }

    pub(super) fn promising_moves(&self, state: &State<N>, seat: usize, into: &mut Vec<Candidate>) {
        let (legal, own, occupied) = (self.legal(state, seat), state.pieces[seat], state.occupied());
        let Some(length) = self.plain_line() else {
            let promise = |index| self.flank_promise(Bits::only(index), occupied);
            return into
                .extend(legal.iter().map(|index| Candidate { play: self.move_at(index), promise: promise(index) }));
        };
        let next = self.seating.seat(self.seating.next(state.clock));
        let lines = |seat: usize| self.completions(state.pieces[seat], length) & self.cells & !occupied;
        let worth_trying = self.sensible(legal, lines(seat), if next == seat { Bits::EMPTY } else { lines(next) });
        let mut promises = [[1; 64]; N];
        if self.seating.goal == Goal::Wins && worth_trying.count() > 1 {
            for &window in self.windows.iter().filter(|&&window| !(window & worth_trying).is_empty()) {
                let held = window & occupied;
                if state.pieces.iter().any(|&pieces| (held & !pieces).is_empty()) {
                    let lacking = (length - held.count()).min(WINDOW_PROMISE.len() - 1);
                    let promise = WINDOW_PROMISE[lacking][usize::from(!(held & !own).is_empty())];
                    let promise = if held.is_empty() { promise.div_ceil(8) } else { promise };
                    (window & worth_trying).iter().for_each(|index| promises[index / 64][index % 64] += promise);
                }
            }
        }
        let candidate = |index| Candidate { play: self.move_at(index), promise: promises[index / 64][index % 64] };
        into.extend(worth_trying.iter().map(candidate));
    }

    /// A piece is worth more for each axis on which an edge keeps it from being flanked, and less beside an open corner.
    fn flank_promise(&self, cell: Bits<N>, occupied: Bits<N>) -> u32 {
        let sheltered = self.sheltered.iter().filter(|&&cells| !(cell & cells).is_empty()).count();
        let corners = self.sheltered.iter().fold(!occupied, |corners, &cells| corners & cells);
        let rank = match sheltered {
            4 => 4,
            _ if !(self.grid.around(cell) & corners).is_empty() => 0,
            3 => 3,
            _ => 2,
        };
        [1, 3, 4, 6, 24][if self.seating.goal == Goal::Wins { rank } else { 4 - rank }]
    }

    /// A game between players who are random but for what [`sensible`](Self::sensible) rules out, and who keep near
    /// the other pieces.
    pub(super) fn sensible_game(&self, mut state: State<N>, length: usize, generator: &mut Generator) -> Outcome {
        let mut lines = [Bits::EMPTY; MAX_SEATS];
        (0..self.seating.count).for_each(|seat| lines[seat] = self.completions(state.pieces[seat], length));
        let keeps_near = self.place == Placing::Anywhere && self.seating.goal == Goal::Wins;
        let mut near = if keeps_near { self.grid.around(state.occupied()) } else { !Bits::EMPTY };
        let mut turns = 0;
        loop {
            let (seat, clock) = (self.seating.seat(state.clock) % MAX_SEATS, self.seating.next(state.clock));
            let (legal, next) = (self.legal(&state, seat), self.seating.seat(clock) % MAX_SEATS);
            if legal.is_empty() {
                return Outcome { winners: self.seating.draw(), turns };
            }
            let next_lines = if next == seat { Bits::EMPTY } else { lines[next] & self.cells & !state.occupied() };
            let mut cells = self.sensible(legal, lines[seat], next_lines);
            cells = if (cells & near).is_empty() { cells } else { cells & near };
            let placed = Bits::only(cells.nth(below(generator, cells.count())));
            turns += 1;
            if !(placed & lines[seat]).is_empty() {
                return Outcome { winners: self.seating.winners(Seats::only(seat)), turns };
            }
            if keeps_near {
                near = near | self.grid.around(placed);
            }
            (state.pieces[seat], state.clock) = (state.pieces[seat] | placed, clock);
            lines[seat] = self.completions(state.pieces[seat], length);
        }
    }

    /// Whether a game of lines can still go a seat's way: it needs room for its own line, or for a rival's that loses.
    pub(super) fn has_room_to_win(&self, state: &State<N>, seat: usize) -> bool {
        let Some(length) = self.plain_line() else { return true };
        let others = state.occupied() & !state.pieces[seat];
        let room = self.cells & if self.seating.goal == Goal::Wins { !others } else { !state.pieces[seat] };
        (0..4).any(|axis| !self.grid.run_starts(room, axis, length).is_empty())
    }
}
