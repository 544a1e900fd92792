//! xoshiro256++, by Blackman and Vigna.

use super::Keyed;
use rand_core::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// Below this many words, stepping is quicker than a jump.
const SHORT_SKIP: u64 = 16_384;

/// One long sequence from one seed, with a period of 2^256 - 1. It is not cryptographic.
///
/// Its words are those of `Xoshiro256PlusPlus::seed_from_u64`. Each depends on the last, so
/// fills are slower than from a [`Keyed`] stream.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(Xoshiro256PlusPlus);

impl Seeded {
    /// The start of the sequence for `seed`. Any value will do, zero included.
    #[inline]
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Moves on by `words`. The longest skip takes tens of microseconds.
    pub fn skip(&mut self, words: u64) {
        if words < SHORT_SKIP {
            (0..words).for_each(|_| _ = self.next_u64());
        } else {
            self.0.jump_ce(words, 0);
        }
    }

    /// An unrelated keyed stream, named by this one's present position and `label`. Draws nothing.
    #[must_use]
    pub fn fork(&self, label: u64) -> Keyed {
        Keyed::forked(self.state(), label)
    }

    /// None for all zeros, which xoshiro can neither reach nor leave.
    #[inline]
    pub(crate) fn from_state(state: [u64; 4]) -> Option<Self> {
        let mut bytes = [0; 32];
        for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(state) {
            *chunk = word.to_le_bytes();
        }
        // Spelled as `from_seed` spells it, so that the compiler drops the second test.
        bytes.iter().any(|&byte| byte != 0).then(|| Self(Xoshiro256PlusPlus::from_seed(bytes)))
    }

    #[inline]
    pub(crate) fn state(&self) -> [u64; 4] {
        let mut state = [0; 4];
        for (word, chunk) in state.iter_mut().zip(self.0.state().as_chunks().0) {
            *word = u64::from_le_bytes(*chunk);
        }
        state
    }
}

super::rng_from_words!(impl for Seeded, |rng| rng.0.next_u64());
