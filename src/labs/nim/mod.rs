//! The Nim lab: does a third player change which seat loses?

mod fields;
mod forcing;
mod play;
mod reading;
mod row;
mod seatings;
mod seats;
mod study;
mod summary;
mod sweep;

use super::{Activity, Lab};

/// The lab's screens.
pub const LAB: Lab = Lab {
    name: "nim",
    activities: &[
        Activity { path: "nim/play", set_up: play::set_up },
        Activity { path: "nim/explore/seats", set_up: seats::set_up },
        Activity { path: "nim/explore/sweep", set_up: sweep::set_up },
        Activity { path: "nim/explore/seatings", set_up: seatings::set_up },
        Activity { path: "nim/explore/forcing", set_up: forcing::set_up },
        Activity { path: "nim/study", set_up: study::set_up },
    ],
};
