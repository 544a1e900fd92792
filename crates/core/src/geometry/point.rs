//! Positions. Operations that depend on the origin, such as point + point, are left out.

use core::ops::{Add, AddAssign, Sub, SubAssign};

use super::components::{self, coordinates};
use super::{Real, Vector2, Vector3};

/// A place in the plane. It has the operators of [`Point3`], and lacks the same ones.
///
/// ```
/// # let a = scattershot::Point2::new(1.0_f32, 2.0);
/// let _ = a + (a - a) * 2.0;
/// ```
/// ```compile_fail,E0308
/// # let a = scattershot::Point2::new(1.0_f32, 2.0);
/// let _ = a + a;
/// ```
/// ```compile_fail,E0369
/// # let a = scattershot::Point2::new(1.0_f32, 2.0);
/// let _ = a * 2.0;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Point2<T = f32> {
    /// The x coordinate.
    pub x: T,
    /// The y coordinate.
    pub y: T,
}

/// A place in space. Point - point is a vector, and point + vector and point - vector are points.
///
/// The sum of two points would depend on the origin. Their midpoint does not.
///
/// ```compile_fail,E0308
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = a + b;
/// ```
/// ```
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = a.midpoint(b);
/// ```
///
/// Scaling needs an anchor, for the same reason.
///
/// ```compile_fail,E0369
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = a * 2.0;
/// ```
/// ```
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = a.scaled_about(b, 2.0);
/// ```
///
/// A point has no direction, though the way to it from another has.
///
/// ```compile_fail,E0308
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = scattershot::Direction3::new(a);
/// ```
/// ```
/// # let [a, b] = [scattershot::Point3::new(1.0_f32, 2.0, 3.0); 2];
/// let _ = scattershot::Direction3::new(a - b);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Point3<T = f32> {
    /// The x coordinate.
    pub x: T,
    /// The y coordinate.
    pub y: T,
    /// The z coordinate.
    pub z: T,
}

macro_rules! point {
    ($point:ident, $vector:ident, $n:literal, $($axis:ident)+) => {
        coordinates!($point, $n, $($axis)+);

        impl<T: Real> $point<T> {
            /// The place from which coordinates are measured.
            pub const ORIGIN: Self = Self { $($axis: T::ZERO),+ };

            /// The distance to `other`, even where its square would overflow or underflow.
            pub fn distance(self, other: Self) -> T {
                (other - self).length()
            }

            /// Half way to `other`. It never overflows.
            #[must_use]
            pub fn midpoint(self, other: Self) -> Self {
                Self::new($(components::midpoint(self.$axis, other.$axis)),+)
            }

            /// The fraction `t` of the way to `other`: exactly `self` at 0 and `other` at 1, and
            /// along the same line beyond them.
            #[must_use]
            pub fn lerp(self, other: Self, t: T) -> Self {
                Self::new($(components::lerp(self.$axis, other.$axis, t)),+)
            }

            /// Moved to `factor` times its displacement from `anchor`.
            #[must_use]
            pub fn scaled_about(self, anchor: Self, factor: T) -> Self {
                anchor.lerp(self, factor)
            }

            /// The same place, measured from a new origin.
            #[must_use]
            pub fn relative_to(self, origin: Self) -> Self {
                (self - origin).to_array().into()
            }
        }

        impl<T: Real> Sub for $point<T> {
            type Output = $vector<T>;
            fn sub(self, from: Self) -> $vector<T> {
                $vector::new($(self.$axis - from.$axis),+)
            }
        }

        impl<T: Real> Add<$vector<T>> for $point<T> {
            type Output = Self;
            fn add(self, step: $vector<T>) -> Self {
                Self::new($(self.$axis + step.$axis),+)
            }
        }

        impl<T: Real> Sub<$vector<T>> for $point<T> {
            type Output = Self;
            fn sub(self, step: $vector<T>) -> Self {
                self + -step
            }
        }

        impl<T: Real> AddAssign<$vector<T>> for $point<T> {
            fn add_assign(&mut self, step: $vector<T>) {
                *self = *self + step;
            }
        }

        impl<T: Real> SubAssign<$vector<T>> for $point<T> {
            fn sub_assign(&mut self, step: $vector<T>) {
                *self = *self - step;
            }
        }
    };
}

point!(Point2, Vector2, 2, x y);
point!(Point3, Vector3, 3, x y z);
