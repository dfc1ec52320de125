//! The parity lab.

use super::Lab;

/// The lab's screens.
pub const LAB: Lab = Lab { name: "parity", activities: &[] };
