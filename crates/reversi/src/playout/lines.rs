//! Legal moves and turned discs, worked out along each row, column and diagonal.
//!
//! Each shape of line is compiled apart, which keeps a line in registers and its addresses constant. The columns, the
//! diagonals and the rows are one function each: a call for every line, or one loop for all, is slower in wasm.

use super::{Cell, Grid, NONE};

/// The axes, in the order of work. Columns and rows cover every square, so the first needs nothing cleared
/// and the last finishes each square.
const COLUMN: usize = 0;
const FALLING: usize = 1;
const RISING: usize = 2;
const ROW: usize = 3;
/// The distance from one square of a line to the next, by axis.
const STEPS: [usize; 4] = [8, 9, 7, 1];

/// Sets every square's `moves` to the games in which the mover may place there.
pub fn find_moves(grid: &mut Grid, size: u8) {
    each_line::<FindMoves>(grid, size);
}

/// Places the discs that are left in `moves`, turns what they enclose, and exchanges `mover` and `other`.
pub fn place(grid: &mut Grid, size: u8) {
    each_line::<Place>(grid, size);
}

trait LineWork {
    /// Works on the line of `LENGTH` squares that begins with the first of `cells`.
    fn line<const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell]);
}

fn each_line<Work: LineWork>(grid: &mut Grid, size: u8) {
    match size {
        4 => lines_of::<Work, 4>(grid),
        6 => lines_of::<Work, 6>(grid),
        _ => lines_of::<Work, 8>(grid),
    }
}

#[inline(never)]
fn lines_of<Work: LineWork, const SIZE: usize>(grid: &mut Grid) {
    straight::<Work, COLUMN, SIZE>(grid);
    diagonals::<Work, SIZE, 3>(grid);
    diagonals::<Work, SIZE, 4>(grid);
    diagonals::<Work, SIZE, 5>(grid);
    diagonals::<Work, SIZE, 6>(grid);
    diagonals::<Work, SIZE, 7>(grid);
    diagonals::<Work, SIZE, 8>(grid);
    straight::<Work, ROW, SIZE>(grid);
}

#[inline(never)]
fn straight<Work: LineWork, const AXIS: usize, const SIZE: usize>(grid: &mut Grid) {
    (0..SIZE).for_each(|line| Work::line::<AXIS, SIZE>(&mut grid[line * STEPS[ROW - AXIS]..]));
}

#[inline(always)]
fn diagonals<Work: LineWork, const SIZE: usize, const LENGTH: usize>(grid: &mut Grid) {
    let Some(gap) = SIZE.checked_sub(LENGTH) else { return };
    Work::line::<FALLING, LENGTH>(&mut grid[gap..]);
    Work::line::<RISING, LENGTH>(&mut grid[LENGTH - 1..]);
    if gap > 0 {
        Work::line::<FALLING, LENGTH>(&mut grid[8 * gap..]);
        Work::line::<RISING, LENGTH>(&mut grid[8 * gap + SIZE - 1..]);
    }
}

struct FindMoves;

impl LineWork for FindMoves {
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell]) {
        let (step, last) = (STEPS[AXIS], LENGTH - 1);
        let cells = &mut cells[..=last * step];
        let mut forward = [NONE; LENGTH];
        for index in 1..last {
            forward[index] = cells[index * step].other & (cells[(index - 1) * step].mover | forward[index - 1]);
        }
        let mut backward = NONE;
        for index in (0..LENGTH).rev() {
            let beside_run = backward | forward[index.saturating_sub(1)];
            if 0 < index && index < last {
                backward = cells[index * step].other & (cells[(index + 1) * step].mover | backward);
                cells[index * step].runs[AXIS] = forward[index] | backward;
            }
            let cell = &mut cells[index * step];
            cell.moves = match AXIS {
                COLUMN => beside_run,
                ROW => (cell.moves | beside_run) & !(cell.mover | cell.other),
                _ => cell.moves | beside_run,
            };
        }
    }
}

struct Place;

impl LineWork for Place {
    #[inline(always)]
    fn line<const AXIS: usize, const LENGTH: usize>(cells: &mut [Cell]) {
        let (step, last) = (STEPS[AXIS], LENGTH - 1);
        let cells = &mut cells[..=last * step];
        let mut forward = [cells[0].moves; LENGTH];
        for index in 1..last {
            forward[index] = cells[index * step].moves | (cells[index * step].runs[AXIS] & forward[index - 1]);
        }
        let mut reached = NONE;
        for index in (0..LENGTH).rev() {
            let (cell, inner) = (&mut cells[index * step], 0 < index && index < last);
            reached = if inner { forward[index] | (cell.runs[AXIS] & reached) } else { cell.moves };
            match AXIS {
                COLUMN => cell.gained = reached,
                ROW => {
                    let gained = cell.gained | reached;
                    (cell.mover, cell.other) = (cell.other & !gained, cell.mover | gained);
                }
                _ if inner => cell.gained |= reached,
                _ => {}
            }
        }
    }
}
