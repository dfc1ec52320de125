//! The dice lab: what do these dice really give?

mod binned;
mod bins;
mod compare;
mod fairness;
mod fields;
mod histogram;
mod history;
mod log;
mod many;
mod odds;
pub mod paths;
mod play;
mod streak;
mod study;
mod tray;
mod words;

pub use histogram::totals;
pub use history::{Batch, History};
pub use log::log;
pub use odds::sample_size;
pub use tray::{handfuls, keys, tray};

use super::{Activity, Lab};

/// The lab's screens.
pub const LAB: Lab = Lab {
    name: "dice",
    activities: &[
        Activity { path: "dice/play", set_up: play::set_up },
        Activity { path: paths::ODDS, set_up: play::set_up_odds },
        Activity { path: paths::COMPARE, set_up: compare::set_up },
        Activity { path: paths::MANY, set_up: many::set_up },
        Activity { path: paths::STREAK, set_up: streak::set_up },
        Activity { path: paths::FAIRNESS, set_up: play::set_up_fairness },
        Activity { path: "dice/study", set_up: study::set_up },
    ],
};
