//! Displacements within a circle.

use super::radii::Radii;
use super::{Kernel, even, sampler};
use crate::error::check;
use crate::math::{Lanes, Uniform, Word, circle, two_to};
use crate::{Angle, Direction2, Error, Vector2};
use core::f32::consts::FRAC_1_PI;

/// A 2D displacement, uniform over the area of a disc, an annulus or a sector. Draws one word.
///
/// Each radius is 0, or from 1e-12 to 1e12, and samples pass it by at most 1e-6 of itself. The
/// default has no size.
///
/// ```
/// use scattershot::{Disc, Keyed, Point2, Sampler};
///
/// let player = Point2::new(40.0, -3.0);
/// let ambush = player + Disc::annulus(10.0, 25.0)?.sample(&mut Keyed::new(1, 2, 3));
/// assert!((ambush - player).length() > 9.99);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Disc {
    radii: Radii,
    /// Zero for the whole circle, which needs neither field below.
    is_sector: u32,
    facing: [f32; 2],
    half_angle: f32,
}

impl Disc {
    /// Everywhere within `radius`.
    ///
    /// # Errors
    ///
    /// The radius is outside its range.
    #[inline]
    pub fn new(radius: f32) -> Result<Self, Error> {
        Ok(Self { radii: Radii::without_hole(radius)?, ..Self::default() })
    }

    /// Everywhere between two radii. Equal radii give a ring.
    ///
    /// # Errors
    ///
    /// A radius is outside its range, or the inner one is the larger.
    #[inline]
    pub fn annulus(inner_radius: f32, outer_radius: f32) -> Result<Self, Error> {
        Ok(Self { radii: Radii::between(inner_radius, outer_radius, 2)?, ..Self::default() })
    }

    /// The part of an [`annulus`](Self::annulus) within `half_angle` either side of `facing`. An
    /// inner radius of 0 gives a whole slice.
    ///
    /// `half_angle` is 0, or from 1e-12 rad to pi. Samples pass it by at most 1e-6 rad.
    ///
    /// # Errors
    ///
    /// The angle or a radius is outside its range, or the inner radius is the larger.
    #[inline]
    pub fn sector(
        facing: Direction2,
        half_angle: Angle,
        inner_radius: f32,
        outer_radius: f32,
    ) -> Result<Self, Error> {
        Ok(Self {
            half_angle: check::half_angle("half_angle", half_angle)?,
            radii: Radii::between(inner_radius, outer_radius, 2)?,
            is_sector: 1,
            // A direction may be 5e-7 off unit, which would use up half of the radii's bound.
            facing: Direction2::normalise("facing", facing.to_vector())?.to_array(),
        })
    }
}

impl Kernel<1, 2> for Disc {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 2] {
        let [inside, _] = self.radii.split(Uniform::<F>::new(word.low));
        let radius = inside.sqrt() * self.radii.outer_radius;
        if self.is_sector == 0 {
            return circle::at_turn(word.high, radius);
        }
        // Odd integers are symmetric about zero. Radians, unlike turns, keep a thin slice sharp.
        let radians = F::from_int(word.high | 1) * (self.half_angle * two_to(-31));
        let [x, y] = circle::turned(radians.splat_each(self.facing), radians);
        [x * radius, y * radius]
    }
}

sampler!(Disc: [u64; 1] => Vector2);
even!(Disc, |disc, count| {
    let turns = if disc.is_sector == 0 { 1.0 } else { disc.half_angle * FRAC_1_PI };
    // A thin annulus holds twice its share of the radius.
    disc.radii.solid * count < 4.0 * turns
});
