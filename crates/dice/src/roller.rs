//! Throws the dice. A roll on show and a sampled one run the same code; only the witness differs.

use super::expression::{Dice, Expression, Node};
use super::limits;
use super::term::{Selection, Term};
use asobi_common::stats::{Generator, Series, Step, Tally, Trial, Work};
use asobi_common::{Result, problem};
use rand::Rng;
use std::ops::Range;
use std::rc::Rc;

/// Steps of work in one block: a few milliseconds.
const BLOCK_STEPS: f64 = 500_000.0;
/// Pools up to this size are sorted without branching.
const SMALL_POOL: usize = 12;

/// Is told what happens during a roll.
pub trait Witness {
    /// A throw that a reroll replaces.
    fn discarded(&mut self, _face: i64) {}
    /// A throw that stands.
    fn threw(&mut self, _face: i64, _explodes: bool) {}
    /// The throws since the last die make a die of this value.
    fn settled(&mut self, _value: i64) {}
    /// The dice since the last term make this one.
    fn finished(&mut self, _term: &Term, _total: i64) {}
}

impl Witness for () {}

pub struct Roller<W> {
    pub generator: Generator,
    pub witness: W,
    pool: Vec<i64>,
}

impl<W: Witness> Roller<W> {
    pub fn new(generator: Generator, witness: W) -> Self {
        Self { generator, witness, pool: Vec::new() }
    }

    pub fn total(&mut self, node: &Node) -> i64 {
        match node {
            Node::Number(value) => *value,
            Node::Dice(dice) => self.term(dice),
            Node::Pool(pool) => pool.iter().map(|dice| self.term(dice)).sum(),
            Node::Negated(inner) => -self.total(inner),
            Node::Bracketed(inner) | Node::Labelled(inner, _) => self.total(inner),
            Node::Binary(operator, left, right) => operator.apply(self.total(left), self.total(right)),
        }
    }

    #[inline(never)]
    fn term(&mut self, Dice { term, longest_chain }: &Dice) -> i64 {
        self.pool.clear();
        for _ in 0..term.count {
            let (mut value, mut explosions) = (0, 0);
            loop {
                let face = self.face(term);
                let explodes = explosions < *longest_chain && term.explosion.is_some_and(|it| it.on.matches(face));
                self.witness.threw(face, explodes);
                value += face;
                if !(explodes && term.compounds()) {
                    let die = term.clamp(std::mem::take(&mut value));
                    self.witness.settled(die);
                    self.pool.push(die);
                }
                if !explodes {
                    break;
                }
                explosions += 1;
            }
        }
        let window = term.selection.window(self.pool.len());
        if term.selection != Selection::All {
            gather(&mut self.pool, &window);
        }
        let total = self.pool[window].iter().map(|&die| term.score(die)).sum();
        self.witness.finished(term, total);
        total
    }

    /// One throw, after its rerolls.
    #[inline(always)]
    fn face(&mut self, term: &Term) -> i64 {
        let mut reroll = term.reroll;
        loop {
            let face = term.faces.face(below(term.faces.ways(), || self.generator.next_u32()));
            if !reroll.is_some_and(|reroll| reroll.on.matches(face)) {
                return face;
            }
            self.witness.discarded(face);
            reroll = reroll.filter(|reroll| !reroll.once);
        }
    }
}

/// An even draw from `0..ways`, by Lemire's method: the words that would favour some results are drawn again.
#[inline(always)]
fn below(ways: u32, mut word: impl FnMut() -> u32) -> u32 {
    loop {
        let scaled = u64::from(word()) * u64::from(ways);
        if scaled as u32 >= ways || scaled as u32 >= ways.wrapping_neg() % ways {
            return (scaled >> 32) as u32;
        }
    }
}

/// Moves into the window the dice that sorting would put there.
#[inline]
fn gather(pool: &mut [i64], window: &Range<usize>) {
    if pool.len() <= SMALL_POOL {
        for next in 1..pool.len() {
            let mut carried = pool[next];
            for die in &mut pool[..next] {
                (*die, carried) = (carried.min(*die), carried.max(*die));
            }
            pool[next] = carried;
        }
    } else if !window.is_empty() {
        if window.end < pool.len() {
            pool.select_nth_unstable(window.end);
        }
        if window.start > 0 {
            pool[..window.end].select_nth_unstable(window.start);
        }
    }
}

impl Expression {
    /// The work in one roll, counting a throw or an operator as one step.
    pub fn steps(&self) -> f64 {
        self.throws + self.root.size() as f64
    }

    /// The most rolls that one simulation may make, so that its time and its tally stay bounded.
    pub fn most_rolls(&self) -> u32 {
        let most = (limits::SAMPLED_THROWS / self.steps()) as u32;
        if self.reach.totals > limits::TOTALS.into() { most.min(limits::TOTALS) } else { most }
    }

    /// A simulation that tallies the totals of `rolls` rolls.
    pub fn series(&self, rolls: u32) -> Result<Series> {
        if rolls > self.most_rolls() {
            return Err(problem!("dice-too-many-rolls", max = self.most_rolls()));
        }
        Ok(Series::new(Rc::new(self.clone()), rolls))
    }
}

impl Trial for Expression {
    fn block_size(&self) -> u32 {
        // A tally of many different totals costs more than the throws do.
        let tallying = if self.reach.totals > 10_000.0 { 20.0 } else { 0.0 };
        (BLOCK_STEPS / (self.steps() + tallying)).ceil() as u32
    }

    fn start(self: Rc<Self>, count: u32, generator: Generator) -> Work<Tally> {
        let mut roller = Roller::new(generator, ());
        Box::new(move || Step::Done(tally(&(0..count).map(|_| roller.total(&self.root)).collect::<Vec<_>>())))
    }
}

fn tally(totals: &[i64]) -> Tally {
    let (low, high) = super::support::hull(totals.iter().copied());
    if totals.is_empty() || high - low > 4 * totals.len() as i64 {
        return totals.iter().map(|&total| (total, 1)).collect();
    }
    let mut counts = vec![0; (high - low + 1) as usize];
    totals.iter().for_each(|total| counts[(total - low) as usize] += 1);
    (low..).zip(counts).collect()
}

#[cfg(test)]
mod tests {
    use super::below;

    #[test]
    fn every_result_has_equally_many_words() {
        // 2^32 is 4.29 times this, so without redrawing some results would have five words and others four.
        let (ways, mut words, mut counts) = (1_000_000_000, 0.., [0; 1000]);
        while let Some(count) = counts.get_mut(below(ways, || words.next().unwrap()) as usize) {
            *count += 1;
        }
        assert_eq!(counts, [4; 1000]);
    }
}
