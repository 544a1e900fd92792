//! Unit vectors.

use core::convert::identity;
use core::ops::{Mul, Neg};

use super::{Angle, Point2, Point3, Real, Vector2, Vector3, components};
use crate::error::check;
use crate::math::backend::xyz;
use crate::math::ordinary::{self, AllOrNone, Step};
use crate::math::{self, elementary, tolerance};
use crate::{Cause, Error};

/// A direction in the plane: a vector whose length is within 5e-7 of 1. The default is +x.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Direction2 {
    x: f32,
    y: f32,
}

/// A direction in space: a vector whose length is within 5e-7 of 1. The default is +x.
///
/// Its components can be read but not written, so it stays unit.
///
/// ```compile_fail,E0616
/// let mut direction = scattershot::Direction3::X;
/// direction.y = 2.0;
/// ```
/// ```
/// let mut vector = scattershot::Direction3::X.to_vector();
/// vector.y = 2.0;
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Direction3 {
    x: f32,
    y: f32,
    z: f32,
}

macro_rules! direction {
    ($direction:ident, $vector:ident, $point:ident, $n:literal, $pack:path, $unpack:path, $($axis:ident)+) => {
        impl $direction {
            /// The direction of any finite vector but zero, however tiny or huge. A vector that is
            /// already unit keeps its bits, except that components below 2^-60 become zero.
            ///
            /// # Errors
            /// If `vector` is zero, NaN or infinite.
            #[inline]
            pub fn new<T: Real>(vector: $vector<T>) -> Result<Self, Error> {
                Self::keep_or_normalise("vector", vector)
            }

            /// The direction from one point to another, however near or far they are. The
            /// subtraction is done in the points' own precision.
            ///
            /// # Errors
            /// If a point is NaN or infinite, or they coincide ([`Cause::Zero`]).
            #[inline]
            pub fn between<T: Real>(from: $point<T>, to: $point<T>) -> Result<Self, Error> {
                match Self::ordinary_between(from, to) {
                    Some(direction) => Ok(direction),
                    None => Self::between_any(from, to),
                }
            }

            #[inline(never)]
            pub(crate) fn between_any<T: Real>(from: $point<T>, to: $point<T>) -> Result<Self, Error> {
                Self::keep_or_normalise_any("to", Self::difference(from, to)?)
            }

            /// A vector from which [`Self::new`] gives what [`Self::between`] does.
            #[inline]
            pub(crate) fn difference<T: Real>(
                from: $point<T>,
                to: $point<T>,
            ) -> Result<[f32; $n], Error> {
                if let Some(step) = Self::ordinary_difference(from, to) {
                    return Ok(step);
                }
                let from = components::finite("from", from.to_array())?;
                let to = components::finite("to", to.to_array())?;
                Ok(components::scaled_difference(from, to))
            }

            #[inline(always)]
            pub(crate) fn ordinary_difference<T: Real>(
                from: $point<T>,
                to: $point<T>,
            ) -> Option<[f32; $n]> {
                let (from, to) = (from.to_array(), to.to_array());
                if size_of::<T>() == size_of::<f64>() {
                    return ordinary::difference_f64(from.map(T::to_f64), to.map(T::to_f64));
                }
                let (from, to) = ($pack(from.map(T::to_f32)), $pack(to.map(T::to_f32)));
                Some($unpack(Step::between(from, to, &mut AllOrNone)?.vector()))
            }

            #[inline(always)]
            pub(crate) fn ordinary_between<T: Real>(from: $point<T>, to: $point<T>) -> Option<Self> {
                let step = if size_of::<T>() == size_of::<f64>() {
                    Step::Any($pack(Self::ordinary_difference(from, to)?))
                } else {
                    let (from, to) = (from.to_array().map(T::to_f32), to.to_array().map(T::to_f32));
                    Step::between($pack(from), $pack(to), &mut AllOrNone)?
                };
                Some(Self::from_unit($unpack(step.direction(&mut AllOrNone)?)))
            }

            #[inline(always)]
            pub(crate) fn ordinary_kept(vector: [f32; $n]) -> Option<Self> {
                Some(Self::from_unit($unpack(ordinary::unit($pack(vector), tolerance::ACCEPTED, &mut AllOrNone)?)))
            }

            /// As [`Self::new`], with an error that names the caller's own argument. Any direction
            /// that a sampler could have drawn keeps its bits.
            #[inline]
            pub(crate) fn keep_or_normalise<T: Real>(
                argument: &'static str,
                vector: $vector<T>,
            ) -> Result<Self, Error> {
                let vector = T::parallel_f32(vector.to_array());
                match Self::ordinary_kept(vector) {
                    Some(direction) => Ok(direction),
                    None => Self::keep_or_normalise_any(argument, vector),
                }
            }

            #[inline(never)]
            pub(crate) fn keep_or_normalise_any(
                argument: &'static str,
                v: [f32; $n],
            ) -> Result<Self, Error> {
                let as_it_is = Self::from_unit(v);
                match as_it_is.is_unit() {
                    true => Ok(as_it_is.flushed()),
                    false => Self::normalise_any(argument, v),
                }
            }

            /// Ends twice as near to unit length as [`Self::keep_or_normalise`] may, for the axes
            /// that samples are built on.
            #[inline]
            pub(crate) fn normalise(argument: &'static str, vector: $vector) -> Result<Self, Error> {
                match ordinary::unit($pack(vector.to_array()), tolerance::NORMALISED, &mut AllOrNone) {
                    Some(unit) => Ok(Self::from_unit($unpack(unit))),
                    None => Self::normalise_any(argument, vector.to_array()),
                }
            }

            #[inline(never)]
            fn normalise_any(argument: &'static str, vector: [f32; $n]) -> Result<Self, Error> {
                let Some(unit) = math::unit(vector) else {
                    components::finite(argument, vector)?;
                    return Err(Error::new(argument, Cause::Zero));
                };
                Ok(Self::from_unit(unit))
            }

            /// For a direction that C may have filled in by hand.
            #[inline]
            pub(crate) fn checked(self) -> Result<Self, Error> {
                Self::keep_or_normalise("direction", self.to_vector())
            }

            #[inline]
            pub(crate) fn is_unit(self) -> bool {
                ordinary::is_unit($pack(self.to_array()))
            }

            /// Without the tiny components that only C can fill in, and flush-to-zero would change.
            #[inline]
            fn flushed(self) -> Self {
                Self::from_unit(self.to_array().map(math::flush))
            }

            /// From components that the caller knows to be unit.
            #[inline]
            pub(crate) const fn from_unit([$($axis),+]: [f32; $n]) -> Self {
                Self { $($axis),+ }
            }

            $(
                #[doc = concat!("The component along the ", stringify!($axis), " axis.")]
                #[inline]
                pub const fn $axis(self) -> f32 {
                    self.$axis
                }
            )+

            /// The components, x first.
            #[inline]
            pub const fn to_array(self) -> [f32; $n] {
                [$(self.$axis),+]
            }

            /// A displacement of length 1.
            #[inline]
            pub const fn to_vector(self) -> $vector {
                $vector::new($(self.$axis),+)
            }

            /// The cosine of the angle between two directions.
            #[inline]
            pub fn dot(self, other: Self) -> f32 {
                self.to_vector().dot(other.to_vector())
            }

            /// The angle between two directions, from 0 to pi, and accurate near both.
            pub fn angle_between(self, other: Self) -> Angle {
                components::angle_between(self.to_array(), other.to_array())
            }
        }

        impl Default for $direction {
            #[inline]
            fn default() -> Self {
                Self::X
            }
        }

        impl Neg for $direction {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self { $($axis: -self.$axis),+ }
            }
        }

        /// A direction times a length is a displacement.
        impl Mul<f32> for $direction {
            type Output = $vector;
            #[inline]
            fn mul(self, length: f32) -> $vector {
                self.to_vector() * length
            }
        }

        impl From<$direction> for $vector {
            #[inline]
            fn from(direction: $direction) -> Self {
                direction.to_vector()
            }
        }

        impl From<$direction> for [f32; $n] {
            #[inline]
            fn from(direction: $direction) -> Self {
                direction.to_array()
            }
        }
    };
}

direction!(Direction2, Vector2, Point2, 2, identity, identity, x y);
direction!(Direction3, Vector3, Point3, 3, xyz::pack, xyz::unpack, x y z);

impl Direction2 {
    /// Along +x.
    pub const X: Self = Self::from_unit([1.0, 0.0]);
    /// Along +y.
    pub const Y: Self = Self::from_unit([0.0, 1.0]);
    /// Along -x.
    pub const NEG_X: Self = Self::from_unit([-1.0, 0.0]);
    /// Along -y.
    pub const NEG_Y: Self = Self::from_unit([0.0, -1.0]);

    /// The direction at an angle from +x, positive toward +y.
    ///
    /// # Errors
    /// If `angle` is NaN or infinite.
    pub fn from_heading(angle: Angle) -> Result<Self, Error> {
        Self::X.rotated(angle)
    }

    /// The angle from +x, positive toward +y: from -pi to pi, with -x at +pi.
    pub fn heading(self) -> Angle {
        Self::X.angle_to(self)
    }

    /// The shorter turn onto `other`, positive from +x toward +y. A half turn is +pi.
    pub fn angle_to(self, other: Self) -> Angle {
        if components::has_nan([self.x, self.y, other.x, other.y]) {
            return Angle::from_radians(f32::NAN);
        }
        let [from, to] = [self, other].map(|direction| direction.flushed().to_vector().to_f64());
        // Adding zero clears the sign of a negative zero, which would make a half turn -pi.
        let radians = elementary::atan2(from.cross(to) + 0.0, from.dot(to));
        Angle::from_radians(math::flush(radians as f32))
    }

    /// Turned by `angle`, positive from +x toward +y. It stays unit, however often it is turned.
    ///
    /// # Errors
    /// If `angle` is NaN or infinite.
    pub fn rotated(self, angle: Angle) -> Result<Self, Error> {
        let radians = math::flush(check::finite("angle", angle.radians())?);
        Self::normalise("self", self.to_vector().rotated(Angle::from_radians(radians)))
    }

    /// Turned by exactly a quarter, from +x toward +y.
    #[inline]
    #[must_use]
    pub const fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }
}

impl Direction3 {
    /// Along +x.
    pub const X: Self = Self::from_unit([1.0, 0.0, 0.0]);
    /// Along +y.
    pub const Y: Self = Self::from_unit([0.0, 1.0, 0.0]);
    /// Along +z.
    pub const Z: Self = Self::from_unit([0.0, 0.0, 1.0]);
    /// Along -x.
    pub const NEG_X: Self = Self::from_unit([-1.0, 0.0, 0.0]);
    /// Along -y.
    pub const NEG_Y: Self = Self::from_unit([0.0, -1.0, 0.0]);
    /// Along -z.
    pub const NEG_Z: Self = Self::from_unit([0.0, 0.0, -1.0]);

    /// The cross product, whose length is the sine of the angle between the two.
    #[inline]
    pub fn cross(self, other: Self) -> Vector3 {
        self.to_vector().cross(other.to_vector())
    }
}
