//! Conversions to and from mint's types, which glam, nalgebra, cgmath and others all take.

use crate::{Direction2, Direction3, Error, Point2, Point3, Quaternion, Real, Vector2, Vector3};
use mint::IntoMint;

macro_rules! coordinates {
    ($($name:ident),+) => {$(
        impl<T: Real> From<$name<T>> for mint::$name<T> {
            #[inline]
            fn from(ours: $name<T>) -> Self {
                ours.to_array().into()
            }
        }

        impl<T: Real> From<mint::$name<T>> for $name<T> {
            #[inline]
            fn from(theirs: mint::$name<T>) -> Self {
                Self::from(*theirs.as_ref())
            }
        }

        impl<T: Real> IntoMint for $name<T> {
            type MintType = mint::$name<T>;
        }
    )+};
}

coordinates!(Point2, Point3, Vector2, Vector3);

macro_rules! direction {
    ($direction:ident, $vector:ident) => {
        impl From<$direction> for mint::$vector<f32> {
            #[inline]
            fn from(direction: $direction) -> Self {
                direction.to_array().into()
            }
        }

        /// Normalises any finite vector but zero.
        impl<T: Real> TryFrom<mint::$vector<T>> for $direction {
            type Error = Error;

            fn try_from(vector: mint::$vector<T>) -> Result<Self, Error> {
                Self::new($vector::from(vector))
            }
        }

        impl IntoMint for $direction {
            type MintType = mint::$vector<f32>;
        }
    };
}

direction!(Direction2, Vector2);
direction!(Direction3, Vector3);

impl From<Quaternion> for mint::Quaternion<f32> {
    #[inline]
    fn from(Quaternion { x, y, z, w }: Quaternion) -> Self {
        Self { v: mint::Vector3 { x, y, z }, s: w }
    }
}

impl From<mint::Quaternion<f32>> for Quaternion {
    #[inline]
    fn from(mint::Quaternion { v, s }: mint::Quaternion<f32>) -> Self {
        Self { x: v.x, y: v.y, z: v.z, w: s }
    }
}

impl IntoMint for Quaternion {
    type MintType = mint::Quaternion<f32>;
}
