//! Fans: spread for 2D games.
//!
//! A fan draws an angle about a direction, positive from +x toward +y. Its half angle or sigma is
//! 0, or from 1e-12 to pi.

use crate::geometry::points::sct_dir2;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap};
use crate::plumbing::pointer::{write, write_with};
use crate::random::rng::sct_rng;
use crate::status::{Failure, sct_status};
use scattershot::{Angle, Fan, FanShots, Sampler, internal};

/// How shots scatter in a plane. Zero-filled, it is no spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_fan {
    private_: [u32; 5],
}

holds!(sct_fan, Fan, has_not_failed);

/// Gives `f32` radians the conversion that a fill asks of a C type.
#[repr(transparent)]
pub(super) struct Radians(f32);

impl From<Angle> for Radians {
    #[inline]
    fn from(angle: Angle) -> Self {
        Self(angle.radians())
    }
}

/// Every angle up to `half_angle_rad` either way is equally likely.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_uniform(out: *mut sct_fan, half_angle_rad: f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Fan::uniform(Angle::from_radians(half_angle_rad))) }
}

/// Up to `half_angle_rad` either way, with a density that falls in a straight line from the aim to
/// the edge, as for the mean of two uniform angles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_triangular(out: *mut sct_fan, half_angle_rad: f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Fan::triangular(Angle::from_radians(half_angle_rad))) }
}

/// A Gaussian with the standard deviation `sigma_rad`. It reaches 6.2 sigma.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_gaussian(out: *mut sct_fan, sigma_rad: f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Fan::gaussian(Angle::from_radians(sigma_rad))) }
}

/// A Gaussian cut off at `max_sigmas` either way, from 1e-6 to 1e12, with no pile at the cuts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_capped(
    out: *mut sct_fan,
    sigma_rad: f32,
    max_sigmas: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Fan::capped(Angle::from_radians(sigma_rad), max_sigmas)) }
}

/// The same shape, `factor` times as wide. The factor is 0, or from 1e-12 to 1e12.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_scaled(
    out: *mut sct_fan,
    fan: *const sct_fan,
    factor: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(unwrap(fan)?.scaled(factor)?.into())) }
}

/// A Gaussian fan's sigma, or any other's half angle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_scale(fan: *const sct_fan, scale_rad: *mut f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(scale_rad, unwrap(fan).map(|fan| fan.scale().radians())) }
}

/// One angle from the aim. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_angle_rad(fan: *const sct_fan, rng: *mut sct_rng) -> f32 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(fan, rng, |fan, words| fan.map(words).radians()) }
}

/// `sct_fan_angle_rad`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_angles_rad(
    fan: *const sct_fan,
    rng: *mut sct_rng,
    out: *mut f32,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(fan), rng, strided(out.cast::<Radians>(), count, stride)) }
}

/// One shot, turned from `aim`. With no spread it is exactly the aim. Draws one word.
/// An aim that is not unit is normalised; a zero, NaN or infinite one gives zeros and draws nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fan_shot(
    fan: *const sct_fan,
    aim: sct_dir2,
    rng: *mut sct_rng,
) -> sct_dir2 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        let Ok(aim) = internal::checked_direction2(aim.into()) else { return sct_dir2::default() };
        single_of(fan, rng, |fan, words| fan.shots(aim).map(words))
    }
}

/// `sct_fan_shot`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_shots(
    fan: *const sct_fan,
    aim: sct_dir2,
    rng: *mut sct_rng,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(shots(unwrap(fan), aim), rng, strided(out, count, stride)) }
}

/// `sct_fill_fan_shots`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_fan_shots_planar(
    fan: *const sct_fan,
    aim: sct_dir2,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(shots(unwrap(fan), aim), rng, planar([x, y], count)) }
}

#[inline]
pub(super) fn shots(fan: Result<Fan, Failure>, aim: sct_dir2) -> Result<FanShots, Failure> {
    Ok(fan?.shots(internal::checked_direction2(aim.into())?))
}
