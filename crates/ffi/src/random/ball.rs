//! Balls.
//!
//! A sample is a displacement: add it to the centre. Each radius is 0, or from 1e-12 to 1e12, and
//! samples pass it by at most 1e-6 of itself.

use crate::geometry::points::sct_vec3;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap};
use crate::plumbing::pointer::write;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Ball, Sampler};

/// A ball or a shell. Zero-filled, it has a radius of 0: it draws as usual and gives zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_ball {
    private_: [u32; 3],
}

holds!(sct_ball, Ball, has_not_failed);

/// Uniform over the volume within `radius`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_ball_init(out: *mut sct_ball, radius: f32) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Ball::new(radius)) }
}

/// Uniform over the volume between two radii. Equal radii give the surface of a sphere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_ball_shell(
    out: *mut sct_ball,
    inner_radius: f32,
    outer_radius: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Ball::shell(inner_radius, outer_radius)) }
}

/// One displacement. Draws two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_ball_sample(ball: *const sct_ball, rng: *mut sct_rng) -> sct_vec3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(ball, rng, Ball::map) }
}

/// `sct_ball_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_ball(
    ball: *const sct_ball,
    rng: *mut sct_rng,
    out: *mut sct_vec3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(ball), rng, strided(out, count, stride)) }
}

/// `sct_fill_ball`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_ball_planar(
    ball: *const sct_ball,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(ball), rng, planar([x, y, z], count)) }
}
