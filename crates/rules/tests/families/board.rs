use crate::designs::{self, specs};
use crate::game;
use asobi_rules::{Cell, Content, Event, Family, Goal, Layout, Move, Placing, Replay, Seats, Turn};

/// The slow, obvious twin: a grid that is walked cell by cell.
struct Plain {
    rows: Vec<Vec<Content>>,
    place: Placing,
}

impl Plain {
    fn at(&self, (row, column): (i32, i32)) -> Option<Content> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    fn run(&self, from: (i32, i32), step: (i32, i32), holds: impl Fn(usize) -> bool) -> Vec<(i32, i32)> {
        let cells = (1..).map(|distance| (from.0 + distance * step.0, from.1 + distance * step.1));
        cells.take_while(|&cell| matches!(self.at(cell), Some(Content::Piece(seat)) if holds(seat))).collect()
    }

    fn turned(&self, cell: (i32, i32), seat: usize) -> Vec<(i32, i32)> {
        let closed = |step: (i32, i32)| {
            let run = self.run(cell, step, |other| other != seat);
            let end = run.last()?;
            (self.at((end.0 + step.0, end.1 + step.1)) == Some(Content::Piece(seat))).then_some(run)
        };
        let steps = (0..9).map(|step| (step / 3 - 1, step % 3 - 1));
        steps.filter(|_| self.place == Placing::Flank).filter_map(closed).flatten().collect()
    }

    fn legal(&self, seat: usize) -> Vec<(i32, i32)> {
        let is_legal = |&cell: &(i32, i32)| match self.place {
            _ if self.at(cell) != Some(Content::Empty) => false,
            Placing::Anywhere => true,
            Placing::Drop => self.at((cell.0 + 1, cell.1)) != Some(Content::Empty),
            Placing::Flank => !self.turned(cell, seat).is_empty(),
        };
        (0..225).map(|cell| (cell / 15, cell % 15)).filter(is_legal).collect()
    }

    /// Makes a move, and returns the longest line through a piece that it changed.
    fn play(&mut self, cell: (i32, i32), seat: usize) -> usize {
        let changed = [self.turned(cell, seat), vec![cell]].concat();
        changed.iter().for_each(|cell| self.rows[cell.0 as usize][cell.1 as usize] = Content::Piece(seat));
        let own = |cell, step| self.run(cell, step, |other| other == seat).len();
        let through =
            |&cell| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|step| 1 + own(cell, step) + own(cell, (-step.0, -step.1)));
        changed.iter().flat_map(through).max().unwrap()
    }
}

#[test]
fn bit_sets_play_as_a_plain_grid_does() {
    for (spec, mut random) in specs(designs::board, 500) {
        let (design, Family::Board(board)) = (spec.design(), spec.family()) else { unreachable!() };
        let mut plain = Plain { rows: board.contents().unwrap(), place: board.place };
        let (mut game, mut order, mut turns) = (Replay::start(&spec), design.order.turns(design.seats), 0);
        let finishers: Seats = loop {
            if (0..design.seats).all(|seat| plain.legal(seat).is_empty()) {
                let count = |seat| plain.rows.concat().iter().filter(|&&cell| cell == Content::Piece(seat)).count();
                let most = (0..design.seats).map(count).max().unwrap();
                break (0..design.seats).filter(|&seat| board.line.is_some() || count(seat) == most).collect();
            }
            let seat = order.next().unwrap();
            turns += 1;
            if plain.legal(seat).is_empty() {
                continue;
            }
            let cell = |played| match played {
                Move::Place { cell: Cell { row, column }, again: false } => (row.into(), column.into()),
                other => panic!("{other}"),
            };
            assert_eq!(game.position().turn(), Turn::Seat(seat), "{spec}");
            assert_eq!(game.position().legal().into_iter().map(cell).collect::<Vec<_>>(), plain.legal(seat), "{spec}");
            let played = game.position().random_move(&mut random).unwrap();
            let longest = plain.play(cell(played), seat);
            assert_eq!(game.apply(played).position.layout(), Layout::Grid(plain.rows.clone()), "{spec}");
            if board.line.is_some_and(|line| longest >= line as usize) {
                break Seats::only(seat);
            }
        };
        let all = Seats::all(design.seats);
        let winners =
            if design.goal == Goal::Wins || finishers == all { finishers } else { Seats(all.0 ^ finishers.0) };
        assert_eq!((game.position().turn(), game.turns()), (Turn::Over(winners), turns), "{spec}");
    }
}

#[test]
fn a_move_tells_what_it_turned_and_which_line_it_made() {
    let cells = |columns: &[u8]| columns.iter().map(|&column| Cell { row: 0, column }).collect::<Vec<_>>();
    let events =
        [Event::Placed(Cell { row: 0, column: 3 }), Event::Turned(cells(&[1, 2])), Event::Line(cells(&[0, 1, 2, 3]))];
    assert_eq!(game("board_seats-3_place-flank_line-3_rows-abc2", "d1").plies()[0].events, events);
}

#[test]
fn a_seat_with_no_move_passes_even_at_the_start() {
    let game = game("board_place-flank_rows-ba1", "");
    assert_eq!((game.opening_passes(), game.position().turn()), (&[Event::Passed(0)][..], Turn::Seat(1)));
}

#[test]
fn a_line_that_was_there_at_the_start_finishes_nobody() {
    let game = game("board_line-2_rows-aa2.x3", "d1");
    assert_eq!(game.position().turn(), Turn::Seat(1));
}
