//! Pellets, bloom and recoil that survive netcode, in 3D and 2D.
//!
//! A [`Weapon`] is built once from [`Settings`] and never changes. Each gun in the world has a
//! [`State`], which changes only when it fires or meets a [`Disturbance`]. A [`Shot`] is a pure
//! function of those two, the time, the aim, a multiplier or other [`Conditions`], and a
//! [`ShotKey`], so every peer finds the same pellets.
//!
//! ```
//! use scattershot::weapon::{Pattern, Settings, ShotKey, State, Weapon};
//! use scattershot::{Aim, Direction3, Spread, Vector2};
//!
//! let kicks = [Vector2::new(0.0, 0.05)];
//! let mut settings = Settings::default();
//! settings.spread = Spread::gaussian(0.004, 0.004)?;
//! settings.pellet_spread = Spread::power(0.06, 0.06, 0.5)?;
//! settings.pellets.count = 12;
//! settings.pellets.pattern = Pattern::Even;
//! settings.kicks = &kicks;
//! let shotgun = Weapon::new(&settings)?;
//!
//! let mut state = State::default();
//! let (aim, time_us, multiplier) = (Aim::default(), 5_000_000, 1.0);
//! let key = ShotKey { match_seed: 2024, shooter: 7, shot_number: 0 };
//! let shot = shotgun.fire(&mut state, &aim, time_us, multiplier, key)?;
//!
//! let mut pellets = [Direction3::X; 12];
//! shotgun.fill_pellets(&shot, &mut pellets)?;
//! assert_eq!(shotgun.pellet(&shot, 7)?, pellets[7]);
//! assert_eq!(shotgun.read(&state, time_us, multiplier)?.recoil, kicks[0]);
//! # Ok::<(), scattershot::Error>(())
//! ```

mod bloom;
mod built;
mod check;
mod conditions;
mod cooling;
mod curve;
mod disturbance;
pub(crate) mod draft;
mod elapsed;
pub(crate) mod field;
pub(crate) mod file;
mod firing;
mod hash;
mod hasher;
mod info;
mod kicks;
mod limits;
mod motion;
mod offset;
mod pellets;
mod plain;
mod recoil;
mod saved_state;
mod scatter;
pub(crate) mod setting_error;
mod settings;
mod shot;
mod state;
pub(crate) mod table;
mod trials;

pub use crate::rng::ShotKey;
pub use bloom::Bloom;
pub use built::Weapon;
pub use conditions::Conditions;
pub use curve::HeatCurve;
pub use disturbance::Disturbance;
pub use file::{FILE_VERSION, FileError, MAX_FILE_BYTES};
pub use firing::Reading;
pub use info::{SettingInfo, SettingKind};
pub use pellets::{Pattern, Pellets};
pub use recoil::Recoil;
pub use scatter::Scatter;
pub use setting_error::SettingError;
pub use settings::Settings;
pub use shot::Shot;
pub use state::State;

/// The most pellets in a shot, whatever the pattern.
pub const MAX_PELLETS: usize = 256;
/// The most kicks in a recoil pattern.
pub const MAX_KICKS: usize = 128;
/// The largest multiplier, and the largest of bloom's scales.
pub const MAX_MULTIPLIER: f32 = 1000.0;
/// The most keys in a [`HeatCurve`].
pub const MAX_CURVE_KEYS: usize = 8;
/// How many [`terms`](Conditions::terms) conditions have.
pub const MAX_TERMS: usize = 4;
