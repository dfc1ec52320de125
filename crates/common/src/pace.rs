//! Lets a long search be written as ordinary recursion and still run in short slices.
//!
//! An `async` function is a state machine that the compiler writes. Nothing here waits for anything:
//! a search suspends itself after so many nodes, and the next slice resumes it.

use crate::stats::{Seed, Series, Step, Tally, Work};
use std::cell::Cell;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Effort in one slice: about 10 ms in a browser, and a few times that for the costliest kinds of work.
const SLICE: u64 = 100_000;

/// A calculation that can pause, for where `async fn` cannot be written: trait objects, closures and recursion.
pub type Paced<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// The effort spent in the current slice, and how far the whole work has come.
pub struct Pace {
    spent: Cell<u64>,
    /// The effort of the slices before this one.
    earlier: Cell<u64>,
    /// Work in the current slice that no budget counts.
    unbudgeted: Cell<u64>,
    /// The shares of the whole at which the current task begins and ends.
    task: Cell<(f64, f64)>,
    share: Cell<f64>,
}

impl Pace {
    fn new() -> Self {
        Self {
            spent: Cell::new(0),
            earlier: Cell::new(0),
            unbudgeted: Cell::new(0),
            task: Cell::new((0.0, 1.0)),
            share: Cell::new(0.0),
        }
    }

    /// Says that what follows is task `index` of `count`.
    pub fn begin(&self, index: usize, count: usize) {
        self.task.set((index as f64 / count as f64, (index + 1) as f64 / count as f64));
    }

    /// Does `work` as a stretch of the current task, such as `0.0..0.5` for its first half. Parts can have parts.
    pub async fn part<T>(&self, stretch: Range<f64>, work: impl Future<Output = T>) -> T {
        let (begin, end) = self.task.get();
        self.task.set((begin + (end - begin) * stretch.start, begin + (end - begin) * stretch.end));
        let result = work.await;
        self.task.set((begin, end));
        result
    }

    /// Does `work` as the part numbered `index` of `count` equal ones.
    pub fn nth<T>(&self, index: usize, count: usize, work: impl Future<Output = T>) -> impl Future<Output = T> {
        self.part(index as f64 / count as f64..(index + 1) as f64 / count as f64, work)
    }

    /// Goes through `items`, each of about this `effort`, in batches that leave `work` a plain tight loop.
    pub async fn batches(&self, items: Range<usize>, effort: u64, work: &mut dyn FnMut(Range<usize>)) {
        let size = (SLICE / 8 / effort.max(1)).max(1) as usize;
        for first in items.clone().step_by(size) {
            let end = items.end.min(first + size);
            work(first..end);
            self.step(effort * (end - first) as u64, end as f64 / items.end as f64).await;
        }
    }

    /// Does work that is already sliced as the current task. Each of its full slices counts as effort.
    pub async fn run<T>(&self, mut work: Work<T>) -> T {
        loop {
            match work() {
                Step::Done(result) => return result,
                Step::Working(share) => {
                    self.spend(SLICE);
                    self.pause(share).await;
                }
            }
        }
    }

    /// All the effort spent so far.
    pub fn effort(&self) -> u64 {
        self.earlier.get() + self.spent.get()
    }

    /// Counts effort, and says whether the slice is used up.
    #[inline]
    pub fn spend(&self, effort: u64) -> bool {
        self.spent.set(self.spent.get() + effort);
        self.spent.get() + self.unbudgeted.get() >= SLICE
    }

    /// Brings the end of the slice nearer without adding to [`effort`](Self::effort), on which answers depend.
    pub fn spend_unbudgeted(&self, effort: u64) {
        self.unbudgeted.set(self.unbudgeted.get() + effort);
    }

    /// Ends the slice with `share` of the current task done.
    pub fn pause(&self, share: f64) -> Pause {
        let (begin, end) = self.task.get();
        self.share.set(self.share.get().max(begin + (end - begin) * share));
        self.earlier.set(self.effort());
        self.spent.set(0);
        self.unbudgeted.set(0);
        Pause(true)
    }

    /// Counts effort, and pauses with `share` of the current task done if that uses up the slice.
    #[inline]
    pub fn step(&self, effort: u64, share: f64) -> Pause {
        if self.spend(effort) { self.pause(share) } else { Pause(false) }
    }
}

impl Series {
    /// Runs the whole series on this thread, with a pause after each block.
    pub async fn run_paced(&self, seed: Seed, pace: &Pace) -> Tally {
        let mut tally = Tally::default();
        for block in 0..self.blocks() {
            tally.merge(&pace.run(self.start(block, seed.stream(block))).await);
            pace.pause(f64::from(block) / f64::from(self.blocks())).await;
        }
        tally
    }
}

/// Awaiting it hands the thread back, if a slice has just ended.
#[must_use]
pub struct Pause(bool);

impl Future for Pause {
    type Output = ();

    #[inline]
    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
    }
}

/// Turns an `async` calculation into work that is done slice by slice.
pub fn sliced<T: 'static>(calculate: impl AsyncFnOnce(&Pace) -> T + 'static) -> Work<T> {
    let pace = Rc::new(Pace::new());
    let shared = Rc::clone(&pace);
    resumed(pace, Box::pin(async move { calculate(&shared).await }))
}

/// Apart from [`sliced`], so that it is compiled once for each type of result.
fn resumed<T: 'static>(pace: Rc<Pace>, mut future: Paced<'static, T>) -> Work<T> {
    Box::new(move || match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Step::Done(result),
        Poll::Pending => Step::Working(pace.share.get()),
    })
}

/// Does a calculation in one go, where it is known to be short.
pub fn unpaced<T>(calculate: impl AsyncFnOnce(&Pace) -> T) -> T {
    let pace = Pace::new();
    let mut future = pin!(calculate(&pace));
    loop {
        if let Poll::Ready(result) = future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
