//! Is this luck strange? Streaks, and the fairness of a real die.

use super::limits;
use asobi_common::stats::{SIGNIFICANT, evenness};
use asobi_common::{Result, problem};

/// Below this many rolls for each face the test is rough, so only overwhelming evidence counts.
const ROLLS_PER_FACE: u64 = 5;
const OVERWHELMING: f64 = 1e-6;

/// The chance that an outcome of the given `chance` comes `length` times running somewhere in `rolls` rolls.
pub fn streak_of_outcome(chance: f64, length: u32, rolls: u32) -> Result<f64> {
    if !(0.0..=1.0).contains(&chance) {
        return Err(problem!("not-a-number", min = 0, max = 1));
    }
    if rolls > limits::STREAK_ROLLS {
        return Err(problem!("out-of-range", min = 0, max = limits::STREAK_ROLLS));
    }
    if length > rolls {
        return Ok(0.0);
    }
    let (length, rolls, streak) = (length as usize, rolls as usize, chance.powi(length as i32));
    // A first streak ends here if the roll before it missed and no streak came before that.
    let mut within = vec![0.0; rolls + 1];
    within[length] = streak;
    for end in length + 1..=rolls {
        within[end] = (within[end - 1] + (1.0 - within[end - length - 1]) * (1.0 - chance) * streak).min(1.0);
    }
    Ok(within[rolls])
}

/// The chance that a fair die shows some face `length` times running somewhere in `rolls` rolls.
pub fn streak_of_any_face(sides: u32, length: u32, rolls: u32) -> Result<f64> {
    if sides == 0 {
        return Err(problem!("dice-sides", max = limits::SIDES));
    }
    if rolls > limits::STREAK_ROLLS {
        return Err(problem!("out-of-range", min = 0, max = limits::STREAK_ROLLS));
    }
    if length > rolls {
        return Ok(0.0);
    }
    // Every roll but the first either repeats the one before or does not.
    streak_of_outcome(1.0 / f64::from(sides), length.saturating_sub(1), rolls.saturating_sub(1))
}

/// What a tally says about a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// A biased die could easily have gone unnoticed.
    TooFewRolls,
    /// Enough rolls, and nothing that chance does not explain.
    LooksFair,
    /// More uneven than a fair die usually is.
    Uneven,
}

/// A test of whether a real die favours some faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fairness {
    /// How many rolls were tallied.
    pub rolls: u64,
    /// The chance that a fair die gives a tally at least this uneven.
    pub chance: f64,
    /// About how many rolls catch, four times in five, one face that comes up 1.5 times as often as it should.
    pub rolls_needed: u64,
    /// The conclusion.
    pub verdict: Verdict,
}

impl Fairness {
    /// The bias that the test should catch: one face coming up this many times as often as it should.
    pub const NOTABLE_BIAS: f64 = 1.5;

    /// Tests how often each face came up.
    pub fn of(counts: &[u32]) -> Result<Self> {
        if !(2..=limits::TALLIED_FACES).contains(&counts.len()) {
            return Err(problem!("list-length", min = 2, max = limits::TALLIED_FACES));
        }
        let (rolls, chance) = (counts.iter().map(|&count| u64::from(count)).sum(), evenness(counts));
        let freedom = (counts.len() - 1) as f64;
        // A close fit to the non-centrality at which a chi-squared test at 5% has 80% power.
        let noncentrality = 4.3 + 3.7 * freedom.sqrt();
        let rolls_needed = (noncentrality * freedom / (Self::NOTABLE_BIAS - 1.0).powi(2) / 10.0).ceil() as u64 * 10;
        let threshold = if rolls >= ROLLS_PER_FACE * counts.len() as u64 { SIGNIFICANT } else { OVERWHELMING };
        let verdict = match (chance < threshold, rolls < rolls_needed) {
            (true, _) => Verdict::Uneven,
            (false, true) => Verdict::TooFewRolls,
            (false, false) => Verdict::LooksFair,
        };
        Ok(Self { rolls, chance, rolls_needed, verdict })
    }
}
