//! What a search has found out about the positions that it has met.

/// The table starts small, since most searches are, and doubles up to 64 MB.
const FIRST_BUCKETS: usize = 1 << 8;
const MAX_BUCKETS: usize = 1 << 21;

/// Bounds on the moves that a forced win takes from one position.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// The nodes that it took to find out, which decides what is kept. An unused entry has none.
    work: u32,
    /// There is a win within this many moves, or nothing is known if it is 0.
    wins_within: u16,
    /// There is no win within this many.
    fails_within: u16,
}

pub struct Table {
    buckets: Vec<[Entry; 2]>,
    stored: usize,
}

impl Table {
    pub fn new() -> Self {
        Self { buckets: vec![[Entry::default(); 2]; FIRST_BUCKETS], stored: 0 }
    }

    /// Whether there is a forced win within so many moves, if that is known.
    #[inline]
    pub fn get(&self, key: u64, within: u16) -> Option<bool> {
        let entry = self.buckets[self.index(key)].iter().find(|entry| entry.key == key)?;
        match entry.wins_within {
            moves if moves != 0 && moves <= within => Some(true),
            _ => (within <= entry.fails_within).then_some(false),
        }
    }

    #[inline]
    pub fn set(&mut self, key: u64, within: u16, wins: bool, work: u64) {
        self.stored += 1;
        if self.stored > self.buckets.len() && self.buckets.len() < MAX_BUCKETS {
            // Each entry is now in two buckets. The copy that is never looked up soon makes way, having no work.
            self.buckets.extend_from_within(..);
            let mask = self.buckets.len() - 1;
            for (index, bucket) in self.buckets.iter_mut().enumerate() {
                bucket.iter_mut().filter(|entry| entry.key as usize & mask != index).for_each(|entry| entry.work = 0);
            }
        }
        let index = self.index(key);
        let [first, second] = &mut self.buckets[index];
        let entry = if first.key == key || (second.key != key && first.work <= second.work) { first } else { second };
        if entry.key != key {
            *entry = Entry { key, ..Entry::default() };
        }
        entry.work = entry.work.max(work.clamp(1, u32::MAX.into()) as u32);
        *(if wins { &mut entry.wins_within } else { &mut entry.fails_within }) = within;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }
}
