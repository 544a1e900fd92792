//! Displacements within a sphere.

use super::radii::Radii;
use super::{Kernel, UnitSphere, sampler};
use crate::math::{Lanes, Uniform, Word, exp2, log};
use crate::{Error, Vector3};

/// A 3D displacement, uniform over the volume of a ball or a shell. Draws two words.
///
/// Each radius is 0, or from 1e-12 to 1e12, and samples pass it by at most 1e-6 of itself. The
/// default has no size.
///
/// ```
/// use scattershot::{Ball, Keyed, Point3, Sampler};
///
/// let blast = Point3::new(5.0, 1.0, -2.0);
/// let ember = blast + Ball::new(3.0)?.sample(&mut Keyed::new(1, 2, 3));
/// assert!((ember - blast).length() < 3.01);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Ball {
    radii: Radii,
}

impl Ball {
    /// Everywhere within `radius`.
    ///
    /// # Errors
    ///
    /// The radius is outside its range.
    #[inline]
    pub fn new(radius: f32) -> Result<Self, Error> {
        Ok(Self { radii: Radii::without_hole(radius)? })
    }

    /// Everywhere between two radii. Equal radii give the surface of a sphere.
    ///
    /// # Errors
    ///
    /// A radius is outside its range, or the inner one is the larger.
    #[inline]
    pub fn shell(inner_radius: f32, outer_radius: f32) -> Result<Self, Error> {
        Ok(Self { radii: Radii::between(inner_radius, outer_radius, 3)? })
    }
}

impl Kernel<2, 3> for Ball {
    /// One word would leave 21 bits for each of three numbers, which is less than a float holds.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [direction, depth]: [Word<F>; 2]) -> [F; 3] {
        let [inside, outside] = self.radii.split(Uniform::<F>::new(depth.low));
        let cube_root = exp2::power(log::minus_two_ln_of(inside, outside), 1.0 / 3.0);
        let radius = cube_root * self.radii.outer_radius;
        let [x, y, z] = UnitSphere.kernel([direction]);
        [x * radius, y * radius, z * radius]
    }
}

sampler!(Ball: [u64; 2] => Vector3);
