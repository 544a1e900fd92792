//! Making and measuring directions.
//!
//! In 2D an angle is positive from +x toward +y.
//!
//! You may also fill in a direction by hand. A function that returns a status normalises one that
//! is not unit, and refuses zero, NaN and infinity. The others take it as it is.

use scattershot::{Angle, Direction2, Direction3, internal};

use crate::geometry::points::{
    sct_dir2, sct_dir3, sct_point2, sct_point2d, sct_point3, sct_point3d, sct_vec2, sct_vec3,
};
use crate::plumbing::pointer::write;
use crate::status::sct_status;

/// The direction of any finite vector but zero, however tiny or huge. A vector that is already
/// unit keeps its bits, except that components below 2^-60 become zero.
/// Fails with `SCT_ERROR_ZERO`, `SCT_ERROR_NOT_A_NUMBER` or `SCT_ERROR_INFINITE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir3_from_vec(out: *mut sct_dir3, v: sct_vec3) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction3::new(v.into())) }
}

/// The direction from one point to another, however near or far they are.
/// Fails if a point is NaN or infinite, and with `SCT_ERROR_ZERO` if they coincide.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir3_between(
    out: *mut sct_dir3,
    from: sct_point3,
    to: sct_point3,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction3::between(from.into(), to.into())) }
}

/// `sct_dir3_between` for a large world. It subtracts in doubles, so it is as accurate far from
/// the origin as near it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir3_between_f64(
    out: *mut sct_dir3,
    from: sct_point3d,
    to: sct_point3d,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction3::between(from.into(), to.into())) }
}

/// The angle between two directions, from 0 to pi. Unlike the arccosine of a dot product, it is
/// accurate near both ends.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir3_angle_between_rad(a: sct_dir3, b: sct_dir3) -> f32 {
    Direction3::from(a).angle_between(b.into()).radians()
}

/// `sct_dir3_from_vec` in the plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_from_vec(out: *mut sct_dir2, v: sct_vec2) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction2::new(v.into())) }
}

/// `sct_dir3_between` in the plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_between(
    out: *mut sct_dir2,
    from: sct_point2,
    to: sct_point2,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction2::between(from.into(), to.into())) }
}

/// `sct_dir3_between_f64` in the plane.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_between_f64(
    out: *mut sct_dir2,
    from: sct_point2d,
    to: sct_point2d,
) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction2::between(from.into(), to.into())) }
}

/// `sct_dir3_angle_between_rad` in the plane.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir2_angle_between_rad(a: sct_dir2, b: sct_dir2) -> f32 {
    Direction2::from(a).angle_between(b.into()).radians()
}

/// The shorter turn from one direction onto another, from -pi to pi. A half turn is +pi.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir2_angle_to_rad(from: sct_dir2, to: sct_dir2) -> f32 {
    Direction2::from(from).angle_to(to.into()).radians()
}

/// The angle from +x, from -pi to pi. That of -x is +pi.
#[unsafe(no_mangle)]
pub extern "C" fn sct_dir2_heading_rad(direction: sct_dir2) -> f32 {
    Direction2::from(direction).heading().radians()
}

/// The direction at an angle from +x. Fails if the angle is NaN or infinite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_from_heading(out: *mut sct_dir2, heading_rad: f32) -> sct_status {
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, Direction2::from_heading(Angle::from_radians(heading_rad))) }
}

/// A direction turned by an angle. It stays unit, however often it is turned.
/// Fails if the angle is NaN or infinite.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn sct_dir2_rotated(
    out: *mut sct_dir2,
    direction: sct_dir2,
    angle_rad: f32,
) -> sct_status {
    let rotated = internal::checked_direction2(direction.into())
        .and_then(|direction| direction.rotated(Angle::from_radians(angle_rad)));
    // SAFETY: `out` is NULL or writable, by the rules under Pointers.
    unsafe { write(out, rotated) }
}
