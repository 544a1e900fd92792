//! A whole weapon's crosshair and hit chances.
//!
//! These answer for the shot that `sct_weapon_fire_with` would fire at `time_us`, with its recoil,
//! both spreads and all of its pellets. `conditions` may be NULL. A share or a chance is a mean over
//! the pellets, and is within 0.003 of the real shots'. Targets include their edges. Nothing is
//! drawn, and a later version may change a result within that bound.

use crate::geometry::points::sct_vec2;
use crate::plumbing::marked::view_marked;
use crate::plumbing::opaque::{Opaque, view};
use crate::plumbing::pointer::write_with;
use crate::status::sct_status;
use crate::weapon::conditions::sct_conditions;
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::state::sct_weapon_state;
use scattershot::weapon::{Conditions, State};
use scattershot::{Angle, Error};

/// The radius of the smallest circle about the group's centre that holds `share` of the pellets,
/// from 0 to 1. It is on the plane one unit ahead of a camera that looks along the recoil, and is
/// `FLT_MAX` if too many pellets fly behind that camera. An uncapped Gaussian refuses a share of 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_radius(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    share: f32,
    radius: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, radius, |weapon, state, conditions| {
            weapon.radius(state, time_us, conditions, share)
        })
    }
}

/// `sct_weapon_radius` on the screen, for a crosshair at the centre of that camera's view.
/// `full_fov_rad` is below pi and spans `screen_pixels`: give both vertically or both horizontally.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_radius_pixels(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    share: f32,
    full_fov_rad: f32,
    screen_pixels: f32,
    radius_pixels: *mut f32,
) -> sct_status {
    let full_fov = Angle::from_radians(full_fov_rad);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, radius_pixels, |weapon, state, conditions| {
            weapon.radius_pixels(state, time_us, conditions, share, full_fov, screen_pixels)
        })
    }
}

/// The chance that a pellet lands within `radius` of `centre`, on the plane one unit ahead of the
/// player's aim.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_hit_disc(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    centre: sct_vec2,
    radius: f32,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, chance, |weapon, state, conditions| {
            weapon.hit_disc(state, time_us, conditions, centre.into(), radius)
        })
    }
}

/// `sct_weapon_hit_disc`, for the rectangle with these corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_hit_rect(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    min_corner: sct_vec2,
    max_corner: sct_vec2,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, chance, |weapon, state, conditions| {
            weapon.hit_rect(state, time_us, conditions, min_corner.into(), max_corner.into())
        })
    }
}

/// In 2D, the smallest angle either side of the recoil that holds `share` of the pellets, from 0 to
/// 1. It is at most pi. An uncapped Gaussian refuses a share of 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_half_angle(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    share: f32,
    half_angle_rad: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, half_angle_rad, |weapon, state, conditions| {
            weapon.half_angle(state, time_us, conditions, share).map(Angle::radians)
        })
    }
}

/// In 2D, the chance that a pellet flies between two angles, each within a turn of the player's
/// aim. A pellet that wraps round counts where it ends up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_hit_interval(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    time_us: i64,
    conditions: *const sct_conditions,
    from_rad: f32,
    to_rad: f32,
    chance: *mut f32,
) -> sct_status {
    let [from, to] = [from_rad, to_rad].map(Angle::from_radians);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        answer(weapon, state, conditions, chance, |weapon, state, conditions| {
            weapon.hit_interval(state, time_us, conditions, from, to)
        })
    }
}

#[inline(always)]
unsafe fn answer<W: Opaque>(
    weapon: *const W,
    state: *const sct_weapon_state,
    conditions: *const sct_conditions,
    out: *mut f32,
    question: impl FnOnce(&W::Core, &State, &Conditions) -> Result<f32, Error>,
) -> sct_status {
    // SAFETY: the pointers are those of an exported function, and the inputs are done with before
    // the output is written.
    unsafe {
        write_with(out, || {
            let (weapon, state, usual) = (view(weapon)?, view(state)?, Conditions::default());
            let conditions = if conditions.is_null() { &usual } else { view_marked(conditions)? };
            Ok(question(weapon, state, conditions)?)
        })
    }
}
