//! The ways between the labs and the workshop.

use super::{EDIT, order};
use crate::say;
use crate::view::{Link, draft};
use asobi_common::input::Named;
use asobi_reversi::{DoubleMove, Rule, Side, When, typed};
use asobi_rules::{Board, Design, Family, Layout, Order, Placing, Race, Reversi, Spec};

/// The track that a roll from the dice lab is first tried on.
const TRACK_LENGTH: u32 = 30;

/// Opens a game in the editor.
pub fn edit_link(spec: &Spec) -> Link {
    Link::new(say!("make-open"), EDIT, draft(&[("rule", spec)]))
}

/// Opens a game in the editor and looks for ways to make it fair.
pub fn fair_link(spec: &Spec) -> Link {
    match spec.family() {
        // The workshop's boards have no komi, which is the Reversi lab's own repair.
        Family::Reversi(Reversi { rule, start: None }) => komi_tool(*rule, say!("make-fair")),
        _ => Link::new(say!("make-fair"), EDIT, draft(&[("rule", spec), ("fair", &"")])),
    }
}

/// Opens a race with these dice in the editor, if a race can be run with them.
pub fn race_link(dice: &str) -> Option<Link> {
    let race =
        Race { length: TRACK_LENGTH, dice: asobi_dice::Expression::parse(dice).ok()?.notation(), ..Race::default() };
    let spec = Design::new(Family::Race(race)).check().ok()?;
    Some(Link { label: say!("make-open-race"), ..edit_link(&spec) })
}

/// The Reversi lab's game as a board that can be painted, and whether some of its rule was left behind.
pub(super) fn as_board(design: &Design) -> Option<(Design, bool)> {
    let Family::Reversi(reversi) = &design.family else { return None };
    let Layout::Grid(cells) = design.check().ok()?.start().layout() else { return None };
    let rows = cells.iter().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect();
    let first = reversi.start.as_ref().map_or(0, |(_, side)| *side as usize);
    // A pasted position does not say how many turns have gone by.
    let counts_turns = matches!(reversi.rule.double_move, Some(DoubleMove { when: When::Turn(_), .. }));
    let order = lab_order(reversi.rule.double_move, first).filter(|_| reversi.start.is_none() || !counts_turns);
    let is_lossy = order.is_none() || reversi.rule.komi != 0.0;
    let board = Design::new(Family::Board(Board { rows, place: Placing::Flank, line: None }));
    Some((Design { order: order.or_else(|| lab_order(None, first))?, ..board }, is_lossy))
}

/// A double move as an order of turns, unless the player chooses when to use it.
fn lab_order(double: Option<DoubleMove>, first: usize) -> Option<Order> {
    let sides = [first, 1 - first];
    let (opening, cycle) = match double.map(|double| (double.side as usize, double.when)) {
        None => (Vec::new(), if first == 0 { Vec::new() } else { sides.into() }),
        Some((side, When::Every)) => {
            (Vec::new(), sides.into_iter().flat_map(|seat| vec![seat; 1 + usize::from(seat == side)]).collect())
        }
        Some((side, When::Turn(turn))) => {
            let before = (0..2 * usize::from(turn - 1) + side).map(|ply| ply % 2);
            (before.chain([side; 2]).collect(), vec![1 - side, side])
        }
        Some((_, When::Choice)) => return None,
    };
    (opening.len() <= Order::MAX_TURNS).then_some(Order { opening, cycle })
}

/// The Reversi lab's search for a komi, where the game is one of that lab's. A board has no komi of its own.
pub fn komi_link(design: &Design) -> Option<Link> {
    let Family::Board(board) = &design.family else { return None };
    lab_rule(design, board).map(|rule| komi_tool(rule, say!("make-tool-komi")))
}

/// The Reversi lab's rule that this board plays by, if there is one.
fn lab_rule(design: &Design, board: &Board) -> Option<Rule> {
    let size = Rule::SIZES.into_iter().find(|&size| usize::from(size) == board.rows.len())?;
    let has_same_board = |rule: &Rule| {
        let plain = as_board(&Design::new(Family::Reversi(Reversi { rule: *rule, start: None })));
        plain.is_some_and(|(plain, _)| plain == Design { order: plain.order.clone(), ..design.clone() })
    };
    let rule =
        Rule::CORNERS.map(|corners| Rule { size, corners: corners as u8, ..Rule::STANDARD }).find(has_same_board)?;
    let whens = (1..=rule.turns()).map(When::Turn).chain([When::Every]);
    let doubles = whens.flat_map(|when| [Side::Black, Side::White].map(|side| Some(DoubleMove { side, when })));
    let mut rules = [None].into_iter().chain(doubles).map(|double_move| Rule { double_move, ..rule });
    rules.find(|rule| lab_order(rule.double_move, 0).is_some_and(|own| order::agree(&own, &design.order, 2)))
}

fn komi_tool(rule: Rule, label: String) -> Link {
    let double = rule.double_move.map_or("none", |double| double.side.name());
    let mut settings = draft(&[("size", &rule.size), ("corners", &rule.corners), ("double", &double)]);
    settings.extend(rule.double_move.map(|double| ("turn".to_owned(), typed::when_text(double.when))));
    Link::new(label, "othello/explore/worth", settings)
}
