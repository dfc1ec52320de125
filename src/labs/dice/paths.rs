//! The addresses of the experiments, which link to one another.

/// The odds of one roll.
pub const ODDS: &str = "dice/explore/odds";
/// Several rolls side by side.
pub const COMPARE: &str = "dice/explore/compare";
/// One long run.
pub const MANY: &str = "dice/explore/many";
/// The chance of a streak.
pub const STREAK: &str = "dice/explore/streak";
/// Whether a real die is fair.
pub const FAIRNESS: &str = "dice/explore/fairness";
