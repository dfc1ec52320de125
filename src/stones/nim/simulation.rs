//! Plays games out move by move.

use super::menus::Menus;
use super::wheels::Wheels;
use super::{Goal, LineUp, Odds, Player};
use crate::stats::{Generator, Step, Tally, Trial, Work};
use crate::text::Result;
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A few milliseconds of play on wheels.
const MOVES_PER_BLOCK: u64 = 3_000_000;
/// A few milliseconds of play from menus.
const EFFORT_PER_SLICE: usize = 400_000;

/// Repeated games of one line-up. The outcome of a game is the seat that moved last.
pub struct Simulation {
    line_up: LineUp,
    block_size: u32,
    engine: OnceCell<Engine>,
}

enum Engine {
    Wheels(Wheels),
    Menus(RefCell<Menus>),
}

impl Simulation {
    /// Refuses at once a line-up whose players would need too costly a table.
    pub fn new(line_up: &LineUp) -> Result<Self> {
        if line_up.looks_ahead() {
            Odds::cost(line_up)?;
        }
        let block_size = (MOVES_PER_BLOCK / typical_length(line_up)) as u32;
        Ok(Self { line_up: line_up.clone(), block_size, engine: OnceCell::new() })
    }

    /// How many of the tallied games each seat lost.
    pub fn losses(&self, tally: &Tally) -> Vec<u32> {
        let moved_last = (0..self.line_up.seats()).map(|seat| tally.count(seat as i64));
        moved_last
            .map(|last| if self.line_up.goal() == Goal::LastLoses { last } else { tally.total() - last })
            .collect()
    }

    fn engine(&self) -> &Engine {
        self.engine.get_or_init(|| {
            let mut menus = Menus::new(&self.line_up);
            Wheels::new(&mut menus).map_or_else(|| Engine::Menus(menus.into()), Engine::Wheels)
        })
    }
}

/// A rough count of a game's moves. The takes shrink near the end, which adds a few.
fn typical_length(line_up: &LineUp) -> u64 {
    let takes = line_up.legal(line_up.stones());
    let typical = |player: &Player| match player {
        Player::Fewest | Player::Mod4 => u64::from(takes[0]),
        Player::Most => u64::from(takes[takes.len() - 1]),
        _ => u64::from(takes[takes.len() / 2]),
    };
    let round: u64 = line_up.players().iter().map(typical).sum();
    u64::from(line_up.stones()) * line_up.seats() as u64 / round + u64::from(takes.len().ilog2()) + 1
}

impl Trial for Simulation {
    fn block_size(&self) -> u32 {
        self.block_size
    }

    fn start(self: Rc<Self>, count: u32, mut generator: Generator) -> Work<Tally> {
        let mut last_takers = [0; super::MAX_SEATS];
        let mut played = 0;
        Box::new(move || {
            match self.engine() {
                Engine::Wheels(wheels) => last_takers = wheels.play(count, &mut generator),
                Engine::Menus(menus) => {
                    let menus = &mut *menus.borrow_mut();
                    menus.effort = 0;
                    while played < count {
                        if menus.effort > EFFORT_PER_SLICE {
                            return Step::Working(f64::from(played) / f64::from(count));
                        }
                        last_takers[menus.play(&mut generator)] += 1;
                        played += 1;
                    }
                }
            }
            Step::Done((0..).zip(last_takers).collect())
        })
    }
}
