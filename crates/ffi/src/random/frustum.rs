//! Solid frustums, cylinders and cones.
//!
//! A sample is a displacement from the centre of the base. It stays between the ends, and passes
//! the side by at most 2e-6 of the larger radius. `sct_aim_to_world` lays it along an aim.

use crate::geometry::points::sct_vec3;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap};
use crate::plumbing::pointer::write;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Frustum, Sampler};

/// A solid frustum. Zero-filled, it has no size: it draws as usual and gives zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_frustum {
    private_: [u32; 6],
}

holds!(sct_frustum, Frustum, has_not_failed);

/// Uniform over the volume about +z, from z = 0 to z = `height`. Each size is 0, or from 1e-12 to
/// 1e12. Equal radii give a cylinder, and a radius of 0 a pointed cone. A height of 0 gives a
/// uniform disc of the larger radius.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_frustum_init(
    out: *mut sct_frustum,
    base_radius: f32,
    top_radius: f32,
    height: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Frustum::new(base_radius, top_radius, height)) }
}

/// One displacement. Draws two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_frustum_sample(
    frustum: *const sct_frustum,
    rng: *mut sct_rng,
) -> sct_vec3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(frustum, rng, Frustum::map) }
}

/// `sct_frustum_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_frustum(
    frustum: *const sct_frustum,
    rng: *mut sct_rng,
    out: *mut sct_vec3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(frustum), rng, strided(out, count, stride)) }
}

/// `sct_fill_frustum`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_frustum_planar(
    frustum: *const sct_frustum,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(frustum), rng, planar([x, y, z], count)) }
}
