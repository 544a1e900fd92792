//! Evenly spread words. A sampler is a map from words, so these give an even set of its values.

use super::source::{Read, Source, Supply, feed};
use crate::from_fn;
use crate::math::backend::Backend;
use crate::math::backend::scalar::Scalar;
use crate::math::memory::Scratch;
use crate::math::{Bits, Lanes, Select, Word, Words};
use core::ops::Range;

/// 2^32 over the square of the golden ratio.
const GOLDEN_STEP: u32 = 0x61c8_8647;

/// A Fibonacci lattice: one half of the word takes equal steps, and the other golden ones.
///
/// A drawn word is added to both halves, so the word at each index is exactly uniform (Cranley and
/// Patterson, "Randomization of number theoretic methods for multiple integration", 1976).
#[derive(Clone, Copy)]
pub struct Lattice {
    /// The half that takes equal steps, with 32 more bits below it.
    start: u64,
    step: u64,
    golden_start: u32,
    /// The golden steps of the whole set. They are taken back where the equal steps wrap round, or
    /// the lattice would have a seam there.
    golden_lap: u32,
    /// Whether the angle takes the equal steps. Otherwise the share does, which gives a sunflower.
    is_ring: bool,
}

impl Lattice {
    /// `count` words, before they are [`shifted`](Self::shifted).
    #[inline]
    pub fn new(count: usize, is_ring: bool) -> Self {
        let step = u64::MAX.checked_div(count as u64).unwrap_or(0).wrapping_add(1);
        let golden_lap = GOLDEN_STEP.wrapping_mul(count as u32);
        Self { start: 0, step, golden_start: 0, golden_lap, is_ring }
    }

    /// The set that a drawn word names.
    #[inline]
    pub fn shifted(self, word: u64) -> Self {
        Self { start: word << 32, golden_start: (word >> 32) as u32, ..self }
    }

    #[inline]
    pub fn word(&self, index: usize) -> u64 {
        LatticeLanes::new(Scalar, self, index).next().into()
    }

    /// Hands `count` words to a plain fill, as a generator would.
    #[inline(never)]
    pub fn feed(&self, count: usize, fill: &mut dyn FnMut(Source<'_>)) {
        let mut indices = 0..count;
        feed(&mut from_fn(|| self.word(indices.next().unwrap_or(0))), count, 1, fill);
    }
}

impl Supply<1> for &Lattice {
    type Reader<B: Backend> = LatticeLanes<B>;

    #[inline(always)]
    fn reader<B: Backend>(&self, backend: B, count: usize) -> (LatticeLanes<B>, Range<usize>) {
        (LatticeLanes::new(backend, self, 0), 0..count)
    }
}

/// The same words, a register at a time.
pub struct LatticeLanes<B: Backend> {
    lattice: Lattice,
    equal: B::Words,
    golden: <B::Floats as Lanes>::Bits,
}

impl<B: Backend> LatticeLanes<B> {
    #[inline(always)]
    fn new(backend: B, lattice: &Lattice, first: usize) -> Self {
        let indices = backend.words(|lane| lane as u64).plus(first as u64);
        Self {
            lattice: *lattice,
            equal: indices.times(lattice.step).plus(lattice.start),
            golden: B::halves(indices).low * GOLDEN_STEP + lattice.golden_start,
        }
    }

    #[inline(always)]
    fn next(&mut self) -> Word<B::Floats> {
        let Lattice { start, step, golden_lap, is_ring, .. } = self.lattice;
        let equal = B::halves(self.equal).high;
        let has_wrapped = equal.below(equal.splat((start >> 32) as u32));
        let golden = has_wrapped.select(self.golden - golden_lap, self.golden);
        self.equal = self.equal.plus(step.times(B::LANES as u64));
        self.golden = self.golden + GOLDEN_STEP.wrapping_mul(B::LANES as u32);
        if is_ring { Word { low: golden, high: equal } } else { Word { low: equal, high: golden } }
    }
}

impl<B: Backend> Read<B, 1> for LatticeLanes<B> {
    #[inline(always)]
    fn read<'s, const N: usize>(
        &mut self,
        registers: usize,
        _with_low: bool,
        room: &'s mut Scratch<[Word<B::Floats>; 1], N>,
    ) -> &'s [[Word<B::Floats>; 1]] {
        room.collect(
            0..registers,
            #[inline(always)]
            |_| [self.next()],
        )
    }
}
