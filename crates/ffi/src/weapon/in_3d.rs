//! Weapons: pellets, bloom and recoil.
//!
//! A weapon is built once and never changes. Each gun in the world has a state, which changes only
//! when it fires, or is told of an input or an event. A shot is a pure function of those two, the time, the aim, a
//! multiplier or other conditions, and a key, so every peer finds the same pellets. No call here
//! draws from a generator of yours.
//!
//! Times are microseconds on any clock of yours. A multiplier, from 0 to 1000, scales the spreads
//! for stance, movement or sights; 1 leaves them alone.

use crate::geometry::aim::{checked, sct_aim};
use crate::geometry::points::{sct_dir3, sct_vec2};
use crate::plumbing::opaque::{holds, view};
use crate::random::rng::sct_shot_key;
use crate::spread::profiles::sct_spread;
use crate::status::sct_status;
use crate::weapon::conditions::{sct_conditions, sct_disturbance};
use crate::weapon::settings::sct_weapon_settings;
use crate::weapon::shared::{self, Under};
use crate::weapon::state::sct_weapon_state;
use core::ffi::c_char;
use scattershot::weapon::{Reading, Shot, Weapon};

/// A weapon's tuning, checked. It holds no pointers, and any number of guns can share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_weapon {
    private_: [u32; 1028],
}

/// One shot. The weapon that fired it turns it into pellets, at any later time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_shot {
    private_: [u32; 25],
}

/// How a shot fired at some moment would go: for the camera, the crosshair and hit chances.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_weapon_reading {
    /// The shared error, after bloom and the conditions. For an exact shot, only terms and a flat
    /// amount give it any size.
    pub spread: sct_spread,
    /// Each pellet's own spread, times `pellet_scale`.
    pub pellet_spread: sct_spread,
    /// The factor on the pellets' spread and table: bloom and the terms times the multiplier, or 1
    /// if they keep their size.
    pub pellet_scale: f32,
    /// How many pellets the shot has.
    pub pellet_count: u32,
    /// From 0 to 1.
    pub heat: f32,
    /// How far from the aim the shot's group is: an offset, or with `recoil_angles`, radians to the
    /// right and up. `sct_weapon_view` turns an aim by it.
    pub recoil: sct_vec2,
}

holds!(sct_weapon, Weapon, |weapon: &Weapon| weapon.hash() != 0);
holds!(sct_shot, Shot, |shot: &Shot| shot.weapon_hash() != 0);

impl From<Reading> for sct_weapon_reading {
    #[inline]
    fn from(reading: Reading) -> Self {
        Self {
            spread: reading.spread.into(),
            pellet_spread: reading.pellet_spread.into(),
            pellet_scale: reading.pellet_scale,
            pellet_count: reading.pellet_count as u32,
            heat: reading.heat,
            recoil: reading.recoil.into(),
        }
    }
}

/// One pellet, with no spread, bloom or recoil.
#[unsafe(no_mangle)]
pub extern "C" fn sct_weapon_settings_default() -> sct_weapon_settings {
    sct_weapon_settings::default()
}

/// The status that `sct_weapon_init` would give. On failure `message`, which may be NULL, gets the
/// first bad setting's path, its value and what is allowed. It is NUL-terminated UTF-8, cut to fit;
/// `SCT_MAX_MESSAGE_BYTES` is enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_settings_check(
    settings: *const sct_weapon_settings,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::check(settings, message, message_capacity) }
}

/// Checks the settings and copies them, lists included. If it fails, `sct_weapon_settings_check`
/// says why.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_init(
    out: *mut sct_weapon,
    settings: *const sct_weapon_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::init(out, settings) }
}

/// A hash of the tuning, for peers to compare. It is the same on every target, and not
/// cryptographic. Only NULL and a zero-filled weapon give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_hash(weapon: *const sct_weapon) -> u64 {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(weapon) }.map_or(0, Weapon::hash)
}

/// How many pellets a shot has, unless a modifier changes that: never over `SCT_MAX_PELLETS`. NULL
/// and a zero-filled weapon give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_pellet_count(weapon: *const sct_weapon) -> usize {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(weapon) }.map_or(0, Weapon::pellet_count)
}

/// How many pellets this shot has: never over `SCT_MAX_PELLETS`. NULL and a zero-filled shot give 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_shot_pellet_count(shot: *const sct_shot) -> usize {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(shot) }.map_or(0, Shot::pellet_count)
}

/// The spreads and the recoil that a shot fired at `time_us` would have. A time up to a second
/// before the state's last change reads as the moment just after it, and an earlier one fails with
/// `SCT_ERROR_TIME_RUNS_BACKWARD`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_read(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    multiplier: f32,
    reading: *mut sct_weapon_reading,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::read(weapon, state, time_us, Under::Multiplier(multiplier), reading) }
}

/// Fires one shot as `sct_weapon_read` describes it, then adds its heat and kick to `state`. `aim`
/// is the player's own, without recoil. A time before the state's last change fails with
/// `SCT_ERROR_TIME_RUNS_BACKWARD`; the same time is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_fire(
    weapon: *const sct_weapon,
    state: *mut sct_weapon_state,
    aim: *const sct_aim,
    time_us: i64,
    multiplier: f32,
    key: sct_shot_key,
    shot: *mut sct_shot,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        // A NaN from the engine must not use up a shot.
        let mut room = None;
        let aim = sct_aim::view(aim).and_then(|aim| checked(aim, &mut room));
        shared::fire(weapon, state, aim, time_us, Under::Multiplier(multiplier), key, shot)
    }
}

/// `sct_weapon_read`, under any conditions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_read_with(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    reading: *mut sct_weapon_reading,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::read(weapon, state, time_us, Under::Conditions(conditions), reading) }
}

/// `sct_weapon_fire`, under any conditions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_fire_with(
    weapon: *const sct_weapon,
    state: *mut sct_weapon_state,
    aim: *const sct_aim,
    time_us: i64,
    conditions: *const sct_conditions,
    key: sct_shot_key,
    shot: *mut sct_shot,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        let mut room = None;
        let aim = sct_aim::view(aim).and_then(|aim| checked(aim, &mut room));
        shared::fire(weapon, state, aim, time_us, Under::Conditions(conditions), key, shot)
    }
}

/// Brings `state` up to `time_us` under `conditions`, then disturbs it without a shot. Heat that is
/// added starts the cooling's delay and the wait for an exact shot again, and a kick does the same
/// for the recoil's recovery. Its time follows the rule of `sct_weapon_fire`.
///
/// To change to another weapon or other rates in the conditions without a jump, call this on the old
/// weapon, with the old conditions and a zero-filled disturbance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_disturb(
    weapon: *const sct_weapon,
    state: *mut sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    disturbance: *const sct_disturbance,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::disturb(weapon, state, time_us, conditions, disturbance) }
}

/// One pellet, with the bits that `sct_weapon_fill_pellets` gives it. A rifle's bullet is pellet 0.
/// A shot from a weapon with other tuning fails with `SCT_ERROR_WRONG_KIND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_pellet(
    weapon: *const sct_weapon,
    shot: *const sct_shot,
    index: usize,
    pellet: *mut sct_dir3,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::pellet(weapon, shot, index, pellet) }
}

/// Every pellet of a shot. `count` must be `sct_shot_pellet_count`, and `out` must lie clear of
/// the weapon and the shot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_fill_pellets(
    weapon: *const sct_weapon,
    shot: *const sct_shot,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::fill(weapon, shot, out, count, stride) }
}
