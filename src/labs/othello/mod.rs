//! The Othello lab: how much is a double move worth?

mod board;
mod check;
mod conditions;
mod fields;
mod gap;
mod luck;
mod plan;
mod play;
mod reading;
mod sheet;
mod study;
mod summary;
mod trials;
mod turns;
mod worth;

use super::{Activity, Lab};

/// The lab's screens.
pub const LAB: Lab = Lab {
    name: "othello",
    activities: &[
        Activity { path: "othello/play", set_up: play::set_up },
        Activity { path: "othello/explore/conditions", set_up: conditions::set_up },
        Activity { path: "othello/explore/luck", set_up: luck::set_up },
        Activity { path: "othello/explore/turns", set_up: turns::set_up },
        Activity { path: "othello/explore/worth", set_up: worth::set_up },
        Activity { path: "othello/study", set_up: study::set_up },
    ],
};
