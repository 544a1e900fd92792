//! A point is a place, a vector is a displacement and a direction is a unit vector.

mod aim;
mod angle;
mod components;
mod direction;
pub(crate) mod frame;
mod packing;
mod point;
mod real;
#[cfg(test)]
mod short_cut_tests;
mod vector;

pub use aim::{Aim, Handedness};
pub use angle::Angle;
pub use direction::{Direction2, Direction3};
pub use point::{Point2, Point3};
pub use real::Real;
pub use vector::{Vector2, Vector3};
