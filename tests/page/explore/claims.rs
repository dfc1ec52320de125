//! How often each study's headline claims an effect, on sheets whose truth is known.
//! `cargo test --test page claims -- --nocapture` prints the figures of docs/statistics.md.

use crate::tab::Tab;
use asobi_common::stats::{Generator, Seed};
use rand::RngExt;
use serde_json::json;

const SHEETS: u32 = 500;
/// Two standard errors of a rate of 10% among [`SHEETS`].
const NOISE: f64 = 0.027;

/// The shares of sheets that are called at least a tendency, and clear.
fn rates(lab: &str, about: &str, sheet: impl Fn(&mut Generator) -> String) -> [f64; 2] {
    let (tab, mut claims) = (Tab::at("#/nim/play"), [0.0; 2]);
    for number in 0..SHEETS {
        let text = sheet(&mut Seed(1).stream(number));
        let reply = tab.notebook(json!({ "action": "readSheet", "sheet": lab, "text": text }));
        claims[0] += f64::from(reply["effect"] != "none");
        claims[1] += f64::from(reply["effect"] == "clear");
    }
    let rates = claims.map(|count| count / f64::from(SHEETS));
    println!("{lab}, {about}: tendency or clear {:.1}%, clear {:.1}%", rates[0] * 100.0, rates[1] * 100.0);
    rates
}

#[track_caller]
fn assert_rare([any, clear]: [f64; 2]) {
    assert!(any <= 0.1 + NOISE / 2.0 && clear <= 0.05 + NOISE / 2.0, "{any} {clear}");
}

/// People notice in one of games 1 to 6, and group B `delay` games later.
fn noticing(people: u32, delay: u32) -> [f64; 2] {
    rates("parity", &format!("{people} a group, {delay} games later"), |random| {
        let row = |person| {
            let from = random.random_range(1..=6) + delay * (person % 2);
            format!("\nP{person},{},10,3,{from}", ["A", "B"][person as usize % 2])
        };
        format!("参加者,組,ゲーム番号,正解数,気づいたゲーム番号{}", (0..2 * people).map(row).collect::<String>())
    })
}

/// Black's discs spread by 8 round 32. The rule adds `gain`, and the stronger player `skill`.
fn reversi(games: usize, gain: i32, skill: i32) -> [f64; 2] {
    rates("othello", &format!("{games} games a rule, gain {gain}, skill {skill}"), |random| {
        let row = |game: usize| {
            let (rule, holder) = (game % 2, game / 2 % 2);
            let luck: i32 = (0..3).map(|_| random.random_range(-8..=8)).sum();
            let black = (32 + luck + [0, gain][rule] + [skill, -skill][holder]).clamp(1, 63);
            format!("\n{},{},{},{black},{}", game + 1, ["A", "C"][rule], ["はると", "ゆい"][holder], 64 - black)
        };
        format!("局,条件,黒を持った人,黒の石,白の石{}", (0..2 * games).map(row).collect::<String>())
    })
}

/// Seat 1 loses this share of the games, and the others half the rest each.
fn nim(games: u32, share: f64) -> [f64; 2] {
    rates("nim", &format!("{games} games, seat 1 loses {share:.2}"), |random| {
        let loser = |random: &mut Generator| if random.random_bool(share) { 1 } else { random.random_range(2..=3) };
        let rows: String = (1..=games).map(|game| format!("\n{game},A,B,C,{}", loser(random))).collect();
        format!("局,席1,席2,席3,負けた席{rows}")
    })
}

#[test]
fn the_noticing_study_seldom_claims_falsely_and_finds_a_large_delay() {
    [3, 5, 15].into_iter().for_each(|people| assert_rare(noticing(people, 0)));
    assert!(noticing(8, 3)[0] >= 0.8 && noticing(15, 3)[0] >= 0.8);
}

#[test]
fn the_reversi_study_seldom_claims_falsely_and_finds_a_large_gain_whoever_is_stronger() {
    [(4, 0), (10, 0), (10, 10)].into_iter().for_each(|(games, skill)| assert_rare(reversi(games, 0, skill)));
    assert!(reversi(10, 12, 0)[0] >= 0.8 && reversi(10, 12, 10)[0] >= 0.8);
}

#[test]
fn the_nim_study_seldom_claims_falsely_and_finds_a_seat_that_nearly_always_loses() {
    [6, 12, 60].into_iter().for_each(|games| assert_rare(nim(games, 1.0 / 3.0)));
    assert!(nim(12, 0.8)[0] >= 0.8 && nim(60, 0.55)[0] >= 0.8);
}
