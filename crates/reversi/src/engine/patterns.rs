//! What the evaluation looks at: groups of squares read as base-3 numbers, and a few counts.

use super::geometry::{around, corners};
use super::node::Node;
use crate::{Board, Rule, Square, When};
use wide::u16x8;

/// Patterns are worked on eight at a time.
const VECTORS: usize = 6;
/// The number of weights that add up to one evaluation.
pub const FEATURES: usize = 8 * VECTORS + COUNTS.len();
/// The slots of a vector's patterns begin below this, and a number has 16 bits. Masks then replace bounds checks.
const STARTS: usize = 1 << 17;
/// Room for every slot of the largest board.
pub const SLOTS: usize = STARTS + (1 << 16);

/// The slots for each count in [`Patterns::each_slot`]. They follow slot 0, which weighs nothing.
const COUNTS: [usize; 8] = [65, 65, 65, 65, 65, 16 * 16, 5 * 5 * 2, 24];

type Shape = Vec<(u8, u8)>;

/// A number for each pattern.
type Numbers = [u16x8; VECTORS];

/// Every pattern's number as each side sees it: its own discs are ones and the other side's are twos.
#[derive(Clone, Copy)]
pub struct Reading {
    mover: Numbers,
    other: Numbers,
}

impl Reading {
    /// The same discs from the other side's view.
    #[inline(always)]
    pub fn swapped(&self) -> Self {
        Self { mover: self.other, other: self.mover }
    }
}

/// The patterns of one board size. Each way of filling a pattern is a slot, and mirror images share a weight.
pub struct Patterns {
    squares: u64,
    corners: u64,
    /// The value of each square's digit in every pattern. The last entry is for no square.
    digits: [Numbers; 65],
    /// The slot that each vector's numbers count from. It weighs nothing, so spare lanes can point to it.
    starts: [usize; VECTORS],
    /// The numbers of an empty board.
    blank: Numbers,
    weight_of_slot: Vec<u32>,
    weights: usize,
}

impl Patterns {
    /// The patterns of a board with `size` squares along a side.
    pub fn new(size: u8) -> Self {
        let (mut digits, mut blank, mut starts) = ([[0; 8 * VECTORS]; 65], [0; 8 * VECTORS], [0; VECTORS]);
        let (mut weights, mut pattern) = (1 + COUNTS.iter().sum::<usize>(), 0);
        let mut weight_of_slot: Vec<u32> = (0..weights as u32).collect();
        for shape in shapes(size) {
            let (placements, mirror) = placements(&shape, size);
            weight_of_slot.push(0);
            let first = weight_of_slot.len();
            for squares in placements {
                for (place, square) in squares.iter().enumerate() {
                    digits[square.index()][pattern] = 3u16.pow(place as u32);
                }
                if pattern % 8 == 0 {
                    starts[pattern / 8] = first - 1;
                }
                blank[pattern] = (first - starts[pattern / 8]) as u16;
                debug_assert!(usize::from(blank[pattern]) + 3usize.pow(shape.len() as u32) <= 1 << 16);
                pattern += 1;
            }
            for (number, mirrored) in renumbered(&mirror).into_iter().enumerate() {
                let is_new = mirrored >= number;
                weight_of_slot.push(if is_new { weights as u32 } else { weight_of_slot[first + mirrored] });
                weights += usize::from(is_new);
            }
        }
        debug_assert!(starts.iter().all(|&start| start < STARTS));

        let vectors =
            |numbers: [u16; 8 * VECTORS]| std::array::from_fn(|i| u16x8::from_array(numbers.as_chunks().0[i]));
        let (digits, blank, squares) = (digits.map(vectors), vectors(blank), Rule { size, ..Rule::STANDARD }.squares());
        Self { squares, corners: corners(size), digits, starts, blank, weight_of_slot, weights }
    }

    /// The squares of the board.
    pub fn squares(&self) -> u64 {
        self.squares
    }

    /// How many distinct weights there are.
    pub fn weights(&self) -> usize {
        self.weights
    }

    /// The weight that each slot uses.
    pub fn weight_of_slot(&self) -> &[u32] {
        &self.weight_of_slot
    }

    /// Reads a whole board.
    pub(super) fn read(&self, board: Board) -> Reading {
        let (mover, other) = (self.sum(board.mover), self.sum(board.other));
        let view = |own: Numbers, rival: Numbers| std::array::from_fn(|i| self.blank[i] + own[i] + rival[i] + rival[i]);
        Reading { mover: view(mover, other), other: view(other, mover) }
    }

    /// The reading after placing on `at` and turning `flips`, still from the mover's view.
    #[inline(always)]
    pub(super) fn placed(&self, reading: &Reading, at: Square, flips: u64) -> Reading {
        let (at, flips) = (&self.digits[at.index() % 64], self.sum(flips));
        Reading {
            mover: std::array::from_fn(|i| reading.mover[i] + at[i] - flips[i]),
            other: std::array::from_fn(|i| reading.other[i] + at[i] + at[i] + flips[i]),
        }
    }

    #[inline(always)]
    fn sum(&self, mut squares: u64) -> Numbers {
        let mut sum = [u16x8::ZERO; VECTORS];
        loop {
            // Most moves turn at most four discs, and adding zeros costs less than a mispredicted branch.
            for _ in 0..4 {
                let digits = &self.digits[squares.trailing_zeros() as usize];
                sum = std::array::from_fn(|i| sum[i] + digits[i]);
                squares &= squares.wrapping_sub(1);
            }
            if squares == 0 {
                return sum;
            }
        }
    }

    /// Visits the [`FEATURES`] slots of a position, given where its mover and the other side could place.
    #[inline(always)]
    pub(super) fn each_slot(
        &self,
        node: Node,
        reading: &Reading,
        [legal, replies]: [u64; 2],
        mut visit: impl FnMut(usize),
    ) {
        for (start, numbers) in self.starts.iter().zip(reading.mover) {
            numbers.to_array().into_iter().for_each(|number| visit(start % STARTS + usize::from(number)));
        }

        let count = |set: u64| set.count_ones() as usize;
        let empty = self.squares & !node.board.occupied();
        // A move beside an empty corner tends to give it away.
        let (frontier, safe) = (around(empty), !around(empty & self.corners));
        let counts = [
            count(empty),
            count(legal),
            count(replies),
            count(node.board.mover & frontier),
            count(node.board.other & frontier),
            count(legal & safe).min(15) * 16 + count(replies & safe).min(15),
            (count(legal & self.corners) * 5 + count(replies & self.corners)) * 2 + count(empty) % 2,
            double_move_kind(node),
        ];
        let mut first = 1;
        for (count, slots) in counts.into_iter().zip(COUNTS) {
            visit(first + count);
            first += slots;
        }
    }
}

#[inline(always)]
fn double_move_kind(node: Node) -> usize {
    let Some(double) = node.turn.pending() else { return 0 };
    let kind = match double.when {
        When::Every => 1 + usize::from(node.turn.is_second()),
        When::Choice => 3,
        When::Turn(turn) => 4 + usize::from(turn.min(31) / 4),
    };
    2 * kind + usize::from(double.side == node.turn.side())
}

/// The edge has so many slots that only a small shape fits in its vector.
fn shapes(size: u8) -> Vec<Shape> {
    let block = |left: u8, width: u8, height: u8| (0..width * height).map(|i| (left + i % width, i / width)).collect();
    let row = |y| (0..size).map(|x| (x, y)).collect::<Shape>();
    let diagonal = |offset| (offset..size).map(|x| (x, x - offset)).collect::<Shape>();
    let mut shapes = vec![[row(0), vec![(1, 1), (size - 2, 1)]].concat()];
    shapes.extend((1..size.min(6) / 2).rev().map(diagonal));
    shapes.extend((1..size / 2).map(row));
    match size {
        8 => shapes.extend([block(0, 4, 2), block(0, 3, 3), block(2, 4, 2), [diagonal(3), diagonal(4)].concat()]),
        6 => shapes.push([block(0, 3, 2), vec![(0, 2), (1, 2)]].concat()),
        _ => {}
    }
    shapes.push(diagonal(0));
    shapes
}

/// Every distinct place of a shape on the board, and the order of its squares in its own mirror image.
fn placements(shape: &Shape, size: u8) -> (Vec<Vec<Square>>, Vec<usize>) {
    let mut placements: Vec<Vec<Square>> = Vec::new();
    let mut mirror = (0..shape.len()).collect();
    for symmetry in 0..8 {
        let reflect = |value: u8, bit: u8| if symmetry & bit == 0 { value } else { size - 1 - value };
        let image: Vec<Square> = (shape.iter())
            .map(|&(x, y)| if symmetry & 4 == 0 { (x, y) } else { (y, x) })
            .map(|(x, y)| Square::new(reflect(x, 1), reflect(y, 2)))
            .collect();
        let order_in = |known: &Vec<Square>| -> Option<Vec<usize>> {
            image.iter().map(|square| known.iter().position(|other| other == square)).collect()
        };
        match placements.iter().enumerate().find_map(|(index, known)| Some((index, order_in(known)?))) {
            None => placements.push(image),
            Some((0, order)) if !order.is_sorted() => mirror = order,
            Some(_) => {}
        }
    }
    (placements, mirror)
}

/// Each base-3 number in turn, with its digits moved to the places in `order`.
fn renumbered(order: &[usize]) -> Vec<usize> {
    order.iter().fold(vec![0], |lower, &place| {
        (0..3).flat_map(|digit| lower.iter().map(move |rest| rest + digit * 3usize.pow(place as u32))).collect()
    })
}
