//! The names on screen of the crates' closed sets of values.

use crate::say;
use asobi_analysis::Player;
use asobi_common::input::Named;
use asobi_reversi::engine;
use asobi_rules::Ending;

/// A value with a name on screen.
pub trait Label {
    /// Its name in the page's language. Seats count from 1.
    fn label(self) -> String;
}

impl Label for Ending {
    fn label(self) -> String {
        say!(&format!("stones-ending-{}", self.name()))
    }
}

impl Label for Player {
    fn label(self) -> String {
        let id = format!("player-{}", self.name());
        match self {
            Self::Aim(seat) | Self::Ally(seat) => say!(&id, seat = seat + 1),
            Self::Level(level) => engine::Player::Level(level).label(),
            Self::Perfect(share @ 1..) => Self::Slip(share).label(),
            Self::Slip(share) => say!(&id, percent = f64::from(share) / f64::from(Self::SLIP_SCALE / 100)),
            _ => say!(&id),
        }
    }
}

impl Label for engine::Player {
    fn label(self) -> String {
        match self {
            Self::Random => say!("engine-random"),
            Self::Level(level) => say!("engine-level", level = i64::from(level.number())),
        }
    }
}
