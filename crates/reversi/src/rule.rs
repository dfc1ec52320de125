//! The variants, and how a finished game is counted.
//!
//! Black begins. A side with no move passes, and the game ends when neither side can move.
//! Komi is added to White's count last, after any empty squares went to the side with more discs.

use super::Square;
use asobi_common::input::Named;
use std::ops::{Not, RangeInclusive};

/// One of the two colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Moves first.
    Black,
    /// Moves second.
    White,
}

impl Named for Side {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::Black, "black"), (Self::White, "white")];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }
}

/// When a side places twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum When {
    /// On its nth turn, counted from 1. A pass uses a turn up.
    Turn(u8),
    /// On every turn.
    Every,
    /// Once, when the player chooses.
    Choice,
}

/// The right to place twice in one turn. A second move with nowhere to go is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoubleMove {
    /// Who has it.
    pub side: Side,
    /// When it applies.
    pub when: When,
}

/// Who gets the squares that are empty at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Empties {
    /// Neither side.
    Nobody,
    /// The side with more discs, as in tournaments.
    Winner,
}

impl Named for Empties {
    const NAMES: &'static [(Self, &'static str)] = &[(Self::Nobody, "nobody"), (Self::Winner, "winner")];
}

impl Empties {
    /// One side's lead at the end, from its lead in discs and the number of empty squares.
    #[inline(always)]
    pub fn settle(self, lead: i32, empty: i32) -> i32 {
        match self {
            Self::Nobody => lead,
            Self::Winner => lead + lead.signum() * empty,
        }
    }
}

/// The discs of each colour on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    /// Black's discs.
    pub black: u8,
    /// White's discs.
    pub white: u8,
}

impl Count {
    /// Whether one side has no disc left.
    pub fn is_wipe_out(self) -> bool {
        self.black == 0 || self.white == 0
    }

    /// The count as a tally's outcome: 3628 is 36 black discs and 28 white ones.
    pub fn outcome(self) -> i64 {
        i64::from(self.black) * 100 + i64::from(self.white)
    }

    /// The count that an [`outcome`](Self::outcome) stands for.
    pub fn from_outcome(outcome: i64) -> Self {
        Self { black: (outcome / 100) as u8, white: (outcome % 100) as u8 }
    }
}

/// One variant of the game. Readers of input keep each field within the limits below.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rule {
    /// Squares along a side.
    pub size: u8,
    /// Who places twice, and when.
    pub double_move: Option<DoubleMove>,
    /// How many of a1, h8, h1 and a8 start with a black disc.
    pub corners: u8,
    /// Discs added to White's count, in steps of a half. Negative komi helps Black.
    pub komi: f64,
    /// Who gets the empty squares.
    pub empties: Empties,
}

impl Rule {
    /// The article's condition A.
    pub const STANDARD: Self = Self { size: 8, double_move: None, corners: 0, komi: 0.0, empties: Empties::Nobody };
    /// The board sizes.
    pub const SIZES: [u8; 3] = [4, 6, 8];
    /// The limits of `corners`.
    pub const CORNERS: RangeInclusive<i64> = 0..=4;
    /// The largest komi, either way.
    pub const MAX_KOMI: f64 = 64.0;

    /// The standard game with a double move.
    pub const fn with_double_move(side: Side, when: When) -> Self {
        Self { double_move: Some(DoubleMove { side, when }), ..Self::STANDARD }
    }

    /// The turns that each side has in a game without passes.
    pub fn turns(&self) -> u8 {
        (self.size * self.size - 4) / 2
    }

    /// The squares of the board.
    pub fn squares(&self) -> u64 {
        (0..self.size).fold(0, |set, row| set | ((1 << self.size) - 1) << (8 * row))
    }

    /// Black's and White's discs at the start.
    pub fn opening(&self) -> (u64, u64) {
        let (low, high, last) = (self.size / 2 - 1, self.size / 2, self.size - 1);
        let set = |squares: &[(u8, u8)]| squares.iter().fold(0, |set, &(x, y)| set | Square::new(x, y).bit());
        let corners = [(0, 0), (last, last), (last, 0), (0, last)];
        let black = set(&[(high, low), (low, high)]) | set(&corners[..self.corners.into()]);
        (black, set(&[(low, low), (high, high)]))
    }

    /// Black's result minus White's for a finished game.
    pub fn difference(&self, count: Count) -> f64 {
        let (black, white) = (i32::from(count.black), i32::from(count.white));
        f64::from(self.empties.settle(black - white, i32::from(self.size).pow(2) - black - white)) - self.komi
    }
}
