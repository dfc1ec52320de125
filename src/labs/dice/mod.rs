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
        Activity { path: odds::PATH, set_up: odds::set_up },
        Activity { path: compare::PATH, set_up: compare::set_up },
        Activity { path: many::PATH, set_up: many::set_up },
        Activity { path: streak::PATH, set_up: streak::set_up },
        Activity { path: fairness::PATH, set_up: fairness::set_up },
        Activity { path: "dice/study", set_up: study::set_up },
    ],
};
