//! Numbers a family's states during a depth-first walk. This is the only part of the graph that is compiled per family.

use super::ENDINGS;
use asobi_rules::{Log, Move, Position, Rules, Spec, Turn, with_rules};
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::rc::Rc;

/// Where a step of the walk arrived.
pub enum Arrival {
    /// At a node that already has this number.
    Known(u32),
    /// At a new node, which has the next number and is now the end of the path.
    New { turn: Turn, moves: usize },
}

pub trait States {
    /// The bytes of one state.
    fn state_size(&self) -> usize;
    fn find(&self, position: &Position) -> Option<u32>;
    /// Begins a walk.
    fn enter(&mut self, root: &Position) -> Arrival;
    /// Makes the next move from the end of the path, and counts the turns that it ends.
    fn follow(&mut self) -> (Arrival, u32);
    /// Steps back from a node whose moves have all been followed.
    fn leave(&mut self);
}

pub fn of(spec: &Spec) -> Box<dyn States> {
    with_rules!(spec, |rules| Box::new(Walk::new(rules)))
}

struct Walk<R: Rules> {
    rules: Rc<R>,
    nodes: FxHashMap<R::State, u32>,
    path: Vec<R::State>,
    /// The moves still to follow from every state on the path. The next one is last.
    unfollowed: Vec<Move>,
    scratch: Vec<Move>,
}

impl<R: Rules> Walk<R> {
    fn new(rules: &Rc<R>) -> Self {
        let nodes = FxHashMap::default();
        Self { rules: Rc::clone(rules), nodes, path: Vec::new(), unfollowed: Vec::new(), scratch: Vec::new() }
    }

    #[inline(never)]
    fn arrive(&mut self, state: &R::State) -> Arrival {
        let (turn, next) = (self.rules.turn(state), (ENDINGS + self.nodes.len()) as u32);
        if let Turn::Over(winners) = turn {
            return Arrival::Known(winners.0.into());
        }
        match self.nodes.entry(*state) {
            Entry::Occupied(known) => return Arrival::Known(*known.get()),
            Entry::Vacant(place) => place.insert(next),
        };
        self.rules.moves(state, &mut self.scratch);
        self.unfollowed.extend(self.scratch.iter().rev());
        self.path.push(*state);
        Arrival::New { turn, moves: self.scratch.len() }
    }
}

impl<R: Rules> States for Walk<R> {
    fn state_size(&self) -> usize {
        size_of::<R::State>()
    }

    fn find(&self, position: &Position) -> Option<u32> {
        match position.turn() {
            Turn::Over(winners) => Some(winners.0.into()),
            _ => self.nodes.get(&position.state(&*self.rules)).copied(),
        }
    }

    fn enter(&mut self, root: &Position) -> Arrival {
        self.arrive(&root.state(&*self.rules))
    }

    fn follow(&mut self) -> (Arrival, u32) {
        let (mut state, mut log) = (self.path[self.path.len() - 1], Log::default());
        self.rules.apply(&mut state, self.unfollowed.pop().expect("a move is left"), &mut log);
        (self.arrive(&state), log.turns)
    }

    fn leave(&mut self) {
        self.path.pop();
    }
}
