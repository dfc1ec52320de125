//! Changes to a board: painting it, resizing it, and laying out Reversi's start for any number of seats.

use asobi_rules::board::MAX_SIDE;
use asobi_rules::{Board, Placing};

pub const EMPTY: char = '.';
pub const HOLE: char = '#';
/// Reversi's first pieces for two, three and four seats.
const STARTS: [&[&str]; 3] = [&["21", "12"], &["123", "312", "231"], &["1234", "3412", "2341", "4123"]];
/// A board that is too small to start Reversi on grows to leave this many cells around the first pieces.
const MARGIN: usize = 2;

/// The width and the height.
pub fn size(board: &Board) -> (usize, usize) {
    (board.rows.first().map_or(0, |row| row.chars().count()), board.rows.len())
}

/// The cells, row by row.
pub fn cells(board: &Board) -> impl Iterator<Item = char> + '_ {
    board.rows.iter().flat_map(|row| row.chars())
}

/// The name of the cell at this place among the [`cells`], such as `a2`.
pub fn square_name(board: &Board, index: usize) -> String {
    let width = size(board).0.max(1);
    format!("{}{}", char::from(b'a' + (index % width % 26) as u8), index / width + 1)
}

/// The sign of a seat's piece.
pub fn piece(seat: usize) -> char {
    char::from(b'1'.saturating_add(seat as u8))
}

/// The seat whose piece a cell holds.
pub fn seat(cell: char) -> Option<usize> {
    (cell.to_digit(10)? as usize).checked_sub(1)
}

fn redraw(board: &mut Board, draw: &dyn Fn(usize, usize, char) -> char) {
    for (y, row) in board.rows.iter_mut().enumerate() {
        *row = row.chars().enumerate().map(|(x, cell)| draw(x, y, cell)).collect();
    }
}

/// Paints a cell, or empties it if it already has this paint.
pub fn paint(board: &mut Board, index: usize, paint: char) {
    let width = size(board).0;
    redraw(board, &|x, y, cell| match y * width + x == index {
        true if cell == paint => EMPTY,
        true => paint,
        false => cell,
    });
}

/// Takes off the pieces of this seat and of those after it.
pub fn clear_from(board: &mut Board, first: usize) {
    redraw(board, &|_, _, cell| if seat(cell).is_some_and(|seat| seat >= first) { EMPTY } else { cell });
}

/// Replaces the pieces with Reversi's start, which also fills any hole in the middle.
pub fn lay_start(board: &mut Board, seats: usize) {
    let (start, (width, height)) = (STARTS[seats.clamp(2, 4) - 2], size(board));
    let (left, top) = (width.saturating_sub(start.len()) / 2, height.saturating_sub(start.len()) / 2);
    clear_from(board, 0);
    redraw(board, &|x, y, cell| {
        let piece = start.get(y.wrapping_sub(top)).and_then(|row| row.chars().nth(x.wrapping_sub(left)));
        piece.unwrap_or(cell)
    });
}

/// [`lay_start`], on a board that is first made large enough.
pub fn make_room_and_start(board: &mut Board, seats: usize) {
    let ((width, height), least) = (size(board), seats + 2 * MARGIN);
    if width.min(height) < seats + 2 {
        resize(board, seats, width.max(least), height.max(least));
    }
    lay_start(board, seats);
}

/// Whether the pieces are just those of [`lay_start`], and so may follow the board's size and the seats.
pub fn has_usual_start(board: &Board, seats: usize) -> bool {
    let mut laid = board.clone();
    lay_start(&mut laid, seats);
    board.place == Placing::Flank && laid == *board
}

/// Grows or shrinks the board. Reversi's start stays in the middle, its corners stay corners, and a floor stays down.
pub fn resize(board: &mut Board, seats: usize, width: usize, height: usize) {
    fn fit<T: Clone>(items: &mut Vec<T>, length: usize, blank: T, place: fn(usize) -> usize) {
        while items.len() < length {
            items.insert(place(items.len()), blank.clone());
        }
        while items.len() > length {
            items.remove(place(items.len() - 1));
        }
    }
    let centred = has_usual_start(board, seats);
    let across: fn(usize) -> usize = if centred { |length| length / 2 } else { |length| length };
    for row in &mut board.rows {
        let mut cells = row.chars().collect();
        fit(&mut cells, width, EMPTY, across);
        *row = cells.into_iter().collect();
    }
    let down = if board.place == Placing::Drop { |_| 0 } else { across };
    fit(&mut board.rows, height, EMPTY.to_string().repeat(width), down);
    board.line = board.line.map(|line| line.min(width.max(height).max(2) as u32));
    if centred {
        lay_start(board, seats);
    }
}

/// Changes how pieces are placed, with the start and the ending that the new way needs.
pub fn set_placing(board: &mut Board, seats: usize, place: Placing) {
    if place == board.place {
        return;
    }
    if has_usual_start(board, seats) {
        clear_from(board, 0);
    }
    if place == Placing::Flank && !cells(board).any(|cell| seat(cell).is_some()) {
        make_room_and_start(board, seats);
    }
    board.line = (place != Placing::Flank).then(|| board.line.unwrap_or(usual_line(board)));
    board.place = place;
}

/// A length of line that suits the board's size.
pub fn usual_line(board: &Board) -> u32 {
    let (width, height) = size(board);
    (width.max(height) as u32).div_ceil(2).clamp(3, 5)
}

/// Whether it is a rectangle within the limits, of cells that can be drawn.
pub fn is_drawable(board: &Board, seats: usize) -> bool {
    let (width, height) = size(board);
    let is_known = |cell| cell == EMPTY || cell == HOLE || seat(cell).is_some_and(|seat| seat < seats);
    [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side))
        && board.rows.iter().all(|row| row.len() == width)
        && cells(board).all(is_known)
}
