//! SplitMix64, started from a hash of three keys.
//!
//! Steele, Lea and Flood, "Fast splittable pseudorandom number generators" (2014), with the
//! constants of Vigna's reference version.

use crate::math::backend::{Backend, each_word};
use crate::math::{Word, Words};

/// 2^64 over the golden ratio.
const INCREMENT: u64 = 0x9e37_79b9_7f4a_7c15;
const LAST_FACTOR: u64 = 0x94d0_49bb_1331_11eb;
const LAST_SHIFT: u32 = 31;
/// The fraction of sqrt 2. It keeps a fork's start apart from the words of its parent.
const FORK_SALT: u64 = 0x6a09_e667_f3bc_c908;

/// A stream of words named by a seed, an entity and an event: for netcode, rollback, threads and
/// the fastest fills. Any word can be reached at once. It is not cryptographic.
///
/// ```
/// use scattershot::{Keyed, rand_core::Rng};
///
/// let (match_seed, shooter, shot_number) = (2024, 7, 31);
/// let mut client = Keyed::new(match_seed, shooter, shot_number);
/// let mut server = Keyed::new(match_seed, shooter, shot_number);
/// assert_eq!(client.next_u64(), server.next_u64());
/// ```
///
/// All streams are stretches of one cycle of 2^64 words, so N streams of L words hold about
/// N^2 L / 2^64 overlapping pairs. It is not `Copy`, because a silent copy would repeat its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Keyed {
    counter: u64,
}

impl Keyed {
    /// The start of the stream for these keys. Any values will do, zero included.
    #[inline(always)]
    pub fn new(seed: u64, entity: u64, event: u64) -> Self {
        Self { counter: absorb(absorb(absorb(0, seed), entity), event) }
    }

    /// Moves on by `words`, in constant time.
    #[inline]
    pub fn skip(&mut self, words: u64) {
        self.counter = self.counter.plus(words.times(INCREMENT));
    }

    /// An unrelated stream, named by this one's present position and `label`. Draws nothing.
    #[inline]
    #[must_use]
    pub fn fork(&self, label: u64) -> Self {
        Self::forked([self.counter], label)
    }

    #[inline]
    pub(super) fn forked<const N: usize>(state: [u64; N], label: u64) -> Self {
        Self { counter: absorb(state.into_iter().fold(FORK_SALT, absorb), label) }
    }

    /// `rng` itself, if it is a keyed stream.
    #[inline(always)]
    #[allow(unsafe_code)]
    pub(crate) fn downcast<R: ?Sized>(rng: &mut R) -> Option<&mut Self> {
        // SAFETY: `Keyed` has no lifetime parameters.
        unsafe { crate::math::memory::downcast(rng) }
    }

    #[inline]
    pub(crate) const fn from_state(counter: u64) -> Self {
        Self { counter }
    }

    #[inline]
    pub(crate) const fn state(&self) -> u64 {
        self.counter
    }
}

super::rng_from_words!(impl for Keyed, |rng| {
    rng.skip(1);
    mix(rng.counter)
});

/// Every key passes through `mix`. Adding a multiple of the increment instead would make each
/// stream its neighbour, shifted by a word.
#[inline(always)]
pub(crate) fn absorb_each<W: Words>(hash: W, key: W) -> W {
    mix(hash.plus_each(key).plus(INCREMENT))
}

/// [`absorb_each`], on one word.
#[inline]
pub(crate) fn absorb(hash: u64, key: u64) -> u64 {
    absorb_each(hash, key)
}

/// The [`absorb`] of 0 and each lane's seed.
#[inline(always)]
pub(crate) fn hashed_seeds<W: Words>(seeds: W) -> W {
    mix(seeds.plus(INCREMENT))
}

/// The first word of each lane's own stream, given the hash of its keys.
#[inline(always)]
pub(crate) fn first_words<B: Backend>(hashes: B::Words) -> Word<B::Floats> {
    mix_into_halves::<B>(hashes.plus(INCREMENT))
}

#[inline(always)]
fn mix<W: Words>(z: W) -> W {
    half_mixed(z).times(LAST_FACTOR).xor_shift(LAST_SHIFT)
}

#[inline(always)]
fn mix_into_halves<B: Backend>(z: B::Words) -> Word<B::Floats> {
    B::scrambled_halves(half_mixed(z), LAST_FACTOR, LAST_SHIFT)
}

#[inline(always)]
fn half_mixed<W: Words>(z: W) -> W {
    z.xor_shift(30).times(0xbf58_476d_1ce4_e5b9).xor_shift(27)
}

/// The same stream, a register at a time, for samples that take `WORDS` words each.
pub(crate) struct KeyedLanes<B: Backend, const WORDS: usize> {
    /// For the first word of each lane's sample.
    counters: B::Words,
}

impl<B: Backend, const WORDS: usize> KeyedLanes<B, WORDS> {
    #[inline(always)]
    pub fn new(backend: B, stream: &Keyed) -> Self {
        Self::in_order(backend, stream, |lane| lane)
    }

    /// `sample` says which of a register's samples each lane holds.
    #[inline(always)]
    pub fn in_order(backend: B, stream: &Keyed, sample: impl Fn(usize) -> usize) -> Self {
        let offsets = backend.words(|lane| INCREMENT.times((sample(lane) * WORDS + 1) as u64));
        Self { counters: offsets.plus(stream.counter) }
    }

    #[inline(always)]
    pub fn next(&mut self, with_low: bool) -> [Word<B::Floats>; WORDS] {
        let counters = self.counters;
        self.counters = counters.plus(INCREMENT.times((B::LANES * WORDS) as u64));
        each_word::<B, WORDS>(
            #[inline(always)]
            |index| {
                let word = mix_into_halves::<B>(counters.plus(INCREMENT.times(index as u64)));
                if with_low { word } else { Word { low: word.high, ..word } }
            },
        )
    }
}
