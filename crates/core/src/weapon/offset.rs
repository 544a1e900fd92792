//! Offsets from the aim, as pairs in both spaces. In 2D the second number is zero.

use super::Scatter;
use crate::error::check;
use crate::{Cause, Error, MIN_SCALE};

/// The largest size of an authored offset, and of the recoil, along each axis.
pub const MAX_OFFSET: f32 = core::f32::consts::PI;

/// `value`, held between `-limit` and `limit`. NaN and sizes below [`MIN_SCALE`] become +0, so
/// nothing that is kept is subnormal or depends on flush-to-zero.
#[inline]
pub fn bounded(value: f32, limit: f32) -> f32 {
    let size = if value.abs() > limit { limit } else { value.abs() };
    if size >= MIN_SCALE { size.copysign(value) } else { 0.0 }
}

/// Checks a designer's offsets and copies them to the start of `room`.
pub fn copy_list<S: Scatter>(
    argument: &'static str,
    list: &[S::Output],
    room: &mut [S::Output],
) -> Result<(), Error> {
    let too_large = Error::new(argument, Cause::TooLarge);
    for (copy, &offset) in room.get_mut(..list.len()).ok_or(too_large)?.iter_mut().zip(list) {
        let pair = S::to_pair(offset);
        for value in pair {
            if check::finite(argument, value)?.abs() > MAX_OFFSET {
                return Err(too_large);
            }
        }
        *copy = S::from_pair(pair.map(|value| bounded(value, MAX_OFFSET)));
    }
    Ok(())
}
