//! Displacements within a cone that may have lost its tip.

use super::{Kernel, sampler};
use crate::error::check;
use crate::math::elementary::{at_least, at_most};
use crate::math::{Lanes, Uniform, Word, circle, exp2, flush, log};
use crate::{Error, Vector3};

/// A 3D displacement from the centre of a solid frustum's base, uniform over its volume. The
/// frustum stands about +z, from z = 0 to its height. Draws two words.
///
/// Equal radii give a cylinder, and a radius of 0 a pointed cone. A height of 0 gives a uniform
/// disc of the larger radius. The default has no size.
///
/// ```
/// use scattershot::{Aim, Frustum, Keyed, Sampler};
///
/// let (beam, lamp) = (Frustum::new(0.1, 2.0, 6.0)?, Aim::default());
/// let mote = lamp.to_world(beam.sample(&mut Keyed::new(1, 2, 3)));
/// assert!((0.0..=6.0).contains(&mote.dot(lamp.forward().into())));
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Frustum {
    wide_radius: f32,
    /// The narrow end's radius, over the wide end's.
    ratio: f32,
    /// The shares of the whole pointed cone that are cut off, and that are left.
    tip: f32,
    solid: f32,
    narrow_z: f32,
    /// From the narrow end's z to the wide end's.
    rise: f32,
}

impl Frustum {
    /// Each size is 0, or from 1e-12 to 1e12. Samples stay between the ends, and pass the side by
    /// at most 2e-6 of the larger radius.
    ///
    /// # Errors
    ///
    /// A size is outside its range.
    #[inline]
    pub fn new(base_radius: f32, top_radius: f32, height: f32) -> Result<Self, Error> {
        let base = check::scale("base_radius", base_radius)?;
        let top = check::scale("top_radius", top_radius)?;
        let height = check::scale("height", height)?;

        let (narrow, wide_radius) = (at_most(base, top), at_least(base, top));
        let tapers = narrow < wide_radius && height > 0.0;
        // The optimiser may divide before it chooses, so the divisor is never zero.
        let ratio = flush(narrow / at_least(wide_radius, crate::MIN_SCALE));
        let ratio = if tapers { ratio } else { 1.0 };
        let tip = flush(flush(ratio * ratio) * ratio);
        let (narrow_z, rise) = if base <= top { (0.0, height) } else { (height, -height) };
        Ok(Self { wide_radius, ratio, tip, solid: 1.0 - tip, narrow_z, rise })
    }
}

impl Kernel<2, 3> for Frustum {
    /// The volume up to a slice is linear in the cube of its radius r. With k for the ratio, the
    /// slice is (r - k) / (1 - k) of the way along. Dividing each difference of cubes by its
    /// difference gives a form of that in which nothing cancels, even for a cylinder.
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [across, along]: [Word<F>; 2]) -> [F; 3] {
        let (u, k) = (Uniform::<F>::new(along.low), self.ratio);
        let (cube, rest) = (u.value() * self.solid + self.tip, u.complement().value() * self.solid);
        let r = exp2::power(log::minus_two_ln_of(cube, rest), 1.0 / 3.0);
        let way = u.value() * (1.0 + k + k * k) / (r * (r + k) + k * k);

        let radius = Uniform::<F>::new(across.low).value().sqrt() * r * self.wide_radius;
        let [x, y] = circle::at_turn(across.high, radius);
        [x, y, way.at_most(1.0) * self.rise + self.narrow_z]
    }
}

sampler!(Frustum: [u64; 2] => Vector3);
