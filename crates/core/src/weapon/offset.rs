//! Offsets from the aim, as pairs in both spaces. In 2D the second number is zero.

use super::Scatter;
use crate::MIN_SCALE;

/// The largest size of an authored offset, and of the recoil, along each axis.
pub const MAX_OFFSET: f32 = core::f32::consts::PI;

/// `value`, held between `-limit` and `limit`. NaN and sizes below [`MIN_SCALE`] become +0, so
/// nothing that is kept is subnormal or depends on flush-to-zero.
#[inline]
pub fn bounded(value: f32, limit: f32) -> f32 {
    let size = if value.abs() > limit { limit } else { value.abs() };
    if size >= MIN_SCALE { size.copysign(value) } else { 0.0 }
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
