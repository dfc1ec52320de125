//! Solves one pile from 0 stones upwards. A count is won if some take leaves a lost count.

use crate::stones::affordable;
use crate::stones::runs::Runs;
use asobi_common::Result;
use asobi_common::stats::{Step, Work};
use asobi_rules::{Ending, TakeRule};

const VISITS_PER_STEP: u64 = 3;
/// About 10 ms.
const VISITS_PER_SLICE: u64 = 2_400_000;

/// Whether the mover wins, for 0 to `end` stones.
/// The cost depends on which counts turn out lost, so it is checked on the way.
pub fn solve(rule: &TakeRule, ending: Ending, end: u32) -> Work<Result<Vec<bool>>> {
    let takes = rule.takes(end);
    let runs = Runs::new(&takes, rule);
    if runs.runs.len() <= 2 * end.isqrt() as usize {
        sweep(Marking { runs, ways: vec![0; end as usize + 1] }, rule, ending, end)
    } else {
        sweep(Seeking::new(&takes, end), rule, ending, end)
    }
}

/// A way to tell whether a lost count is one take away. It adds the entries that it touches to `visits`.
trait Method {
    /// Called once for every count in rising order, with the results of all below it.
    fn reaches_loss(&mut self, wins: &[bool], visits: &mut u64) -> bool;

    fn note_loss(&mut self, stones: usize, visits: &mut u64);
}

fn sweep(mut method: impl Method + 'static, rule: &TakeRule, ending: Ending, end: u32) -> Work<Result<Vec<bool>>> {
    let (mut wins, mut visits, smallest) = (Vec::with_capacity(end as usize + 1), 0, rule.smallest());
    Box::new(move || {
        let pause_at = visits + VISITS_PER_SLICE;
        for stones in wins.len() as u32..=end {
            if visits >= pause_at {
                return Step::Working(f64::from(stones) / f64::from(end));
            }
            let reaches_loss = method.reaches_loss(&wins, &mut visits);
            let won = if stones < smallest { ending.stuck_player_wins(stones > 0) } else { reaches_loss };
            if !won {
                method.note_loss(stones as usize, &mut visits);
            }
            wins.push(won);
            if let Err(problem) = affordable(visits / VISITS_PER_STEP, "upTo") {
                return Step::Done(Err(problem));
            }
        }
        Step::Done(Ok(std::mem::take(&mut wins)))
    })
}

/// Marks upwards from each lost count: only the two ends of each run of takes, which a running sum fills in.
struct Marking {
    runs: Runs,
    ways: Vec<i32>,
}

impl Method for Marking {
    fn reaches_loss(&mut self, wins: &[bool], _: &mut u64) -> bool {
        let stones = wins.len();
        self.ways[stones] += stones.checked_sub(self.runs.stride).map_or(0, |before| self.ways[before]);
        self.ways[stones] > 0
    }

    #[inline(never)]
    fn note_loss(&mut self, stones: usize, visits: &mut u64) {
        for run in &self.runs.runs {
            let Some(first) = self.ways.get_mut(stones + run.first) else { break };
            *first += 1;
            if let Some(past_last) = self.ways.get_mut(stones + run.last + self.runs.stride) {
                *past_last -= 1;
            }
            *visits += 1;
        }
    }
}

/// For many scattered takes: looks downwards through the takes or the lost counts, whichever are fewer.
///
/// Both are kept apart by parity. With primes, nearly all takes and nearly all lost counts have one parity each,
/// so every search is either over a short list or ends early in success.
struct Seeking {
    allowed: Vec<bool>,
    takes: [Vec<usize>; 2],
    losses: [Vec<usize>; 2],
}

impl Seeking {
    fn new(all_takes: &[u32], end: u32) -> Self {
        let (mut allowed, mut takes) = (vec![false; end as usize + 1], [Vec::new(), Vec::new()]);
        for take in all_takes.iter().map(|&take| take as usize) {
            allowed[take] = true;
            takes[take % 2].push(take);
        }
        Self { allowed, takes, losses: Default::default() }
    }
}

impl Method for Seeking {
    #[inline(never)]
    fn reaches_loss(&mut self, wins: &[bool], visits: &mut u64) -> bool {
        let stones = wins.len();
        (0..2).any(|parity| {
            let (takes, losses) = (&self.takes[parity], &self.losses[(stones + parity) % 2]);
            let (list, table, sought) =
                if takes.len() < losses.len() { (takes, wins, false) } else { (losses, &self.allowed[..], true) };
            let mut possible = list.iter().take_while(|&&part| part <= stones).inspect(|_| *visits += 1);
            possible.any(|part| table[stones - part] == sought)
        })
    }

    fn note_loss(&mut self, stones: usize, _: &mut u64) {
        self.losses[stones % 2].push(stones);
    }
}
