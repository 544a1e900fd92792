//! Targets in the world.
//!
//! A target's place is the vector to it from the muzzle, as `sct_vec3_between` gives it, and a
//! radius is in the same unit. No call here draws from a generator of yours.

use crate::geometry::aim::{checked, sct_aim};
use crate::geometry::points::{sct_dir3, sct_vec2, sct_vec3};
use crate::plumbing::opaque::unwrap;
use crate::plumbing::pointer::write_with;
use crate::random::rng::sct_shot_key;
use crate::spread::profiles::sct_spread;
use crate::status::{Failure, sct_status};
use scattershot::Aim;

/// The offset whose shot passes through a point: where it is on the plane one unit ahead, with x to
/// the aim's right and y up. A point behind the muzzle, or so nearly beside it that the offset would
/// reach 1e12, fails with `SCT_ERROR_UNREACHABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_aim_offset_of(
    aim: *const sct_aim,
    muzzle_to_point: sct_vec3,
    offset: *mut sct_vec2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(offset, || Ok(unit(aim)?.offset_of(muzzle_to_point.into())?.into())) }
}

/// The chance that a shot along `aim` hits a sphere, at any angle and any range. It is 0 for a sphere
/// behind the muzzle, and 1 from inside. It is within 1e-3 of the exact chance, and a later version
/// may change it within that bound.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_hit_sphere(
    spread: *const sct_spread,
    aim: *const sct_aim,
    muzzle_to_centre: sct_vec3,
    radius: f32,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(chance, || {
            Ok(unwrap(spread)?.hit_sphere(&unit(aim)?, muzzle_to_centre.into(), radius)?)
        })
    }
}

/// For games that roll first: a shot that misses a sphere if `hits` is 0, and otherwise hits it. The
/// shot follows the spread, given that outcome, and clears the edge by 1e-6 rad. Its words come from
/// a stream that `key` names, which is not the one that `sct_rng_keyed` gives.
///
/// It tries up to 512 ordinary shots, then searches along 512 angles. That finds an outcome however
/// unlikely it is, unless it is confined to a sliver narrower than 1/256 of a turn. With none, it
/// fails with `SCT_ERROR_UNREACHABLE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_certain_shot_for_sphere(
    spread: *const sct_spread,
    key: sct_shot_key,
    aim: *const sct_aim,
    muzzle_to_centre: sct_vec3,
    radius: f32,
    hits: u32,
    shot: *mut sct_dir3,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(shot, || {
            let (spread, aim, centre) = (unwrap(spread)?, unit(aim)?, muzzle_to_centre.into());
            Ok(spread.certain_shot_for_sphere(key.into(), &aim, centre, radius, hits != 0)?.into())
        })
    }
}

/// The same, for the target of `sct_spread_hit_rect`. Its corners are offsets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_certain_shot_for_rect(
    spread: *const sct_spread,
    key: sct_shot_key,
    aim: *const sct_aim,
    min_corner: sct_vec2,
    max_corner: sct_vec2,
    hits: u32,
    shot: *mut sct_dir3,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(shot, || {
            let (spread, aim) = (unwrap(spread)?, unit(aim)?);
            let (min, max) = (min_corner.into(), max_corner.into());
            Ok(spread.certain_shot_for_rect(key.into(), &aim, min, max, hits != 0)?.into())
        })
    }
}

/// A copy of an aim, with its axes checked.
pub(crate) unsafe fn unit(aim: *const sct_aim) -> Result<Aim, Failure> {
    // SAFETY: the pointer is that of an exported function, and the reference ends here.
    checked(unsafe { sct_aim::view(aim) }?, &mut None).copied()
}
