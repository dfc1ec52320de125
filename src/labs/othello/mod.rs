//! The othello lab.

use super::Lab;

/// The lab's screens.
pub const LAB: Lab = Lab { name: "othello", activities: &[] };
