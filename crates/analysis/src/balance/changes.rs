//! The small changes that might make a rule fairer.

use crate::Odds;
use asobi_common::ranked;
use asobi_reversi::Rule;
use asobi_rules::{Board, Cell, Content, Design, Family, Order, Placing, Race, Spec};

/// The most cells that are tried for a hole, and for a piece.
const CELLS_TRIED: usize = 6;
/// The dice that are tried on a game of stones.
const DICE: [&str; 3] = ["1D6", "1D3", "2D6"];
/// The largest head start that is tried.
const MOST_AHEAD: u32 = 30;

/// One change to a rule. The variants are in order of size, the least noticeable first.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Change {
    /// Each seat's first square.
    HeadStart(Vec<u32>),
    /// The Reversi lab's komi.
    Komi { from: f64, to: f64 },
    /// The stones in one pile.
    Pile { pile: usize, from: u32, to: u32 },
    /// The order of turns.
    Order(Turns),
    /// Dice that limit each take.
    Dice(&'static str),
    /// A piece that is on the board from the start.
    Piece { cell: Cell, seat: usize },
    /// A cell that becomes a hole.
    Hole(Cell),
    /// The Reversi lab's free corners.
    Corners { from: u8, to: u8 },
    /// The Reversi lab's double move is dropped.
    NoDoubleMove,
    /// The length of the track.
    Length { from: u32, to: u32 },
    /// The length of the line.
    Line { from: u32, to: u32 },
}

/// An order of turns that is easy to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turns {
    /// Each seat in turn.
    Usual,
    /// Each seat in turn, but this one moves twice on its first.
    Twice(usize),
    /// 1, 2, 3, 3, 2, 1. For two it is Connect6's order.
    ThereAndBack,
    /// Each round begins one seat later.
    Rotating,
}

impl Turns {
    /// The order for this many seats.
    pub fn order(self, seats: usize) -> Order {
        let (opening, cycle) = match self {
            Self::Usual => (Vec::new(), Vec::new()),
            Self::Twice(seat) => ((0..=seat).chain(seat..seats).collect(), Vec::new()),
            Self::ThereAndBack => (Vec::new(), (0..seats).chain((0..seats).rev()).collect()),
            Self::Rotating => (Vec::new(), (0..seats * seats).map(|turn| (turn / seats + turn) % seats).collect()),
        };
        Order { opening, cycle }
    }
}

impl Change {
    /// The changed rule, if it is a sound one and differs.
    pub fn applied(&self, spec: &Spec) -> Option<Spec> {
        let mut design = spec.design().clone();
        match (self, &mut design.family) {
            (Self::Order(turns), _) => design.order = turns.order(design.seats),
            (Self::HeadStart(squares), Family::Race(race)) => race.start.clone_from(squares),
            (Self::Length { to, .. }, Family::Race(race)) => race.length = *to,
            (Self::Pile { pile, to, .. }, Family::Stones(stones)) => stones.piles[*pile] = *to,
            (Self::Dice(dice), Family::Stones(stones)) => stones.dice = Some((*dice).to_owned()),
            (Self::Piece { cell, seat }, Family::Board(board)) => paint(board, *cell, Content::Piece(*seat)),
            (Self::Hole(cell), Family::Board(board)) => paint(board, *cell, Content::Hole),
            (Self::Line { to, .. }, Family::Board(board)) => board.line = Some(*to),
            (Self::Komi { to, .. }, Family::Reversi(reversi)) => reversi.rule.komi = *to,
            (Self::Corners { to, .. }, Family::Reversi(reversi)) => reversi.rule.corners = *to,
            (Self::NoDoubleMove, Family::Reversi(reversi)) => reversi.rule.double_move = None,
            _ => return None,
        }
        let first_turns =
            |design: &Design| design.order.turns(design.seats).take(4 * Order::MAX_TURNS).collect::<Vec<_>>();
        let is_same_order = matches!(self, Self::Order(_)) && first_turns(&design) == first_turns(spec.design());
        design.check().ok().filter(|changed| changed != spec && !is_same_order)
    }

    /// Which variant it is, smallest first, and how far it goes within that variant.
    pub(super) fn size(&self) -> (usize, u32) {
        match *self {
            Self::HeadStart(ref squares) => (0, squares.iter().sum()),
            Self::Komi { from, to } => (1, (from - to).abs() as u32 / 4),
            Self::Pile { from, to, .. } => (2, from.abs_diff(to)),
            Self::Order(Turns::Usual) => (3, 0),
            Self::Order(Turns::Twice(_)) => (3, 1),
            Self::Order(_) => (3, 2),
            Self::Dice(_) | Self::Piece { .. } => (4, 1),
            Self::Hole(_) => (5, 1),
            Self::Corners { from, to } => (6, from.abs_diff(to).into()),
            Self::NoDoubleMove => (7, 1),
            Self::Length { from, to } => (8, from.abs_diff(to)),
            Self::Line { .. } => (9, 1),
        }
    }
}

fn paint(board: &mut Board, cell: Cell, content: Content) {
    let column = usize::from(cell.column);
    board.rows[usize::from(cell.row)].replace_range(column..=column, &content.symbol().to_string());
}

/// The changes worth measuring, given how the rule stands now. Some may prove unsound.
pub fn worth_trying(spec: &Spec, now: &Odds) -> Vec<Change> {
    let weakest = now.extremes().0;
    let orders = [Turns::Usual, Turns::Twice(weakest), Turns::ThereAndBack].into_iter();
    let mut changes: Vec<_> = orders.chain((spec.seats() > 2).then_some(Turns::Rotating)).map(Change::Order).collect();
    match spec.family() {
        Family::Stones(stones) => {
            let reach = 12 / stones.piles.len().max(2) as u32;
            for (pile, &from) in stones.piles.iter().enumerate() {
                let counts = from.saturating_sub(reach).max(1)..=from + reach;
                changes.extend(counts.map(|to| Change::Pile { pile, from, to }));
            }
            changes.extend(DICE.into_iter().filter(|_| stones.dice.is_none()).map(Change::Dice));
        }
        Family::Race(race) => {
            changes.extend(head_starts(race, now));
            let from = race.length;
            changes.extend(
                [from - 1, from + 1, from + 2, from * 5 / 4, from * 3 / 2].map(|to| Change::Length { from, to }),
            );
        }
        Family::Board(board) => {
            for cell in cells(spec, board.place) {
                changes.extend([Change::Piece { cell, seat: weakest }, Change::Hole(cell)]);
            }
            changes.extend(
                board.line.into_iter().flat_map(|from| [from - 1, from + 1].map(|to| Change::Line { from, to })),
            );
        }
        Family::Reversi(reversi) => changes = in_the_reversi_lab(reversi.rule, weakest),
    }
    changes
}

/// Head starts that grow a square at a time, each seat's in proportion to how far it is behind, or to its place.
fn head_starts(race: &Race, now: &Odds) -> Vec<Change> {
    let (seats, best) = (now.wins.len(), now.wins[now.extremes().1]);
    let behind: Vec<f64> = now.wins.iter().map(|wins| (best - wins) / now.gap().max(f64::MIN_POSITIVE)).collect();
    let by_place: Vec<f64> = (0..seats).map(|seat| seat as f64 / (seats - 1) as f64).collect();
    // Where finishing loses, it is the seats in front that must be moved on.
    let mirrored = |weights: &[f64]| weights.iter().map(|weight| 1.0 - weight).collect::<Vec<_>>();
    let mut changes = vec![Change::HeadStart(vec![0; seats])];
    for ahead in 1..=MOST_AHEAD.min(race.length / 2) {
        for weights in [&behind, &by_place, &mirrored(&behind)] {
            for rounding in [0.25, 0.75] {
                let square =
                    |seat| race.start.get(seat).unwrap_or(&0) + (weights[seat] * f64::from(ahead) + rounding) as u32;
                let last = (0..seats).map(square).min().unwrap_or(0);
                let change = Change::HeadStart((0..seats).map(|seat| square(seat) - last).collect());
                if !changes.contains(&change) {
                    changes.push(change);
                }
            }
        }
    }
    changes
}

/// Empty cells from the middle of the board to its corner, one for each distance.
fn cells(spec: &Spec, place: Placing) -> Vec<Cell> {
    let asobi_rules::Layout::Grid(rows) = spec.start().layout() else { return Vec::new() };
    let is_empty = |row: usize, column: usize| rows.get(row).is_some_and(|row| row[column] == Content::Empty);
    let mut by_distance = Vec::new();
    for (row, column) in (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))) {
        if is_empty(row, column) && !(place == Placing::Drop && is_empty(row + 1, column)) {
            let distance = (2 * row + 1).abs_diff(rows.len()).pow(2) + (2 * column + 1).abs_diff(rows[0].len()).pow(2);
            by_distance.push((distance, Cell { row: row as u8, column: column as u8 }));
        }
    }
    let mut cells = ranked(by_distance, |&(distance, _)| distance as i64);
    cells.dedup_by_key(|(distance, _)| *distance);
    let count = cells.len().min(CELLS_TRIED);
    (0..count).map(|index| cells[index * (cells.len() - 1) / (count - 1).max(1)].1).collect()
}

fn in_the_reversi_lab(rule: Rule, weakest: usize) -> Vec<Change> {
    let (from, toward) = (rule.komi, if weakest == 0 { -1.0 } else { 1.0 });
    let steps = [1.0, 2.0, 4.0, 6.0, 8.0, 12.0, 16.0, 20.0, 24.0, 28.0, 32.0, 40.0, 48.0];
    let komis = steps.map(|step| from + toward * step).into_iter().chain([0.0]).map(|to| Change::Komi { from, to });
    let corners = (0..=*Rule::CORNERS.end() as u8).map(|to| Change::Corners { from: rule.corners, to });
    komis.chain(corners).chain([Change::NoDoubleMove]).collect()
}
