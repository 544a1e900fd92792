//! Short curves from heat to a value.

use crate::math::elementary::at_least;
use crate::math::over;

/// The most keys in a [`HeatCurve`].
pub const MAX_CURVE_KEYS: usize = 16;

/// A value for each heat: straight between keys, and flat before the first and after the last.
///
/// A key is `[heat, value]`, and the heats rise from key to key, within 0 to 1. The default has no
/// keys, and is not used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct HeatCurve {
    pub(super) count: u32,
    pub(super) keys: [[f32; 2]; MAX_CURVE_KEYS],
}

impl HeatCurve {
    /// The curve through `keys`. Building the weapon checks them, and refuses more than
    /// [`MAX_CURVE_KEYS`].
    pub const fn new(keys: &[[f32; 2]]) -> Self {
        let count = if keys.len() < u32::MAX as usize { keys.len() as u32 } else { u32::MAX };
        let (mut curve, mut index) = (Self { count, keys: [[0.0; 2]; _] }, 0);
        while index < keys.len() && index < MAX_CURVE_KEYS {
            curve.keys[index] = keys[index];
            index += 1;
        }
        curve
    }

    /// Its keys, up to [`MAX_CURVE_KEYS`] of them.
    #[inline]
    pub fn keys(&self) -> &[[f32; 2]] {
        self.keys.get(..self.count as usize).unwrap_or(&self.keys)
    }

    #[inline(always)]
    pub(crate) const fn is_used(&self) -> bool {
        self.count != 0
    }

    /// Its value at `heat`, if it has keys.
    #[inline(always)]
    pub(crate) fn at(&self, heat: f32) -> Option<f32> {
        if !self.is_used() {
            return None;
        }
        value_at(self.keys(), heat)
    }
}

/// Straight between keys, and flat beyond them. `None` if there are none.
#[cfg_attr(not(target_os = "none"), inline(always))]
pub fn value_at(keys: &[[f32; 2]], place: f32) -> Option<f32> {
    let (&(mut before), rest) = keys.split_first()?;
    if place > before[0] {
        for &after in rest {
            if place < after[0] {
                return Some(between(before, after, place));
            }
            before = after;
        }
    }
    Some(before[1])
}

/// Exact at the first key and on a flat. Rounding must not take it below a key of zero.
#[inline(always)]
fn between([start, from]: [f32; 2], [end, to]: [f32; 2], place: f32) -> f32 {
    at_least(over(to - from, end - start) * (place - start) + from, 0.0)
}
