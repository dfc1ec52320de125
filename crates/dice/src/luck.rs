//! Is this luck strange? Streaks, and the fairness of a real die.

use super::limits;
use asobi_common::stats::{SIGNIFICANT, at_least, evenness};
use asobi_common::{Result, problem};

/// Below this many rolls for each face the test of evenness is rough, so only overwhelming evidence counts.
const ROLLS_PER_FACE: u64 = 5;
const OVERWHELMING: f64 = 1e-6;
/// Most dice are fair, so calling one biased takes far more than the usual 5%.
const CONVINCING: f64 = 5e-4;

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
    /// More uneven than a fair die hardly ever is.
    Biased,
}

/// The face that is furthest from its share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlier {
    /// Its place among the counts, from 0.
    pub index: usize,
    /// Whether it came up too often, and not too seldom.
    pub is_frequent: bool,
    /// At most this often does a fair die put any face so far out.
    pub chance: f64,
}

impl Outlier {
    fn of(counts: &[u32]) -> Self {
        let (rolls, sides) = (counts.iter().fold(0u32, |sum, &count| sum.saturating_add(count)), counts.len() as f64);
        let candidates = counts.iter().enumerate().map(|(index, &count)| {
            let is_frequent = f64::from(count) * sides >= f64::from(rolls);
            let (hits, share) = if is_frequent { (count, 1.0 / sides) } else { (rolls - count, 1.0 - 1.0 / sides) };
            // Any face could have been the one, in either direction.
            let chance = (at_least(hits, rolls, share) * 2.0 * sides).min(1.0);
            (Self { index, is_frequent, chance }, count)
        });
        // Chances too small to tell apart leave the most frequent face.
        candidates.min_by(|a, b| a.0.chance.total_cmp(&b.0.chance).then(b.1.cmp(&a.1))).expect("two faces or more").0
    }
}

/// A test of whether a real die favours some faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fairness {
    /// How many rolls were tallied.
    pub rolls: u64,
    /// The chance that a fair die gives a tally at least this uneven.
    pub chance: f64,
    /// About how many rolls catch, three times in four, one face that comes up 1.5 times as often as it should.
    pub rolls_needed: u64,
    /// The conclusion.
    pub verdict: Verdict,
    /// The face to name, if the die is uneven and one face stands out.
    pub outlier: Option<Outlier>,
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
        let (outlier, is_rough) = (Outlier::of(counts), rolls < ROLLS_PER_FACE * counts.len() as u64);
        let verdict = match () {
            _ if outlier.chance < CONVINCING || chance < if is_rough { OVERWHELMING } else { CONVINCING } => {
                Verdict::Biased
            }
            _ if chance < SIGNIFICANT && (!is_rough || outlier.chance < SIGNIFICANT) => Verdict::Uneven,
            _ if rolls < rolls_needed => Verdict::TooFewRolls,
            _ => Verdict::LooksFair,
        };
        let stands_out = matches!(verdict, Verdict::Uneven | Verdict::Biased) && outlier.chance < SIGNIFICANT;
        Ok(Self { rolls, chance, rolls_needed, verdict, outlier: stands_out.then_some(outlier) })
    }
}
