//! Directions between two latitudes and two longitudes.

use super::band::Band;
use super::basis::Basis;
use super::{Kernel, sampler};
use crate::error::check;
use crate::math::{Lanes, Word, circle, two_to};
use crate::{Aim, Angle, Cause, Direction3, Error, MIN_SCALE};
use core::f32::consts::FRAC_PI_2;

/// A 3D direction, uniform over the solid angle of a window: so wide and so tall, or part of the
/// way round a cone. Draws one word.
///
/// Samples pass an edge by at most 1e-6 rad.
///
/// ```
/// use scattershot::{Aim, Angle, Keyed, Sampler, Window};
///
/// let nozzle = Aim::default();
/// let spray = Window::new(&nozzle, Angle::from_degrees(40.0), Angle::from_degrees(2.5))?;
/// assert!(spray.sample(&mut Keyed::new(1, 2, 3)).dot(nozzle.up()).abs() < 0.044);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Window {
    /// Its axis is the pole, and its tangent the middle longitude.
    basis: Basis<f32>,
    band: Band,
    /// The longitude of an edge, over 2^31.
    step: f32,
}

impl Window {
    /// Within `half_width` of forward in yaw, about the aim's up, and `half_height` in pitch.
    ///
    /// Each is 0, or from 1e-12 rad: the width up to pi, which is a belt all the way round, and
    /// the height up to pi / 2.
    ///
    /// # Errors
    ///
    /// An angle is outside its range.
    pub fn new(aim: &Aim, half_width: Angle, half_height: Angle) -> Result<Self, Error> {
        let half_width = check::half_angle("half_width", half_width)?;
        let half_height =
            check::zero_or_within("half_height", half_height.radians(), MIN_SCALE, FRAC_PI_2)?;
        Ok(Self::of([aim.forward(), aim.right(), aim.up()], Band::belt(half_height), half_width))
    }

    /// The part of a [hollow cone](crate::Cone::hollow) about forward that is within `half_sweep`
    /// either side of the aim's up. An inner angle of 0 gives a whole slice.
    ///
    /// Each angle is 0, or from 1e-12 rad to pi.
    ///
    /// # Errors
    ///
    /// An angle is outside its range, or the inner one is the larger.
    pub fn sector(
        aim: &Aim,
        half_sweep: Angle,
        inner_half_angle: Angle,
        outer_half_angle: Angle,
    ) -> Result<Self, Error> {
        let half_sweep = check::half_angle("half_sweep", half_sweep)?;
        let inner = check::half_angle("inner_half_angle", inner_half_angle)?;
        let outer = check::half_angle("outer_half_angle", outer_half_angle)?;
        if inner > outer {
            return Err(Error::new("inner_half_angle", Cause::OutOfOrder));
        }
        let axes = [aim.up(), aim.right(), aim.forward()];
        Ok(Self::of(axes, Band::between(inner, outer), half_sweep))
    }

    fn of(axes: [Direction3; 3], band: Band, half_longitude: f32) -> Self {
        let basis = Basis::from_axes(axes.map(Direction3::to_array));
        Self { basis, band, step: half_longitude * two_to(-31) }
    }

    #[doc(hidden)]
    #[inline]
    pub fn is_built(&self) -> bool {
        self.basis.is_built()
    }
}

impl Kernel<1, 3> for Window {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 3] {
        let [height, radius] = self.band.latitude(word.low);
        let [cos, sin] = circle::at_radians(F::from_int(word.high | 1) * self.step);
        self.basis.splat(height).to_world([cos * radius, sin * radius, height])
    }
}

sampler!(Window: [u64; 1] => Direction3);
