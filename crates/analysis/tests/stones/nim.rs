//! Nim's odds, forcing map and simulation, against plain recursion.

use asobi_analysis::Player;
use asobi_analysis::stones::{Forcing, LineUp, LossTable, Simulation};
use asobi_common::pace::unpaced;
use asobi_common::stats::{Seed, Series};
use asobi_rules::{Goal, TakeRule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::rc::Rc;

const RULES: &[&str] =
    &["1-3", "1,2", "2,3", "1,3,4", "1-7", "3-9,12", "odd", "even", "any", "squares", "primes", "1-5,9-16"];

fn line_up(stones: u32, take: &str, seats: &str) -> asobi_common::Result<LineUp> {
    let players: Vec<_> = seats.split(' ').map(|seat| Player::parse(seat).unwrap()).collect();
    LineUp::new(stones, &TakeRule::parse(take)?, Goal::Loses, &players)
}

fn loss_table(game: &LineUp) -> asobi_common::Result<LossTable> {
    unpaced(async |pace| LossTable::new(game, pace).await)
}

fn forcing(game: &LineUp) -> Forcing {
    unpaced(async |pace| Forcing::new(game, pace).await).unwrap()
}

fn has_lost(goal: Goal, seat: usize, last_taker: usize) -> bool {
    (seat == last_taker) == (goal == Goal::Loses)
}

fn any_line_up() -> impl Strategy<Value = LineUp> {
    let seats = prop::collection::vec((0..9_usize, 0..5_usize), 2..=6);
    (3..40_u32, prop::sample::select(RULES), any::<bool>(), seats).prop_filter_map(
        "mod4",
        |(stones, take, wins, seats)| {
            let player = |(seat, &(kind, setting)): (usize, &(usize, usize))| {
                let other = (seat + 1 + setting % (seats.len() - 1)) % seats.len();
                let slip = Player::Slip([0, 100, 250, 333, 1000][setting]);
                [&Player::PLAIN[..], &[Player::Aim(other), Player::Ally(other), slip]].concat()[kind]
            };
            let players: Vec<_> = seats.iter().enumerate().map(player).collect();
            let goal = if wins { Goal::Wins } else { Goal::Loses };
            LineUp::new(stones, &TakeRule::parse(take).unwrap(), goal, &players).ok()
        },
    )
}

/// Loss chances by count and mover, straight from the definitions of the players.
fn plain_losses(game: &LineUp) -> Vec<Vec<Vec<f64>>> {
    let (seats, last_wins) = (game.seats(), game.goal() == Goal::Wins);
    let mut table: Vec<Vec<Vec<f64>>> = Vec::new();
    for stones in 0..=game.stones() {
        let legal = game.rule().takes(stones);
        let row = |mover: usize| -> Vec<f64> {
            if legal.is_empty() {
                return (0..seats)
                    .map(|seat| has_lost(game.goal(), seat, (mover + seats - 1) % seats).into())
                    .collect();
            }
            let after = |take: u32| &table[(stones - take) as usize][(mover + 1) % seats];
            let least = |takes: &[u32], cost: &dyn Fn(u32) -> f64| -> Vec<u32> {
                let lowest = takes.iter().map(|&take| cost(take)).fold(f64::MAX, f64::min);
                takes.iter().copied().filter(|&take| cost(take) <= lowest + lowest.abs() * 1e-12).collect()
            };
            let safest = least(&legal, &|take| after(take)[mover]);
            let player = game.players()[mover];
            let chosen = match player {
                Player::Random => legal.clone(),
                Player::Mod4 => vec![if last_wins { stones % 4 } else { (stones - 1) % 4 }.max(1)],
                Player::Fewest => least(&legal, &|take| take.into()),
                Player::Most => least(&legal, &|take| -f64::from(take)),
                Player::Careful => {
                    least(&legal, &|take| (game.rule().takes(stones - take).is_empty() != last_wins).into())
                }
                Player::Best | Player::Slip(_) => safest,
                Player::Aim(target) => least(&safest, &|take| -after(take)[target]),
                Player::Ally(partner) => least(&legal, &|take| after(take)[mover] + after(take)[partner]),
                other => unreachable!("{other:?} does not play Nim"),
            };
            let slip = if let Player::Slip(share) = player { f64::from(share) / 1000.0 } else { 0.0 };
            let mean = |takes: &[u32], seat: usize| {
                takes.iter().map(|&take| after(take)[seat]).sum::<f64>() / takes.len() as f64
            };
            (0..seats).map(|seat| (1.0 - slip) * mean(&chosen, seat) + slip * mean(&legal, seat)).collect()
        };
        let rows = (0..seats).map(row).collect();
        table.push(rows);
    }
    table
}

fn assert_sample_fits(game: &LineUp, games: u32) {
    let simulation = Rc::new(Simulation::new(game).unwrap());
    let tally = Series::new(simulation.clone(), games).run(Seed(5));
    assert_eq!(tally.total(), games);
    for (lost, chance) in simulation.losses(&tally).into_iter().zip(loss_table(game).unwrap().loss(game.stones(), 0)) {
        let expected = chance * f64::from(games);
        let slack = 5.0 * (expected * (1.0 - chance)).abs().sqrt() + 1.5;
        assert!((f64::from(lost) - expected).abs() <= slack, "{lost} losses, {expected} expected: {game:?}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_table_matches_plain_recursion(game in any_line_up()) {
        let odds = loss_table(&game).unwrap();
        for (stones, rows) in (0..).zip(plain_losses(&game)) {
            for (mover, expected) in rows.iter().enumerate() {
                let found = odds.loss(stones, mover);
                prop_assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{stones} {mover}: {found:?} {expected:?}");
            }
        }
    }

    #[test]
    fn played_games_match_the_table(game in any_line_up(), few in 1..40_u32) {
        assert_sample_fits(&game, 10_000);
        prop_assert_eq!(Series::new(Rc::new(Simulation::new(&game).unwrap()), few).run(Seed(0)).total(), few);
    }

    #[test]
    fn the_forcing_map_matches_minimax(game in any_line_up()) {
        let seats = game.seats();
        let map = forcing(&game);
        for (stones, mover) in (0..=game.stones()).flat_map(|stones| (0..seats).map(move |mover| (stones, mover))) {
            let legal = game.legal(stones);
            let after = |take: &u32, seat| map.safe(stones - take, (mover + 1) % seats).contains(&seat);
            let is_safe = |&seat: &usize| match legal {
                [] => !has_lost(game.goal(), seat, (mover + seats - 1) % seats),
                _ if seat == mover => legal.iter().any(|take| after(take, seat)),
                _ => legal.iter().all(|take| after(take, seat)),
            };
            prop_assert_eq!(map.safe(stones, mover), (0..seats).filter(is_safe).collect::<Vec<_>>());
            let favoured = |take| (0..seats).filter(|&seat| seat != mover && after(take, seat) && !is_safe(&seat)).collect::<Vec<_>>();
            for take in legal {
                prop_assert_eq!(map.favoured(stones, mover, *take), favoured(take));
            }
            prop_assert_eq!(map.is_kingmaker(stones), !is_safe(&mover) && legal.iter().any(|take| !favoured(take).is_empty()));
        }
    }
}

#[test]
fn any_two_of_three_can_beat_the_third_in_a_long_game() {
    let map = forcing(&line_up(100, "1-3", "best best best").unwrap());
    assert_eq!((map.safe(1, 0), map.safe(2, 0)), (vec![1, 2], vec![0, 2]));
    assert!((7..=100).all(|stones| map.safe(stones, 0).is_empty()));
    let allies = line_up(21, "1-3", "ally:1 ally:0 best").unwrap();
    assert_eq!(loss_table(&allies).unwrap().loss(21, 0), [0.0, 0.0, 1.0]);
}

#[test]
fn whom_perfect_players_aim_at_decides_the_loser() {
    for (seats, losses) in [("aim:1 aim:2 aim:0", [0.0, 0.0, 1.0]), ("aim:2 aim:0 aim:1", [1.0, 0.0, 0.0])] {
        assert_eq!(loss_table(&line_up(21, "1-3", seats).unwrap()).unwrap().loss(21, 0), losses);
    }
}

#[test]
fn live_moves_follow_the_table() {
    let odds = loss_table(&line_up(21, "1-3", "best slip:0.3").unwrap()).unwrap();
    let mut generator = Seed(3).stream(0);
    let mut threes = |mover| (0..3000).filter(|_| odds.choose(4, mover, &mut generator) == Some(3)).count();
    assert_eq!(threes(0), 3000);
    assert!((2300..2500).contains(&threes(1)));
    assert_eq!(odds.choose(0, 0, &mut generator), None);
}

#[test]
fn the_largest_games_are_solved_and_played() {
    for (take, seats) in [("1-3", "mod4 random careful"), ("odd", "best random aim:0"), ("1-1000", "slip:0.1 most")] {
        assert_sample_fits(&line_up(100_000, take, seats).unwrap(), 200);
    }
    let primes = line_up(100_000, "primes", "random random").unwrap();
    assert_eq!(loss_table(&primes).err().unwrap().code(), "stones-too-costly");
    assert!(Simulation::new(&primes).is_ok(), "random players need no table");
}

#[test]
fn long_games_keep_their_bias_to_the_end() {
    assert_sample_fits(&line_up(2500, "1-3", "mod4 random random").unwrap(), 10_001);
    assert_sample_fits(&line_up(9001, "1-3", "most fewest mod4").unwrap(), 7);
}

#[test]
fn players_are_spelled_and_checked() {
    for player in Player::PLAIN.into_iter().chain([Player::Aim(2), Player::Ally(0), Player::Slip(125)]) {
        assert_eq!(Player::parse(&player.spelling()), Ok(player));
    }
    assert_eq!(Player::parse("ＳＬＩＰ：１０％"), Ok(Player::Slip(100)));
    assert!(["aim", "aim:6", "slip:2", "best:1", ""].iter().all(|text| Player::parse(text).is_err()));
    for (stones, take, seats, code) in [
        (21, "1,2", "random mod4", "nim-mod4-illegal"),
        (21, "1-3", "aim:0 random", "nim-other-seat"),
        (21, "1-3", "ally:2 random", "nim-other-seat"),
        (1, "2,3", "random random", "nim-no-first-move"),
    ] {
        assert_eq!(line_up(stones, take, seats).unwrap_err().code(), code);
    }
}
