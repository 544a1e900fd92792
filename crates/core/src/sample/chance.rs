//! True with a given probability.

use super::{Kernel, sampler};
use crate::Error;
use crate::error::check;
use crate::math::{Bits, Lanes, Select, Word};

/// True with a given probability, to within 2^-63: never at 0 and always at 1. Draws one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// Out of 2^63, so that certainty fits.
    threshold: u64,
}

impl Chance {
    /// A probability from 0 to 1.
    ///
    /// # Errors
    ///
    /// It is NaN or outside that range.
    #[inline]
    pub fn new(probability: f32) -> Result<Self, Error> {
        let probability = check::up_to("probability", probability, 1.0)?;
        // From the bits: x86's conversion to `u64` raises the invalid exception on 2^63.
        let bits = probability.to_bits();
        let significand = u64::from(bits << 8 | 1 << 31) << 32;
        Ok(Self { threshold: significand.checked_shr(127 - (bits >> 23)).unwrap_or(0) })
    }
}

impl Kernel<1, 1> for Chance {
    /// Whether the top 63 bits of the word are below the threshold: the sign of their difference.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        let (high, low) = (word.high >> 1, (word.high << 31) | (word.low >> 1));
        let difference = high - (self.threshold >> 32) as u32;
        let borrows = low.below(low.splat(self.threshold as u32));
        [F::from_bits(borrows.select(difference - 1, difference) >> 31)]
    }
}

sampler!(Chance: [u64; 1] => bool);
