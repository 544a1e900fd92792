//! Offsets from the aim, as pairs in both spaces. In 2D the second number is zero.

use super::Scatter;
use crate::error::check;
use crate::math::unlikely;
use crate::{Cause, Error, MIN_SCALE};

/// The largest size of an authored offset, and of the recoil, along each axis.
pub const MAX_OFFSET: f32 = core::f32::consts::PI;

/// `value`, held between `-limit` and `limit`. NaN and sizes below [`MIN_SCALE`] become +0, so
/// nothing that is kept is subnormal or depends on flush-to-zero.
#[inline(always)]
pub fn bounded(value: f32, limit: f32) -> f32 {
    // By branches, which a gun's shots take alike, so that the next step need not wait.
    let size = value.abs().to_bits();
    if size > limit.to_bits() {
        unlikely();
        return if size > f32::INFINITY.to_bits() { 0.0 } else { limit.copysign(value) };
    } else if size < MIN_SCALE.to_bits() {
        unlikely();
        return 0.0;
    }
    value
}

/// [`bounded`], from 0 to just below 1.
#[inline(always)]
pub fn bounded_share(value: f32) -> f32 {
    bounded(value.abs(), 1.0_f32.next_down())
}

/// An argument from `-limit` to `limit`, as [`bounded`] would keep it.
#[inline(always)]
pub fn checked_size(argument: &'static str, value: f32, limit: f32) -> Result<f32, Error> {
    let size = value.abs().to_bits();
    if size > limit.to_bits() {
        unlikely();
        return check::finite(argument, value).and(Err(Error::new(argument, Cause::TooLarge)));
    }
    Ok(f32::from_bits(if size < MIN_SCALE.to_bits() { 0 } else { value.to_bits() }))
}

/// The same, from 0 to `limit`.
#[inline(always)]
pub fn checked_factor(argument: &'static str, value: f32, limit: f32) -> Result<f32, Error> {
    Ok(bounded(check::zero_or_within(argument, value, 0.0, limit)?, limit))
}

/// A checked offset, as a weapon keeps it.
pub fn tidied<S: Scatter>(offset: S::Output) -> [f32; 2] {
    S::to_pair(offset).map(|value| bounded(value, MAX_OFFSET))
}

/// Copies checked offsets to the start of `room`.
pub fn copy_list<S: Scatter>(list: &[S::Output], room: &mut [S::Output]) {
    for (copy, &offset) in room.iter_mut().zip(list) {
        *copy = S::from_pair(tidied::<S>(offset));
    }
}
