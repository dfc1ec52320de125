//! Picks the row of the reading table that a line-up's rates call for, and makes its next step a button.

use super::fields::{self, Spread, seat_name};
use crate::say;
use crate::text::number::percent;
use crate::view::{Draft, Link, Section};
use asobi_analysis::stones::{Goal, LineUp, MAX_NIM_STONES, Odds, Player};
use asobi_common::Result;

/// A change in a loss rate that is worth calling a change.
const NOTABLE: f64 = 0.03;

/// Whether two line-ups are one experiment in disguise.
pub fn same_rates(one: &[f64], other: &[f64]) -> bool {
    one.iter().zip(other).all(|(a, b)| (a - b).abs() < 1e-12)
}

/// Adds the reading and its next steps. `biased` is what the sampled games showed.
pub fn read(line_up: &LineUp, exact: &[f64], biased: bool, section: &mut Section) -> Result<()> {
    let players = line_up.players();
    let mod4_seats: Vec<usize> = (0..players.len()).filter(|&seat| players[seat] == Player::Mod4).collect();
    let here =
        |path: &str, id: &str| Link::new(say!(id), path, fields::settings(line_up, "", line_up.stones(), players));
    let sweep = || {
        let settings = fields::settings(line_up, "", line_up.stones().max(40), players);
        Link::new(say!("nim-next-sweep"), "nim/explore/sweep", settings)
    };
    let (reading, next) = match mod4_seats[..] {
        [] if players.iter().any(|player| *player != players[0]) => {
            (say!("nim-reading-mixed"), here("nim/explore/seatings", "nim-next-reorder"))
        }
        [] if biased => (say!("nim-reading-order"), sweep()),
        [] => (say!("nim-reading-no-bias"), other_counts(line_up, exact)?),
        [seat] => {
            let without = rates_with(line_up, seat, Player::Random)?;
            let (seat_name, before, after) = (seat_name(seat), percent(without[seat]), percent(exact[seat]));
            if (exact[seat] - without[seat]).abs() > Spread::of(&without).gap().max(NOTABLE) {
                (say!("nim-reading-skill", seat = seat_name, before = before, after = after), moved_round(line_up))
            } else {
                (say!("nim-reading-no-transfer", seat = seat_name, before = before, after = after), sweep())
            }
        }
        [first, ..] => {
            let alone: Vec<Player> = (0..players.len())
                .map(|seat| if seat != first && players[seat] == Player::Mod4 { Player::Random } else { players[seat] })
                .collect();
            let before = rates(line_up, &alone)?[first];
            let after = mod4_seats.iter().map(|&seat| exact[seat]).sum::<f64>() / mod4_seats.len() as f64;
            let id = if after - before > NOTABLE { "nim-reading-interfere" } else { "nim-reading-no-interference" };
            (
                say!(id, before = percent(before), after = percent(after)),
                here("nim/explore/seatings", "nim-next-reorder"),
            )
        }
    };
    section.notes.push(reading);
    section.next.push(next);

    let fair = exact.iter().sum::<f64>() / exact.len() as f64;
    // The counts that mod4 hands on are losing ones only when the last taker loses.
    let hands_on_losses = players.len() > 2 && line_up.goal() == Goal::LastLoses;
    let followers = mod4_seats.iter().map(|seat| (seat + 1) % players.len()).filter(|_| hands_on_losses);
    if let Some(seat) =
        followers.into_iter().find(|&seat| exact[seat] == Spread::of(exact).high && exact[seat] > fair + 3.0 * NOTABLE)
    {
        section.notes.push(say!("nim-reading-follower", seat = seat_name(seat), rate = percent(exact[seat])));
        section.next.push(other_counts(line_up, exact)?);
    }
    Ok(())
}

fn rates(line_up: &LineUp, players: &[Player]) -> Result<Vec<f64>> {
    let other = LineUp::new(line_up.stones(), line_up.rule(), line_up.goal(), players)?;
    Ok(Odds::new(&other)?.loss(other.stones(), 0))
}

fn rates_with(line_up: &LineUp, seat: usize, player: Player) -> Result<Vec<f64>> {
    let mut players = line_up.players().to_vec();
    players[seat] = player;
    rates(line_up, &players)
}

/// The same players at nearby counts, leaving out any that would only repeat an experiment.
fn other_counts(line_up: &LineUp, exact: &[f64]) -> Result<Link> {
    let (stones, players) = (line_up.stones(), line_up.players());
    let wider = LineUp::new((stones + 12).min(MAX_NIM_STONES), line_up.rule(), line_up.goal(), players);
    let odds = wider.and_then(|wider| Odds::new(&wider)).or_else(|_| Odds::new(line_up))?;
    let (mut seen, mut rows) = (vec![exact.to_vec()], vec![(stones, players.to_vec())]);
    for count in
        ((stones - 1).max(line_up.rule().smallest())..=odds.line_up().stones()).filter(|&count| count != stones)
    {
        let rates = odds.loss(count, 0);
        if rows.len() < 4 && !seen.iter().any(|other| same_rates(other, &rates)) {
            rows.push((count, players.to_vec()));
            seen.push(rates);
        }
    }
    Ok(rows_link(say!("nim-next-counts"), line_up, &rows))
}

/// The same players with everyone moved on by each number of seats.
fn moved_round(line_up: &LineUp) -> Link {
    let (seats, players) = (line_up.seats(), line_up.players());
    let shifted = |shift: usize| {
        let player =
            |seat: usize| fields::reseated(players[(seat + seats - shift) % seats], |old| (old + shift) % seats);
        (line_up.stones(), (0..seats).map(player).collect())
    };
    rows_link(say!("nim-next-move-mod4"), line_up, &(0..seats).map(shifted).collect::<Vec<_>>())
}

fn rows_link(label: String, line_up: &LineUp, rows: &[(u32, Vec<Player>)]) -> Link {
    let numbers: Vec<String> = (1..=rows.len()).map(|number| number.to_string()).collect();
    let mut settings = Draft::from([("rows".to_owned(), numbers.join("-"))]);
    for (number, (stones, players)) in numbers.iter().zip(rows) {
        settings.extend(fields::settings(line_up, &format!("rows.{number}."), *stones, players));
    }
    Link::new(label, "nim/explore/seats", settings)
}
