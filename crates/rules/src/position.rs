//! A position of any family behind one type, so that what is built on it is compiled once.

use crate::fingerprint::fingerprint;
use crate::{Candidate, Layout, Log, MAX_SEATS, Move, Outcome, Rules, Spec, Turn, with_rules};
use asobi_common::stats::Generator;
use asobi_common::{Result, input, problem};
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// A state together with its rules.
pub struct Position {
    spec: Spec,
    state: Box<dyn AnyState>,
}

impl Spec {
    /// The first position.
    pub fn start(&self) -> Position {
        Position::start(self, &mut Log::default())
    }
}

impl Position {
    /// The start of a game. The log counts the passes of seats that cannot move there.
    pub fn start(spec: &Spec, log: &mut Log) -> Self {
        let state: Box<dyn AnyState> =
            with_rules!(spec, |rules| Box::new(Bound { rules: Rc::clone(rules), state: rules.start(log) }));
        Self { spec: spec.clone(), state }
    }

    /// The game that this is a position of.
    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    /// Who acts next, or who has won.
    pub fn turn(&self) -> Turn {
        self.state.turn()
    }

    /// The legal moves. On a chance turn they are the totals, in the order of [`Dice::chances`](crate::Dice::chances).
    pub fn legal(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.moves(&mut moves);
        moves
    }

    /// Replaces the contents of `into` with the legal moves.
    pub fn moves(&self, into: &mut Vec<Move>) {
        self.state.moves(into);
    }

    /// Whether the move is legal.
    pub fn allows(&self, chosen: Move) -> bool {
        self.state.allows(chosen)
    }

    /// Makes a move that is known to be legal.
    pub fn apply(&mut self, chosen: Move, log: &mut Log) {
        self.state.apply(chosen, log);
    }

    /// The position after a move that is known to be legal.
    pub fn after(&self, chosen: Move) -> Self {
        let mut next = self.clone();
        next.apply(chosen, &mut Log::default());
        next
    }

    /// The legal move that the text spells.
    pub fn read(&self, text: &str) -> Result<Move> {
        let one_pile = matches!(self.spec.family(), crate::Family::Stones(stones) if stones.piles.len() == 1);
        let found = Move::readings(text, one_pile).into_iter().flatten().find(|&reading| self.allows(reading));
        found.ok_or_else(|| match self.legal().first() {
            Some(example) => problem!("move-illegal", given = input::excerpt(text), example = example.to_string()),
            None => problem!("move-after-end", given = input::excerpt(text)),
        })
    }

    /// A fair roll on a chance turn, an evenly picked move on a seat's, and nothing once the game is over.
    pub fn random_move(&self, generator: &mut Generator) -> Option<Move> {
        self.state.random_move(generator)
    }

    /// Plays `games` games at random from here to the end.
    pub fn play_out(&self, games: u32, generator: &mut Generator, ended: &mut dyn FnMut(Outcome)) {
        self.state.play_out(games, generator, ended);
    }

    /// See [`Rules::candidates`].
    pub fn candidates(&self, into: &mut Vec<Candidate>, scratch: &mut Vec<Move>) {
        self.state.candidates(into, scratch);
    }

    /// See [`Rules::could_win`].
    pub fn could_win(&self, seat: usize) -> bool {
        self.state.could_win(seat)
    }

    /// See [`Rules::rollout`].
    pub fn rollout(&self, generator: &mut Generator) -> Outcome {
        self.state.rollout(generator)
    }

    /// See [`Rules::estimate`].
    pub fn estimate(&self) -> Option<[f64; MAX_SEATS]> {
        self.state.estimate()
    }

    /// A hash of the state, the same on every platform and good enough to stand for it in a table.
    pub fn fingerprint(&self) -> u64 {
        self.state.fingerprint()
    }

    /// Where everything lies.
    pub fn layout(&self) -> Layout {
        self.state.layout()
    }

    /// The family's own state.
    fn state<R: Rules>(&self, _: &R) -> R::State {
        (&*self.state as &dyn Any).downcast_ref::<Bound<R>>().expect("the rules of this position").state
    }

    /// The Reversi engine's view of this position, in the Reversi lab's game.
    pub fn reversi(&self) -> Option<asobi_reversi::Position> {
        let crate::AnyRules::Reversi(rules) = self.spec.rules() else { return None };
        Some(rules.position(&self.state(&**rules)))
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self { spec: self.spec.clone(), state: self.state.boxed() }
    }

    /// Allocates nothing when both come from one copy of a spec.
    fn clone_from(&mut self, source: &Self) {
        if self.spec.is_same_copy(&source.spec) { self.state.copy_from(&*source.state) } else { *self = source.clone() }
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec && self.state.equals(&*other.state)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.fingerprint());
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:?} in {:?}", self.turn(), self.layout())
    }
}

trait AnyState: Any {
    fn turn(&self) -> Turn;
    fn moves(&self, into: &mut Vec<Move>);
    fn allows(&self, chosen: Move) -> bool;
    fn apply(&mut self, chosen: Move, log: &mut Log);
    fn random_move(&self, generator: &mut Generator) -> Option<Move>;
    fn play_out(&self, games: u32, generator: &mut Generator, ended: &mut dyn FnMut(Outcome));
    fn layout(&self) -> Layout;
    fn boxed(&self) -> Box<dyn AnyState>;
    fn copy_from(&mut self, source: &dyn Any);
    fn equals(&self, other: &dyn Any) -> bool;
    fn fingerprint(&self) -> u64;
    fn candidates(&self, into: &mut Vec<Candidate>, scratch: &mut Vec<Move>);
    fn could_win(&self, seat: usize) -> bool;
    fn rollout(&self, generator: &mut Generator) -> Outcome;
    fn estimate(&self) -> Option<[f64; MAX_SEATS]>;
}

struct Bound<R: Rules> {
    rules: Rc<R>,
    state: R::State,
}

impl<R: Rules> AnyState for Bound<R> {
    fn turn(&self) -> Turn {
        self.rules.turn(&self.state)
    }

    fn moves(&self, into: &mut Vec<Move>) {
        self.rules.moves(&self.state, into);
    }

    fn allows(&self, chosen: Move) -> bool {
        self.rules.allows(&self.state, chosen)
    }

    fn apply(&mut self, chosen: Move, log: &mut Log) {
        self.rules.apply(&mut self.state, chosen, log);
    }

    fn random_move(&self, generator: &mut Generator) -> Option<Move> {
        match self.turn() {
            Turn::Seat(_) => Some(self.rules.random_move(&self.state, generator, &mut Vec::new())),
            Turn::Chance(_) => self.rules.dice().map(|dice| dice.roll(generator)),
            Turn::Over(_) => None,
        }
    }

    fn play_out(&self, games: u32, generator: &mut Generator, ended: &mut dyn FnMut(Outcome)) {
        self.rules.play_out(&self.state, games, generator, ended);
    }

    fn layout(&self) -> Layout {
        self.rules.layout(&self.state)
    }

    fn boxed(&self) -> Box<dyn AnyState> {
        Box::new(Self { rules: Rc::clone(&self.rules), state: self.state })
    }

    fn copy_from(&mut self, source: &dyn Any) {
        self.state = source.downcast_ref::<Self>().expect("a position of the same game").state;
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| other.state == self.state)
    }

    fn fingerprint(&self) -> u64 {
        fingerprint(&self.state)
    }

    fn candidates(&self, into: &mut Vec<Candidate>, scratch: &mut Vec<Move>) {
        self.rules.candidates(&self.state, into, scratch);
    }

    fn could_win(&self, seat: usize) -> bool {
        self.rules.could_win(&self.state, seat)
    }

    fn rollout(&self, generator: &mut Generator) -> Outcome {
        self.rules.rollout(&self.state, generator)
    }

    fn estimate(&self) -> Option<[f64; MAX_SEATS]> {
        self.rules.estimate(&self.state)
    }
}
