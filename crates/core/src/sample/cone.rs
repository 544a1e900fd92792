//! Directions about an axis.

use super::band::Band;
use super::basis::Basis;
use super::fill::Batch;
use super::{Kernel, Source, drive, even, feed, sampler};
use crate::error::check;
use crate::math::backend::Backend;
use crate::math::memory::{Column, Output};
use crate::math::{Lanes, Select, Word, normalise, ordinary, tolerance};
use crate::{Angle, Cause, Direction3, Error, Vector3};
use rand_core::Rng;

/// A 3D direction about an axis: in a cone, between two cones or over a hemisphere. Draws one word.
///
/// ```
/// use scattershot::{Angle, Cone, Keyed, Sampler, Vector3};
///
/// let fountain = Cone::new(Vector3::new(0.0, 1.0, 0.0), Angle::from_degrees(15.0))?;
/// assert!(fountain.sample(&mut Keyed::new(1, 2, 3)).y() > 0.96);
/// # Ok::<(), scattershot::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Cone {
    basis: Basis<f32>,
    band: Band,
}

impl Cone {
    /// Uniform over the solid angle within `half_angle` of `axis`, which need not be unit.
    ///
    /// `half_angle` is 0, which gives the axis, or from 1e-12 rad to pi, the whole sphere.
    ///
    /// # Errors
    ///
    /// The axis is zero, NaN or infinite, or the angle is outside its range.
    #[inline]
    pub fn new(axis: Vector3, half_angle: Angle) -> Result<Self, Error> {
        let outer = check::half_angle("half_angle", half_angle)?;
        Self::about(axis, Band::between(0.0, outer))
    }

    /// Uniform over the solid angle between two half angles: a deliberate near miss.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), or the inner angle is the larger. Equal angles give a ring.
    pub fn hollow(
        axis: Vector3,
        inner_half_angle: Angle,
        outer_half_angle: Angle,
    ) -> Result<Self, Error> {
        let inner = check::half_angle("inner_half_angle", inner_half_angle)?;
        let outer = check::half_angle("outer_half_angle", outer_half_angle)?;
        if inner > outer {
            return Err(Error::new("inner_half_angle", Cause::OutOfOrder));
        }
        Self::about(axis, Band::between(inner, outer))
    }

    /// Uniform over the side of a surface that `axis`, its normal, points to.
    ///
    /// # Errors
    ///
    /// The axis is zero, NaN or infinite.
    pub fn hemisphere(axis: Vector3) -> Result<Self, Error> {
        Self::about(axis, Band::HEMISPHERE)
    }

    /// A hemisphere with density proportional to the cosine from `axis`: a diffuse bounce.
    ///
    /// # Errors
    ///
    /// The axis is zero, NaN or infinite.
    pub fn cosine_hemisphere(axis: Vector3) -> Result<Self, Error> {
        Self::about(axis, Band::COSINE_HEMISPHERE)
    }

    /// The same shape about another axis, for less than it costs to build.
    ///
    /// # Errors
    ///
    /// The axis is zero, NaN or infinite.
    #[inline]
    pub fn with_axis(&self, axis: Vector3) -> Result<Self, Error> {
        Self::about(axis, self.band)
    }

    /// The unit axis.
    #[inline]
    pub const fn axis(&self) -> Direction3 {
        Direction3::from_unit(self.basis.axis)
    }

    /// One direction about each of `axes`, such as the surface normals under sparks. Draws one
    /// word for each, and gives the bits of [`with_axis`](Self::with_axis) and a single call.
    ///
    /// An axis that is zero, NaN or infinite falls back to this cone's own.
    ///
    /// # Errors
    ///
    /// The slices differ in length. Nothing is then drawn or written.
    pub fn fill_about<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        axes: &[Vector3],
        out: &mut [Direction3],
    ) -> Result<(), Error> {
        check::same_lengths("out", [axes.len(), out.len()])?;
        self.fill_output_about(rng, Column::packed(axes), &Output::packed(out));
        Ok(())
    }

    /// [`fill_about`](Self::fill_about), into separate x, y and z slices.
    ///
    /// # Errors
    ///
    /// The slices differ in length. Nothing is then drawn or written.
    pub fn fill_about_planar<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        axes: &[Vector3],
        planes: [&mut [f32]; 3],
    ) -> Result<(), Error> {
        check::same_lengths("planes", planes.iter().map(|plane| plane.len()).chain([axes.len()]))?;
        self.fill_output_about(rng, Column::packed(axes), &Output::planes(planes));
        Ok(())
    }

    #[doc(hidden)]
    #[inline]
    pub fn fill_output_about<R: Rng + ?Sized>(
        &self,
        rng: &mut R,
        axes: Column<'_, Vector3>,
        out: &Output<'_, Direction3>,
    ) {
        let each = AboutEach { cone: self, axes };
        feed(rng, out.count(), 1, |source| each.fill_from(source, out));
    }

    #[inline(always)]
    fn about(axis: Vector3, band: Band) -> Result<Self, Error> {
        Ok(Self { basis: Basis::about(Direction3::normalise("axis", axis)?.to_array()), band })
    }
}

impl Kernel<1, 3> for Cone {
    #[inline(always)]
    fn kernel<F: Lanes>(&self, [word]: [Word<F>; 1]) -> [F; 3] {
        let local = self.band.direction(word);
        self.basis.splat(local[0]).to_world(local)
    }
}

sampler!(Cone: [u64; 1] => Direction3);
even!(Cone, |cone, count| cone.band.is_ring(count));

struct AboutEach<'a> {
    cone: &'a Cone,
    axes: Column<'a, Vector3>,
}

impl AboutEach<'_> {
    #[cfg_attr(test, inline)] // So that the unit tests do not compile it unused.
    fn fill_from(&self, source: Source<'_>, out: &Output<'_, Direction3>) {
        drive(self, source, out);
    }
}

impl Batch<1, 3> for AboutEach<'_> {
    #[inline(always)]
    fn batch<B: Backend>(
        &self,
        backend: B,
        start: usize,
        [word]: [Word<B::Floats>; 1],
        []: [B::Floats; 0],
    ) -> [B::Floats; 3] {
        let given = self.axes.load_clamped::<B, 3>(backend, start);
        let axis = match ordinary::unit(given, tolerance::NORMALISED, &mut ordinary::AllOrNone) {
            Some(axis) => axis,
            None => {
                let (mut axis, valid) = normalise(given);
                for (component, fallback) in axis.iter_mut().zip(self.cone.basis.axis) {
                    *component = valid.select(*component, component.splat(fallback));
                }
                axis
            }
        };
        Basis::about(axis).to_world(self.cone.band.direction(word))
    }
}
