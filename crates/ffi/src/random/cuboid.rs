//! Boxes.
//!
//! A sample is a displacement: add it to the centre.

use crate::geometry::points::sct_vec3;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{has_not_failed, holds, unwrap};
use crate::plumbing::pointer::write;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Cuboid, Sampler};

/// A solid box. Zero-filled, it has no size: it draws as usual and gives zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_cuboid {
    private_: [u32; 3],
}

holds!(sct_cuboid, Cuboid, has_not_failed);

/// Uniform over the volume. Each size is from the centre to a face: 0, or from 1e-12 to 1e12. No
/// sample passes it. A side of zero gives a rectangle, and two give a line.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cuboid_init(
    out: *mut sct_cuboid,
    half_x: f32,
    half_y: f32,
    half_z: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Cuboid::new(half_x, half_y, half_z)) }
}

/// One displacement. Draws two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cuboid_sample(
    cuboid: *const sct_cuboid,
    rng: *mut sct_rng,
) -> sct_vec3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(cuboid, rng, Cuboid::map) }
}

/// `sct_cuboid_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cuboid(
    cuboid: *const sct_cuboid,
    rng: *mut sct_rng,
    out: *mut sct_vec3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(cuboid), rng, strided(out, count, stride)) }
}

/// `sct_fill_cuboid`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cuboid_planar(
    cuboid: *const sct_cuboid,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(cuboid), rng, planar([x, y, z], count)) }
}
