//! The numbers below a count, in an order that a key names.
//!
//! Even sets in unrelated orders are each even, and together no worse than independent draws (Owen,
//! "Latin supercube sampling", 1998).

use crate::math::ordinary;
use crate::rng::absorb;

const ROUNDS: usize = 4;
/// A round hashes half of a number's bits. It keeps the hashes of this many halves, which is all of
/// them for a count of up to 1,024.
const KEPT: usize = if ordinary::ENABLED { 32 } else { 0 };

/// Feistel's network.
pub struct Shuffle {
    count: u64,
    key: u64,
    /// The sizes of a number's two halves.
    low_bits: u32,
    high_bits: u32,
    hashes: [[u32; KEPT]; ROUNDS],
}

impl Shuffle {
    #[inline]
    pub fn new(count: usize, key: u64) -> Self {
        let bits = usize::BITS - count.saturating_sub(1).leading_zeros();
        let (low_bits, high_bits, hashes) = (bits / 2, bits.div_ceil(2), [[0; KEPT]; ROUNDS]);
        let mut shuffle = Self { count: count as u64, key, low_bits, high_bits, hashes };
        for half in 0..KEPT.min(1 << high_bits.min(KEPT as u32)) {
            for round in 0..ROUNDS {
                shuffle.hashes[round][half] = shuffle.hash(round, half as u32);
            }
        }
        shuffle
    }

    /// Where `index` goes.
    #[inline]
    pub fn place(&self, index: usize) -> usize {
        let mut high = (index >> self.low_bits) as u32;
        let mut low = (index - ((high as usize) << self.low_bits)) as u32;
        // The rounds permute the numbers of that many bits, so the walk is back in range by the time
        // it is back at its start. Over half of them are in range.
        loop {
            for round in (0..ROUNDS).step_by(2) {
                low ^= self.kept_hash(round, high);
                high ^= self.kept_hash(round + 1, low);
            }
            let place = u64::from(high) << self.low_bits | u64::from(low);
            if place < self.count {
                return place as usize;
            }
        }
    }

    #[inline(always)]
    fn kept_hash(&self, round: usize, half: u32) -> u32 {
        self.hashes[round].get(half as usize).copied().unwrap_or_else(|| self.hash(round, half))
    }

    /// What a round makes of one half, to change the other by. Even rounds change the low half.
    #[inline(always)]
    fn hash(&self, round: usize, half: u32) -> u32 {
        let (from, to, bits) = match round % 2 {
            0 => (self.low_bits, 0, self.low_bits),
            _ => (0, self.low_bits, self.high_bits),
        };
        let hash = absorb(self.key, u64::from(half) << from << 2 | round as u64);
        (hash >> to & ((1 << bits) - 1)) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::Shuffle;

    #[test]
    fn a_shuffle_gives_each_place_once() {
        for count in (1..128).chain([1000, 1025, 5000]) {
            let (shuffle, mut is_seen) = (Shuffle::new(count, count as u64), [false; 5000]);
            (0..count).for_each(|index| is_seen[shuffle.place(index)] = true);
            assert_eq!(is_seen.iter().position(|&is_seen| !is_seen).unwrap_or(5000), count);
        }
    }
}
