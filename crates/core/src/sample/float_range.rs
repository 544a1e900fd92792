//! A float in a half-open range.

use super::{Kernel, sampler};
use crate::error::check;
use crate::math::{Lanes, Select, Word, two_to};
use crate::{Cause, Error, MIN_SCALE};

/// A uniform float from `low` up to, but never, `high`, in 2^24 steps. Equal ends give that one
/// number. Draws one word.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FloatRange {
    low: f32,
    high: f32,
    /// 2 when the width would overflow, else 1. `start` and `step` are divided by it.
    unit: f32,
    start: f32,
    step: f32,
}

impl FloatRange {
    /// The ends are any finite numbers but subnormals. They are equal, or at least 1e-12 apart.
    ///
    /// # Errors
    ///
    /// An end is NaN, infinite or subnormal, `high` is below `low`, or they are nearer than that.
    #[inline]
    pub fn new(low: f32, high: f32) -> Result<Self, Error> {
        check::zero_or_within("low", low.abs(), f32::MIN_POSITIVE, f32::MAX)?;
        check::zero_or_within("high", high.abs(), f32::MIN_POSITIVE, f32::MAX)?;
        if high < low {
            return Err(Error::new("high", Cause::OutOfOrder));
        }
        let halvings = i32::from(high * 0.5 - low * 0.5 >= two_to(127));
        let (unit, shrink) = (two_to(halvings), two_to(-halvings));
        let start = low * shrink;
        let width = high * shrink - start;
        if width < MIN_SCALE && high != low {
            return Err(Error::new("high", Cause::TooSmall));
        }
        Ok(Self { low, high, unit, start, step: width * two_to(-24) })
    }
}

impl Kernel<1, 1> for FloatRange {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        let value = (F::from_int(word.high >> 8) * self.step + self.start) * self.unit;
        // Rounding to nearest gives each end half a share. Moving the top's to the bottom evens
        // them out, where a clamp would pile it on the top's neighbour.
        [value.less_than(value.splat(self.high)).select(value, value.splat(self.low))]
    }
}

sampler!(FloatRange: [u64; 1] => f32);
