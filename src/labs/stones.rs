//! What the Nim lab and the parity lab share.

pub use super::take::take_rule;

use super::game;
use crate::say;
use crate::view::Surface;
use asobi_analysis::stones::Stuck;
use asobi_rules::TakeRule;

/// What becomes of a player who is stuck with stones left, if the rule lets that happen.
pub fn stuck_note(rule: &TakeRule) -> Option<String> {
    Stuck::under(rule).map(|stuck| say!("stones-stuck-note", most = stuck.most_left))
}

/// A picture of piles that nobody has taken from.
pub fn picture(counts: &[u32]) -> Surface {
    game::still_piles(counts, &Default::default())
}
