//! How games between some players end.

use asobi_rules::Seats;

/// How games end, calculated or sampled.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// Each seat's expected part of the game's one point.
    pub share: Vec<f64>,
    /// Each seat's chance of being among the winners of a game that is not drawn.
    pub wins: Vec<f64>,
    /// The chance of a draw.
    pub draw: f64,
    /// The winners, if they are calculated to be the same in every game. In a draw they are all the seats.
    pub certain: Option<Seats>,
    /// The mean length, passes and rests included, unless only the result was worked out.
    pub mean_turns: Option<f64>,
    /// How many games were played to find this, or none if it was calculated.
    pub games: Option<u32>,
}

impl Odds {
    /// Calculated odds, from the chance of each set of winners.
    pub(crate) fn of_endings(seats: usize, endings: impl Iterator<Item = (Seats, f64)>) -> Self {
        let (mut share, mut wins, mut draw) = (vec![0.0; seats], vec![0.0; seats], 0.0);
        let possible: Vec<_> = endings.filter(|&(_, chance)| chance > 0.0).collect();
        // Dividing by the total keeps rounding errors from making a certain result 0.999….
        let total: f64 = possible.iter().map(|(_, chance)| chance).sum();
        for &(winners, chance) in &possible {
            winners.iter().for_each(|seat| share[seat] += chance / total * winners.share(seat));
            match winners == Seats::all(seats) {
                true => draw += chance / total,
                false => winners.iter().for_each(|seat| wins[seat] += chance / total),
            }
        }
        let certain = if let [(winners, _)] = possible[..] { Some(winners) } else { None };
        Self { share, wins, draw, certain, mean_turns: None, games: None }
    }

    /// The odds of a game whose winners are known.
    pub(crate) fn certain(seats: usize, winners: Seats) -> Self {
        Self::of_endings(seats, [(winners, 1.0)].into_iter())
    }

    /// Whether they were calculated.
    pub fn is_exact(&self) -> bool {
        self.games.is_none()
    }

    /// The seats that win least and most often.
    pub fn extremes(&self) -> (usize, usize) {
        let (seats, by_wins) = (0..self.wins.len(), |a: &usize, b: &usize| self.wins[*a].total_cmp(&self.wins[*b]));
        (seats.clone().min_by(by_wins).unwrap_or(0), seats.rev().max_by(by_wins).unwrap_or(0))
    }

    /// How much more often the strongest seat wins than the weakest.
    pub fn gap(&self) -> f64 {
        let (weakest, strongest) = self.extremes();
        self.wins[strongest] - self.wins[weakest]
    }

    /// The standard error of the [`gap`](Self::gap), at the most. It is 0 if the odds were calculated.
    pub fn gap_error(&self) -> f64 {
        let (weakest, strongest) = self.extremes();
        let (won, lost) = (self.wins[weakest] + self.wins[strongest], 1.0 - self.draw);
        // Only games that one of the two seats wins and the other loses add to the error.
        let telling = won.min(2.0 * lost - won);
        self.games.map_or(0.0, |games| (telling.max(0.1) / f64::from(games.max(1))).sqrt())
    }
}
