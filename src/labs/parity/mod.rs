//! The parity lab: when does odd or even decide the game?

mod check;
mod fields;
mod map;
mod pattern;
mod piles;
mod play;
mod study;
mod tables;

use super::{Activity, Lab};

/// The lab's screens.
pub const LAB: Lab = Lab {
    name: "parity",
    activities: &[
        Activity { path: "parity/play", set_up: play::set_up },
        Activity { path: "parity/explore/tables", set_up: tables::set_up },
        Activity { path: "parity/explore/piles", set_up: piles::set_up },
        Activity { path: "parity/explore/check", set_up: check::set_up },
        Activity { path: "parity/explore/map", set_up: map::set_up },
        Activity { path: "parity/study", set_up: study::set_up },
    ],
};
