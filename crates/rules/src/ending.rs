//! The parity lab's three ways for a game of stones to end.

use asobi_common::input::Named;

/// Who wins a game for two once no take is possible. It stands for a [`Goal`](crate::Goal) and
/// [`stuck_finishes`](crate::Stones::stuck_finishes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Whoever moved last wins, even if stones remain.
    LastMoverWins,
    /// Whoever moved last loses, even if stones remain.
    LastMoverLoses,
    /// Taking the very last stone loses, and so does being stuck with stones left.
    StuckLoses,
}

impl Named for Ending {
    const NAMES: &'static [(Self, &'static str)] =
        &[(Self::LastMoverWins, "wins"), (Self::LastMoverLoses, "loses"), (Self::StuckLoses, "stuck")];
}

impl Ending {
    /// Whether a player who cannot move has won.
    pub fn stuck_player_wins(self, stones_remain: bool) -> bool {
        match self {
            Self::LastMoverWins => false,
            Self::LastMoverLoses => true,
            Self::StuckLoses => !stones_remain,
        }
    }
}
