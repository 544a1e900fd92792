//! Random directions.
//!
//! Every fill gives the bits of that many single draws, and leaves the generator where they would.

use crate::geometry::points::{sct_dir2, sct_dir3};
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single};
use crate::random::rng::sct_rng;
use crate::status::{Failure, sct_status};
use scattershot::{UnitCircle, UnitSphere};

/// Uniform on the circle. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_dir2(rng: *mut sct_rng) -> sct_dir2 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single(UnitCircle, rng) }
}

/// `sct_random_dir2`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir2(
    rng: *mut sct_rng,
    out: *mut sct_dir2,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UnitCircle), rng, strided(out, count, stride)) }
}

/// `sct_fill_dir2`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir2_planar(
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UnitCircle), rng, planar([x, y], count)) }
}

/// Uniform on the sphere. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_dir3(rng: *mut sct_rng) -> sct_dir3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single(UnitSphere, rng) }
}

/// `sct_random_dir3`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir3(
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UnitSphere), rng, strided(out, count, stride)) }
}

/// `sct_fill_dir3`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_dir3_planar(
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UnitSphere), rng, planar([x, y, z], count)) }
}
