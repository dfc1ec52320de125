//! What "make it fair" found, in sentences.

use super::{rates, seat_name};
use crate::labs::make::dice_name;
use crate::say;
use crate::text::{list, sentences};
use asobi_analysis::balance::{Change, Judges, Repairs, Suggestion, Turns};
use asobi_rules::{Family, Spec};
use serde::Serialize;

/// The reply of `balance`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "types.ts"))]
pub struct Repaired {
    /// Whether the rule is fair already.
    fair: bool,
    /// The reason if there is no suggestion, and how fairness was judged unless by calculating best play.
    note: String,
    /// The unchanged rule's shares.
    share: Vec<f64>,
    /// The smallest change first.
    suggestions: Vec<Repair>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
struct Repair {
    #[cfg_attr(test, ts(type = "object"))]
    rule: Spec,
    /// The rule as a link writes it.
    text: String,
    /// What to change, in a sentence.
    change: String,
    /// Each seat's wins, or losses, without the change.
    before: String,
    /// The same with it.
    after: String,
    share: Vec<f64>,
}

impl Repaired {
    /// Words what was found for a rule.
    pub fn of(spec: &Spec, Repairs { before, is_fair, judges, suggestions }: Repairs) -> Self {
        let reason = match (is_fair, suggestions.is_empty()) {
            (true, _) => say!(if before.is_exact() { "repair-fair" } else { "repair-seems-fair" }),
            (_, true) => say!("repair-none"),
            _ => String::new(),
        };
        let method = match judges {
            Judges::Best if before.is_exact() && suggestions.iter().all(|one| one.after.is_exact()) => String::new(),
            Judges::Best => say!("repair-by-games"),
            Judges::Slipping => say!("repair-by-slipping"),
            Judges::Robots => say!("repair-by-robots"),
        };
        let repair = |Suggestion { change, spec: rule, after }| Repair {
            text: rule.to_string(),
            change: sentence(&rule, &change),
            before: rates(spec, &before),
            after: rates(&rule, &after),
            share: after.share,
            rule,
        };
        let suggestions = suggestions.into_iter().map(repair).collect();
        Self { fair: is_fair, note: sentences([reason, method]), share: before.share, suggestions }
    }
}

/// `spec` is the changed rule.
fn sentence(spec: &Spec, change: &Change) -> String {
    let name = |seat| seat_name(spec.design(), seat);
    match *change {
        Change::HeadStart(ref squares) => {
            let ahead = squares.iter().enumerate().filter(|(_, square)| **square > 0);
            let starts: Vec<_> =
                ahead.map(|(seat, square)| say!("repair-start", name = name(seat), square = square)).collect();
            if starts.is_empty() {
                say!("repair-no-head-start")
            } else {
                say!("repair-head-start", starts = list(starts))
            }
        }
        Change::Komi { from, to } => say!("repair-komi", from = from, to = to),
        Change::Pile { from, to, .. } if matches!(spec.family(), Family::Stones(stones) if stones.piles.len() == 1) => {
            say!("repair-stones", from = from, to = to)
        }
        Change::Pile { pile, from, to } => say!("repair-pile", pile = pile + 1, from = from, to = to),
        Change::Order(Turns::Usual) => say!("repair-usual-order"),
        Change::Order(Turns::Twice(seat)) => say!("repair-twice", name = name(seat)),
        Change::Order(Turns::ThereAndBack) if spec.seats() == 2 => say!("repair-two-each"),
        Change::Order(Turns::ThereAndBack) => {
            let round = spec.design().order.cycle.iter().map(|seat| (seat + 1).to_string());
            say!("repair-there-and-back", order = round.collect::<Vec<_>>().join("→"))
        }
        Change::Order(Turns::Rotating) => say!("repair-rotating"),
        Change::Dice(dice) => say!("repair-dice", dice = dice_name(dice)),
        Change::Piece { cell, seat } => say!("repair-piece", name = name(seat), cell = cell.to_string()),
        Change::Hole(cell) => say!("repair-hole", cell = cell.to_string()),
        Change::Corners { from, to } => say!("repair-corners", from = from, to = to),
        Change::NoDoubleMove => say!("repair-no-double-move"),
        Change::Length { from, to } => say!("repair-length", from = from, to = to),
        Change::Line { from, to } => say!("repair-line", from = from, to = to),
    }
}
