//! Between Godot's types and units, and the core's.

use std::hash::{BuildHasher, RandomState};

use godot::prelude::*;
use scattershot::{self as sct, Aim};

use crate::refusal::Outcome;

/// Up to here, seconds in a `float` still name one microsecond.
const MAX_SECONDS: f64 = 4e9;

pub fn microseconds(seconds: f64) -> Outcome<i64> {
    match seconds.abs() <= MAX_SECONDS {
        true => Ok((seconds * 1e6).round() as i64),
        false => Err("a time must be in seconds, from -4e9 to 4e9.".into()),
    }
}

pub fn seconds(microseconds: i64) -> f64 {
    microseconds as f64 / 1e6
}

pub fn vector2(Vector2 { x, y }: Vector2) -> sct::Vector2 {
    sct::Vector2::new(x, y)
}

pub fn vector3(Vector3 { x, y, z }: Vector3) -> sct::Vector3 {
    sct::Vector3::new(x, y, z)
}

/// Godot is right-handed, and a node looks along its -Z, with its +Y up.
pub fn aim(basis: Basis) -> Outcome<Aim> {
    Ok(Aim::new(-vector3(basis.col_c()), vector3(basis.col_b()))?)
}

/// For what has not been given a seed. Like Godot's own generators, no two start alike.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

/// A value of the core that Godot has a type for.
pub trait ToScript: Copy {
    type Script;

    fn to_script(self) -> Self::Script;
}

macro_rules! to_script {
    ($($core:ty => $script:ty),*) => {$(
        impl ToScript for $core {
            type Script = $script;

            #[inline]
            fn to_script(self) -> $script {
                <$script>::from_array(self.to_array())
            }
        }
    )*};
}

to_script!(
    sct::Vector2 => Vector2, sct::Direction2 => Vector2,
    sct::Vector3 => Vector3, sct::Direction3 => Vector3
);

impl ToScript for sct::Quaternion {
    type Script = Quaternion;

    fn to_script(self) -> Quaternion {
        let [x, y, z, w] = self.to_array();
        Quaternion::new(x, y, z, w)
    }
}

impl ToScript for f32 {
    type Script = f32;

    fn to_script(self) -> f32 {
        self
    }
}
