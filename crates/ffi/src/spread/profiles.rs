//! Spread.
//!
//! A spread is a profile, round or square, times a scale for each axis. An offset has the unit of
//! the scales: pixels, or metres on a target. A shot goes through its offset on the plane one unit
//! ahead of the muzzle, so there a scale is the tangent of an angle, and the group at distance d is
//! d times the offset. Each scale is 0, or from 1e-12 to 1e12.

use crate::geometry::aim::{checked, sct_aim};
use crate::geometry::points::{sct_dir3, sct_vec2};
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap, write_edited};
use crate::plumbing::pointer::{read_up_to, write, write_with};
use crate::random::rng::sct_rng;
use crate::status::{Failure, sct_status};
use scattershot::{Aim, Sampler, Shots, Spread};

/// The most radii that `sct_spread_curve` takes.
pub const SCT_MAX_CURVE_RADII: usize = 17;
const _: () = assert!(SCT_MAX_CURVE_RADII == Spread::MAX_CURVE_RADII);

/// How shots scatter about the aim. Zero-filled, it is no spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_spread {
    private_: [u32; 25],
}

holds!(sct_spread, Spread, has_not_failed);

/// A Gaussian with a standard deviation, never a variance, for each axis. It reaches 6.5 sigma.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_gaussian(
    out: *mut sct_spread,
    sigma_x: f32,
    sigma_y: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::gaussian(sigma_x, sigma_y)) }
}

/// A Gaussian cut off at the ellipse of `max_sigmas`, from 1e-6 to 1e12, with no pile on the rim.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_capped(
    out: *mut sct_spread,
    sigma_x: f32,
    sigma_y: f32,
    max_sigmas: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::capped(sigma_x, sigma_y, max_sigmas)) }
}

/// The radius times u^exponent, for a uniform u and an exponent from 0 to 1000: 0 is a ring, 0.5
/// the uniform disc, and 1 is uniform in radius, which crowds the centre.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_power(
    out: *mut sct_spread,
    radius_x: f32,
    radius_y: f32,
    exponent: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::power(radius_x, radius_y, exponent)) }
}

/// A designer's table of 2 to 17 radii that never fall, in units of the scales. The one at index i
/// holds a share i / (count - 1) of the shots, and straight lines join them. The table is copied.
/// Each radius, and each scale times the last radius, has the range of a scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_curve(
    out: *mut sct_spread,
    scale_x: f32,
    scale_y: f32,
    radii: *const f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write_with(out, || {
            Ok(Spread::curve(
                scale_x,
                scale_y,
                read_up_to(radii, count, &mut [0.0; SCT_MAX_CURVE_RADII])?,
            )?
            .into())
        })
    }
}

/// Uniform in a rectangle, so x and y are independent. A half size of 0 leaves a line, as for
/// sideways noise.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_uniform_box(
    out: *mut sct_spread,
    half_width: f32,
    half_height: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::uniform_box(half_width, half_height)) }
}

/// In a rectangle, with x and y independent. On each axis the density falls in a straight line from
/// the aim to the side, as for the mean of two uniform numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_triangular(
    out: *mut sct_spread,
    half_width: f32,
    half_height: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Spread::triangular(half_width, half_height)) }
}

/// The same profile, `factor` times as large: for bloom, stance or range. The factor, and the
/// scales that it gives, have the range of a scale.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_scaled(
    out: *mut sct_spread,
    spread: *const sct_spread,
    factor: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_edited(out, spread, |spread| spread.scale_by(factor)) }
}

/// The scale along each axis: a Gaussian's sigma, a square's half size, or any other profile's
/// outermost radius.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_scale(
    spread: *const sct_spread,
    scale: *mut sct_vec2,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(scale, unwrap(spread).map(|spread| spread.scale())) }
}

/// One offset. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_offset(
    spread: *const sct_spread,
    rng: *mut sct_rng,
) -> sct_vec2 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(spread, rng, Spread::map) }
}

/// `sct_spread_offset`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_offsets(
    spread: *const sct_spread,
    rng: *mut sct_rng,
    out: *mut sct_vec2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(spread), rng, strided(out, count, stride)) }
}

/// `sct_fill_offsets`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_offsets_planar(
    spread: *const sct_spread,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(spread), rng, planar([x, y], count)) }
}

/// One shot, with the offset's x to the aim's right and its y up. With no spread it is exactly the
/// aim. Draws one word. An aim with a zero axis gives zeros. For speed it trusts any other that you
/// filled in by hand, which the fills would normalise or refuse.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_spread_shot(
    spread: *const sct_spread,
    aim: *const sct_aim,
    rng: *mut sct_rng,
) -> sct_dir3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        let Some(&aim) = sct_aim::view_whole(aim) else { return sct_dir3::default() };
        single_of(spread, rng, |spread, words| spread.shots(&aim).map(words))
    }
}

/// `sct_spread_shot`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_shots(
    spread: *const sct_spread,
    aim: *const sct_aim,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(shots(&aimed(spread, aim)), rng, strided(out, count, stride)) }
}

/// `sct_fill_shots`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_shots_planar(
    spread: *const sct_spread,
    aim: *const sct_aim,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(shots(&aimed(spread, aim)), rng, planar([x, y, z], count)) }
}

/// Copies of a spread and an aim. A fill can afford to refuse a bad aim. It shoots along a good one
/// as a single shot does.
#[inline(always)]
pub(super) unsafe fn aimed(
    spread: *const sct_spread,
    aim: *const sct_aim,
) -> Result<(Spread, Aim), Failure> {
    // SAFETY: the pointers are those of an exported function.
    let (spread, aim) = unsafe { (unwrap(spread)?, sct_aim::view(aim)?) };
    checked(aim, &mut None)?;
    Ok((spread, *aim))
}

#[inline(always)]
pub(super) fn shots(aimed: &Result<(Spread, Aim), Failure>) -> Result<Shots<'_>, Failure> {
    aimed.as_ref().map(|(spread, aim)| spread.shots(aim)).map_err(|failure| *failure)
}
