//! From a generator's bits to uniform numbers.

use super::lanes::{Bits, Lanes, two_to};

/// The two halves of a 64-bit word.
#[derive(Clone, Copy)]
pub struct Word<F: Lanes> {
    /// By convention the radius, as a fraction of 2^32.
    pub low: F::Bits,
    /// By convention the angle, as a fraction of a turn.
    pub high: F::Bits,
}

/// A number u strictly between 0 and 1, held exactly so that 1 - u is as accurate as u.
#[derive(Clone, Copy)]
pub struct Uniform<F: Lanes> {
    /// u times 2^31: odd, so never 0 or 1, and below 2^31, so that a signed conversion takes it.
    pub(super) steps: F::Bits,
}

impl<F: Lanes> Uniform<F> {
    /// The middle of one of 2^30 equal cells, rising with `bits`.
    #[inline(always)]
    pub fn new(bits: F::Bits) -> Self {
        Self { steps: (bits >> 1) | 1 }
    }

    /// 1 - u.
    #[inline(always)]
    pub fn complement(self) -> Self {
        Self { steps: self.steps ^ 0x7fff_fffe }
    }

    /// Which of `parts` equal parts holds u, and how far along that part it is.
    #[inline(always)]
    pub fn split(self, parts: u32) -> (F::Bits, Self) {
        let fraction = self.steps << 1;
        (fraction.mul_high(parts), Self::new(fraction * parts))
    }

    /// u as the nearest float, which may be 1.
    #[inline(always)]
    pub fn value(self) -> F {
        F::from_int(self.steps) * two_to(-31)
    }
}
