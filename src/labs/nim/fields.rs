//! The fields that the lab's screens share, and the words for seats.

use crate::labs::take::take_rule;
use crate::say;
use crate::text::Label;
use crate::view::{Choice, Draft, Form, draft};
use asobi_analysis::Player;
use asobi_analysis::stones::{LineUp, LossTable, MAX_NIM_STONES, SEATS};
use asobi_common::Result;
use asobi_common::input::Named;
use asobi_rules::{Goal, TakeRule};

pub const ARTICLE_STONES: i64 = 21;
pub const SLIP: &str = "slip";
pub const PER_PERCENT: u16 = Player::SLIP_SCALE / 100;
/// The robots that an experiment offers first.
const USUAL_ROBOTS: [Player; 3] = [Player::Random, Player::Mod4, Player::Best];

/// How stones are taken, and what becomes of the last taker.
#[derive(Clone)]
pub struct Rules {
    pub take: TakeRule,
    pub goal: Goal,
}

impl Rules {
    pub fn read(form: &mut Form) -> Option<Self> {
        let take = take_rule(form, "1-3");
        let goal =
            Goal::from_name(&form.worded("last", "nim-field-last", &["loses", "wins"], "loses")).unwrap_or(Goal::Loses);
        Some(Self { take: take?, goal })
    }

    /// Reads the rules before the fields that depend on them, though they are shown behind the disclosure.
    pub fn read_advanced(form: &mut Form) -> Option<Self> {
        form.advanced(Self::read)
    }

    /// A line-up whose odds can be worked out, or else a refusal beside the field at fault.
    pub fn line_up(&self, form: &mut Form, stones: u32, players: &[Player]) -> Option<LineUp> {
        let checked = |line_up: LineUp| LossTable::cost(&line_up).map(|_| line_up);
        let result: Result<LineUp> = LineUp::new(stones, &self.take, self.goal, players).and_then(checked);
        let key =
            if result.as_ref().is_err_and(|problem| problem.field() == Some("seats")) { "seatCount" } else { "stones" };
        form.check(key, result)
    }
}

pub fn stones(form: &mut Form, default: i64) -> u32 {
    form.integer("stones", 1..=MAX_NIM_STONES.into(), default) as u32
}

pub fn seat_count(form: &mut Form, default: usize) -> usize {
    form.integer("seatCount", *SEATS.start() as i64..=*SEATS.end() as i64, default as i64) as usize
}

/// The lab's robots for one seat.
pub fn robots(seat: usize, seats: usize) -> Vec<Choice> {
    let others = || (0..seats).filter(move |&other| other != seat);
    let robots = Player::PLAIN.into_iter().chain(others().map(Player::Aim)).chain(others().map(Player::Ally));
    let mut options: Vec<_> = robots.map(|player| Choice::new(player.spelling(), player.label())).collect();
    options.insert(Player::PLAIN.len(), Choice::worded(SLIP, "nim-player-slip"));
    options
}

/// The field `seat<n>`: a robot.
fn player(form: &mut Form, seat: usize, seats: usize, default: &str) -> Option<Player> {
    let is_usual = |robot: &Choice| USUAL_ROBOTS.iter().any(|usual| usual.spelling() == robot.value);
    let (mut options, more): (Vec<_>, Vec<_>) = robots(seat, seats).into_iter().partition(is_usual);
    options.extend(more.into_iter().map(|robot| robot.under(say!("robot-more"))));
    match form.choice(&format!("seat{}", seat + 1), options, default).as_str() {
        SLIP => Some(Player::Slip(form.integer(&format!("slip{}", seat + 1), 0..=100, 10) as u16 * PER_PERCENT)),
        spelling => Player::parse(spelling).ok(),
    }
}

/// The number of seats and a computer player for each.
pub fn players(form: &mut Form, defaults: &[Player]) -> Vec<Player> {
    let seats = seat_count(form, defaults.len());
    let default = |seat: usize| defaults.get(seat).unwrap_or(&Player::Random).spelling();
    (0..seats).filter_map(|seat| player(form, seat, seats, &default(seat))).collect()
}

/// What [`player`] reads back, under keys that begin with `prefix`.
pub fn player_settings(prefix: &str, seat: usize, player: Player) -> Draft {
    let key = |name: &str| format!("{prefix}{name}{}", seat + 1);
    match player {
        Player::Slip(share) => draft(&[(&key("seat"), &SLIP), (&key("slip"), &(share / PER_PERCENT))]),
        _ => draft(&[(&key("seat"), &player.spelling())]),
    }
}

/// The set-up of a line-up: its rules, and under `prefix` these stones and players.
pub fn settings(line_up: &LineUp, prefix: &str, stones: u32, players: &[Player]) -> Draft {
    let mut settings = draft(&[
        ("take", line_up.rule()),
        ("last", &line_up.goal().name()),
        (&format!("{prefix}stones"), &stones),
        (&format!("{prefix}seatCount"), &players.len()),
    ]);
    settings.extend(players.iter().enumerate().flat_map(|(seat, player)| player_settings(prefix, seat, *player)));
    settings
}

/// A player once everyone has moved to the seat `new_seat` gives. Targets and partners move with their person.
pub fn reseated(player: Player, new_seat: impl Fn(usize) -> usize) -> Player {
    match player {
        Player::Aim(target) => Player::Aim(new_seat(target)),
        Player::Ally(partner) => Player::Ally(new_seat(partner)),
        other => other,
    }
}

pub fn seat_name(seat: usize) -> String {
    say!("nim-seat", number = seat + 1)
}

pub fn seat_names(seats: usize) -> Vec<String> {
    (0..seats).map(seat_name).collect()
}

/// A choice of seat that starts unchosen, after any `extra` option.
pub fn seat_choice(form: &mut Form, key: &str, names: Vec<String>, extra: Option<Choice>) {
    let seats = names.into_iter().enumerate().map(|(seat, name)| Choice::new(seat + 1, name));
    form.choice(key, seats.chain(extra).collect(), "");
}

/// Whether the answer to a [`seat_choice`] is one of `seats`.
pub fn is_among(guess: &str, seats: &[usize]) -> bool {
    seats.iter().any(|seat| guess == (seat + 1).to_string())
}
