//! What a headline may claim of a difference between groups.

use serde::Serialize;

/// How far the data support a difference. Every headline is worded from one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    /// Chance alone often gives such a difference. That does not show that there is none.
    #[default]
    None,
    /// Where there is no difference, this or more is claimed at most one time in ten.
    Tendency,
    /// Where there is no difference, this is claimed at most one time in twenty.
    Clear,
}

impl Effect {
    /// The claim for a difference that luck alone would match with this chance (a two-sided p-value).
    ///
    /// The limits are a little under 10% and 5%, because large samples' chances are approximate.
    pub fn from_chance(chance: f64) -> Self {
        if chance < 0.04 {
            Self::Clear
        } else if chance < 0.09 {
            Self::Tendency
        } else {
            Self::None
        }
    }

    /// `none`, `tendency` or `clear`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Tendency => "tendency",
            Self::Clear => "clear",
        }
    }
}
