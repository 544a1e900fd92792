//! Predicting a spread.
//!
//! Lengths are in the unit of the offsets and measured from the aim, so for shots divide a
//! target's place and size by its distance. Targets include their edges. A fan's shot that wraps
//! round counts where it ends up. Chances are within 1e-5 of the exact distribution's. Nothing is
//! drawn, and a later version may change a result within that bound.

use crate::geometry::points::sct_vec2;
use crate::plumbing::opaque::unwrap;
use crate::plumbing::pointer::write_with;
use crate::spread::fan::sct_fan;
use crate::spread::profiles::sct_spread;
use crate::status::sct_status;
use scattershot::Angle;

/// The radius of the smallest circle about the aim that holds at least `fraction` of the shots,
/// from 0 to 1. An uncapped Gaussian has no rim, so it refuses 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_radius(
    spread: *const sct_spread,
    fraction: f32,
    radius: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(radius, || Ok(unwrap(spread)?.radius(fraction)?)) }
}

/// `sct_spread_radius` on the screen, for a crosshair at the centre of a perspective view.
/// `full_fov_rad` is below pi and spans `screen_pixels`: give both vertically or both horizontally.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_radius_pixels(
    spread: *const sct_spread,
    fraction: f32,
    full_fov_rad: f32,
    screen_pixels: f32,
    radius_pixels: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(radius_pixels, || {
            Ok(unwrap(spread)?.radius_pixels(
                fraction,
                Angle::from_radians(full_fov_rad),
                screen_pixels,
            )?)
        })
    }
}

/// The chance that a shot lands within `radius` of `centre`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_hit_disc(
    spread: *const sct_spread,
    centre: sct_vec2,
    radius: f32,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(chance, || Ok(unwrap(spread)?.hit_disc(centre.into(), radius)?)) }
}

/// The chance that a shot lands in the rectangle with these corners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_hit_rect(
    spread: *const sct_spread,
    min_corner: sct_vec2,
    max_corner: sct_vec2,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(chance, || Ok(unwrap(spread)?.hit_rect(min_corner.into(), max_corner.into())?))
    }
}

/// The largest factor for `sct_spread_scaled` at which `sct_spread_hit_disc` gives at least
/// `chance`, from 1e-6 to 1, or `SCT_ERROR_UNREACHABLE` if none does. A target beside the aim is
/// also missed by a spread that is too tight, so smaller factors need not do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_max_factor_for_disc(
    spread: *const sct_spread,
    centre: sct_vec2,
    radius: f32,
    chance: f32,
    factor: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(factor, || {
            Ok(unwrap(spread)?.max_factor_for_disc(centre.into(), radius, chance)?)
        })
    }
}

/// `sct_spread_max_factor_for_disc`, for a rectangle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_max_factor_for_rect(
    spread: *const sct_spread,
    min_corner: sct_vec2,
    max_corner: sct_vec2,
    chance: f32,
    factor: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(factor, || {
            Ok(unwrap(spread)?.max_factor_for_rect(min_corner.into(), max_corner.into(), chance)?)
        })
    }
}

/// The smallest angle either side of the aim that holds at least `share` of the shots, from 0 to 1.
/// It is at most pi. An uncapped Gaussian has no edge, so it refuses 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_half_angle(
    fan: *const sct_fan,
    share: f32,
    half_angle_rad: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(half_angle_rad, || Ok(unwrap(fan)?.half_angle(share)?.radians())) }
}

/// The chance that a shot flies between two angles, each within a turn of the aim.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_hit_interval(
    fan: *const sct_fan,
    from_rad: f32,
    to_rad: f32,
    chance: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(chance, || {
            Ok(unwrap(fan)?
                .hit_interval(Angle::from_radians(from_rad), Angle::from_radians(to_rad))?)
        })
    }
}

/// `sct_spread_max_factor_for_disc`, for `sct_fan_scaled` and `sct_fan_hit_interval`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_max_factor_for_interval(
    fan: *const sct_fan,
    from_rad: f32,
    to_rad: f32,
    chance: f32,
    factor: *mut f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(factor, || {
            let [from, to] = [from_rad, to_rad].map(Angle::from_radians);
            Ok(unwrap(fan)?.max_factor_for_interval(from, to, chance)?)
        })
    }
}
