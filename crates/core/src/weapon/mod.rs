//! Pellets, bloom and recoil that survive netcode, in 3D and 2D.
//!
//! A [`Weapon`] is built once from [`Settings`] and never changes. Each gun in the world has a
//! [`State`], which changes only when it fires, or is told of an input or an event. A [`Shot`] is a pure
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

// Each folder uses only those above it.
pub(crate) mod settings;

mod firing;

pub(crate) mod file;

pub use crate::rng::ShotKey;
pub use file::document::MAX_LAYERS;
pub use file::error::FileError;
pub use file::keys::FILE_VERSION;
pub use file::lineage::{Lineage, MAX_LINEAGE};
pub use file::syntax::MAX_FILE_BYTES;
pub use file::weapon_file::WeaponFile;
pub use firing::conditions::{Conditions, MAX_TERMS};
pub use firing::disturbance::Disturbance;
pub use firing::fire::Reading;
pub use firing::input::InputInfo;
pub use firing::scatter::Scatter;
pub use firing::shot::Shot;
pub use firing::state::State;
pub use firing::weapon::Weapon;
pub use settings::Settings;
pub use settings::bloom::{Bloom, MAX_MULTIPLIER};
pub use settings::curve::{HeatCurve, MAX_CURVE_KEYS};
pub use settings::error::SettingError;
pub use settings::info::{SettingInfo, SettingKind};
pub use settings::modifier::MAX_MODIFIERS;
pub use settings::names::MAX_NAME_BYTES;
pub use settings::pellets::{MAX_PELLETS, Pattern, Pellets};
pub use settings::recoil::{MAX_KICKS, Recoil};
pub use settings::store::{Modifiers, ROOM_BYTES};
