//! What the lab's experiments share: when loss rates count as equal, and the words for a line-up.

use super::fields::{self, seat_names};
use crate::labs::{Guesses, stones};
use crate::say;
use crate::text::{Label, list, number, sentences};
use crate::view::{Choice, Figure, Form, Mark, RulesNote};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable};
use asobi_common::Result;
use asobi_common::input::Named;
use asobi_common::pace::Pace;
use asobi_rules::Goal;

/// Loss rates that differ by less than one game in a hundred are a tie.
pub const SAME_RATE: f64 = 0.01;
/// The guess that it is a tie.
const EVEN: &str = "even";
const MOST_STONES_DRAWN: u32 = 60;

/// The highest of some rates less the lowest.
pub fn gap(rates: &[f64]) -> f64 {
    rates.iter().copied().fold(0.0, f64::max) - rates.iter().copied().fold(1.0, f64::min)
}

/// The places that share the highest rate; none if all are tied.
pub fn highest(rates: &[f64]) -> Vec<usize> {
    near(rates, rates.iter().copied().fold(0.0, f64::max))
}

/// The places that share the lowest rate; none if all are tied.
pub fn lowest(rates: &[f64]) -> Vec<usize> {
    near(rates, rates.iter().copied().fold(1.0, f64::min))
}

fn near(rates: &[f64], rate: f64) -> Vec<usize> {
    let is_near = |&place: &usize| gap(rates) >= SAME_RATE && (rates[place] - rate).abs() < SAME_RATE / 2.0;
    (0..rates.len()).filter(is_near).collect()
}

/// A gap between rates as games in a hundred.
pub fn per_hundred(gap: f64) -> String {
    number::fixed(gap * 100.0, if gap > 1e-12 && gap < 0.001 { 3 } else { 1 })
}

/// Asks for one of `names`, or a tie.
pub fn ask_which(form: &mut Form, key: &str, names: Vec<String>) {
    fields::seat_choice(form, key, names, Some(Choice::worded(EVEN, "nim-even")));
}

/// The `names` at some places, or the word for a tie if there are none.
pub fn named(names: &[String], places: &[usize]) -> String {
    if places.is_empty() { say!("nim-even") } else { list(places.iter().map(|&place| &names[place])) }
}

/// The seats at some places, or the word for a tie.
pub fn seats_named(seats: &[usize]) -> String {
    named(&seat_names(seats.last().map_or(0, |last| last + 1)), seats)
}

/// Marks the answer to [`ask_which`] against the right `places`.
pub fn mark_which(guesses: &Guesses, key: &str, answer: String, places: &[usize]) -> Option<Mark> {
    guesses.mark(key, answer, |guess| if guess == EVEN { places.is_empty() } else { fields::is_among(guess, places) })
}

/// Each seat's exact loss rate when these players play the game instead.
pub async fn rates_with(game: &LineUp, players: &[Player], pace: &Pace) -> Result<Vec<f64>> {
    Ok(LossTable::new(&game.with(players)?, pace).await?.loss(game.stones(), 0))
}

/// Whether this is the game that mod4 wins with two players. Under any other rule it is just a habit.
pub fn suits_mod4(game: &LineUp) -> bool {
    game.goal() == Goal::Loses && game.rule().takes(3) == [1, 2, 3] && game.legal(game.stones()).len() <= 3
}

pub fn players_name(players: &[Player]) -> String {
    match players.iter().all(|player| *player == players[0]) {
        true => say!("nim-all-alike", seats = players.len(), player = players[0].label()),
        false => list(players.iter().map(|player| player.label())),
    }
}

pub fn line_up_name(stones: u32, players: &[Player]) -> String {
    say!("nim-line-up", stones = stones, players = players_name(players))
}

/// The rules, and what the two commonest robots do if they are among `players`.
pub fn rules_note(game: &LineUp, players: &[Player]) -> RulesNote {
    let mod4 = if suits_mod4(game) { "nim-about-mod4" } else { "nim-about-mod4-elsewhere" };
    let about = |(player, id): (Player, &str)| players.contains(&player).then(|| say!(id, player = player.label()));
    let robots = [(Player::Random, "nim-about-random"), (Player::Mod4, mod4)].into_iter().filter_map(about);
    let rule = say!("nim-about-takes", rule = game.rule().describe());
    let text = sentences([rule, say!(&format!("nim-about-{}", game.goal().name()))].into_iter().chain(robots));
    let picture = (game.stones() <= MOST_STONES_DRAWN)
        .then(|| Figure::Position { title: String::new(), surface: stones::picture(&[game.stones()]) });
    RulesNote { text, picture }
}

#[cfg(test)]
pub fn line_up(stones: u32, take: &str, goal: Goal, players: &[Player]) -> LineUp {
    LineUp::new(stones, &asobi_rules::TakeRule::parse(take).unwrap(), goal, players).unwrap()
}

#[cfg(test)]
pub fn rates(game: &LineUp) -> Vec<f64> {
    asobi_common::pace::unpaced(async |pace| rates_with(game, game.players(), pace).await).unwrap()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rates_within_a_game_in_a_hundred_are_a_tie_for_nobody() {
        let rates = rates(&line_up(20, "1-3", Goal::Loses, &[Player::Random; 2]));
        assert_eq!((highest(&rates), lowest(&rates)), (vec![], vec![]));
        assert_eq!((highest(&[0.401, 0.2, 0.399]), lowest(&[0.401, 0.2, 0.399])), (vec![0, 2], vec![1]));
    }
}
