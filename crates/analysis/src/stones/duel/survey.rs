//! Questions about a rule as a whole: do choices matter, is the total enough, can a player be stuck?

use super::{Solver, WinTable};
use crate::stones::{STEPS_PER_EFFORT, affordable};
use asobi_common::pace::Pace;
use asobi_common::{Result, ranked};
use asobi_rules::{Ending, Spec, TakeRule};

const MOVER_CAN_WIN: u8 = 1;
const MOVER_CAN_LOSE: u8 = 2;
const PERFECT_WIN: u8 = 4;

/// What holds over every position with some piles of up to some size. Piles may be empty and their order counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Survey {
    /// How many positions have any stones.
    pub positions: u32,
    /// Those whose winner depends on a choice, now or later in the game.
    pub choice_matters: u32,
    /// Those in which this very move can keep the win or throw it away.
    pub move_matters: u32,
    /// Those whose result differs from that of one pile with the same total.
    pub total_misleads: u32,
    /// The first of these by total, then by number of piles. None if the total was enough as far as checked.
    pub counter_example: Option<CounterExample>,
}

/// Piles whose result is not that of one pile with the same total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CounterExample {
    /// The piles that are not empty, smallest first.
    pub piles: Vec<u32>,
    /// Whether the mover wins from them. From the single pile it is the opposite.
    pub wins: bool,
}

impl CounterExample {
    fn size(&self) -> (u32, usize) {
        (self.piles.iter().sum(), self.piles.len())
    }
}

impl Survey {
    /// Checks every position of `pile_count` piles of 0 to `each` stones, or refuses at once if they are too many.
    pub async fn new(rule: &TakeRule, ending: Ending, pile_count: usize, each: u32, pace: &Pace) -> Result<Self> {
        let fullest = Spec::parity_position(&vec![each; pile_count], rule.spelling(), ending)?;
        let size = (u64::from(each) + 1).saturating_pow(pile_count as u32);
        let takes = rule.takes(each);
        let steps = 4 + (takes.len() * pile_count) as u64 / 4;
        affordable(size.saturating_mul(steps), "piles")?;
        let solver = pace.part(0.0..0.2, Solver::new(&fullest, pace)).await?;
        let one_pile = WinTable::without_period(rule, ending, each * pile_count as u32, pace).await?;
        let mut survey = Self { positions: size as u32 - 1, ..Self::default() };
        let mut outcomes = Vec::with_capacity(size as usize);
        let mut piles = vec![0; pile_count];
        for index in 0..size {
            let wins = solver.wins(&piles);
            outcomes.push(survey.count_choices(wins, after_each_move(&outcomes, &piles, each, &takes)));
            if wins != one_pile.wins(piles.iter().sum()) {
                survey.count_misleading(&piles, wins);
            }
            if let Some(pile) = piles.iter().position(|&stones| stones < each) {
                piles[..pile].fill(0);
                piles[pile] += 1;
            }
            pace.step(steps.div_ceil(STEPS_PER_EFFORT), index as f64 / size as f64).await;
        }
        Ok(survey)
    }

    /// Counts a position, given the outcomes that its moves lead to, and gives its own.
    fn count_choices(&mut self, wins: bool, next: u8) -> u8 {
        let own = if wins { MOVER_CAN_WIN | PERFECT_WIN } else { MOVER_CAN_LOSE };
        let own = own | (next & MOVER_CAN_WIN) << 1 | (next & MOVER_CAN_LOSE) >> 1;
        self.choice_matters += u32::from(own & MOVER_CAN_WIN != 0 && own & MOVER_CAN_LOSE != 0);
        self.move_matters += u32::from(wins && next & PERFECT_WIN != 0);
        own
    }

    fn count_misleading(&mut self, piles: &[u32], wins: bool) {
        self.total_misleads += 1;
        if self.counter_example.as_ref().is_some_and(|known| known.size().0 < piles.iter().sum()) {
            return;
        }
        let piles = ranked(piles.iter().copied().filter(|&stones| stones > 0).collect(), |&stones| stones.into());
        let found = CounterExample { piles, wins };
        if self.counter_example.as_ref().is_none_or(|known| found.size() < known.size()) {
            self.counter_example = Some(found);
        }
    }
}

/// The outcomes of all positions one move on, together. `outcomes` ends just before the position of `piles`.
#[inline(never)]
fn after_each_move(outcomes: &[u8], piles: &[u32], each: u32, takes: &[u32]) -> u8 {
    let (mut all, mut stride) = (0, 1);
    for &stones in piles {
        for &take in takes.iter().take_while(|&&take| take <= stones) {
            all |= outcomes[outcomes.len() - take as usize * stride];
        }
        stride *= each as usize + 1;
    }
    all
}

/// How a game can end with stones left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stuck {
    /// Nothing can be taken from piles of 1 up to this many.
    pub most_left: u32,
}

impl Stuck {
    /// None if the rule allows taking 1, so that every game ends with no stones.
    pub fn under(rule: &TakeRule) -> Option<Self> {
        (rule.smallest() > 1).then(|| Self { most_left: rule.smallest() - 1 })
    }
}
