//! How much one expression may ask for.

/// Characters of notation, with its comment.
pub const LENGTH: usize = 500;
/// Brackets inside one another.
pub const NESTING: usize = 20;
/// Dice in a whole expression, before any explode.
pub const DICE: u32 = 10_000;
/// Sides of one die.
pub const SIDES: u32 = 1_000_000_000;
/// Throws in an average roll, counting rerolls and explosions.
pub const THROWS: f64 = 100_000.0;
/// The size of any number along the way: JavaScript's largest safe integer.
pub const TOTAL: i64 = (1 << 53) - 1;
/// Different totals in one distribution or tally.
pub const TOTALS: u32 = 1_000_000;
/// Throws in one simulation.
pub const SAMPLED_THROWS: f64 = 2e10;
/// Rolls in which a streak is sought.
pub const STREAK_ROLLS: u32 = 1_000_000;
/// Faces of a real die whose fairness is tested.
pub const TALLIED_FACES: usize = 100;
