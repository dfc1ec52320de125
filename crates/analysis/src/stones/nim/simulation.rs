//! Plays games out move by move.

use super::choices::Choices;
use super::move_table::MoveTable;
use super::{Goal, LineUp, MAX_SEATS, Odds, Player};
use asobi_common::Result;
use asobi_common::stats::{Generator, Step, Tally, Trial, Work};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A few milliseconds of play from the move table.
const MOVES_PER_BLOCK: u64 = 3_000_000;
/// Each block of very long games reads the whole table from memory once, so enough games must share that cost.
const FEWEST_PER_BLOCK: u64 = 128;
/// A few milliseconds of play from lists of choices.
const EFFORT_PER_SLICE: usize = 1_000_000;
const BATCH: u32 = 512;

/// Repeated games of one line-up. The outcome of a game is the seat that moved last.
pub struct Simulation {
    line_up: LineUp,
    block_size: u32,
    engine: OnceCell<Engine>,
}

enum Engine {
    Table(MoveTable),
    Choices(RefCell<Choices>),
}

impl Simulation {
    /// Refuses at once a line-up whose players would need too costly a table.
    pub fn new(line_up: &LineUp) -> Result<Self> {
        if line_up.looks_ahead() {
            Odds::cost(line_up)?;
        }
        let block_size = (MOVES_PER_BLOCK / typical_length(line_up)).max(FEWEST_PER_BLOCK) as u32;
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
            let mut choices = Choices::new(&self.line_up);
            MoveTable::new(&mut choices).map_or_else(|| Engine::Choices(choices.into()), Engine::Table)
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
        let mut block = Block { count, unstarted: count, ..Block::default() };
        Box::new(move || {
            let last_takers = match self.engine() {
                Engine::Table(table) => Step::Done(table.play(count, &mut generator)),
                Engine::Choices(choices) => block.play_slice(&mut choices.borrow_mut(), &mut generator),
            };
            last_takers.map(|counts| (0..).zip(counts).collect())
        })
    }
}

/// A block being played from lists of choices, in batches of games that take their turns together.
#[derive(Default)]
struct Block {
    count: u32,
    unstarted: u32,
    /// The stones left in each unfinished game of the batch.
    batch: Vec<u32>,
    seat: usize,
    last_takers: [u32; MAX_SEATS],
}

impl Block {
    fn play_slice(&mut self, choices: &mut Choices, generator: &mut Generator) -> Step<[u32; MAX_SEATS]> {
        choices.effort = 0;
        while choices.effort < EFFORT_PER_SLICE {
            if self.batch.is_empty() {
                if self.unstarted == 0 {
                    return Step::Done(self.last_takers);
                }
                self.batch.resize(self.unstarted.min(BATCH) as usize, choices.line_up.stones());
                self.unstarted -= self.batch.len() as u32;
                self.seat = 0;
            }
            let before = self.batch.len();
            choices.play_turn(&mut self.batch, self.seat, generator);
            self.last_takers[self.seat] += (before - self.batch.len()) as u32;
            self.seat = (self.seat + 1) % choices.line_up.seats();
        }
        Step::Working(f64::from(self.last_takers.iter().sum::<u32>()) / f64::from(self.count))
    }
}
