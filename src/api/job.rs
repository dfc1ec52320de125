//! A checked request: blocks to sample in any order on any worker, then a reply to build from their tallies.

use asobi_common::Result;
use asobi_common::pace::{Pace, sliced};
use asobi_common::stats::{Seed, Series, Step, Tally, Work};
use serde::Serialize;

/// A function's answer as JSON text, which crosses threads faster than objects do.
#[derive(Clone, Debug)]
pub struct Reply(pub String);

impl Reply {
    /// The JSON of any answer.
    pub fn of(answer: &impl Serialize) -> Self {
        Self(serde_json::to_string(answer).expect("replies have string keys"))
    }
}

type Answer = Box<dyn FnMut(&[Tally]) -> Step<Result<Reply>>>;

/// The work behind one request.
pub struct Job {
    series: Vec<Series>,
    seed: Seed,
    tallies: Vec<Tally>,
    block_in_hand: Option<Work<Tally>>,
    answer: Answer,
    slow: bool,
}

impl Job {
    /// A job whose answer is already known.
    pub fn ready(answer: &impl Serialize) -> Self {
        let reply = Reply::of(answer);
        Self::new(Vec::new(), Seed(0), false, Box::new(move |_| Step::Done(Ok(reply.clone()))))
    }

    /// A calculation that leaves the page's thread, unless it is so `quick` that a trip to a worker would take longer.
    pub fn paced(quick: bool, answer: impl AsyncFnOnce(&Pace) -> Result<Reply> + 'static) -> Self {
        Self { slow: !quick, ..Self::sliced(sliced(answer)) }
    }

    /// A long calculation that reports progress between short slices.
    pub fn sliced(mut work: impl FnMut() -> Step<Result<Reply>> + 'static) -> Self {
        Self::new(Vec::new(), Seed(0), true, Box::new(move |_| work()))
    }

    /// Sliced work that is costly even to begin, so beginning it is left to the worker too.
    pub fn deferred<T: Serialize + 'static>(mut begin: impl FnMut() -> Result<Work<Result<T>>> + 'static) -> Self {
        let mut work = None;
        Self::sliced(move || match work.get_or_insert_with(&mut begin) {
            Ok(work) => work().map(|answer| Ok(Reply::of(&answer?))),
            Err(problem) => Step::Done(Err(problem.clone())),
        })
    }

    /// Seeded trials. `answer` gets a tally for each series; it also words partial results, so it must be quick.
    pub fn sampled(series: Vec<Series>, seed: Seed, answer: impl Fn(&[Tally]) -> Reply + 'static) -> Self {
        Self::sampled_or_refused(series, seed, move |tallies| Ok(answer(tallies)))
    }

    /// The same, where the first blocks may show that the request cannot be met.
    pub fn sampled_or_refused(
        series: Vec<Series>,
        seed: Seed,
        answer: impl Fn(&[Tally]) -> Result<Reply> + 'static,
    ) -> Self {
        Self::new(series, seed, false, Box::new(move |tallies| Step::Done(answer(tallies))))
    }

    /// Seeded trials, then a long calculation from all their tallies. It has no partial results.
    pub fn sampled_then(series: Vec<Series>, seed: Seed, begin: impl Fn(&[Tally]) -> Work<Reply> + 'static) -> Self {
        let mut work = None;
        Self::new(series, seed, true, Box::new(move |tallies| work.get_or_insert_with(|| begin(tallies))().map(Ok)))
    }

    fn new(series: Vec<Series>, seed: Seed, slow: bool, answer: Answer) -> Self {
        Self { tallies: vec![Tally::default(); series.len()], series, seed, block_in_hand: None, answer, slow }
    }

    /// Whether building the answer should happen on a worker.
    pub fn is_slow(&self) -> bool {
        self.slow
    }

    /// How many blocks there are to sample.
    pub fn blocks(&self) -> u32 {
        self.series.iter().map(Series::blocks).sum()
    }

    /// Does one slice of block number `block`. Call it with the same number until it is done.
    pub fn sample(&mut self, block: u32) -> Step<()> {
        let (index, own_block) = self.locate(block);
        let start = || self.series[index].start(own_block, self.seed.stream(block));
        self.block_in_hand.get_or_insert_with(start)().map(|tally| {
            self.tallies[index].merge(&tally);
            self.block_in_hand = None;
        })
    }

    /// The series that a block belongs to, and its number there.
    /// The series take turns, so that a partial result covers all of them.
    fn locate(&self, mut block: u32) -> (usize, u32) {
        let mut round = 0;
        loop {
            let open: Vec<usize> = (0..self.series.len()).filter(|&i| self.series[i].blocks() > round).collect();
            let end = open.iter().map(|&i| self.series[i].blocks()).min().expect("a block of this job");
            let width = open.len() as u32;
            if block / width < end - round {
                return (open[(block % width) as usize], round + block / width);
            }
            block -= (end - round) * width;
            round = end;
        }
    }

    /// Hands over what was sampled since the last call.
    pub fn take_tallies(&mut self) -> Vec<Tally> {
        self.tallies.iter_mut().map(std::mem::take).collect()
    }

    /// Adds what another copy of this job sampled.
    pub fn merge(&mut self, tallies: &[Tally]) {
        self.tallies.iter_mut().zip(tallies).for_each(|(own, other)| own.merge(other));
    }

    /// Does one slice of building the answer from the blocks merged so far.
    pub fn answer(&mut self) -> Step<Result<Reply>> {
        (self.answer)(&self.tallies)
    }

    /// Does the whole job on this thread.
    pub fn run(mut self) -> Result<Reply> {
        for block in 0..self.blocks() {
            Step::finish(|| self.sample(block));
        }
        Step::finish(|| self.answer())
    }
}
