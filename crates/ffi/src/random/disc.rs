//! Discs.
//!
//! A sample is a displacement: add it to the centre. Each radius is 0, or from 1e-12 to 1e12, and
//! samples pass it by at most 1e-6 of itself.

use crate::geometry::points::{sct_dir2, sct_vec2};
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap};
use crate::plumbing::pointer::write;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Angle, Disc, Sampler};

/// A disc, annulus or sector. Zero-filled, it has a radius of 0: it draws as usual and gives zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_disc {
    private_: [u32; 7],
}

holds!(sct_disc, Disc, has_not_failed);

/// Uniform over the area within `radius`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_disc_init(out: *mut sct_disc, radius: f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Disc::new(radius)) }
}

/// Uniform over the area between two radii. Equal radii give a ring.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_disc_annulus(
    out: *mut sct_disc,
    inner_radius: f32,
    outer_radius: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Disc::annulus(inner_radius, outer_radius)) }
}

/// The part of an annulus within `half_angle_rad` either side of `facing`, which is normalised if
/// it is not unit. The angle is 0, or from 1e-12 to pi. An inner radius of 0 gives a whole slice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_disc_sector(
    out: *mut sct_disc,
    facing: sct_dir2,
    half_angle_rad: f32,
    inner_radius: f32,
    outer_radius: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        let half_angle = Angle::from_radians(half_angle_rad);
        write(out, Disc::sector(facing.into(), half_angle, inner_radius, outer_radius))
    }
}

/// One displacement. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_disc_sample(disc: *const sct_disc, rng: *mut sct_rng) -> sct_vec2 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(disc, rng, Disc::map) }
}

/// `sct_disc_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_disc(
    disc: *const sct_disc,
    rng: *mut sct_rng,
    out: *mut sct_vec2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(disc), rng, strided(out, count, stride)) }
}

/// `sct_fill_disc`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_disc_planar(
    disc: *const sct_disc,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(disc), rng, planar([x, y], count)) }
}
