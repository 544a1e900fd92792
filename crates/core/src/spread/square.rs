//! How a square spread, or a fan with an edge, fills one axis.

use crate::math::{Lanes, Uniform, Word};

/// A distribution from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisLaw {
    Uniform,
    /// That of the mean of two uniform numbers.
    Triangular,
}

impl AxisLaw {
    /// A square's offset: x rises with the high half of the word, and y with the low half.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn offset<F: Lanes>(self, word: Word<F>, [width, height]: [F; 2]) -> [F; 2] {
        [self.place(word.high, width), self.place(word.low, height)]
    }

    /// The place that has a share `bits` / 2^32 below it. It is at least 2^-32 of the half size
    /// from the middle, so never subnormal.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn place<F: Lanes>(self, bits: F::Bits, half_size: F) -> F {
        let (u, negative) = folded(bits);
        self.half_width::<F>(u).flip(negative) * half_size
    }

    /// How far either way holds a share `u`.
    #[inline(always)]
    pub fn half_width<F: Lanes>(self, u: Uniform<F>) -> F {
        match self {
            Self::Uniform => u.value(),
            // 1 - sqrt(1 - u), without its cancellation.
            Self::Triangular => u.value() / (u.complement().value().sqrt() + 1.0),
        }
    }
}

/// A share from the lowest value up, as a share from the middle out and a sign in the top bit.
#[inline(always)]
pub fn folded<F: Lanes>(bits: F::Bits) -> (Uniform<F>, F::Bits) {
    let negative = (bits >> 31) - 1;
    (Uniform::new((bits << 1) ^ negative), negative)
}
