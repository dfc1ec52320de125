//! The addresses of the experiments, which link to one another.

pub const ODDS: &str = "dice/explore/odds";
pub const COMPARE: &str = "dice/explore/compare";
pub const MANY: &str = "dice/explore/many";
pub const STREAK: &str = "dice/explore/streak";
pub const FAIRNESS: &str = "dice/explore/fairness";
