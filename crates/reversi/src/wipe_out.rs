//! The rule check: can one side take every disc, whatever the other does?
//!
//! Random play hides such a flaw. The search deepens one turn at a time, so the first wipe-out found is the soonest.

use super::{Game, Move, Position, Rule, Side, Turn};

/// A budget of positions that takes a few tens of milliseconds at most.
pub const QUICK_NODES: u32 = 100_000;

/// What the search established.
#[derive(Clone, Debug, PartialEq)]
pub enum WipeOut {
    /// One side can force a wipe-out.
    Forced {
        /// Who can.
        side: Side,
        /// Its own turn by the end of which it succeeds.
        turn: u8,
        /// How, against the defence that lasts longest.
        line: Game,
    },
    /// Neither side can by the end of its own turn of this number. Later turns were not searched.
    NoneByTurn(u8),
    /// Neither side ever can.
    Never,
}

/// Searches a rule from its opening position, expanding at most `nodes` positions to reach a verdict.
pub fn check(rule: Rule, nodes: u32) -> WipeOut {
    let start = Position::start(rule);
    let mut search = Search { attacker: Side::Black, nodes_left: nodes, cut_short: false };
    let mut turn = 0;
    loop {
        turn += 1;
        search.cut_short = false;
        for side in [Side::Black, Side::White] {
            search.attacker = side;
            match search.is_forced(&start, turn) {
                None => return WipeOut::NoneByTurn(turn - 1),
                Some(true) => return WipeOut::Forced { side, turn, line: search.line(rule, turn) },
                Some(false) => {}
            }
        }
        if !search.cut_short {
            return WipeOut::Never;
        }
    }
}

struct Search {
    attacker: Side,
    nodes_left: u32,
    /// Whether some line was left before the game's end, so that a deeper search could find more.
    cut_short: bool,
}

impl Search {
    /// Whether the attacker can force a wipe-out by the end of its turn `last`; `None` when the budget runs out.
    fn is_forced(&mut self, position: &Position, last: u8) -> Option<bool> {
        let (board, turn) = (position.board(), position.turn());
        if position.side().is_none() {
            return Some(position.discs(!self.attacker) == 0);
        }
        if self.is_too_late(turn, last) {
            return Some(false);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let attacking = turn.side() == self.attacker;
        for played in position.moves() {
            // Most moves are the attacker's last, and those need not be played out.
            let forced = if self.is_too_late(turn.after_move(played.again), last) {
                attacking && board.flips(played.at) == board.other
            } else {
                self.is_forced(&after(position, played), last)?
            };
            if forced == attacking {
                return Some(forced);
            }
        }
        Some(!attacking)
    }

    /// Whether the attacker has no move left within its turn `last`.
    fn is_too_late(&mut self, turn: Turn, last: u8) -> bool {
        let attackers_turn = if turn.side() == self.attacker { turn } else { turn.after_pass() };
        let is_late = attackers_turn.number() > last;
        self.cut_short |= is_late;
        is_late
    }

    /// The game in which the attacker hurries and the defender delays a wipe-out that is forced by turn `last`.
    fn line(&mut self, rule: Rule, last: u8) -> Game {
        // This only revisits the tree that has just been searched within the budget.
        self.nodes_left = u32::MAX;
        let mut game = Game::new(rule);
        while let Some(side) = game.position().side() {
            let position = game.position();
            // No move makes it sooner than `last` and none need make it later, so one test settles each.
            let keeps_the_length = |played: &Move| {
                let next = after(&position, *played);
                if side == self.attacker {
                    self.is_forced(&next, last) == Some(true)
                } else {
                    self.is_forced(&next, last - 1) == Some(false)
                }
            };
            game.play(position.moves().find(keeps_the_length).expect("a move of the proven line"));
        }
        game
    }
}

fn after(position: &Position, played: Move) -> Position {
    position.play(played).expect("a move that the position offered")
}
