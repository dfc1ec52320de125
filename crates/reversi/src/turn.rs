//! Turn order: who places next, under any double-move rule.

use super::{DoubleMove, Side, When};

/// Where a game stands in the order of turns. It knows nothing of discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// Turns finished by both sides together, passes included.
    finished: u8,
    /// The double move that is still to come, or that recurs.
    pending: Option<DoubleMove>,
    second: bool,
}

impl Turn {
    /// Black's first turn.
    pub fn first(double_move: Option<DoubleMove>) -> Self {
        Self { finished: 0, pending: double_move, second: false }
    }

    /// The likeliest turn of `side` in a game of which only the number of `placed` discs is known.
    ///
    /// If it would be the other side's turn, that side has passed, or a double move of choice has been spent.
    pub fn inferred(double_move: Option<DoubleMove>, side: Side, placed: u32) -> Self {
        let turn = (0..placed).fold(Self::first(double_move), |turn, _| turn.after_move(false));
        match turn.pending {
            _ if turn.side() == side => turn,
            Some(DoubleMove { when: When::Choice, .. }) if placed > 1 => {
                Self { finished: turn.finished - 1, pending: None, second: false }
            }
            _ => turn.after_pass(),
        }
    }

    /// Who is to place.
    #[inline(always)]
    pub fn side(self) -> Side {
        if self.finished.is_multiple_of(2) { Side::Black } else { Side::White }
    }

    /// Which of its own turns the side is on, counted from 1.
    #[inline(always)]
    pub fn number(self) -> u8 {
        self.finished / 2 + 1
    }

    /// Whether this is the second move of a double move.
    #[inline(always)]
    pub fn is_second(self) -> bool {
        self.second
    }

    /// The double move that can still happen. With none, the sides simply alternate from here on.
    #[inline(always)]
    pub fn pending(self) -> Option<DoubleMove> {
        self.pending
    }

    /// Whether the rule gives the mover a second move after this one.
    #[inline(always)]
    pub fn is_double(self) -> bool {
        self.mover_has(When::Every) || self.mover_has(When::Turn(self.number()))
    }

    /// Whether the mover may choose to place again after this move.
    #[inline(always)]
    pub fn may_choose(self) -> bool {
        self.mover_has(When::Choice)
    }

    /// The turn after a disc is placed. `chosen` spends the double move where the mover may choose.
    #[inline(always)]
    pub fn after_move(self, chosen: bool) -> Self {
        if self.pending.is_none() {
            Self { finished: self.finished + 1, pending: None, second: false }
        } else if self.is_double() || (chosen && self.may_choose()) {
            Self { pending: self.pending.filter(|double| double.when == When::Every), second: true, ..self }
        } else {
            self.after_pass()
        }
    }

    /// The other side's turn: the mover passed, or had nowhere to place a second disc.
    #[inline(always)]
    pub fn after_pass(self) -> Self {
        let missed = self.mover_has(When::Turn(self.number()));
        Self { finished: self.finished + 1, pending: self.pending.filter(|_| !missed), second: false }
    }

    #[inline(always)]
    fn mover_has(self, when: When) -> bool {
        !self.second && self.pending == Some(DoubleMove { side: self.side(), when })
    }
}
