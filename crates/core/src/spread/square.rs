//! How a square spread, or a fan with an edge, fills one axis.

use crate::math::{Lanes, Uniform};

/// A distribution from -1 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AxisLaw {
    Uniform,
    /// That of the mean of two uniform numbers.
    Triangular,
}

impl AxisLaw {
    /// The place that has a share `bits` / 2^32 below it. Its size is at least 2^-32.
    #[inline(always)]
    pub fn place<F: Lanes>(self, bits: F::Bits) -> F {
        let (u, negative) = folded(bits);
        self.half_width::<F>(u).flip(negative)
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
