//! A rule in plain sentences, and a name for a game that has none.

use super::grid;
use super::order::Pattern;
use crate::labs::verdict::seat_name;
use crate::say;
use crate::text::{list, word};
use asobi_common::input::Named;
use asobi_rules::{Board, Choice, Design, Family, Overshoot, Placing, Race, Spec, Stones, TakeRule};

/// A longer list of jumps is left to the picture.
const MOST_JUMPS_LISTED: usize = 4;
const MOST_PIECES_LISTED: usize = 4;

/// How to play, a sentence each, for someone who has never seen the game.
pub fn rule_sentences(spec: &Spec) -> Vec<String> {
    sentences(spec.design())
}

/// [`rule_sentences`] for a rule that may be refused.
pub(super) fn sentences(design: &Design) -> Vec<String> {
    let mut lines = vec![say!("rule-seats", seats = design.seats)];
    lines.extend(order(design));
    let finisher = match &design.family {
        Family::Stones(stones) => stones_sentences(stones, &mut lines),
        Family::Board(board) => board_sentences(design, board, &mut lines),
        Family::Race(race) => race_sentences(design, race, &mut lines),
        Family::Reversi(_) => return super::bridge::as_board(design).map_or(lines, |(board, _)| sentences(&board)),
    };
    lines.push(say!(&format!("rule-goal-{}", design.goal.name()), finisher = finisher, seats = design.seats));
    match &design.family {
        Family::Stones(stones) if stones.stuck_finishes => {
            lines.push(say!(&format!("rule-stuck-{}", design.goal.name())))
        }
        Family::Board(Board { line: Some(_), .. }) => lines.push(say!("rule-draw")),
        _ => {}
    }
    lines
}

fn order(design: &Design) -> Option<String> {
    let seats = |turns: &[usize]| turns.iter().map(|&seat| seat_name(design, seat)).collect::<Vec<_>>().join(" → ");
    let (opening, cycle) = (&design.order.opening, super::order::cycle(design));
    match Pattern::of(design) {
        Some(Pattern::InTurn) => None,
        // Whichever of two seats begins is called the first.
        _ if opening.is_empty() && cycle == [1, 0] => None,
        Some(pattern @ (Pattern::FirstTwice | Pattern::Pairs)) => {
            Some(say!(&format!("rule-order-{}", pattern.name()), seat = seat_name(design, 0)))
        }
        _ if opening.is_empty() => Some(say!("rule-order-cycle", cycle = seats(&cycle))),
        _ => Some(say!("rule-order-opening", opening = seats(opening), cycle = seats(&cycle))),
    }
}

/// Each family adds its sentences, and returns who finishes, such as "whoever takes last".
fn stones_sentences(stones: &Stones, lines: &mut Vec<String>) -> String {
    let piles = stones.piles.len();
    lines.push(say!(
        "rule-piles",
        piles = piles,
        counts = list(stones.piles.iter().map(|&n| say!("rule-count", count = n)))
    ));
    let take = TakeRule::parse(&stones.take).ok();
    lines.extend(take.as_ref().map(|take| say!("rule-take", piles = piles, take = word(take.describe()))));
    lines.extend(stones.dice.as_ref().map(|dice| say!("rule-take-dice", dice = dice_name(dice))));
    let twists = [
        (stones.two_piles && piles > 1, "rule-two-piles"),
        (stones.at_most_double, "rule-at-most-double"),
        (stones.no_repeat, "rule-no-repeat"),
        (stones.at_most_half, "rule-at-most-half"),
        (leaves_stones(stones), "rule-stones-left"),
    ];
    lines.extend(twists.into_iter().filter(|(on, _)| *on).map(|(_, id)| say!(id)));
    say!("rule-finisher-stones")
}

/// Whether a game may end with stones on the table.
pub(super) fn leaves_stones(stones: &Stones) -> bool {
    stones.no_repeat || stones.at_most_half || TakeRule::parse(&stones.take).is_ok_and(|take| take.smallest() > 1)
}

fn board_sentences(design: &Design, board: &Board, lines: &mut Vec<String>) -> String {
    let (width, height) = grid::size(board);
    lines.push(say!(&format!("rule-place-{}", board.place.name()), width = width, height = height));
    if board.place == Placing::Flank {
        lines.push(say!("rule-pass"));
    }
    lines.extend(first_pieces(design));
    if board.rows.iter().any(|row| row.contains('#')) {
        lines.push(say!(if board.place == Placing::Drop { "rule-holes-drop" } else { "rule-holes" }));
    }
    board.line.map_or_else(|| say!("rule-finisher-most"), |line| say!("rule-finisher-line", line = line))
}

/// Where each seat's pieces stand at the start. Reversi's, and more than a few, are left to the picture.
pub(super) fn first_pieces(design: &Design) -> Vec<String> {
    let board = match &design.family {
        Family::Board(board) if board.place != Placing::Flank => board,
        _ => return Vec::new(),
    };
    let sentence = |seat: usize| {
        let own = grid::cells(board).enumerate().filter(|(_, cell)| grid::seat(*cell) == Some(seat));
        let squares: Vec<String> = own.map(|(index, _)| grid::square_name(board, index)).collect();
        let is_listed = (1..=MOST_PIECES_LISTED).contains(&squares.len());
        is_listed.then(|| say!("rule-first-pieces", seat = seat_name(design, seat), squares = list(squares)))
    };
    (0..design.seats).filter_map(sentence).collect()
}

fn race_sentences(design: &Design, race: &Race, lines: &mut Vec<String>) -> String {
    lines.push(say!(&format!("rule-choice-{}", race.choice.name()), dice = dice_name(&race.dice)));
    if race.choice == Choice::Push && !race.bust.is_empty() {
        lines.push(say!("rule-bust", totals = list(race.bust.iter().map(i32::to_string))));
    }
    let ahead = race.start.iter().enumerate().filter(|(_, square)| **square > 0);
    lines.extend(ahead.map(|(seat, square)| say!("rule-start", seat = seat_name(design, seat), square = square)));
    match race.jumps.len() {
        0..=MOST_JUMPS_LISTED => lines.extend((race.jumps.iter()).map(|(from, to)| {
            say!(if to > from { "rule-jump-ahead" } else { "rule-jump-back" }, from = from, to = to)
        })),
        _ => lines.push(say!("rule-jumps", jumps = list(race.jumps.iter().map(|(from, to)| format!("{from}→{to}"))))),
    }
    if !race.rests.is_empty() {
        lines.push(say!("rule-rests", squares = list(race.rests.iter().map(u32::to_string))));
    }
    if race.overshoot != Overshoot::Finish {
        lines.push(say!(&format!("rule-overshoot-{}", race.overshoot.name())));
    }
    say!("rule-finisher-race", length = race.length)
}

/// Everyday dice in words, and any others in their notation.
pub fn dice_name(notation: &str) -> String {
    let upper = notation.to_uppercase();
    match upper.split_once('D').map(|(count, faces)| (count.parse::<u32>(), faces.parse::<u32>())) {
        Some((Ok(count), Ok(6))) => say!("rule-dice", count = count),
        Some((Ok(1), Ok(faces))) => say!("rule-die", faces = faces),
        _ => say!("rule-dice-notation", notation = notation),
    }
}

/// The sentences of one rule that another lacks.
pub(super) fn only_in(design: &Design, other: &Design) -> Vec<String> {
    let shared = sentences(other);
    sentences(design).into_iter().filter(|line| !shared.contains(line)).collect()
}

/// A name from what kind of game it is.
pub(super) fn name(design: &Design) -> String {
    let kind = match &design.family {
        Family::Stones(stones) => say!(if stones.dice.is_some() { "name-dice-stones" } else { "name-stones" }),
        Family::Board(Board { line: Some(line), place, .. }) => {
            say!(&format!("name-line-{}", place.name()), line = line)
        }
        Family::Board(_) | Family::Reversi(_) => say!("name-reversi"),
        Family::Race(race) => say!(if race.choice == Choice::Push { "name-pig" } else { "name-race" }),
    };
    say!("name-own", kind = kind, seats = design.seats)
}
