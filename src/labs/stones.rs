//! What the Nim lab and the parity lab share: the fields for a take rule and a name, and piles on the table.

use crate::say;
use crate::text::letter;
use crate::view::{Colour, Form, Pile, Take, draft};
use asobi_analysis::stones::{Move, Position, Stuck};
use asobi_rules::{Shape, TakeRule};
use std::ops::RangeInclusive;

/// The takes that can be switched on and off with a tap.
const TAPPABLE: RangeInclusive<u32> = 1..=6;

/// The field `take`, with how its text was read and a button for each small take.
pub fn take_rule(form: &mut Form, default: &str) -> Option<TakeRule> {
    let rule = form.parsed("take", default, TakeRule::parse);
    let listed = rule.as_ref().filter(|rule| matches!(rule.shape(), Shape::Finite { largest } if largest <= 100));
    let takes = listed.map(|rule| rule.takes(100)).unwrap_or_default();
    for number in TAPPABLE {
        let mut toggled: Vec<u32> = takes.iter().copied().filter(|&take| take != number).collect();
        if toggled.len() == takes.len() {
            toggled.insert(toggled.partition_point(|&take| take < number), number);
        }
        let text = toggled.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        form.shortcut(number.to_string(), draft(&[("take", &text)]), Some(takes.contains(&number)));
    }
    if let Some(rule) = &rule {
        form.last().hint(say!("take-read-as", rule = rule.describe()));
    }
    rule
}

/// The field `name` of the player in a seat.
pub fn player_name(form: &mut Form, seat: usize) -> String {
    form.name("name", &say!("stones-default-name", letter = letter(seat)))
}

/// What becomes of a player who is stuck with stones left, if the rule lets that happen.
pub fn stuck_note(rule: &TakeRule) -> Option<String> {
    Stuck::under(rule).map(|stuck| say!("stones-stuck-note", most = stuck.most_left))
}

/// The piles of `now`, reached by `moves` that `seats` players made in turn. `spell` writes a move as its game does.
pub fn piles(rule: &TakeRule, now: &Position, moves: &[Move], seats: usize, spell: fn(Move) -> String) -> Vec<Pile> {
    let pile = |(pile, &left): (usize, &u32)| {
        let from_here = moves.iter().enumerate().filter(|(_, made)| made.pile == pile);
        let taken_by: Vec<Colour> = from_here
            .flat_map(|(turn, made)| std::iter::repeat_n(Colour::nth(turn % seats), made.take as usize))
            .collect();
        let offer = |take| Take {
            count: take,
            label: say!("take-button", count = take),
            play: (take <= left).then(|| spell(Move { pile, take })),
        };
        let label = match now.piles().len() {
            1 => say!("stones-left", stones = left),
            _ => say!("stones-left-in-pile", pile = pile + 1, stones = left),
        };
        Pile { label, left, takes: rule.takes(left + taken_by.len() as u32).into_iter().map(offer).collect(), taken_by }
    };
    now.piles().iter().enumerate().map(pile).collect()
}

/// A picture of piles that nobody has taken from.
pub fn picture(counts: &[u32]) -> crate::view::Surface {
    let start = Position::new(counts, 2).expect("checked piles");
    let piles = piles(&TakeRule::parse("1").expect("a rule"), &start, &[], 2, |made| made.take.to_string());
    crate::view::Surface::Stones { piles, look: "plain" }
}
