//! Random directions and weapon spread for game engines.

#![no_std]
#![deny(unsafe_code)]

#[path = "sample/classic.rs"]
pub mod classic;
mod error;
mod geometry;
#[doc(hidden)]
pub mod internal;
mod math;

pub use error::{Cause, Error, MAX_SCALE, MIN_SCALE};
pub use geometry::{
    Aim, Angle, Direction2, Direction3, Handedness, Point2, Point3, Real, Vector2, Vector3,
};
pub use rand_core;
