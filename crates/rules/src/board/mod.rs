//! Placing pieces on a grid: noughts and crosses, Connect Four, gomoku and Reversi for any number.
//!
//! The mover finishes by making a line, with the placed piece or a turned one; a line that was there before counts for
//! nothing. A seat with nowhere to place passes. When no seat can place, a game with a line is drawn, and in one
//! without, the seats with the most pieces finish together.

mod bits;
mod fields;
mod playout;
mod tactics;

use crate::seating::{Clock, Seating};
use crate::{Candidate, Content, Event, Layout, Log, Move, Outcome, Rules, Seats, Turn};
use asobi_common::stats::Generator;
use bits::{Bits, DOWN, Grid};
pub use fields::{Board, Placing};

/// The most seats at a board.
pub const MAX_SEATS: usize = 4;
/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 15;

/// A checked board game of up to 64 × `N` cells.
pub struct BoardRules<const N: usize> {
    seating: Seating,
    grid: Grid<N>,
    /// The cells that are not holes.
    cells: Bits<N>,
    first_pieces: [Bits<N>; MAX_SEATS],
    place: Placing,
    line: Option<usize>,
    /// Every place where a line could lie.
    windows: Vec<Bits<N>>,
    /// For each axis, the cells that an edge or a hole keeps from being flanked along it.
    sheltered: [Bits<N>; 4],
    neighbours: Vec<Bits<N>>,
    slots: [playout::Slot; 256],
}

/// A position on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State<const N: usize> {
    pieces: [Bits<N>; MAX_SEATS],
    clock: Clock,
    winners: Seats,
}

impl<const N: usize> State<N> {
    #[inline(always)]
    fn occupied(&self) -> Bits<N> {
        self.pieces.iter().fold(Bits::EMPTY, |all, &pieces| all | pieces)
    }

    /// Calls `visit` with the seat and cell of every piece.
    #[inline(never)]
    fn each_piece(&self, visit: &mut dyn FnMut(usize, usize)) {
        for (seat, own) in self.pieces.iter().enumerate() {
            own.iter().for_each(|index| visit(seat, index));
        }
    }
}

impl<const N: usize> BoardRules<N> {
    fn new(rows: &[Vec<Content>], place: Placing, line: Option<usize>, seating: Seating) -> Self {
        let contents = rows.concat();
        let holding = |content| Bits::matching(contents.len(), &|index| contents[index] == content);
        let grid = Grid::new(rows[0].len(), rows.len());
        let cells = Bits::matching(contents.len(), &|index| contents[index] != Content::Hole);
        let first_pieces = std::array::from_fn(|seat| holding(Content::Piece(seat)));
        let sheltered = std::array::from_fn(|axis| cells & !(grid.ahead(cells, axis) & grid.behind(cells, axis)));
        let neighbours = (0..contents.len()).map(|index| grid.around(Bits::only(index))).collect();
        let (slots, windows) = (playout::Slot::all(grid.width), Vec::new());
        let rules = Self { seating, grid, cells, first_pieces, place, line, windows, sheltered, neighbours, slots };
        Self { windows: line.map_or_else(Vec::new, |length| rules.find_windows(length)), ..rules }
    }

    /// Where a seat could place, were it to move.
    #[inline]
    fn legal(&self, state: &State<N>, seat: usize) -> Bits<N> {
        let empty = self.cells & !state.occupied();
        match self.place {
            Placing::Anywhere => empty,
            Placing::Drop => empty & !self.grid.behind(empty, DOWN),
            Placing::Flank => empty & self.beyond_runs(state.pieces[seat], state.occupied() & !state.pieces[seat]),
        }
    }

    fn beyond_runs(&self, own: Bits<N>, others: Bits<N>) -> Bits<N> {
        let runs = self.grid.runs(own, others);
        let beyond = |axis: usize| self.grid.ahead(runs[axis][0], axis) | self.grid.behind(runs[axis][1], axis);
        beyond(0) | beyond(1) | beyond(2) | beyond(3)
    }

    /// The pieces that a placed one closes in.
    fn flanked(&self, placed: Bits<N>, own: Bits<N>, others: Bits<N>) -> Bits<N> {
        let closed = |run, beyond: Bits<N>| if (beyond & own).is_empty() { Bits::EMPTY } else { run };
        self.grid.runs(placed, others).into_iter().enumerate().fold(Bits::EMPTY, |turned, (axis, [ahead, behind])| {
            turned | closed(ahead, self.grid.ahead(ahead, axis)) | closed(behind, self.grid.behind(behind, axis))
        })
    }

    /// The cells of the lines of `length` that `own` holds and that have a cell in `changed`.
    #[inline]
    fn new_lines(&self, own: Bits<N>, changed: Bits<N>, length: usize) -> Bits<N> {
        let mut lines = Bits::EMPTY;
        for axis in 0..4 {
            let starts = self.grid.run_starts(own, axis, length);
            if !starts.is_empty() {
                let starts = starts & !self.grid.run_starts(own & !changed, axis, length);
                lines = lines | (1..length).fold(starts, |cells, _| cells | self.grid.ahead(cells, axis));
            }
        }
        lines
    }

    fn place(&self, state: &mut State<N>, index: usize, log: &mut Log) {
        let seat = self.seating.seat(state.clock) % MAX_SEATS;
        let (own, mut changed) = (state.pieces[seat], Bits::only(index));
        log.note(|| Event::Placed(self.grid.cell(index)));
        log.turns += 1;
        if self.place == Placing::Flank {
            let turned = self.flanked(changed, own, state.occupied() & !own);
            log.note(|| Event::Turned(self.grid.cells(turned)));
            state.pieces = state.pieces.map(|pieces| pieces & !turned);
            changed = changed | turned;
        }
        state.pieces[seat] = own | changed;
        let lines = self.line.map_or(Bits::EMPTY, |length| self.new_lines(own | changed, changed, length));
        if !lines.is_empty() {
            log.note(|| Event::Line(self.grid.cells(lines)));
            state.winners = self.seating.winners(Seats::only(seat));
            return;
        }
        state.clock = self.seating.next(state.clock);
        self.pass_or_end(state, log);
    }

    /// Passes until a seat can place. If none can, the game ends and nobody has passed.
    fn pass_or_end(&self, state: &mut State<N>, log: &mut Log) {
        while self.legal(state, self.seating.seat(state.clock)).is_empty() {
            if (0..self.seating.count).all(|seat| self.legal(state, seat).is_empty()) {
                state.winners = self.winners_when_stuck(state.pieces.map(Bits::count));
                return;
            }
            log.note(|| Event::Passed(self.seating.seat(state.clock)));
            log.turns += 1;
            state.clock = self.seating.next(state.clock);
        }
    }

    /// Who wins when nobody can place, given each seat's number of pieces.
    fn winners_when_stuck(&self, counts: [usize; MAX_SEATS]) -> Seats {
        let most = counts.into_iter().max();
        let finishes = |&seat: &usize| self.line.is_some() || Some(counts[seat]) == most;
        self.seating.winners((0..self.seating.count).filter(finishes).collect())
    }

    #[inline(always)]
    fn move_at(&self, index: usize) -> Move {
        Move::Place { cell: self.grid.cell(index), again: false }
    }
}

impl<const N: usize> Rules for BoardRules<N> {
    type State = State<N>;

    fn start(&self, log: &mut Log) -> State<N> {
        let mut state = State { pieces: self.first_pieces, clock: Clock::default(), winners: Seats::NONE };
        self.pass_or_end(&mut state, log);
        state
    }

    #[inline]
    fn turn(&self, state: &State<N>) -> Turn {
        if state.winners == Seats::NONE {
            Turn::Seat(self.seating.seat(state.clock))
        } else {
            Turn::Over(state.winners)
        }
    }

    fn moves(&self, state: &State<N>, into: &mut Vec<Move>) {
        into.clear();
        if let Turn::Seat(seat) = self.turn(state) {
            into.extend(self.legal(state, seat).iter().map(|index| self.move_at(index)));
        }
    }

    fn apply(&self, state: &mut State<N>, chosen: Move, log: &mut Log) {
        let Move::Place { cell, .. } = chosen else { unreachable!("not a move on a board") };
        self.place(state, self.grid.index(cell), log);
    }

    fn layout(&self, state: &State<N>) -> Layout {
        let content = |index| match state.pieces.iter().position(|pieces| pieces.contains(index)) {
            Some(seat) => Content::Piece(seat),
            None if self.cells.contains(index) => Content::Empty,
            None => Content::Hole,
        };
        let Grid { width, height, .. } = self.grid;
        Layout::Grid((0..height).map(|row| (row * width..(row + 1) * width).map(content).collect()).collect())
    }

    fn play_out(&self, state: &State<N>, games: u32, generator: &mut Generator, ended: &mut dyn FnMut(Outcome)) {
        self.random_games(state, games, generator, ended);
    }

    fn move_cost(&self) -> u64 {
        N as u64 * if self.place == Placing::Flank { 2 } else { 1 }
    }

    fn candidates(&self, state: &State<N>, into: &mut Vec<Candidate>, _: &mut Vec<Move>) {
        into.clear();
        self.promising_moves(state, self.seating.seat(state.clock), into);
    }

    fn could_win(&self, state: &State<N>, seat: usize) -> bool {
        self.has_room_to_win(state, seat)
    }

    fn rollout(&self, state: &State<N>, generator: &mut Generator) -> Outcome {
        match self.plain_line() {
            Some(length) if state.winners == Seats::NONE => self.sensible_game(*state, length, generator),
            _ => self.random_game(state, generator),
        }
    }
}
