//! Points, vectors and directions are arrays, as in glam and nalgebra. An angle names its unit.

use super::{Described, by_terms};
use crate::math::flush;
use crate::{
    Aim, Angle, Direction2, Direction3, Error, Point2, Point3, Quaternion, Vector2, Vector3,
};
use serde::{Deserialize, Serialize};

/// How far from 1 a direction's length may be.
const UNIT: f64 = 5e-7;
/// The largest cosine between two axes of an aim.
const SQUARE: f32 = 1e-6;

macro_rules! coordinates {
    ($($name:ident: $n:literal),+) => {$(
        coordinates!($name<f32>, [f32; $n]);
        coordinates!($name<f64>, [f64; $n]);
    )+};
    ($name:ty, $array:ty) => {
        impl Described for $name {
            type Terms = $array;

            fn terms(&self) -> $array {
                self.to_array()
            }

            fn build(terms: $array) -> Result<Self, Error> {
                Ok(terms.into())
            }
        }

        by_terms!($name);
    };
}

coordinates!(Point2: 2, Point3: 3, Vector2: 2, Vector3: 3);

macro_rules! direction {
    ($direction:ident, $vector:ident, $n:literal) => {
        impl Described for $direction {
            type Terms = [f32; $n];

            fn terms(&self) -> [f32; $n] {
                self.to_vector().to_array()
            }

            /// `new` alone would move a drawn direction that is near the edge of the tolerance.
            fn build(terms: [f32; $n]) -> Result<Self, Error> {
                let vector = $vector::from(terms);
                if (vector.to_f64().length() - 1.0).abs() <= UNIT {
                    Ok(Self::from_unit(terms.map(flush)))
                } else {
                    Self::normalise("direction", vector)
                }
            }
        }
    };
}

direction!(Direction2, Vector2, 2);
direction!(Direction3, Vector3, 3);

impl Described for Quaternion {
    type Terms = [f32; 4];

    fn terms(&self) -> [f32; 4] {
        self.to_array()
    }

    fn build([x, y, z, w]: [f32; 4]) -> Result<Self, Error> {
        Ok(Self { x, y, z, w })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Angle", rename_all = "snake_case")]
pub enum AngleTerms {
    Radians(f32),
    Degrees(f32),
    Mrad(f32),
    Moa(f32),
}

impl Described for Angle {
    type Terms = AngleTerms;

    fn terms(&self) -> AngleTerms {
        AngleTerms::Radians(self.radians())
    }

    fn build(terms: AngleTerms) -> Result<Self, Error> {
        Ok(match terms {
            AngleTerms::Radians(radians) => Self::from_radians(radians),
            AngleTerms::Degrees(degrees) => Self::from_degrees(degrees),
            AngleTerms::Mrad(mrad) => Self::from_mrad(mrad),
            AngleTerms::Moa(moa) => Self::from_moa(moa),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Aim", deny_unknown_fields)]
pub struct AimTerms {
    forward: Direction3,
    right: Direction3,
    up: Direction3,
}

impl Described for Aim {
    type Terms = AimTerms;

    fn terms(&self) -> AimTerms {
        AimTerms { forward: self.forward(), right: self.right(), up: self.up() }
    }

    /// Axes that are square already keep their bits.
    fn build(AimTerms { forward, right, up }: AimTerms) -> Result<Self, Error> {
        let cosines = [forward.dot(right), right.dot(up), up.dot(forward)];
        if cosines.iter().all(|cosine| cosine.abs() <= SQUARE) {
            Ok(Self::from_orthonormal(forward, right, up))
        } else {
            Self::from_axes(forward.into(), right.into(), up.into())
        }
    }
}

by_terms!(Direction2, Direction3, Quaternion, Angle, Aim);
