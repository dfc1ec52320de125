//! Finds a position's node by its 64-bit fingerprint. Among the two million positions of the largest graph, the chance
//! that any two share one is about one in ten million.

/// An open-addressed table. A slot is twelve bytes and a look-up touches one cache line, which is most of the time
/// that building a graph takes.
pub struct Index {
    /// The halves of a fingerprint and its node. Node 0 marks an empty slot.
    slots: Vec<[u32; 3]>,
    len: usize,
}

impl Index {
    /// A table with at least this many slots. It grows when it needs to.
    pub fn new(slots: usize) -> Self {
        Self { slots: vec![[0; 3]; slots.max(8).next_power_of_two()], len: 0 }
    }

    pub fn get(&self, fingerprint: u64) -> Option<u32> {
        Some(self.slots[self.place(fingerprint)][2]).filter(|&node| node != 0)
    }

    /// The node that the fingerprint already has, or else none, and it now has `node`.
    #[inline]
    pub fn get_or_insert(&mut self, fingerprint: u64, node: u32) -> Option<u32> {
        let place = self.place(fingerprint);
        if self.slots[place][2] != 0 {
            return Some(self.slots[place][2]);
        }
        self.slots[place] = [fingerprint as u32, (fingerprint >> 32) as u32, node];
        self.len += 1;
        if self.len > self.slots.len() / 8 * 5 {
            self.grow();
        }
        None
    }

    /// The slot that holds the fingerprint, or the empty one where it belongs.
    #[inline]
    fn place(&self, fingerprint: u64) -> usize {
        let (low, high, mask) = (fingerprint as u32, (fingerprint >> 32) as u32, self.slots.len() - 1);
        let mut place = low as usize & mask;
        while matches!(self.slots[place], [first, second, node] if node != 0 && (first, second) != (low, high)) {
            place = (place + 1) & mask;
        }
        place
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![[0; 3]; 2 * self.slots.len()];
        for slot in std::mem::replace(&mut self.slots, larger).into_iter().filter(|slot| slot[2] != 0) {
            let place = self.place(u64::from(slot[0]) | u64::from(slot[1]) << 32);
            self.slots[place] = slot;
        }
    }
}
