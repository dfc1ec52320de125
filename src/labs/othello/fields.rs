//! The fields that the lab's screens share, and the words for rules and sides.

use crate::say;
use crate::text::list;
use crate::view::{Choice, Colour, Draft, Form, draft};
use asobi_common::input::{self, Named};
use asobi_reversi::engine::{Level, Player};
use asobi_reversi::{DoubleMove, Empties, Rule, Side, When, typed};

pub const SIDES: [Side; 2] = [Side::Black, Side::White];
/// The article's condition B.
pub const OPENING_DOUBLE: Rule = Rule::with_double_move(Side::Black, When::Turn(1));
/// The condition that the lab offers in B's place.
pub const LATE_DOUBLE: Rule = Rule::with_double_move(Side::Black, When::Turn(10));
const RANDOM: &str = "random";
const NOBODY: &str = "none";
/// Roughly, on two cores, for random play and then each level.
const GAMES_IN_TEN_SECONDS: [i64; 11] = [10_000_000, 150_000, 150_000, 150_000, 50_000, 15_000, 2400, 600, 120, 20, 2];

/// The double move, with the rest of the rule behind the disclosure.
pub fn rule(form: &mut Form, default: Rule) -> Rule {
    let size = size(form);
    let side = form.worded(
        "double",
        "othello-double",
        &[NOBODY, "black", "white"],
        default.double_move.map_or(NOBODY, |double| double.side.name()),
    );
    let double_move = Side::from_name(&side).ok().map(|side| DoubleMove { side, when: when(form, size, default) });
    form.advanced(|form| Rule {
        size,
        double_move,
        corners: form.integer("corners", Rule::CORNERS, 0) as u8,
        komi: form.parsed("komi", "0", typed::komi).unwrap_or(0.0),
        empties: form.named("empties", Empties::Nobody),
    })
}

pub fn size(form: &mut Form) -> u8 {
    let sizes = Rule::SIZES.map(|size| Choice::new(size, format!("{size}×{size}")));
    form.advanced(|form| form.choice("size", sizes.into(), "8")).parse().unwrap_or(Rule::STANDARD.size)
}

fn when(form: &mut Form, size: u8, default: Rule) -> When {
    let turns = Rule { size, ..default }.turns();
    let default = match default {
        OPENING_DOUBLE => When::Turn(1),
        _ => When::Turn(turns / 3),
    };
    let all = [When::Choice, When::Every].into_iter().chain((1..=turns).map(When::Turn));
    let options = all.map(|when| Choice::new(typed::when_text(when), when_name(when))).collect();
    typed::when(&form.choice("turn", options, &typed::when_text(default)), size).unwrap_or(default)
}

/// What [`rule`] reads back, under keys that begin with `prefix`.
pub fn settings(rule: Rule, prefix: &str) -> Draft {
    let key = |name: &str| format!("{prefix}{name}");
    let mut settings = draft(&[
        (&key("size"), &rule.size),
        (&key("double"), &rule.double_move.map_or(NOBODY, |double| double.side.name())),
        (&key("corners"), &rule.corners),
        (&key("komi"), &rule.komi),
        (&key("empties"), &rule.empties.name()),
    ]);
    settings.extend(rule.double_move.map(|double| (key("turn"), typed::when_text(double.when))));
    settings
}

/// The standard game on the same board, counted in the same way.
pub fn baseline(rule: Rule) -> Rule {
    Rule { size: rule.size, empties: rule.empties, ..Rule::STANDARD }
}

/// The rule with its double move, if it has one, put off until a third of the game is played.
pub fn postponed(rule: Rule) -> Option<(String, Rule)> {
    let turn = rule.turns() / 3;
    let later = Rule { double_move: Some(DoubleMove { when: When::Turn(turn), ..rule.double_move? }), ..rule };
    (later != rule).then(|| (say!("othello-next-repair", turn = turn), later))
}

/// Random play or one of the levels.
pub fn computer(form: &mut Form, key: &str) -> Player {
    let levels = Level::all().map(|level| Choice::new(level.number(), say!("engine-level", level = level.number())));
    let options = [Choice::worded(RANDOM, "engine-random")].into_iter().chain(levels).collect();
    Level::read(&form.choice(key, options, RANDOM)).map_or(Player::Random, Player::Level)
}

/// The field `games`, played `times` over by `players`. It starts at `usual`, or as many as take about ten seconds.
/// Choosing a slower level lowers it likewise, so that a tap cannot turn seconds into hours unnoticed.
pub fn games(form: &mut Form, usual: i64, times: i64, players: &[Player], level_edited: bool) -> u32 {
    let level = |player: &Player| if let Player::Level(level) = player { level.number() } else { 0 };
    let strongest = usize::from(players.iter().map(level).max().unwrap_or(0));
    let default = (GAMES_IN_TEN_SECONDS[strongest] / times).clamp(1, usual);
    if level_edited && form.given("games").and_then(input::number).is_some_and(|games| games > default as f64) {
        form.set("games", &default);
    }
    let games = form.integer("games", 1..=10_000_000, default) as u32;
    if strongest > 6 {
        form.last().hint(say!("othello-slow"));
    }
    games
}

pub fn side_name(side: Side) -> String {
    say!(if side == Side::Black { "field-black" } else { "field-white" })
}

pub fn colour(side: Side) -> Colour {
    if side == Side::Black { Colour::BLACK } else { Colour::WHITE }
}

/// The side that a difference favours; Black for none.
pub fn favoured(difference: f64) -> Side {
    if difference < 0.0 { Side::White } else { Side::Black }
}

fn when_name(when: When) -> String {
    match when {
        When::Turn(turn) => say!("othello-when-turn", turn = turn),
        _ => say!(&format!("othello-when-{}", typed::when_text(when))),
    }
}

fn double_name(DoubleMove { side, when }: DoubleMove) -> String {
    match when {
        When::Turn(turn) => say!("othello-name-turn", side = side_name(side), turn = turn),
        _ => say!(&format!("othello-name-{}", typed::when_text(when)), side = side_name(side)),
    }
}

/// How a rule differs from the standard game, in a line.
pub fn rule_name(rule: Rule) -> String {
    let mut parts: Vec<String> = rule.double_move.map(double_name).into_iter().collect();
    parts.extend((rule.corners > 0).then(|| say!("othello-name-corners", corners = rule.corners)));
    parts.extend((rule.komi != 0.0).then(|| say!("othello-name-komi", komi = rule.komi)));
    if parts.is_empty() {
        parts.push(say!("othello-name-standard"));
    }
    parts.extend((rule.size != Rule::STANDARD.size).then(|| format!("{0}×{0}", rule.size)));
    parts.extend((rule.empties == Empties::Winner).then(|| say!("othello-name-empties")));
    list(parts)
}

/// What players must agree on beyond how discs turn, a sentence or two each.
pub fn details(rule: Rule) -> Vec<String> {
    let mut lines = Vec::new();
    lines.extend(rule.double_move.map(|double| say!("othello-how-double", rule = double_name(double))));
    lines.extend((rule.corners > 0).then(|| say!("othello-how-corners", corners = rule.corners)));
    lines.push(say!(&format!("othello-how-{}", rule.empties.name())));
    lines.extend((rule.komi != 0.0).then(|| say!("othello-how-komi", komi = rule.komi)));
    lines
}
