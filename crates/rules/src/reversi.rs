//! The Reversi lab's game as a family: a thin layer over [`asobi_reversi::Position`], which holds its rules.
//!
//! Black is seat 0. Each disc and each pass counts as a turn, as it would on a board with the same order.

use crate::rules::below;
use crate::seating::Seating;
use crate::{Cell, Content, Event, Goal, Layout, Log, Move, Order, Rules, Seats, Turn};
use asobi_common::stats::Generator;
use asobi_common::{Result, problem};
use asobi_reversi::{self as reversi, Position, Rule, Side, Square, When, diagram, typed};

const SIDES: [Side; 2] = [Side::Black, Side::White];

/// The fields of the Reversi lab's game.
#[derive(Clone, Debug, PartialEq)]
pub struct Reversi {
    /// Size, double move, corners, komi and empties.
    pub rule: Rule,
    /// A board as [`diagram`] writes it, and the side to move, where the game does not begin at its opening.
    pub start: Option<(String, Side)>,
}

impl Reversi {
    /// The game that begins at a position.
    pub fn from_position(start: &Position) -> Self {
        let pasted = *start != Position::start(start.rule());
        let (rule, board, side) = (start.rule(), pasted.then(|| diagram::write(start)), start.turn().side());
        // A pass that led here can have spent a double move. Only naming the side that passed says so.
        let reads_back = |board: &str, side| diagram::read(rule, board, side).is_ok_and(|read| read == *start);
        let named = |board: &str| [side, !side].into_iter().find(|&side| reads_back(board, side)).unwrap_or(side);
        Self { rule, start: board.map(|board| (board.clone(), named(&board))) }
    }
}

impl From<reversi::Move> for Move {
    fn from(reversi::Move { at, again }: reversi::Move) -> Self {
        Self::Place { cell: cell(at), again }
    }
}

impl Move {
    /// This move as the Reversi engine knows it.
    pub fn reversi(self) -> Option<reversi::Move> {
        let Self::Place { cell: Cell { row: row @ 0..8, column: column @ 0..8 }, again } = self else { return None };
        Some(reversi::Move { at: Square::new(column, row), again })
    }
}

fn cell(at: Square) -> Cell {
    Cell { row: at.index() as u8 / 8, column: at.index() as u8 % 8 }
}

/// A checked game of the Reversi lab.
pub struct ReversiRules {
    start: Position,
    squares: u64,
}

/// A position in the Reversi lab's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    board: reversi::Board,
    turn: reversi::Turn,
    over: bool,
}

impl From<Position> for State {
    fn from(position: Position) -> Self {
        Self { board: position.board(), turn: position.turn(), over: position.legal() == 0 }
    }
}

impl ReversiRules {
    pub(crate) fn new(fields: &mut Reversi, seating: &Seating, order: &Order) -> Result<Self> {
        let changed = [
            (seating.count != 2, "seats"),
            (*order != Order::default(), "order"),
            (seating.goal != Goal::Wins, "goal"),
        ];
        if let Some((_, field)) = changed.into_iter().find(|&(changed, _)| changed) {
            return Err(problem!("reversi-fixed-field").in_field(field));
        }
        let rule = fields.rule;
        typed::size(&rule.size.to_string()).map_err(|problem| problem.in_field("size"))?;
        typed::corners(&rule.corners.to_string()).map_err(|problem| problem.in_field("corners"))?;
        typed::komi(&rule.komi.to_string()).map_err(|problem| problem.in_field("komi"))?;
        let when = rule.double_move.map_or(When::Every, |double| double.when);
        typed::when(&typed::when_text(when), rule.size).map_err(|problem| problem.in_field("doubleMove"))?;
        let start = match &fields.start {
            Some((board, side)) => diagram::read(rule, board, *side).map_err(|problem| problem.in_field("board"))?,
            None => Position::start(rule),
        };
        *fields = Reversi::from_position(&start);
        Ok(Self { start, squares: rule.squares() })
    }

    /// A state as the Reversi engine knows it.
    pub fn position(&self, state: &State) -> Position {
        Position::new(self.start.rule(), state.board, state.turn)
    }
}

impl Rules for ReversiRules {
    type State = State;

    fn start(&self, _: &mut Log) -> State {
        self.start.into()
    }

    fn turn(&self, state: &State) -> Turn {
        if !state.over {
            return Turn::Seat(state.turn.side() as usize);
        }
        let lead = self.start.rule().difference(self.position(state).count());
        Turn::Over(if lead == 0.0 { Seats::all(2) } else { Seats::only(usize::from(lead < 0.0)) })
    }

    fn moves(&self, state: &State, into: &mut Vec<Move>) {
        into.clear();
        into.extend(self.position(state).moves().map(Move::from));
    }

    fn apply(&self, state: &mut State, chosen: Move, log: &mut Log) {
        let played = chosen.reversi().expect("a move of Reversi");
        log.note(|| Event::Placed(cell(played.at)));
        log.note(|| Event::Turned(Square::each(state.board.flips(played.at)).map(cell).collect()));
        let due = state.turn.after_move(played.again);
        *state = self.position(state).play(played).expect("a legal move").into();
        log.turns += 1;
        if state.turn != due {
            log.note(|| Event::Passed(due.side() as usize));
            log.turns += 1;
        }
    }

    fn random_move(&self, state: &State, generator: &mut Generator, _: &mut Vec<Move>) -> Move {
        let legal = state.board.moves() & self.squares;
        let at = Square::each(legal).nth(below(generator, legal.count_ones() as usize)).expect("a legal square");
        Move::Place { cell: cell(at), again: state.turn.may_choose() && below(generator, 2) == 1 }
    }

    fn move_cost(&self) -> u64 {
        2
    }

    fn layout(&self, state: &State) -> Layout {
        let (position, size) = (self.position(state), self.start.rule().size);
        let content = |at: Square| {
            SIDES.iter().position(|&side| position.discs(side) & at.bit() != 0).map_or(Content::Empty, Content::Piece)
        };
        Layout::Grid((0..size).map(|row| (0..size).map(|column| content(Square::new(column, row))).collect()).collect())
    }
}
