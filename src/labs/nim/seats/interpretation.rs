//! What a line-up's exact rates may mean, and the experiment that would test it.

use crate::labs::nim::fields::{self, seat_name};
use crate::labs::nim::reading::{self, rates_with, suits_mod4};
use crate::say;
use crate::text::{Label, number::percent};
use crate::view::{Draft, Link, Section};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable, MAX_NIM_STONES};
use asobi_common::Result;
use asobi_common::pace::Pace;

/// A change in a loss rate that is worth calling a change.
const NOTABLE: f64 = 0.03;

/// A likely cause of a line-up's rates.
#[derive(Debug, PartialEq)]
enum Cause {
    /// Like players lose alike.
    NoBias,
    /// Like players lose unequally.
    TurnOrder,
    /// Players and seats both differ.
    Mixed,
    /// Two players, and mod4 in this seat has the known sure win.
    KnownWin(usize),
    /// With a random player in mod4's one seat, that seat's rate would be `before`.
    Mod4Matters { seat: usize, before: f64 },
    /// Likewise, and that is about the same.
    Mod4Idle { seat: usize, before: f64 },
    /// This one of several mod4 players would lose less, at `before`, as the only one.
    Crowded { seat: usize, before: f64 },
    /// None of several mod4 players suffers from the others.
    Uncrowded,
    /// This seat loses most, and mod4 hands it the counts that lose with two players.
    AfterMod4(usize),
}

async fn causes(game: &LineUp, exact: &[f64], pace: &Pace) -> Result<Vec<Cause>> {
    let (players, seats) = (game.players(), game.seats());
    let mod4_seats: Vec<usize> = (0..seats).filter(|&seat| players[seat] == Player::Mod4).collect();
    // The rates with a random player for every mod4 but the one kept.
    let without = async |kept: Option<usize>| {
        let is_replaced = |seat: usize| mod4_seats.contains(&seat) && Some(seat) != kept;
        let player = |seat: usize| if is_replaced(seat) { Player::Random } else { players[seat] };
        rates_with(game, &(0..seats).map(player).collect::<Vec<_>>(), pace).await
    };
    let sure_winner = usize::from(game.stones() % 4 == 1);
    let main = match mod4_seats[..] {
        [] if players.iter().any(|player| *player != players[0]) => Cause::Mixed,
        _ if seats == 2 && suits_mod4(game) && mod4_seats.contains(&sure_winner) => Cause::KnownWin(sure_winner),
        _ if mod4_seats.is_empty() || players == [Player::Mod4; 2] => {
            if reading::highest(exact).is_empty() {
                Cause::NoBias
            } else {
                Cause::TurnOrder
            }
        }
        [seat] => match without(None).await?[seat] {
            before if (exact[seat] - before).abs() > NOTABLE => Cause::Mod4Matters { seat, before },
            before => Cause::Mod4Idle { seat, before },
        },
        _ => {
            let (mut cause, mut largest_rise) = (Cause::Uncrowded, NOTABLE);
            for &seat in &mod4_seats {
                let before = without(Some(seat)).await?[seat];
                if exact[seat] - before > largest_rise {
                    (cause, largest_rise) = (Cause::Crowded { seat, before }, exact[seat] - before);
                }
            }
            cause
        }
    };
    let stands_out = |&seat: &usize| exact[seat] > 1.0 / seats as f64 + 3.0 * NOTABLE;
    let follows = |&seat: &usize| seats > 2 && suits_mod4(game) && mod4_seats.contains(&((seat + seats - 1) % seats));
    let follower = reading::highest(exact).into_iter().filter(stands_out).find(follows);
    Ok([main].into_iter().chain(follower.map(Cause::AfterMod4)).collect())
}

/// Whether two line-ups are one experiment in disguise.
pub fn same_rates(one: &[f64], other: &[f64]) -> bool {
    one.iter().zip(other).all(|(a, b)| (a - b).abs() < 1e-12)
}

/// Adds the likely causes, and a button for the first one's next step.
pub async fn interpret(game: &LineUp, exact: &[f64], section: &mut Section, pace: &Pace) -> Result<()> {
    let (causes, player) = (causes(game, exact, pace).await?, Player::Mod4.label());
    let change = |id: &str, seat: usize, before: f64| {
        say!(id, player = &player, seat = seat_name(seat), before = percent(before), after = percent(exact[seat]))
    };
    section.interpretation.extend(causes.iter().map(|cause| match *cause {
        Cause::NoBias => say!("nim-cause-no-bias"),
        Cause::TurnOrder => say!("nim-cause-order"),
        Cause::Mixed => say!("nim-cause-mixed"),
        Cause::KnownWin(seat) => say!("nim-cause-known-win", player = &player, seat = seat_name(seat)),
        Cause::Mod4Matters { seat, before } => change("nim-cause-matters", seat, before),
        Cause::Mod4Idle { seat, before } => change("nim-cause-idle", seat, before),
        Cause::Crowded { seat, before } => change("nim-cause-crowded", seat, before),
        Cause::Uncrowded => say!("nim-cause-uncrowded", player = &player),
        Cause::AfterMod4(seat) => say!("nim-cause-follower", player = &player, seat = seat_name(seat)),
    }));
    let link = |id: &str, path: &str, stones: u32| {
        Link::new(say!(id), path, fields::settings(game, "", stones, game.players()))
    };
    section.next.push(match causes[0] {
        Cause::NoBias | Cause::KnownWin(_) => other_counts(game, exact, pace).await?,
        Cause::TurnOrder | Cause::Mod4Idle { .. } => link("nim-next-sweep", "nim/explore/sweep", game.stones().max(40)),
        Cause::Mod4Matters { .. } => moved_round(game),
        _ => link("nim-next-reorder", "nim/explore/seatings", game.stones()),
    });
    Ok(())
}

/// The same players at nearby counts, leaving out any that would only repeat an experiment.
async fn other_counts(line_up: &LineUp, exact: &[f64], pace: &Pace) -> Result<Link> {
    let (stones, players) = (line_up.stones(), line_up.players());
    let wider = LineUp::new((stones + 12).min(MAX_NIM_STONES), line_up.rule(), line_up.goal(), players);
    let wider = wider.ok().filter(|wider| LossTable::cost(wider).is_ok());
    let odds = LossTable::new(wider.as_ref().unwrap_or(line_up), pace).await?;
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
    rows_link(
        say!("nim-next-move-mod4", player = Player::Mod4.label()),
        line_up,
        &(0..seats).map(shifted).collect::<Vec<_>>(),
    )
}

fn rows_link(label: String, line_up: &LineUp, rows: &[(u32, Vec<Player>)]) -> Link {
    let numbers: Vec<String> = (1..=rows.len()).map(|number| number.to_string()).collect();
    let mut settings = Draft::from([("rows".to_owned(), numbers.join("-"))]);
    for (number, (stones, players)) in numbers.iter().zip(rows) {
        settings.extend(fields::settings(line_up, &format!("rows.{number}."), *stones, players));
    }
    Link::new(label, "nim/explore/seats", settings)
}

#[cfg(test)]
mod tests {
    use super::Cause::*;
    use super::*;
    use asobi_analysis::Player::{Mod4, Random};
    use asobi_rules::Goal::{self, Loses, Wins};

    fn of(stones: u32, take: &str, goal: Goal, players: &[Player]) -> Vec<Cause> {
        let game = reading::line_up(stones, take, goal, players);
        asobi_common::pace::unpaced(async |pace| causes(&game, &reading::rates(&game), pace).await).unwrap()
    }

    #[test]
    fn the_articles_line_ups_get_their_causes() {
        let article = |players: &[Player]| of(21, "1-3", Loses, players);
        assert_eq!([article(&[Random; 2]), article(&[Random; 3])], [[NoBias], [TurnOrder]]);
        assert!(matches!(
            article(&[Mod4, Random, Random])[..],
            [Mod4Matters { seat: 0, before: 0.345..0.346 }, AfterMod4(1)]
        ));
        assert!(matches!(
            article(&[Mod4, Mod4, Random])[..],
            [Crowded { seat: 1, before: 0.256..0.257 }, AfterMod4(1)]
        ));
    }

    #[test]
    fn two_players_never_crowd_each_other_and_a_known_win_is_certain() {
        assert_eq!(of(21, "1-3", Loses, &[Mod4; 2]), [KnownWin(1)]);
        for (stones, take) in (4..30).flat_map(|stones| [(stones, "1-3"), (stones, "1-5")]) {
            for players in [[Mod4, Mod4], [Mod4, Random], [Random, Mod4]] {
                let rates = reading::rates(&reading::line_up(stones, take, Loses, &players));
                match of(stones, take, Loses, &players)[..] {
                    [KnownWin(seat)] => assert!(rates[seat] < 1e-12, "{stones} {take} {players:?}"),
                    [Mod4Matters { .. } | Mod4Idle { .. } | TurnOrder] => {}
                    ref other => panic!("{stones} {take} {players:?}: {other:?}"),
                }
            }
        }
    }

    #[test]
    fn mod4_hands_on_losing_counts_only_in_its_own_game() {
        for (take, goal) in [("1-5", Loses), ("1-3", Wins)] {
            assert!(matches!(of(21, take, goal, &[Mod4, Random, Random])[..], [Mod4Matters { .. } | Mod4Idle { .. }]));
        }
    }
}
