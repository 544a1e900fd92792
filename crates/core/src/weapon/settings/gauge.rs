//! The terms that a file sizes a spread in, so that a size given elsewhere means the same.

use super::tunable::Space;
use crate::math::{over, sqrt};

/// What a size of one, such as a rim or "95% within", makes of a spread's scale.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Gauge {
    /// The scale of its longer axis, over its size from the aim.
    pub scale_per_size: f32,
    /// Not 0 if sizes go from rim to rim.
    pub is_full: u32,
    /// Not 0 if the file named the profile, which a spread of no size then keeps when it grows.
    pub has_profile: u32,
}

impl Gauge {
    /// Sizes are scales.
    pub const OWN: Self = Self { scale_per_size: 1.0, is_full: 0, has_profile: 0 };

    pub fn is_own(self) -> bool {
        self.scale_per_size == 1.0 && self.is_full == 0
    }

    /// The scale for an offset, of either sign.
    #[inline(always)]
    pub fn scale(self, size: f32, space: Space) -> f32 {
        let from_the_aim = match (self.is_full, space) {
            (0, _) => size,
            (_, Space::Two) => 0.5 * size,
            // The tangent of half the angle.
            (_, Space::Three) => over(size, 1.0 + sqrt(1.0 + size * size)),
        };
        from_the_aim * self.scale_per_size
    }

    /// The same for a speed, which has no tangent.
    #[inline(always)]
    pub fn speed(self, speed: f32) -> f32 {
        (if self.is_full == 0 { speed } else { 0.5 * speed }) * self.scale_per_size
    }
}
