//! Ricochets.
//!
//! A direction is uniform over the solid angle that is both within a cone about the mirrored
//! direction, and on the side that the normal points to. Nothing piles up along the surface. Every
//! sample has a positive dot product with the normal, and passes the rim by at most 2e-6 rad.

use crate::geometry::points::{sct_dir3, sct_vec3};
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{holds, unwrap};
use crate::plumbing::pointer::write;
use crate::random::rng::sct_rng;
use crate::status::sct_status;
use scattershot::{Angle, Ricochet, Sampler};

/// One shot on one surface. Zero-filled, it is not built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_ricochet {
    private_: [u32; 18],
}

holds!(sct_ricochet, Ricochet, Ricochet::is_built);

/// For a shot that travels along `incoming`. Each vector is any finite one but zero.
/// `half_angle_rad` is 0, which is a mirror, or from 1e-12 to pi, the whole hemisphere. A shot that
/// is already leaving the surface is not mirrored, so for the back of a face, negate the normal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_ricochet_init(
    out: *mut sct_ricochet,
    incoming: sct_vec3,
    normal: sct_vec3,
    half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        write(
            out,
            Ricochet::new(incoming.into(), normal.into(), Angle::from_radians(half_angle_rad)),
        )
    }
}

/// One direction. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_ricochet_sample(
    ricochet: *const sct_ricochet,
    rng: *mut sct_rng,
) -> sct_dir3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(ricochet, rng, Ricochet::map) }
}

/// `sct_ricochet_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_ricochet(
    ricochet: *const sct_ricochet,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(ricochet), rng, strided(out, count, stride)) }
}

/// `sct_fill_ricochet`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_ricochet_planar(
    ricochet: *const sct_ricochet,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(ricochet), rng, planar([x, y, z], count)) }
}
