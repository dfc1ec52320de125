//! Plays games out move by move.

use super::choices::Choices;
use super::move_table::MoveTable;
use super::{LineUp, LossTable};
use crate::Player;
use asobi_common::Result;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Generator, Tally, Trial, Work};
use asobi_rules::{Goal, MAX_SEATS};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// A few milliseconds of play from the move table.
const MOVES_PER_BLOCK: u64 = 3_000_000;
/// Each block of very long games reads the whole table from memory once, so enough games must share that cost.
const FEWEST_PER_BLOCK: u64 = 128;
/// Games that take their turns together when played from lists of choices.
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
            LossTable::cost(line_up)?;
        }
        let block_size = (MOVES_PER_BLOCK / typical_length(line_up)).max(FEWEST_PER_BLOCK) as u32;
        Ok(Self { line_up: line_up.clone(), block_size, engine: OnceCell::new() })
    }

    /// How many of the tallied games each seat lost.
    pub fn losses(&self, tally: &Tally) -> Vec<u32> {
        let moved_last = (0..self.line_up.seats()).map(|seat| tally.count(seat as i64));
        moved_last.map(|last| if self.line_up.goal() == Goal::Loses { last } else { tally.total() - last }).collect()
    }

    async fn engine(&self, pace: &Pace) -> &Engine {
        if self.engine.get().is_none() {
            let mut choices = Choices::new(&self.line_up, pace).await;
            let table = MoveTable::new(&mut choices, pace).await;
            self.engine.get_or_init(|| table.map_or_else(|| Engine::Choices(choices.into()), Engine::Table));
        }
        self.engine.get().expect("it has just been made")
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
        sliced(async move |pace| {
            let last_takers = match pace.part(0.0..0.0, self.engine(pace)).await {
                Engine::Table(table) => table.play(count, &mut generator),
                Engine::Choices(choices) => play_in_batches(choices, count, &mut generator, pace).await,
            };
            (0..).zip(last_takers).collect()
        })
    }
}

/// Plays games from lists of choices, and counts how often each seat moved last.
async fn play_in_batches(
    choices: &RefCell<Choices>,
    count: u32,
    generator: &mut Generator,
    pace: &Pace,
) -> [u32; MAX_SEATS] {
    let (line_up, is_slow) = (choices.borrow().line_up.clone(), choices.borrow().is_slow());
    let mut last_takers = [0; MAX_SEATS];
    for done in (0..count).step_by(BATCH as usize) {
        let share = f64::from(done) / f64::from(count);
        // The stones left in each unfinished game.
        let (mut batch, mut seat) = (vec![line_up.stones(); BATCH.min(count - done) as usize], 0);
        while let unfinished @ 1.. = batch.len() {
            for &stones in batch.iter().take_while(|_| is_slow) {
                choices.borrow_mut().get(stones, seat);
                let effort = choices.borrow_mut().effort();
                pace.step(effort, share).await;
            }
            choices.borrow_mut().play_turn(&mut batch, seat, generator);
            last_takers[seat] += (unfinished - batch.len()) as u32;
            seat = (seat + 1) % line_up.seats();
            let effort = choices.borrow_mut().effort();
            pace.step(effort, share).await;
        }
    }
    last_takers
}
