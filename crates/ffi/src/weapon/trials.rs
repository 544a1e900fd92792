//! Trial shots.

use crate::geometry::aim::sct_aim;
use crate::geometry::points::{sct_dir2, sct_dir3};
use crate::plumbing::buffer::{Buffer, strided};
use crate::plumbing::marked::view_marked;
use crate::plumbing::opaque::{Opaque, unwrap, view};
use crate::random::rng::{CallersRng, sct_rng};
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::spread::targets::unit;
use crate::status::{Failure, sct_status, status_of};
use crate::weapon::conditions::sct_conditions;
use crate::weapon::in_2d::sct_weapon2;
use crate::weapon::in_3d::sct_weapon;
use crate::weapon::state::sct_weapon_state;
use scattershot::weapon::{Scatter, Weapon};
use scattershot::{EvenSampler, internal};

/// An even set of trial shots, as `sct_weapon_fire_with` might fire them at `time_us`. Cast them as
/// rays or fly them as shells: the share of trials that hit is the hit chance. It draws one word,
/// and changes no state.
///
/// Each trial takes `sct_weapon_pellet_count` places of `out` in a row, so any `count` but a multiple
/// of that fails with `SCT_ERROR_LENGTH_MISMATCH`. A trial has the recoil, the shared error and the
/// pellets' pattern. `aim_error` is the shooter's own, and adds to the shared error unscaled; it may
/// be NULL. `out` must lie clear of the weapon.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon_fill_trials(
    weapon: *const sct_weapon,
    state: *const sct_weapon_state,
    aim: *const sct_aim,
    time_us: i64,
    conditions: *const sct_conditions,
    aim_error: *const sct_spread,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        trials(
            weapon,
            state,
            unit(aim),
            time_us,
            conditions,
            aim_error,
            rng,
            strided(out, count, stride),
        )
    }
}

/// The same, for a 2D game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_weapon2_fill_trials(
    weapon: *const sct_weapon2,
    state: *const sct_weapon_state,
    aim: sct_dir2,
    time_us: i64,
    conditions: *const sct_conditions,
    aim_error: *const sct_fan,
    rng: *mut sct_rng,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    let aim = internal::checked_direction2(aim.into()).map_err(Into::into);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        trials(weapon, state, aim, time_us, conditions, aim_error, rng, strided(out, count, stride))
    }
}

#[allow(clippy::too_many_arguments, reason = "they are the exported functions'")]
#[inline(always)]
unsafe fn trials<S: Scatter + EvenSampler>(
    weapon: *const impl Opaque<Core = Weapon<S>>,
    state: *const sct_weapon_state,
    aim: Result<S::Aim, Failure>,
    time_us: i64,
    conditions: *const sct_conditions,
    aim_error: *const impl Opaque<Core = S>,
    rng: *mut sct_rng,
    out: Result<Buffer<'_, S::Direction, 1>, Failure>,
) -> sct_status {
    // SAFETY: the pointers are those of an exported function. The output lies clear of the weapon
    // and the generator, and the other inputs are done with before it is written.
    status_of(|| unsafe {
        let out = out?.clear_of(weapon)?.clear_of(rng)?.output;
        let (weapon, aim, mut rng) = (view(weapon)?, aim?, CallersRng::new(rng)?);
        let reading = weapon.read_with(view(state)?, time_us, view_marked(conditions)?)?;
        let aim_error = if aim_error.is_null() { S::default() } else { unwrap(aim_error)? };
        Ok(weapon.fill_trials_output(&reading, &aim, &aim_error, &mut rng, &out)?)
    })
}
