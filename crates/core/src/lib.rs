//! Random directions and weapon spread for game engines: exact distributions, the same bits on
//! every target, and fills on vector code. It needs neither `std` nor an allocator.
//!
//! ```
//! use scattershot::{Aim, Direction3, Handedness, Keyed, Point3, Sampler, Spread};
//!
//! let (muzzle, head) = (Point3::new(0.0, 1.5, 0.0), Point3::new(0.0, 1.7, -50.0));
//! let aim = Aim::between(muzzle, head, Direction3::Y.into(), Handedness::Right)?;
//! // A Gaussian that puts 80% of shots within 12 cm at 50 m.
//! let rifle = Spread::default().with_share_in_radius(0.8, 0.12, 50.0)?;
//!
//! let mut rng = Keyed::new(2024, 7, 0); // the match's seed, player 7, shot 0
//! let shot = rifle.shots(&aim).sample(&mut rng);
//! assert!(shot.angle_between(aim.forward()).mrad() < 10.0);
//! # Ok::<(), scattershot::Error>(())
//! ```
//!
//! | For | Start at |
//! |---|---|
//! | Places, displacements and directions | [`Point3`], [`Vector3`], [`Direction3`], [`Angle`], [`Aim`] |
//! | Random words | [`Keyed`], [`Seeded`] |
//! | Drawing one value or many | [`Sampler`] |
//! | Many values with no clumps or gaps | [`EvenSampler`] |
//! | Directions and shapes | [`UnitCircle`], [`UnitSphere`], [`Cone`], [`Disc`], [`Ball`], [`UniformRotation`] |
//! | Emitters | [`Ricochet`], [`Window`], [`Cuboid`], [`Frustum`], [`WeightedChoice`], [`Mesh`] |
//! | Where shots go, and what they will hit | [`Spread`] in 3D, [`Fan`] in 2D |
//! | A spread from measured holes | [`Fit`] |
//! | A whole shot in one call, for one shooter or thousands | [`Shooter3`], [`Shooter2`] |
//! | Pellets, bloom and recoil | [`weapon`] |
//!
//! Arguments are checked when a value is built, and sampling cannot fail. Nothing panics.
//! The features `mint_0_5`, `rand_0_10` and `serde` connect to those crates, and `seedable` to
//! `rand_core::SeedableRng`. None changes a value.

#![no_std]
#![deny(unsafe_code)]

mod error;
mod geometry;
#[doc(hidden)]
pub mod internal;
mod interop;
mod list;
mod math;
mod predict;
mod rng;
mod sample;
mod save;
mod self_test;
mod shoot;
mod specify;
mod spread;
mod target;
mod text;
pub mod weapon;

pub use error::{Cause, Error, MAX_SCALE, MIN_SCALE};
pub use geometry::{
    Aim, Angle, Direction2, Direction3, Handedness, Point2, Point3, Real, Vector2, Vector3,
};
pub use rand_core;
pub use rng::{FromFn, Keyed, Seeded, ShotKey, from_fn};
pub use sample::*;
pub use save::MAX_SAVED_BYTES;
pub use self_test::{SelfTestError, self_test, self_test_emitters, self_test_samplers};
pub use self_test::{self_test_sizing, self_test_spreads, self_test_weapons};
pub use shoot::{Shooter2, Shooter3};
pub use specify::Fit;
pub use spread::{Fan, FanShots, Shots, Spread};

/// The vector instructions that fills use. Every level gives the same bits.
pub mod simd {
    pub use crate::math::backend::choice::{level, set_cap};
    pub use crate::math::backend::level::Level;
}
