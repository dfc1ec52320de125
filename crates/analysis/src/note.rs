//! What a verdict says beside its odds.

use asobi_rules::Move;

/// A finding that only some rules have.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Note {
    /// A game can end with up to `most_left` stones in a pile; then the stuck seat finishes, or else the last taker.
    Stuck { most_left: u32, stuck_finishes: bool },
    /// A side can take every disc by its own turn `turn`, as in `line`. That `wins` unless the komi outweighs it.
    WipeOut { seat: usize, turn: u32, line: Vec<Move>, wins: bool },
    /// This seat often loses before it has had two moves to choose from.
    OutUnasked { seat: usize },
}
