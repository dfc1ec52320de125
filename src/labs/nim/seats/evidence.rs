//! What one line-up's games show of its seats, held against the exact rates.

use crate::labs::nim::reading;
use asobi_common::stats::{Effect, Z_95};

/// The standard normal value that gives a test four chances in five of seeing a real gap.
const Z_POWER: f64 = 0.8416;

#[derive(Debug, PartialEq)]
pub enum Evidence {
    /// The seats are tied, whatever the games happened to show.
    Even,
    /// These seats lose most, and the games show it clearly.
    Shown(Vec<usize>),
    /// These seats lose most, but these games do not show it.
    Unshown(Vec<usize>),
}

impl Evidence {
    /// From each seat's exact rate, its losses in the games, and what those alone would claim.
    pub fn of(exact: &[f64], losses: &[u32], effect: Effect) -> Self {
        let worst = reading::highest(exact);
        let mut lost_most = (0..losses.len()).filter(|&seat| Some(&losses[seat]) == losses.iter().max());
        if worst.is_empty() {
            Self::Even
        } else if effect == Effect::Clear && lost_most.all(|seat| worst.contains(&seat)) {
            Self::Shown(worst)
        } else {
            Self::Unshown(worst)
        }
    }
}

/// How many games tell the two seats furthest apart, to two figures, from their shares of last takes.
pub fn games_needed(last_takes: &[f64]) -> f64 {
    let (gap, low) = (reading::gap(last_takes), last_takes.iter().copied().fold(1.0, f64::min));
    // No fewer than six games can give a result that luck gives less than one time in twenty.
    let games = ((Z_95 + Z_POWER).powi(2) * (2.0 * low + gap - gap.powi(2)) / gap.powi(2)).max(6.0);
    let unit = 10f64.powf((games.log10().floor() - 1.0).max(0.0));
    (games / unit).ceil() * unit
}

#[cfg(test)]
mod tests {
    use super::*;
    use asobi_common::stats::evenness;

    const THREE_RANDOM: [f64; 3] = [0.34549, 0.33412, 0.32039];

    fn evidence(exact: &[f64], losses: &[u32]) -> Evidence {
        Evidence::of(exact, losses, Effect::from_chance(evenness(losses)))
    }

    #[test]
    fn games_are_said_to_show_only_what_they_show_and_is_true() {
        assert_eq!(evidence(&THREE_RANDOM, &[6910, 6680, 6410]), Evidence::Shown(vec![0]));
        assert_eq!(evidence(&THREE_RANDOM, &[5, 3, 2]), Evidence::Unshown(vec![0]));
        assert_eq!(evidence(&THREE_RANDOM, &[0, 0, 10]), Evidence::Unshown(vec![0]));
        assert_eq!(evidence(&[0.5006, 0.4994], &[10_200, 9800]), Evidence::Even);
    }

    #[test]
    fn three_random_players_need_thousands_of_games() {
        assert_eq!([games_needed(&THREE_RANDOM), games_needed(&[0.0, 1.0])], [8300.0, 6.0]);
    }
}
