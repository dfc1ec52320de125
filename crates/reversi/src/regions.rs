//! The separate patches of empty squares, whose odd or even sizes say who gets the last move in each.

use super::{Position, Square};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;

/// Empty squares that are joined by sides or corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its squares.
    pub squares: u64,
}

impl Region {
    /// How many squares it has.
    pub fn size(self) -> u32 {
        self.squares.count_ones()
    }
}

/// The regions of a position, in the order of their first squares.
pub fn empty_regions(position: &Position) -> Vec<Region> {
    let (mut regions, mut left) = (Vec::new(), position.empty());
    while let Some(first) = Square::each(left).next() {
        let (mut squares, mut grown) = (0, first.bit());
        while grown != squares {
            squares = grown;
            let wide = squares | (squares & !COLUMN_H) << 1 | (squares & !COLUMN_A) >> 1;
            grown = (wide | wide << 8 | wide >> 8) & left;
        }
        regions.push(Region { squares });
        left ^= squares;
    }
    regions
}
