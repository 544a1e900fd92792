//! Points, vectors and directions.
//!
//! A point is a place, a vector is a displacement and a direction is a vector of length 1. They
//! are distinct structs, so the compiler refuses one where another is meant.

#![allow(missing_docs, reason = "a comment on each x, y and z would only pad the header")]

use scattershot::{Direction2, Direction3, Point2, Point3, Vector2, Vector3, internal};

use crate::plumbing::spare_lanes::cleared;

/// A place in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_point2 {
    pub x: f32,
    pub y: f32,
}

/// A place in space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_point3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A place in the plane, in doubles for a large world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_point2d {
    pub x: f64,
    pub y: f64,
}

/// A place in space, in doubles for a large world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_point3d {
    pub x: f64,
    pub y: f64,
    pub z: f64,
}

/// A displacement in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_vec2 {
    pub x: f32,
    pub y: f32,
}

/// A displacement in space.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_vec3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// A direction in the plane. Those that the library gives have a length within 5e-7 of 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_dir2 {
    pub x: f32,
    pub y: f32,
}

/// A direction in space. Those that the library gives have a length within 5e-7 of 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_dir3 {
    pub x: f32,
    pub y: f32,
    pub z: f32,
}

/// Conversions both ways, neither of which checks or changes anything.
macro_rules! mirrors {
    ($c:ident { $($axis:ident),+ }, $core:ty, $build:expr) => {
        impl From<$c> for $core {
            #[inline]
            fn from(value: $c) -> Self {
                ($build)([$(value.$axis),+])
            }
        }

        impl From<$core> for $c {
            #[inline]
            fn from(value: $core) -> Self {
                let [$($axis),+] = value.to_array();
                Self { $($axis),+ }
            }
        }
    };
}

mirrors!(sct_point2 { x, y }, Point2, |xy| Point2::from(cleared(xy)));
mirrors!(sct_point3 { x, y, z }, Point3, Point3::from);
mirrors!(sct_point2d { x, y }, Point2<f64>, Point2::from);
mirrors!(sct_point3d { x, y, z }, Point3<f64>, Point3::from);
mirrors!(sct_vec2 { x, y }, Vector2, |xy| Vector2::from(cleared(xy)));
mirrors!(sct_vec3 { x, y, z }, Vector3, Vector3::from);
mirrors!(sct_dir2 { x, y }, Direction2, |xy| internal::direction2(cleared(xy)));
mirrors!(sct_dir3 { x, y, z }, Direction3, internal::direction3);

/// For plain arithmetic. Every other call spreads a 3D vector over a whole register first.
fn plain<T: From<[f32; 3]> + Into<[f32; 3]>>(value: impl Into<T>) -> T {
    cleared(value.into().into()).into()
}

/// `to - from`: the displacement from one point to another.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec2_between(from: sct_point2, to: sct_point2) -> sct_vec2 {
    (Point2::from(to) - Point2::from(from)).into()
}

/// `to - from`, subtracted in doubles and then rounded.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec2_between_f64(from: sct_point2d, to: sct_point2d) -> sct_vec2 {
    (Point2::from(to) - Point2::from(from)).to_f32().into()
}

/// `direction * length`: a displacement along a direction.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec2_along(direction: sct_dir2, length: f32) -> sct_vec2 {
    (Direction2::from(direction) * length).into()
}

/// `point + step`: the point after a displacement.
#[unsafe(no_mangle)]
pub extern "C" fn sct_point2_moved(point: sct_point2, step: sct_vec2) -> sct_point2 {
    (Point2::from(point) + Vector2::from(step)).into()
}

/// `point + step`, added in doubles.
#[unsafe(no_mangle)]
pub extern "C" fn sct_point2_moved_f64(point: sct_point2d, step: sct_vec2) -> sct_point2d {
    (Point2::from(point) + Vector2::from(step).to_f64()).into()
}

/// `to - from`: the displacement from one point to another.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec3_between(from: sct_point3, to: sct_point3) -> sct_vec3 {
    (plain::<Point3>(to) - plain::<Point3>(from)).into()
}

/// `to - from`, subtracted in doubles and then rounded.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec3_between_f64(from: sct_point3d, to: sct_point3d) -> sct_vec3 {
    (Point3::from(to) - Point3::from(from)).to_f32().into()
}

/// `direction * length`: a displacement along a direction.
#[unsafe(no_mangle)]
pub extern "C" fn sct_vec3_along(direction: sct_dir3, length: f32) -> sct_vec3 {
    (plain::<Vector3>(Direction3::from(direction)) * length).into()
}

/// `point + step`: the point after a displacement.
#[unsafe(no_mangle)]
pub extern "C" fn sct_point3_moved(point: sct_point3, step: sct_vec3) -> sct_point3 {
    (plain::<Point3>(point) + plain::<Vector3>(step)).into()
}

/// `point + step`, added in doubles.
#[unsafe(no_mangle)]
pub extern "C" fn sct_point3_moved_f64(point: sct_point3d, step: sct_vec3) -> sct_point3d {
    (Point3::from(point) + Vector3::from(step).to_f64()).into()
}
