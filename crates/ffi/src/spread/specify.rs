//! Specifying a spread.
//!
//! These resize a built spread or fan: its profile stays, and so does the ratio of its scales. A
//! spread of no size counts as round. `out` may be the input. A `share` is from 1e-12 to 1, and
//! below 1 for an uncapped Gaussian. Lengths have the range of a scale, and a distance is not 0.

use crate::plumbing::opaque::unwrap;
use crate::plumbing::pointer::{write, write_with};
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::status::sct_status;
use scattershot::{Angle, Spread};

/// The most shots that `sct_spread_gaussian_from_group` takes.
pub const SCT_MAX_GROUP_SHOTS: u32 = 30;
const _: () = assert!(SCT_MAX_GROUP_SHOTS == Spread::MAX_GROUP_SHOTS);

/// Makes `half_angle_rad`, below pi / 2, the angle from the aim to the rim along the longer axis.
/// For a square that is the middle of a side. A Gaussian, capped or not, fails with
/// `SCT_ERROR_WRONG_PROFILE`: use `sct_spread_with_sigma_angle`, or
/// `sct_spread_with_share_in_half_angle` to place its cap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_with_half_angle(
    out: *mut sct_spread,
    spread: *const sct_spread,
    half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(spread)?.with_half_angle(Angle::from_radians(half_angle_rad))?.into())
        })
    }
}

/// `sct_spread_with_half_angle`, for the angle from rim to rim, which is below pi.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_with_full_angle(
    out: *mut sct_spread,
    spread: *const sct_spread,
    full_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(spread)?.with_full_angle(Angle::from_radians(full_angle_rad))?.into())
        })
    }
}

/// Makes a Gaussian's larger sigma the tangent of `sigma_rad`, which is below pi / 2. That angle holds
/// 39% of a round, uncapped one. Any other profile fails with `SCT_ERROR_WRONG_PROFILE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_with_sigma_angle(
    out: *mut sct_spread,
    spread: *const sct_spread,
    sigma_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(spread)?.with_sigma_angle(Angle::from_radians(sigma_rad))?.into())
        })
    }
}

/// Puts `share` of the shots within `radius` of the aim at `distance`, in the same unit.
/// `SCT_ERROR_UNREACHABLE` if the profile puts that share on the aim itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_with_share_in_radius(
    out: *mut sct_spread,
    spread: *const sct_spread,
    share: f32,
    radius: f32,
    distance: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(spread)?.with_share_in_radius(share, radius, distance)?.into())
        })
    }
}

/// Puts `share` of the shots within `half_angle_rad` of the aim, which is below pi / 2. A share of
/// 1 places the rim or the cap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_with_share_in_half_angle(
    out: *mut sct_spread,
    spread: *const sct_spread,
    share: f32,
    half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(spread)?
                .with_share_in_half_angle(share, Angle::from_radians(half_angle_rad))?
                .into())
        })
    }
}

/// Makes the circle that holds `share` of the shots the same as `other`'s: 0.5 keeps a weapon's
/// typical shot through a change of profile, and 0.95 its crosshair.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_matching(
    out: *mut sct_spread,
    spread: *const sct_spread,
    other: *const sct_spread,
    share: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(unwrap(spread)?.matching(&unwrap(other)?, share)?.into())) }
}

/// The round Gaussian whose groups of 2 to 30 `shots` average `mean_diameter` at `distance`, in the
/// same unit. A group's diameter is between the centres of its two farthest holes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_gaussian_from_group(
    out: *mut sct_spread,
    shots: u32,
    mean_diameter: f32,
    distance: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::gaussian_from_group(shots, mean_diameter, distance)) }
}

/// Puts `share` of the shots within `half_angle_rad` of the aim, either way.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_with_share_in_half_angle(
    out: *mut sct_fan,
    fan: *const sct_fan,
    share: f32,
    half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(unwrap(fan)?
                .with_share_in_half_angle(share, Angle::from_radians(half_angle_rad))?
                .into())
        })
    }
}

/// Makes the half angle that holds `share` of the shots the same as `other`'s.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_matching(
    out: *mut sct_fan,
    fan: *const sct_fan,
    other: *const sct_fan,
    share: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(unwrap(fan)?.matching(&unwrap(other)?, share)?.into())) }
}
