//! Plain stones: one pile for any seats, or any piles for two.

use super::{Tuned, not_here};
use crate::note::Note;
use crate::playout::Agent;
use crate::stones::{LineUp, LossTable, STEPS_PER_EFFORT, Solver, Stuck};
use crate::{Depth, Evaluation, MoveValue, Odds, Player, Values};
use asobi_common::Result;
use asobi_common::pace::{Pace, Paced};
use asobi_rules::stones::StonesRules;
use asobi_rules::{Goal, Move, Position, Seats, Spec, Turn};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The effort of making one move and looking up its result.
const MOVE_EFFORT: u64 = 3;

pub struct StonesSolvers {
    spec: Spec,
    rules: Rc<StonesRules>,
    duel: OnceCell<Option<Rc<Solver>>>,
    /// The table of the last line-up that was asked about.
    nim: RefCell<Option<Rc<LossTable>>>,
}

impl StonesSolvers {
    pub fn of(spec: &Spec) -> Option<Self> {
        let rules = spec.plain_stones()?;
        let is_nim = rules.piles().len() == 1 && !rules.stuck_finishes();
        (is_nim || rules.ending().is_some()).then(|| Self {
            spec: spec.clone(),
            rules: Rc::clone(rules),
            duel: OnceCell::new(),
            nim: RefCell::new(None),
        })
    }

    async fn duel(&self, pace: &Pace) -> Option<Rc<Solver>> {
        self.rules.ending()?;
        if self.duel.get().is_none() {
            let solver = Solver::new(&self.spec, pace).await;
            self.duel.get_or_init(|| solver.ok().map(Rc::new));
        }
        self.duel.get()?.clone()
    }

    /// The game as the Nim lab sees it, with a best player for each that the lab does not have.
    fn line_up(&self, players: &[Player]) -> Option<Result<LineUp>> {
        let players: Vec<_> =
            players.iter().map(|&player| if player.plays_nim() { player } else { Player::Best }).collect();
        LineUp::of(&self.spec, &players)
    }

    async fn nim(&self, players: &[Player], pace: &Pace) -> Option<Rc<LossTable>> {
        let line_up = self.line_up(players)?.ok()?;
        if self.nim.borrow().as_ref().is_none_or(|last| last.line_up().players() != line_up.players()) {
            self.nim.replace(LossTable::new(&line_up, pace).await.ok().map(Rc::new));
        }
        self.nim.borrow().clone()
    }

    fn nim_odds(&self, table: &LossTable, stones: u32, mover: usize) -> Odds {
        let seats = self.spec.seats();
        let winners = |last| match self.spec.design().goal {
            Goal::Wins => Seats::only(last),
            Goal::Loses => (0..seats).filter(|&seat| seat != last).collect(),
        };
        Odds::of_endings(seats, (0..seats).map(winners).zip(table.last_taker(stones, mover).iter().copied()))
    }

    async fn nim_agent(&self, players: &[Player], pace: &Pace) -> Option<Agent> {
        let table = self.nim(players, pace).await?;
        Some(Agent::Guided(Rc::new(move |position, generator| {
            let mover = position.turn().seat().expect("the game is not over");
            Move::take(0, table.choose(position.piles()[0], mover, generator).expect("the game is not over"))
        })))
    }

    async fn duel_agent(&self, player: Player, pace: &Pace) -> Option<Agent> {
        let duel = self.duel(pace).await?;
        Some(Agent::Guided(Rc::new(move |position, generator| {
            duel.choose(position, player.slip_chance(), generator).expect("the game is not over")
        })))
    }

    fn takes(&self) -> &[u32] {
        self.rules.takes_up_to(u32::MAX)
    }
}

impl Tuned for StonesSolvers {
    fn check(&self, players: &[Player], seat: usize) -> Result<()> {
        let line_up = self.line_up(players).filter(|_| players[seat].plays_nim());
        LossTable::cost(&line_up.ok_or_else(|| not_here(players[seat]))??).map(drop)
    }

    fn agent<'a>(&'a self, players: &'a [Player], seat: usize, pace: &'a Pace) -> Paced<'a, Option<Agent>> {
        Box::pin(async move {
            let player = players[seat];
            let (nim_first, or_duel) = match player {
                Player::Perfect(_) => return self.duel_agent(player, pace).await,
                Player::Strong => (self.duel(pace).await.is_none(), true),
                Player::Best => (true, players.iter().all(|player| player.is_faultless())),
                _ => (player.plays_nim(), false),
            };
            let agent = if nim_first { self.nim_agent(players, pace).await } else { None };
            if agent.is_none() && or_duel { self.duel_agent(player, pace).await } else { agent }
        })
    }

    fn skilled(&self, _: Depth) -> Player {
        Player::Strong
    }

    fn odds<'a>(&'a self, players: &'a [Player], effort: u64, pace: &'a Pace) -> Paced<'a, Option<Odds>> {
        Box::pin(async move {
            let affordable = |steps: Result<u64>| steps.is_ok_and(|steps| steps / STEPS_PER_EFFORT <= effort);
            let (take, piles) = (self.rules.take(), self.rules.piles());
            if players.iter().all(|player| player.is_faultless())
                && self.rules.ending().is_some_and(|ending| affordable(Solver::cost(take, ending, piles)))
            {
                return Some(Odds::certain(2, Seats::only(usize::from(!self.duel(pace).await?.wins(piles)))));
            }
            let is_known = players.iter().all(|player| player.plays_nim());
            if !is_known || !affordable(LossTable::cost(&self.line_up(players)?.ok()?)) {
                return None;
            }
            Some(self.nim_odds(&*self.nim(players, pace).await?, piles[0], 0))
        })
    }

    fn values<'a>(&'a self, position: &'a Position, _: Depth, pace: &'a Pace) -> Paced<'a, Option<Values>> {
        Box::pin(async move {
            let (Turn::Seat(seat), seats) = (position.turn(), self.spec.seats()) else { return None };
            let duel = self.duel(pace).await;
            let nim = if duel.is_none() { self.nim(&vec![Player::Best; seats], pace).await } else { None };
            let mut moves = Vec::new();
            for played in position.legal().into_iter().rev() {
                let next = position.after(played);
                let after = match (next.turn(), &duel) {
                    (Turn::Over(winners), _) => Evaluation::won_by(winners, seats),
                    (_, Some(duel)) => {
                        Evaluation::won_by(Seats::only(if duel.wins(&next.piles()) { 1 - seat } else { seat }), 2)
                    }
                    (turn, None) => {
                        let odds = self.nim_odds(nim.as_ref()?, next.piles()[0], turn.seat()?);
                        Evaluation { seats: odds.share, exact: true }
                    }
                };
                moves.push(MoveValue { played, after });
                pace.step(MOVE_EFFORT, 0.0).await;
            }
            Some(Values::of_moves(seat, moves))
        })
    }

    fn notes(&self) -> Vec<Note> {
        let Some(Stuck { most_left }) = Stuck::under(self.rules.take()) else { return Vec::new() };
        let never = self.rules.piles().iter().chain(self.takes()).all(|count| count.is_multiple_of(most_left + 1));
        if never { Vec::new() } else { vec![Note::Stuck { most_left, stuck_finishes: self.rules.stuck_finishes() }] }
    }

    /// Counted in smallest takes, every take is one more than a multiple of the seats, so the last taker is fixed.
    fn is_foregone(&self) -> bool {
        let (smallest, seats) = (self.rules.take().smallest(), self.spec.seats());
        self.takes().iter().all(|take| take.is_multiple_of(smallest) && (take / smallest) as usize % seats == 1)
    }
}
