//! Cones.
//!
//! An axis is any finite vector but zero. A half angle is 0, or from 1e-12 to pi, the whole sphere.

use crate::geometry::points::{sct_dir3, sct_vec3};
use crate::plumbing::buffer::{input, planar, strided};
use crate::plumbing::draw::{fill, single_of};
use crate::plumbing::opaque::{holds, unwrap};
use crate::plumbing::pointer::{write, write_with};
use crate::random::rng::{sct_rng, with_generator};
use crate::status::{Failure, sct_status, status_of};
use scattershot::{Angle, Cone, Sampler};

/// Directions about an axis: a cone, a hollow cone or a hemisphere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct sct_cone {
    private_: [u32; 13],
}

holds!(sct_cone, Cone, |cone: &Cone| cone.axis().to_array().iter().any(|x| x.to_bits() != 0));

/// Uniform over the solid angle within `half_angle_rad` of the axis. 0 gives the axis exactly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_init(
    out: *mut sct_cone,
    axis: sct_vec3,
    half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Cone::new(axis.into(), Angle::from_radians(half_angle_rad))) }
}

/// Uniform over the solid angle between two half angles: a deliberate near miss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_hollow(
    out: *mut sct_cone,
    axis: sct_vec3,
    inner_half_angle_rad: f32,
    outer_half_angle_rad: f32,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe {
        let [inner, outer] = [inner_half_angle_rad, outer_half_angle_rad].map(Angle::from_radians);
        write(out, Cone::hollow(axis.into(), inner, outer))
    }
}

/// Uniform over the side of a surface that `axis`, its normal, points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_hemisphere(out: *mut sct_cone, axis: sct_vec3) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Cone::hemisphere(axis.into())) }
}

/// A hemisphere with density proportional to the cosine from `axis`: a diffuse bounce.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_cosine_hemisphere(
    out: *mut sct_cone,
    axis: sct_vec3,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write(out, Cone::cosine_hemisphere(axis.into())) }
}

/// The same shape about another axis, for less than it costs to build.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_with_axis(
    out: *mut sct_cone,
    cone: *const sct_cone,
    axis: sct_vec3,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { write_with(out, || Ok(unwrap(cone)?.with_axis(axis.into())?.into())) }
}

/// One direction. Draws one word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_cone_sample(cone: *const sct_cone, rng: *mut sct_rng) -> sct_dir3 {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { single_of(cone, rng, Cone::map) }
}

/// `sct_cone_sample`, `count` times.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(cone), rng, strided(out, count, stride)) }
}

/// `sct_fill_cone`, into an array for each component.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone_planar(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
    unsafe { fill(unwrap(cone), rng, planar([x, y, z], count)) }
}

/// One direction about each of `axes`, such as the surface normals under sparks: the bits of
/// `sct_cone_with_axis` and `sct_cone_sample` for each. An axis that is zero, NaN or infinite falls
/// back to the cone's own. `out` may be `axes` itself, or another field of the same structs; any
/// other overlap fails with `SCT_ERROR_BAD_BUFFER`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone_axes(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    axes: *const sct_vec3,
    axes_stride: usize,
    out: *mut sct_dir3,
    count: usize,
    stride: usize,
) -> sct_status {
    status_of(|| {
        // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
        let (cone, (axes, read), buffer) = unsafe {
            (unwrap(cone)?, input(axes, count, axes_stride)?, strided(out, count, stride)?)
        };
        let [written] = buffer.extents;
        if read.overlaps(written) && !read.coincides(written) {
            return Err(Failure::BAD_BUFFER);
        }
        let output = buffer.clear_of(rng)?.output;
        with_generator!(rng, |generator| cone.fill_output_about(generator, axes, &output));
        Ok(())
    })
}

/// `sct_fill_cone_axes`, into an array for each component. None may overlap `axes`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_fill_cone_axes_planar(
    cone: *const sct_cone,
    rng: *mut sct_rng,
    axes: *const sct_vec3,
    axes_stride: usize,
    x: *mut f32,
    y: *mut f32,
    z: *mut f32,
    count: usize,
) -> sct_status {
    status_of(|| {
        // SAFETY: the pointers are NULL or valid, by the rules under Pointers.
        let (cone, (axes, read), buffer) =
            unsafe { (unwrap(cone)?, input(axes, count, axes_stride)?, planar([x, y, z], count)?) };
        if buffer.extents.iter().any(|&plane| read.overlaps(plane)) {
            return Err(Failure::BAD_BUFFER);
        }
        let output = buffer.clear_of(rng)?.output;
        with_generator!(rng, |generator| cone.fill_output_about(generator, axes, &output));
        Ok(())
    })
}
