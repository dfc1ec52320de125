//! The four labs and the workshop. Each is a list of activities; no lab imports another.

mod activity;
pub mod dice;
mod experiment;
pub mod game;
mod guesses;
pub mod make;
pub mod nim;
pub mod othello;
pub mod parity;
mod roller;
pub mod rotation;
mod stones;
mod study;
pub mod take;
pub mod verdict;

pub use activity::*;
pub use experiment::*;
pub use game::*;
pub use guesses::*;
pub use roller::*;
pub use study::*;

/// The labs, in the order of the home page.
pub const LABS: [Lab; 4] = [nim::LAB, parity::LAB, othello::LAB, dice::LAB];

/// The activity at a path such as `nim/play` or `nim/explore/sweep`. `nim/explore` is the lab's first experiment.
pub fn find(path: &str) -> Option<&'static Activity> {
    all().find(|activity| activity.path == path || activity.tab_path() == path)
}

/// The labs, then the workshop.
pub fn with_workshop() -> impl Iterator<Item = Lab> {
    LABS.into_iter().chain([make::LAB])
}

/// Every activity of every lab and of the workshop.
pub fn all() -> impl Iterator<Item = &'static Activity> {
    with_workshop().flat_map(|lab| lab.activities)
}
