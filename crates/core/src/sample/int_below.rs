//! An integer below a bound.

use super::{Kernel, sampler};
use crate::math::{Bits, Lanes, Select, Word};
use crate::{Cause, Error};

/// A uniform integer from 0 to `bound - 1`. Draws one word.
///
/// Nothing is rejected, so each value's chance is off by up to 2^-64: a relative bias of at most
/// `bound / 2^64`, which is below 2.4e-10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntBelow {
    bound: u32,
}

impl IntBelow {
    /// Any bound from 1 up.
    ///
    /// # Errors
    ///
    /// The bound is zero.
    #[inline]
    pub const fn new(bound: u32) -> Result<Self, Error> {
        match bound {
            0 => Err(Error::new("bound", Cause::Zero)),
            _ => Ok(Self { bound }),
        }
    }
}

impl Kernel<1, 1> for IntBelow {
    /// The top 32 bits of the 96-bit product of the word and the bound.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        let (top, middle) = (word.high.mul_high(self.bound), word.high * self.bound);
        let carries = (middle + word.low.mul_high(self.bound)).below(middle);
        [F::from_bits(carries.select(top + 1, top))]
    }
}

sampler!(IntBelow: [u64; 1] => u32);
