//! The camera, and the recoil that stays in the player's aim.

use crate::geometry::aim::sct_aim;
use crate::geometry::points::{sct_dir2, sct_vec2};
use crate::plumbing::marked::view_marked;
use crate::plumbing::opaque::{Opaque, view};
use crate::plumbing::pointer::write_with;
use crate::spread::targets::unit;
use crate::status::{Failure, sct_status};
use crate::weapon::conditions::sct_conditions;
use crate::weapon::in_2d::{sct_shot2, sct_weapon2};
use crate::weapon::in_3d::{sct_shot, sct_weapon};
use crate::weapon::state::sct_weapon_state;
use scattershot::weapon::{Conditions, Scatter, Weapon};
use scattershot::{Angle, Direction2, internal};

/// The player's `aim`, turned by the recoil that `sct_weapon_read_with` gives. A camera that looks
/// along it has the centre of the next shot's group in the middle of the screen. `conditions` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_view(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    aim: *const sct_aim,
    time_us: i64,
    conditions: *const sct_conditions,
    out: *mut sct_aim,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(seen(weapon, state, unit(aim)?, time_us, conditions)?.into())) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_view(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    aim: sct_dir2,
    time_us: i64,
    conditions: *const sct_conditions,
    out: *mut sct_dir2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(seen(weapon, state, unit2(aim)?, time_us, conditions)?.into())) }
}

/// The part of a shot's kick that `recoil.stays` keeps, in the units of the kicks. Add it to the
/// player's yaw and pitch, or pass it to `sct_weapon_turn`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_shot_aim_change(
    shot: *const sct_shot,
    change: *mut sct_vec2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(change, || Ok(view(shot)?.aim_change().into())) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_shot2_aim_change(
    shot: *const sct_shot2,
    change_rad: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(change_rad, || Ok(view(shot)?.aim_change().radians())) }
}

/// `aim`, turned by such a change. Each of its numbers is from -pi to pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_turn(
    weapon: *const sct_weapon,
    aim: *const sct_aim,
    change: sct_vec2,
    out: *mut sct_aim,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(view(weapon)?.turned(&unit(aim)?, change.into())?.into())) }
}

/// The same, in 2D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_turn(
    weapon: *const sct_weapon2,
    aim: sct_dir2,
    change_rad: f32,
    out: *mut sct_dir2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(view(weapon)?.turned(&unit2(aim)?, Angle::from_radians(change_rad))?.into())
        })
    }
}

fn unit2(aim: sct_dir2) -> Result<Direction2, Failure> {
    Ok(internal::checked_direction2(aim.into())?)
}

unsafe fn seen<S: Scatter>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *const sct_weapon_state,
    aim: S::Aim,
    time_us: i64,
    conditions: *const sct_conditions,
) -> Result<S::Aim, Failure> {
    // SAFETY: the caller vouches for the pointers, and the references end here.
    unsafe {
        let usual = &Conditions::default();
        let conditions = if conditions.is_null() { usual } else { view_marked(conditions)? };
        let weapon = view(weapon)?;
        Ok(weapon.view(&aim, &weapon.read_with(view(state)?, time_us, conditions)?))
    }
}
