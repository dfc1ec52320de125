//! Counts the legal moves and picks one of them evenly, in every game at once.

use super::{Grid, Lanes, NONE};
use asobi_common::stats::Generator;
use rand::Rng;

/// A number in each game, lowest bit first.
pub type Number = [Lanes; 7];

/// A binary counter as a tree of adders, spelled as a type so that it unrolls and its carries stay in registers.
/// Node `n` adds the carries of nodes `2n` and `2n + 1` to the bit of its level. Nodes 64 to 127 are the squares.
type Counter = Adder<Adder<Adder<Adder<Adder<Adder<Leaf>>>>>>;

struct Leaf;
struct Adder<Input>(Input);

trait Node {
    const LEVEL: usize;

    /// Adds the node's moves to `sum` and returns its carry.
    fn add(node: usize, grid: &mut Grid, sum: &mut Number) -> Lanes;

    /// Follows a carry back, and keeps only the move that set it off.
    fn trace(node: usize, grid: &mut Grid, carry: Lanes);
}

impl Node for Leaf {
    const LEVEL: usize = 0;

    #[inline(always)]
    fn add(node: usize, grid: &mut Grid, _: &mut Number) -> Lanes {
        grid[node - 64].moves
    }

    #[inline(always)]
    fn trace(node: usize, grid: &mut Grid, carry: Lanes) {
        grid[node - 64].moves = carry;
    }
}

impl<Input: Node> Node for Adder<Input> {
    const LEVEL: usize = Input::LEVEL + 1;

    #[inline(always)]
    fn add(node: usize, grid: &mut Grid, sum: &mut Number) -> Lanes {
        let [first, second] = [Input::add(2 * node, grid, sum), Input::add(2 * node + 1, grid, sum)];
        let bit = &mut sum[Input::LEVEL];
        let (between, either) = (*bit ^ first, first ^ second);
        grid[node].between = between;
        // Every adder of a level waits for `bit`, so it is changed in one step.
        *bit ^= either;
        first ^ (either & between)
    }

    #[inline(always)]
    fn trace(node: usize, grid: &mut Grid, carry: Lanes) {
        let second = carry & grid[node].between;
        Input::trace(2 * node, grid, carry ^ second);
        Input::trace(2 * node + 1, grid, second);
    }
}

/// How many `moves` each game has.
pub fn count(grid: &mut Grid) -> Number {
    add([NONE; 7], grid)
}

/// Keeps only the move that has `rank` others before it, in each game that has one.
#[inline(never)]
pub fn keep_ranked(grid: &mut Grid, rank: Number) {
    // Begun at 63 − rank, the counter overflows on that move.
    let [.., overflow] = add(rank.map(|bit| !bit), grid);
    Counter::trace(1, grid, overflow);
}

#[inline(never)]
fn add(mut sum: Number, grid: &mut Grid) -> Number {
    sum[6] = Counter::add(1, grid, &mut sum);
    sum
}

/// A number below each `limit` (at most 63), exactly uniform: a game draws again until its number fits.
#[inline(never)]
pub fn below(limit: &Number, generator: &mut Generator) -> Number {
    // Drawing only the bits that `limit − 1` has makes more than half of all draws fit.
    let (mut highest, mut borrow) = ([NONE; 6], !NONE);
    for bit in 0..6 {
        highest[bit] = limit[bit] ^ borrow;
        borrow &= !limit[bit];
    }
    let (mut drawn_bits, mut higher, mut width) = ([NONE; 6], NONE, 0);
    for bit in (0..6).rev() {
        higher |= highest[bit] & !borrow;
        drawn_bits[bit] = higher;
        width += usize::from(higher != NONE);
    }
    let (mut number, mut drawing) = ([NONE; 7], higher);
    while drawing != NONE {
        let mut too_high = NONE;
        for bit in 0..width {
            // Flipping at random leaves a bit as random as replacing it does.
            number[bit] ^= Lanes::from_array([generator.next_u64(), generator.next_u64()]) & drawn_bits[bit] & drawing;
            too_high = (number[bit] & !highest[bit]) | (too_high & (number[bit] | !highest[bit]));
        }
        drawing &= too_high;
    }
    number
}
