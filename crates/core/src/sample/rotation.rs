//! Uniform random rotations.

use super::{Kernel, sampler};
use crate::Vector3;
use crate::math::{Lanes, Uniform, Word, circle};

/// A rotation, as the four numbers that an engine's own quaternion is built from. The default
/// turns nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Quaternion {
    /// The axis's x, times the sine of half the angle.
    pub x: f32,
    /// The axis's y, times the sine of half the angle.
    pub y: f32,
    /// The axis's z, times the sine of half the angle.
    pub z: f32,
    /// The cosine of half the angle.
    pub w: f32,
}

impl Quaternion {
    /// x, y, z, then w.
    #[inline]
    pub const fn to_array(self) -> [f32; 4] {
        [self.x, self.y, self.z, self.w]
    }

    /// `vector`, turned by this rotation, which has unit length. It is plain arithmetic, and checks
    /// nothing.
    #[inline]
    #[must_use]
    pub fn rotate(self, vector: Vector3) -> Vector3 {
        // In `f32`, a register's spare lanes could overflow where the result does not.
        let wide = |parts: [f32; 3]| Vector3::from(parts.map(f64::from));
        let (axis, vector) = (wide([self.x, self.y, self.z]), wide(vector.to_array()));
        let twice = axis.cross(vector) * 2.0;
        let turned = vector + (twice * f64::from(self.w) + axis.cross(twice));
        turned.to_array().map(|part| part as f32).into()
    }
}

impl Default for Quaternion {
    #[inline]
    fn default() -> Self {
        Self { x: 0.0, y: 0.0, z: 0.0, w: 1.0 }
    }
}

impl From<Quaternion> for [f32; 4] {
    #[inline]
    fn from(quaternion: Quaternion) -> Self {
        quaternion.to_array()
    }
}

/// A 3D rotation, uniform over all orientations, as a [`Quaternion`] whose length is within 5e-7
/// of 1. Draws two words.
///
/// `w` takes either sign. The distribution is the same in every handedness and component order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct UniformRotation;

impl Kernel<2, 4> for UniformRotation {
    /// Shoemake, "Uniform random rotations" (1992): two circles whose squared radii add up to 1.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [first, second]: [Word<F>; 2]) -> [F; 4] {
        let u = Uniform::<F>::new(first.low);
        let [x, y] = circle::at_turn(first.high, u.value().sqrt());
        let [z, w] = circle::at_turn(second.high, u.complement().value().sqrt());
        [x, y, z, w]
    }
}

sampler!(UniformRotation: [u64; 2] => Quaternion);
