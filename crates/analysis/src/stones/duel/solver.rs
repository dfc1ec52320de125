//! Perfect play from one to five piles.

use super::Table;
use super::grid::Grid;
use crate::stones::{Ending, Move, Position, affordable};
use asobi_common::Result;
use asobi_common::stats::Generator;
use asobi_rules::{Shape, TakeRule};
use rand::RngExt;

const LOOK_UPS_PER_STEP: u64 = 4;
/// About a millisecond. One pile is solved without its Grundy value, so nobody should wait for that.
const ONE_PILE_LOOK_UPS: u64 = 1_000_000;

/// The result of a starting position and of all that can follow it. Its methods may panic on any other.
pub struct Solver {
    rule: TakeRule,
    method: Method,
}

enum Method {
    OnePile(Table),
    /// By count. Sound only when the last mover wins.
    Grundy(Vec<u32>),
    Search(Grid),
}

impl Solver {
    /// The steps that [`Solver::new`] takes, or a refusal if they are too many. For one pile it is a rough guess.
    pub fn cost(rule: &TakeRule, ending: Ending, start: &Position) -> Result<u64> {
        match (start.piles(), ending) {
            (&[stones], _) => Ok(stones.into()),
            (_, Ending::LastMoverWins) => {
                let largest = largest(start);
                affordable(look_ups(&rule.takes(largest), largest) / LOOK_UPS_PER_STEP, "piles")
            }
            (piles, _) => Grid::cost(rule, piles),
        }
    }

    /// Solves the game, or refuses at once if it would cost too much.
    pub fn new(rule: &TakeRule, ending: Ending, start: &Position) -> Result<Self> {
        Self::cost(rule, ending, start)?;
        let method = match (start.piles(), ending) {
            (&[stones], _) => Method::OnePile(Table::without_period(rule, ending, stones)?),
            (_, Ending::LastMoverWins) => Method::Grundy(grundy_values(rule, largest(start))),
            (piles, _) => Method::Search(Grid::new(rule, ending, piles)),
        };
        Ok(Self { rule: rule.clone(), method })
    }

    /// Whether the mover wins from these piles.
    pub fn wins(&self, piles: &[u32]) -> bool {
        match &self.method {
            Method::OnePile(table) => table.wins(piles[0]),
            Method::Grundy(values) => piles.iter().fold(0, |sum, &stones| sum ^ values[stones as usize]) != 0,
            Method::Search(grid) => grid.wins(piles),
        }
    }

    /// Each pile's Grundy value, if those are what decided the game.
    pub fn grundy(&self, piles: &[u32]) -> Option<Vec<u32>> {
        let Method::Grundy(values) = &self.method else { return None };
        Some(piles.iter().map(|&stones| values[stones as usize]).collect())
    }

    /// The Grundy value of one pile when the last mover wins, if it is quick to find.
    pub fn grundy_of_pile(&self, stones: u32) -> Option<u32> {
        if self.wins(&[stones]) { quick_grundy_value(&self.rule, stones) } else { Some(0) }
    }

    /// The moves that leave the opponent lost, by pile and then by take.
    pub fn winning_moves(&self, position: &Position) -> Vec<Move> {
        let mut moves = position.legal(&self.rule);
        let mut piles = position.piles().to_vec();
        moves.retain(|&Move { pile, take }| {
            piles.copy_from_slice(position.piles());
            piles[pile] -= take;
            !self.wins(&piles)
        });
        moves
    }

    /// The computer's move: a random winning one, but any legal one if it is lost or, with chance `slip`, slips.
    /// A `slip` of 0 plays perfectly. None at the end of the game.
    pub fn choose(&self, position: &Position, slip: f64, generator: &mut Generator) -> Option<Move> {
        let careful = generator.random::<f64>() >= slip && self.wins(position.piles());
        let moves = if careful { self.winning_moves(position) } else { position.legal(&self.rule) };
        (!moves.is_empty()).then(|| moves[generator.random_range(0..moves.len() as u32) as usize])
    }
}

fn largest(position: &Position) -> u32 {
    position.piles().iter().copied().max().unwrap_or(0)
}

/// The work of finding every Grundy value up to `stones`.
fn look_ups(takes: &[u32], stones: u32) -> u64 {
    takes.iter().map(|&take| u64::from(stones - take) + 1).sum()
}

fn quick_grundy_value(rule: &TakeRule, stones: u32) -> Option<u32> {
    let (takes, wanted) = (rule.takes(stones), stones as usize);
    let is_affordable = look_ups(&takes, stones) <= ONE_PILE_LOOK_UPS;
    let Shape::Finite { largest } = rule.shape() else {
        return is_affordable.then(|| grundy_values(rule, stones)[wanted]);
    };
    // A value depends only on the `window` before it, so all repeat once a window does (Brent's cycle search).
    let window = largest as usize;
    let most = if is_affordable { wanted } else { wanted.min(ONE_PILE_LOOK_UPS as usize / takes.len()) };
    let (mut values, mut reached_from, mut mark) = (Vec::new(), vec![usize::MAX; takes.len() + 1], window);
    for count in 0..=most {
        if count > mark && values[mark - window..mark] == values[count - window..] {
            return Some(values[mark + (wanted - mark) % (count - mark)]);
        }
        if count == 2 * mark {
            mark = count;
        }
        values.push(least_unreachable(&values, &takes, &mut reached_from));
    }
    values.get(wanted).copied()
}

fn grundy_values(rule: &TakeRule, largest: u32) -> Vec<u32> {
    let takes = rule.takes(largest);
    let mut values = Vec::with_capacity(largest as usize + 1);
    let mut reached_from = vec![usize::MAX; takes.len() + 1];
    for _ in 0..=largest {
        values.push(least_unreachable(&values, &takes, &mut reached_from));
    }
    values
}

/// The value of the next count. Stamping `reached_from` with the count saves clearing it.
#[inline(never)]
fn least_unreachable(values: &[u32], takes: &[u32], reached_from: &mut [usize]) -> u32 {
    let stones = values.len();
    for &take in takes.iter().take_while(|&&take| take as usize <= stones) {
        reached_from[values[stones - take as usize] as usize] = stones;
    }
    reached_from.iter().take_while(|&&from| from == stones).count() as u32
}
