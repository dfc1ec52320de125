//! A 64-bit hash that is good enough to stand for a state. The fast hashers of hash maps mix too little for that.

use std::hash::{Hash, Hasher};

#[inline(always)]
pub fn fingerprint(state: &impl Hash) -> u64 {
    let mut hasher = Mixer { mixed: 0, word: 0, bytes: 0 };
    state.hash(&mut hasher);
    hasher.finish()
}

/// Gathers small fields into words, and passes each word through SplitMix64's finaliser.
struct Mixer {
    mixed: u64,
    word: u64,
    /// How much of the word is filled.
    bytes: usize,
}

impl Hasher for Mixer {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            if self.bytes + chunk.len() > 8 {
                *self = Self { mixed: self.finish(), word: 0, bytes: 0 };
            }
            let mut field = [0; 8];
            field[..chunk.len()].copy_from_slice(chunk);
            self.word |= u64::from_le_bytes(field) << (8 * self.bytes);
            self.bytes += chunk.len();
        }
    }

    /// Lengths and enum tags come here. One width for them gives one fingerprint on every platform.
    #[inline(always)]
    fn write_usize(&mut self, number: usize) {
        self.write_u16(number as u16);
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        let mut mixed = (self.mixed ^ self.word).wrapping_add(0x9E37_79B9_7F4A_7C15);
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ mixed >> 31
    }
}
