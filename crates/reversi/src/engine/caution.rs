//! How far a short search may be trusted to stand in for a deep one (Buro's ProbCut).

use super::node::{DISC, INFINITE, Score};

/// How sure a short search must be before its verdict stands in for a deep one.
#[derive(Clone, Copy, PartialEq)]
pub enum Caution {
    Rash,
    Bold,
    Careful,
    /// No short search is ever trusted.
    Certain,
}

impl Caution {
    /// By how much a search of depth `short` must clear a window to stand in for one of depth `deep`.
    #[inline(always)]
    pub fn margin(self, empties: u32, short: u32, deep: u32) -> Score {
        let deviations = match self {
            Self::Rash => 0.6,
            Self::Bold if deep >= empties => 0.95,
            Self::Bold => 1.1,
            Self::Careful => 1.5,
            Self::Certain => return 4 * INFINITE,
        };
        (deviations * usual_difference(empties, short, deep) * DISC as f32) as Score
    }
}

/// The standard deviation, in discs, between the scores of two searches. It was fitted to self-play positions.
#[inline(always)]
fn usual_difference(empties: u32, short: u32, deep: u32) -> f32 {
    let (gap, middle) = (deep.saturating_sub(short) as f32, (deep + short) as f32 / 2.0);
    // Scores swing more the nearer a search gets to the end of the game.
    let scale = 5.9 - 0.085 * (empties as f32 - middle).min(44.0);
    scale * (gap / (middle + 1.0)).sqrt()
}
