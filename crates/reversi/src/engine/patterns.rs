//! What the evaluation looks at: lines and corners read as base-3 numbers, mobility, and a double move to come.

use super::node::Node;
use crate::{Square, When};
use wide::u16x8;

const VECTORS: usize = 5;
const PATTERNS: usize = 38;
/// The number of weights that add up to one evaluation.
pub const FEATURES: usize = PATTERNS + 4;
/// Room for every slot of the largest board. A power of two, so that a mask replaces bounds checks.
pub const SLOTS: usize = 1 << 17;

/// Slot 0 is where the patterns that a small board lacks point. The counts follow it, 64 slots each.
const OWN_MOBILITY: usize = 1;
const OTHER_MOBILITY: usize = OWN_MOBILITY + 64;
const EMPTIES: usize = OTHER_MOBILITY + 64;
const DOUBLE_MOVE: usize = EMPTIES + 64;
const FIRST_PATTERN: usize = DOUBLE_MOVE + 64;

type Shape = Vec<(u8, u8)>;

/// The patterns of one board size. Each way of filling a pattern is a slot, and mirror images share a weight.
pub struct Patterns {
    /// For each row and each set of discs in it, what they add to every pattern's number.
    rows: Box<[[[u16x8; VECTORS]; 256]; 8]>,
    first_slots: [u32; PATTERNS],
    weight_of_slot: Vec<u32>,
    weights: usize,
}

impl Patterns {
    /// The patterns of a board with `size` squares along a side.
    pub fn new(size: u8) -> Self {
        let mut digits = [[0; 8 * VECTORS]; 64];
        let mut first_slots = [0; PATTERNS];
        let mut weight_of_slot: Vec<u32> = (0..FIRST_PATTERN as u32).collect();
        let (mut weights, mut pattern) = (FIRST_PATTERN, 0);
        for shape in shapes(size) {
            let (placements, mirror) = placements(&shape, size);
            for squares in placements {
                for (place, square) in squares.iter().enumerate() {
                    digits[square.index()][pattern] = 3u16.pow(place as u32);
                }
                first_slots[pattern] = weight_of_slot.len() as u32;
                pattern += 1;
            }
            let first = weight_of_slot.len();
            for (number, mirrored) in renumbered(&mirror).into_iter().enumerate() {
                let is_new = mirrored >= number;
                weight_of_slot.push(if is_new { weights as u32 } else { weight_of_slot[first + mirrored] });
                weights += usize::from(is_new);
            }
        }

        let mut rows = vec![[[u16x8::ZERO; VECTORS]; 256]; 8];
        for (row, sums) in rows.iter_mut().enumerate() {
            for discs in 1..256usize {
                let (lowest, _) = digits[row * 8 + discs.trailing_zeros() as usize].as_chunks();
                sums[discs] = std::array::from_fn(|i| sums[discs & (discs - 1)][i] + u16x8::from_array(lowest[i]));
            }
        }
        Self { rows: rows.try_into().expect("eight rows"), first_slots, weight_of_slot, weights }
    }

    /// How many distinct weights there are.
    pub fn weights(&self) -> usize {
        self.weights
    }

    /// The weight that each slot uses.
    pub fn weight_of_slot(&self) -> &[u32] {
        &self.weight_of_slot
    }

    /// Visits the [`FEATURES`] slots of a position whose mover may place on `legal`.
    #[inline(always)]
    pub(super) fn each_slot(&self, node: Node, legal: u64, squares: u64, mut visit: impl FnMut(usize)) {
        let mut numbers = [u16x8::ZERO; VECTORS];
        for discs in [node.board.other, node.board.mover] {
            numbers = numbers.map(|number| number + number);
            for (row, sums) in self.rows.iter().enumerate() {
                let sum = &sums[usize::from((discs >> (8 * row)) as u8)];
                numbers = std::array::from_fn(|i| numbers[i] + sum[i]);
            }
        }
        let numbers = numbers.map(u16x8::to_array);
        for (first, number) in self.first_slots.iter().zip(numbers.as_flattened()) {
            visit(*first as usize + usize::from(*number));
        }
        visit(OWN_MOBILITY + legal.count_ones() as usize);
        visit(OTHER_MOBILITY + (node.board.swapped().moves() & squares).count_ones() as usize);
        visit(EMPTIES + (squares & !node.board.occupied()).count_ones() as usize);
        visit(DOUBLE_MOVE + double_move_kind(node));
    }
}

fn double_move_kind(node: Node) -> usize {
    let Some(double) = node.turn.pending() else { return 0 };
    let kind = match double.when {
        When::Every => 1 + usize::from(node.turn.is_second()),
        When::Choice => 3,
        When::Turn(turn) => 4 + usize::from(turn.min(31) / 4),
    };
    2 * kind + usize::from(double.side == node.turn.side())
}

fn shapes(size: u8) -> Vec<Shape> {
    let block = |width: u8, height: u8| (0..width * height).map(|i| (i % width, i / width)).collect::<Shape>();
    let row = |y| (0..size).map(|x| (x, y)).collect::<Shape>();
    let diagonal = |offset| (offset..size).map(|x| (x, x - offset)).collect::<Shape>();
    let mut shapes = vec![[row(0), vec![(1, 1), (size - 2, 1)]].concat()];
    shapes.extend((1..size / 2).map(row));
    shapes.extend((0..size.min(6) / 2).map(diagonal));
    match size {
        8 => shapes.extend([block(3, 3), block(4, 2)]),
        6 => shapes.push(block(3, 3)[..8].to_vec()),
        _ => {}
    }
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
