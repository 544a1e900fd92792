//! A whole shot in one call.
//!
//! Each call here has the bits of four: building the aim, `sct_spread_scaled` by `factor`,
//! `sct_rng_keyed` with the key, and `sct_spread_shot`, which draws that stream's first word. It
//! fails as they would, such as with `SCT_ERROR_ZERO` for a shooter that stands on its target. A
//! factor is 0, or from 1e-12 to 1e12, and 1 leaves the spread alone.

use crate::geometry::aim::{known, sct_handedness};
use crate::geometry::points::{
    sct_dir2, sct_dir3, sct_point2, sct_point2d, sct_point3, sct_point3d, sct_vec2, sct_vec3,
};
use crate::plumbing::opaque::view;
use crate::plumbing::pointer::write_with;
use crate::random::rng::sct_shot_key;
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::status::sct_status;
use scattershot::{Shooter2, Shooter3};

/// A shot from one point at another, aimed as by `sct_aim_between`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_shoot_at(
    spread: *const sct_spread,
    key: sct_shot_key,
    from: sct_point3,
    to: sct_point3,
    up: sct_vec3,
    factor: f32,
    handedness: sct_handedness,
    shot: *mut sct_dir3,
) -> sct_status {
    let shooter = Shooter3::at::<f32>(key.into(), from.into(), to.into()).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_3d(spread, shooter, up, handedness, shot) }
}

/// The same in a large world, aimed as by `sct_aim_between_f64`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_shoot_at_f64(
    spread: *const sct_spread,
    key: sct_shot_key,
    from: sct_point3d,
    to: sct_point3d,
    up: sct_vec3,
    factor: f32,
    handedness: sct_handedness,
    shot: *mut sct_dir3,
) -> sct_status {
    let shooter = Shooter3::at::<f64>(key.into(), from.into(), to.into()).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_3d(spread, shooter, up, handedness, shot) }
}

/// A shot along a vector of any length, aimed as by `sct_aim_init` or its left-handed twin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_shoot_along(
    spread: *const sct_spread,
    key: sct_shot_key,
    forward: sct_vec3,
    up: sct_vec3,
    factor: f32,
    handedness: sct_handedness,
    shot: *mut sct_dir3,
) -> sct_status {
    let shooter = Shooter3::along(key.into(), forward).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_3d(spread, shooter, up, handedness, shot) }
}

/// A 2D shot from one point at another, aimed as by `sct_dir2_between`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_shoot_at(
    fan: *const sct_fan,
    key: sct_shot_key,
    from: sct_point2,
    to: sct_point2,
    factor: f32,
    shot: *mut sct_dir2,
) -> sct_status {
    let shooter = Shooter2::at::<f32>(key.into(), from.into(), to.into()).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_2d(fan, shooter, shot) }
}

/// The same in a large world, aimed as by `sct_dir2_between_f64`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_shoot_at_f64(
    fan: *const sct_fan,
    key: sct_shot_key,
    from: sct_point2d,
    to: sct_point2d,
    factor: f32,
    shot: *mut sct_dir2,
) -> sct_status {
    let shooter = Shooter2::at::<f64>(key.into(), from.into(), to.into()).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_2d(fan, shooter, shot) }
}

/// A 2D shot along a vector of any length, aimed as by `sct_dir2_from_vec`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_shoot_along(
    fan: *const sct_fan,
    key: sct_shot_key,
    forward: sct_vec2,
    factor: f32,
    shot: *mut sct_dir2,
) -> sct_status {
    let shooter = Shooter2::along(key.into(), forward).with_factor(factor);
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { in_2d(fan, shooter, shot) }
}

#[inline(always)]
unsafe fn in_3d(
    spread: *const sct_spread,
    shooter: Shooter3,
    up: sct_vec3,
    handedness: sct_handedness,
    shot: *mut sct_dir3,
) -> sct_status {
    // SAFETY: the pointers are those of an exported function, and the reference ends before the write.
    unsafe {
        write_with(
            shot,
            #[inline(always)]
            || Ok(view(spread)?.shoot(shooter.with_up(up, known(handedness)?))?.into()),
        )
    }
}

#[inline(always)]
unsafe fn in_2d(fan: *const sct_fan, shooter: Shooter2, shot: *mut sct_dir2) -> sct_status {
    // SAFETY: the pointers are those of an exported function, and the reference ends before the write.
    unsafe {
        write_with(
            shot,
            #[inline(always)]
            || Ok(view(fan)?.shoot(shooter)?.into()),
        )
    }
}
