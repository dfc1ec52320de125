//! Who wins from one pile, for every count.

use super::period::{self, Period};
use super::sweep::solve;
use crate::stones::{STEPS_PER_EFFORT, too_costly};
use asobi_common::pace::Pace;
use asobi_common::{Result, problem};
use asobi_rules::{Ending, MAX_STONES, Shape, TakeRule};

/// The first search for a period. Each further one is four times as long.
const FIRST_SEARCH: u32 = 64;
/// Long enough to prove the period of `1-1000000`.
const LONGEST_SEARCH: u32 = 2 * MAX_STONES + 100_000;
/// How far a rule that admits no proof is searched, at the least.
const IRREGULAR_SEARCH: u32 = 10_000;

/// Whether the player to move wins, for each count of stones in one pile.
///
/// ```
/// use asobi_analysis::stones::WinTable;
/// use asobi_common::pace::unpaced;
/// use asobi_rules::{Ending, TakeRule};
/// let rule = TakeRule::parse("1,4")?;
/// let table = unpaced(async |pace| WinTable::new(&rule, Ending::LastMoverWins, 9, pace).await)?;
/// assert_eq!((table.marks(), table.losing_remainders()), ("0101101011".into(), vec![0, 2]));
/// # Ok::<(), asobi_common::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct WinTable {
    /// As far as was searched: at least to `up_to`, unless the period is proven.
    wins: Vec<bool>,
    period: Option<Period>,
    up_to: u32,
}

impl WinTable {
    /// Solves every count to `up_to`, and further as the search for a period needs.
    pub async fn new(rule: &TakeRule, ending: Ending, up_to: u32, pace: &Pace) -> Result<Self> {
        if up_to > MAX_STONES {
            return Err(problem!("out-of-range", min = 0, max = MAX_STONES).in_field("upTo"));
        }
        let (mut end, limit) = match rule.shape() {
            Shape::Irregular => (up_to.max(IRREGULAR_SEARCH).max(rule.smallest() * 2), 0),
            Shape::Finite { largest } => (FIRST_SEARCH.max(2 * largest + 2), LONGEST_SEARCH),
            Shape::Periodic { start, length } => (FIRST_SEARCH.max(start + 2 * length), LONGEST_SEARCH),
        };
        let search = async |end| {
            let table = Self::without_period(rule, ending, end, pace).await?;
            let period = period::find(&table.wins, rule.shape());
            pace.step(u64::from(end) / STEPS_PER_EFFORT, 0.0).await;
            Ok(Self { period, up_to, ..table })
        };
        let mut enough = None;
        // A search that costs too much gives up the proof, but not the counts that were asked for.
        while let Ok(table) = search(end).await {
            if end >= limit || table.proven().is_some() {
                return Ok(table);
            }
            enough = (end >= up_to).then_some(table);
            end = limit.min(end * 4);
        }
        match enough {
            Some(table) => Ok(table),
            None if end > up_to => search(up_to).await,
            None => Err(too_costly("upTo")),
        }
    }

    pub(super) async fn without_period(rule: &TakeRule, ending: Ending, up_to: u32, pace: &Pace) -> Result<Self> {
        rule.prepare(up_to, pace).await;
        // Listing the takes and passing every count cost this much, apart from what the sweep counts itself.
        let (sweep, effort) = (solve(rule, ending, up_to), u64::from(up_to) * 2 / STEPS_PER_EFFORT);
        pace.step(effort, 0.0).await;
        let wins = pace.run(sweep).await?;
        pace.step(effort, 0.0).await;
        Ok(Self { wins, period: None, up_to })
    }

    fn proven(&self) -> Option<Period> {
        self.period.filter(|period| period.proven)
    }

    /// Whether the mover wins. Any count up to the table's own may be asked, and any at all once the period is proven.
    pub fn wins(&self, stones: u32) -> bool {
        match self.proven() {
            Some(Period { start, length, .. }) if stones > start => {
                self.wins[(start + (stones - start) % length) as usize]
            }
            _ => self.wins[stones as usize],
        }
    }

    /// `1` where the mover wins and `0` where it loses, from 0 stones to the count asked for.
    pub fn marks(&self) -> String {
        let wanted = self.up_to as usize + 1;
        let mut marks: Vec<u8> = self.wins.iter().take(wanted).map(|&wins| b'0' + u8::from(wins)).collect();
        while let Some(Period { start, length, .. }) = self.proven()
            && marks.len() < wanted
        {
            let from = start as usize + (marks.len() - start as usize) % length as usize;
            marks.extend_from_within(from..marks.len().min(from + wanted - marks.len()));
        }
        String::from_utf8(marks).expect("digits")
    }

    /// The shortest and earliest period, if one was proven or seen.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The largest count that was solved directly: the N of "seen up to N, not proven".
    pub fn searched(&self) -> u32 {
        self.wins.len() as u32 - 1
    }

    /// The remainders by the period's length at which the mover loses, from the period's start on.
    pub fn losing_remainders(&self) -> Vec<u32> {
        let Some(Period { start, length, .. }) = self.period else { return Vec::new() };
        let first_with = |remainder| start + (remainder + length - start % length) % length;
        (0..length).filter(|&remainder| !self.wins(first_with(remainder))).collect()
    }

    /// Whether wins and losses are proven to alternate from 0 for ever.
    pub fn parity_decides(&self) -> bool {
        self.period == Some(Period { start: 0, length: 2, proven: true })
    }

    /// The first count that has the same result as the one before it.
    pub fn alternation_breaks(&self) -> Option<u32> {
        self.wins.windows(2).position(|pair| pair[0] == pair[1]).map(|before| before as u32 + 1)
    }
}
