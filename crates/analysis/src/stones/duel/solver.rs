//! Perfect play from one to five piles.

use super::WinTable;
use super::grid::PileGrid;
use crate::stones::{STEPS_PER_EFFORT, affordable};
use asobi_common::Result;
use asobi_common::pace::Pace;
use asobi_common::stats::Generator;
use asobi_rules::{Ending, Move, Position, Shape, Spec, TakeRule};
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
    OnePile(WinTable),
    /// By count. Sound only when the last mover wins.
    Grundy(Vec<u32>),
    Search(PileGrid),
}

impl Solver {
    /// The steps that solving takes, or a refusal if they are too many. For one pile it is a rough guess.
    pub fn cost(rule: &TakeRule, ending: Ending, piles: &[u32]) -> Result<u64> {
        match (piles, ending) {
            (&[stones], _) => Ok(stones.into()),
            (_, Ending::LastMoverWins) => {
                let largest = largest(piles);
                affordable(look_ups(&rule.takes(largest), largest) / LOOK_UPS_PER_STEP, "piles")
            }
            _ => PileGrid::cost(rule, piles),
        }
    }

    /// Solves a game of [plain stones](Spec::plain_stones) for two, or refuses at once if it would cost too much.
    pub async fn new(spec: &Spec, pace: &Pace) -> Result<Self> {
        let rules = spec.plain_stones().expect("plain stones");
        let (rule, ending, piles) = (rules.take(), rules.ending().expect("a game for two"), rules.piles());
        let steps = Self::cost(rule, ending, piles)?;
        let method = match (piles, ending) {
            (&[stones], _) => Method::OnePile(WinTable::without_period(rule, ending, stones, pace).await?),
            (_, Ending::LastMoverWins) => {
                let (counts, takes) = (largest(piles) as usize + 1, rules.takes_up_to(u32::MAX));
                let mut grundy = Grundy::new(takes);
                let effort = steps / counts as u64 / STEPS_PER_EFFORT + 1;
                grundy.values.reserve_exact(counts);
                pace.batches(0..counts, effort, &mut |batch| batch.for_each(|_| _ = grundy.push())).await;
                Method::Grundy(grundy.values)
            }
            _ => Method::Search(PileGrid::new(rule, ending, piles, steps, pace).await),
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
        let (mut moves, before) = (position.legal(), position.piles());
        let mut piles = before.clone();
        moves.retain(|played| {
            let (pile, take) = played.taken();
            piles.copy_from_slice(&before);
            piles[pile] -= take;
            !self.wins(&piles)
        });
        moves
    }

    /// The computer's move: a random winning one, but any legal one if it is lost or, with chance `slip`, slips.
    /// A `slip` of 0 plays perfectly. None at the end of the game.
    pub fn choose(&self, position: &Position, slip: f64, generator: &mut Generator) -> Option<Move> {
        let careful = generator.random::<f64>() >= slip && self.wins(&position.piles());
        let moves = if careful { self.winning_moves(position) } else { position.legal() };
        (!moves.is_empty()).then(|| moves[generator.random_range(0..moves.len() as u32) as usize])
    }
}

fn largest(piles: &[u32]) -> u32 {
    piles.iter().copied().max().unwrap_or(0)
}

/// The work of finding every Grundy value up to `stones`.
fn look_ups(takes: &[u32], stones: u32) -> u64 {
    takes.iter().map(|&take| u64::from(stones - take) + 1).sum()
}

fn quick_grundy_value(rule: &TakeRule, stones: u32) -> Option<u32> {
    let (takes, wanted) = (rule.takes(stones), stones as usize);
    let is_affordable = look_ups(&takes, stones) <= ONE_PILE_LOOK_UPS;
    let mut grundy = Grundy::new(&takes);
    let Shape::Finite { largest } = rule.shape() else {
        return is_affordable.then(|| (0..=stones).fold(0, |_, _| grundy.push()));
    };
    // A value depends only on the `window` before it, so all repeat once a window does (Brent's cycle search).
    let window = largest as usize;
    let most = if is_affordable { wanted } else { wanted.min(ONE_PILE_LOOK_UPS as usize / takes.len()) };
    let mut mark = window;
    for count in 0..=most {
        let values = &grundy.values;
        if count > mark && values[mark - window..mark] == values[count - window..] {
            return Some(values[mark + (wanted - mark) % (count - mark)]);
        }
        if count == 2 * mark {
            mark = count;
        }
        grundy.push();
    }
    grundy.values.get(wanted).copied()
}

/// The Grundy values of the counts from 0, as far as they have been found.
struct Grundy<'a> {
    takes: &'a [u32],
    values: Vec<u32>,
    /// By value: the last count that could reach it. Stamping it with the count saves clearing it.
    reached_from: Vec<usize>,
}

impl<'a> Grundy<'a> {
    fn new(takes: &'a [u32]) -> Self {
        Self { takes, values: Vec::new(), reached_from: vec![usize::MAX; takes.len() + 1] }
    }

    /// Finds the value of the next count: the least that no take reaches.
    #[inline(never)]
    fn push(&mut self) -> u32 {
        let (stones, values, reached_from) = (self.values.len(), &self.values[..], &mut self.reached_from[..]);
        for &take in self.takes.iter().take_while(|&&take| take as usize <= stones) {
            reached_from[values[stones - take as usize] as usize] = stones;
        }
        *self.values.push_mut(reached_from.iter().take_while(|&&from| from == stones).count() as u32)
    }
}
