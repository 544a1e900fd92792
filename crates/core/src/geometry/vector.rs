//! Displacements.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use super::components::{self, coordinates};
use super::{Angle, Direction2, Direction3, Real};
use crate::Error;
use crate::math::elementary;

/// A displacement in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vector2<T = f32> {
    /// How far along the x axis.
    pub x: T,
    /// How far along the y axis.
    pub y: T,
}

/// A displacement in space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Vector3<T = f32> {
    /// How far along the x axis.
    pub x: T,
    /// How far along the y axis.
    pub y: T,
    /// How far along the z axis.
    pub z: T,
}

macro_rules! vector {
    ($vector:ident, $direction:ident, $n:literal, $($axis:ident)+) => {
        coordinates!($vector, $n, $($axis)+);

        impl<T: Real> $vector<T> {
            /// No displacement.
            pub const ZERO: Self = Self { $($axis: T::ZERO),+ };

            /// The dot product.
            pub fn dot(self, other: Self) -> T {
                components::dot(self.to_array(), other.to_array())
            }

            /// The length, even where its square would overflow or underflow.
            pub fn length(self) -> T {
                components::length(self.to_array())
            }

            /// The angle between two vectors, from 0 to pi, and accurate near both.
            ///
            /// # Errors
            /// If either is zero, NaN or infinite.
            pub fn angle_between(self, other: Self) -> Result<Angle, Error> {
                $direction::keep_or_normalise("self", self)?;
                $direction::keep_or_normalise("other", other)?;
                Ok(components::angle_between(self.to_array(), other.to_array()))
            }
        }

        impl<T: Real> Add for $vector<T> {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self::new($(self.$axis + other.$axis),+)
            }
        }

        impl<T: Real> Sub for $vector<T> {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self::new($(self.$axis - other.$axis),+)
            }
        }

        impl<T: Real> AddAssign for $vector<T> {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl<T: Real> SubAssign for $vector<T> {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl<T: Real> Neg for $vector<T> {
            type Output = Self;
            fn neg(self) -> Self {
                Self::new($(-self.$axis),+)
            }
        }

        impl<T: Real> Mul<T> for $vector<T> {
            type Output = Self;
            fn mul(self, factor: T) -> Self {
                Self::new($(self.$axis * factor),+)
            }
        }

        impl<T: Real> Div<T> for $vector<T> {
            type Output = Self;
            fn div(self, divisor: T) -> Self {
                Self::new($(self.$axis / divisor),+)
            }
        }
    };
}

vector!(Vector2, Direction2, 2, x y);
vector!(Vector3, Direction3, 3, x y z);

impl<T: Real> Vector2<T> {
    /// The signed area of the parallelogram: positive when `other` lies the way +y does from +x.
    pub fn cross(self, other: Self) -> T {
        self.x * other.y - self.y * other.x
    }

    /// Turned by `angle`, positive from +x toward +y.
    #[must_use]
    pub fn rotated(self, angle: Angle) -> Self {
        let (sin, cos) = elementary::sin_cos(angle.radians().into());
        let (x, y) = (self.x.to_f64(), self.y.to_f64());
        Self::new(T::from_f64(x * cos - y * sin), T::from_f64(x * sin + y * cos))
    }
}

impl<T: Real> Vector3<T> {
    /// The cross product: x cross y is z.
    #[must_use]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }
}
