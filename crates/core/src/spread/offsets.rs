//! A spread, and the offsets that it draws.

use super::gaussian::Gaussian;
use super::profile::{self, Profile, Shape};
use crate::error::check;
use crate::list::List;
use crate::math::memory::{Output, Plain};
use crate::math::{Lanes, Word};
use crate::sample::{Kernel, Source, drive, drive_in_bulk, even, sampler};
use crate::{Error, Vector2};

/// How shots scatter about the aim. As a [`Sampler`](crate::Sampler) it draws an offset from one
/// word; [`shots`](Self::shots) turns that into a direction.
///
/// An offset has the unit of the scales: pixels, or metres on a target. For shots a scale is the
/// tangent of an angle, so the group at distance d is d times the offset. Each scale is 0, or from
/// 1e-12 to 1e12. The default is no spread.
///
/// ```
/// use scattershot::{Keyed, Sampler, Spread};
///
/// let rifle = Spread::capped(0.002, 0.002, 3.0)?;
/// let metres_at_100 = rifle.sample(&mut Keyed::new(1, 2, 3)) * 100.0;
/// assert!(metres_at_100.length() <= 0.6);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Spread {
    pub(crate) scale: [f32; 2],
    pub(crate) profile: Profile,
}

impl Spread {
    /// The most radii that [`curve`](Self::curve) takes.
    pub const MAX_CURVE_RADII: usize = profile::MAX_RADII;

    /// A Gaussian with a standard deviation, never a variance, for each axis. It reaches 6.5 sigma.
    ///
    /// # Errors
    ///
    /// A sigma is outside the range of scales.
    #[inline]
    pub fn gaussian(sigma_x: f32, sigma_y: f32) -> Result<Self, Error> {
        // The default's zeros take no flash, where a constant's would.
        Ok(Self { scale: sigmas(sigma_x, sigma_y)?, profile: Profile::default() })
    }

    /// A Gaussian cut off at the ellipse of `max_sigmas`, from 1e-6 to 1e12. The shots that it
    /// would put outside are shared out over the inside, not piled on the rim.
    ///
    /// # Errors
    ///
    /// A sigma or the cap is outside its range.
    pub fn capped(sigma_x: f32, sigma_y: f32, max_sigmas: f32) -> Result<Self, Error> {
        Ok(Self { scale: sigmas(sigma_x, sigma_y)?, profile: Profile::capped(max_sigmas)? })
    }

    /// The radius times u^`exponent`, for a uniform u and an exponent from 0 to 1000: 0 is a ring,
    /// 0.5 the uniform disc, and 1 is uniform in radius, which crowds the centre.
    ///
    /// # Errors
    ///
    /// A radius or the exponent is outside its range.
    pub fn power(radius_x: f32, radius_y: f32, exponent: f32) -> Result<Self, Error> {
        let scale = [check::scale("radius_x", radius_x)?, check::scale("radius_y", radius_y)?];
        Ok(Self { scale, profile: Profile::power(exponent)? })
    }

    /// A designer's table of 2 to 17 radii, in units of the scales. Of n radii, the one at index i
    /// holds a share i / (n - 1) of the shots, and straight lines join them.
    ///
    /// The table is copied. The built spread's [`scale`](Self::scale) is its outermost radius.
    ///
    /// # Errors
    ///
    /// There are too few radii or too many, or they fall. A scale, a radius, or a scale times the
    /// last radius is outside the range of scales.
    pub fn curve(scale_x: f32, scale_y: f32, radii: &[f32]) -> Result<Self, Error> {
        let scale = [check::scale("scale_x", scale_x)?, check::scale("scale_y", scale_y)?];
        let (profile, outermost) = Profile::curve(radii)?;
        let mut curve = Self { scale, profile };
        curve.multiply("radii", outermost).map(|()| curve)
    }

    /// Uniform in a rectangle, so x and y are independent. A half size of 0 leaves a line, as for
    /// sideways noise.
    ///
    /// # Errors
    ///
    /// A half size is outside the range of scales.
    #[inline]
    pub fn uniform_box(half_width: f32, half_height: f32) -> Result<Self, Error> {
        Ok(Self { scale: half_sizes(half_width, half_height)?, profile: Profile::BOX })
    }

    /// In a rectangle, with x and y independent. On each axis the density falls in a straight line
    /// from the aim to the side, as for the mean of two uniform numbers.
    ///
    /// # Errors
    ///
    /// A half size is outside the range of scales.
    #[inline]
    pub fn triangular(half_width: f32, half_height: f32) -> Result<Self, Error> {
        Ok(Self { scale: half_sizes(half_width, half_height)?, profile: Profile::TRIANGULAR })
    }

    /// [`curve`](Self::curve), for radii that may have been stored. Those are divided by the last,
    /// which can take one below the smallest scale. A power of two lifts them back into range, and
    /// cancels exactly.
    pub(crate) fn stored_curve(
        scale_x: f32,
        scale_y: f32,
        mut radii: List<f32, { profile::MAX_RADII }>,
    ) -> Result<Self, Error> {
        const LIFT: f32 = (1 << 30) as f32;
        let is_a_share =
            |radius: &f32| !radius.is_subnormal() && radius.to_bits() <= 1.0_f32.to_bits();
        if radii.as_slice().last() != Some(&1.0) || !radii.as_slice().iter().all(is_a_share) {
            return Self::curve(scale_x, scale_y, radii.as_slice());
        }
        let ring = Self::curve(scale_x, scale_y, &[1.0, 1.0])?;
        radii.items_mut().for_each(|radius| *radius *= LIFT);
        Ok(Self { profile: Profile::curve(radii.as_slice())?.0, ..ring })
    }

    /// The same profile, `factor` times as large: for bloom, stance or range.
    ///
    /// # Errors
    ///
    /// The factor, or a scale that it gives, is outside the range of scales.
    #[inline]
    pub fn scaled(&self, factor: f32) -> Result<Self, Error> {
        let mut scaled = *self;
        scaled.scale_by(factor).map(|()| scaled)
    }

    /// [`scaled`](Self::scaled), in place.
    #[doc(hidden)]
    #[inline(always)]
    pub fn scale_by(&mut self, factor: f32) -> Result<(), Error> {
        self.multiply("factor", check::scale("factor", factor)?)
    }

    /// The scale along each axis: a Gaussian's sigma, a square's half size, or any other profile's
    /// outermost radius.
    #[inline]
    pub const fn scale(&self) -> Vector2 {
        Vector2::new(self.scale[0], self.scale[1])
    }

    #[inline(always)]
    fn multiply(&mut self, argument: &'static str, factor: f32) -> Result<(), Error> {
        let [x, y] = self.scale;
        self.scale = [check::scale(argument, x * factor)?, check::scale(argument, y * factor)?];
        Ok(())
    }

    /// The offset that this profile would draw from `word` with other scales.
    #[inline(always)]
    pub(crate) fn offset_at_size<F: Lanes>(&self, scale: [f32; 2], word: Word<F>) -> [F; 2] {
        self.profile.offset(word, F::from_bits(word.low).splat_each(scale))
    }

    /// Whether an even set of `count` takes its equal steps in the high half of the word: round a
    /// band that is narrower than about a third of their gap, or along a square's longer axis.
    #[inline]
    pub(crate) fn is_ring(&self, count: f32) -> bool {
        match self.profile.shape() {
            Shape::Gaussian | Shape::Capped(_) => false,
            Shape::Power { exponent } => exponent * count < 1.0,
            Shape::Curve { radii, .. } => (1.0 - radii[0]) * count < 2.0,
            Shape::Square(_) => self.scale[0].to_bits() > self.scale[1].to_bits(),
        }
    }

    /// A Gaussian's radius is never zero, and a point on the circle is far from zero on one axis.
    #[inline(always)]
    pub(crate) fn may_draw_zero(&self) -> bool {
        let [x, y] = self.scale.map(f32::to_bits);
        !self.profile.is_gaussian() || x == 0 || y == 0
    }
}

#[inline]
fn sigmas(sigma_x: f32, sigma_y: f32) -> Result<[f32; 2], Error> {
    Ok([check::scale("sigma_x", sigma_x)?, check::scale("sigma_y", sigma_y)?])
}

#[inline]
fn half_sizes(half_width: f32, half_height: f32) -> Result<[f32; 2], Error> {
    Ok([check::scale("half_width", half_width)?, check::scale("half_height", half_height)?])
}

impl Kernel<1, 2, 1> for Spread {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 2] {
        self.offset_at_size(self.scale, word)
    }

    #[inline(always)]
    fn head<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 1] {
        [self.profile.head(word.low)]
    }

    #[inline(always)]
    fn tail<F: Lanes>(&self, [word]: [Word<F>; 1], [head]: [F; 1]) -> [F; 2] {
        self.profile.offset_with(word, head.splat_each(self.scale), Some(head))
    }

    #[inline(always)]
    fn fill_with(&self, source: Source<'_>, out: &Output<'_, impl Plain>) {
        match Gaussian::of(self) {
            Some(gaussian) => drive_in_bulk(&gaussian, source, out),
            None => drive(self, source, out),
        }
    }
}

sampler!(Spread: [u64; 1] => Vector2);
even!(Spread, |spread, count| spread.is_ring(count));
