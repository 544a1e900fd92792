//! Random directions and weapon spread for game engines.

#![no_std]
#![deny(unsafe_code)]

mod error;
mod geometry;
#[doc(hidden)]
pub mod internal;
mod interop;
mod math;
mod predict;
mod rng;
mod sample;
mod save;
mod self_test;
mod specify;
mod spread;
pub mod weapon;

pub use error::{Cause, Error, MAX_SCALE, MIN_SCALE};
pub use geometry::{
    Aim, Angle, Direction2, Direction3, Handedness, Point2, Point3, Real, Vector2, Vector3,
};
pub use rand_core;
pub use rng::{FromFn, Keyed, Seeded, from_fn};
pub use sample::{
    Ball, Chance, Cone, Disc, FloatRange, IntBelow, Normal, NormalPair, Quaternion, Sampler,
    UniformRotation, UnitCircle, UnitSphere, classic,
};
pub use save::MAX_SAVED_BYTES;
pub use self_test::{SelfTestError, self_test};
pub use spread::{Fan, FanShots, Shots, Spread};

/// The vector instructions that fills use. Every level gives the same bits.
pub mod simd {
    pub use crate::math::backend::level::{Level, level, set_cap};
}
