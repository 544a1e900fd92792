//! Weapons for 2D games.
//!
//! Each call is the twin of the one above, with fans for spreads and radians for offsets.

#![allow(missing_docs, reason = "each item is documented at its 3D twin")]

use crate::geometry::points::sct_dir2;
use crate::plumbing::opaque::{holds, view};
use crate::random::rng::sct_shot_key;
use crate::spread::fan::sct_fan;
use crate::status::sct_status;
use crate::weapon::conditions::{sct_conditions, sct_disturbance2};
use crate::weapon::settings::sct_weapon2_settings;
use crate::weapon::shared::{self, Under};
use crate::weapon::state::sct_weapon_state;
use core::ffi::c_char;
use scattershot::weapon::{Reading, Shot, Weapon};
use scattershot::{Fan, internal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct sct_weapon2 {
    private_: [u32; 968],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_shot2 {
    private_: [u32; 18],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct sct_weapon2_reading {
    pub spread: sct_fan,
    pub pellet_spread: sct_fan,
    pub pellet_scale: f32,
    pub pellet_count: u32,
    pub heat: f32,
    pub recoil_rad: f32,
}

holds!(sct_weapon2, Weapon<Fan>, |weapon: &Weapon<Fan>| weapon.hash() != 0);
holds!(sct_shot2, Shot<Fan>, |shot: &Shot<Fan>| shot.weapon_hash() != 0);

impl From<Reading<Fan>> for sct_weapon2_reading {
    #[inline]
    fn from(reading: Reading<Fan>) -> Self {
        Self {
            spread: reading.spread.into(),
            pellet_spread: reading.pellet_spread.into(),
            pellet_scale: reading.pellet_scale,
            pellet_count: reading.pellet_count as u32,
            heat: reading.heat,
            recoil_rad: reading.recoil.radians(),
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn sct_weapon2_settings_default() -> sct_weapon2_settings {
    sct_weapon2_settings::default()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_settings_check(
    settings: *const sct_weapon2_settings,
    message: *mut c_char,
    message_capacity: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::check(settings, message, message_capacity) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_init(
    out: *mut sct_weapon2,
    settings: *const sct_weapon2_settings,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::init(out, settings) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_hash(weapon: *const sct_weapon2) -> u64 {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(weapon) }.map_or(0, Weapon::hash)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_pellet_count(weapon: *const sct_weapon2) -> usize {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(weapon) }.map_or(0, Weapon::pellet_count)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_shot2_pellet_count(shot: *const sct_shot2) -> usize {
    // SAFETY: the pointer is NULL or valid, by the rules under Pointers.
    unsafe { view(shot) }.map_or(0, Shot::pellet_count)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_read(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    time_us: i64,
    multiplier: f32,
    reading: *mut sct_weapon2_reading,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::read(weapon, state, time_us, Under::Multiplier(multiplier), reading) }
}

/// An aim that is not unit is normalised; a zero, NaN or infinite one is an error.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_fire(
    weapon: *const sct_weapon2,
    state: *mut sct_weapon_state,
    aim: sct_dir2,
    time_us: i64,
    multiplier: f32,
    key: sct_shot_key,
    shot: *mut sct_shot2,
) -> sct_status {
    let aim = internal::checked_direction2(aim.into());
    let aim = aim.as_ref().map_err(|&error| error.into());
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::fire(weapon, state, aim, time_us, Under::Multiplier(multiplier), key, shot) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_read_with(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    reading: *mut sct_weapon2_reading,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::read(weapon, state, time_us, Under::Conditions(conditions), reading) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_fire_with(
    weapon: *const sct_weapon2,
    state: *mut sct_weapon_state,
    aim: sct_dir2,
    time_us: i64,
    conditions: *const sct_conditions,
    key: sct_shot_key,
    shot: *mut sct_shot2,
) -> sct_status {
    let aim = internal::checked_direction2(aim.into());
    let aim = aim.as_ref().map_err(|&error| error.into());
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::fire(weapon, state, aim, time_us, Under::Conditions(conditions), key, shot) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_disturb(
    weapon: *const sct_weapon2,
    state: *mut sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    disturbance: *const sct_disturbance2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::disturb(weapon, state, time_us, conditions, disturbance) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_pellet(
    weapon: *const sct_weapon2,
    shot: *const sct_shot2,
    index: usize,
    pellet: *mut sct_dir2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::pellet(weapon, shot, index, pellet) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_fill_pellets(
    weapon: *const sct_weapon2,
    shot: *const sct_shot2,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { shared::fill(weapon, shot, out, count, stride) }
}
