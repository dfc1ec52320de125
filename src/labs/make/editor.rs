//! Everything that the editor shows of one rule.

use super::change::{Brush, Edit, dice_of};
use super::knob::Knob;
use super::{grid, knobs, words};
use crate::labs::game::{picture, pieces};
use crate::labs::take::take_rule;
use crate::labs::verdict::seat_name;
use crate::say;
use crate::text::{Explain, sentences};
use crate::view::{Field, Form, Piece, Surface, draft};
use asobi_rules::{Design, Family, Placing};
use serde::Serialize;

/// How many turns the strip under the order's chips shows.
const TURNS_SHOWN: usize = 9;

/// A rule on the editor's table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Editor {
    /// The rule as compact text.
    pub rule: String,
    /// Why it cannot be played as it stands.
    pub problem: Option<String>,
    /// What is allowed, but is probably a slip.
    pub advice: Option<String>,
    /// The rule in words.
    pub sentences: Vec<String>,
    /// The sentences that the last edit wrote.
    pub news: Vec<String>,
    /// Its first position.
    pub surface: Surface,
    /// What a tap on the surface can do.
    pub brushes: Vec<Tool>,
    /// What each square of the surface holds, in words.
    pub squares: Vec<String>,
    /// The pieces of the first few turns.
    pub turns: Vec<Piece>,
    /// The buttons.
    pub knobs: Vec<Knob>,
    /// `take` and `dice`, which can also be typed.
    pub fields: Vec<Field>,
}

/// A brush as it is offered.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "types.ts"))]
pub struct Tool {
    brush: Brush,
    label: String,
    /// What to do with it.
    help: String,
    piece: Option<Piece>,
}

impl Editor {
    /// The editor for a rule, valid or not. It was `before` until `edit`, whose text is shown back as typed.
    pub fn new(design: &Design, before: &Design, edit: Option<&Edit>) -> Self {
        let pieces = pieces(design);
        let turns = design.order.turns(design.seats).take(TURNS_SHOWN);
        let dice = dice_of(&mut design.clone()).cloned();
        let is_button = matches!(edit, Some(Edit::Rule(_)));
        Self {
            rule: design.to_string(),
            problem: dice
                .as_deref()
                .map(super::game_dice)
                .transpose()
                .and_then(|_| super::play::check_playable(&design.check()?))
                .err()
                .map(|problem| problem.fault()),
            advice: (is_button && marks(design) < marks(before))
                .then(|| say!("make-cut-off"))
                .or_else(|| advice(design)),
            news: words::only_in(design, before),
            sentences: words::sentences(design),
            surface: picture(design),
            brushes: brushes(design, &pieces),
            squares: squares(design),
            turns: turns.filter_map(|seat| pieces.get(seat).cloned()).collect(),
            knobs: knobs::knobs(design),
            fields: fields(design, dice.as_deref().unwrap_or(""), edit),
        }
    }
}

/// How many holes, jumps and rests were painted.
fn marks(design: &Design) -> usize {
    match &design.family {
        Family::Board(board) => grid::cells(board).filter(|&cell| cell == grid::HOLE).count(),
        Family::Race(race) => race.jumps.len() + race.rests.len(),
        _ => 0,
    }
}

fn advice(design: &Design) -> Option<String> {
    let Family::Board(board) = &design.family else { return None };
    let has_none = |seat: &usize| !grid::cells(board).any(|cell| grid::seat(cell) == Some(*seat));
    let seat = (0..design.seats).find(has_none).filter(|_| board.place == Placing::Flank)?;
    Some(say!("make-no-piece", seat = seat_name(design, seat)))
}

fn brushes(design: &Design, pieces: &[Piece]) -> Vec<Tool> {
    let tool = |brush, name: &str, piece: Option<&Piece>| {
        let seat = if let Brush::Piece(seat) = brush { seat_name(design, seat) } else { String::new() };
        let [label, help] = ["", "-help"].map(|part| say!(&format!("brush-{name}{part}"), seat = seat));
        Tool { brush, label, help, piece: piece.cloned() }
    };
    let (mut tools, piece) = match design.family {
        Family::Board(_) => (vec![tool(Brush::Hole, "hole", None)], "piece"),
        Family::Race(_) => (vec![tool(Brush::Jump, "jump", None), tool(Brush::Rest, "rest", None)], "start"),
        _ => return Vec::new(),
    };
    tools.extend(pieces.iter().enumerate().map(|(seat, own)| tool(Brush::Piece(seat), piece, Some(own))));
    tools.push(tool(Brush::Erase, "erase", None));
    tools
}

fn squares(design: &Design) -> Vec<String> {
    let label = |name: String, holds: Vec<String>| [vec![name], holds].concat().join(" ");
    match &design.family {
        Family::Board(board) => {
            let square = |(index, cell): (usize, char)| {
                let name = grid::square_name(board, index);
                let hole = (cell == grid::HOLE).then(|| say!("brush-hole"));
                label(name, hole.or(grid::seat(cell).map(|seat| seat_name(design, seat))).into_iter().collect())
            };
            grid::cells(board).enumerate().map(square).collect()
        }
        Family::Race(race) => {
            let square = |square: u32| {
                let mut holds: Vec<String> = race.jumps.get(&square).map(|to| format!("→{to}")).into_iter().collect();
                holds.extend(race.rests.contains(&square).then(|| say!("brush-rest")));
                let starts_here = |seat: &usize| race.start.get(*seat).copied().unwrap_or(0) == square;
                holds.extend((0..design.seats).filter(starts_here).map(|seat| seat_name(design, seat)));
                label(say!("make-square", number = square), holds)
            };
            (0..=race.length).map(square).collect()
        }
        _ => Vec::new(),
    }
}

fn fields(design: &Design, dice: &str, edit: Option<&Edit>) -> Vec<Field> {
    let take = match &design.family {
        Family::Stones(stones) => Some(stones.take.as_str()),
        Family::Race(_) => None,
        _ => return Vec::new(),
    };
    let typed = if let Some(Edit::Take(text)) = edit { Some(text.as_str()) } else { None };
    let dice = if let Some(Edit::Dice(text)) = edit { text } else { dice };
    let given = draft(&[("take", &typed.or(take).unwrap_or("")), ("dice", &dice)]);
    let mut form = Form::new("make", "field", &given).after_editing(typed.map(|_| "take"));
    if take.is_some() && take_rule(&mut form, "").is_none() {
        let problem = &mut form.last().problem;
        *problem = Some(sentences(problem.take().into_iter().chain([say!("make-take-twists")])));
    }
    form.advanced(|form| form.line("dice", "", 200));
    if !dice.is_empty() {
        form.check("dice", super::game_dice(dice));
    }
    form.finish().fields
}
