//! Random rotations.

use crate::geometry::points::sct_vec3;
use crate::plumbing::buffer::{planar, strided};
use crate::plumbing::draw::{fill, single};
use crate::plumbing::spare_lanes::cleared;
use crate::random::rng::sct_rng;
use crate::status::{Failure, sct_status};
use scattershot::{Quaternion, UniformRotation};

/// A rotation, with the scalar part last. Those that the library gives have a length within 5e-7
/// of 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct sct_quat {
    pub x: f32,
    pub y: f32,
    pub z: f32,
    pub w: f32,
}

impl From<Quaternion> for sct_quat {
    #[inline]
    fn from(Quaternion { x, y, z, w }: Quaternion) -> Self {
        Self { x, y, z, w }
    }
}

/// Uniform over all orientations, in any handedness. `w` takes either sign. Draws two words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_random_rotation(rng: *mut sct_rng) -> sct_quat {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single(UniformRotation, rng) }
}

/// `sct_random_rotation`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_rotations(
    rng: *mut sct_rng,
    out: *mut sct_quat,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UniformRotation), rng, strided(out, count, stride)) }
}

/// `sct_fill_rotations`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_rotations_planar(
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    w: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(Ok::<_, Failure>(UniformRotation), rng, planar([x, y, z, w], count)) }
}

/// `vector`, turned by a rotation of unit length. It is plain arithmetic, and checks nothing.
#[unsafe(no_mangle)]
pub extern "C" fn sct_quat_rotate(rotation: sct_quat, vector: sct_vec3) -> sct_vec3 {
    let ([x, y], [z, w]) = (cleared([rotation.x, rotation.y]), cleared([rotation.z, rotation.w]));
    Quaternion { x, y, z, w }.rotate(vector.into()).into()
}
